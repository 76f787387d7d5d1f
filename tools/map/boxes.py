"""Tilted rectangles by the thousand, as rows of x, y, half width, half height and angle."""

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.affinity import rotate
from shapely.geometry.base import BaseGeometry

from tools.map.projection import Points

Boxes = NDArray[np.float64]


def boxes(middles: Points, half_width: float, half_height: float, degrees: float = 0) -> Boxes:
    shape = np.tile([half_width, half_height, np.radians(degrees)], (len(middles), 1))
    return np.hstack([middles, shape])


def outline(box: Boxes) -> BaseGeometry:
    x, y, half_width, half_height, angle = box
    upright = shapely.box(x - half_width, y - half_height, x + half_width, y + half_height)
    tilted: BaseGeometry = rotate(upright, angle, use_radians=True)
    return tilted


def overlaps(first: Boxes, second: Boxes) -> NDArray[np.bool_]:
    """A table of which of `first` overlap which of `second`: no side of either separates them."""
    a, b = first.T[:, :, None], second.T[:, None, :]
    cos_a, sin_a, cos_b, sin_b = np.cos(a[4]), np.sin(a[4]), np.cos(b[4]), np.sin(b[4])
    cos, sin = abs(cos_a * cos_b + sin_a * sin_b), abs(sin_a * cos_b - cos_a * sin_b)
    x, y = a[0] - b[0], a[1] - b[1]
    return np.asarray(
        (abs(x * cos_a + y * sin_a) < a[2] + b[2] * cos + b[3] * sin)
        & (abs(y * cos_a - x * sin_a) < a[3] + b[2] * sin + b[3] * cos)
        & (abs(x * cos_b + y * sin_b) < b[2] + a[2] * cos + a[3] * sin)
        & (abs(y * cos_b - x * sin_b) < b[3] + a[2] * sin + a[3] * cos)
    )


def mean_under(field: Points, rows: Boxes) -> Points:
    """The mean of an image of the sheet under each box."""
    across, down = (g.ravel() for g in np.meshgrid(np.linspace(-1, 1, 13), np.linspace(-1, 1, 3)))
    x, y, half_width, half_height, angle = rows.T[:, :, None]
    u, v = across * half_width, down * half_height
    columns = np.clip(x + u * np.cos(angle) - v * np.sin(angle), 0, field.shape[1] - 1)
    lines = np.clip(y + u * np.sin(angle) + v * np.cos(angle), 0, field.shape[0] - 1)
    return np.asarray(field[lines.astype(int), columns.astype(int)].mean(axis=1))
