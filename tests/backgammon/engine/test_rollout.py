import re
import statistics
from dataclasses import replace
from functools import reduce
from math import hypot
from operator import add

import pytest
from hypothesis import given
from hypothesis import strategies as st

from parlour.backgammon.engine import (
    Chances,
    Engine,
    NoRollouts,
    RankedPlay,
    Rollout,
    installed_program,
)
from parlour.backgammon.engine.estimate import Estimate
from parlour.backgammon.engine.rollout import (
    CubeLine,
    cube_choices,
    is_clear,
    roll_out,
    rolled_cube,
    rolled_plays,
)
from parlour.backgammon.records import write_gnubg_id
from parlour.backgammon.rules import START, Owner, Position, Roll, Situation, legal_plays
from tests.support.backgammon.gnubg_program import gnubg, needs_gnubg

EVEN = Chances(0.5, 0, 0, 0, 0)
# Wins with 23 of the 36 rolls, or else loses.
LAST_ROLL = Situation(Position.of({4: 1, 2: 1}, {1: 1}))
RACE = Situation(Position.of({9: 1, 6: 2, 4: 1}, {8: 1, 6: 2, 5: 2}))


def rolled(engines, situation, choices, rollout):
    return list(roll_out(engines, situation, choices, rollout))[-1]


def cube(engine, situation, rollout):
    return rolled_cube(rolled([engine], situation, cube_choices(situation), rollout), rollout)


@given(st.lists(st.lists(st.floats(-3, 3), min_size=1, max_size=6), min_size=2, max_size=6))
def test_pooled_batches_give_the_mean_and_error_of_all_their_trials(batches):
    pooled = reduce(add, (reduce(add, (Estimate(1, EVEN, it) for it in one)) for one in batches))
    trials = [it for batch in batches for it in batch]
    error = statistics.stdev(trials) / len(trials) ** 0.5
    assert (pooled.equity, pooled.error) == pytest.approx(
        (statistics.mean(trials), error), abs=1e-9
    )


def test_the_batches_add_up_to_the_trials_and_a_longer_rollout_begins_alike():
    short, long = Rollout(80, seed=1).batches, Rollout(144, seed=1).batches
    assert ([it.trials for it in short], short[:2]) == ([36, 36, 8], long[:2])
    assert len({it.seed for it in long + Rollout(144, seed=2).batches}) == 8


@pytest.mark.parametrize("score", [{}, {"length": 7, "score": (2, 4)}], ids=["money", "match"])
def test_a_last_roll_comes_out_as_it_is_known_to(engine, score):
    situation = replace(LAST_ROLL, **score)
    found, exact = cube(engine, situation, Rollout(36)), engine.judge_cube(situation)
    assert found.chances.win == pytest.approx(23 / 36, abs=1e-3)
    assert (found.no_double, found.double_take) == pytest.approx(
        (exact.no_double, exact.double_take), abs=1e-3
    )


def test_a_cube_that_cannot_be_turned_has_one_line(engine):
    found = cube(engine, replace(LAST_ROLL, cube=2, owner=Owner.THEM), Rollout(36))
    assert (found.available, found.no_double) == (False, pytest.approx(10 / 36, abs=1e-3))


def test_a_play_that_wins_or_lets_the_opponent_cash_is_exact(engine):
    for roll, equity in ((Roll(6, 5), 1), (Roll(2, 1), -1)):
        play = legal_plays(LAST_ROLL.position, roll)[0]
        [found] = rolled_plays(rolled([engine], LAST_ROLL, [play], Rollout(4)), Rollout(4))
        assert (found.equity, found.error) == (pytest.approx(equity), 0)


def test_a_seed_gives_one_result_on_any_number_of_engines(engine):
    rollout, choices = Rollout(40, truncate=1, seed=3), [CubeLine.NO_DOUBLE]
    with Engine() as second:
        alone = rolled([engine], RACE, choices, rollout)
        assert rolled([second, engine], RACE, choices, rollout) == alone
    assert rolled([engine], RACE, choices, replace(rollout, seed=4)) != alone


@pytest.mark.parametrize(
    ("trials", "gap", "clear"), [(72, 0.05, True), (72, 0.04, False), (36, 0.5, False)]
)
def test_a_leader_is_clear_by_three_standard_errors_after_two_batches(trials, gap, clear):
    plays = legal_plays(START, Roll(3, 1))
    ranking = [
        RankedPlay(play, equity, EVEN, 0, Rollout(trials), 0.01)
        for play, equity in zip(plays, (gap, 0, -1), strict=False)
    ]
    assert is_clear(ranking) is clear


@pytest.mark.slow
@needs_gnubg
@pytest.mark.parametrize("score", [{}, {"length": 7, "score": (2, 4)}], ids=["money", "match"])
def test_the_cube_rolls_out_as_it_does_in_the_installed_program(engine, score):
    situation = replace(RACE, **score)
    report = gnubg(
        f"set gnubgid {write_gnubg_id(situation)}",
        "set rollout trials 144",
        "set rollout seed 1",
        "set rollout cubedecision plies 0",
        "hint",
        "cmark cube set rollout",
        "analyse rollout cube",
        "hint",
    ).partition("Rollout done")[2]
    theirs = [float(re.search(rf"{it} +(\S+)", report)[1]) for it in ("No double", "Double, take")]
    ours = cube(engine, situation, Rollout(144))
    for mine, other, error in zip(
        (ours.no_double, ours.double_take), theirs, ours.errors, strict=True
    ):
        assert abs(mine - other) < 3 * hypot(error, error) < 0.06


@pytest.mark.slow
@needs_gnubg
def test_the_installed_program_says_that_it_cannot_stand_in_for_a_rollout():
    with Engine(program=installed_program()) as program, pytest.raises(NoRollouts):
        cube(program, RACE, Rollout(36))
