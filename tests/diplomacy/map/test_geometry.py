from itertools import combinations, product

import pytest
import shapely

from parlour.diplomacy.map.geometry import (
    CENTRE_RADIUS,
    COUNTRIES,
    DISLODGED_RADIUS,
    UNIT_SIZE,
    europe,
)
from parlour.diplomacy.rules.board import (
    CENTRES,
    COASTS,
    NEIGHBOURS,
    PLACES,
    PROVINCES,
    SEAS,
    STEPS,
    Kind,
    places_in,
    province_of,
)
from parlour.languages import LANGUAGES
from tests.support.diplomacy.map_shapes import (
    area,
    box,
    land,
    lines,
    name_boxes,
    point,
    water,
    whole,
)

SHEET = europe()
VISIBLE_BORDER, VISIBLE_GAP = 12, 8


def pairs(steps):
    return {frozenset((here, there)) for here in steps for there in steps[here]}


def shared(a, b):
    return (a.boundary & b.boundary).length if a.intersects(b) else 0


def shore(place):
    """Where a fleet in this place meets the open sea."""
    if place in SHEET.coasts:
        return lines(SHEET.coasts[place])
    touching = [water(sea) for sea in SEAS if water(sea).intersects(whole(place))]
    return whole(place).boundary & shapely.union_all(touching)


def test_provinces_share_a_visible_border_exactly_when_they_are_adjacent():
    drawn = {
        frozenset((a, b))
        for a, b in combinations(PROVINCES, 2)
        if shared(whole(a), whole(b)) >= VISIBLE_BORDER
    }
    assert drawn == pairs(NEIGHBOURS)


def test_provinces_that_are_not_adjacent_are_visibly_apart():
    near = [
        (a, b)
        for a, b in combinations(PROVINCES, 2)
        if b not in NEIGHBOURS[a] and shapely.dwithin(whole(a), whole(b), VISIBLE_GAP)
    ]
    assert near == []


def test_armies_cross_land_borders_and_the_marked_crossing_only():
    drawn = {frozenset((a, b)) for a, b in combinations(PROVINCES, 2) if shared(land(a), land(b))}
    for name, line in SHEET.crossings.items():
        assert all(lines(line).intersects(land(province)) for province in name.split())
        drawn.add(frozenset(name.split()))
    assert drawn == pairs(STEPS[Kind.ARMY])


def test_fleets_go_where_the_drawn_waters_and_shores_lead():
    shores = {
        place: shore(place)
        for province in PROVINCES
        if province not in SEAS
        for place in (COASTS.get(province) or [province])
    }
    open_sea = [pair for pair in combinations(SEAS, 2) if shared(*map(water, pair))]
    landings = [
        (sea, place) for sea, place in product(SEAS, shores) if (shores[place] & water(sea)).length
    ]
    coasting = [(a, b) for a, b in combinations(shores, 2) if shores[a].intersects(shores[b])]
    assert set(map(frozenset, open_sea + landings + coasting)) == pairs(STEPS[Kind.FLEET])


def test_the_regions_cover_the_sheet_once():
    regions = [*map(land, SHEET.land), *map(water, SHEET.water)]
    assert sum(region.area for region in regions) == pytest.approx(SHEET.width * SHEET.height)
    assert shapely.union_all(regions).area == pytest.approx(SHEET.width * SHEET.height)


def test_a_line_is_drawn_along_every_border():
    drawn = shapely.union_all([lines(border) for border in SHEET.borders.values()])
    borders = [
        shape(a).boundary & shape(b).boundary
        for a, b in pairs(NEIGHBOURS)
        for shape in (land, water)
        if not (shape(a).is_empty or shape(b).is_empty)
    ]
    assert (shapely.union_all(borders) - drawn).length == 0


def test_each_unit_stands_inside_its_own_province():
    assert SHEET.units.keys() == set(PLACES)
    for place, spot in SHEET.units.items():
        ground = (water if place in SEAS else land)(province_of(place))
        footprint = box(spot, *UNIT_SIZE)
        assert ground.contains(point(spot).buffer(6)), place
        assert (ground & footprint).area > 0.6 * footprint.area, place


def test_a_fleet_on_a_split_coast_stands_by_that_coast():
    for coasts in COASTS.values():
        for coast, other in (coasts, coasts[::-1]):
            fleet = point(SHEET.units[coast])
            assert fleet.distance(shore(coast)) < 25 < 45 < fleet.distance(shore(other)), coast


def test_a_dislodged_unit_waits_in_its_province_beside_the_winner():
    for place in PLACES:
        assert whole(province_of(place)).contains(point(SHEET.dislodged[place])), place
        assert 25 < abs(SHEET.dislodged[place] - SHEET.units[place]) < 70, place


def test_each_centre_lies_inside_its_own_province_and_under_no_unit():
    assert SHEET.centres.keys() == CENTRES
    units = shapely.union_all([box(spot, *UNIT_SIZE) for spot in SHEET.units.values()])
    for province, spot in SHEET.centres.items():
        mark = point(spot).buffer(CENTRE_RADIUS - 0.5)
        assert land(province).contains(mark), province
        assert units.disjoint(mark), province


def test_units_in_different_provinces_never_overlap():
    for (a, here), (b, there) in combinations(SHEET.units.items(), 2):
        if province_of(a) != province_of(b):
            assert box(here, *UNIT_SIZE).disjoint(box(there, *UNIT_SIZE)), (a, b)


def test_each_waterway_joins_seas_through_its_province():
    joined = {
        province: {sea for sea in SEAS if shapely.dwithin(lines(way), water(sea), 6)}
        for province, way in SHEET.waterways.items()
        if lines(way).intersects(whole(province))
    }
    assert joined == {"KIE": {"HEL", "BAL"}, "DEN": {"SKA", "BAL"}, "CON": {"AEG", "BLA"}}


def test_a_touch_on_a_unit_or_a_centre_reaches_its_province_alone():
    touch = {province: area(rings) for province, rings in SHEET.touch.items()}
    for place, spot in [*SHEET.units.items(), *SHEET.dislodged.items(), *SHEET.centres.items()]:
        touched = [province for province in touch if touch[province].contains(point(spot))]
        assert touched == [province_of(place)]


@pytest.mark.parametrize("province", ["ALB", "APU", "CLY", "HOL", "LON", "NAP", "POR", "YOR"])
def test_a_small_province_can_be_touched_from_offshore(province):
    assert area(SHEET.touch[province]).area > 1.2 * land(province).area


def test_each_country_is_one_piece_of_the_board():
    for provinces in COUNTRIES.values():
        assert all(NEIGHBOURS[province] & set(provinces) for province in provinces)


def test_each_detour_is_for_a_move_that_exists():
    for name in SHEET.ways:
        kind, first, last = name.split()
        assert first < last
        assert first in places_in(province_of(first), Kind(kind))
        assert last in STEPS[Kind(kind)][first]


@pytest.mark.parametrize("language", LANGUAGES)
class TestNames:
    def test_every_province_and_coast_is_named_where_it_lies(self, language):
        names = name_boxes(language)
        assert names.keys() == {*PLACES, "switzerland"}
        for province in PROVINCES:
            own = (whole(province) & names[province]).area / names[province].area
            assert own > 0.5, province
            neighbours = [land(n) & names[province] for n in NEIGHBOURS[province]]
            assert sum(part.area for part in neighbours) < 0.2 * names[province].area, province
        for coast in SHEET.coasts:
            assert names[coast].distance(shore(coast)) < 25, coast

    def test_no_name_lies_under_a_unit_or_a_centre(self, language):
        covers = [
            *((place, box(spot, *UNIT_SIZE)) for place, spot in SHEET.units.items()),
            *((p, point(spot).buffer(DISLODGED_RADIUS)) for p, spot in SHEET.dislodged.items()),
            *((p, point(spot).buffer(CENTRE_RADIUS)) for p, spot in SHEET.centres.items()),
        ]
        hidden = [
            (name, place)
            for (name, letters), (place, cover) in product(name_boxes(language).items(), covers)
            if letters.intersects(cover)
        ]
        assert hidden == []

    def test_names_keep_off_each_other_and_the_frame(self, language):
        names = name_boxes(language)
        assert [(a, b) for a, b in combinations(names, 2) if names[a].intersects(names[b])] == []
        inside = shapely.box(9, 9, SHEET.width - 9, SHEET.height - 9)
        assert all(inside.contains(letters) for letters in names.values())
