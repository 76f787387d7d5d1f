"""What becomes of deals and statements when a phase is judged or undone, or a player changes."""

from django.db.models import Q, QuerySet

from parlour.diplomacy.rules.deal import kept
from parlour.diplomacy.rules.orders import Order
from parlour.diplomacy.rules.phase import Stage
from parlour.diplomacy.web.play.models import Game, GamePhase
from parlour.diplomacy.web.play.models.game import turn_of
from parlour.diplomacy.web.talks import live
from parlour.diplomacy.web.talks.actions import deals, delivery
from parlour.diplomacy.web.talks.conversation_names import MASTER, conversation_of
from parlour.diplomacy.web.talks.models import DealStatus, Offer, Opening
from parlour.diplomacy.web.talks.terms import deal_of

_STANDING = (DealStatus.OPEN, DealStatus.ACCEPTED)


def _offers(phase: GamePhase) -> QuerySet[Offer]:
    return Offer.objects.filter(phase=phase).select_related("message", "author", "addressee")


def judged_orders(phase: GamePhase) -> list[Order]:
    return [result.order for result in phase.verdict.results if result.ordered]


def settle_deals(game: Game, phase: GamePhase, **_: object) -> None:
    unanswered = _offers(phase).filter(status=DealStatus.OPEN)
    # A bot's offer that has lapsed is not worth a badge.
    game.threads.filter(last__in=unanswered.exclude(author__bot="").values("pk")).update(unread=0)
    unanswered.update(status=DealStatus.LAPSED)
    for offer in _offers(phase).filter(status=DealStatus.ACCEPTED):
        offer.kept = kept(deal_of(offer), judged_orders(phase), phase.position)
        offer.save(update_fields=["kept"])


def undo_phase(game: Game, phase: GamePhase, **_: object) -> None:
    """The deals of the phase that is open again stand again. Those made after it lapse."""
    still_seated = Q(author__left=None, addressee__left=None)
    agreed = _offers(phase).filter(still_seated, status=DealStatus.ACCEPTED)
    agreed.update(phase=game.phase, kept=None, considered_by=[])
    undone = Offer.objects.filter(phase__game=game, phase__taken_back=True, status__in=_STANDING)
    undone.update(status=DealStatus.LAPSED, kept=None)
    codes = game.phases.filter(taken_back=False).values_list("code", flat=True)
    game.statements.exclude(turn__in=set(map(turn_of, codes))).delete()
    if game.phase.position.phase.stage is Stage.MOVEMENT:
        game.statements.filter(turn=game.phase.turn).update(replaceable=True)
    Opening.objects.filter(seat__game=game).delete()


def follow_seats(game: Game, power: str, **_: object) -> None:
    """A newcomer has promised nothing, and a former game master keeps no private lines."""
    gone = Q(author__left__isnull=False) | Q(addressee__left__isnull=False)
    for offer in _offers(game.phase).filter(gone, status__in=_STANDING):
        deals.close(game, offer, DealStatus.LAPSED)
    lines = game.threads.filter(conversation__contains=MASTER).exclude(person=game.master_id)
    for seat in game.held_seats:
        own = conversation_of([seat.power, MASTER])
        lines = lines.exclude(person=seat.person_id or 0, conversation=own)
    lines.delete()
    if (holder := game.seat_of(power)) and holder.person:
        delivery.catch_up(game, holder.person)
    live.conversations_changed(game, game.people)
