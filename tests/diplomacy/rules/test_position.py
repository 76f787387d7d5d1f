from parlour.diplomacy.rules.board import Power
from parlour.diplomacy.rules.position import START
from tests.support.diplomacy.positions import board, play


def orders_due(position):
    return {power: due for power in Power if (due := position.orders_due(power))}


def test_an_order_is_due_for_each_unit_when_units_move():
    assert orders_due(START) == dict.fromkeys(Power, 3) | {Power.RUSSIA: 4}


def test_in_retreats_orders_are_due_for_dislodged_units_alone():
    after = play(france="A BUR H, A PAR H", germany="A MUN - BUR, A RUH S A MUN - BUR").after
    assert orders_due(after) == {Power.FRANCE: 1}


def test_in_winter_an_order_is_due_for_each_removal_and_each_build_that_has_room():
    centres = {"france": "PAR, BRE, SPA, POR", "italy": "ROM"}
    winter = board("W1901A", centres, france="A PAR", italy="A ROM, A TUS, A APU")
    assert orders_due(winter) == {Power.FRANCE: 1, Power.ITALY: 2}
