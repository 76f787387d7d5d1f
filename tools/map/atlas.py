"""Natural Earth's coastlines and frontiers at 1:50m, read from npm's `world-atlas`."""

import json
from itertools import pairwise
from pathlib import Path

import networkx
import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from tools.map.projection import Points

EUROPE = shapely.box(-26, 25, 85, 73)
GREENLAND = shapely.box(-26, 68, -5, 73)


class Atlas:
    def __init__(self, folder: Path) -> None:
        topology = json.loads((folder / "countries-50m.json").read_text("utf-8"))
        scale, shift = topology["transform"]["scale"], topology["transform"]["translate"]
        self._arcs = [np.cumsum(arc, axis=0) * scale + shift for arc in topology["arcs"]]
        self._land = topology["objects"]["land"]["geometries"][0]["arcs"]
        shores = {max(i, ~i) for polygon in self._land for ring in polygon for i in ring}
        self._frontiers: networkx.Graph[tuple[float, float]] = networkx.Graph()
        for index, arc in enumerate(self._arcs):
            if index not in shores and EUROPE.contains(shapely.Point(arc[0])):
                for a, b in pairwise(arc):
                    self._frontiers.add_edge(tuple(a), tuple(b), weight=np.hypot(*(a - b)))

    def land(self) -> BaseGeometry:
        polygons = [
            shapely.Polygon(self._ring(shell), [self._ring(hole) for hole in holes]).buffer(0)
            for shell, *holes in self._land
        ]
        return shapely.union_all([p.intersection(EUROPE) for p in polygons]) - GREENLAND

    def frontier(self, start: Points, end: Points) -> Points:
        """The points of today's frontiers that lead from near `start` to near `end`."""
        nodes = np.array(self._frontiers.nodes)
        first, last = (tuple(nodes[np.hypot(*(nodes - p).T).argmin()]) for p in (start, end))
        return np.array(networkx.shortest_path(self._frontiers, first, last, "weight"))

    def _ring(self, indices: list[int]) -> Points:
        ring = np.vstack([self._arcs[i] if i >= 0 else self._arcs[~i][::-1] for i in indices])
        # Eurasia crosses the date line.
        ring[:, 0] = np.unwrap(ring[:, 0], period=360)
        ring[:, 0] -= 360 * np.round(ring[:, 0].mean() / 360)
        return ring
