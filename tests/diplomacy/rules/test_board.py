import json

from parlour.diplomacy.records.positions import position_to_data
from parlour.diplomacy.rules import board
from parlour.diplomacy.rules.board import Kind
from parlour.diplomacy.rules.position import START
from tests.support.outside import outside_file


def test_the_board_has_the_standard_provinces():
    sizes = [len(each) for each in (board.PROVINCES, board.SEAS, board.INLAND, board.CENTRES)]
    assert sizes == [75, 19, 14, 34]


def test_every_border_can_be_crossed_both_ways():
    for steps in board.STEPS.values():
        assert all(place in steps[other] for place, others in steps.items() for other in others)


def test_the_board_and_the_start_agree_with_the_outside_map():
    outside = json.loads(outside_file("diplomacy/map.json").read_bytes())
    provinces = outside["provinces"]
    assert board.STEPS[Kind.ARMY] == {
        name: tuple(each["army_adjacent"])
        for name, each in provinces.items()
        if each["army_adjacent"]
    }
    assert board.STEPS[Kind.FLEET] == {
        coast: tuple(others)
        for each in provinces.values()
        for coast, others in each["fleet_adjacent"].items()
    }
    assert {name for name, each in provinces.items() if each["supply_center"]} == board.CENTRES
    start = position_to_data(START)
    assert (start["units"], start["centers"]) == (
        outside["starting_units"],
        outside["starting_centers"],
    )
