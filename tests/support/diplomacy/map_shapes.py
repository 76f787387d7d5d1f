"""The map's geometry as shapes that can be measured."""

from functools import cache, reduce

import shapely
from shapely.affinity import rotate

from parlour.diplomacy.map.geometry import europe
from parlour.diplomacy.map.names import extent


def point(spot):
    return shapely.Point(spot.real, spot.imag)


def lines(drawn):
    return shapely.MultiLineString([[(p.real, p.imag) for p in line] for line in drawn])


def area(rings):
    """Rings filled as SVG's even-odd rule fills them."""
    polygons = (shapely.Polygon(ring.coords) for ring in lines(rings).geoms)
    return reduce(shapely.symmetric_difference, polygons, shapely.Polygon())


@cache
def land(name):
    return area(europe().land.get(name, ()))


@cache
def water(name):
    return area(europe().water.get(name, ()))


@cache
def whole(name):
    return land(name) | water(name)


def box(middle, width, height):
    x, y = middle.real, middle.imag
    return shapely.box(x - width / 2, y - height / 2, x + width / 2, y + height / 2)


@cache
def name_boxes(language):
    return {
        name: rotate(box(complex(at.x, at.y), *extent(name, language, at.size, at.split)), at.angle)
        for name, at in europe().labels[language].items()
    }
