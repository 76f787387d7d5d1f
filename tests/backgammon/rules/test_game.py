import pytest

from parlour.backgammon.rules import (
    BAR,
    START,
    Breach,
    Cube,
    Doubled,
    Ending,
    Game,
    IllegalAction,
    Opened,
    Owner,
    Passed,
    Phase,
    Played,
    Position,
    Resigned,
    Roll,
    Rolled,
    Side,
    Situation,
    Took,
    Win,
    legal_plays,
)
from tests.support.backgammon.positions import held, play

FIRST, SECOND = Side


def breach(game, action):
    with pytest.raises(IllegalAction) as refusal:
        game.after(action)
    return refusal.value.breach


def on_roll(**stakes):
    return Game.set_up(Situation(START, **stakes))


def test_equal_opening_dice_are_thrown_again_and_the_higher_plays_both():
    game = Game().replay([Opened(Roll(4, 4)), Opened(Roll(1, 3))])
    assert (game.to_act, game.phase, game.roll.dice) == (SECOND, Phase.PLAY, (3, 1))


def test_nobody_doubles_before_the_opening_roll_or_after_rolling():
    assert breach(Game(), Doubled(FIRST)) is Breach.WRONG_MOMENT
    assert breach(Game().after(Opened(Roll(3, 1))), Doubled(FIRST)) is Breach.WRONG_MOMENT


def test_a_play_passes_the_turn():
    game = play(Game().after(Opened(Roll(3, 1))), "8/5 6/5")
    assert (game.to_act, game.phase, game.position.id) == (SECOND, Phase.ROLL, "sGfwATDgc/ABMA")
    assert game.seen_by(FIRST).mine[5] == 2
    assert breach(game, Rolled(FIRST, Roll(2, 1))) is Breach.OUT_OF_TURN


def test_a_play_of_another_roll_is_refused():
    other = legal_plays(START, Roll(6, 5))[0]
    assert breach(Game().after(Opened(Roll(3, 1))), Played(FIRST, other)) is Breach.ILLEGAL_PLAY


def test_a_blocked_side_keeps_the_turn_until_it_plays_nothing():
    position = Position.of({BAR: 1}, held(19, 20, 21, 22, 23, 24))
    game = Game.set_up(Situation(position)).after(Rolled(FIRST, Roll(6, 6)))
    assert game.to_act is FIRST
    assert play(game, "").to_act is SECOND


def test_a_take_doubles_the_stake_and_only_the_taker_may_redouble():
    game = on_roll().replay([Doubled(FIRST), Took(SECOND)])
    assert (game.cube, game.to_act) == (Cube(2, SECOND), FIRST)
    assert breach(game, Doubled(FIRST)) is Breach.CUBE_NOT_YOURS
    assert play(game.after(Rolled(FIRST, Roll(3, 1))), "8/5 6/5").may_double(SECOND)


def test_a_pass_loses_the_stake_before_the_double():
    game = on_roll(cube=2, owner=Owner.ME).replay([Doubled(FIRST), Passed(SECOND)])
    assert (game.result.winner, game.result.points, game.result.ending) == (FIRST, 2, Ending.PASSED)
    assert breach(game, Resigned(FIRST)) is Breach.GAME_OVER


@pytest.mark.parametrize(
    ("loser", "stakes", "win", "points"),
    [
        ({6: 14}, {"cube": 2, "owner": Owner.ME}, Win.SINGLE, 2),
        ({18: 15}, {"cube": 2, "owner": Owner.THEM}, Win.GAMMON, 4),
        ({6: 14, 19: 1}, {"cube": 2, "owner": Owner.ME}, Win.BACKGAMMON, 6),
        ({6: 14, BAR: 1}, {"jacoby": False}, Win.BACKGAMMON, 3),
        ({6: 15}, {}, Win.GAMMON, 1),
        ({6: 15}, {"length": 5}, Win.GAMMON, 2),
    ],
)
def test_a_win_is_worth_the_cube_times_its_kind_unless_jacoby_says_one(loser, stakes, win, points):
    game = play(Game.set_up(Situation(Position.of({1: 1}, loser), **stakes), Roll(2, 1)), "1/off")
    assert (game.result.winner, game.result.win, game.result.points) == (FIRST, win, points)
    assert game.result.jacoby == (stakes == {})


@pytest.mark.parametrize(
    ("mine", "theirs", "points"),
    [
        ({24: 1, 6: 14}, {6: 15}, 3),
        ({24: 1, 6: 13}, {6: 15}, 1),
        ({13: 15}, {6: 15}, 2),
        ({19: 1, 6: 14}, {1: 2}, 3),
        ({1: 15}, {1: 2}, 1),
    ],
)
def test_a_resignation_costs_the_worst_result_still_possible(mine, theirs, points):
    game = Game.set_up(Situation(Position.of(mine, theirs), jacoby=False))
    result = game.after(Resigned(FIRST)).result
    assert (result.winner, result.points) == (SECOND, points)
    assert result == game.resignation(FIRST)


def test_under_jacoby_a_resignation_costs_one_point_until_the_cube_turns():
    assert Game().resignation(SECOND).points == 1
    assert on_roll(cube=2, owner=Owner.ME).resignation(SECOND).points == 6


def test_nobody_doubles_in_the_crawford_game_or_with_a_dead_cube():
    crawford = on_roll(length=5, score=(1, 4), crawford=True)
    assert breach(crawford, Doubled(FIRST)) is Breach.CRAWFORD
    dead = on_roll(length=5, score=(3, 0), cube=2, owner=Owner.ME)
    assert breach(dead, Doubled(FIRST)) is Breach.DEAD_CUBE
    assert on_roll(length=5, score=(1, 4)).may_double(FIRST)


def test_a_set_up_game_is_the_same_for_either_side():
    situation = Situation(START, 2, Owner.THEM, False, 7, (1, 4))
    game = Game.set_up(situation, on_roll=SECOND)
    assert (game.situation, game.cube.owner, game.match.score) == (situation, FIRST, (4, 1))
