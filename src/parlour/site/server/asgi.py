"""The web application: live events, and Django in a pool of threads for everything else."""

import gc
import sys
from functools import partial
from typing import cast

from a2wsgi import WSGIMiddleware
from a2wsgi.asgi_typing import HTTPScope, Receive, ReceiveEvent, Send, SendEvent
from a2wsgi.wsgi_typing import WSGIApp
from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from django.urls import get_resolver

from parlour.club.live import events
from parlour.club.live.listeners import Listeners
from parlour.club.live.streams import stream
from parlour.site.server.caller_limit import CallerLimit
from parlour.site.server.request_queue import RequestQueue

THREADS = 8


class Application:
    def __init__(self) -> None:
        self.listeners = Listeners()
        self._limits = CallerLimit()
        self._queue = RequestQueue()
        self._django = WSGIMiddleware(cast(WSGIApp, WSGIHandler()), workers=THREADS)
        # Importing the routes declares the channels, which a stream may ask for first.
        get_resolver().check()
        # All that is loaded by now lives for good. Walking it would pause every request at once.
        gc.freeze()
        # A request makes thousands of objects that die with it: look for cycles less often.
        gc.set_threshold(20_000)
        # Each query gives up the interpreter. At the usual 5 ms to get it back from a busy thread,
        # a transaction of 30 queries would hold up every other writer for 150 ms.
        sys.setswitchinterval(0.0002)

    async def __call__(self, scope: HTTPScope, receive: Receive, send: Send) -> None:
        if scope["path"].startswith(events.PREFIX):
            # After a restart every page is back at once, and must not crowd out the players' moves.
            await stream(self.listeners, scope, receive, send, self._queue.giving_way())
        elif (body := await _read_body(receive)) is not None:
            if self._queue.is_long:
                send = _closing(send)
            answer = partial(self._django, _with_length(scope, len(body)), _replay(body), send)
            if scope["path"].startswith(settings.STATIC_URL):
                # A club on one Wi-Fi fetches the same files at once, before anyone has a cookie.
                await answer()
            else:
                async with self._limits.of(scope):
                    await self._queue.run(answer)


async def _read_body(receive: Receive) -> bytes | None:
    """The body, cut off just past the limit, so that a slow upload holds no thread."""
    body = bytearray()
    while True:
        message = await receive()
        if message["type"] != "http.request":
            return None
        body += message.get("body", b"")
        if not message.get("more_body") or len(body) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            return bytes(body)


def _with_length(scope: HTTPScope, length: int) -> HTTPScope:
    # Django reads nothing of a chunked body unless it is told the length.
    headers = [(name, value) for name, value in scope["headers"] if name != b"content-length"]
    return {**scope, "headers": [*headers, (b"content-length", b"%d" % length)]}


def _replay(body: bytes) -> Receive:
    async def receive() -> ReceiveEvent:
        return {"type": "http.request", "body": body, "more_body": False}

    return receive


def _closing(send: Send) -> Send:
    """A connection stays with the process that took it. Its successor may find an idler one."""

    async def send_and_close(event: SendEvent) -> None:
        if event["type"] == "http.response.start":
            event["headers"] = [*event.get("headers", ()), (b"connection", b"close")]
        await send(event)

    return send_and_close
