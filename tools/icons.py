"""Draws the home-screen icons from the site's own: `python -m tools.icons`."""

import re
from pathlib import Path

from resvg_py import svg_to_bytes

PACKAGE = Path(__file__).parent.parent / "src" / "parlour"
ICON = (PACKAGE / "site" / "static" / "site" / "icon.svg").read_text()
FOLDER = PACKAGE / "club" / "notices" / "static" / "notices"


def to_the_edges(margin: int) -> str:
    """Felt all over, for a phone that cuts the icon to a shape of its own."""
    side = 64 + 2 * margin
    widened = ICON.replace('viewBox="0 0 64 64"', f'viewBox="{-margin} {-margin} {side} {side}"')
    felt = f'x="{-margin}" y="{-margin}" width="{side}" height="{side}"'
    return widened.replace('width="64" height="64" rx="14"', felt)


def silhouette() -> str:
    """Android's status bar keeps only the outline."""
    return re.sub(r'"#\w+"', '"#fff"', re.sub(r"<rect[^>]*>", "", ICON))


def main() -> None:
    for name, drawing, size in [
        ("icon-192", ICON, 192),
        ("icon-512", ICON, 512),
        ("icon-full", to_the_edges(14), 512),
        ("icon-apple", to_the_edges(6), 180),
        ("badge", silhouette(), 96),
    ]:
        picture = svg_to_bytes(svg_string=drawing, width=size, height=size)
        (FOLDER / f"{name}.png").write_bytes(bytes(picture))


if __name__ == "__main__":
    main()
