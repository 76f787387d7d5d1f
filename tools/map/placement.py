"""Finds room in each province for its centre, its unit, a dislodged unit and its names.

The smallest provinces choose first. Each tries every spot for its unit against every way of
writing its name, in all languages at once, and keeps the arrangement that costs least.
"""

from dataclasses import dataclass, field
from itertools import product

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from parlour.diplomacy.map.geometry import (
    CENTRE_RADIUS,
    DISLODGED_RADIUS,
    SWITZERLAND,
    UNIT_SIZE,
    Label,
)
from parlour.diplomacy.map.names import extent, wording
from parlour.diplomacy.rules.board import COASTS, PROVINCES, SEAS
from parlour.languages import LANGUAGES
from tools.map import features, lines
from tools.map.boxes import Boxes, boxes, mean_under, outline, overlaps
from tools.map.costs import Costs, grid, traffic
from tools.map.projection import Points
from tools.map.regions import Regions, Tables

HALF_UNIT = (UNIT_SIZE[0] / 2 + 0.5, UNIT_SIZE[1] / 2 + 0.5)
HALF_RING = (29, 30)
ANGLES = (0, -15, 15, -30, 30, -45, 45, -60, 60, -75, 75)
SMALL_PRINT = 16
ROOMY = 20000
SHORTLIST = 2500
FORBIDDEN = 1000


@dataclass
class Layout:
    centres: dict[str, Points] = field(default_factory=dict)
    units: dict[str, Points] = field(default_factory=dict)
    dislodged: dict[str, Points] = field(default_factory=dict)
    labels: dict[str, dict[str, Label]] = field(default_factory=lambda: {k: {} for k in LANGUAGES})


@dataclass(frozen=True)
class _Choices:
    """Ways to write one name, cheapest first. A style is a size, a split and an angle."""

    boxes: Boxes
    costs: Points
    styles: Points


class Placer:
    def __init__(self, regions: Regions, seeds: Tables, marks: list[BaseGeometry]) -> None:
        self._layout = Layout()
        self._regions, self._seeds, self._costs = regions, seeds, Costs(regions)
        self._shapes = {**regions.water, **regions.land}
        self._drawn = shapely.union_all([shape.boundary for shape in self._shapes.values()])
        self._wanted = {p: lines.points(text)[0] for p, text in seeds["provinces"].items()}
        dots = np.vstack([shapely.get_coordinates(mark.segmentize(4)) for mark in marks])
        self._taken = {language: boxes(dots, 2, 2) for language in LANGUAGES}

    def arrange(self) -> Layout:
        for coast, text in self._seeds["coasts"].items():
            self._layout.units[coast] = lines.points(text)[0].round()
            self._take(boxes(self._layout.units[coast][None], *HALF_UNIT))
        for province, city in self._seeds["centres"].items():
            self._place_centre(province, lines.points(city)[0])
        in_turn = sorted(PROVINCES, key=lambda p: (self._shapes[p].area, p))
        for province in in_turn:
            self._furnish(province)
        for coast in self._seeds["coasts"]:
            fleet = self._layout.units[coast]
            shore = features.coast(self._regions, coast[:3], shapely.Point(fleet))
            self._name_alone(coast, fleet, self._costs.beside(coast[:3], shore))
        alps = lines.points(self._seeds["impassable"][SWITZERLAND])[0]
        self._name_alone(SWITZERLAND, alps, self._costs.trespass(SWITZERLAND))
        return self._layout

    def is_free(self, rows: Boxes, language: str | None = None) -> NDArray[np.bool_]:
        """Which boxes touch nothing placed so far, in one language or in any."""
        taken = self._taken[language] if language else np.vstack(list(self._taken.values()))
        nearby = np.hypot(*(taken[:, :2] - rows[:, :2].mean(axis=0)).T) < 280
        return np.asarray(~overlaps(rows, np.unique(taken[nearby], axis=0)).any(axis=1))

    def _place_centre(self, province: str, city: Points) -> None:
        room = self._shapes[province].buffer(-CENTRE_RADIUS)
        spots = grid(room & shapely.Point(city).buffer(60), 1)
        spots = spots[self.is_free(boxes(spots, CENTRE_RADIUS, CENTRE_RADIUS))]
        spot = self._layout.centres[province] = spots[np.hypot(*(spots - city).T).argmin()]
        self._take(boxes(spot[None], CENTRE_RADIUS + 0.5, CENTRE_RADIUS + 0.5))

    def _furnish(self, province: str) -> None:
        shape, seed = self._shapes[province], self._wanted[province]
        trespass = self._costs.trespass(province)
        spots = grid(shape.buffer(-8) & shapely.Point(seed).buffer(40), 3)
        spots = spots[self.is_free(boxes(spots, *HALF_UNIT))]
        units, rings = boxes(spots, *HALF_UNIT), boxes(spots, *HALF_RING)
        costs = 45 * mean_under(trespass, units) + 0.7 * np.hypot(*(spots - seed).T)
        # Where there is room, a name keeps out of the way of arrows.
        busy = trespass + (0.55 if shape.area > ROOMY else 0.2) * traffic(province, self._wanted)
        tables = {}
        for language in LANGUAGES:
            choices = self._choices(province, language, seed, busy)
            table = choices.costs + FORBIDDEN * overlaps(units, choices.boxes)
            table += (14 if province in SEAS else 6) * overlaps(rings, choices.boxes)
            tables[language] = choices, table
            costs += table.min(axis=1) / 2
        best = costs.argmin()
        self._layout.units[province] = spots[best]
        self._take(units[[best]])
        for language, (choices, table) in tables.items():
            self._write(province, language, choices, int(table[best].argmin()))
        for place in (province, *COASTS.get(province, ())):
            self._place_dislodged(place, trespass)

    def _name_alone(self, name: str, near: Points, costs: Points) -> None:
        for language in LANGUAGES:
            self._write(name, language, self._choices(name, language, near, costs), 0)

    def _choices(self, name: str, language: str, near: Points, field: Points) -> _Choices:
        room = self._shapes[name.partition("/")[0]]
        largest = float(np.clip(round(14 + room.area**0.5 / 17), 19, 27))
        sizes = [largest - less for less in (0, 1.5, 3)] if name in PROVINCES else [SMALL_PRINT]
        if "/" in name:
            room = room.buffer(26)
        spots = grid(room & shapely.Point(near).buffer(100), 3 if room.area < ROOMY else 5)
        distance = np.hypot(*(spots - near).T) * (0.5 if "/" in name else 0.15)
        angles = ANGLES if name in PROVINCES else (0,)
        rows, costs, styles = [], [], []
        for size, split, angle in product(sizes, _splits(name, language), angles):
            width, height = extent(name, language, size, split)
            rows.append(boxes(spots, width / 2 + 1.5, height / 2 + 1, angle))
            tilt = (14 if name in SEAS else 10) + abs(angle) / 7 if angle else 0
            style = (sizes[0] - size) * 3 + 4 * bool(split) + tilt
            costs.append(70 * mean_under(field, rows[-1]) + distance + style)
            styles.append(np.tile([size, split, angle], (len(spots), 1)))
        every, cost = np.vstack(rows), np.concatenate(costs)
        order = cost.argsort(kind="stable")[: SHORTLIST * 12]
        order = order[self.is_free(every[order], language)][:SHORTLIST]
        return _Choices(every[order], cost[order], np.vstack(styles)[order])

    def _write(self, name: str, language: str, choices: _Choices, index: int) -> None:
        x, y = choices.boxes[index, :2]
        size, split, angle = choices.styles[index]
        letters = outline(choices.boxes[index]).buffer(-2)
        is_crossed = bool(letters.intersects(self._drawn))
        label = Label(int(x), int(y), float(size), int(split), int(angle), is_crossed)
        self._layout.labels[language][name] = label
        self._taken[language] = np.vstack([self._taken[language], choices.boxes[index]])

    def _place_dislodged(self, place: str, trespass: Points) -> None:
        """Beside the unit that took its place, and overlapping it only for want of room."""
        shape, unit = self._regions.whole(place[:3]), self._layout.units[place]
        spots = grid(shape.buffer(22) & shapely.Point(unit).buffer(80), 2)
        distance = np.hypot(*(spots - unit).T)
        # The circle is taken for an octagon: what both a square and its diamond touch.
        square, diamond = (boxes(spots, DISLODGED_RADIUS, DISLODGED_RADIUS, a) for a in (0, 45))
        taken = np.unique(np.vstack(list(self._taken.values())), axis=0)
        from_unit = np.hypot(*(taken[:, :2] - unit).T)
        others = taken[(from_unit > 0) & (from_unit < 250)]
        hidden = overlaps(square, others) & overlaps(diamond, others)
        # A centre or a waterway may be hidden for a turn; a name or a unit may not.
        is_mark = (others[:, 2] == others[:, 3]) & (others[:, 2] < DISLODGED_RADIUS)
        blocked = hidden[:, ~is_mark].any(axis=1)
        costs = 16 * mean_under(trespass, square) + distance + 3.5 * np.maximum(40 - distance, 0)
        costs += 22 * hidden[:, is_mark].any(axis=1)
        costs += 90 * ~shapely.contains_xy(shape, *spots.T) + FORBIDDEN * (
            blocked | (distance < 26)
        )
        best = costs.argmin()
        self._layout.dislodged[place] = spots[best]
        self._take(square[[best]])

    def _take(self, rows: Boxes) -> None:
        self._taken = {key: np.vstack([taken, rows]) for key, taken in self._taken.items()}


def _splits(name: str, language: str) -> list[int]:
    """Where a name may break into two lines; 0 keeps it whole."""
    letters = wording(name, language) if name in PROVINCES else ""
    return [0, *(index + 1 for index, letter in enumerate(letters) if letter in " -")]
