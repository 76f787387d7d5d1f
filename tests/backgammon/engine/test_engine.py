from dataclasses import replace

import pytest

from parlour.backgammon.engine import Effort, Engine, Level, installed_program
from parlour.backgammon.records import parse_play, write_play
from parlour.backgammon.rules import (
    BAR,
    ROLLS,
    START,
    BadPosition,
    Owner,
    Position,
    Roll,
    Situation,
    legal_plays,
)
from tests.support.backgammon.gnubg_program import needs_gnubg
from tests.support.backgammon.positions import held

OPENING = Situation(START)
# The side on roll bears off its last two checkers with 25 of the 36 rolls, and otherwise loses.
LAST_ROLL = Position.of({3: 1, 2: 1}, {1: 1})


def test_it_makes_the_five_point_with_the_opening_three_one(engine):
    assert write_play(engine.choose_play(OPENING, Roll(3, 1))) == "8/5 6/5"


def test_its_figures_at_the_start_are_gnu_backgammons(engine):
    cube = engine.judge_cube(replace(OPENING, jacoby=False))
    assert (cube.no_double, cube.double_take) == pytest.approx((0.098, -0.171), abs=0.01)
    assert (cube.double, cube.take) == (False, True)


def test_a_last_roll_is_worth_what_can_be_counted_by_hand(engine):
    cube = engine.judge_cube(Situation(LAST_ROLL))
    assert cube.chances.win == pytest.approx(25 / 36, abs=1e-3)
    assert (cube.no_double, cube.double_take) == pytest.approx((14 / 36, 28 / 36), abs=1e-3)
    assert (cube.double, cube.take) == (True, True)


def test_it_does_not_double_with_a_cube_that_is_not_its_own(engine):
    assert not engine.judge_cube(Situation(LAST_ROLL, 2, Owner.THEM)).double


def test_it_plays_on_for_a_gammon_unless_the_jacoby_rule_denies_it(engine):
    closed_out = Position.of(dict.fromkeys(range(1, 7), 2) | {8: 3}, {BAR: 4, 6: 6, 13: 5})
    assert engine.judge_cube(Situation(closed_out, jacoby=False)).too_good
    cube = engine.judge_cube(Situation(closed_out))
    assert (cube.double, cube.take) == (True, False)


def test_it_doubles_at_once_after_the_crawford_game_but_never_in_it(engine):
    trailing = Situation(START, length=7, score=(2, 6))
    assert engine.judge_cube(trailing).double
    assert not engine.judge_cube(replace(trailing, crawford=True)).double
    assert not engine.judge_cube(trailing.turned()).double


def test_gammons_count_for_nothing_when_one_point_decides_the_match(engine):
    # What the engine remembers of a single game must not leak into the match.
    engine.rank_plays(Situation(START, jacoby=False), Roll(3, 1))
    best = engine.rank_plays(Situation(START, length=1), Roll(3, 1))[0]
    assert best.equity == pytest.approx(2 * best.chances.win - 1, abs=1e-3)
    assert engine.match_chances(Situation(START, length=5, score=(4, 4))) == pytest.approx((0, 1))


def test_the_leader_is_likelier_to_win_the_match(engine):
    assert min(engine.match_chances(Situation(START, length=7, score=(5, 1)))) > 0.7


def test_a_ranking_has_every_play_and_looks_deeply_at_those_asked_for(engine):
    awful = parse_play("6/2", START, Roll(3, 1))
    ranking = engine.rank_plays(OPENING, Roll(3, 1), including=[awful], at_least=3)
    assert {it.play for it in ranking} == set(legal_plays(START, Roll(3, 1)))
    deep = [it for it in ranking if it.plies == 2]
    assert (deep, deep[-1].play) == (ranking[:4], awful)
    assert [it.equity for it in deep] == sorted((it.equity for it in deep), reverse=True)


def test_it_bears_off_when_the_game_is_decided_either_way(engine):
    won = Situation(Position.of({6: 1, 1: 2}, {6: 14}))
    assert write_play(engine.choose_play(won, Roll(6, 1))) == "6/off 1/off"


def test_a_blocked_roll_has_its_one_empty_play(engine):
    blocked = Situation(Position.of({BAR: 1}, held(19, 20, 21, 22, 23, 24)))
    assert engine.choose_play(blocked, Roll(6, 5)).steps == ()
    assert len({round(it, 4) for it in engine.roll_equities(blocked).values()}) == 1


def test_a_level_repeats_its_play_and_a_beginner_loses_more_than_an_expert(engine):
    def lost(level):
        total = 0
        for roll in ROLLS:
            play = engine.choose_play(OPENING, roll, level)
            assert play == engine.choose_play(OPENING, roll, level)
            ranking = engine.rank_plays(OPENING, roll, Effort(1), including=[play])
            total += ranking[0].equity - next(it.equity for it in ranking if it.play == play)
        return total

    assert lost(Level.BEGINNER) > lost(Level.EXPERT) + 0.1


def test_a_beginners_noise_does_not_stay_in_the_engine(engine):
    situation = Situation(Position.of({20: 3, 9: 6, 5: 6}, {22: 3, 11: 6, 4: 6}))
    engine.choose_play(situation, Roll(4, 1), Level.BEGINNER)
    with Engine() as fresh:
        expected = fresh.rank_plays(situation, Roll(4, 1), Effort(0))
    assert engine.rank_plays(situation, Roll(4, 1), Effort(0)) == expected


def test_an_impossible_position_never_reaches_the_process():
    sixteen = Position((0, 16, *[0] * 24), START.theirs)
    with Engine() as untouched:
        with pytest.raises(BadPosition):
            untouched.judge_cube(Situation(sixteen))
        assert untouched.pid is None


@pytest.mark.slow
@needs_gnubg
def test_the_program_answers_every_question_as_the_wheel_does(engine):
    position = Position.of({BAR: 1, 13: 4, 8: 3, 6: 5, 4: 2}, {24: 1, 15: 1, 13: 4, 8: 3, 6: 6})
    situation, roll = Situation(position, 2, Owner.ME, length=7, score=(1, 4)), Roll(4, 3)

    def answers(asked):
        cube, best = asked.judge_cube(situation), asked.rank_plays(situation, roll)[0]
        figures = [cube.no_double, cube.double_take, cube.chances.win, best.equity]
        return [*figures, *asked.match_chances(situation), *asked.roll_equities(situation).values()]

    with Engine(program=installed_program()) as program:
        assert answers(program) == pytest.approx(answers(engine), abs=0.06)
        assert program.choose_play(OPENING, roll, Level.BEGINNER) in legal_plays(START, roll)
