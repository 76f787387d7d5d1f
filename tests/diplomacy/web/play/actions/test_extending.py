from datetime import timedelta

import pytest

from parlour.diplomacy.web.play.house_rules.options import LONGEST_PHASE
from tests.support.diplomacy.club_game import Table

pytestmark = pytest.mark.django_db


def refusal(table, seconds):
    return table.master.refusal("post", "/acts", type="extend", version=1, seconds=seconds)


def test_an_extension_moves_the_deadline_by_just_that_much_and_is_not_of_nothing():
    table = Table(turn_seconds=3600)
    before = table.game.deadline
    assert refusal(table, 0) == (422, "bad_extension")
    table.master.acts("extend", seconds=90)
    assert table.game.deadline - before == timedelta(seconds=90)


def test_extensions_never_put_a_deadline_over_two_years_away():
    table = Table(turn_seconds=3600)
    for _ in range(timedelta(weeks=104, hours=-1) // timedelta(seconds=LONGEST_PHASE)):
        table.master.acts("extend", seconds=LONGEST_PHASE)
    assert refusal(table, LONGEST_PHASE) == (422, "bad_extension")


def test_a_game_with_no_deadlines_has_none_to_extend():
    assert refusal(Table(pace="untimed"), 90) == (409, "no_deadline")
