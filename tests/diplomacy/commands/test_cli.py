import json

import pytest

from parlour.diplomacy.records.game import Game, dump_game, load_game
from parlour.diplomacy.records.positions import position_to_data
from parlour.diplomacy.rules.board import CENTRES
from parlour.diplomacy.rules.position import START
from tests.support.command import batch, parlour
from tests.support.diplomacy.positions import board

OPENING = position_to_data(START)


@pytest.fixture
def judge(tmp_path):
    def run(sheet, *options):
        (tmp_path / "sheet.txt").write_bytes(sheet if isinstance(sheet, bytes) else sheet.encode())
        return parlour("diplomacy", "judge", "sheet.txt", *options, cwd=tmp_path)

    return run


def assert_mistake(done, cause):
    assert done.returncode == 2
    assert len(done.stderr.splitlines()) == 1
    assert cause in done.stderr


@pytest.mark.slow
def test_a_new_game_may_have_a_variant_which_it_then_keeps(judge):
    report = judge("Par-Bur", "--game", "duel.json", "--variant", "france_austria").stdout
    assert [line for line in report.splitlines() if "[" in line] == ["[Austria]", "[France]"]
    assert_mistake(judge("Bur H", "--game", "duel.json", "--variant", "six"), "cannot change")


@pytest.mark.slow
def test_a_game_master_runs_a_year_from_text_files_and_takes_a_phase_back(judge, tmp_path):
    game = tmp_path / "game.json"
    for sheet, expected in [
        ("France:\nPar-Bur\nMar-Spa\nGermany:\nMun-Ruh\nBer-Mun", "Next: Fall 1901"),
        ("Ruh-Bur\nMun S Ruh-Bur", "France: Burgundy can retreat to Belgium, Gascony"),
        ("부르고뉴 육군 → 벨기에로 퇴각".encode("cp949"), "It won Belgium and Spain."),
        ("France: Build A Par, Build F Mar", "Next: Spring 1902"),
    ]:
        assert expected in judge(sheet, "--game", game).stdout
    assert len(load_game(game.read_bytes()).position.units) == 24
    assert "Fleet Marseilles" in parlour("diplomacy", "show", "--game", game).stdout
    assert "Winter 1901" in parlour("diplomacy", "undo", "--game", game).stdout
    report = parlour("diplomacy", "show", "--report", "--game", game, "--lang", "fr").stdout
    assert "Armée Bourgogne se replie vers la Belgique" in report


@pytest.mark.slow
def test_a_sheet_with_a_bad_line_is_judged_only_when_forced(judge, tmp_path):
    sheet, game = "Mar-Spa\nPar-Burgandy\nBre-Par", tmp_path / "game.json"
    refused = judge(sheet, "--game", game)
    assert_mistake(refused, "Line 2, “Par-Burgandy”")
    assert "Line 3, “Bre-Par”" in refused.stdout
    assert not game.exists()
    forced = judge(sheet, "--game", game, "--force", "--lang", "ko")
    assert "✓ 마르세유 육군 → 스페인" in forced.stdout
    assert "2번째 줄" in forced.stderr
    assert "SPA" in load_game(game.read_bytes()).position.units


def test_a_dry_run_reads_standard_input_and_saves_nothing(tmp_path):
    done = parlour(
        "diplomacy", "judge", "-", "--game", "game.json", "--dry-run", stdin="Par-Bur", cwd=tmp_path
    )
    assert "✓ Army Paris → Burgundy" in done.stdout
    assert "No orders came from Austria, England, Germany" in done.stderr
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('{"format": "parlour-diplomacy-game", "vers', "damaged or cut short"),
        (dump_game(Game(board("W1909A", {"italy": ",".join(CENTRES)}))), "This game is over"),
    ],
    ids=["damaged", "won"],
)
def test_a_game_file_that_cannot_go_on_is_left_as_it_is(judge, tmp_path, content, cause):
    game = tmp_path / "game.json"
    game.write_text(content)
    assert_mistake(judge("Par H", "--game", game), cause)
    assert game.read_text() == content


@pytest.mark.slow
def test_a_mistake_with_a_file_gets_one_line(judge, tmp_path):
    assert_mistake(parlour("diplomacy", "judge", tmp_path / "absent.txt"), "no such file")
    assert_mistake(parlour("diplomacy", "judge", tmp_path), "a folder")
    assert_mistake(judge(""), "This file is empty")
    assert_mistake(judge(b"\x89PNG\r\n"), "sheet.txt: This is a picture")
    assert_mistake(judge("Par H", "--game", "absent/game.json"), "no such file or folder")


def test_batch_judge_answers_each_line_and_goes_on_after_a_bad_one():
    spring = {"phase": "S1901M", "orders": {"FRANCE": ["A PAR - BUR", "A MAR - MOS", "nonsense"]}}
    skipped = {"phase": "S1901R", "orders": {}}
    *errors, answer = batch(
        "diplomacy",
        "judge",
        [
            {"steps": []},
            {"start": OPENING, "steps": [{"phase": "F1901M"}]},
            {"start": OPENING, "steps": [{"phase": "S1901M", "orders": {"FRANCE": [["A"]]}}]},
            {"id": 7, "start": OPENING, "steps": [spring, skipped], "unknown": True},
        ],
    )
    assert errors == [
        {"error": "“start” is missing."},
        {"error": "A step is for F1901M, but the game is at S1901M."},
        {"error": "“orders.FRANCE[]” must be text."},
    ]
    assert answer["id"] == 7
    assert [step["units"]["FRANCE"] for step in answer["steps"]] == [
        ["A BUR", "A MAR", "F BRE"]
    ] * 2


def test_batch_read_plays_the_steps_and_then_reads_the_sheet():
    steps = [{"phase": "S1901M", "orders": {"FRANCE": ["A PAR - BUR"]}}]
    request = {"start": OPENING, "steps": steps, "power": "FRANCE", "text": "Bur-Bel\nPar H"}
    answer, too_long = batch("diplomacy", "read", [request, {**request, "text": "x" * 100_001}])
    assert answer["orders"] == ["A BUR - BEL"]
    assert [problem["line"] for problem in answer["problems"]] == [2]
    assert "100 kB" in too_long["error"]


def test_a_batch_line_may_have_a_byte_order_mark_and_any_id():
    line = '\ufeff{"id": "\\ud800 파리", "start": {"phase": "S1901M"}, "steps": []}\r\n'
    done = parlour("diplomacy", "batch", "judge", stdin=line)
    assert json.loads(done.stdout) == {"id": "\ud800 파리", "steps": []}
