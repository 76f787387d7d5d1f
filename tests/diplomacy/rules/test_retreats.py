from parlour.diplomacy.rules.board import Power
from parlour.diplomacy.rules.judge import judge
from parlour.diplomacy.rules.legal_orders import powers_to_order
from parlour.diplomacy.rules.outcomes import Collided, Done, Fault, Forfeited
from tests.support.diplomacy.positions import orders, play

ATTACK = "A MUN - BUR, A RUH S A MUN - BUR"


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
