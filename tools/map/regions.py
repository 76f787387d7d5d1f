"""Cuts land and sea along the borders, into regions that fit together exactly."""

from collections import defaultdict
from dataclasses import dataclass

import shapely
from shapely.geometry.base import BaseGeometry

from tools.map import lines
from tools.map.atlas import Atlas
from tools.map.projection import HEIGHT, WIDTH, project

Tables = dict[str, dict[str, str]]

SHEET = shapely.box(0, 0, WIDTH, HEIGHT)
ISLANDS, LAKES = "islands", "lakes"
SMALLEST_ISLAND, LARGEST_SUNK, SMALLEST_LAKE = 90, 1000, 1500
STRAIT_WIDTHS = {"straits": 7, "wide_straits": 15}
TOLERANCE, GRID = 1.2, 0.1


@dataclass(frozen=True)
class Regions:
    """Shapes by province. Denmark and Constantinople have both land and water."""

    land: dict[str, BaseGeometry]
    water: dict[str, BaseGeometry]

    def whole(self, code: str) -> BaseGeometry:
        return shapely.union_all([self.land.get(code), self.water.get(code)])


def cut(atlas: Atlas, borders: Tables, seeds: Tables) -> Regions:
    land = _generalise(shapely.transform(atlas.land().segmentize(1), project).buffer(0), borders)
    # Each border runs a hair past the coast, so that rounding cannot leave a gap there.
    ashore, afloat = land.buffer(0.3), (SHEET - land).buffer(0.3)
    network = [
        land.boundary,
        SHEET.boundary,
        *(lines.border(name, text, atlas) & ashore for name, text in borders["land"].items()),
        *(lines.curve(text) & afloat for text in borders["sea"].values()),
    ]
    noded = shapely.get_parts(shapely.union_all(network, grid_size=GRID / 10))
    faces = [
        f
        for f in shapely.get_parts(shapely.polygonize(noded))
        if SHEET.contains(f.point_on_surface())
    ]
    claims = _claim(faces, land, seeds["provinces"] | seeds["impassable"])
    merged = [shapely.union_all(parts) for parts in claims.values()]
    simple = shapely.set_precision(shapely.coverage_simplify(merged, TOLERANCE), GRID)
    shapes = dict(zip(claims, simple, strict=True))
    return Regions(
        land={name: shape for (name, dry), shape in shapes.items() if dry},
        water={name: shape for (name, dry), shape in shapes.items() if not dry},
    )


def _generalise(land: BaseGeometry, borders: Tables) -> BaseGeometry:
    """Drop the islets, round off what is too fine to print, and open the straits."""
    sunk = shapely.MultiPoint(lines.points(" ".join(borders["sunk"].values()))).buffer(2)
    land = shapely.MultiPolygon(
        [p for p in shapely.get_parts(land) if p.area > LARGEST_SUNK or p.disjoint(sunk)]
    )
    land = _without_specks(land & SHEET.buffer(30), SMALLEST_ISLAND * 0.7)
    land = land.buffer(1.5).buffer(-2.1).buffer(1.4)
    for table, width in STRAIT_WIDTHS.items():
        land -= shapely.union_all(
            [lines.curve(t).buffer(width / 2) for t in borders[table].values()]
        )
    land = _without_specks(land.buffer(-0.9).buffer(0.9), SMALLEST_ISLAND)
    return SHEET - _without_specks(SHEET - land, SMALLEST_LAKE)


def _without_specks(shape: BaseGeometry, area: float) -> BaseGeometry:
    return shapely.MultiPolygon([part for part in shapely.get_parts(shape) if part.area > area])


def _claim(
    faces: list[BaseGeometry], land: BaseGeometry, seeds: dict[str, str]
) -> dict[tuple[str, bool], list[BaseGeometry]]:
    """Give each face to the province whose seed it holds, or else to its nearest of the kind."""
    sown = {name: shapely.MultiPoint(lines.points(text)) for name, text in seeds.items()}
    claims = defaultdict(list)
    strays = []
    for face in faces:
        dry = land.contains(face.point_on_surface())
        names = [name for name, seed in sown.items() if face.intersects(seed)]
        if len(names) > 1:
            raise SystemExit(f"No border parts {' from '.join(names)}.")
        if names:
            claims[names[0], dry].append(face)
        else:
            strays.append((face, dry))
    seeded = {key: shapely.union_all(parts) for key, parts in claims.items()}
    for face, dry in strays:
        shared = {key: (face & shape).length for key, shape in seeded.items() if key[1] == dry}
        nearest = max(shared, key=shared.__getitem__)
        claims[nearest if shared[nearest] else (ISLANDS if dry else LAKES, dry)].append(face)
    return claims
