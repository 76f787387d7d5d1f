"""The layers that never change: land and sea, the lines on them, and what can be touched."""

import cmath
from functools import cache
from itertools import pairwise

from parlour.diplomacy.map import palette
from parlour.diplomacy.map.geometry import Lines, Point, europe
from parlour.diplomacy.map.svg import element, pair, path, placed
from parlour.diplomacy.rules.board import PROVINCES, SEAS
from parlour.diplomacy.text.names import place_name

_COMPASS = complex(135, 345)
_HATCH_SPACING = 7


def shape(name: str, **attributes: str | float | None) -> str:
    """A province's outline, which the ground defines once for every layer."""
    return element("use", href=f"#map-{name}", **attributes)


@cache
def draw_ground() -> str:
    sheet = europe()
    outlines = {**sheet.land, **{sea: sheet.water[sea] for sea in sorted(SEAS)}}
    impassable = [name for name in sheet.land if name not in PROVINCES]
    hatched = [ring for name in impassable for ring in sheet.land[name]]
    return "".join(
        [
            element(
                "defs",
                *(element("path", id=f"map-{k}", d=path(rings)) for k, rings in outlines.items()),
            ),
            element("rect", width=sheet.width, height=sheet.height, fill=palette.SEA),
            *(
                element("path", d=path(sheet.shallows[band]), fill=colour)
                for band, colour in palette.SHALLOWS.items()
            ),
            _compass(),
            element("g", *map(shape, sheet.land), stroke=palette.SHORE, stroke_width=2.6),
            element("g", *map(shape, sheet.land), fill=palette.LAND),
            element("g", *map(shape, impassable), fill=palette.IMPASSABLE),
            _stroke(_hatching(tuple(hatched)), palette.HATCHING, 0.9),
            _stroke(_hatching(sheet.water["lakes"]), palette.SEA_BORDER, 0.9),
        ]
    )


@cache
def draw_lines() -> str:
    sheet = europe()
    coasts = (
        _stroke(shore, palette.SEA_INK, 3.4, data_coast=place)
        for place, shore in sheet.coasts.items()
    )
    canal = sheet.waterways["KIE"]
    waterways = (
        _stroke(line, palette.SEA_INK, 2, stroke_dasharray="0.1 4", data_waterway=province)
        for province, line in sheet.waterways.items()
    )
    return "".join(
        [
            _stroke(sheet.borders["sea"], palette.SEA_BORDER, 1.4),
            _stroke(sheet.borders["province"], palette.BORDER, 1.1),
            _stroke(sheet.borders["country"], palette.BORDER, 2.1),
            *coasts,
            _stroke(canal, palette.SHORE, 7.5, stroke_linecap="butt"),
            _stroke(canal, palette.SHALLOWS["inner"], 5.3),
            *waterways,
            *(_crossing(line[0], line[-1]) for (line,) in sheet.crossings.values()),
            _neatline(),
        ]
    )


@cache
def draw_targets(language: str) -> str:
    """One unpainted target for each province. A page lights one by painting its `.shape`."""
    return "".join(
        element(
            "g",
            element("title", place_name(province, language)),
            shape(province, class_="shape", pointer_events="none"),
            element("path", d=path(area), class_="reach", pointer_events="fill"),
            data_province=province,
            fill="none",
        )
        for province, area in europe().touch.items()
    )


def _stroke(lines: Lines, colour: str, width: float, /, **more: str) -> str:
    return element("path", d=path(lines), fill="none", stroke=colour, stroke_width=width, **more)


def _hatching(rings: Lines) -> Lines:
    """Diagonal strokes cut to a shape: cheaper for a phone to paint than a pattern."""
    cuts: dict[int, list[Point]] = {}
    for a, b in (edge for ring in rings for edge in pairwise(ring)):
        start, end = ((point.real + point.imag + 0.01) / _HATCH_SPACING for point in (a, b))
        for stroke in range(int(min(start, end)) + 1, int(max(start, end)) + 1):
            cuts.setdefault(stroke, []).append(a + (b - a) * (stroke - start) / (end - start))
    rows = [sorted(points, key=lambda point: point.real) for points in cuts.values()]
    return tuple(stroke for row in rows for stroke in zip(row[::2], row[1::2], strict=True))


def _crossing(start: Point, end: Point) -> str:
    barb = (end - start) / abs(end - start) * 4.5
    heads = tuple(
        (tip + back * (1 + 0.8j), tip, tip + back * (1 - 0.8j))
        for tip, back in ((start, barb), (end, -barb))
    )
    return _stroke(((start, end), *heads), palette.INK, 1.6, class_="crossing")


def _compass() -> str:
    parts = [element("circle", r=r, fill="none", stroke_width=w) for r, w in ((40, 1.6), (35, 0.6))]
    for eighth in (1, 3, 5, 7, 0, 2, 4, 6):
        direction = -1j * cmath.exp(1j * cmath.pi * eighth / 4)
        tip = direction * (34 if eighth % 2 else 56 if eighth else 70)
        for side, fill in ((1 + 1j, palette.SEA_BORDER), (1 - 1j, palette.SHALLOWS["inner"])):
            parts.append(
                element("path", d=f"M0 0L{pair(tip)} {pair(direction * side * 8)}z", fill=fill)
            )
    return element(
        "g", *parts, stroke=palette.SEA_BORDER, stroke_width=0.8, transform=placed(_COMPASS)
    )


def _neatline() -> str:
    width, height = europe().width, europe().height
    bands = ((4, 8, palette.PAPER), (1.5, 3, palette.INK), (8, 1, palette.INK))
    return "".join(
        element(
            "path",
            d=f"M{inset} {inset}H{width - inset}V{height - inset}H{inset}z",
            fill="none",
            stroke=colour,
            stroke_width=thickness,
            stroke_linejoin="miter",
        )
        for inset, thickness, colour in bands
    )
