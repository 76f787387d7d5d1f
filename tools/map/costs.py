"""Images of the sheet that say what it costs to cover each point with a unit or a name."""

import numpy as np
import shapely
from numpy.typing import NDArray
from scipy.ndimage import distance_transform_edt, gaussian_filter
from shapely.geometry.base import BaseGeometry

from parlour.diplomacy.rules.board import NEIGHBOURS, SEAS
from tools.map.projection import HEIGHT, WIDTH, Points
from tools.map.regions import SHEET, Regions

MARGIN = 18
OFFSHORE, NEXT_DOOR, OFF_THE_SHEET = 1.0, 4.0, 50.0


class Costs:
    def __init__(self, regions: Regions) -> None:
        self._regions = regions
        self._dry = _mask(shapely.union_all(list(regions.land.values())))
        self._framed = _mask(SHEET.buffer(-MARGIN))

    def trespass(self, province: str) -> Points:
        """Nothing in the heart of a province, little off its shore, and much in a neighbour."""
        is_sea = province in SEAS
        own = _mask((self._regions.water if is_sea else self._regions.land)[province])
        inside = 0.5 * np.exp(-_depth(own) / (9 if is_sea else 5))
        outside = np.where(self._dry | is_sea, NEXT_DOOR, OFFSHORE)
        return np.where(self._framed, np.where(own, inside, outside), OFF_THE_SHEET)

    def beside(self, province: str, shore: BaseGeometry) -> Points:
        """Least on either side of a shore, but not on it."""
        allowed = (_mask(self._regions.land[province]) | ~self._dry) & self._framed
        distance = _depth(~_mask(shore.buffer(1.5)))
        return np.where(allowed, 4 * np.exp(-distance / 2.5) + distance / 45, NEXT_DOOR)


def traffic(province: str, spots: dict[str, Points]) -> Points:
    """Where the arrows to and from a province will run."""
    ways = shapely.MultiLineString([[spots[province], spots[n]] for n in NEIGHBOURS[province]])
    return np.asarray(gaussian_filter(_mask(ways.buffer(6)).astype(np.float32), 3), dtype=float)


def grid(shape: BaseGeometry, step: int) -> Points:
    """The points of a lattice that lie in a shape."""
    left, top, right, bottom = np.array((shape & SHEET).bounds).round()
    x, y = np.meshgrid(np.arange(left, right, step), np.arange(top, bottom, step))
    shapely.prepare(shape)
    inside = shapely.contains_xy(shape, x, y)
    return np.column_stack([x[inside], y[inside]])


def _mask(shape: BaseGeometry) -> NDArray[np.bool_]:
    mask = np.zeros((HEIGHT, WIDTH), dtype=bool)
    x, y = grid(shape, 1).astype(int).T
    mask[y, x] = True
    return mask


def _depth(mask: NDArray[np.bool_]) -> Points:
    rows, columns = (np.flatnonzero(mask.any(axis=axis)) for axis in (1, 0))
    window = np.s_[max(rows[0] - 1, 0) : rows[-1] + 2, max(columns[0] - 1, 0) : columns[-1] + 2]
    depth = np.zeros(mask.shape)
    depth[window] = distance_transform_edt(mask[window])
    return depth
