"""Writes the map's geometry: `python -m tools.map [WORLD_ATLAS_FOLDER]`."""

import json
import sys
import tomllib
from dataclasses import astuple
from pathlib import Path

import shapely
from shapely.geometry.base import BaseGeometry

from parlour.diplomacy.map.geometry import GEOMETRY_FILE
from tools.map import features, lines
from tools.map.atlas import Atlas
from tools.map.boxes import boxes
from tools.map.placement import Placer
from tools.map.projection import HEIGHT, WIDTH, Points
from tools.map.regions import cut

HERE = Path(__file__).parent


def main() -> None:
    folder = Path(sys.argv[1]) if sys.argv[1:] else HERE.parents[1] / "node_modules/world-atlas"
    if not folder.is_dir():
        raise SystemExit(f"{folder} is missing: run `npm install --no-save world-atlas@2.0.2`.")
    borders = tomllib.loads((HERE / "borders.toml").read_text("utf-8"))
    seeds = tomllib.loads((HERE / "seeds.toml").read_text("utf-8"))
    regions = cut(Atlas(folder), borders, seeds)
    waterways, crossings = (
        {name: lines.curve(text).simplify(0.3) for name, text in borders[table].items()}
        for table in ("waterways", "crossings")
    )
    placer = Placer(regions, seeds, [*waterways.values(), *crossings.values()])
    layout = placer.arrange()
    ranges = {name: features.peaks(lines.curve(text)) for name, text in seeds["ranges"].items()}
    units: dict[str, BaseGeometry] = {k: shapely.Point(spot) for k, spot in layout.units.items()}
    shapes = {
        "land": regions.land,
        "water": regions.water,
        "borders": features.borders(regions),
        "coasts": {c: features.coast(regions, c[:3], units[c]) for c in seeds["coasts"]},
        "waterways": waterways,
        "crossings": crossings,
        "shallows": dict(zip(("outer", "inner"), features.shallows(regions), strict=True)),
        "touch": features.touch_areas(regions, units),
    }
    spots = {"units": layout.units, "dislodged": layout.dislodged, "centres": layout.centres}
    tables: dict[str, dict[str, object]] = {
        "sheet": {"width": WIDTH, "height": HEIGHT},
        **{name: {k: _lines(v) for k, v in table.items()} for name, table in shapes.items()},
        **{name: {k: _numbers(v) for k, v in table.items()} for name, table in spots.items()},
        "ways": {
            name: [_numbers(lines.points(text).round())] for name, text in seeds["ways"].items()
        },
        "ranges": {k: [_numbers(v[placer.is_free(boxes(v, 8, 6))])] for k, v in ranges.items()},
        **{
            f"labels {language}": {place: astuple(label) for place, label in labels.items()}
            for language, labels in layout.labels.items()
        },
    }
    GEOMETRY_FILE.write_text(_one_entry_a_line(tables), "utf-8")


def _lines(shape: BaseGeometry) -> list[list[float]]:
    outline = shape.boundary if shape.area else shape
    return [_numbers(shapely.get_coordinates(line)) for line in shapely.get_parts(outline)]


def _numbers(points: Points) -> list[float]:
    return [int(n) if n.is_integer() else n for n in points.round(1).ravel().tolist()]


def _one_entry_a_line(tables: dict[str, dict[str, object]]) -> str:
    """JSON in which a change to one province is a change to its own lines."""

    def entries(table: dict[str, object]) -> str:
        return ",\n".join(
            f'"{k}":{json.dumps(table[k], separators=(",", ":"))}' for k in sorted(table)
        )

    return "{\n" + ",\n".join(f'"{k}":{{\n{entries(v)}\n}}' for k, v in tables.items()) + "\n}\n"


if __name__ == "__main__":
    main()
