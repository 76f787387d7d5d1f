"""David Norman's DumbBot, the usual baseline, written from the description of its algorithm.

A centre is worth the size of the power that owns it or, for one's own, of the largest power beside
it. Worth spreads over neighbouring places, and is adjusted by how many units bear on each. A unit
goes to the best place in reach, or by chance to the next best, and supports a comrade that is
there first and might fail. It never convoys.

The description names its weights without giving them. These are the values commonly used, as
recalled, and none was tuned. Its formula for spreading multiplies by a place's own worth, which
would leave zero everywhere but in centres; the sum is meant.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from random import Random

from parlour.diplomacy.rules.board import (
    CENTRES,
    PROVINCES,
    REACH,
    STEPS,
    Kind,
    Place,
    Power,
    Province,
    places_in,
    province_of,
)
from parlour.diplomacy.rules.orders import Build, Disband, Hold, Move, Order, Retreat, Support
from parlour.diplomacy.rules.phase import Season, Stage
from parlour.diplomacy.rules.position import Position
from parlour.diplomacy.rules.unit import Unit

Spot = tuple[Kind, Place]

ATTACK_AND_DEFENCE = {Season.SPRING: (700, 300), Season.FALL: (600, 400), Season.WINTER: (600, 400)}
PROXIMITY = {
    Season.SPRING: (100, 1000, 30, 10, 6, 5, 4, 3, 2, 1),
    Season.FALL: (1000, 100, 30, 10, 6, 5, 4, 3, 2, 1),
    Season.WINTER: (1000, 100, 30, 10, 6, 5, 4, 3, 2, 1),
}
STRENGTH = COMPETITION = WINTER_DEFENCE = 1000
CHANCE_OF_AN_EQUAL = 0.5
CHANCE_LOST_BY_GAP = 5

SPOTS = [(kind, place) for kind in Kind for place in STEPS[kind]]
BESIDE = [[SPOTS.index((kind, to)) for to in STEPS[kind][place]] for kind, place in SPOTS]


class DumbBot:
    def __init__(self, position: Position, power: Power, random: Random) -> None:
        self.position, self.power, self.random = position, power, random
        owned = Counter(position.centres.get(centre) for centre in CENTRES)
        self.size = {owner: n * n + 4 * n + 16 for owner in (*Power, None) for n in [owned[owner]]}
        self.bearing: dict[Province, Counter[Power]] = defaultdict(Counter)
        for unit in position.units.values():
            for province in (unit.province, *REACH[unit.kind][unit.place]):
                self.bearing[province][unit.power] += 1
        self.worth = self._worth_of_spots()

    def orders(self) -> list[Order]:
        if self.position.phase.stage is Stage.MOVEMENT:
            return self._moves()
        if self.position.phase.stage is Stage.RETREATS:
            return list(self._retreats())
        return list(self._adjustments())

    def _rivals(self, province: Province) -> list[Power]:
        return [power for power in self.bearing[province] if power is not self.power]

    def _competition(self, province: Province) -> int:
        return max((self.bearing[province][rival] for rival in self._rivals(province)), default=0)

    def _danger(self, province: Province) -> int:
        if self.position.centres.get(province) is not self.power:
            return 0
        return max((self.size[rival] for rival in self._rivals(province)), default=0)

    def _worth_of_spots(self) -> dict[Spot, float]:
        season = self.position.phase.season
        attack, defence = ATTACK_AND_DEFENCE[season]
        prize = dict.fromkeys(PROVINCES, 0.0)
        for centre in CENTRES:
            owner = self.position.centres.get(centre)
            ours = owner is self.power
            prize[centre] = defence * self._danger(centre) if ours else attack * self.size[owner]
        near = [prize[province_of(place)] for _, place in SPOTS]
        worth = [0.0] * len(SPOTS)
        for weight in PROXIMITY[season]:
            worth = [sofar + weight * value for sofar, value in zip(worth, near, strict=True)]
            near = [
                (own + sum(map(near.__getitem__, beside))) / 5
                for own, beside in zip(near, BESIDE, strict=True)
            ]
        return {
            spot: value + self._adjustment(province_of(spot[1]))
            for spot, value in zip(SPOTS, worth, strict=True)
        }

    def _adjustment(self, province: Province) -> float:
        if self.position.phase.season is Season.WINTER:
            return WINTER_DEFENCE * self._danger(province)
        strength = self.bearing[province][self.power]
        return STRENGTH * strength - COMPETITION * self._competition(province)

    def _pick(self, spots: list[Spot], best_first: bool = True) -> Spot:
        """The first spot, or with a chance that shrinks with the gap the second, and so on."""
        chosen, *others = sorted(spots, key=self.worth.__getitem__, reverse=best_first)
        for other in others:
            gap = abs(self.worth[chosen] - self.worth[other]) / max(abs(self.worth[chosen]), 1)
            if self.random.random() >= CHANCE_OF_AN_EQUAL * (1 - CHANCE_LOST_BY_GAP * gap):
                break
            chosen = other
        return chosen

    def _moves(self) -> list[Order]:
        waiting = self.position.units_of(self.power)
        self.random.shuffle(waiting)
        given: dict[Unit, Order] = {}
        deferred: set[Unit] = set()
        while waiting:
            unit = waiting.pop(0)
            choice = self._order_for(unit, given, may_wait=unit not in deferred)
            if isinstance(choice, Unit):
                deferred.add(unit)
                waiting.insert(waiting.index(choice) + 1, unit)
            else:
                given[unit] = choice
        for unit, order in given.items():
            if isinstance(order, Hold):
                given[unit] = self._useful_support(unit, given) or order
        return list(given.values())

    def _order_for(self, unit: Unit, given: dict[Unit, Order], may_wait: bool) -> Order | Unit:
        """An order, or the comrade in the way whose order must be known first."""
        spots = [(unit.kind, place) for place in (unit.place, *STEPS[unit.kind][unit.place])]
        while (spot := self._pick(spots))[1] != unit.place:
            spots.remove(spot)
            province = province_of(spot[1])
            occupant = self.position.units.get(province)
            if occupant and occupant.power is self.power and occupant not in given:
                if may_wait:
                    return occupant
            elif not any(_destination(order) == province for order in given.values()):
                return Move(unit, spot[1])
            elif support := self._support_into(province, unit, given):
                return support
        return Hold(unit)

    def _support_into(
        self, province: Province, unit: Unit, given: dict[Unit, Order]
    ) -> Support | None:
        for other, order in given.items():
            moves = isinstance(order, Move)
            if _destination(order) == province and self._competition(province) > (not moves):
                return Support(unit, other.kind, other.place, province if moves else None)
        return None

    def _useful_support(self, unit: Unit, given: dict[Unit, Order]) -> Support | None:
        places = sorted(STEPS[unit.kind][unit.place], key=lambda to: -self.worth[unit.kind, to])
        supports = (self._support_into(province_of(place), unit, given) for place in places)
        return next(filter(None, supports), None)

    def _retreats(self) -> Iterator[Order]:
        taken = set()
        for _, each in sorted(self.position.dislodged.items()):
            if each.unit.power is not self.power:
                continue
            if spots := [(each.unit.kind, to) for to in each.retreats if to[:3] not in taken]:
                _, place = self._pick(spots)
                taken.add(province_of(place))
                yield Retreat(each.unit, place)
            else:
                yield Disband(each.unit)

    def _adjustments(self) -> Iterator[Order]:
        due = self.position.adjustment(self.power)
        if due > 0:
            sites = self.position.build_sites(self.power)
            spots = [(kind, at) for site in sites for kind in Kind for at in places_in(site, kind)]
        else:
            spots = [(unit.kind, unit.place) for unit in self.position.units_of(self.power)]
        for _ in range(abs(due)):
            unit = Unit(self.power, *self._pick(spots, best_first=due > 0))
            spots = [spot for spot in spots if province_of(spot[1]) != unit.province]
            yield Build(unit) if due > 0 else Disband(unit)


def _destination(order: Order) -> Province | None:
    if isinstance(order, Move):
        return province_of(order.to)
    return order.unit.province if isinstance(order, Hold | Support) else None
