import sys

import pytest

from parlour.club.models import Due
from parlour.diplomacy.bot.process import BotProcesses
from parlour.diplomacy.rules.orders import Hold, Move
from parlour.diplomacy.web.bots import jobs, ordering, thinking
from parlour.diplomacy.web.play.models import Game
from tests.support.diplomacy.club_game import Table
from tests.support.due import do_due_work

pytestmark = pytest.mark.django_db


def first_orders():
    verdict = Game.objects.get().phases.get(version=1).verdict
    return [result.order for result in verdict.results if result.ordered]


def test_bots_are_ready_before_the_player_so_that_ready_brings_the_result_at_once(alone, asked):
    player = alone(level="gentle", power="ITALY")
    do_due_work()
    assert {question[1:] for question in asked} == {("gentle", thinking.QUICK_SECONDS)}
    assert [each["progress"] for each in player.sees()["players"]].count("ready") == 6
    player.orders(ready=True)
    assert player.sees()["phase"] == "F1901M"
    assert len(first_orders()) == 19


@pytest.mark.parametrize(
    ("pace", "seconds"), [("club", thinking.LEISURELY_SECONDS), ("live", thinking.QUICK_SECONDS)]
)
def test_a_bot_thinks_longer_where_nobody_is_waiting(asked, pace, seconds):
    Table(seated=6, pace=pace).master.does("post", "/bots")
    do_due_work()
    assert asked == [("TURKEY", "full", seconds)]


def test_a_job_that_runs_twice_or_for_a_deleted_game_does_nothing(alone, asked):
    player = alone()
    do_due_work()
    jobs.think.run(player.game_id)
    jobs.think.run("0" * 12)
    assert len(asked) == 6


def test_a_bot_that_fails_gives_simple_orders_and_a_log_line(alone, monkeypatch, caplog):
    broken = BotProcesses(1, command=[sys.executable, "-c", "input()"])
    monkeypatch.setattr(thinking, "PROCESSES", broken)
    player = alone(power="ITALY")
    player.orders(ready=True)
    jobs.think.run(player.game_id)
    assert player.sees()["phase"] == "F1901M"
    assert [type(order) for order in first_orders()] == [Hold] * 19
    (line,) = [each.getMessage() for each in caplog.records if each.name == ordering.__name__]
    assert f"AUSTRIA failed in S1901M of game {player.game_id}" in line


def test_a_phase_judged_before_the_bots_turn_came_still_has_their_orders(asked):
    table = Table(seated=1)
    table.master.does("post", "/bots")
    assert Due.objects.filter(job=jobs.think.name).exists()
    table.master.acts("judge")
    assert (len(first_orders()), asked) == (19, [])
    assert Move in map(type, first_orders())
