import json
from dataclasses import replace

import pytest

from parlour.backgammon.coach import (
    CubeChoice,
    CubeVerdict,
    Grade,
    check_cube,
    check_play,
    deepened,
    differences,
    headline,
    rating_name,
    verdict_from_json,
    verdict_to_json,
)
from parlour.backgammon.coach.features import shots
from parlour.backgammon.engine import Chances, CubeJudgement, Rollout
from parlour.backgammon.records import parse_play
from parlour.backgammon.rules import BAR, START, Position, Roll, Situation
from tests.support.backgammon.positions import held

LAST_ROLL = Situation(Position.of({3: 1, 2: 1}, {1: 1}))


@pytest.fixture
def verdict(engine):
    def of(text, dice, position=START):
        roll = Roll(*dice)
        return check_play(engine, Situation(position), roll, parse_play(text, position, roll))

    return of


def test_grades_begin_at_gnu_backgammons_thresholds():
    grades = [Grade.of(loss) for loss in (0, 0.029, 0.03, 0.06, 0.12)]
    assert grades == [Grade.FINE, Grade.FINE, Grade.DOUBTFUL, Grade.BAD, Grade.VERY_BAD]


def test_the_best_play_loses_nothing_in_any_order(verdict):
    best = verdict("6/5 8/5", (3, 1))
    assert (best.loss, best.counts, differences(best, "en")) == (0, True, [])
    assert headline(best, "en") == "This is the best play."


def test_a_play_that_is_about_equal_is_not_called_a_mistake(verdict):
    close = [verdict(text, (2, 1)) for text in ("13/11 24/23", "13/11 6/5")]
    assert [it.grade for it in close] == [Grade.FINE, Grade.FINE]
    assert headline(max(close, key=lambda it: it.loss), "en").startswith("Close to the best")


def test_a_forced_play_is_no_decision(verdict):
    forced = verdict("6/off", (6, 5), Position.of({6: 1}, held(24)))
    assert (forced.counts, headline(forced, "en")) == (False, "The play was forced.")


def test_a_blunder_is_explained_by_what_can_be_counted(verdict):
    blunder = verdict("24/23 13/10", (3, 1))
    assert (blunder.grade, blunder.loss) == (Grade.VERY_BAD, pytest.approx(0.21, abs=0.02))
    said = differences(blunder, "en")
    assert "The best play makes the 5-point." in said
    assert said[0].startswith("Shots left, out of 36: 0 with the best play")
    assert any(sentence.startswith("Wins: 55.") for sentence in said)
    assert not any("hit" in sentence or "borne off" in sentence for sentence in said)


def test_an_explanation_leads_with_what_favours_the_best_play_and_ends_with_its_price(verdict):
    first, *_, last = differences(
        verdict(
            "8/2 6/2",
            (6, 4),
            Position.of({24: 2, 13: 5, 8: 3, 6: 5}, {24: 2, 13: 4, 11: 1, 8: 3, 6: 5}),
        ),
        "en",
    )
    assert first == "The best play hits; this one does not."
    assert last.startswith("The best play is worth its price. Shots left, out of 36:")


def test_a_close_take_shows_beside_the_pass():
    judgement = CubeJudgement(Chances(0.75, 0.1, 0, 0, 0), 0.908, 1.003, 1)
    said = differences(CubeVerdict(Situation(START), judgement, CubeChoice.NO_DOUBLE), "en")
    assert said[1] == "No double +0.908. Double, take +1.003. Double, pass +1.000."


def test_a_pr_bears_the_name_of_the_level_that_plays_nearest_to_it():
    measured = {
        25.9: "Beginner",
        21.6: "Casual",
        16.8: "Intermediate",
        5: "Advanced",
        1.3: "Expert",
    }
    names = measured | {7.4: "Advanced", 0: "World class", 80: "Beginner"}
    assert {rating: rating_name(rating, "en") for rating in names} == names


def test_a_deeper_look_replaces_a_verdict_only_if_it_covers_the_play_made_and_the_best(verdict):
    blunder = verdict("24/23 13/10", (3, 1))
    made = replace(blunder.played, equity=1, rollout=Rollout(72), error=0.01)
    best = replace(blunder.best, rollout=Rollout(72), error=0.01)
    deeper = deepened(blunder, [made, best])
    assert (deeper.loss, deeper.best) == (0, made)
    assert verdict_from_json(json.loads(json.dumps(verdict_to_json(deeper)))) == deeper
    assert deepened(blunder, [made]) == blunder
    assert deepened(deeper, [blunder.best, blunder.played]) == deeper


def test_a_missed_hit_is_named(verdict):
    position = Position.of({24: 2, 13: 5, 8: 3, 6: 5}, {24: 2, 13: 5, 8: 3, 6: 4, 5: 1})
    said = differences(verdict("13/9 13/10", (4, 3), position), "en")
    assert said[0] == "The best play hits; this one does not."


def test_a_bear_off_is_explained_by_checkers_off_and_never_by_points(verdict):
    position = Position.of({6: 2, 4: 2, 2: 2, 1: 2}, {5: 4, 3: 4})
    said = differences(verdict("6/4 6/5", (2, 1), position), "en")
    assert said[0] == "Checkers borne off: 9 with the best play, 7 with this one."
    assert not any("point" in sentence for sentence in said)


@pytest.mark.parametrize(("distance", "rolls"), [(1, 11), (6, 17), (7, 6), (11, 2), (13, 0)])
def test_shots_are_those_of_the_well_known_table(distance, rolls):
    assert shots(Position.of({24: 1}, {1 + distance: 1})) == rolls


def test_a_shot_that_is_blocked_or_must_wait_for_the_bar_is_not_counted():
    assert shots(Position.of({24: 1}, {BAR - 13: 1, **held(18, 19)})) == 0
    assert shots(Position.of({BAR: 2, 7: 1}, {BAR - 6: 1})) == 1


def test_each_cube_choice_costs_what_can_be_counted_by_hand(engine):
    losses = [check_cube(engine, LAST_ROLL, choice).loss for choice in CubeChoice]
    assert losses == pytest.approx([14 / 36, 0, 0, 8 / 36, 28 / 36], abs=1e-3)


def test_the_answer_to_a_double_is_explained_from_the_takers_side(engine):
    assert differences(check_cube(engine, LAST_ROLL, CubeChoice.PASS), "en") == [
        "Take −0.778, pass −1.000.",
        "Wins: 30.6%. Gammons won: 0.0%. Gammons lost: 0.0%.",
        "Race: 4 pips ahead.",
    ]
    assert "0,222" in headline(check_cube(engine, LAST_ROLL, CubeChoice.PASS), "fr")


def test_not_doubling_counts_as_a_decision_only_when_it_is_close(engine):
    assert not check_cube(engine, Situation(START), CubeChoice.NO_DOUBLE).counts
    assert check_cube(engine, LAST_ROLL, CubeChoice.NO_DOUBLE).counts


def test_verdicts_survive_json(engine, verdict):
    for it in (verdict("24/20", (3, 1)), check_cube(engine, LAST_ROLL, CubeChoice.TAKE)):
        assert verdict_from_json(json.loads(json.dumps(verdict_to_json(it)))) == it
