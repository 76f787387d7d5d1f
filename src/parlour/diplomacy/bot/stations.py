"""The board as the bot sees it. A station is a kind of unit in a place, such as F SPA/SC.

Provinces have the judge's numbers, and sets of provinces or of stations are bit masks.
"""

from collections.abc import Iterable
from functools import cache, lru_cache, reduce
from heapq import heappop, heappush
from operator import or_

from parlour.diplomacy.rules import board
from parlour.diplomacy.rules.board import Kind, Power
from parlour.diplomacy.rules.codes import NUMBER
from parlour.diplomacy.rules.routes import mask_of, members
from parlour.diplomacy.rules.unit import Unit

STATIONS = [(kind, place) for kind in Kind for place in sorted(board.STEPS[kind])]
STATION = {station: number for number, station in enumerate(STATIONS)}
PROVINCE = [NUMBER[place] for _, place in STATIONS]
STEPS = [[STATION[kind, to] for to in board.STEPS[kind][place]] for kind, place in STATIONS]
REACH = [mask_of(board.REACH[kind][place]) for kind, place in STATIONS]
ARMIES = (1 << len(board.STEPS[Kind.ARMY])) - 1

AROUND = [mask_of(board.NEIGHBOURS[province]) for province in board.PROVINCES]
CENTRES = mask_of(board.CENTRES)
SEAS = mask_of(board.SEAS)
SHORES = mask_of(board.SHORES)
HOMES = [mask_of(board.HOME_CENTRES[power]) for power in Power]

OUT_OF_REACH = 10.0
_TURNS_TO_CROSS_A_SEA = 1.5


def union(masks: Iterable[int]) -> int:
    return reduce(or_, masks, 0)


REACH_IN_TWO = [union(REACH[step] for step in steps) for steps in STEPS]


_IN = [
    union(1 << station for station, at in enumerate(PROVINCE) if at == province)
    for province in range(len(board.PROVINCES))
]


@lru_cache(maxsize=20_000)
def stations_in(provinces: int) -> int:
    return union(_IN[province] for province in members(provinces))


def station_of(unit: Unit) -> int:
    return STATION[unit.kind, unit.place]


@lru_cache(maxsize=20_000)
def widened(provinces: int) -> int:
    return provinces | union(AROUND[province] for province in members(provinces))


NEAR_HOME = [widened(widened(homes)) for homes in HOMES]
"""Within two steps of a home centre, where new units soon arrive."""


@cache
def distances(station: int) -> list[float]:
    """About how many turns a unit needs to enter each province; an army may be convoyed."""
    kind, start = STATIONS[station]
    turns = [OUT_OF_REACH] * len(board.PROVINCES)
    seen, frontier = set(), [(0.0, start)]
    while frontier:
        taken, place = heappop(frontier)
        if place in seen:
            continue
        seen.add(place)
        turns[NUMBER[place]] = min(turns[NUMBER[place]], taken)
        for to in board.STEPS[kind][place] if kind is Kind.FLEET else board.NEIGHBOURS[place]:
            afloat = kind is Kind.ARMY and to in board.SEAS
            heappush(frontier, (taken + (_TURNS_TO_CROSS_A_SEA if afloat else 1), to))
    return turns


@cache
def _rings(station: int) -> list[tuple[float, int]]:
    rings: dict[float, int] = {}
    for centre in members(CENTRES):
        turns = distances(station)[centre]
        rings[turns] = rings.get(turns, 0) | 1 << centre
    return sorted(rings.items())


def outlook(station: int, centres: int) -> tuple[float, float]:
    """The turns to the nearest of these centres, and their number, halved for each turn away."""
    nearest, pull = OUT_OF_REACH, 0.0
    for turns, ring in _rings(station):
        if found := ring & centres:
            nearest = min(nearest, turns)
            if turns > nearest + 3:
                break
            pull += found.bit_count() * 0.5**turns
    return nearest, pull
