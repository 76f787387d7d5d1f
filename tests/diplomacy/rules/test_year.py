"""The order of the phases, the capture of centres, and victory."""

from parlour.diplomacy.rules.board import CENTRES, Power
from parlour.diplomacy.rules.judge import advance
from parlour.diplomacy.rules.legal_orders import powers_to_order
from parlour.diplomacy.rules.position import START
from tests.support.diplomacy.positions import orders, play

ATTACK = "A MUN - BUR, A RUH S A MUN - BUR"


def test_phases_in_which_nobody_has_a_decision_are_skipped():
    fall = advance(START, [])
    assert [str(fall.phase), str(advance(fall, []).phase)] == ["F1901M", "S1902M"]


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
