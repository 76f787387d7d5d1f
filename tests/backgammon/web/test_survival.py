"""What a game outlives, on a real server."""

import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psutil
import pytest
from playwright.sync_api import expect

from parlour.backgammon.rules import START
from tests.support.backgammon.table import TablePage, load_dice
from tests.support.server import Club, eventually

pytestmark = pytest.mark.slow


GAMES = "/api/v1/backgammon/games"
WITHOUT_THE_PROGRAM = """
from parlour.backgammon.engine import process
from parlour.cli import main
process.installed_program = lambda: None
main()
"""


def engine_of(club):
    (engine,) = psutil.Process(club.process.pid).children()
    return engine


@pytest.mark.skipif(sys.platform == "win32", reason="holds the engine still with SIGSTOP")
def test_a_game_goes_on_after_the_server_or_the_engine_is_killed(tmp_path, visit):
    with Club(tmp_path / "data") as club:
        table = TablePage(visit(club, "about:blank")).set_up(START.id, "65")
        load_dice(club, table.id, [(3, 1), (6, 5), (6, 1)])
        table.send(table.button("Hint"))

        # Killed in the computer's turn: the engine is held so that it cannot finish first.
        engine = engine_of(club)
        engine.send_signal(signal.SIGSTOP)
        table.settled().touch(24, 13)
        table.send(table.button("Confirm this play"))
        table.awaits("opponent")
        club.kill()
        engine.kill()
        expect(table.line).to_contain_text("Connection lost")
        club.start()
        table.awaits("roll")
        expect(table.line).to_contain_text("The computer played 3-1")

        # Killed in the player's, who confirms while it is down.
        table.send(table.button("Roll the dice"))
        table.awaits("play")
        club.kill()
        table.touch(24, 13)
        table.button("Confirm this play").tap()
        club.start()
        expect(table.line).to_contain_text("The computer played 6-1")
        plays = [entry["play"] for entry in table.game()["log"] if entry["play"]]
        assert (plays[:3], len(plays)) == (["24/13", "8/5 6/5", "24/13"], 4)

        engine_of(club).kill()
        table.button("Double").tap()
        table.send(table.button("Yes, double"))
        expect(table.line).to_contain_text("The computer takes")
    assert "Traceback" not in club.log.read_text()


def test_a_play_whose_answer_was_lost_is_not_made_twice(club, visit):
    table = TablePage(visit(club, "about:blank")).set_up(START.id, "65")

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    table.page.route("**/actions", lose_the_answer, times=1)
    table.touch(24, 13)
    table.button("Confirm this play").tap()
    table.awaits("roll")
    expect(table.line).to_contain_text("Your turn: roll the dice")
    assert [entry["by"] for entry in table.game()["log"]] == ["me", "them", "them"]


@pytest.mark.storage
def test_of_many_rolls_sent_at_once_one_is_thrown(club):
    with closing(club.guest()) as program, ThreadPoolExecutor(6) as threads:
        game = f"{GAMES}/{program.post(GAMES, json={'position': START.id}).json()['id']}"
        roll = {"version": 0, "type": "roll"}
        answers = threads.map(lambda _: program.post(f"{game}/actions", json=roll), range(6))
        assert sorted(answer.status_code for answer in answers) == [200, *[409] * 5]
        assert len(program.get(f"{game}/dice").json()["rolls"]) == 1


def test_without_an_engine_the_table_says_so_and_goes_on_once_there_is_one(tmp_path, visit):
    broken = tmp_path / "modules" / "gnubg.py"
    broken.parent.mkdir()
    broken.write_text("raise ImportError('no GLib')")
    command = [sys.executable, "-c", WITHOUT_THE_PROGRAM]
    with Club(tmp_path / "data", command, {"PYTHONPATH": str(broken.parent)}) as club:
        table = TablePage(visit(club, "about:blank")).set_up(START.id, "65")
        table.touch(24, 13)
        table.button("Confirm this play").tap()
        expect(table.page.get_by_role("region", name="The engine is missing")).to_be_visible()
        assert table.game()["engine_trouble"] == "unavailable"
        broken.unlink()
        eventually(lambda: table.game()["waiting"] == "roll")
        expect(table.page.get_by_role("region", name="The engine is missing")).to_be_hidden()
