import pytest
from hypothesis import given
from hypothesis import strategies as st

from parlour.backgammon.rules import BAR, OFF, START, BadPosition, Flaw, Position, Situation
from tests.support.backgammon.positions import held, positions


def flaw_of(make):
    with pytest.raises(BadPosition) as refusal:
        make()
    return refusal.value.flaw, refusal.value.number


def test_the_start_has_its_well_known_id_and_167_pips_a_side():
    assert (START.id, START.pips) == ("4HPwATDgc/ABMA", (167, 167))


def test_an_id_holds_the_opponent_first_and_the_missing_checkers_are_off():
    position = Position.from_id("BQAACAIAAAAAAA")
    assert (position.mine[6], position.mine[1], position.mine[OFF]) == (1, 1, 13)


@given(positions())
def test_an_id_gives_its_position_back(position):
    assert Position.from_id(position.id) == position


@given(st.text("ABPw4/+gc", min_size=13, max_size=15) | st.text())
def test_any_text_is_a_sound_position_or_is_refused(text):
    try:
        position = Position.from_id(text)
    except BadPosition:
        return
    assert sum(position.mine) == sum(position.theirs) == 15


def test_sixteen_checkers_are_refused():
    assert flaw_of(lambda: Position.of({6: 16}, {6: 1})) == (Flaw.TOO_MANY_CHECKERS, 16)
    assert flaw_of(lambda: Position.from_id("//8AAAACAAAAAA")) == (Flaw.TOO_MANY_CHECKERS, 16)


def test_both_sides_cannot_stand_on_one_point():
    assert flaw_of(lambda: Position.of({6: 1}, {19: 1})) == (Flaw.SHARED_POINT, 6)


def test_nobody_can_play_on_when_both_are_shut_out_or_one_has_finished():
    closed = {BAR: 1, **held(19, 20, 21, 22, 23, 24)}
    assert flaw_of(Position.of(closed, closed).playable)[0] is Flaw.BOTH_SHUT_OUT
    assert flaw_of(Position.of({}, {6: 1}).playable)[0] is Flaw.FINISHED


def test_a_race_starts_when_the_last_checkers_have_passed():
    assert not Position.of({13: 1}, {13: 1}).is_race
    assert Position.of({12: 1}, {12: 1}).is_race
    assert not Position.of({1: 1}, {BAR: 1}).is_race


@pytest.mark.parametrize(
    ("stakes", "flaw"),
    [
        ({"cube": 3}, Flaw.CUBE),
        ({"cube": 0}, Flaw.CUBE),
        ({"length": 5, "score": (5, 0)}, Flaw.SCORE),
        ({"length": 5, "score": (0, -1)}, Flaw.SCORE),
        ({"length": 65}, Flaw.SCORE),
        ({"length": 5, "score": (3, 0), "crawford": True}, Flaw.CRAWFORD),
    ],
)
def test_impossible_stakes_are_refused(stakes, flaw):
    assert flaw_of(Situation(START, **stakes).checked)[0] is flaw
