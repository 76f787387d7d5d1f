from parlour.diplomacy.rules.judge import judge
from parlour.diplomacy.rules.outcomes import (
    Blocked,
    Bounced,
    Cut,
    Done,
    Fault,
    Held,
    Loss,
    Moved,
    Paradox,
    Repelled,
    Stance,
    Status,
    Stranded,
    Void,
    Withheld,
)
from parlour.diplomacy.rules.position import START
from tests.support.diplomacy.positions import board, orders, play


def kinds(verdict):
    return {province: type(outcome) for province, outcome in verdict.outcomes.items()}


def movers(verdict):
    return {province for province, kind in kinds(verdict).items() if kind is Moved}


def provinces(units):
    return [unit.province for unit in units]


def test_a_unit_with_no_order_holds():
    verdict = judge(START, [])
    assert verdict.after.units == START.units
    assert {(result.ordered, type(result.outcome)) for result in verdict.results} == {(False, Held)}


def test_a_standoff_names_the_rival_and_the_support_that_was_cut():
    verdict = play(
        france="A PAR - BUR, A MAR S A PAR - BUR", germany="A MUN - BUR", italy="A PIE - MAR"
    )
    bounced = verdict.outcomes["PAR"]
    assert [(rival.unit.province, rival.strength) for rival in bounced.rivals] == [("MUN", 1)]
    (lost,) = bounced.force.lost
    assert (lost.unit.province, lost.loss, provinces(lost.by)) == ("MAR", Loss.CUT, ["PIE"])
    assert verdict.by_province["PAR"].provinces == {"PAR", "BUR", "MUN", "MAR", "PIE"}


def test_illegal_void_and_failed_are_different_outcomes():
    verdict = play(
        france="A PAR - MUN, A MAR S A GAS - BUR, A GAS - SPA, A PIC - BEL", germany="A BEL H"
    )
    assert {at: result.status for at, result in verdict.by_province.items()} == {
        "PAR": Status.ILLEGAL,
        "MAR": Status.VOID,
        "GAS": Status.SUCCEEDED,
        "PIC": Status.FAILED,
        "BEL": Status.SUCCEEDED,
    }


def test_support_is_not_cut_by_the_unit_that_it_is_against():
    verdict = play(germany="A PRU - WAR, A SIL S A PRU - WAR", russia="A WAR - SIL")
    assert kinds(verdict) == {"PRU": Moved, "SIL": Done, "WAR": Repelled}
    assert verdict.by_province["WAR"].dislodged.attack.strength == 2


def test_a_dislodged_supporter_gives_no_support():
    verdict = play(
        germany="A BER - PRU, A SIL S A BER - PRU",
        russia="A PRU - SIL, A WAR S A PRU - SIL, F BAL - PRU",
    )
    assert (kinds(verdict)["SIL"], kinds(verdict)["BER"]) == (Cut, Bounced)


def test_a_power_neither_dislodges_its_own_unit_nor_helps_to():
    own = play(france="A PAR - BUR, A MAR S A PAR - BUR, A BUR H")
    assert own.outcomes["PAR"] == Blocked(own.before.units["BUR"], Stance.HOLDING)
    helped = play(france="A BUR H, A PAR S A MUN - BUR", germany="A MUN - BUR")
    assert kinds(helped) == {"BUR": Held, "PAR": Withheld, "MUN": Repelled}


def test_a_unit_between_two_equal_attacks_stays():
    verdict = play(
        france="A BUR H",
        germany="A MUN - BUR, A RUH S A MUN - BUR",
        italy="A MAR - BUR, A GAS S A MAR - BUR",
    )
    assert (movers(verdict), kinds(verdict)["MUN"]) == (set(), Bounced)


def test_a_unit_beaten_head_to_head_has_no_effect_on_where_its_attacker_came_from():
    verdict = play(germany="A BER - PRU, A SIL S A BER - PRU, F KIE - BER", russia="A PRU - BER")
    assert movers(verdict) == {"BER", "KIE"}
    assert verdict.outcomes["PRU"].stance is Stance.HEAD_TO_HEAD


def test_a_ring_turns_unless_something_breaks_it():
    ring = "F ANK - CON, A CON - SMY, A SMY - ANK"
    assert movers(play(turkey=ring)) == {"ANK", "CON", "SMY"}
    assert movers(play(turkey=ring, russia="A BUL - CON")) == set()


def test_two_units_trade_places_only_by_convoy():
    assert movers(play(england="A NWY - SWE", russia="A SWE - NWY")) == set()
    swap = play(england="A NWY - SWE, F SKA C A NWY - SWE", russia="A SWE - NWY")
    assert movers(swap) == {"NWY", "SWE"}


def test_a_foreign_fleet_cannot_kidnap_an_army():
    verdict = play(england="A NWY - SWE", russia="A SWE - NWY", germany="F SKA C A NWY - SWE")
    assert (movers(verdict), kinds(verdict)["SKA"]) == (set(), Void)


def test_a_convoy_fails_only_when_every_route_is_broken():
    attack = "F BRE - ENG, F MAO S F BRE - ENG"
    one_route = play(england="A LON - BEL, F ENG C A LON - BEL", france=attack)
    assert isinstance(stranded := one_route.outcomes["LON"], Stranded)
    assert provinces(stranded.lost[0].by) == ["BRE"]
    two = play(england="A LON - BEL, F ENG C A LON - BEL, F NTH C A LON - BEL", france=attack)
    assert provinces(two.outcomes["LON"].fleets) == ["NTH"]


def test_in_a_paradox_the_convoy_whose_fate_hangs_on_its_own_landing_fails():
    verdict = play(
        england="F LON S F WAL - ENG, F WAL - ENG", france="A BRE - LON, F ENG C A BRE - LON"
    )
    assert (movers(verdict), kinds(verdict)["BRE"]) == ({"WAL"}, Paradox)


def test_support_for_the_other_coast_is_void():
    verdict = play(france="F MAO - SPA/SC, F POR S F MAO - SPA/NC")
    assert kinds(verdict)["POR"] is Void


def test_a_unit_with_an_illegal_order_holds_and_can_be_supported():
    verdict = play(france="A BUR - LON, A PAR S A BUR", germany="A MUN - BUR, A RUH S A MUN - BUR")
    assert movers(verdict) == set()


def test_a_unit_with_two_different_orders_follows_neither():
    verdict = play(france="A PAR - BUR, A PAR - PIC")
    assert [result.outcome.fault for result in verdict.results] == [Fault.TWO_ORDERS] * 2
    assert movers(play(france="A PAR - BUR, A PAR - BUR, A PAR - MOS")) == {"PAR"}


def test_an_order_to_another_powers_unit_does_not_touch_it():
    verdict = judge(board(france="A PAR"), orders(germany="A PAR - BUR"))
    assert kinds(verdict) == {"PAR": Held}
    assert verdict.results[-1].outcome.fault is Fault.FOREIGN_UNIT
