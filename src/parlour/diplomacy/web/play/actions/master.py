"""The game master's acts. One who also plays needs consent for those that could serve them."""

from dataclasses import dataclass, replace
from uuid import UUID

from django.utils.translation import gettext as _

from parlour.club.models import Person
from parlour.club.refusals import Conflict, Forbidden, Refusal
from parlour.diplomacy.rules.board import Power
from parlour.diplomacy.web.play import live, log, notices
from parlour.diplomacy.web.play.actions import clock, phases, seats, sheets
from parlour.diplomacy.web.play.actions.entered_orders import sheet_to_enter, shortened
from parlour.diplomacy.web.play.actions.extending import extend_deadline
from parlour.diplomacy.web.play.actions.lock import (
    acting,
    must_be_current,
    must_be_master,
    must_have_begun,
)
from parlour.diplomacy.web.play.models import (
    Act,
    Game,
    GamePhase,
    Proposal,
    Seat,
)
from parlour.diplomacy.web.play.visibility import Viewer


@dataclass(frozen=True)
class Command:
    """`version` is the phase that the game master was looking at."""

    act: Act
    version: int
    power: Power | None = None
    seconds: int = 0
    text: str = ""
    bot: str = ""


def command(game_id: str, person: Person, wish: Command) -> bool:
    """Carry out an act, or ask the players for it. True if it was carried out."""
    if wish.act is Act.ENTER_SHEET and wish.power:
        wish = replace(wish, text=shortened(game_id, person, wish.power, wish.text))
    with acting(game_id, person) as viewer:
        game = viewer.game
        must_be_master(viewer)
        must_have_begun(game)
        must_be_current(game, None, wish.version)
        if wish.act in {Act.PAUSE, Act.RESUME, Act.EXTEND}:
            _set_clock(game, wish)
            return True
        proposal = Proposal(
            game=game, act=wish.act, power=wish.power or "", bot=wish.bot, text=wish.text
        )
        if wish.act in {Act.JUDGE, Act.TAKE_BACK}:
            proposal.power = ""
        asked = voters(game, proposal)
        if asked and Proposal.objects.filter(game=game).exists():
            raise Conflict("consent_pending", _("Another request is still waiting for consent."))
        _check(game, proposal)
        if asked:
            _propose(game, proposal, asked)
        else:
            _carry_out(game, proposal)
        return not asked


def _set_clock(game: Game, wish: Command) -> None:
    clock.must_be_in_time(game)
    if wish.act is Act.EXTEND:
        extend_deadline(game, wish.seconds)
    elif wish.act is Act.PAUSE and not game.paused_at:
        clock.pause(game)
        notices.news(game, log.record(game, wish.act))
    elif wish.act is Act.RESUME and game.paused_at:
        clock.resume(game)
        notices.news(game, log.record(game, wish.act))
        phases.judge_if_all_are_ready(game)


def voters(game: Game, proposal: Proposal) -> list[Seat]:
    """Whose consent an act needs. A game master who has ever played is not neutral."""
    if not game.seats.filter(person=game.master_id).exists():
        return []
    target = game.seat_of(proposal.power) if proposal.power else None
    if proposal.power and (target is None or not _is_anothers_and_present(game, target)):
        return []
    present = [it for it in game.voters if it.person_id != game.master_id and not it.is_open]
    # A player cannot veto their own replacement, unless there is nobody else to ask.
    return [seat for seat in present if seat != target] or present


def _is_anothers_and_present(game: Game, seat: Seat) -> bool:
    return seat.person_id != game.master_id and not seat.is_absent and not seat.bot


def _check(game: Game, proposal: Proposal) -> None:
    if proposal.act == Act.TAKE_BACK:
        _last_judged(game)
        return
    clock.must_be_in_time(game)
    if proposal.act == Act.JUDGE:
        return
    if not proposal.power:
        raise Refusal("no_power", _("Say which power this is for."))
    if proposal.act == Act.ENTER_SHEET:
        sheet_to_enter(game, proposal)
    elif game.seat_of(proposal.power) is None and not proposal.bot:
        raise Conflict("seat_empty", _("This seat is already empty."))


def _last_judged(game: Game) -> GamePhase:
    if game.ended_for_good:
        raise Conflict("game_over", _("This game is over."))
    # A phase that only bots decide would be judged again at once, so it goes with the one before.
    bots = {seat.power for seat in game.held_seats if seat.bot}
    for judged in Viewer(game).history().reverse().defer("record"):
        if not bots.issuperset(judged.deciding):
            return judged
    raise Conflict("nothing_judged", _("No phase has been resolved yet."))


def _carry_out(game: Game, proposal: Proposal) -> None:
    if proposal.act == Act.JUDGE:
        log.record(game, Act.JUDGE)
        phases.judge_phase(game, on_time=False)
    elif proposal.act == Act.TAKE_BACK:
        phases.take_back(game, _last_judged(game))
    elif proposal.act == Act.REPLACE:
        _replace(game, Power(proposal.power), proposal.bot)
    else:
        sheets.store(sheet_to_enter(game, proposal))
        entry = log.record(game, Act.ENTER_SHEET, powers=[proposal.power])
        if (seat := game.seat_of(proposal.power)) and seat.person_id:
            notices.news(game, entry, [seat.person_id])
        live.game_changed(game)
        phases.judge_if_all_are_ready(game)


def _replace(game: Game, power: Power, bot: str) -> None:
    if seat := game.seat_of(power):
        told = game.people
        seats.vacate(game, seat)
        notices.news(game, log.record(game, Act.REPLACE, powers=[power]), told)
    if bot:
        seats.hand_to_bot(game, power, bot)


def _propose(game: Game, proposal: Proposal, asked: list[Seat]) -> None:
    proposal.save()
    _log(game, "proposed", proposal)
    notices.consent_wanted(game, proposal, [seat.person_id for seat in asked if seat.person_id])
    live.game_changed(game)


def _log(game: Game, kind: str, proposal: Proposal) -> None:
    log.record(game, kind, act=proposal.act, powers=[proposal.power] if proposal.power else [])


def answer(game_id: str, person: Person, key: UUID, *, agree: bool) -> None:
    """One refusal ends the request, and the last consent carries it out."""
    with acting(game_id, person) as viewer:
        game = viewer.game
        proposal = Proposal.objects.filter(game=game, key=key).first()
        if proposal is None:
            raise Conflict("no_request", _("That request is no longer open."))
        asked = voters(game, proposal)
        if viewer.is_master and not agree:
            _close(game, proposal, "withdrawn")
        elif viewer.seat is None or viewer.seat not in asked:
            raise Forbidden("not_asked", _("Your consent was not asked for."))
        elif not agree:
            _close(game, proposal, "refused")
        else:
            proposal.agreed.add(viewer.seat)
            live.game_changed(game)
            settle(game)


def settle(game: Game) -> None:
    """Carry out the waiting request, if everyone whose consent it needs has given it."""
    proposal = Proposal.objects.filter(game=game).first()
    if proposal is None or not set(voters(game, proposal)) <= set(proposal.agreed.all()):
        return
    try:
        _check(game, proposal)
    except Refusal:
        _close(game, proposal, "lapsed")
    else:
        _close(game, proposal, "consented")
        _carry_out(game, proposal)


def _close(game: Game, proposal: Proposal, outcome: str) -> None:
    _log(game, outcome, proposal)
    phases.drop_proposal(game)
    live.game_changed(game)
