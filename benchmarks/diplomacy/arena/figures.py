"""What is counted in a game, and how the counts of many games are summed up."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import sqrt
from statistics import mean, stdev

from parlour.diplomacy.bot.history import PastPhase
from parlour.diplomacy.rules.board import PROVINCES, Power, province_of
from parlour.diplomacy.rules.deal import kept
from parlour.diplomacy.rules.legal_orders import legal_orders
from parlour.diplomacy.rules.orders import Move, Order, Retreat, Waive
from parlour.diplomacy.rules.phase import Stage
from parlour.diplomacy.rules.position import Position

_Z = 1.96


def sum_of_squares(end: Position, power: Power) -> float:
    """A power's share of the squares of everyone's centres. A winner takes all."""
    if end.winner:
        return float(end.winner is power)
    squares = {each: len(end.centres_of(each)) ** 2 for each in end.variant.powers}
    return squares[power] / sum(squares.values())


def illegal_orders(position: Position, power: Power, orders: list[Order]) -> list[Order]:
    legal = {order for each in legal_orders(position, power).values() for order in each}
    return [order for order in orders if order not in legal]


def collisions(orders: list[Order]) -> int:
    """How many of one power's units are sent where another goes or stays, or to trade places."""
    ends = {
        order.unit.province: province_of(order.to)
        if isinstance(order, Move | Retreat)
        else order.unit.province
        for order in orders
        if not isinstance(order, Waive)
    }
    swaps = sum(start != end and ends.get(end) == start for start, end in ends.items())
    return len(ends) - len(set(ends.values())) + swaps


def counts(phases: Sequence[PastPhase], power: Power) -> Counter[str]:
    """A move that fails for the third turn running is `repeated`, unless it defends a centre."""
    found = Counter[str]()
    moves = [phase for phase in phases if phase.position.phase.stage is Stage.MOVEMENT]
    for phase in moves:
        orders = [order for order in phase.orders if order.power is power]
        found["orders"] += len(orders)
        found["illegal"] += len(illegal_orders(phase.position, power, orders))
        found["favours"] += sum(giver is power for giver, _ in phase.favours)
        for deal in (deal for deal in phase.deals if power in deal.between):
            sides = kept(deal, phase.orders, phase.position)
            found.update(deals=1, kept=sides[power], kept_by_both=all(sides.values()))
    for first, second, third in zip(moves, moves[1:], moves[2:], strict=False):
        for whose, _, target in first.failed_moves & second.failed_moves & third.failed_moves:
            defends = third.position.centres.get(PROVINCES[target]) is power
            found["repeated"] += whose is power and not defends
    return found


def interval(values: Iterable[float]) -> str:
    """A mean over games, with its 95 % interval."""
    games = list(values)
    half = _Z * stdev(games) / sqrt(len(games)) if len(games) > 1 else float("inf")
    return f"{mean(games):.3f} ± {half:.3f}"


def ratio(tops: Sequence[float], bottoms: Sequence[float]) -> str:
    """Of two means over the same games, with its 95 % interval by the delta method."""
    if not any(bottoms):
        return "undefined"
    value = sum(tops) / sum(bottoms)
    pairs = zip(tops, bottoms, strict=True)
    return interval(value + (top - value * bottom) / mean(bottoms) for top, bottom in pairs)


def wilson(successes: int, games: int) -> str:
    """A share, with its 95 % Wilson interval."""
    z, share = _Z, successes / games
    middle = share + z * z / (2 * games)
    half = z * sqrt(share * (1 - share) / games + z * z / (4 * games * games))
    low, high = (max(0, middle + side * half) / (1 + z * z / games) for side in (-1, 1))
    return f"{successes} of {games}, {share:.0%} ({low:.0%} to {high:.0%})"
