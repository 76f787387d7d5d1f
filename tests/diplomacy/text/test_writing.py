from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from parlour.diplomacy.records.positions import position_from_data
from parlour.diplomacy.rules.board import STEPS, Power
from parlour.diplomacy.rules.legal_orders import legal_orders
from parlour.diplomacy.rules.orders import Waive
from parlour.diplomacy.rules.phase import Phase
from parlour.diplomacy.rules.position import START
from parlour.diplomacy.text.sheet import read_sheet, read_sheets
from parlour.diplomacy.text.writing import phase_name, write_order, write_sheet
from parlour.languages import LANGUAGES
from tests.support.diplomacy.crowds import year_of_verdicts
from tests.support.diplomacy.positions import board


def assert_read_back(position):
    for orders in legal_orders(position).values():
        for order in orders:
            for text in (str(order), *(write_order(order, language) for language in LANGUAGES)):
                assert read_sheet(text, position, order.power).orders == [order], text


@pytest.mark.slow
@settings(max_examples=6, deadline=None, derandomize=True)
@given(st.integers(0, 2**32))
def test_every_legal_order_is_read_back_in_each_language(seed):
    for verdict in year_of_verdicts(Random(seed), size=12):
        assert_read_back(verdict.before)


@pytest.mark.slow
def test_every_step_and_retreat_on_the_board_is_read_back():
    for kind, steps in STEPS.items():
        for place in steps:
            units = {"FRANCE": [f"{kind} {place}"]}
            assert_read_back(position_from_data({"phase": "S1901M", "units": units}))
            assert_read_back(position_from_data({"phase": "S1901R", "dislodged": units}))


@pytest.mark.parametrize("language", LANGUAGES)
def test_everyones_sheets_are_read_back_under_their_headings(language):
    orders = [choices[-1] for choices in legal_orders(START).values()]
    text = f"{phase_name(START.phase, language)}\n{write_sheet(orders, language, headings=True)}"
    sheet = read_sheets(text, START)
    assert (set(sheet.orders), sheet.problems, sheet.warnings) == (set(orders), [], ())
    waivers = [Waive(Power.FRANCE)] * 2
    winter = board("W1901A", {"france": "PAR, BRE"})
    assert read_sheets(write_sheet(waivers, language, headings=True), winter).orders == waivers


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("code", ["S1901M", "S1902R", "F1903M", "F1904R", "W1905A"])
def test_the_name_of_a_phase_is_a_title_for_its_sheet(code, language):
    sheet = read_sheets(phase_name(Phase.from_code(code), language), board(code))
    assert (sheet.lines, sheet.warnings) == ((), ())
