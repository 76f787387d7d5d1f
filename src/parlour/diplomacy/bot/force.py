"""One power's units, and what they bear on."""

from functools import lru_cache
from typing import NamedTuple

from parlour.diplomacy.bot.stations import (
    ARMIES,
    AROUND,
    PROVINCE,
    REACH,
    REACH_IN_TWO,
    SEAS,
    SHORES,
    station_of,
)
from parlour.diplomacy.rules.board import Power
from parlour.diplomacy.rules.codes import NUMBER, POWER_NUMBER
from parlour.diplomacy.rules.position import Position
from parlour.diplomacy.rules.routes import members


class Force(NamedTuple):
    occupied: int
    once: int
    """The provinces that at least one unit can enter, by convoy too."""
    twice: int
    thrice: int
    soon: int
    """The provinces that a unit can enter in two moves."""
    stations: tuple[int, ...]


@lru_cache(maxsize=5_000)
def force_at(deployment: int) -> Force:
    """A deployment is the mask of a power's stations. The same ones recur all through a search."""
    occupied = once = twice = thrice = soon = armies = 0
    stations = tuple(members(deployment))
    for station in stations:
        reach = REACH[station]
        occupied |= 1 << PROVINCE[station]
        thrice |= twice & reach
        twice |= once & reach
        once |= reach
        soon |= REACH_IN_TWO[station]
        if ARMIES >> station & 1:
            armies = occupied
    if occupied & SEAS:
        once |= _landings(armies, occupied & SEAS)
    return Force(occupied, once, twice, thrice, soon | once, stations)


@lru_cache(maxsize=5_000)
def _landings(armies: int, fleets: int) -> int:
    linked, shores = armies, 0
    while joining := [fleet for fleet in members(fleets) if AROUND[fleet] & linked]:
        for fleet in joining:
            fleets ^= 1 << fleet
            linked |= 1 << fleet
            shores |= AROUND[fleet]
    return shores & SHORES & ~armies


def deployments_in(position: Position) -> list[int]:
    """Each power's stations, by the power's number."""
    deployments = [0] * len(Power)
    for unit in position.units.values():
        deployments[POWER_NUMBER[unit.power]] |= 1 << station_of(unit)
    return deployments


def centres_in(position: Position) -> list[int]:
    """Each power's centres, by the power's number."""
    centres = [0] * len(Power)
    for centre, power in position.centres.items():
        centres[POWER_NUMBER[power]] |= 1 << NUMBER[centre]
    return centres
