"""Finds room in each province for its centre, its unit, a dislodged unit and its names.

The smallest provinces choose first. Each tries every spot for its unit against every way of
writing its name, in all languages at once, and keeps the arrangement that costs least.
"""

from dataclasses import dataclass, field
from itertools import product

import numpy as np
import shapely
from scipy.ndimage import distance_transform_edt
from shapely.geometry.base import BaseGeometry

from parlour.diplomacy.map.geometry import CENTRE_RADIUS, DISLODGED_SCALE, UNIT_SIZE, Label
from parlour.diplomacy.map.names import extent, wording
from parlour.diplomacy.rules.board import COASTS, PROVINCES, SEAS
from parlour.languages import LANGUAGES
from tools.map import lines
from tools.map.boxes import Boxes, boxes, mean_under, overlaps
from tools.map.projection import HEIGHT, WIDTH, Points
from tools.map.regions import SHEET, Regions, Tables

HALF_UNIT = (UNIT_SIZE[0] / 2 + 1, UNIT_SIZE[1] / 2 + 1)
HALF_DISLODGED = (HALF_UNIT[0] * DISLODGED_SCALE, HALF_UNIT[1] * DISLODGED_SCALE)
ANGLES = (0, -15, 15, -30, 30, -45, 45, -60, 60, -75, 75)
COAST_NAME_SIZE = 14
MARGIN = 14
SHORTLIST = 2500


@dataclass
class Layout:
    centres: dict[str, Points] = field(default_factory=dict)
    units: dict[str, Points] = field(default_factory=dict)
    dislodged: dict[str, Points] = field(default_factory=dict)
    labels: dict[str, dict[str, Label]] = field(default_factory=lambda: {k: {} for k in LANGUAGES})


@dataclass(frozen=True)
class _Choices:
    """Ways to write one name, cheapest first."""

    boxes: Boxes
    costs: Points
    styles: Points


class Placer:
    def __init__(self, regions: Regions, seeds: Tables, marks: list[BaseGeometry]) -> None:
        self._layout = Layout()
        self._seeds = seeds
        self._shapes = {p: (regions.water if p in SEAS else regions.land)[p] for p in PROVINCES}
        self._regions = regions
        self._dry = _mask(shapely.union_all(list(regions.land.values())))
        self._framed = _mask(SHEET.buffer(-MARGIN))
        dots = np.vstack([shapely.get_coordinates(mark.segmentize(4)) for mark in marks])
        self._taken = {language: boxes(dots, 2, 2) for language in LANGUAGES}

    def arrange(self) -> Layout:
        for province, city in self._seeds["centres"].items():
            self._place_centre(province, lines.points(city)[0])
        for coast, text in self._seeds["coasts"].items():
            self._layout.units[coast] = lines.points(text)[0].round()
            self._take(boxes(self._layout.units[coast][None], *HALF_UNIT))
        for province in sorted(PROVINCES, key=lambda p: (p in SEAS, self._shapes[p].area)):
            self._furnish(province)
        return self._layout

    def _place_centre(self, province: str, city: Points) -> None:
        room = self._shapes[province].buffer(-CENTRE_RADIUS - 1)
        spots = _grid(room & shapely.Point(city).buffer(60), 1)
        spots = spots[self._free(boxes(spots, CENTRE_RADIUS, CENTRE_RADIUS))]
        spot = self._layout.centres[province] = spots[np.hypot(*(spots - city).T).argmin()]
        self._take(boxes(spot[None], CENTRE_RADIUS + 1, CENTRE_RADIUS + 1))

    def _furnish(self, province: str) -> None:
        shape, trespass = self._shapes[province], self._trespass(province)
        seed = lines.points(self._seeds["provinces"][province])[0]
        spots = _grid(shape.buffer(-7) & shapely.Point(seed).buffer(45), 3)
        spots = spots[self._free(boxes(spots, *HALF_UNIT))]
        units = boxes(spots, *HALF_UNIT)
        costs = 45 * mean_under(trespass, units) + 0.45 * np.hypot(*(spots - seed).T)
        tables = {}
        for language in LANGUAGES:
            choices = self._choices(province, language, seed, trespass)
            table = choices.costs + 1000 * overlaps(units, choices.boxes)
            tables[language] = choices, table
            costs += table.min(axis=1) / 2
        best = costs.argmin()
        self._layout.units[province] = spots[best]
        self._take(units[[best]])
        for language, (choices, table) in tables.items():
            self._write(province, language, choices, int(table[best].argmin()))
        for place in (province, *COASTS.get(province, ())):
            self._place_dislodged(place, shape, trespass)
        for coast, language in product(COASTS.get(province, ()), LANGUAGES):
            choices = self._choices(coast, language, self._layout.units[coast], trespass)
            self._write(coast, language, choices, 0)

    def _trespass(self, province: str) -> Points:
        """What it costs to cover each point: little offshore, much in a neighbour's land."""
        own = _mask(self._regions.whole(province))
        depth = np.asarray(distance_transform_edt(own))
        outside = np.where(self._dry, 4.0, 4.0 if province in SEAS else 1.0)
        cost = np.where(own, 0.5 * np.exp(-depth / (9 if province in SEAS else 5)), outside)
        return np.asarray(np.where(self._framed, cost, 50))

    def _choices(self, place: str, language: str, near: Points, trespass: Points) -> _Choices:
        shape, is_coast = self._shapes[place[:3]], "/" in place
        room = shape.buffer(14) if is_coast else shape
        spots = _grid(room & shapely.Point(near).buffer(90), 3 if shape.area < 15000 else 5)
        largest = float(np.clip(round(13 + shape.area**0.5 / 19), 18, 25))
        sizes = [COAST_NAME_SIZE] if is_coast else [largest - less for less in (0, 1.5, 3)]
        rows, costs, styles = [], [], []
        for size, split, angle in product(sizes, _splits(place, language), ANGLES):
            width, height = extent(place, language, size, split)
            rows.append(boxes(spots, width / 2 + 1.5, height / 2 + 1, angle))
            style = (sizes[0] - size) * 2.2 + 4 * bool(split) + (8 + abs(angle) / 9) * bool(angle)
            distance = np.hypot(*(spots - near).T) * (0.7 if is_coast else 0.16)
            costs.append(70 * mean_under(trespass, rows[-1]) + distance + style)
            styles.append(np.tile([size, split, angle], (len(spots), 1)))
        every, cost = np.vstack(rows), np.concatenate(costs)
        order = cost.argsort(kind="stable")[: SHORTLIST * 20]
        order = order[self._free(every[order], language)][:SHORTLIST]
        return _Choices(every[order], cost[order], np.vstack(styles)[order])

    def _write(self, place: str, language: str, choices: _Choices, index: int) -> None:
        x, y = choices.boxes[index, :2]
        size, split, angle = choices.styles[index]
        label = Label(float(x), float(y), float(size), int(split), int(angle))
        self._layout.labels[language][place] = label
        self._taken[language] = np.vstack([self._taken[language], choices.boxes[index]])

    def _place_dislodged(self, place: str, shape: BaseGeometry, trespass: Points) -> None:
        """Beside the unit that took its place, and tucked behind it only for want of room."""
        unit = self._layout.units[place]
        spots = _grid(shape.buffer(16) & shapely.Point(unit).buffer(75), 2)
        rows, distance = boxes(spots, *HALF_DISLODGED), np.hypot(*(spots - unit).T)
        winner = boxes(unit[None], *HALF_UNIT)
        costs = 16 * mean_under(trespass, rows) + distance + 14 * overlaps(rows, winner)[:, 0]
        costs += 30 * ~shapely.contains_xy(shape, *spots.T)
        costs += 1000 * ((distance < 27) | ~self._free(rows, but=unit))
        best = costs.argmin()
        self._layout.dislodged[place] = spots[best]
        self._take(rows[[best]])

    def _free(
        self, rows: Boxes, language: str | None = None, but: Points | None = None
    ) -> np.typing.NDArray[np.bool_]:
        taken = self._taken[language] if language else np.vstack(list(self._taken.values()))
        nearby = np.hypot(*(taken[:, :2] - rows[:, :2].mean(axis=0)).T) < 260
        if but is not None:
            nearby &= (taken[:, :2] != but).any(axis=1)
        return np.asarray(~overlaps(rows, np.unique(taken[nearby], axis=0)).any(axis=1))

    def _take(self, rows: Boxes) -> None:
        self._taken = {key: np.vstack([taken, rows]) for key, taken in self._taken.items()}


def _splits(place: str, language: str) -> list[int]:
    """Where a name may break into two lines; 0 keeps it whole."""
    name = wording(place, language)
    return [0, *(i + 1 for i, letter in enumerate(name) if letter in " -" and "/" not in place)]


def _grid(shape: BaseGeometry, step: int) -> Points:
    left, top, right, bottom = np.array(shape.bounds).round()
    x, y = (
        g.ravel() for g in np.meshgrid(np.arange(left, right, step), np.arange(top, bottom, step))
    )
    return np.asarray(np.column_stack([x, y])[shapely.contains_xy(shape, x, y)])


def _mask(shape: BaseGeometry) -> np.typing.NDArray[np.bool_]:
    mask = np.zeros((HEIGHT, WIDTH), dtype=bool)
    x, y = _grid(shape, 1).astype(int).T
    mask[y, x] = True
    return mask
