"""Why an order is illegal, in a sentence."""

from parlour.diplomacy.rules.orders import Build, Disband, Move, Order, Retreat, Waive
from parlour.diplomacy.rules.outcomes import Fault, Illegal
from parlour.diplomacy.text.voice import voice_of
from parlour.languages import gettext_noop

_SENTENCES = {
    Fault.NO_UNIT: gettext_noop("There is no unit in %(place)s."),
    Fault.FOREIGN_UNIT: gettext_noop("The unit in %(place)s belongs to %(owner)s, not %(power)s."),
    Fault.TWO_ORDERS: gettext_noop("There are two different orders for %(place)s."),
    Fault.ALREADY_THERE: gettext_noop("%(unit)s cannot move to where it already stands."),
    Fault.ARMY_AT_SEA: gettext_noop("An army cannot enter %(place)s: armies stay on land."),
    Fault.FLEET_INLAND: gettext_noop("A fleet cannot be in %(place)s, which has no coast."),
    Fault.OUT_OF_REACH: gettext_noop("%(unit)s cannot reach %(place)s: they share no border."),
    Fault.NO_COMMON_COAST: gettext_noop(
        "%(unit)s cannot reach %(place)s: a fleet must follow its own coast."
    ),
    Fault.COAST_NEEDED: gettext_noop("%(place)s has two coasts, and the order must name one."),
    Fault.WRONG_COAST: gettext_noop("%(unit)s cannot reach %(place)s: it is the wrong coast."),
    Fault.NO_ROUTE: gettext_noop(
        "%(unit)s would need a convoy to %(place)s, and no chain of fleets at sea leads there."
    ),
    Fault.FLEET_CONVOYED: gettext_noop("Only an army can be convoyed, not a fleet."),
    Fault.NOT_AT_SEA: gettext_noop("%(unit)s cannot convoy: only a fleet at sea can."),
    Fault.NOT_ON_ROUTE: gettext_noop(
        "%(unit)s is on no route that could carry %(other)s to %(place)s."
    ),
    Fault.SUPPORTS_ITSELF: gettext_noop("A unit cannot support itself."),
    Fault.SUPPORT_OUT_OF_REACH: gettext_noop(
        "%(unit)s cannot reach %(place)s, so it cannot give support there."
    ),
    Fault.IMPOSSIBLE_MOVE: gettext_noop("%(other)s has no way to reach %(place)s."),
    Fault.NOT_DISLODGED: gettext_noop(
        "%(unit)s was not dislodged, and only dislodged units take orders now."
    ),
    Fault.OCCUPIED: gettext_noop("There is already a unit in %(place)s."),
    Fault.ATTACKERS_ORIGIN: gettext_noop(
        "%(unit)s cannot retreat to %(place)s: its attacker came from there."
    ),
    Fault.STANDOFF: gettext_noop("%(unit)s cannot retreat to %(place)s: a standoff left it empty."),
    Fault.BARRED: gettext_noop(
        "%(unit)s cannot retreat to %(place)s: a standoff or the attack has closed it."
    ),
    Fault.NOT_HOME: gettext_noop(
        "%(power)s can build only in its home centres, and %(place)s is not one."
    ),
    Fault.NOT_OWNED: gettext_noop("%(power)s cannot build in %(place)s, which it no longer owns."),
    Fault.NO_BUILD_LEFT: gettext_noop("%(power)s has no build left."),
    Fault.NO_REMOVAL_LEFT: gettext_noop(
        "%(power)s has no removal left to make, and cannot disband a unit at will."
    ),
}


def explain_illegal(order: Order, illegal: Illegal, language: str) -> str:
    other = illegal.other
    return voice_of(language).gettext(
        _SENTENCES.get(illegal.fault) or _wrong_phase(order),
        unit=None if isinstance(order, Waive) else order.unit,
        power=order.power,
        place=illegal.place,
        other=other,
        owner=other and other.power,
    )


def _wrong_phase(order: Order) -> str:
    if isinstance(order, Build | Waive):
        return gettext_noop("Wrong phase: units are built only in winter.")
    if isinstance(order, Disband):
        return gettext_noop("Wrong phase: a unit is disbanded only when dislodged, or in winter.")
    if isinstance(order, Retreat):
        return gettext_noop("Wrong phase: this is not a retreat phase.")
    if isinstance(order, Move) and not order.via_convoy:
        return gettext_noop("Wrong phase: units do not move in winter.")
    return gettext_noop("Wrong phase: units hold, support and convoy only in a movement phase.")
