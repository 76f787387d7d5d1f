"""Opening a phase, judging it exactly once, and taking it back."""

from collections.abc import Sequence

from django.dispatch import Signal
from django.utils import timezone

from parlour.diplomacy.records.positions import position_to_data
from parlour.diplomacy.records.verdicts import verdict_to_data
from parlour.diplomacy.rules.judge import judge
from parlour.diplomacy.rules.phase import Stage
from parlour.diplomacy.rules.position import Position
from parlour.diplomacy.rules.verdict import Verdict
from parlour.diplomacy.web.play import live, log, notices, signals
from parlour.diplomacy.web.play.actions import absences, clock, earlier_sheets, ending, later_orders
from parlour.diplomacy.web.play.actions.lock import locked
from parlour.diplomacy.web.play.models import Act, Game, GamePhase, Proposal, Status
from parlour.diplomacy.web.play.outcome import results

# Sent with `game` and `seats`, inside the transaction, when bots have orders to give.
bots_to_order = Signal()
# Sent with `game`, inside the transaction, just before the sheets are read.
judging = Signal()


def lay_out(game: Game, position: Position) -> GamePhase:
    """Put a position on the table, as the game's next version."""
    game.current = GamePhase.objects.create(
        game=game,
        version=game.current.version + 1 if game.current else 1,
        code=str(position.phase),
        board=position_to_data(position),
        opened=timezone.now(),
    )
    game.save()
    return game.current


def lay_out_history(game: Game, history: Sequence[Verdict]) -> None:
    """Phases that were played elsewhere, before the game's first."""
    phases = GamePhase.objects.bulk_create(
        GamePhase(
            game=game,
            version=version,
            code=str(verdict.before.phase),
            board=position_to_data(verdict.before),
            judged=game.created,
            record=verdict_to_data(verdict),
        )
        for version, verdict in enumerate(history, 1)
    )
    if phases:
        game.current = phases[-1]


def open_phase(game: Game) -> None:
    """Start the clock on the position that is laid out. Every phase opens here."""
    phase, now = game.phase, timezone.now()
    phase.opened = phase.deadline_set = now
    phase.deadline = game.pace.deadline(phase.position.phase, now)
    phase.save(update_fields=["opened", "deadline", "deadline_set"])
    game.status = Status.PLAYING
    game.paused_at = now if game.paused_at else None
    game.save(update_fields=["status", "paused_at"])
    clock.schedule_jobs(game)
    notices.phase_opened(game)
    live.game_relisted(game)
    signals.phase_opened.send(Game, game=game)
    call_bots(game)


def call_bots(game: Game) -> None:
    seats = [seat for seat in game.held_seats if seat.bot and seat.power in game.phase.deciding]
    if seats and game.status == Status.PLAYING:
        bots_to_order.send(Game, game=game, seats=seats)


def meet_deadline(game_id: str) -> None:
    """Safe to run twice or late: under the lock, a judged phase is no longer the game's phase."""
    with locked(game_id) as game:
        if clock.add_time_owed(game) is clock.Time.UP:
            judge_phase(game)
        else:
            clock.schedule_jobs(game)


def awaited(game: Game) -> set[str]:
    """The powers that an early ending waits for.

    An empty seat is none of them, unless it is kept for a player who has yet to open their link.
    """
    taken = {seat.power for seat in game.held_seats}
    empty = set(game.phase.deciding) - taken
    if empty and game.set_up:
        empty &= set(game.seats.values_list("power", flat=True))
    return set(game.phase.late or game.phase.deciding) - empty


def judge_if_all_are_ready(game: Game) -> None:
    phase = game.phase
    if game.paused_at or game.status != Status.PLAYING:
        return
    powers = awaited(game)
    ready = {sheet.power: sheet.in_advance for sheet in phase.stored_sheets() if sheet.ready}
    is_movement = phase.position.phase.stage is Stage.MOVEMENT
    if not powers.issubset(ready) or (is_movement and not powers):
        return
    people = [seat.power for seat in game.voters if seat.power in powers]
    all_in_advance = bool(people) and all(ready[power] for power in people)
    if game.ends_early or phase.late or all_in_advance or not phase.deciding:
        judge_phase(game)


def judge_phase(game: Game, *, on_time: bool = True) -> None:
    """A phase that is judged before its time makes nobody absent."""
    phase = game.phase
    judging.send(Game, game=game)
    sheets = list(phase.sheets.all())
    verdict = judge(phase.position, [order for sheet in sheets for order in sheet.sent])
    phase.judged, phase.record = timezone.now(), verdict_to_data(verdict)
    phase.save(update_fields=["judged", "record"])
    log.record(game, "judged")
    signals.phase_judged.send(Game, game=game, phase=phase)
    absences.end_absences(game, sheets)
    if on_time:
        absences.note_absences(game, sheets)
    drop_proposal(game)
    lay_out(game, verdict.after)
    notices.phase_judged(game, phase.code, game.phase.board["centers"])
    if not ending.end_if_decided(game):
        earlier_sheets.bring_back(game)
        later_orders.apply(game)
        open_phase(game)
        absences.pause_if_deserted(game)
        judge_if_all_are_ready(game)


def drop_proposal(game: Game) -> None:
    if proposal := Proposal.objects.filter(game=game).first():
        proposal.delete()
        notices.consent_spent(game)


def take_back(game: Game, judged: GamePhase) -> None:
    """Open a judged phase again. Sheets for the phases after it wait until those open again."""
    game.phases.filter(version__gte=judged.version).update(taken_back=True)
    if game.ending:
        results.withdraw(game)
    game.ending, game.winners, game.public_key = "", [], ""
    drop_proposal(game)
    lay_out(game, judged.position)
    absences.forgive(game, judged.code)
    ending.clear_votes(game)
    earlier_sheets.reopen(game, judged)
    signals.phase_taken_back.send(Game, game=game, phase=judged)
    open_phase(game)
    notices.news(game, log.record(game, Act.TAKE_BACK))
