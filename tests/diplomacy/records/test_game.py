import json
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from parlour.diplomacy.records.game import Game, dump_game, game_from_data, load_game, save_game
from parlour.diplomacy.records.verdicts import verdict_from_data, verdict_to_data
from parlour.diplomacy.rules.board import Power
from parlour.diplomacy.rules.outcomes import Outcome
from parlour.diplomacy.text.errors import BadInput
from parlour.diplomacy.text.report import write_report
from tests.support.diplomacy.crowds import year_of_verdicts
from tests.support.diplomacy.positions import orders

# Written by the first release. It must open in every later one, so it is never edited.
FORMAT_1 = Path(__file__).with_name("format-1.json").read_text("utf-8")


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.integers(0, 2**32))
def test_a_game_and_each_of_its_phases_are_stored_without_loss(seed):
    history = tuple(year_of_verdicts(Random(seed)))
    game = Game(history[0].before, history)
    assert load_game(dump_game(game)) == game
    for verdict in history:
        assert verdict_from_data(json.loads(json.dumps(verdict_to_data(verdict)))) == verdict


def test_a_file_of_the_first_format_opens_with_every_kind_of_outcome():
    game = load_game(FORMAT_1)
    kinds = {type(result.outcome) for verdict in game.history for result in verdict.results}
    assert kinds == set(get_args(Outcome))
    assert json.loads(dump_game(game)) == json.loads(FORMAT_1)


def test_history_is_read_and_not_judged_again():
    stored = dump_game(Game().play(orders(france="A PAR - BUR")))
    game = load_game(stored.replace('"A BUR"', '"A PIC"'))
    assert "PIC" in game.position.units


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_again_by_an_editor_opens(encoding):
    assert load_game(FORMAT_1.replace("\n", "\r\n").encode(encoding)) == load_game(FORMAT_1)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "not a Parlour Diplomacy game file"),
        ("[1]", "not a Parlour Diplomacy game file"),
        ("[" * 100_000, "not a Parlour Diplomacy game file"),
        (b"\x89PNG\r\n", "not a Parlour Diplomacy game file"),
        (FORMAT_1[:900], "damaged or cut short"),
        (FORMAT_1.replace('"version": 1', '"version": 3'), "newer Parlour"),
        (FORMAT_1.replace('"moved"', '"flew"'), "damaged. This result cannot be read"),
        (FORMAT_1.replace('"A PAR"', '"F PAR"'), "damaged. Paris: a fleet cannot stand inland"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "picture",
)
def test_a_bad_game_file_is_refused_with_its_cause(content, cause):
    with pytest.raises(BadInput, match=cause):
        load_game(content)


def places_in(data):
    keys = data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ()
    for key in keys:
        yield data, key
        yield from places_in(data[key])


@settings(max_examples=300, deadline=None, derandomize=True)
@given(
    st.integers(0, 2**32),
    st.sampled_from([None, 7, "PAR", "FRANCE WAIVE", "FRANCE A PAR H", [], {}, {"type": "done"}]),
)
@pytest.mark.slow
def test_a_file_damaged_anywhere_is_refused_or_can_still_be_reported(seed, junk):
    data = json.loads(FORMAT_1)
    container, key = Random(seed).choice(list(places_in(data)))
    container[key] = junk
    try:
        game = game_from_data(data)
    except BadInput as refusal:
        assert refusal.message("fr")  # noqa: PT017
    else:
        assert all(write_report(verdict) for verdict in game.history)


def test_a_save_that_fails_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    path = tmp_path / "game.json"
    save_game(Game(), path)

    def full_disk(descriptor):
        raise OSError("No space left on device")

    monkeypatch.setattr("os.fsync", full_disk)
    with pytest.raises(OSError, match="No space"):
        save_game(Game().play([]), path)
    assert (load_game(path.read_bytes()), list(tmp_path.iterdir())) == (Game(), [path])


def test_an_edit_that_the_first_release_saved_as_a_phases_end_is_told_from_its_results():
    game = Game().play(orders(france="A PAR - BUR"))
    edited = replace(game.position, units={}, centres={"BEL": Power.FRANCE})
    as_released = Game(game.start, (replace(game.history[0], after=edited),))
    opened = load_game(dump_game(as_released))
    assert (opened.history, opened.position) == (game.history, edited)


def test_taking_back_a_phase_returns_to_the_edited_position_that_it_began_from():
    game = Game().play([])
    edited = Game.of(game.history, replace(game.position, centres={}))
    assert load_game(dump_game(edited.play([]))).take_back() == edited
