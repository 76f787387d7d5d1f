"""Offering a deal, and answering one. People and bots do both by the same rules."""

from collections.abc import Mapping, Sequence
from uuid import UUID

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from parlour.club.limits import HOUR, Limit
from parlour.club.models import Person
from parlour.club.refusals import Conflict, Refusal
from parlour.diplomacy.rules.board import Power, Province
from parlour.diplomacy.rules.deal import Deal
from parlour.diplomacy.rules.orders import Order
from parlour.diplomacy.rules.phase import Stage
from parlour.diplomacy.web.play.actions.lock import acting
from parlour.diplomacy.web.play.actions.talk_time import must_be_open
from parlour.diplomacy.web.play.models import Game, Seat
from parlour.diplomacy.web.talks import live, notices, signals
from parlour.diplomacy.web.talks.actions.delivery import is_talking_bot
from parlour.diplomacy.web.talks.actions.unread import count_as_unread
from parlour.diplomacy.web.talks.conversation_names import partner_in
from parlour.diplomacy.web.talks.models import DealStatus, Message, Offer
from parlour.diplomacy.web.talks.terms import deal_between
from parlour.diplomacy.web.talks.visibility import Reader

OFFERS = Limit("diplomacy deals", 60, HOUR, gettext_lazy("You have offered many deals this turn."))


def can_deal(game: Game, power: str) -> bool:
    """Whether anyone would answer an offer to this power."""
    seat = game.seat_of(power)
    listens = seat is not None and (not seat.bot or is_talking_bot(game, seat))
    return listens and power in game.phase.survivors


def checked_deal(
    game: Game,
    message: Message,
    orders: Sequence[Order],
    keep_out: Mapping[Power, frozenset[Province]],
) -> Deal:
    partner = partner_in(message.conversation, message.power)
    if partner is None:
        raise Refusal("bad_deal", _("A deal is between your power and one other."))
    if game.phase.position.phase.stage is not Stage.MOVEMENT:
        raise Conflict("no_deals_now", _("Deals are for the moves of spring and fall."))
    if not (can_deal(game, partner) and can_deal(game, message.power)):
        raise Conflict("no_partner", _("A deal needs two powers that are in play and negotiate."))
    between = Power(message.power), Power(partner)
    if not {*keep_out, *(order.power for order in orders)}.issubset(between):
        raise Refusal("bad_deal", _("A deal can only hold promises by its two powers."))
    if not (orders or keep_out):
        raise Refusal("empty", _("A deal needs an order, or a province to keep out of."))
    OFFERS.spend(f"{message.author_id} {game.phase.pk}")
    return deal_between(between, orders, keep_out)


def attach(game: Game, message: Message, deal: Deal) -> Offer:
    """Make an offer of a message whose plan holds the deal's orders."""
    author, addressee = (
        game.seat_of(message.power),
        game.seat_of(deal.partner_of(Power(message.power))),
    )
    assert author is not None
    assert addressee is not None
    keep_out = {power: sorted(closed) for power, closed in deal.keep_out.items() if closed}
    return Offer.objects.create(
        message=message, phase=game.phase, author=author, addressee=addressee, keep_out=keep_out
    )


def answer(game_id: str, person: Person, key: UUID, *, accept: bool) -> Message:
    """Its author can only withdraw it. The same answer again changes nothing."""
    with acting(game_id, person) as viewer:
        game, message = viewer.game, Reader(viewer).message(key)
        if (offer := message.deal) is None:
            raise Refusal("not_a_deal", _("This message is not a deal."))
        if offer.author != viewer.seat:
            wanted = DealStatus.ACCEPTED if accept else DealStatus.DECLINED
        elif accept:
            raise Refusal("own_deal", _("You cannot accept your own offer."))
        else:
            wanted = DealStatus.WITHDRAWN
        status = offer.status_in(game)
        if status is DealStatus.OPEN:
            must_be_open(game)
            close(game, offer, wanted)
        elif status is not wanted:
            raise Conflict("deal_closed", _too_late(status))
        return message


def _too_late(status: DealStatus) -> str:
    return {
        DealStatus.ACCEPTED: _("This deal has already been accepted."),
        DealStatus.DECLINED: _("This deal has already been declined."),
        DealStatus.WITHDRAWN: _("This offer has been withdrawn."),
        DealStatus.LAPSED: _("This offer has lapsed."),
    }[status]


def close(game: Game, offer: Offer, status: DealStatus) -> None:
    """Give an offer its outcome, and tell both parties. An answer is news for the author."""
    offer.status = status
    offer.save(update_fields=["status", "reason"])
    message, parties = offer.message, _people(offer.author, offer.addressee)
    if status in (DealStatus.ACCEPTED, DealStatus.DECLINED):
        count_as_unread(game, message.conversation, _people(offer.author))
        if not offer.addressee.bot:
            notices.deal_answered(game, message, _people(offer.author))
    live.message_changed(game, message, parties)
    if status is DealStatus.ACCEPTED:
        signals.deal_agreed.send(Game, game=game, offer=offer)
    if parties and status in (DealStatus.ACCEPTED, DealStatus.LAPSED):
        live.advice_changed(game, parties)


def _people(*seats: Seat) -> list[int]:
    return [seat.person_id for seat in seats if seat.person_id]
