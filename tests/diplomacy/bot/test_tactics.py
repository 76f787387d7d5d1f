"""Positions with one right answer, which the bot must find whatever its seed."""

import pytest

from parlour.diplomacy.bot import Budget, suggest
from parlour.diplomacy.records.positions import position_from_data
from parlour.diplomacy.rules.board import CENTRES, Power
from parlour.diplomacy.rules.judge import advance
from tests.support.diplomacy.bot_positions import past, usual
from tests.support.diplomacy.positions import board, orders


@pytest.fixture(params=range(3))
def think(request):
    return lambda position, power=Power.FRANCE: suggest(
        position, power, Budget(iterations=800), seed=request.param
    )


def written(sheet):
    return sorted(map(str, sheet))


def test_it_takes_two_free_centres_with_two_units(think):
    position = board("F1901M", usual(), france="A GAS, F MAO, A PAR")
    assert set(advance(position, think(position)).centres_of(Power.FRANCE)) >= {"SPA", "POR"}


def test_it_stays_until_winter_in_a_centre_that_it_entered_in_spring(think):
    position = board("F1901M", usual(), italy="F TUN")
    assert written(think(position, Power.ITALY)) == ["F TUN H"]


def test_it_prefers_a_centre_now_to_many_in_prospect(think):
    position = board("F1901M", {"france": "BRE, MAR, PAR"}, france="A SPA, F MAO")
    assert set(advance(position, think(position)).centres_of(Power.FRANCE)) >= {"SPA", "POR"}


def test_it_supports_an_attack_on_a_garrison(think):
    centres = usual(france="SPA", england="POR")
    position = board("F1903M", centres, france="A SPA, F MAO", england="A POR")
    after = advance(position, think(position))
    assert after.units["POR"].power is Power.FRANCE


def test_it_covers_a_home_centre_that_a_rival_could_walk_into(think):
    centres = usual(france="SPA")
    position = board("F1902M", centres, france="A GAS", italy="A PIE")
    assert written(think(position)) == ["A GAS - MAR"]


def test_it_supports_a_garrison_that_two_units_threaten(think):
    centres = usual(france="SPA, POR")
    position = board("F1903M", centres, france="A MAR, A GAS, F SPA/SC", italy="A PIE, F LYO")
    attack = orders(italy="A PIE - MAR, F LYO S A PIE - MAR")
    assert advance(position, think(position) + attack).units["MAR"].power is Power.FRANCE


def test_it_convoys_an_army_off_its_island(think):
    centres = usual()
    position = board("F1901M", centres, england="A CLY, F NWG, F NTH")
    after = advance(position, think(position, Power.ENGLAND))
    assert str(after.units["NWY"]) == "A NWY"
    assert len(after.centres_of(Power.ENGLAND)) == 5


def test_it_takes_the_eighteenth_centre(think):
    centres = {"france": ", ".join(sorted(CENTRES - {"TUN"})[:17]), "italy": "TUN"}
    position = board("F1910M", centres, france="F WES, F TYS, A PAR", italy="A TUN")
    after = advance(position, think(position))
    assert advance(after, []).winner is Power.FRANCE


def test_it_does_not_poke_at_a_garrison_that_has_nowhere_better_to_go(think):
    position = board(
        "F1905M", usual(france="SPA, TUN", england="POR"), france="A TUN", italy="A NAF"
    )
    assert written(think(position)) == ["A TUN H"]


def retreats(dislodged):
    units = {"GERMANY": [f"A {unit[2:]}" for unit in dislodged]}
    centres = {"FRANCE": ["PAR", "BRE", "MAR"], "GERMANY": ["MUN"]}
    data = {"phase": "F1902R", "units": units, "centers": centres}
    return position_from_data(data | {"retreats": {"FRANCE": dislodged}})


def test_it_retreats_into_a_rivals_open_centre(think):
    assert written(think(retreats({"A RUH": ["BUR", "MUN"]}))) == ["A RUH R MUN"]


def test_it_leaves_a_unit_its_only_retreat(think):
    position = retreats({"A RUH": ["BUR", "MUN"], "A TYR": ["MUN"]})
    assert written(think(position)) == ["A RUH R BUR", "A TYR R MUN"]


def test_it_disbands_only_what_cannot_retreat(think):
    position = retreats({"A RUH": ["MUN"], "A TYR": ["MUN"], "A SIL": []})
    assert sorted(str(order)[6] for order in think(position)) == ["D", "D", "R"]


def test_england_with_only_armies_builds_a_fleet(think):
    position = board("W1903A", usual(), england="A YOR, A WAL")
    assert written(think(position, Power.ENGLAND))[0].startswith("F ")


def test_it_removes_the_unit_that_is_of_no_use(think):
    centres = usual(germany="BRE", italy="TUN")
    position = board(
        "W1905A", centres, france="A PAR, A MAR, A NAF", germany="A BUR, A BRE", italy="F TUN"
    )
    assert written(think(position)) == ["A NAF D"]


def test_england_builds_fleets_while_it_has_few():
    centres = usual(england="NWY, BEL")
    position = board("W1901A", centres, england="A BEL, F NTH, F NWY")
    for seed in range(5):
        assert {order.unit.kind for order in suggest(position, Power.ENGLAND, seed=seed)} == {"F"}


def test_it_gives_up_a_move_that_has_failed_twice():
    position = board("F1903M", usual(italy="GRE"), italy="F ION", france="F WES")
    sheets = {"italy": "F ION - TUN", "france": "F WES - TUN"}
    history = [past(position, phase, **sheets) for phase in ("F1902M", "S1903M")]
    fresh, tired = (
        written(suggest(position, Power.ITALY, Budget(iterations=800), seed=1, history=each))
        for each in ([], history)
    )
    assert fresh == ["F ION - TUN"] != tired


def test_it_goes_on_defending_a_centre_by_the_same_standoff():
    position = board("F1903M", usual(france="SPA"), france="A GAS", italy="A PIE")
    sheets = {"france": "A GAS - MAR", "italy": "A PIE - MAR"}
    history = [past(position, phase, **sheets) for phase in ("F1902M", "S1903M")]
    sheet = suggest(position, Power.FRANCE, Budget(iterations=800), seed=1, history=history)
    assert written(sheet) == ["A GAS - MAR"]


@pytest.mark.parametrize("raid", ["PAR", "MAR"])
def test_it_expects_a_rival_to_do_what_it_keeps_doing(raid):
    position = board("F1903M", usual(france="SPA"), france="A GAS", germany="A BUR")
    sheets = {"france": f"A GAS - {raid}", "germany": f"A BUR - {raid}"}
    history = [past(position, at, **sheets) for at in ("F1901M", "S1902M", "F1902M", "S1903M")]
    sheet = suggest(position, Power.FRANCE, Budget(iterations=3000), seed=1, history=history)
    assert written(sheet) == [f"A GAS - {raid}"]
