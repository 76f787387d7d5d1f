"""Offers that would hand over one of the bot's centres for nothing, in positions from quick games.

python -m benchmarks.diplomacy.arena.bad_offers [--offers 200] [--seconds 0.25]
"""

import argparse
import time
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from random import Random

from benchmarks.diplomacy.arena.game import play
from benchmarks.diplomacy.arena.players import Hasty
from parlour.diplomacy.bot import Budget, answer
from parlour.diplomacy.rules.board import REACH, STEPS, Power, province_of
from parlour.diplomacy.rules.deal import Deal
from parlour.diplomacy.rules.orders import Move, Support
from parlour.diplomacy.rules.phase import Stage
from parlour.diplomacy.rules.position import START, Position


def handovers(position: Position) -> Iterator[Deal]:
    """The first party is the one that would lose by it."""
    for _, raider in sorted(position.units.items()):
        for to in STEPS[raider.kind][raider.place]:
            centre = province_of(to)
            owner, garrison = position.centres.get(centre), position.units.get(centre)
            if owner in (None, raider.power) or not position.units_of(owner):
                continue
            between, raid = (owner, raider.power), Move(raider, to)
            closed = {owner: frozenset({centre})}
            if garrison is None:
                yield Deal(between, (raid,), closed)
                for unit in position.units_of(owner):
                    if centre in REACH[unit.kind][unit.place]:
                        yield Deal(between, (), closed)
                        yield Deal(
                            between, (raid, Support(unit, raider.kind, raider.place, centre))
                        )
            elif garrison.power is owner:
                for away in STEPS[garrison.kind][garrison.place]:
                    # To move into one of the raider's centres would be an exchange.
                    exchange = position.centres.get(province_of(away)) is raider.power
                    if province_of(away) not in position.units and not exchange:
                        yield Deal(between, (Move(garrison, away), raid))
                        yield Deal(between, (Move(garrison, away),), closed)


def bad_offers() -> Iterator[tuple[Position, Deal]]:
    for seed in count():
        random, players = Random(seed), {power: Hasty(power, Budget(0), seed) for power in Power}
        for _, position in play(START, players, 1908, random):
            if position.phase.stage is Stage.MOVEMENT and (deals := list(handovers(position))):
                yield position, random.choice(deals)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--offers", type=int, default=200)
    parser.add_argument("--seconds", type=float, default=0.25)
    options = parser.parse_args()

    budget, reasons = Budget(options.seconds, clock=time.process_time), Counter[str]()
    accepted, slowest = 0, 0.0
    for position, deal in islice(bad_offers(), options.offers):
        start = time.process_time()
        given = answer(position, deal.between[0], deal, budget, seed=0)
        slowest = max(slowest, time.process_time() - start)
        accepted += given.accept
        reasons[given.reason.value] += 1
    print(f"Accepted {accepted} of {options.offers}. Reasons: {dict(reasons)}")
    print(f"The slowest answer took {slowest:.2f} s of CPU")


if __name__ == "__main__":
    main()
