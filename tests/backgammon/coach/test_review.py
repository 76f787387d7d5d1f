import re

import pytest

from parlour.backgammon.coach import (
    Category,
    CubeChoice,
    Grade,
    assess,
    assessment_from_json,
    assessment_to_json,
    decisions_of,
    review,
    summarise,
)
from parlour.backgammon.engine import Effort, Engine, EngineClosed
from parlour.backgammon.records.files import GameRecord, MatchRecord, read_match, write_mat
from parlour.backgammon.rules import ROLLS, Game, Played, Position, Rolled, Side, Situation
from tests.support.backgammon.gnubg_program import gnubg, needs_gnubg
from tests.support.backgammon.positions import SHORT_MATCH, random_match

DECISIONS = decisions_of(read_match(SHORT_MATCH))


@pytest.fixture(scope="module")
def assessments(engine):
    return [assess(engine, decision) for decision in DECISIONS]


def test_every_decision_of_both_sides_is_listed_in_order():
    first_game = [(it.turn, it.side, it.roll is None and it.choice) for it in DECISIONS[:7]]
    assert first_game == [
        (1, Side.FIRST, False),
        (2, Side.SECOND, CubeChoice.NO_DOUBLE),
        (2, Side.SECOND, False),
        (3, Side.FIRST, CubeChoice.NO_DOUBLE),
        (3, Side.FIRST, False),
        (4, Side.SECOND, CubeChoice.DOUBLE),
        (4, Side.FIRST, CubeChoice.PASS),
    ]


def test_a_game_goes_from_the_opening_through_contact_to_the_bear_off():
    record = random_match(1, 1)
    kinds = [it.category for it in decisions_of(record) if it.side is record.games[0].winner]
    assert kinds[:4] == [Category.OPENING] * 3 + [Category.CONTACT]
    assert (kinds[-1], Category.CUBE in kinds) == (Category.BEAR_OFF, False)


def test_the_mistakes_are_found_and_nothing_else_is(assessments):
    mistakes = [(it.game, it.turn, it.side) for it in assessments if it.verdict.grade != Grade.FINE]
    assert mistakes == [(1, 1, Side.FIRST), (1, 4, Side.SECOND), (1, 4, Side.FIRST)]


def test_the_chance_is_the_first_sides_chance_of_the_match(assessments):
    assert assessments[0].chance == pytest.approx(0.5, abs=0.02)
    assert assessments[6].chance == pytest.approx(0.40, abs=0.01)  # 3 away against 2 away


def test_luck_adds_up_to_nothing_over_all_rolls(engine):
    start = Game.set_up(Situation(Position.of({6: 2, 2: 1}, {3: 3})))

    def luck(roll):
        rolled = Rolled(Side.FIRST, roll)
        game = GameRecord.played(start, [rolled, Played(Side.FIRST, start.after(rolled).plays[0])])
        return assess(engine, decisions_of(MatchRecord(("", ""), (game,)))[-1]).luck

    assert sum(roll.ways * luck(roll) for roll in ROLLS) == pytest.approx(0, abs=1e-4)
    assert luck(ROLLS[-1]) > 0.3


def test_two_engines_find_what_one_does_for_whichever_decisions_are_left(engine, assessments):
    left = dict(list(enumerate(DECISIONS))[3:])
    with Engine() as second:
        found = dict(review(left, [engine, second]))
    assert sorted(found) == list(left)
    assert [found[number].verdict.loss for number in left] == pytest.approx(
        [it.verdict.loss for it in assessments[3:]], abs=1e-4
    )


def test_an_engine_that_stops_ends_the_review_with_its_error():
    closed = Engine()
    closed.close()
    with pytest.raises(EngineClosed):
        list(review(dict(enumerate(DECISIONS)), [closed]))


def test_an_assessment_as_first_stored_is_still_read():
    situation = {"position": "4HPwATDgc/ABMA", "cube": 1, "owner": "centre", "jacoby": True}
    verdict = {
        "format": 1,
        "situation": situation | {"length": 0, "score": [0, 0], "crawford": False},
        "choice": "double",
        "chances": [0.5, 0.1, 0, 0.1, 0],
        "equities": [0.1, -0.2, 1],
    }
    stored = {"game": 1, "turn": 2, "side": 1, "category": "cube", "verdict": verdict}
    stored |= {"luck": 0, "stake": 1, "chance": 0.5}
    assert assessment_from_json(stored).verdict.loss == pytest.approx(0.3)
    assert assessment_to_json(assessment_from_json(stored)) == stored


@pytest.mark.slow
@needs_gnubg
@pytest.mark.parametrize("length", [0, 5])
def test_loss_and_luck_agree_with_the_gnubg_program(engine, tmp_path, length):
    record = random_match(7, length)
    record = MatchRecord(record.players, record.games[:1])
    (tmp_path / "match.mat").write_text(write_mat(record))
    depth = (f"set analysis {it} evaluation plies 0" for it in ("chequerplay", "cubedecision"))
    report = gnubg(
        *depth, f"import mat {tmp_path}/match.mat", "analyse match", "show statistics match"
    )

    def row(label):
        figures = re.findall(rf"^{label} \(\w+\)(.*)", report, re.MULTILINE)[-1]
        return [float(it) for it in re.sub(r"\(.*?\)", "", figures).split()]

    assessments = [assess(engine, it, Effort(0)) for it in decisions_of(record)]
    ours = [summarise(assessments, side) for side in Side]
    assert [-it.loss for it in ours] == pytest.approx(row("Error total EMG"), rel=0.1)
    luck = [sum(it.luck for it in assessments if it.side is side) for side in Side]
    assert luck == pytest.approx(row("Luck total EMG"), abs=0.2)
