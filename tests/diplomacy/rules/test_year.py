"""Retreats, centres, builds and removals, and the order of the phases."""

import pytest

from parlour.diplomacy.rules.adjustments import removal_order
from parlour.diplomacy.rules.board import CENTRES, PROVINCES, Kind, Power
from parlour.diplomacy.rules.judge import advance, judge
from parlour.diplomacy.rules.legal_orders import powers_to_order
from parlour.diplomacy.rules.outcomes import Collided, Done, Fault, Forfeited
from parlour.diplomacy.rules.position import START
from parlour.diplomacy.rules.unit import Unit
from parlour.diplomacy.text.names import place_name
from tests.support.diplomacy.positions import board, orders, play

ATTACK = "A MUN - BUR, A RUH S A MUN - BUR"


def test_phases_in_which_nobody_has_a_decision_are_skipped():
    fall = advance(START, [])
    assert [str(fall.phase), str(advance(fall, []).phase)] == ["F1901M", "S1902M"]


def test_a_retreat_avoids_units_standoffs_and_the_attackers_origin():
    after = play(
        france="A BUR H, A PAR - PIC, A GAS H", england="F ENG - PIC", germany=ATTACK
    ).after
    assert after.dislodged["BUR"].retreats == ("BEL", "MAR")
    assert powers_to_order(after) == [Power.FRANCE]
    tries = orders(france="A BUR R MUN, A BUR R PIC, A BUR R GAS")
    faults = {result.outcome.fault for result in judge(after, tries).results}
    assert faults == {Fault.ATTACKERS_ORIGIN, Fault.STANDOFF, Fault.OCCUPIED}


def test_a_unit_may_retreat_to_where_a_convoyed_attacker_came_from():
    verdict = play(
        england="A PIC - BEL VIA, F ENG C A PIC - BEL, A HOL S A PIC - BEL", france="A BEL H"
    )
    assert "PIC" in verdict.after.dislodged["BEL"].retreats


def test_a_unit_with_nowhere_to_go_is_disbanded_at_once():
    verdict = play(france="A POR H", italy="A SPA - POR, F MAO S A SPA - POR")
    assert verdict.by_province["POR"].dislodged.retreats == ()
    assert (str(verdict.after.phase), verdict.after.dislodged) == ("F1901M", {})


def test_units_that_retreat_together_or_have_no_order_are_disbanded():
    retreats = play(
        france="A BUR H, A PIC H", germany=ATTACK, england="A BEL - PIC, F ENG S A BEL - PIC"
    ).after
    together = judge(retreats, orders(france="A BUR R PAR, A PIC R PAR"))
    assert {type(outcome) for outcome in together.outcomes.values()} == {Collided}
    assert together.after.units_of(Power.FRANCE) == []
    alone = judge(retreats, orders(france="A BUR - PAR"))
    assert alone.outcomes == {"BUR": Done(), "PIC": Forfeited()}
    assert [str(unit) for unit in alone.after.units_of(Power.FRANCE)] == ["A PAR"]


def test_centres_change_hands_only_when_the_falls_retreats_are_done():
    assert play("S1901M", france="A BUR - BEL").after.centres == {}
    retreats = play("F1901M", france="A BUR H, A GAS - SPA", germany=ATTACK).after
    assert retreats.centres == {}
    assert advance(retreats, orders(france="A BUR R BEL")).centres_of(Power.FRANCE) == [
        "BEL",
        "SPA",
    ]


def test_eighteen_centres_win():
    seventeen = {"france": ",".join(sorted(CENTRES - {"TUN"})[:17])}
    assert play("F1905M", seventeen, france="A NAF H").after.winner is None
    won = play("F1905M", seventeen, france="A NAF - TUN").after
    assert (won.winner, powers_to_order(won)) == (Power.FRANCE, [])


def test_a_power_builds_in_its_own_empty_home_centres_up_to_its_due():
    winter = board("W1901A", {"russia": "MOS, STP, SEV, RUM"}, russia="A MOS, A UKR")
    sheet = "A MOS B, A WAR B, A RUM B, F STP B, F STP/NC B, WAIVE, A SEV B"
    verdict = judge(winter, orders(russia=sheet))
    assert {str(each.order): getattr(each.outcome, "fault", None) for each in verdict.results} == {
        "A MOS B": Fault.OCCUPIED,
        "A WAR B": Fault.NOT_OWNED,
        "A RUM B": Fault.NOT_HOME,
        "F STP B": Fault.COAST_NEEDED,
        "F STP/NC B": None,
        "WAIVE": None,
        "A SEV B": Fault.NO_BUILD_LEFT,
    }
    assert (str(verdict.after.phase), len(verdict.after.units)) == ("S1902M", 3)


@pytest.mark.parametrize(
    ("units", "kept"),
    [("A UKR, A RUM", "A UKR"), ("A UKR, F SEV", "A UKR"), ("A WAR, A LVN", "A WAR")],
    ids=["the farthest", "a fleet before an army", "the first by name"],
)
def test_a_removal_that_is_not_ordered_is_chosen_by_rule(units, kept):
    after = advance(board("W1901A", {"russia": "MOS"}, russia=units), [])
    assert [str(unit) for unit in after.units.values()] == [kept]


def test_ties_for_removal_follow_the_english_names():
    units = [Unit(Power.FRANCE, Kind.ARMY, province) for province in PROVINCES]
    chosen = [place_name(unit.place, "en") for unit in removal_order(Power.FRANCE, units, board())]
    assert chosen == sorted(chosen)


def test_no_unit_is_removed_beyond_what_is_due():
    winter = board("W1901A", {"france": "PAR"}, france="A PAR, A PIC")
    verdict = judge(winter, orders(france="A PAR D, A PIC D"))
    assert verdict.outcomes["PIC"].fault is Fault.NO_REMOVAL_LEFT
    assert list(verdict.after.units) == ["PIC"]
