"""How a process learns of new events. Each feed's first batch is empty, and means "listening"."""

import asyncio
import contextlib
from collections.abc import AsyncGenerator, Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeVar

from django.db import close_old_connections, connection
from django.db.models import QuerySet

from parlour.club.database.prepared import Blank, prepared
from parlour.club.live import events
from parlour.club.models import Event

POLL_SECONDS = 0.1

Feed = AsyncGenerator[list[Event], None]
Result = TypeVar("Result")

_database_thread = ThreadPoolExecutor(1, "live events")


async def query(ask: Callable[[], Result]) -> Result:
    """Use the database away from the event loop."""

    def run() -> Result:
        try:
            return ask()
        finally:
            close_old_connections()

    return await asyncio.get_running_loop().run_in_executor(_database_thread, run)


def open_feed() -> Feed:
    return _notified() if connection.vendor == "postgresql" else _polled()


async def _polled() -> Feed:
    """SQLite has one writer at a time, so events are committed in the order of their ids."""
    loop, news = asyncio.get_running_loop(), asyncio.Event()

    def wake(**_: object) -> None:
        with contextlib.suppress(RuntimeError):  # the server has stopped
            loop.call_soon_threadsafe(news.set)

    events.published.connect(wake)
    latest = await query(Event.objects.order_by("pk").last)
    last = latest.pk if latest else 0
    batch: list[Event] = []
    while True:
        yield batch
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(news.wait(), POLL_SECONDS)
        news.clear()
        batch = await query(partial(_after, last))
        last = batch[-1].pk if batch else last


async def _notified() -> Feed:
    """PostgreSQL may commit a lower id later, so each event announces itself as it commits."""
    from psycopg import AsyncConnection

    parameters = connection.get_connection_params()
    del parameters["cursor_factory"]  # Django's, which is not asynchronous
    with connection.wrap_database_errors:
        async with await AsyncConnection.connect(**parameters, autocommit=True) as listening:
            await listening.execute(f"LISTEN {events.NOTIFY_CHANNEL}")
            yield []
            while True:
                ids = [int(each.payload) async for each in listening.notifies(stop_after=1)]
                yield await query(partial(list, Event.objects.filter(pk__in=ids).order_by("pk")))


@prepared
def _after(last: Blank) -> QuerySet[Event]:
    return Event.objects.filter(pk__gt=last).order_by("pk")
