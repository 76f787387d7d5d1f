from datetime import UTC, datetime, time, timedelta

import pytest
from django.utils import timezone
from hypothesis import given
from hypothesis import strategies as st

from parlour.club.notices.actions import Kind
from parlour.club.notices.models import Preferences
from parlour.club.notices.quiet import end_of_quiet
from tests.support.notices import choose, give_address, tell, wait

SEOUL_NIGHT = {
    "time_zone": "Asia/Seoul",
    "quiet": "on",
    "quiet_from": "20:00",
    "quiet_until": "08:00",
}


def test_notices_wait_for_the_morning_of_the_readers_zone(clock, player, phone, mailbox):
    give_address(player)
    choose(player, **SEOUL_NIGHT)
    tell(player)
    wait(clock, hours=10, minutes=59)
    assert (phone.requests, mailbox.messages) == ([], [])
    assert player.get("/notices/count").json() == {"unread": 1}
    wait(clock, minutes=1)
    assert (len(phone.requests), len(mailbox.messages)) == (1, 1)


@pytest.mark.parametrize(
    ("allowed", "hours_left", "pushed"), [("on", 3, 1), ("on", 11.5, 1), ("on", 24, 0), ("", 3, 0)]
)
def test_only_a_reminder_that_cannot_wait_may_wake_its_reader(
    clock, player, phone, allowed, hours_left, pushed
):
    choose(player, **SEOUL_NIGHT, reminders_break_quiet=allowed)
    tell(player, Kind.REMINDER, deadline=timezone.now() + timedelta(hours=hours_left))
    wait(clock, minutes=1)
    assert len(phone.requests) == pushed


@pytest.mark.parametrize(
    ("now", "end"),
    [("2030-03-30T23:00Z", "2030-03-31T06:00Z"), ("2030-10-26T22:00Z", "2030-10-27T07:00Z")],
)
def test_quiet_ends_at_its_hour_on_the_night_that_the_clocks_change(now, end):
    paris = Preferences(time_zone="Europe/Paris", quiet_from=time(23), quiet_until=time(8))
    assert end_of_quiet(paris, datetime.fromisoformat(now)) == datetime.fromisoformat(end)


@given(
    st.sampled_from([datetime(2030, 3, 30, tzinfo=UTC), datetime(2030, 10, 26, tzinfo=UTC)]),
    st.integers(0, 48 * 4),
    st.lists(st.builds(time, st.integers(0, 23), st.sampled_from([0, 30])), min_size=2, max_size=2),
)
def test_quiet_always_ends_later_and_within_a_day(eve, quarters, hours):
    paris = Preferences(time_zone="Europe/Paris", quiet_from=hours[0], quiet_until=hours[1])
    now = eve + timedelta(minutes=15 * quarters)
    end = end_of_quiet(paris, now)
    assert end is None or now < end <= now + timedelta(hours=25)


@pytest.mark.parametrize(
    "bad", [{"quiet_until": "20:00"}, {"quiet_from": ""}, {"time_zone": "../x"}, {"push": ["spam"]}]
)
def test_bad_choices_change_nothing(player, bad):
    assert choose(player, **{**SEOUL_NIGHT, **bad}).status_code == 422
    assert not Preferences.objects.exists()


def test_the_browsers_zone_holds_until_one_is_chosen(player):
    player.post("/notices/zone", {"zone": "Nowhere/Town"})
    player.post("/notices/zone", {"zone": "Asia/Calcutta"})
    assert Preferences.of(player.person).time_zone == "Asia/Calcutta"
    choose(player, time_zone="Europe/Paris")
    player.post("/notices/zone", {"zone": "Asia/Seoul"})
    assert Preferences.of(player.person).time_zone == "Europe/Paris"
