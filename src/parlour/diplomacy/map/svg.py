"""Writes SVG briefly, with presentation attributes only: pages forbid inline styles."""

from collections.abc import Iterable, Sequence
from html import escape
from itertools import pairwise

from parlour.diplomacy.map.geometry import Point


def element(name: str, /, *children: str, **attributes: str | float | None) -> str:
    """`stroke_width=2` becomes `stroke-width="2"`, `class_` becomes `class`; None is left out."""
    written = "".join(
        f' {key.strip("_").replace("_", "-")}="{_value(value)}"'
        for key, value in attributes.items()
        if value is not None
    )
    return f"<{name}{written}>{''.join(children)}</{name}>" if children else f"<{name}{written}/>"


def path(lines: Iterable[Sequence[Point]]) -> str:
    """Path data in small steps, which compress well. A line that ends at its start is closed."""
    data = []
    for line in lines:
        points = [complex(round(point.real, 1), round(point.imag, 1)) for point in line]
        closed = points[0] == points[-1] and len(points) > 3
        steps = " ".join(pair(b - a) for a, b in pairwise(points[:-1] if closed else points))
        data.append(f"M{pair(points[0])}l{steps}{'z' if closed else ''}")
    return "".join(data).replace(" -", "-").replace(" 0.", " .").replace("-0.", "-.")


def pair(point: Point) -> str:
    return f"{round(point.real, 1) + 0:g} {round(point.imag, 1) + 0:g}"


def placed(point: Point, scale: float = 1) -> str:
    return f"translate({pair(point)})" + (f" scale({scale:g})" if scale != 1 else "")


def _value(value: str | float) -> str:
    return escape(value) if isinstance(value, str) else f"{round(value, 2):g}"
