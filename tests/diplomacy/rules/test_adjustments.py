"""Builds and removals, civil disorder among them."""

import pytest

from parlour.diplomacy.rules.adjustments import removal_order
from parlour.diplomacy.rules.board import PROVINCES, Kind, Power
from parlour.diplomacy.rules.judge import advance, judge
from parlour.diplomacy.rules.outcomes import Fault
from parlour.diplomacy.rules.unit import Unit
from parlour.diplomacy.text.names import place_name
from tests.support.diplomacy.positions import board, orders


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
