import json

import pytest

from parlour.diplomacy.rules.board import Power
from parlour.diplomacy.rules.legal_orders import legal_orders
from parlour.diplomacy.rules.position import START
from parlour.diplomacy.web.scenes import judged_scene, open_scene
from parlour.diplomacy.web.touches import order_key
from tests.support.diplomacy.positions import board, play
from tests.support.diplomacy.sandbox import random_game


def touches(position, province):
    options = open_scene(position, "en", tuple(Power))["legal"][province]["options"]
    return ways_of(options)


def ways_of(options):
    return {
        option["key"].split(" ", 1)[1]: tuple(
            filter(None, [option["verb"], *option["path"], option.get("coast")])
        )
        for option in options
    }


@pytest.mark.parametrize("seed", range(2))
def test_every_legal_order_and_no_other_has_touches_of_its_own(seed):
    for verdict in random_game(seed, 25).history:
        position = verdict.before
        offered = open_scene(position, "en", tuple(Power))["legal"]
        assert offered.keys() == legal_orders(position).keys()
        for province, orders in legal_orders(position).items():
            keys = [option["key"] for option in offered[province]["options"]]
            assert [key for key in keys if "WAIVE" not in key] == list(map(order_key, orders))
            ways = ways_of(offered[province]["options"]).values()
            assert len(set(ways)) == len(keys)
            assert max(map(len, ways)) <= 3


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
def test_whatever_a_result_lights_or_slides_is_on_the_map(seed):
    for verdict in random_game(seed, 25).history:
        scene = json.loads(json.dumps(judged_scene(verdict, "ko")))
        named = [unit for result in scene["results"] for unit in result["units"]]
        failed_builds = {
            f"{result.order.power} {result.order.unit.place}"
            for result in verdict.results
            if str(result.order).endswith(" B") and not result.succeeded
        }
        for key in {*named, *(slide["unit"] for slide in scene["slides"])} - failed_builds:
            power, place = key.split()
            assert f'data-place="{place}" data-power="{power}"' in scene["layers"]["units"]


def test_a_coast_is_asked_for_only_when_both_can_be_reached():
    position = board(france="F MAO, F GAS")
    assert touches(position, "MAO")["F MAO - SPA/NC"] == ("SPA", "NC")
    assert touches(position, "GAS")["F GAS - SPA/NC"] == ("SPA",)


def test_a_move_takes_one_touch_after_the_unit_unless_it_spurns_the_road():
    ways = touches(board(france="A PIC, F ENG"), "PIC")
    assert ways["A PIC - LON VIA"] == ("LON",)
    assert ways["A PIC - BEL"] == ("BEL",)
    assert ways["A PIC - BEL VIA"] == ("sail", "BEL")


def test_only_the_given_powers_can_be_ordered():
    assert open_scene(START, "en")["legal"] == {}
    scene = open_scene(START, "en", [Power.ITALY])
    assert list(scene["legal"]) == scene["focus"] == ["NAP", "ROM", "VEN"]


def test_a_result_lights_its_units_where_they_ended():
    verdict = play(france="A PAR - BUR, A MAR S A PAR - BUR", germany="A BUR H", italy="A ROM H")
    scene = judged_scene(verdict, "en")
    (beaten,) = [result for result in scene["results"] if result["province"] == "BUR"]
    assert beaten["units"] == ["FRANCE BUR", "FRANCE MAR", "GERMANY BUR"]
    assert [slide["unit"] for slide in scene["slides"]] == ["FRANCE BUR", "GERMANY BUR"]
    assert scene["contents"]["BUR"] == "Army (France). Dislodged: Army (Germany)"
