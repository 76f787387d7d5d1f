"""What the map's signs must never be mistaken for."""

import io
import re
from xml.etree import ElementTree

import pytest
from PIL import Image

from parlour.diplomacy.map.animation import animation_gif
from parlour.diplomacy.map.drawing import order_layers
from parlour.diplomacy.map.emblems import emblem
from parlour.diplomacy.map.geometry import europe
from parlour.diplomacy.map.pieces import define_pieces
from parlour.diplomacy.map.scene import Scene
from parlour.diplomacy.map.strokes import RING_RADIUS
from parlour.diplomacy.records.game import Game
from parlour.diplomacy.rules.board import Power
from parlour.diplomacy.rules.notation import parse_order
from parlour.diplomacy.rules.position import START
from tests.support.diplomacy.positions import play


def parsed(markup):
    return ElementTree.fromstring(f"<g>{markup}</g>")


def test_each_power_has_a_shape_of_its_own_on_both_its_pieces():
    shapes = {power: parsed(emblem(power, 0, 7))[0].get("d") for power in Power}
    pieces = {each.get("id"): each for each in parsed(define_pieces())[0]}

    assert len(set(shapes.values())) == len(Power)
    for power, shape in shapes.items():
        for kind in "AF":
            assert shape in [path.get("d") for path in pieces[f"map-{kind}-{power}"].iter("path")]


@pytest.mark.parametrize(
    ("army", "fleet", "shore", "rival"),
    [("APU", "ION", "GRE", "BUL"), ("LON", "NTH", "NWY", "SWE"), ("ANK", "BLA", "SEV", "MOS")],
)
def test_a_bounced_convoy_is_crossed_at_the_landing_and_not_on_its_fleet(army, fleet, shore, rival):
    verdict = play(
        italy=f"A {army} - {shore}, F {fleet} C A {army} - {shore}", turkey=f"A {rival} - {shore}"
    )
    drawn = parsed(order_layers(Scene.after(verdict))["orders"])
    arms = drawn.find(f"*[@data-order='{army}']//*[@class='cross']//path").get("d")
    cross = complex(*map(float, re.match(r"M([\d.]+) ([\d.]+)", arms).groups())) + 6 + 6j

    spots = europe().units
    assert abs(cross - spots[fleet]) > RING_RADIUS + 12
    assert abs(cross - spots[shore]) < abs(cross - spots[fleet])
    assert drawn.find(f"*[@data-order='{fleet}']//*[@class='cross']") is None


def test_a_deal_shows_each_province_that_each_side_keeps_out_of():
    scene = Scene(START, keep_out={Power.FRANCE: ["PIE", "ENG"], Power.ITALY: ["PIE"]})

    signs = parsed(order_layers(scene)["marks"])

    assert [(it.get("data-keep-out"), it.get("data-power")) for it in signs] == [
        ("ENG", "FRANCE"),
        ("PIE", "FRANCE"),
        ("PIE", "ITALY"),
    ]


@pytest.mark.slow
def test_the_animation_has_the_start_each_turn_and_the_end():
    game = Game()
    for order in ("A MAR - SPA", "A PAR - BUR", "A PAR B"):
        game = game.play([parse_order(order, Power.FRANCE)])

    assert Image.open(io.BytesIO(animation_gif(game.history, "ko"))).n_frames == 4
