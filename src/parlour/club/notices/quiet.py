"""Quiet hours, on the clock of the person who set them."""

from datetime import UTC, datetime, timedelta

from parlour.club.notices.models import Kind, Notice, Preferences

# A reminder that waited for morning must leave time to write the orders.
TIME_TO_ACT = timedelta(hours=1)


def end_of_quiet(preferences: Preferences, now: datetime) -> datetime | None:
    """When the quiet hours that cover this moment end, if any do."""
    start, end = preferences.quiet_from, preferences.quiet_until
    if start is None or end is None:
        return None
    local = now.astimezone(preferences.zone)
    clock = local.time()
    if not (start <= clock < end if start <= end else clock >= start or clock < end):
        return None
    day = local.date() + timedelta(days=clock >= end)
    # When the clocks go back, the hour comes twice.
    readings = (datetime.combine(day, end.replace(fold=fold), local.tzinfo) for fold in (0, 1))
    return next(moment for each in readings if (moment := each.astimezone(UTC)) > now)


def held_until(notice: Notice, preferences: Preferences, now: datetime) -> datetime | None:
    end = end_of_quiet(preferences, now)
    if end and notice.kind == Kind.REMINDER and preferences.reminders_break_quiet:
        cannot_wait = notice.deadline is None or notice.deadline < end + TIME_TO_ACT
        return None if cannot_wait else end
    return end
