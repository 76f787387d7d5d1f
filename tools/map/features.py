"""What is drawn besides the provinces: borders, split coasts, shallows and touch areas."""

from itertools import combinations

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from parlour.diplomacy.map.geometry import COUNTRIES
from parlour.diplomacy.rules.board import PROVINCES, SEAS
from tools.map.projection import Points
from tools.map.regions import SHEET, Regions

SHALLOWS = (12, 5.5)
PEAK_SPACING = 15
SMALL_PROVINCE = 14000
REACH_OFFSHORE = 20
SEA_UNIT_REACH = 30
NARROW_SEAS = ("ADR", "AEG", "BAL", "ENG", "HEL", "SKA")


def borders(regions: Regions) -> dict[str, BaseGeometry]:
    """The lines between seas, between countries, and between the provinces of one country."""
    country = {p: power for power, provinces in COUNTRIES.items() for p in provinces}
    found: dict[str, list[BaseGeometry]] = {"sea": [], "country": [], "province": []}
    for (a, first), (b, second) in combinations(regions.land.items(), 2):
        kind = "province" if country.get(a, a) == country.get(b, b) else "country"
        found[kind].append(first & second)
    found["sea"] = [first & second for first, second in combinations(regions.water.values(), 2)]
    return {kind: _lines(shapely.union_all(parts)) for kind, parts in found.items()}


def coast(regions: Regions, province: str, fleet: BaseGeometry) -> BaseGeometry:
    """The unbroken stretch of a province's shore that is nearest to a fleet."""
    shore = _lines(regions.land[province] & shapely.union_all(list(regions.water.values())))
    nearest: BaseGeometry = min(shapely.get_parts(shore), key=fleet.distance)
    return nearest


def shallows(regions: Regions) -> list[BaseGeometry]:
    land = shapely.union_all(list(regions.land.values()))
    bands = [land.buffer(width + 4).buffer(-4).simplify(0.7) & SHEET for width in SHALLOWS]
    return [shapely.set_precision(band, 1) for band in bands]


def peaks(ridge: shapely.LineString) -> Points:
    """Two staggered rows of mountains along a ridge."""
    steps = np.arange(0, ridge.length, PEAK_SPACING)
    spots = shapely.get_coordinates(shapely.line_interpolate_point(ridge, steps))
    heading = np.gradient(spots, axis=0) / PEAK_SPACING
    aside = heading[:, ::-1] * (1, -1) * np.resize([6, -5, 4, -7, 7, -3], len(spots))[:, None]
    return np.asarray((spots + aside).round())


def touch_areas(regions: Regions, units: dict[str, BaseGeometry]) -> dict[str, BaseGeometry]:
    """Coarse shapes that do not overlap, in which small provinces reach out to sea."""
    areas = {province: regions.whole(province) for province in PROVINCES}
    small = [p for p in PROVINCES if p not in SEAS and regions.land[p].area < SMALL_PROVINCE]
    free = SHEET - shapely.union_all(
        [areas[p] if p not in SEAS else units[p].buffer(SEA_UNIT_REACH) for p in PROVINCES]
    )
    # Narrow seas keep their middles.
    free -= shapely.union_all([areas[sea].buffer(-11) for sea in NARROW_SEAS])
    # Growing in steps gives each stretch of water to the nearest shore.
    for distance in range(4, REACH_OFFSHORE + 1, 4):
        for province in small:
            gained = regions.land[province].buffer(distance, quad_segs=3) & free
            areas[province] |= gained
            free -= gained
    ashore = shapely.union_all([areas[province] for province in small])
    return {
        province: _coarse(area - ashore if province in SEAS else area)
        for province, area in areas.items()
    }


def _coarse(area: BaseGeometry) -> BaseGeometry:
    parts = shapely.get_parts(area.buffer(0.8).simplify(1.8))
    return shapely.set_precision(shapely.MultiPolygon([p for p in parts if p.area > 150]), 1)


def _lines(shape: BaseGeometry) -> BaseGeometry:
    return shapely.line_merge(
        shapely.MultiLineString([p for p in shapely.get_parts(shape) if p.length])
    )
