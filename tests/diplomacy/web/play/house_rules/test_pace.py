from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

from hypothesis import given
from hypothesis import strategies as st

from parlour.diplomacy.rules.phase import Phase
from parlour.diplomacy.web.play.house_rules.pace import LENGTHS, Pace, Preset

SPRING, FALL, RETREATS, BUILDS = map(Phase.from_code, ("S1901M", "F1901M", "F1901R", "W1901A"))
PARIS = ZoneInfo("Europe/Paris")


def pace(preset, zone=PARIS, weekday=6, hour=time(21)):
    return Pace(preset, *LENGTHS[preset], zone, weekday, hour)


@given(
    st.sampled_from([Preset.CLUB, Preset.DAILY]),
    st.sampled_from(["Europe/Paris", "America/New_York", "Australia/Lord_Howe", "Asia/Seoul"]),
    st.integers(0, 6),
    st.integers(4, 23),
    st.datetimes(datetime(2027, 1, 1), datetime(2029, 1, 1), timezones=st.just(UTC)),  # noqa: DTZ001
)
def test_a_turn_ends_at_the_first_fixed_hour_that_leaves_half_of_it(preset, zone, day, hour, now):
    chosen = pace(preset, ZoneInfo(zone), day, time(hour))
    deadline = chosen.deadline(FALL, now)
    local = deadline.astimezone(chosen.zone)
    assert local.time() == time(hour)
    assert preset is Preset.DAILY or local.weekday() == day
    assert chosen.turn / 2 <= deadline - now < chosen.turn * 1.5 + timedelta(hours=1)


def test_an_hour_that_daylight_saving_skips_or_repeats_comes_once():
    nightly = pace(Preset.DAILY, hour=time(2, 30))
    for eve in (datetime(2027, 3, 27, 2, tzinfo=UTC), datetime(2027, 10, 30, 2, tzinfo=UTC)):
        first = nightly.deadline(FALL, eve)
        second = nightly.deadline(FALL, first)
        assert first.astimezone(PARIS).date() == eve.date() + timedelta(days=1)
        assert second.astimezone(PARIS).date() == eve.date() + timedelta(days=2)
        assert second.astimezone(PARIS).time() == time(2, 30)


def test_retreats_and_builds_fit_inside_the_turn():
    for preset in (Preset.CLUB, Preset.DAILY):
        chosen = pace(preset)
        fall = chosen.deadline(FALL, datetime(2027, 6, 1, tzinfo=UTC))
        builds_end = chosen.deadline(BUILDS, chosen.deadline(RETREATS, fall))
        assert chosen.deadline(FALL, builds_end) == fall + chosen.turn


def test_a_live_game_has_longer_talks_in_its_first_turn_and_five_minutes_for_orders():
    live, now = pace(Preset.LIVE), datetime(2027, 6, 1, tzinfo=UTC)
    minutes = [(live.deadline(each, now) - now).seconds / 60 for each in (SPRING, FALL, RETREATS)]
    assert minutes == [35, 20, 5]
    assert live.talks_close(FALL, live.deadline(FALL, now)) == now + timedelta(minutes=15)
