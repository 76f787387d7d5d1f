import random

import pytest

from parlour.diplomacy.rules.board import PROVINCES, Power
from parlour.diplomacy.rules.judge import judge
from parlour.diplomacy.rules.notation import parse_order
from parlour.diplomacy.rules.position import START
from parlour.diplomacy.text.report import write_report
from parlour.diplomacy.text.sheet import read_sheet, read_sheets
from parlour.diplomacy.web.scenes import judged_scene
from tests.support.diplomacy.sandbox import random_game, random_orders


def report_of(text, **how):
    return write_report(judge(START, read_sheet(text, START, Power.FRANCE).sent), **how)


def test_an_illegal_order_is_reported_as_it_was_sent():
    report = report_of("Par-Mun")
    assert "! Army Paris → Munich (illegal)\n    Paris cannot reach Munich" in report
    assert "Army Paris holds" not in report


def test_two_orders_for_one_unit_are_both_reported():
    report = report_of("Par-Bur\nPar-Pic")
    assert report.count("There are two different orders for Paris.") == 2
    assert "Army Paris holds" not in report


def test_a_report_may_be_in_the_short_form():
    assert "✓ A Mar S A Par-Bur\n" in report_of("Par-Bur\nMar S Par-Bur", short=True)


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.slow
def test_bad_orders_are_shown_but_change_nothing(seed):
    chance = random.Random(seed)
    for position in [verdict.before for verdict in random_game(seed, 9).history]:
        lines = [str(each) for _ in range(2) for each in random_orders(position, chance)]
        lines += [f"{at} - {chance.choice(PROVINCES)}" for at in chance.sample(PROVINCES, 4)]
        sheet = read_sheets("\n".join(lines), position)
        stored = [parse_order(str(order), order.power) for order in sheet.sent]
        verdict = judge(position, stored)
        assert verdict.after == judge(position, sheet.orders).after
        assert len(judged_scene(verdict, "en")["results"]) == len(verdict.results)
