"""Standard notation, as programs exchange it: `A PAR - BUR`. People's sheets are read in `text`."""

import re

from parlour.diplomacy.rules.board import PLACES, Kind, Place, Power
from parlour.diplomacy.rules.orders import (
    Build,
    Convoy,
    Disband,
    Hold,
    Move,
    Order,
    Retreat,
    Support,
    Waive,
)
from parlour.diplomacy.rules.unit import Unit, shared_unit

_KINDS = {kind.value: kind for kind in Kind}
_PLACES = {place: place for place in PLACES}
_ALONE: dict[str, type[Hold | Disband | Build]] = {"H": Hold, "D": Disband, "B": Build}
_WORDS = re.compile(r"-|[^\s-]+")


class BadNotation(ValueError):
    """The text, which is the only argument, is not standard notation."""


def parse_place(text: str) -> Place:
    try:
        return _PLACES[text.strip().upper()]
    except KeyError:
        raise BadNotation(text) from None


def parse_unit(text: str, power: Power) -> Unit:
    try:
        kind, place = text.upper().split()
        return shared_unit(power, _KINDS[kind], _PLACES[place])
    except (KeyError, ValueError):
        raise BadNotation(text) from None


def parse_order(text: str, power: Power) -> Order:
    """The order that `text` spells, whether or not it is legal."""
    words = _WORDS.findall(text.upper())
    if words == ["WAIVE"]:
        return Waive(power)
    try:
        kind, place, *rest = words
        return _order(shared_unit(power, _KINDS[kind], _PLACES[place]), rest)
    except (KeyError, ValueError):
        raise BadNotation(text) from None


def _order(unit: Unit, words: list[str]) -> Order:
    match words:
        case ["-", to]:
            return Move(unit, _PLACES[to])
        case ["S", kind, origin, "-", to]:
            return Support(unit, _KINDS[kind], _PLACES[origin], _PLACES[to])
        case ["S", kind, origin] | ["S", kind, origin, "H"]:
            return Support(unit, _KINDS[kind], _PLACES[origin])
        case ["-", to, "VIA"] | ["-", to, "VIA", "CONVOY"]:
            return Move(unit, _PLACES[to], via_convoy=True)
        case ["C", kind, origin, "-", to]:
            return Convoy(unit, _PLACES[origin], _PLACES[to], _KINDS[kind])
        case ["R", to]:
            return Retreat(unit, _PLACES[to])
        case [verb]:
            return _ALONE[verb](unit)
    raise ValueError
