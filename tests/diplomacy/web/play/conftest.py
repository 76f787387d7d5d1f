from datetime import UTC, datetime

import pytest
import time_machine

from tests.support.club_game import Table
from tests.support.due import do_due_work

MONDAY_NOON = datetime(2027, 3, 1, 12, tzinfo=UTC)


@pytest.fixture
def table(db):
    return Table()


class Clock:
    def __init__(self, traveller):
        self.set = traveller.move_to

    def run_to(self, moment):
        """Move on to a moment, and do what has fallen due."""
        self.set(moment)
        do_due_work()

    def pass_deadline(self, table):
        self.run_to(table.game.deadline)


@pytest.fixture
def clock(db):
    with time_machine.travel(MONDAY_NOON, tick=False) as traveller:
        yield Clock(traveller)
