from hypothesis import given

from parlour.backgammon.records import write_play
from parlour.backgammon.rules import BAR, START, Position, Roll, legal_plays
from tests.support.backgammon.positions import held, positions, rolls
from tests.support.outside import outside_cases


def plays(mine, theirs, *dice):
    return {write_play(play) for play in legal_plays(Position.of(mine, theirs), Roll(*dice))}


def test_the_opening_three_one_has_sixteen_plays():
    assert len(legal_plays(START, Roll(3, 1))) == 16


def test_a_checker_on_the_bar_enters_first():
    assert plays({BAR: 1, 13: 1}, held(19), 6, 1) == {"bar/18", "bar/24 13/7"}


def test_a_closed_board_leaves_one_play_with_no_step():
    position = Position.of({BAR: 1, 6: 2}, held(19, 20, 21, 22, 23, 24))
    (blocked,) = legal_plays(position, Roll(6, 5))
    assert (blocked.steps, blocked.result) == ((), position.turned())


def test_both_dice_are_played_if_any_order_allows_it():
    assert plays({24: 1, 7: 1}, held(18, 17), 6, 1) == {"24/23 7/1"}


def test_the_larger_die_must_be_played_when_only_one_fits():
    assert plays({24: 1}, held(13), 5, 6) == {"24/18"}


def test_the_smaller_die_is_played_when_the_larger_cannot_be():
    assert plays({24: 1}, held(18, 13), 6, 5) == {"24/19"}


def test_a_double_is_played_four_times_or_as_often_as_it_can_be():
    assert plays({24: 1}, held(1), 3, 3) == {"24/12"}
    assert plays({24: 1}, held(15), 3, 3) == {"24/18"}


def test_a_hit_on_the_way_is_another_play():
    assert plays({13: 1}, {BAR - 10: 1}, 3, 1) == {"13/10*/9", "13/9"}


def test_bearing_off_needs_every_checker_home():
    assert plays({8: 1, 1: 1}, held(24), 1, 1) == {"8/4", "8/5 1/off"}


def test_a_die_larger_than_needed_bears_off_only_from_the_highest_point():
    assert plays({4: 1, 3: 1, 2: 1}, held(24), 6, 5) == {"4/off 3/off"}
    assert plays({6: 2, 2: 1}, held(1), 5, 5) == {""}


@given(positions(), rolls)
def test_no_play_makes_or_loses_a_checker(position, roll):
    for play in legal_plays(position, roll):
        after = play.result.checked().turned()
        assert position.pips[0] - after.pips[0] == sum(
            it.origin - it.destination for it in play.steps
        )
        assert after.theirs[BAR] - position.theirs[BAR] == sum(it.hits for it in play.steps)


def test_every_outside_case_has_exactly_its_results():
    for case in outside_cases("backgammon/legal.jsonl"):
        found = legal_plays(Position.from_id(case["position"]), Roll(*case["dice"]))
        assert sorted(play.result.id for play in found) == sorted(case["results"]), case
