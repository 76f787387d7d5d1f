"""A phase's deadline: setting it, moving it, and knowing whether it has passed."""

from contextlib import suppress
from datetime import datetime, timedelta
from enum import Enum, auto

from django.utils import timezone

from parlour.club.notices.jobs import BRIEF
from parlour.club.refusals import NotFound
from parlour.club.work.due import Job, Queue
from parlour.club.work.uptime import is_down_since, outage_at
from parlour.diplomacy.rules.board import Power
from parlour.diplomacy.rules.phase import Stage
from parlour.diplomacy.web.play import live, log, notices
from parlour.diplomacy.web.play.actions.lock import locked, must_be_playing, phase_over
from parlour.diplomacy.web.play.house_rules.pace import reminder_time
from parlour.diplomacy.web.play.models import Game, SavedSheet, Seat, Status

DEADLINE = Job("diplomacy.deadline", BRIEF, longest_retry=timedelta(seconds=30))
REMINDER = Job("diplomacy.reminder", Queue("reminders"), most_failures=10)
_SLIGHT_CORRECTION = timedelta(seconds=5)


def schedule_jobs(game: Game) -> None:
    """Make the due work agree with the game's deadline."""
    deadline = game.deadline
    if deadline:
        DEADLINE.schedule(game.pk, deadline)
    else:
        DEADLINE.cancel(game.pk)
    if deadline and (warning := reminder_time(timezone.now(), deadline)):
        REMINDER.schedule(game.pk, warning)
    else:
        REMINDER.cancel(game.pk)


def move_deadline(game: Game, to: datetime) -> None:
    game.phase.deadline, game.phase.deadline_set = to, timezone.now()
    game.phase.save(update_fields=["opened", "deadline", "deadline_set", "late"])
    schedule_jobs(game)
    notices.deadline_moved(game)
    live.game_relisted(game)


def pause(game: Game) -> None:
    _set_paused(game, timezone.now())
    schedule_jobs(game)
    notices.deadline_moved(game)
    live.game_relisted(game)


def resume(game: Game) -> None:
    left = time_left(game)
    _set_paused(game, None)
    if left is not None:
        move_deadline(game, timezone.now() + left)
    live.game_changed(game)


def _set_paused(game: Game, since: datetime | None) -> None:
    game.paused_at = since
    game.save(update_fields=["paused_at"])
    drop_pause_votes(game)


def drop_pause_votes(game: Game) -> None:
    if game.seats.filter(pause_vote=True).update(pause_vote=False):
        game.reread_seats()
        notices.pause_request_spent(game)


def time_left(game: Game) -> timedelta | None:
    deadline = game.phase.deadline
    return deadline - (game.paused_at or timezone.now()) if deadline else None


class Time(Enum):
    LEFT = auto()
    UP = auto()


def add_time_owed(game: Game) -> Time:
    """Move a deadline that has passed, where downtime or a grace period calls for it."""
    while game.deadline and game.deadline <= timezone.now():
        if is_down_since(game.deadline):
            break  # The worker gives the time back when it returns.
        if not (_give_back_downtime(game, game.deadline) or _grant_grace(game, game.deadline)):
            return Time.UP
    return Time.LEFT


def must_be_in_time(game: Game) -> None:
    """The deadline binds from its very moment, whether or not the judge has got to it yet."""
    must_be_playing(game)
    if add_time_owed(game) is Time.UP:
        raise phase_over()


def _give_back_downtime(game: Game, deadline: datetime) -> bool:
    if (outage := outage_at(deadline)) is None:
        return False
    lost = deadline - max(outage.began, game.phase.opened)
    move_deadline(game, outage.ended + lost)
    notices.news(game, log.record(game, "downtime", seconds=round(lost.total_seconds())))
    return True


def mend_deadlines() -> None:
    """Where the machine's clock was fast and has been set back, deadlines come back with it."""
    running = Game.objects.filter(status=Status.PLAYING, paused_at=None)
    ahead = running.filter(current__deadline_set__gt=timezone.now() + _SLIGHT_CORRECTION)
    for game_id in ahead.values_list("pk", flat=True):
        with suppress(NotFound), locked(game_id) as game:
            _mend_deadline(game)


def _mend_deadline(game: Game) -> None:
    phase, now = game.phase, timezone.now()
    if not (game.deadline and phase.deadline_set and phase.deadline_set > now):
        return
    as_opened = phase.deadline_set == phase.opened
    phase.opened = min(phase.opened, now)
    usual = game.pace.deadline(phase.position.phase, now) if as_opened else None
    move_deadline(game, usual or now + max(game.deadline - phase.deadline_set, timedelta(0)))
    notices.news(game, log.record(game, "clock_corrected"))


def _grant_grace(game: Game, deadline: datetime) -> bool:
    phase = game.phase
    if not game.grace or phase.late:
        return False
    sent = {sheet.power for sheet in phase.sheets.all() if sheet.is_in}
    late = [seat for seat in _awaited(game) if seat.power not in sent and not seat.is_open]
    if not late:
        return False
    movement = phase.position.phase.stage is Stage.MOVEMENT
    grace = game.grace if movement else min(game.grace, game.short_length)
    phase.late = [seat.power for seat in late]
    move_deadline(game, deadline + grace)
    log.record(game, "grace", powers=phase.late, seconds=round(grace.total_seconds()))
    notices.orders_missing(game, [seat.person_id for seat in late if seat.person_id])
    return True


def _awaited(game: Game) -> list[Seat]:
    """The people who have something to decide."""
    return [
        seat for seat in game.held_seats if seat.person_id and seat.power in game.phase.deciding
    ]


def is_complete(game: Game, sheet: SavedSheet | None) -> bool:
    if sheet is None or sheet.ready:
        return sheet is not None
    return len(sheet.notation) >= game.phase.position.orders_due(Power(sheet.power))


def remind(game_id: str) -> None:
    with locked(game_id) as game:
        if game.deadline and game.deadline > timezone.now():
            sheets = {sheet.seat_id: sheet for sheet in game.phase.sheets.all()}
            behind = [seat for seat in _awaited(game) if not is_complete(game, sheets.get(seat.pk))]
            notices.orders_missing(game, [seat.person_id for seat in behind if seat.person_id])
