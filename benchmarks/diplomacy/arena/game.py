"""Plays one game, talks and all."""

from collections.abc import Iterator, Mapping
from random import Random

from benchmarks.diplomacy.arena.players import Silent, Talker
from parlour.diplomacy.bot.history import PastPhase
from parlour.diplomacy.rules.board import Power
from parlour.diplomacy.rules.deal import Deal
from parlour.diplomacy.rules.judge import advance
from parlour.diplomacy.rules.legal_orders import powers_to_order
from parlour.diplomacy.rules.phase import Stage
from parlour.diplomacy.rules.position import Position


def play(
    position: Position, players: Mapping[Power, Silent], last_year: int, random: Random
) -> Iterator[tuple[PastPhase, Position]]:
    """Each phase, with everyone's deals, and the position that it leads to."""
    while position.phase.year <= last_year and (powers := powers_to_order(position)):
        moving = position.phase.stage is Stage.MOVEMENT
        speakers = [players[power] for power in random.sample(list(powers), len(powers))]
        talkers = {each.power: each for each in speakers if moving and isinstance(each, Talker)}
        deals = list(_talk(position, talkers))
        orders = [order for power in powers for order in players[power].orders(position)]
        for player in players.values() if moving else ():
            player.history.append(PastPhase(position, orders, player.deals))
            player.deals = []
        past, position = PastPhase(position, orders, deals), advance(position, orders)
        yield past, position


def _talk(position: Position, talkers: Mapping[Power, Talker]) -> Iterator[Deal]:
    """Each makes its offers in turn. An offer is answered at once, and so is a counter-offer."""
    for power, talker in talkers.items():
        for offer in talker.offers(position, [each for each in talkers if each is not power]):
            listener = talkers[offer.partner_of(power)]
            answer, deal = listener.answer(position, offer), offer
            if answer.counter:
                answer, deal = talker.answer(position, answer.counter), answer.counter
            if answer.accept:
                talker.deals.append(deal)
                listener.deals.append(deal)
                yield deal
