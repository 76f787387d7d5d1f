"""Server-sent events, served beside Django so that an open stream holds no thread."""

import asyncio
import io
import json
from functools import partial

from a2wsgi.asgi_typing import HTTPScope, Receive, Send
from django.conf import settings
from django.contrib.auth import get_user
from django.contrib.sessions.backends.db import SessionStore
from django.core.handlers.asgi import ASGIRequest
from django.utils import translation
from django.utils.translation import gettext as _

from parlour.club import events
from parlour.club.models import Person
from parlour.club.people import visitor
from parlour.club.refusals import NotFound, Refusal, unknown_visitor
from parlour.club.tail import Listener, Tail
from parlour.club.tokens import bearer

# A page that hears nothing for much longer than this takes its connection for lost.
PING_SECONDS = 15
_HEADERS = [
    (b"content-type", b"text/event-stream"),
    (b"cache-control", b"no-store"),
    (b"x-accel-buffering", b"no"),
]


async def stream(tail: Tail, scope: HTTPScope, receive: Receive, send: Send) -> None:
    topic = scope["path"].removeprefix(events.PREFIX)
    try:
        person = await tail.query(partial(_watcher, scope, topic))
    except Refusal as refusal:
        await _refuse(refusal, send)
        return
    async with tail.listen(person, topic) as listener:
        departure = asyncio.create_task(_end_on_disconnect(receive, listener))
        try:
            await send({"type": "http.response.start", "status": 200, "headers": _HEADERS})
            text: str | None = "event: ready\ndata: {}\n\n"
            while text:
                await send({"type": "http.response.body", "body": text.encode(), "more_body": True})
                text = await _next_text(tail, listener)
            await send({"type": "http.response.body", "body": b""})
        finally:
            departure.cancel()


async def _next_text(tail: Tail, listener: Listener) -> str | None:
    try:
        event = await asyncio.wait_for(listener.inbox.get(), PING_SECONDS)
    except TimeoutError:
        return "event: ping\ndata: {}\n\n"
    # Asked for each event, since a player can lose their seat while their page is open.
    still_allowed = partial(events.may_watch, listener.person, listener.topic)
    if event is None or not await tail.query(still_allowed):
        return None
    return f"data: {json.dumps(event.data)}\n\n"


def _watcher(scope: HTTPScope, topic: str) -> Person:
    request = ASGIRequest(scope, io.BytesIO())
    if "Authorization" in request.headers:
        person = bearer(request.headers["Authorization"])
    else:
        request.session = SessionStore(request.COOKIES.get(settings.SESSION_COOKIE_NAME))
        request.user = get_user(request)
        person = visitor(request)
    with translation.override(translation.get_language_from_request(request)):
        if person is None:
            raise unknown_visitor()
        if not events.may_watch(person, topic):
            raise NotFound("not_found", _("There is nothing at this address."))
    return person


async def _end_on_disconnect(receive: Receive, listener: Listener) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    listener.inbox.put_nowait(None)


async def _refuse(refusal: Refusal, send: Send) -> None:
    headers = [(b"content-type", b"application/json")]
    body = json.dumps({"code": refusal.code, "message": refusal.message}).encode()
    await send({"type": "http.response.start", "status": refusal.status, "headers": headers})
    await send({"type": "http.response.body", "body": body})
