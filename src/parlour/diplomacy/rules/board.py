"""The standard board: its powers, provinces, coasts and supply centres."""

from collections.abc import Collection
from enum import StrEnum
from typing import TypeAlias

from parlour.diplomacy.rules.borders import BY_LAND, BY_SEA

Province: TypeAlias = str
"""Three capital letters: "PAR"."""

Place: TypeAlias = str
"""Where a unit stands: a province, or for a fleet one of its two coasts, as in "STP/SC"."""


class Power(StrEnum):
    AUSTRIA = "AUSTRIA"
    ENGLAND = "ENGLAND"
    FRANCE = "FRANCE"
    GERMANY = "GERMANY"
    ITALY = "ITALY"
    RUSSIA = "RUSSIA"
    TURKEY = "TURKEY"


class Kind(StrEnum):
    ARMY = "A"
    FLEET = "F"


def province_of(place: Place) -> Province:
    return place[:3]


def coast_of(place: Place) -> str:
    """The coast that a place names, "NC", "SC" or "EC", or else nothing."""
    return place[4:]


STEPS: dict[Kind, dict[Place, tuple[Place, ...]]] = {
    Kind.ARMY: {place: tuple(others.split()) for place, others in BY_LAND.items()},
    Kind.FLEET: {place: tuple(others.split()) for place, others in BY_SEA.items()},
}
"""For each kind of unit, every place where it can stand, and where it can move from there."""

REACH: dict[Kind, dict[Place, frozenset[Province]]] = {
    kind: {place: frozenset(map(province_of, others)) for place, others in steps.items()}
    for kind, steps in STEPS.items()
}
"""The provinces into which a unit can give support: its steps, whatever the coast."""

PROVINCES: tuple[Province, ...] = tuple(sorted({*BY_LAND, *map(province_of, BY_SEA)}))
PLACES: tuple[Place, ...] = tuple(sorted({*BY_LAND, *BY_SEA}))
SEAS = frozenset(PROVINCES) - BY_LAND.keys()
SHORES = frozenset(map(province_of, BY_SEA)) - SEAS
INLAND = frozenset(BY_LAND) - SHORES

COASTS: dict[Province, tuple[Place, ...]] = {
    "BUL": ("BUL/EC", "BUL/SC"),
    "SPA": ("SPA/NC", "SPA/SC"),
    "STP": ("STP/NC", "STP/SC"),
}


def places_in(province: Province, kind: Kind) -> tuple[Place, ...]:
    """Where in a province a unit of this kind can stand: nowhere, in it, or on two coasts."""
    if province in STEPS[kind]:
        return (province,)
    return COASTS.get(province, ())


NEIGHBOURS: dict[Province, frozenset[Province]] = {
    province: frozenset[Province]().union(
        *(REACH[kind][place] for kind in Kind for place in places_in(province, kind))
    )
    for province in PROVINCES
}
"""The provinces that share a border, by land or by sea."""


def distance(province: Province, goals: Collection[Province]) -> int:
    """The fewest borders to cross, by land or sea, to one of the goals. With no goal, 0."""
    reached, borders = {province}, 0
    while goals and reached.isdisjoint(goals):
        reached = reached.union(*(NEIGHBOURS[near] for near in reached))
        borders += 1
    return borders


HOME_CENTRES: dict[Power, tuple[Province, ...]] = {
    Power.AUSTRIA: ("BUD", "TRI", "VIE"),
    Power.ENGLAND: ("EDI", "LON", "LVP"),
    Power.FRANCE: ("BRE", "MAR", "PAR"),
    Power.GERMANY: ("BER", "KIE", "MUN"),
    Power.ITALY: ("NAP", "ROM", "VEN"),
    Power.RUSSIA: ("MOS", "SEV", "STP", "WAR"),
    Power.TURKEY: ("ANK", "CON", "SMY"),
}
_NEUTRAL = ("BEL", "BUL", "DEN", "GRE", "HOL", "NWY", "POR", "RUM", "SER", "SPA", "SWE", "TUN")
CENTRES: frozenset[Province] = frozenset(_NEUTRAL).union(*HOME_CENTRES.values())
CENTRES_TO_WIN = 18
