"""The layer of names, in one language."""

from functools import cache

from parlour.diplomacy.map import palette
from parlour.diplomacy.map.geometry import SWITZERLAND, Label, europe
from parlour.diplomacy.map.lettering import Face, Line, define_glyphs, set_line
from parlour.diplomacy.map.svg import element, placed
from parlour.diplomacy.rules.board import SEAS, Place, coast_of
from parlour.diplomacy.text.names import coast_name, place_name
from parlour.languages import catalogue

_LEADING, _INK_HEIGHT = 0.95, 0.86
_HALO: dict[str, str | float] = {
    "stroke": palette.PAPER,
    "stroke_width": 36,
    "stroke_opacity": 0.62,
}


def wording(place: Place, language: str) -> str:
    if place == SWITZERLAND:
        return catalogue(language).pgettext("on the map", "Switzerland")
    if coast := coast_of(place):
        return coast_name(coast, language)
    return place_name(place, language).replace("'", "’")


def extent(place: Place, language: str, size: float, split: int) -> tuple[float, float]:
    """The width and height of a name, before it is tilted."""
    lines = _lines(place, language, split)
    height = size * (_INK_HEIGHT + _LEADING * (len(lines) - 1))
    return max(line.width(size) for line in lines), height


@cache
def draw_names(language: str) -> str:
    labels = europe().labels[language]
    lines = (line for p, label in labels.items() for line in _lines(p, language, label.split))
    return define_glyphs(lines, "name") + "".join(
        _name(p, language, label) for p, label in labels.items()
    )


def _is_nautical(place: Place) -> bool:
    return place in SEAS or "/" in place


def _lines(place: Place, language: str, split: int) -> list[Line]:
    text, face = wording(place, language), Face.ITALIC if _is_nautical(place) else Face.ROMAN
    return [set_line(part.strip(), face) for part in (text[:split], text[split:]) if part]


def _name(place: Place, language: str, label: Label) -> str:
    lines, size = _lines(place, language, label.split), label.size
    drawn = "".join(
        line.draw(
            -line.width(size) / 2, (row - (len(lines) - 1) / 2) * _LEADING * size, size, "name"
        )
        for row, line in enumerate(lines)
    )
    tilt = f" rotate({label.angle})" if label.angle else ""
    return element(
        "g",
        element("g", drawn, **_HALO) if label.is_crossed else "",
        drawn,
        data_name=place,
        fill=palette.SEA_INK if _is_nautical(place) else palette.INK,
        transform=placed(complex(label.x, label.y)) + tilt,
    )
