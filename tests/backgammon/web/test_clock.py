import time
from contextlib import closing
from datetime import timedelta

import pytest
from django.utils import timezone

from parlour.backgammon.rules import DAY, START
from parlour.backgammon.web.actions.seats import seat_pair
from parlour.club.models import Uptime
from parlour.club.notices.calendar_entries import deadlines_of
from tests.support.backgammon.seats import GAMES, Sitting, post, refusal, sit, sit_together
from tests.support.due import do_due_work
from tests.support.server import Club, eventually

CLOCK = {"reserve": 60, "delay": 10}


@pytest.fixture
def wait(monkeypatch):
    """Time stands still, but for this."""
    now = [timezone.now()]
    monkeypatch.setattr(timezone, "now", lambda: now[0])

    def move_on(seconds):
        now[0] += timedelta(seconds=seconds)

    return move_on


def times(seat):
    return seat.game["clock"]["mine"], seat.game["clock"]["theirs"]


def test_rolling_and_playing_share_one_delay_and_only_the_side_to_act_pays(player, rival, wait):
    host, friend = sit_together(player, rival, position=START.id, clock=CLOCK)
    host.load_dice((6, 5))
    wait(8)
    host.act("roll")
    wait(8)
    assert times(host) == (54, 60)
    host.act("play", "24/13")
    wait(15)
    assert (times(friend), friend.game["clock"]["running"]) == ((55, 54), "me")


def test_the_whole_match_is_lost_on_time_and_a_late_move_is_refused(player, rival, wait):
    host, friend = sit_together(player, rival, dice="65", length=25, clock=CLOCK)
    wait(69)
    do_due_work()
    assert host.game["result"] is None
    wait(1)
    assert refusal(host.ask("play", play="24/13")) == (409, "out_of_time")
    do_due_work()
    assert friend.game["result"].items() >= {"winner": "me", "ending": "time"}.items()
    assert host.state["panel"]["notes"][0] == "You ran out of time."
    assert player.person.notices.get().kind == rival.person.notices.get().kind == "end"


def test_an_offer_neither_stops_nor_restarts_the_clock(player, rival, wait):
    host, friend = sit_together(player, rival, dice="65", clock=CLOCK)
    wait(40)
    host.act("offer", win="single")
    friend.act("decline")
    wait(30)
    do_due_work()
    assert friend.game["result"]["ending"] == "time"


def test_the_computer_is_not_timed_and_no_clock_runs_between_games(player, wait):
    seat = sit(player, dice="65", length=25, clock=CLOCK)
    seat.ask("play", play="24/13")
    wait(1000)
    assert times(seat) == (60, 60)
    seat.act("resign")
    wait(1000)
    do_due_work()
    assert (seat.game["waiting"], times(seat)) == ("roll", (60, 60))


def test_time_in_which_the_club_was_down_is_given_back(player, rival, wait):
    host, _ = sit_together(player, rival, dice="65", clock=CLOCK)
    began = timezone.now()
    wait(30)
    Uptime.objects.create(began=began, ended=timezone.now())
    wait(600)
    assert times(host) == (40, 60)
    back = timezone.now()
    wait(13)
    Uptime.objects.create(began=back, ended=timezone.now())
    do_due_work()
    assert times(host) == (30, 60)
    assert host.table.deadline == timezone.now() + timedelta(seconds=30)


def test_a_live_clock_waits_for_the_first_action_of_someone_who_may_be_away(player, rival, wait):
    left = sit(player, opponent="friend", clock=CLOCK)
    wait(3600)
    post(rival, f"{GAMES}/{left.id}/seats", invitation=left.game["invitation"])
    terms = {"length": 1, "rated": False, "watchable": False, "clock": (60, 10)}
    for table_id in (left.id, seat_pair(player.person, rival.person, **terms).pk):
        host, friend = Sitting(player, table_id), Sitting(rival, table_id)
        host.load_dice((6, 5))
        friend.act("roll")
        wait(1000)
        assert host.act("play", "24/13")["clock"]["running"] == "them"


def test_a_slow_game_is_in_the_calendar_of_whoever_must_move(player, rival, wait):
    host, _ = sit_together(player, rival, dice="65", clock={"reserve": 0, "delay": 3 * DAY})
    host.act("play", "24/13")
    due = timezone.now() + timedelta(days=3)
    assert [each.at for each in deadlines_of(rival.person)] == [due]
    assert (deadlines_of(player.person), rival.person.notices.get().deadline) == ([], due)


def test_every_action_is_stored_with_its_time(player, wait):
    seat = sit(player, dice="65")
    seat.act("play", "24/13")
    stamp = timezone.now().isoformat(timespec="milliseconds")
    assert {entry["at"] for entry in seat.table.games.get().entries} == {stamp}


@pytest.mark.parametrize(
    "clock", [{}, {"reserve": -1}, {"reserve": "60"}, {"delay": 1e9}, {"reserve": True}, 60]
)
def test_an_impossible_clock_starts_no_game(player, clock):
    assert post(player, GAMES, clock=clock).status_code == 422


@pytest.mark.slow
def test_a_clock_that_ran_out_while_the_server_was_dead_goes_on_and_then_ends(tmp_path):
    reserve = 6
    with Club(tmp_path / "data") as club, closing(club.guest()) as program:
        start = {"dice": "65", "clock": {"reserve": reserve}}
        url = f"{GAMES}/{program.post(GAMES, json=start).json()['id']}"
        club.kill()
        time.sleep(reserve)
        club.start()
        game = program.get(url).json()
        assert (game["waiting"], game["clock"]["mine"] > 0) == ("play", True)
        assert eventually(lambda: program.get(url).json()["result"])["ending"] == "time"
