"""Legal orders with no thought, for when the bot has failed. They need nothing but the rules."""

from parlour.diplomacy.rules.board import Kind, Power, province_of
from parlour.diplomacy.rules.judge import judge
from parlour.diplomacy.rules.orders import Build, Disband, Hold, Order, Retreat
from parlour.diplomacy.rules.phase import Stage
from parlour.diplomacy.rules.position import Position
from parlour.diplomacy.rules.unit import Unit


def simple_orders(position: Position, power: Power) -> list[Order]:
    if position.phase.stage is Stage.MOVEMENT:
        return [Hold(unit) for unit in position.units_of(power)]
    if position.phase.stage is Stage.RETREATS:
        return _retreats(position, power)
    due = position.adjustment(power)
    if due < 0:
        return [each.order for each in judge(position, []).results if each.order.power is power]
    kind = Kind.FLEET if power is Power.ENGLAND else Kind.ARMY
    return [Build(Unit(power, kind, site)) for site in position.build_sites(power)[:due]]


def _retreats(position: Position, power: Power) -> list[Order]:
    orders: list[Order] = []
    taken = set()
    for _, each in sorted(position.dislodged.items()):
        if each.unit.power is power:
            place = next((to for to in each.retreats if province_of(to) not in taken), None)
            orders.append(Retreat(each.unit, place) if place else Disband(each.unit))
            taken.add(province_of(place or ""))
    return orders
