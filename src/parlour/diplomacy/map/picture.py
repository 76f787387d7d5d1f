"""The map as a file to post or print, with its caption. It needs no browser and no fonts."""

from html import escape
from pathlib import Path

import resvg_py

from parlour.diplomacy.map import palette
from parlour.diplomacy.map.caption import FOOT_HEIGHT, HEAD_HEIGHT, draw_caption, title
from parlour.diplomacy.map.drawing import changing_layers, fixed_layers, stack
from parlour.diplomacy.map.geometry import europe
from parlour.diplomacy.map.scene import Scene
from parlour.diplomacy.map.svg import element, placed
from parlour.diplomacy.text.errors import BadInput
from parlour.languages import gettext_noop

PNG_WIDTH = 1600


def picture_svg(scene: Scene, language: str) -> str:
    width, height = europe().width, HEAD_HEIGHT + europe().height + FOOT_HEIGHT
    layers = fixed_layers(language) | changing_layers(scene)
    del layers["targets"]
    return element(
        "svg",
        element("title", escape(title(scene, language))),
        element("rect", width=width, height=height, fill=palette.PAPER),
        element("g", stack(layers), transform=placed(HEAD_HEIGHT * 1j)),
        element(
            "g", draw_caption(scene, language), stroke_linecap="round", stroke_linejoin="round"
        ),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width} {height}",
        lang=language,
        role="img",
    )


def picture_png(scene: Scene, language: str, width: int = PNG_WIDTH) -> bytes:
    svg = picture_svg(scene, language)
    return resvg_py.svg_to_bytes(svg_string=svg, width=width, skip_system_fonts=True)


def save_picture(scene: Scene, language: str, path: Path) -> None:
    """Write a PNG or an SVG, as the file's name says."""
    match path.suffix.lower():
        case ".png":
            path.write_bytes(picture_png(scene, language))
        case ".svg":
            path.write_bytes(picture_svg(scene, language).encode())
        case _:
            raise BadInput(gettext_noop("The name of a map must end in .png or .svg."))
