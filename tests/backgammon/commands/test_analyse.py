import json
import os
import pty
import subprocess
from contextlib import suppress
from dataclasses import replace

import pytest

from parlour.backgammon.coach import assess, decisions_of
from parlour.backgammon.commands.checkpoint import Checkpoint
from parlour.backgammon.records.files import read_match
from tests.support.backgammon.positions import SHORT_MATCH
from tests.support.command import PARLOUR, parlour

pytestmark = pytest.mark.slow


@pytest.fixture
def match_file(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    path = tmp_path / "match.mat"
    path.write_text(SHORT_MATCH)
    return path


def result(path, *options):
    return json.loads(parlour("backgammon", "analyse", path, "--json", *options).stdout)


def test_the_json_has_the_players_games_score_and_pr(match_file):
    found = result(match_file)
    assert (found["players"], found["games"], found["score"]) == (["Player", "Rival"], 2, [2, 1])
    for rating, lost, count in zip(
        found["pr"], found["equity_lost"], found["decisions"], strict=True
    ):
        assert rating == pytest.approx(500 * lost / count, abs=0.1)
    assert found["pr"][0] > found["pr"][1] > 0


def test_the_report_explains_the_worst_and_shows_a_name_as_typed():
    text = SHORT_MATCH.replace("Player", "[bold]é한")
    shown = parlour("backgammon", "analyse", "-", "--plies", 0, stdin=text).stdout
    assert "Game 1, turn 1, [bold]é한: 3-1 24/23 13/10 → 8/5 6/5 (Blunder" in shown
    assert "The best play makes the 5-point." in shown


def test_an_illegal_play_is_reported_and_the_rest_is_reviewed(match_file):
    match_file.write_text(SHORT_MATCH.replace("13/7 8/7", "13/12 8/2"))
    done = parlour("backgammon", "analyse", match_file, "--json", "--plies", 0)
    assert (done.returncode, done.stderr[:15]) == (0, "Game 1, line 5:")
    found = json.loads(done.stdout)
    assert (found["decisions"], found["problems"][0]["line"]) == ([3, 2], 5)


def test_a_review_resumes_from_what_an_interrupted_one_left(match_file, engine, tmp_path):
    record = read_match(SHORT_MATCH)
    marked = replace(assess(engine, decisions_of(record)[0]), luck=1000)
    Checkpoint(record, 0).add(0, marked)
    assert result(match_file, "--plies", 0)["luck"][0] > 50
    assert not list((tmp_path / "cache").rglob("*.jsonl"))


def test_a_terminal_sees_the_progress(match_file):
    screen, terminal = pty.openpty()
    command = [*PARLOUR, "backgammon", "analyse", match_file, "--json", "--plies", "0"]
    environment = {**os.environ, "TERM": "xterm", "LANGUAGE": "en"}
    shown = b""
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=terminal, env=environment) as run:
        os.close(terminal)
        with os.fdopen(screen, "rb", buffering=0) as reader, suppress(OSError):
            while chunk := reader.read(4096):
                shown += chunk
        assert json.load(run.stdout)["games"] == 2
    assert b"12/12" in shown


@pytest.mark.parametrize(("content", "cause"), [(b"RGMH\0", "Export"), (None, "cannot be read")])
def test_a_file_that_cannot_be_used_gets_one_line(tmp_path, content, cause):
    if content:
        (tmp_path / "match.xg").write_bytes(content)
    done = parlour("backgammon", "analyse", tmp_path / "match.xg")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr


def test_convert_writes_the_other_format_and_overwrites_nothing(match_file):
    output = match_file.with_suffix(".sgf")
    assert parlour("backgammon", "convert", match_file, output).returncode == 0
    assert read_match(output.read_bytes()) == read_match(SHORT_MATCH)
    assert parlour("backgammon", "convert", output, match_file).returncode == 2
    assert match_file.read_text() == SHORT_MATCH
