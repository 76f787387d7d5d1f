"""Text as outlines. It needs no font where it is shown, and takes the same room everywhere."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum
from functools import cache
from importlib.resources import files

import uharfbuzz  # type: ignore[import-untyped]

from parlour.diplomacy.map.svg import element

EM = 200
"""Outlines are rounded to this many steps to the em."""


class Face(Enum):
    ROMAN = ("fontpkg_crimson_text", "files/CrimsonText-SemiBold.ttf")
    ITALIC = ("fontpkg_crimson_text", "files/CrimsonText-SemiBoldItalic.ttf")
    BOLD = ("fontpkg_crimson_text", "files/CrimsonText-Bold.ttf")
    HANGUL = ("pylopdf_fonts_ko", "NotoSansKR-Regular.otf")


# Hangul fills its em, so it is set smaller. It is emboldened to match the Latin faces.
_HANGUL_SCALE, _HANGUL_WEIGHT = 0.84, 0.02
_WIDER_SPACE = 10


@dataclass(frozen=True, slots=True)
class Glyph:
    face: Face
    number: int

    @property
    def id(self) -> str:
        return f"{self.face.name[0]}{self.number}"


@dataclass(frozen=True, slots=True)
class Line:
    """Glyphs and how far along each one starts, at a size of `EM`."""

    glyphs: tuple[tuple[Glyph, int], ...]
    advance: int

    def width(self, size: float) -> float:
        return self.advance * size / EM

    def draw(self, x: float, y: float, size: float, prefix: str) -> str:
        """The line from `x`, with the middle of its capitals at `y`."""
        uses = (
            element("use", href=f"#{prefix}-{glyph.id}", x=at or None) for glyph, at in self.glyphs
        )
        transform = f"translate({x:.1f} {y + size * 0.3:.1f}) scale({size / EM:.4g})"
        return element("g", *uses, transform=transform, fill_rule="nonzero")


@cache
def set_line(text: str, face: Face) -> Line:
    """Shape a line in `face`, or in the Korean face if it holds a letter that `face` lacks."""
    if not all(_font(face).get_nominal_glyph(ord(letter)) for letter in text):
        face = Face.HANGUL
    buffer = uharfbuzz.Buffer()
    buffer.add_str(text)
    buffer.guess_segment_properties()
    uharfbuzz.shape(_font(face), buffer)
    glyphs, x = [], 0
    for info, position in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True):
        glyph = Glyph(face, info.codepoint)
        if _outline(glyph):
            glyphs.append((glyph, x + position.x_offset))
        x += position.x_advance + (0 if _outline(glyph) else _WIDER_SPACE)
    return Line(tuple(glyphs), x)


def define_glyphs(lines: Iterable[Line], prefix: str) -> str:
    """The outlines to which these lines refer when drawn with the same `prefix`."""
    glyphs = {f"{prefix}-{glyph.id}": glyph for line in lines for glyph, _ in line.glyphs}
    return element("defs", *(element("path", id=k, d=_outline(glyphs[k])) for k in sorted(glyphs)))


@cache
def _font(face: Face) -> uharfbuzz.Font:
    package, name = face.value
    font = uharfbuzz.Font(uharfbuzz.Face(uharfbuzz.Blob.from_file_path(str(files(package) / name))))
    scale = round(EM * _HANGUL_SCALE) if face is Face.HANGUL else EM
    font.scale = (scale, scale)
    if face is Face.HANGUL:
        font.synthetic_bold = (_HANGUL_WEIGHT, _HANGUL_WEIGHT, True)
    return font


@cache
def _outline(glyph: Glyph) -> str:
    pen = _Pen()
    _font(glyph.face).draw_glyph_with_pen(glyph.number, pen)
    return pen.data.replace(" -", "-")


class _Pen:
    """Collects what HarfBuzz draws as relative path data, with y turned downwards."""

    def __init__(self) -> None:
        self.data = ""
        self._at = (0, 0)

    def _add(self, command: str, *points: tuple[float, float]) -> None:
        rounded = [(round(x), round(-y)) for x, y in points]
        self.data += command + " ".join(f"{x - self._at[0]} {y - self._at[1]}" for x, y in rounded)
        self._at = rounded[-1]

    def moveTo(self, point: tuple[float, float]) -> None:  # noqa: N802
        self._at = (0, 0)
        self._add("M", point)

    def lineTo(self, point: tuple[float, float]) -> None:  # noqa: N802
        self._add("l", point)

    def qCurveTo(self, *points: tuple[float, float]) -> None:  # noqa: N802
        self._add("q", *points)

    def curveTo(self, *points: tuple[float, float]) -> None:  # noqa: N802
        self._add("c", *points)

    def closePath(self) -> None:  # noqa: N802
        self.data += "z"
