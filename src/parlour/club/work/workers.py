"""The threads that do due work. Heavy jobs hand theirs on to processes of their own."""

import logging
import threading
import time
from collections.abc import Iterator

from django.db import Error, close_old_connections, connections
from django.db.models import Min, QuerySet
from django.utils import timezone
from django.utils.module_loading import autodiscover_modules

from parlour.club.database.prepared import Blank, prepared
from parlour.club.models import Due, Uptime
from parlour.club.work import uptime
from parlour.club.work.due import (
    JOBS,
    LEASE,
    Queue,
    claim,
    claimable,
    follow_clock_back,
    perform,
    start_recurring_jobs,
    work_arrived,
)
from parlour.club.work.uptime import BEAT

logger = logging.getLogger(__name__)

POLL_SECONDS = 0.2


class Workers:
    """One thread watches the table, and starts another for each row that it claims."""

    def __init__(self) -> None:
        self._running: dict[int, Queue] = {}
        self._last_served: dict[int | None, float] = {}
        self._stretch: Uptime | None = None
        self._stopping = threading.Event()
        self._watcher = threading.Thread(target=self._watch, name="due work", daemon=True)

    def start(self) -> None:
        autodiscover_modules("jobs")
        start_recurring_jobs()
        self._beat()
        self._watcher.start()

    def stop(self) -> None:
        """Stop at once. Work that is cut short runs again when its lease ends."""
        self._stopping.set()
        work_arrived.set()
        self._watcher.join(timeout=0.5)

    def _watch(self) -> None:
        failing = False
        while not self._stopping.is_set():
            work_arrived.clear()
            try:
                self._beat()
                self._start_what_is_due()
            except Exception:
                if not failing:
                    logger.exception("The workers are held up, and try again each second")
                failing = True
                close_old_connections()
                self._stopping.wait(BEAT.total_seconds())
            else:
                if failing:
                    logger.info("The workers are at work again")
                failing = False
            work_arrived.wait(POLL_SECONDS)
        connections.close_all()

    def _beat(self) -> None:
        if self._stretch and abs(timezone.now() - self._stretch.ended) < BEAT:
            return
        # A beat that fails ends the stretch: however short the outage, players met it too.
        stretch, self._stretch = self._stretch, None
        extended = uptime.beat(stretch)
        if stretch is None or extended.pk != stretch.pk:
            follow_clock_back()
        self._stretch = extended
        # One row at a time, so that a game which is scheduling several cannot deadlock with this.
        for pk in list(self._running):
            held = Due.objects.filter(pk=pk, claimed_until__isnull=False)
            held.update(claimed_until=timezone.now() + LEASE)

    def _start_what_is_due(self) -> None:
        running = self._running.copy()
        if running.keys() >= set(_due_by(timezone.now())):
            return
        assert self._stretch
        # What fell due during a stall waits for the next beat, which puts the outage on record.
        waiting = claimable().filter(at__lte=self._stretch.ended + 2 * BEAT).exclude(pk__in=running)
        for queue in {JOBS[name].queue for name in waiting.values_list("job", flat=True)}:
            idle = queue.threads - list(running.values()).count(queue)
            names = [name for name, work in JOBS.items() if work.queue == queue]
            for due in self._in_turn(waiting.filter(job__in=names), idle):
                if claim(due):
                    self._start(due, queue)

    def _start(self, due: Due, queue: Queue) -> None:
        self._running[due.pk] = queue
        try:
            threading.Thread(target=self._perform, args=[due], daemon=True).start()
        except RuntimeError:
            # No thread could be had. The lease must be left to lapse.
            del self._running[due.pk]
            raise

    def _in_turn(self, waiting: QuerySet[Due], most: int) -> Iterator[Due]:
        """Each time, the oldest row of whoever has gone longest without being served."""
        for _ in range(most):
            oldest = waiting.values_list("owner").annotate(since=Min("at")).order_by("since")
            owners = [owner for owner, _since in oldest]
            owner = min(owners, key=lambda each: self._last_served.get(each, 0), default=None)
            if not (due := waiting.filter(owner=owner).first()):
                return
            self._last_served[owner] = time.monotonic()
            yield due

    def _perform(self, due: Due) -> None:
        try:
            perform(due)
        except Error:
            logger.exception("The job %s could not be settled, and will run again", due)
        finally:
            del self._running[due.pk]
            work_arrived.set()
            connections.close_all()


@prepared
def _due_by(now: Blank) -> QuerySet[Due, int]:
    return Due.objects.filter(at__lte=now).values_list("pk", flat=True)
