"""Deadlines under a clock that is wrong, a server that stalls and a worker that is down."""

from datetime import timedelta

import pytest
from django.utils import timezone

from parlour.club.work import uptime
from parlour.diplomacy.web.play import jobs
from tests.support.diplomacy.club_game import Table
from tests.support.due import do_due_work

HOUR, SECOND = timedelta(hours=1), timedelta(seconds=1)


class Worker:
    """Beats, then does what is due, as a real one does."""

    def __init__(self, clock):
        self.clock, self.stretch = clock, uptime.beat(None)
        do_due_work()

    def wakes_at(self, moment):
        self.clock.set(moment)
        self.stretch = uptime.beat(self.stretch)
        do_due_work()

    def notices_a_correction(self, true_time):
        self.wakes_at(true_time)
        jobs.mend_deadlines.run("")


@pytest.mark.parametrize("options", [{"turn_seconds": 3600}, {"pace": "daily"}])
def test_a_deadline_set_under_a_fast_clock_comes_back_with_it(clock, options):
    now, right = timezone.now(), Table(**options).game.deadline
    clock.set(now + 9 * HOUR + SECOND)
    table = Table(**options)
    Worker(clock).notices_a_correction(now)
    assert (table.game.deadline, table.log()[-1]) == (right, "clock_corrected")
    assert table.france.orders("Par-Bur")["phase"] == "S1901M"


def test_a_brief_leap_of_a_year_leaves_the_deadline_where_it_was(clock):
    now, table, worker = timezone.now(), Table(), Worker(clock)
    deadline = table.game.deadline
    worker.wakes_at(now + timedelta(days=365))
    worker.notices_a_correction(now)
    assert (table.phase, table.game.deadline) == ("S1901M", deadline)


def test_orders_that_waited_through_a_stall_across_the_deadline_count(clock):
    table, worker = Table(turn_seconds=60), Worker(clock)
    deadline = table.game.deadline
    worker.wakes_at(deadline - 8 * SECOND)
    clock.set(deadline + 12 * SECOND)
    assert table.france.orders("Par-Bur")["orders"] == ["A PAR - BUR"]
    worker.wakes_at(deadline + 12 * SECOND)
    assert (table.phase, table.game.deadline) == ("S1901M", deadline + 20 * SECOND)


def test_orders_are_taken_while_only_the_worker_is_down(clock):
    table, worker = Table(turn_seconds=3600), Worker(clock)
    clock.set(table.game.deadline + HOUR)
    table.france.orders("Par-Bur")
    worker.wakes_at(timezone.now() + HOUR)
    assert table.france.sees()["seconds_left"] == 3600
    assert table.france.sees("/orders")["orders"] == ["A PAR - BUR"]
