"""Follows the table of events, once for the whole process, and hands each to its listeners."""

import asyncio
import contextlib
import logging
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import TypeVar

from django.db import Error, close_old_connections

from parlour.club import events
from parlour.club.models import Event, Person

logger = logging.getLogger(__name__)

POLL_SECONDS = 0.1
Result = TypeVar("Result")


@dataclass(eq=False)
class Listener:
    person: Person
    topic: str
    # None ends the stream.
    inbox: asyncio.Queue[Event | None] = field(default_factory=asyncio.Queue)


class Tail:
    def __init__(self) -> None:
        self._listeners: dict[str, set[Listener]] = {}
        self._database = ThreadPoolExecutor(1, "live events")
        self._news = asyncio.Event()
        self._starting = asyncio.Lock()
        self._follower: asyncio.Task[None] | None = None

    async def query(self, ask: Callable[[], Result]) -> Result:
        """Use the database away from the event loop."""

        def run() -> Result:
            try:
                return ask()
            finally:
                close_old_connections()

        return await asyncio.get_running_loop().run_in_executor(self._database, run)

    @contextlib.asynccontextmanager
    async def listen(self, person: Person, topic: str) -> AsyncIterator[Listener]:
        """Every event committed from the start of this block reaches the listener."""
        listener = Listener(person, topic)
        async with self._starting:
            if self._follower is None or self._follower.done():
                latest = await self.query(Event.objects.order_by("pk").last)
                self._follower = asyncio.create_task(self._follow(latest.pk if latest else 0))
            self._listeners.setdefault(topic, set()).add(listener)
        try:
            yield listener
        finally:
            self._listeners[topic].remove(listener)
            if not self._listeners[topic]:
                del self._listeners[topic]

    def end_streams(self) -> None:
        for listeners in self._listeners.values():
            for listener in listeners:
                listener.inbox.put_nowait(None)

    async def _follow(self, last: int) -> None:
        loop = asyncio.get_running_loop()

        def wake(**_: object) -> None:
            with contextlib.suppress(RuntimeError):  # the server has stopped
                loop.call_soon_threadsafe(self._news.set)

        events.published.connect(wake)
        while self._listeners:
            self._news.clear()
            try:
                last = await self._deliver_after(last)
            except Error:
                logger.exception("Live events cannot reach the database")
                await asyncio.sleep(1)
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self._news.wait(), POLL_SECONDS)

    async def _deliver_after(self, last: int) -> int:
        news = await self.query(lambda: list(Event.objects.filter(pk__gt=last).order_by("pk")))
        for event in news:
            for listener in self._listeners.get(event.topic, ()):
                if event.readers is None or listener.person.pk in event.readers:
                    listener.inbox.put_nowait(event)
        return news[-1].pk if news else last
