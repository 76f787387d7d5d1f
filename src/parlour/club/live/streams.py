"""Server-sent events, served beside Django so that an open stream holds no thread."""

import asyncio
import io
import json
from contextlib import AbstractAsyncContextManager
from functools import partial
from http import HTTPStatus

from a2wsgi.asgi_typing import HTTPScope, Receive, Send
from django.conf import settings
from django.contrib.auth import get_user
from django.contrib.sessions.models import Session
from django.core.handlers.asgi import ASGIRequest
from django.db import Error
from django.db.models import Exists, QuerySet
from django.utils import translation
from django.utils.translation import gettext as _

from parlour.club.database.prepared import Blank, prepared
from parlour.club.live import events
from parlour.club.live.listeners import Listener, Listeners
from parlour.club.live.new_events import query
from parlour.club.models import Person
from parlour.club.people import visitor
from parlour.club.refusals import NotFound, Refusal, storage_trouble, unknown_visitor
from parlour.club.tokens import bearer
from parlour.club.visits.sessions import SessionStore

# A page that hears nothing for much longer than this takes its connection for lost.
PING_SECONDS = 15
MOST_STREAMS_EACH = 50
MOST_STREAMS = 5000
_HEADERS = [
    (b"content-type", b"text/event-stream"),
    (b"cache-control", b"no-store"),
    (b"x-accel-buffering", b"no"),
]


async def stream(
    listeners: Listeners,
    scope: HTTPScope,
    receive: Receive,
    send: Send,
    turn: AbstractAsyncContextManager[None],
) -> None:
    """The stream opens in its `turn`."""
    request = ASGIRequest(scope, io.BytesIO())
    topic = scope["path"].removeprefix(events.PREFIX)
    with translation.override(translation.get_language_from_request(request)):
        try:
            async with turn:
                person = await query(partial(_watcher, request, topic))
            _check_room(listeners, person)
            async with listeners.listen(person, topic) as listener:
                await _relay(listener, request, receive, send)
        except Refusal as refusal:
            await _refuse(refusal, send)
        except Error:
            await _refuse(storage_trouble(), send)


def _watcher(request: ASGIRequest, topic: str) -> Person:
    if "Authorization" in request.headers:
        person = bearer(request.headers["Authorization"])
    else:
        request.session = SessionStore(request.COOKIES.get(settings.SESSION_COOKIE_NAME))
        request.user = get_user(request)
        person = visitor(request)
    with translation.override(translation.get_language_from_request(request)):
        if person is None:
            raise unknown_visitor()
        if "\0" in topic or not events.may_watch(person, topic):
            raise NotFound("not_found", _("There is nothing at this address."))
    return person


def _check_room(listeners: Listeners, person: Person) -> None:
    if (
        listeners.open_streams[person.pk] >= MOST_STREAMS_EACH * settings.LIMIT_FACTOR
        or listeners.open_streams.total() >= MOST_STREAMS * settings.LIMIT_FACTOR
    ):
        message = _("Too many pages are open at once. Close some.")
        raise Refusal("too_many", message, HTTPStatus.TOO_MANY_REQUESTS)


async def _relay(listener: Listener, request: ASGIRequest, receive: Receive, send: Send) -> None:
    departure = asyncio.create_task(_end_on_disconnect(receive, listener))
    try:
        await send({"type": "http.response.start", "status": 200, "headers": _HEADERS})
        text: str | None = "event: ready\ndata: {}\n\n"
        while text:
            await send({"type": "http.response.body", "body": text.encode(), "more_body": True})
            text = await _next_text(listener, request)
        await send({"type": "http.response.body", "body": b""})
    finally:
        departure.cancel()


async def _next_text(listener: Listener, request: ASGIRequest) -> str | None:
    try:
        event = await asyncio.wait_for(listener.inbox.get(), PING_SECONDS)
    except TimeoutError:
        return "event: ping\ndata: {}\n\n"
    if event is None or not await query(partial(_may_go_on, listener, request)):
        return None
    return f"data: {json.dumps(event.data)}\n\n"


def _may_go_on(listener: Listener, request: ASGIRequest) -> bool:
    """Asked for each event: a player can be signed out or lose their seat with their page open."""
    person = listener.person
    try:
        return _is_signed_in(request, person) and events.may_watch(person, listener.topic)
    except Error:
        return False


def _is_signed_in(request: ASGIRequest, person: Person) -> bool:
    if "Authorization" in request.headers:
        return bearer(request.headers["Authorization"]) == person
    return bool(_with_session(person.pk, person.session_seal.hex, request.session.session_key))


@prepared
def _with_session(person: Blank, seal: Blank, key: Blank) -> QuerySet[Person, int]:
    session = Exists(Session.objects.filter(session_key=key))
    found = Person.objects.filter(session, pk=person, session_seal=seal, is_active=True)
    return found.values_list("pk", flat=True)


async def _end_on_disconnect(receive: Receive, listener: Listener) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    listener.inbox.put_nowait(None)


async def _refuse(refusal: Refusal, send: Send) -> None:
    headers = [(b"content-type", b"application/json")]
    body = json.dumps({"code": refusal.code, "message": refusal.message}).encode()
    await send({"type": "http.response.start", "status": refusal.status, "headers": headers})
    await send({"type": "http.response.body", "body": body})
