"""Curves as runs of points, which can be cut short, walked along and made wavy."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import TypeAlias

from parlour.diplomacy.map.geometry import Point

Curve: TypeAlias = list[Point]

_STEP = 2
_FEWEST_POINTS = 7
_BENDS = (0.1, -0.1, 0.22, -0.22, 0.36, -0.36)
_CLEARANCE = 30


def arc(start: Point, end: Point, bend: float) -> Curve:
    """A curve that swings to its right by a share of its length."""
    control = (start + end) / 2 + (end - start) * 1j * bend
    return _bezier(start, (start + 2 * control) / 3, (end + 2 * control) / 3, end)


def arc_avoiding(start: Point, end: Point, obstacles: Iterable[Point]) -> Curve:
    """The gentlest arc that keeps off the obstacles, or that comes nearest to doing so."""
    middle, reach = (start + end) / 2, abs(end - start) / 2
    near = [o for o in obstacles if abs(o - middle) < reach and o not in (start, end)]

    def crowding(curve: Curve) -> float:
        return sum(max(0, _CLEARANCE - min(abs(p - o) for p in curve[::4])) for o in near)

    return min((arc(start, end, bend) for bend in (_BENDS if near else _BENDS[:1])), key=crowding)


def through(points: Sequence[Point]) -> Curve:
    """A smooth curve that visits each point."""
    padded = [points[0], *points, points[-1]]
    headings = [_unit(b - a) for a, b in zip(padded, padded[2:], strict=False)]
    curve = [points[0]]
    for (a, leaving), (b, arriving) in pairwise(zip(points, headings, strict=True)):
        pull = abs(b - a) / 3
        curve += _bezier(a, a + leaving * pull, b - arriving * pull, b)[1:]
    return curve


def ring(middle: Point, radius: float, sides: int) -> Curve:
    turns = (math.tau * (side + 0.5) / sides for side in range(sides))
    corners = [middle + radius * complex(math.cos(turn), math.sin(turn)) for turn in turns]
    return [*corners, corners[0]]


def trimmed(curve: Curve, at_start: float, at_end: float) -> Curve:
    """The curve without its ends. A short one loses less, so that some of it always shows."""
    share = min(1, 0.7 * abs(curve[-1] - curve[0]) / max(at_start + at_end, 1))
    kept = [
        point
        for point in curve
        if abs(point - curve[0]) >= at_start * share and abs(point - curve[-1]) >= at_end * share
    ]
    return kept if len(kept) > 1 else curve


def stopped_before(curve: Curve, obstacle: Point, radius: float) -> Curve:
    """The curve up to where it last enters a circle, unless that leaves too little to see."""
    inside = [abs(point - obstacle) < radius for point in curve]
    entries = [index for index, (a, b) in enumerate(pairwise(inside), 1) if b and not a]
    return curve[: entries[-1]] if entries and entries[-1] > _FEWEST_POINTS else curve


def along(curve: Curve, share: float) -> Point:
    return curve[round(share * (len(curve) - 1))]


def heading(curve: Curve) -> Point:
    """The direction in which a curve ends, of length 1."""
    return _unit(curve[-1] - curve[max(0, len(curve) - 6)])


def wavy(curve: Curve, length: float = 13, height: float = 2.2) -> Curve:
    waved, travelled = [curve[0]], 0.0
    for a, b in pairwise(curve):
        travelled += abs(b - a)
        waved.append(b + _unit(b - a) * 1j * height * math.sin(math.tau * travelled / length))
    return waved


def thinned(curve: Curve) -> Curve:
    """Few enough points to send, and enough to look smooth."""
    return [*curve[:-1:4], curve[-1]]


def _unit(direction: Point) -> Point:
    return direction / abs(direction) if direction else 1


def _bezier(a: Point, b: Point, c: Point, d: Point) -> Curve:
    count = max(2, round(abs(d - a) / _STEP))
    shares = ((step / count, 1 - step / count) for step in range(count + 1))
    return [s**3 * a + 3 * s * s * t * b + 3 * s * t * t * c + t**3 * d for t, s in shares]
