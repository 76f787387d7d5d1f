"""Random crowded positions, with orders that meet: supports and convoys mostly match a move."""

from parlour.diplomacy.rules.board import (
    CENTRES,
    NEIGHBOURS,
    PROVINCES,
    REACH,
    SEAS,
    Kind,
    Power,
    places_in,
)
from parlour.diplomacy.rules.judge import judge
from parlour.diplomacy.rules.legal_orders import legal_orders
from parlour.diplomacy.rules.orders import Convoy, Move, Support
from parlour.diplomacy.rules.phase import Phase
from parlour.diplomacy.rules.setup import set_up
from parlour.diplomacy.rules.unit import Unit


def crowd(random, size=14, phase="F1901M"):
    """Units on nearly all of `size` neighbouring provinces, around a sea."""
    region = [random.choice(sorted(SEAS))]
    while len(region) < size:
        border = sorted({near for at in region for near in NEIGHBOURS[at]} - set(region))
        weights = [
            len(NEIGHBOURS[at].intersection(region)) ** 3 * (1 + (at in SEAS)) for at in border
        ]
        region += random.choices(border, weights)
    powers = random.sample(list(Power), random.choice([2, 3, 7]))
    units = []
    for province in region:
        spots = [(kind, at) for kind in Kind for at in places_in(province, kind)]
        if random.random() < 0.92:
            units.append(Unit(random.choice(powers), *random.choice(spots)))
    centres = [(at, random.choice(list(Power))) for at in PROVINCES if at in CENTRES]
    return set_up(Phase.from_code(phase), units, centres)


def tangle(random, position):
    """Convoys first, then fights over their fleets that hang on their landings, then the rest."""
    plan = _Plan(random, position)
    beaches = [beach for _ in range(random.randint(0, 4)) if (beach := plan.voyage())]
    for beach in beaches:
        plan.fight_from(beach)
    for province in random.sample(sorted(position.units), len(position.units)):
        plan.anything(province)
    return list(plan.given.values())


class _Plan:
    def __init__(self, random, position):
        self.random, self.position = random, position
        self.legal = legal_orders(position)
        self.given, self.reserved = {}, set()

    def give(self, kind, fits, among=None):
        options = [
            order
            for province in among or self.legal
            if province not in self.given and (among or province not in self.reserved)
            for order in self.legal.get(province, ())
            if isinstance(order, kind) and fits(order)
        ]
        order = self.random.choice(options) if options else None
        if order:
            self.given[order.unit.province] = order
        return order

    def voyage(self):
        def between(move):
            return NEIGHBOURS[move.to] & NEIGHBOURS[move.unit.place] & SEAS - self.given.keys()

        def carries(convoy):
            return (convoy.origin, convoy.to) == (move.unit.place, move.to)

        move = self.give(
            Move, lambda m: m.via_convoy and _is_fleet(self.position, m.to) and between(m)
        ) or self.give(Move, lambda m: m.via_convoy)
        if not move:
            return None
        self.give(Convoy, lambda convoy: carries(convoy) and convoy.unit.place in between(move))
        for _ in range(self.random.choice([0, 0, 0, 1, 4])):
            self.give(Convoy, carries)
        if self.random.random() < 0.3 and move.to in REACH[Kind.ARMY][move.unit.place]:
            self.given[move.unit.place] = Move(move.unit, move.to)
        self.reserved.add(move.to)
        return move.to

    def fight_from(self, beach):
        def decides_a_convoy(support):
            free = support.origin[:3] not in {*self.given, *self.reserved}
            aimed_at = self.given.get(support.to or support.origin)
            return isinstance(aimed_at, Convoy) and (free or not support.to)

        if support := self.give(Support, decides_a_convoy, [beach]):
            aim = support.to or support.origin
            attack = self.give(
                Move, lambda m: m.to == aim and support.origin in (aim, m.unit.place)
            )
            if attack and not support.to:
                self.give(Support, lambda s: (s.origin, s.to) == (attack.unit.place, aim))

    def anything(self, province):
        support = Support, lambda order: _matches(order, self.given)
        attack = Move, lambda order: order.to[:3] in self.position.units and not order.via_convoy
        wish = self.random.choice([support, support, attack, attack, (object, bool)])
        if not self.give(*wish, [province]):
            self.give(*attack, [province])


def _is_fleet(position, province):
    return province in position.units and position.units[province].kind is Kind.FLEET


def _matches(support, given):
    order = given.get(support.origin[:3])
    return order and support.to == (order.to[:3] if isinstance(order, Move) else None)


def year_of_verdicts(random, size=18):
    """From a crowded fall to the next spring."""
    verdict = judge(position := crowd(random, size), tangle(random, position))
    yield verdict
    while verdict.after.phase.year == position.phase.year:
        choices = legal_orders(verdict.after).values()
        orders = [random.choice(each) for each in choices if random.random() < 0.7]
        yield (verdict := judge(verdict.after, orders))
