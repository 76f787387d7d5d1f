"""How long each phase lasts, and so when it ends."""

from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta
from enum import StrEnum
from zoneinfo import ZoneInfo

from parlour.diplomacy.rules.phase import Phase, Stage
from parlour.diplomacy.rules.position import START

DAY = timedelta(days=1)
WEEK = timedelta(weeks=1)
LIVE_TALKS = timedelta(minutes=15)
LIVE_WRITING = timedelta(minutes=5)
_LONGEST_WARNING = DAY
_SHORTEST_WARNING = timedelta(seconds=30)


class Preset(StrEnum):
    CLUB = "club"
    DAILY = "daily"
    LIVE = "live"
    CUSTOM = "custom"
    UNTIMED = "untimed"


# A turn, then retreats or builds. Two of the short ones leave more than half of the next turn.
LENGTHS = {
    Preset.CLUB: (WEEK, DAY),
    Preset.DAILY: (DAY, timedelta(hours=5)),
    Preset.LIVE: (LIVE_TALKS + LIVE_WRITING, LIVE_WRITING),
    Preset.UNTIMED: (timedelta(0), timedelta(0)),
}


@dataclass(frozen=True)
class Pace:
    preset: Preset
    turn: timedelta
    short: timedelta
    zone: ZoneInfo
    weekday: int
    hour: time

    def deadline(self, phase: Phase, opened: datetime) -> datetime | None:
        if self.preset is Preset.UNTIMED:
            return None
        if phase.stage is not Stage.MOVEMENT:
            return opened + self.short
        if self.preset in {Preset.CLUB, Preset.DAILY}:
            return self.fixed_hour_from(opened + self.turn / 2)
        if self.preset is Preset.LIVE and phase == START.phase:
            return opened + self.turn + LIVE_TALKS
        return opened + self.turn

    def fixed_hour_from(self, earliest: datetime) -> datetime:
        """Counted in days of the local calendar, so that daylight saving cannot move the hour."""
        day = earliest.astimezone(self.zone).date()
        while True:
            moment = datetime.combine(day, self.hour, self.zone).astimezone(UTC)
            if moment >= earliest and (
                self.preset is Preset.DAILY or day.weekday() == self.weekday
            ):
                return moment
            day += DAY

    def talks_close(self, phase: Phase, deadline: datetime | None) -> datetime | None:
        """A live turn keeps its last minutes for writing orders."""
        if self.preset is Preset.LIVE and phase.stage is Stage.MOVEMENT and deadline:
            return deadline - LIVE_WRITING
        return None


def reminder_time(now: datetime, deadline: datetime) -> datetime | None:
    """With a quarter of the time left, and a day ahead at most."""
    warning = min((deadline - now) / 4, _LONGEST_WARNING)
    return deadline - warning if warning >= _SHORTEST_WARNING else None
