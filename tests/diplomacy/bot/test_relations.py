from parlour.diplomacy.bot.history import remembered
from parlour.diplomacy.bot.relations import relations
from parlour.diplomacy.rules.board import CENTRES, Power
from parlour.diplomacy.rules.phase import Phase
from tests.support.diplomacy.bot_positions import deal, past, usual
from tests.support.diplomacy.positions import board

UNITS = {"france": "A MAR, A BUR", "italy": "A PIE", "germany": "A MUN"}
BOARD = board("S1905M", usual(), **UNITS)
PEACE = deal(france="PIE", italy="MAR")


def toward(rival, *history, position=BOARD):
    return relations(position, Power.FRANCE, remembered(history, position.phase), ())[rival]


def test_kept_deals_and_supports_earn_goodwill_and_attacks_lose_it():
    kept = past(BOARD, "S1904M", PEACE)
    assert toward(Power.ITALY).goodwill == 0 < toward(Power.ITALY, kept).goodwill
    assert toward(Power.ITALY, kept).trust > toward(Power.ITALY).trust
    assert toward(Power.ITALY, past(BOARD, "F1904M", italy="A PIE S A MAR")).goodwill > 0
    assert toward(Power.ITALY, kept, past(BOARD, "F1904M", italy="A PIE - MAR")).goodwill == 0


def test_a_promise_to_keep_out_of_what_is_out_of_reach_earns_nothing():
    assert toward(Power.ITALY, past(BOARD, "F1904M", deal(france="", italy="LON"))).goodwill == 0


def test_a_betrayal_is_forgiven_after_two_years_and_a_second_one_after_four():
    def stab(phase):
        return past(BOARD, phase, PEACE, italy="A PIE - MAR")

    assert toward(Power.ITALY, stab("S1903M")).grudge == Phase.from_code("S1903M")
    assert toward(Power.ITALY, stab("S1903M")).goodwill < 0
    assert toward(Power.ITALY, stab("F1902M")).grudge is None
    assert toward(Power.ITALY, stab("F1902M")).trust < toward(Power.ITALY).trust
    assert toward(Power.ITALY, stab("S1901M"), stab("F1902M")).grudge == Phase.from_code("F1902M")
    assert toward(Power.GERMANY, stab("S1903M")).grudge is None


def test_its_own_betrayal_is_no_grudge():
    relation = toward(Power.ITALY, past(BOARD, "F1904M", PEACE, france="A MAR - PIE"))
    assert (relation.grudge, relation.wronged) == (None, True)


def test_a_power_near_victory_loses_its_friends_and_unites_the_rest():
    others = sorted(CENTRES - {"MAR", "PAR", "MUN"})
    centres = {"italy": ", ".join(others[:16]), "france": "MAR, PAR", "germany": "MUN"}
    position, kept = board("S1905M", centres, **UNITS), past(BOARD, "F1904M", PEACE)
    assert toward(Power.ITALY, kept, position=position).goodwill < 0
    assert toward(Power.GERMANY, kept, position=position).goodwill > 0.5
