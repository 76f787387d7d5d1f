"""Convoy routes. A set of provinces is a bit mask here, with a bit for each province's number."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from parlour.diplomacy.rules.board import NEIGHBOURS, PROVINCES, SEAS, SHORES, Province
from parlour.diplomacy.rules.codes import NUMBER
from parlour.diplomacy.rules.position import Position

_BIT = {province: 1 << NUMBER[province] for province in PROVINCES}


def mask_of(provinces: Iterable[Province]) -> int:
    return sum(map(_BIT.__getitem__, provinces))


def members(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


_AROUND = [mask_of(NEIGHBOURS[province]) for province in PROVINCES]
_SHORES = mask_of(SHORES)


def fleets_at_sea(position: Position) -> int:
    return mask_of(position.units.keys() & SEAS)


def links(origin: int, target: int, fleets: int) -> bool:
    """Whether some of these fleets make an unbroken chain between two shores."""
    frontier = _AROUND[origin] & fleets
    while frontier:
        if frontier & _AROUND[target]:
            return True
        fleets ^= frontier
        around = 0
        for fleet in members(frontier):
            around |= _AROUND[fleet]
        frontier = around & fleets
    return False


@lru_cache(maxsize=1024)
def crossings(origin: int, fleets: int) -> dict[int, int]:
    """Each shore to which an army could be convoyed, and the fleets that could be needed.

    A fleet is needed only on a route with no short cut: one that merely lengthens a chain
    cannot be ordered to convoy (DATC 6.G.19).
    """
    needed: dict[int, int] = {}

    def extend(last: int, route: int, passed_seas: int, passed_shores: int) -> None:
        for fleet in members(_AROUND[last] & fleets & ~passed_seas):
            longer = route | 1 << fleet
            for shore in members(_AROUND[fleet] & _SHORES & ~passed_shores):
                needed[shore] = needed.get(shore, 0) | longer
            extend(fleet, longer, passed_seas | _AROUND[last], passed_shores | _AROUND[fleet])

    extend(origin, 0, 0, 1 << origin)
    return needed
