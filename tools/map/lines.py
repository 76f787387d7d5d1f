"""Turns the few points of `borders.toml` into lines that a cartographer might have drawn."""

import zlib

import numpy as np
import shapely
from scipy.interpolate import CubicSpline
from scipy.ndimage import gaussian_filter1d

from tools.map.atlas import Atlas
from tools.map.projection import Points, project

# The length and height of a land border's meanders, in units of the sheet.
MEANDERS = ((5.0, 1.5), (1.8, 0.65))


def points(text: str) -> Points:
    return project(_degrees(text))


def curve(text: str) -> shapely.LineString:
    """A smooth line through the points."""
    return shapely.LineString(_spline(points(text)))


def border(name: str, text: str, atlas: Atlas) -> shapely.LineString:
    """A line that meanders through the points, and follows a real frontier at each `~`."""
    random = np.random.default_rng(zlib.crc32(name.encode()))
    stretches = [_degrees(stretch) for stretch in text.split("~")]
    pieces = []
    for stretch, following in zip(stretches, [*stretches[1:], None], strict=True):
        drawn = project(stretch)
        pieces.append(_meander(_spline(drawn), random) if len(drawn) > 1 else drawn)
        if following is not None:
            frontier = project(atlas.frontier(stretch[-1], following[0]))[1:-1]
            dense = shapely.get_coordinates(shapely.LineString(frontier).segmentize(1))
            pieces.append(gaussian_filter1d(dense, 2, axis=0, mode="nearest"))
    return shapely.LineString(np.vstack(pieces))


def _degrees(text: str) -> Points:
    return np.array([point.split(",") for point in text.split()], dtype=float)


def _spline(through: Points) -> Points:
    along = np.concatenate([[0], np.cumsum(np.hypot(*np.diff(through, axis=0).T))])
    line = CubicSpline(along, through, bc_type="natural")(np.linspace(0, along[-1], int(along[-1])))
    line[[0, -1]] = through[[0, -1]]
    return np.asarray(line, dtype=float)


def _meander(line: Points, random: np.random.Generator) -> Points:
    count = len(line)
    swing = np.zeros(count)
    for length, height in MEANDERS:
        noise = gaussian_filter1d(random.normal(size=count + 200), length)
        swing += height * noise[100:-100] / noise.std()
    # The ends stay put, to meet the next border.
    swing *= np.minimum(1, np.minimum(np.arange(count), np.arange(count)[::-1]) / 8)
    tangent = np.gradient(line, axis=0)
    normal = tangent[:, ::-1] * (1, -1) / np.hypot(*tangent.T)[:, None]
    return np.asarray(line + normal * swing[:, None])
