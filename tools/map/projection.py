"""From longitude and latitude to the sheet: equal areas, then more room where play is crowded."""

import numpy as np
from numpy.typing import NDArray

Points = NDArray[np.float64]

WIDTH, HEIGHT = 1600, 1400
CENTRE = (15, 52)
EARTH_RADIUS = 6371

# Kilometres from the centre, and the relative scale there. The ends are the sheet's edges.
ACROSS = ((-2440, 0.75), (-1900, 0.85), (-1100, 1), (700, 1), (1600, 0.78), (2680, 0.56))
UPWARDS = ((-1990, 1), (600, 1), (1300, 0.68), (2360, 0.58))

# Longitude, latitude, radius in kilometres, and magnification at the middle.
LENSES = (
    (-2.3, 53.4, 400, 0.38),
    (-4.6, 56.9, 150, 0.2),
    (5, 51, 300, 0.22),
    (13, 42.6, 300, 0.42),
    (15.8, 40.3, 220, 0.25),
    (-8.2, 39.8, 200, 0.2),
    (9.3, 55.4, 210, 0.26),
    (9.6, 58, 110, 0.36),
    (13, 47.5, 300, 0.1),
    (20.3, 41.3, 200, 0.2),
    (25.2, 38, 150, 0.2),
    (28, 40.7, 260, 0.25),
)


def project(degrees: Points) -> Points:
    points = _equal_area(degrees)
    pushed = points.copy()
    for longitude, latitude, radius, power in LENSES:
        offset = points - _equal_area(np.array([[longitude, latitude]]))
        pushed += offset * power * np.exp(-(offset**2).sum(axis=1) / radius**2 / 2)[:, None]
    x, y = _stretch(pushed[:, 0], ACROSS), _stretch(pushed[:, 1], UPWARDS)
    return np.column_stack([x * WIDTH, (1 - y) * HEIGHT])


def _equal_area(degrees: Points) -> Points:
    """Lambert's azimuthal projection, in kilometres."""
    east, north = np.radians(degrees[:, 0] - CENTRE[0]), np.radians(degrees[:, 1])
    sin, cos = np.sin(np.radians(CENTRE[1])), np.cos(np.radians(CENTRE[1]))
    k = EARTH_RADIUS * np.sqrt(2 / (1 + sin * np.sin(north) + cos * np.cos(north) * np.cos(east)))
    x = np.cos(north) * np.sin(east)
    y = cos * np.sin(north) - sin * np.cos(north) * np.cos(east)
    return np.column_stack([k * x, k * y])


def _stretch(distances: Points, scales: tuple[tuple[float, float], ...]) -> Points:
    """Distances as fractions of the sheet, with the scale changing smoothly on the way."""
    stops, factors = np.array(scales).T
    steps = np.arange(-7000.0, 7000.0)
    covered = np.cumsum(np.interp(steps, stops, factors))
    first, last = np.interp(stops[[0, -1]], steps, covered)
    return np.asarray((np.interp(distances, steps, covered) - first) / (last - first))
