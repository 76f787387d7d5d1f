"""Each reader is given damaged samples. It must refuse them in words, or give something usable."""

import contextlib
import json
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from parlour.backgammon.coach import decisions_of
from parlour.backgammon.commands import batch as backgammon_batch
from parlour.backgammon.records import (
    REFUSALS,
    explain,
    parse_play,
    parse_roll,
    read_identifier,
    write_gnubg_id,
    write_play,
    write_xgid,
)
from parlour.backgammon.records.files import UnreadableMatch, read_match, write_mat, write_sgf
from parlour.backgammon.rules import ROLLS, legal_plays
from parlour.diplomacy.commands.batch import judge_job, read_job
from parlour.diplomacy.commands.suggest import suggest_job
from parlour.diplomacy.records.game import dump_game, load_game
from parlour.diplomacy.records.positions import position_to_data
from parlour.diplomacy.rules.judge import judge
from parlour.diplomacy.rules.order_check import check_order
from parlour.diplomacy.rules.position import START
from parlour.diplomacy.rules.setup import ImpossiblePosition
from parlour.diplomacy.text.errors import BadInput
from parlour.diplomacy.text.report import write_position, write_report
from parlour.diplomacy.text.sheet import read_sheets
from parlour.diplomacy.text.typed_position import read_position
from parlour.diplomacy.text.writing import write_sheet
from parlour.diplomacy.web.scenes import judged_scene, open_scene
from parlour.languages import LANGUAGES
from parlour.terminal import Mistake
from tests.support.backgammon.positions import SHORT_MATCH, positions
from tests.support.fuzzing.awkward import damaged_file, damaged_json, damaged_text, searching
from tests.support.outside import outside_file

pytestmark = pytest.mark.slow

GAME_FILE = (Path(__file__).parents[1] / "diplomacy/records/format-1.json").read_text("utf-8")
VERDICTS = load_game(GAME_FILE).history
IDENTIFIERS = [
    "4HPwATDgc/ABMA",
    "4HPwATDgc/ABMA:QYkqASAAIAAA",
    "Position ID: sGfwATDgc/ABMA Match ID: cAkAAAAAAAAA",
    "XGID=-b----E-C---eE---c-e----B-:1:-1:1:52:2:4:0:7:10",
    "XGID=aa--BBBB----dE---d-e----B-:0:0:-1:D:0:0:3:0:10",
]
BACKGAMMON_LINE = {"position": IDENTIFIERS[0], "cube": 2, "owner": "me", "jacoby": False} | {
    "length": 7,
    "score": [2, 4],
    "crawford": False,
    "level": "expert",
}
STEPS = [
    {"phase": "S1901M", "orders": {"FRANCE": ["A PAR - BUR", "A MAR S A PAR - BUR"]}},
    {"phase": "F1901M", "orders": {"FRANCE": ["A BUR - BEL"], "ENGLAND": ["F LON C A LVP - BEL"]}},
    {"phase": "W1901A", "orders": {"FRANCE": ["A PAR B", "WAIVE"]}},
]
languages = st.sampled_from(list(LANGUAGES))


@contextlib.contextmanager
def refused_in_words(language="en"):
    try:
        yield
    except REFUSALS as error:
        sentence = explain(error, language)
    except UnreadableMatch as error:
        sentence = error.say(language)
    except ImpossiblePosition as error:
        sentence = BadInput.impossible(error).message(language)
    except BadInput as error:
        sentence = error.message(language)
    except Mistake as error:
        sentence = str(error)
    else:
        return
    assert 0 < len(sentence) < 1000


@searching(60)
@given(st.sampled_from(VERDICTS), languages, st.data())
def test_a_damaged_sheet_gives_only_legal_orders(verdict, language, data):
    position, orders = verdict.before, [result.order for result in verdict.results]
    samples = [write_sheet(orders, language, headings=True), "\n".join(map(str, orders))]
    text = data.draw(damaged_text(samples) | damaged_file(samples))
    with refused_in_words(language):
        sheet = read_sheets(text, position, language)
        assert all(check_order(order, position) == order for order in sheet.orders)
        assert all(problem.message for problem in sheet.problems)


@searching(60)
@given(st.sampled_from(VERDICTS), languages, st.data())
def test_a_damaged_typed_position_can_be_typed_back_and_judged(verdict, language, data):
    text = data.draw(damaged_text([write_position(verdict.before, language)]))
    with refused_in_words(language):
        position = read_position(text, START.phase).position
        again = read_position(write_position(position, language), START.phase)
        assert again.position == position
        assert write_report(judge(position, []), language)


@searching(40)
@given(damaged_file([GAME_FILE]) | damaged_json([json.loads(GAME_FILE)]).map(json.dumps), languages)
def test_a_damaged_game_file_can_be_shown_saved_and_played_on(content, language):
    with refused_in_words(language):
        game = load_game(content)
        for verdict in set_apart(game.history):
            assert write_report(verdict, language)
            assert judged_scene(verdict, language)
        assert open_scene(game.position, language, [])
        assert load_game(dump_game(game)) == game
        game.play([])


def set_apart(history):
    return [verdict for verdict in history if verdict not in VERDICTS]


def check_match(content, language):
    with refused_in_words(language):
        record = read_match(content)
        assert all(problem.say(language) for problem in record.problems)
        decisions_of(record)
        assert len(re.findall(r"(?m)^ Game \d+$", write_mat(record))) == len(record.games)
        assert len(re.findall(r"(?m)^\(;FF", write_sgf(record))) == len(record.games)


@searching(100)
@given(damaged_file([SHORT_MATCH, write_sgf(read_match(SHORT_MATCH))]), languages)
def test_a_damaged_match_file_can_be_reviewed_and_written(content, language):
    check_match(content, language)


@pytest.fixture(scope="module")
def others_matches():
    files = outside_file("backgammon/matches").iterdir()
    matches = sorted(file for file in files if file.suffix in {".mat", ".txt", ".sgf"})
    return [file.read_text("utf-8", "replace")[:2500] for file in matches]


@searching(40)
@given(st.data(), languages)
def test_so_can_one_that_another_program_wrote(others_matches, data, language):
    check_match(data.draw(damaged_file(others_matches)), language)


@searching(200)
@given(damaged_text(IDENTIFIERS), languages)
def test_a_damaged_identifier_can_be_written_both_ways(text, language):
    with refused_in_words(language):
        found = read_identifier(text)
        for write in (write_xgid, write_gnubg_id):
            again = read_identifier(write(found.situation, found.roll))
            assert again.situation.position == found.situation.position


@searching(100)
@given(positions(), st.sampled_from(ROLLS), languages, st.data())
def test_a_damaged_play_is_legal(position, roll, language, data):
    plays = legal_plays(position, roll)
    text = data.draw(damaged_text([write_play(play) for play in plays[:5]]))
    with refused_in_words(language):
        assert parse_play(text, position, roll).result in {play.result for play in plays}


@searching(50)
@given(damaged_text(["31", "6-6", "5 2"]), languages)
def test_a_damaged_roll_has_two_dice(text, language):
    with refused_in_words(language):
        assert set(parse_roll(text).dice) <= set(range(1, 7))


@searching(100)
@given(damaged_json([BACKGAMMON_LINE, BACKGAMMON_LINE | {"dice": [3, 1]}]))
def test_a_damaged_backgammon_batch_line_is_answered(engine, line):
    with refused_in_words():
        assert backgammon_batch.plays(line)["results"]
    with refused_in_words():
        assert backgammon_batch.decide(engine, line).keys() & {"play", "double"}


@searching(100)
@given(
    damaged_json(
        [{"id": 1, "start": position_to_data(START), "steps": STEPS}]
        + [{"start": position_to_data(it.before), "steps": []} for it in VERDICTS]
    ),
    st.sampled_from(
        [judge_job, lambda line: read_job({"power": "FRANCE", "text": "Par"} | line, "ko")]
    ),
)
def test_a_damaged_diplomacy_batch_line_is_answered(line, job):
    with refused_in_words():
        assert json.dumps(job(line)).isascii()


@searching(40)
@given(
    damaged_json(
        [
            position_to_data(it.before) | {"power": it.results[0].order.power, "seed": 1}
            for it in VERDICTS
        ]
    )
)
def test_a_damaged_request_for_a_suggestion_is_answered(line):
    with refused_in_words():
        assert "orders" in suggest_job(line | {"iterations": 5})
