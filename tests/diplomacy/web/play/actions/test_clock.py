from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from django.utils import timezone

from parlour.club.models import Uptime
from parlour.diplomacy.web.play import jobs
from parlour.diplomacy.web.play.actions.absences import DESERTED_AFTER
from tests.support.diplomacy.club_game import Table

pytestmark = pytest.mark.slow

PARIS = ZoneInfo("Europe/Paris")
SECOND, HOUR, DAY = timedelta(seconds=1), timedelta(hours=1), timedelta(days=1)


def paris(month, day, hour=21):
    return datetime(2027, month, day, hour, tzinfo=PARIS).astimezone(UTC)


@pytest.fixture
def weekly(clock):
    """Sundays at 21:00 in Paris, from Monday 1 March."""
    return Table(time_zone="Europe/Paris", missed_limit=10)


def was_down(since, until):
    if not Uptime.objects.exists():
        Uptime.objects.create(began=since - 30 * DAY, ended=since)
    Uptime.objects.filter(ended__gt=since).update(ended=since)
    Uptime.objects.create(began=until, ended=until + 300 * DAY)


def test_a_weekly_deadline_keeps_its_hour_across_daylight_saving(clock, weekly):
    deadlines = []
    for _ in range(6):
        deadlines.append(weekly.game.deadline)
        clock.run_to(deadlines[-1] + timedelta(minutes=7))
    assert deadlines == [*(paris(3, day) for day in (7, 14, 21, 28)), paris(4, 4), paris(4, 11)]
    assert deadlines[3] - deadlines[2] == 7 * DAY - HOUR


def test_retreats_and_builds_do_not_move_the_weekly_hour(clock, weekly):
    weekly.germany.orders("Mun-Bur")
    clock.pass_deadline(weekly)
    weekly.france.orders("Par-Bur\nMar S Par-Bur")
    seen = []
    for _ in range(3):
        clock.pass_deadline(weekly)
        seen.append((weekly.phase, weekly.game.deadline))
    assert seen == [("F1901R", paris(3, 15)), ("W1901A", paris(3, 16)), ("S1902M", paris(3, 21))]


@pytest.mark.parametrize(("ready_on", "next_ends"), [(2, 7), (5, 14)])
def test_an_early_ending_keeps_the_hour_and_half_a_turn(clock, weekly, ready_on, next_ends):
    clock.set(paris(3, ready_on, 10))
    weekly.play()
    assert weekly.game.deadline == paris(3, next_ends)


def test_a_pause_stops_the_clock_and_moves_that_one_deadline(clock, weekly):
    clock.set(paris(3, 6))
    assert weekly.master.acts("pause")["seconds_left"] == 86400
    clock.run_to(paris(3, 8, 10))
    assert weekly.france.orders("Par-Bur")["orders"] == ["A PAR - BUR"]
    weekly.master.acts("resume")
    assert (weekly.phase, weekly.game.deadline) == ("S1901M", paris(3, 9, 10))
    clock.pass_deadline(weekly)
    assert (weekly.phase, weekly.game.deadline) == ("F1901M", paris(3, 14))


def test_a_paused_phase_does_not_end_early_until_it_is_resumed(weekly):
    weekly.master.acts("pause")
    weekly.play()
    assert weekly.phase == "S1901M"
    assert weekly.master.acts("resume")["phase"] == "F1901M"


def test_after_a_long_extension_the_hour_that_is_too_near_is_skipped(clock, weekly):
    weekly.master.acts("extend", seconds=5 * 86400)
    clock.run_to(paris(3, 7))
    assert (weekly.phase, weekly.game.deadline) == ("S1901M", paris(3, 12))
    clock.pass_deadline(weekly)
    assert weekly.game.deadline == paris(3, 21)


def test_time_lost_to_downtime_is_given_back(clock, weekly):
    was_down(paris(3, 7, 18), paris(3, 8, 9))
    clock.run_to(paris(3, 8, 9))
    assert (weekly.phase, weekly.game.deadline) == ("S1901M", paris(3, 8, 12))
    assert weekly.france.notices()["game/news"].endswith("Time given back: 3 hours.")
    clock.pass_deadline(weekly)
    assert (weekly.phase, weekly.game.deadline) == ("F1901M", paris(3, 14))


def test_a_sheet_that_comes_before_the_workers_notice_the_downtime_counts(clock, weekly):
    was_down(paris(3, 7, 18), paris(3, 8, 9))
    clock.set(paris(3, 8, 9))
    assert weekly.france.orders("Par-Bur")["orders"] == ["A PAR - BUR"]


def test_a_second_outage_gives_back_only_what_was_still_owed(clock, weekly):
    was_down(paris(3, 7, 18), paris(3, 8, 9))
    was_down(paris(3, 8, 10), paris(3, 9, 9))
    clock.run_to(paris(3, 9, 9))
    assert (weekly.phase, weekly.game.deadline) == ("S1901M", paris(3, 9, 11))


def test_downtime_that_ends_before_the_deadline_moves_nothing(clock, weekly):
    was_down(paris(3, 3), paris(3, 4))
    clock.run_to(paris(3, 7))
    assert weekly.phase == "F1901M"


def test_a_sheet_counts_up_to_the_deadline_and_is_refused_from_it(clock, weekly):
    clock.set(paris(3, 7) - timedelta(microseconds=1))
    weekly.france.orders("Par-Bur")
    clock.set(paris(3, 7))
    late = {"phase": "S1901M", "text": "Mun-Bur"}
    assert weekly.germany.refusal("put", "/orders", **late) == (409, "phase_ended")
    clock.run_to(paris(3, 7))
    assert "A BUR" in weekly.france.sees()["units"]["FRANCE"]


def test_the_deadlines_job_may_run_early_or_twice(clock, weekly):
    jobs.deadline.run(weekly.id)
    clock.set(paris(3, 7))
    jobs.deadline.run(weekly.id)
    jobs.deadline.run(weekly.id)
    assert (weekly.phase, weekly.log().count("judged")) == ("F1901M", 1)


def test_reminders_go_to_those_whose_orders_are_missing(clock, weekly):
    weekly.france.orders("Par H\nMar H\nBre H")
    weekly.england.orders(ready=True)
    weekly.italy.orders("Rom H")
    clock.run_to(paris(3, 6) - SECOND)
    assert not any("game/reminder" in player.notices() for player in weekly.players)
    clock.run_to(paris(3, 6))
    everyone = [*weekly.players, weekly.master]
    spared = [each for each in everyone if "game/reminder" not in each.notices()]
    assert spared == [weekly.england, weekly.france, weekly.master]
    weekly.italy.orders(ready=True)
    assert "game/reminder" not in weekly.italy.notices()


def test_a_grace_period_is_granted_once_and_ends_when_the_late_are_ready(clock):
    table = Table(turn_seconds=7200, grace_seconds=3600)
    for player in table.players[2:]:
        player.orders("Par H\nMun H\nRom H\nMos H\nCon H")
    deadline = table.game.deadline
    clock.pass_deadline(table)
    assert (table.phase, table.game.deadline) == ("S1901M", deadline + HOUR)
    assert "game/reminder" in table.austria.notices()
    table.austria.orders("Vie-Gal", ready=True)
    table.england.orders("Lon-Nth")
    assert table.phase == "S1901M"
    table.england.orders("Lon-Nth", ready=True)
    assert (table.phase, "missed" in table.log()) == ("F1901M", False)

    clock.pass_deadline(table)
    clock.pass_deadline(table)
    assert (table.phase, table.log().count("grace")) == ("S1902M", 2)


def standing(table, power):
    seat = next(each for each in table.master.sees()["players"] if each["power"] == power)
    return seat["absent"], seat["open"]


def test_a_seat_opens_after_its_missed_turns_and_closes_when_its_player_is_back(clock):
    table = Table(turn_seconds=60)
    clock.pass_deadline(table)
    assert standing(table, "FRANCE") == (True, False)
    asking = {"method": "post", "path": "/seats", "invitation": table.invitation}
    assert table.newcomer().refusal(**asking) == (409, "game_full")
    clock.pass_deadline(table)
    assert standing(table, "FRANCE") == standing(table, "ITALY") == (True, True)
    table.france.orders("Par H")
    assert table.newcomer().refusal(**asking, power="FRANCE") == (409, "seat_taken")
    assert table.newcomer().does(**asking, power="ITALY")["power"] == "ITALY"
    assert standing(table, "FRANCE") == standing(table, "ITALY") == (False, False)


def test_one_turns_phases_are_one_missed_turn_and_nothing_to_decide_is_no_absence(clock):
    table = Table(turn_seconds=60)
    table.play(germany="Mun-Bur")
    table.france.orders("Par-Bur\nMar S Par-Bur")
    for _ in range(3):
        clock.pass_deadline(table)
    assert (table.phase, table.game.seat_of("GERMANY").missed) == (
        "S1902M",
        ["F1901M", "F1901R", "W1901A"],
    )
    assert standing(table, "GERMANY") == (True, False)
    assert standing(table, "FRANCE") == (False, False)


def test_a_game_that_nobody_plays_pauses_itself(clock):
    table = Table(turn_seconds=5)
    while table.game.deadline:
        clock.pass_deadline(table)
    assert (table.log().count("judged"), table.log()[-1]) == (DESERTED_AFTER, "deserted")


def test_an_untimed_game_waits_for_its_players(clock):
    table = Table(pace="untimed", ends_early=False)
    clock.run_to(timezone.now() + 400 * DAY)
    assert (table.phase, table.game.deadline) == ("S1901M", None)
    table.play()
    assert table.phase == "F1901M"
