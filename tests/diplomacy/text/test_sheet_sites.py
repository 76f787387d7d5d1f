"""Orders as other judges print them and chats carry them, and remarks that are not headings."""

import random
import unicodedata
from dataclasses import replace

import pytest

from parlour.diplomacy.commands.batch import read_job
from parlour.diplomacy.rules.board import Power
from parlour.diplomacy.rules.judge import judge
from parlour.diplomacy.rules.legal_orders import legal_orders
from parlour.diplomacy.rules.position import START, start_of
from parlour.diplomacy.rules.variant import Variant
from parlour.diplomacy.text.reader.marks import Mark
from parlour.diplomacy.text.report import write_report
from parlour.diplomacy.text.sheet import read_sheet, read_sheets
from parlour.diplomacy.text.writing import write_order
from parlour.languages import LANGUAGES
from tests.diplomacy.text.test_sheet_forms import understood
from tests.support.diplomacy.positions import board, orders
from tests.support.diplomacy.sandbox import random_game
from tests.support.diplomacy.sites import SITES, as_printed
from tests.support.outside import outside_cases

FAILED, CUT, DISLODGED = Mark.FAILED, Mark.FAILED | Mark.CUT, Mark.DISLODGED
MARKS = {
    "(*bounce*)": FAILED,
    "(*void, dislodged*)": CUT | DISLODGED,
    "(*no convoy*)": FAILED,
    "(fail)": FAILED,
    "(fail) (dislodged)": FAILED | DISLODGED,
    "SUCCEEDS": Mark.SUCCEEDED,
    "FAILS (Attack strength is not greater than the prevent strength)": FAILED,
    "-> resolved": Mark.SUCCEEDED,
    "-> Support cut by Munich - Burgundy": CUT,
    "Bounced with mun (1 against 1).": FAILED,
    "Bounced with mun, ruh (1 against 1). Dislodged from pic (2 against 1).": FAILED | DISLODGED,
    "Support cut by Move from St. Petersburg.": CUT,
    "(d r:otb)": DISLODGED,
    "(d; r Gas, Pic, otb)": DISLODGED,
    "(nso)": CUT,
    "[cut]": CUT,
    "**Fails**": FAILED,
    "échec 1 vs 1": FAILED,
    "échec 2 vs2": FAILED,
    "raté": FAILED,
    "soutien coupé": CUT,
    "délogée et détruite (pas de retraite possible)": DISLODGED,
    "(réussi)": Mark.SUCCEEDED,
    "실패": FAILED,
    "(교착상태)": FAILED,
    "- 성공": Mark.SUCCEEDED,
    "❌": FAILED,
}
PLACES = [
    "A Par-Bur {}\nA Mar-Spa",
    "A Par-Bur.  {}\r\nA Mar-Spa",
    "A Par-Bur\n    {}\nA Mar-Spa",
    "A Par-Bur\t{}; A Mar-Spa",
    "France (Player): A Par-Bur {}, A Mar-Spa",
    "A Par-Bur, {}\nA Mar-Spa",
    "1. 파리 → 부르고뉴 {}\n2. 마르세유 → 스페인",
    "A Par-Bur {} A Mar-Spa",
]


@pytest.mark.parametrize("mark", MARKS)
def test_a_mark_is_taken_off_its_order_wherever_it_stands(mark):
    for place in PLACES:
        for spelt in (mark, unicodedata.normalize("NFD", mark.upper())):
            sheet = read_sheets(place.format(spelt), START)
            assert understood(sheet) == ["A PAR - BUR", "A MAR - SPA"], place
            found = [line.marks & ~Mark.REMARK for line in sheet.lines]
            assert found == [MARKS[mark], Mark.NONE], place


def test_a_mark_with_no_order_above_it_is_flagged():
    assert len(read_sheets("France:\nfailed", START).problems) == 1


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_orders_of_our_own_report_are_read_without_their_reasons(language):
    given = orders(france="A PAR - BUR, A MAR S A PAR - GAS", germany="A MUN - BUR")
    sheet = read_sheets(write_report(judge(START, given), language), START)
    assert (sheet.problems, len(sheet.orders)) == ([], 22)
    assert set(given) < set(sheet.orders)


POSITIONS = [verdict.before for verdict in random_game(5, 45).history]


@pytest.mark.slow
@pytest.mark.parametrize("site", [*SITES, "short"])
def test_every_legal_order_reads_back_the_same_in_each_sites_wording(site):
    moving = [each for each in POSITIONS if each.phase.stage == "M"]
    kinds = set()
    for position in [moving[-1], *(each for each in POSITIONS if each not in moving)]:
        for order in (order for found in legal_orders(position).values() for order in found):
            winter = position.phase.season == "W"
            text = (
                write_order(order, "en", short=True)
                if site == "short"
                else as_printed(order, site, winter)
            )
            if text:
                assert read_sheets(text, position).orders == [order], text
                kinds.add(type(order))
    assert len(kinds) == 7


def test_each_outside_sheet_gives_its_expected_orders():
    for case in outside_cases("diplomacy/sheets.jsonl"):
        assert read_job(case, "en") == {"orders": case["expect"], "problems": []}, case["id"]


@pytest.mark.parametrize(
    "heading",
    [
        "ITALY (Player): ",
        "Italy (Player, player@example.org) ",
        "**Italy** (Mar): ",
        "Italy - Player\n",
        "Player (Italy): ",
        "이탈리아(선수): ",
        "Italian orders\n",
        "Here are the orders for Italy:\n",
        "Italy (Player) — Today at 3:12 PM\n",
    ],
)
def test_a_heading_may_name_its_player(heading):
    sheet = read_sheets(f"Turkey: A Con H\n{heading}a ven-pie, f tri h", START)
    assert [str(order) for order in sheet.orders] == ["A CON H", "A VEN - PIE"]
    assert ["not Italy" in problem.message for problem in sheet.problems] == [True]


@pytest.mark.parametrize(
    "sender",
    [
        "{} — Today at 3:12 PM\n",
        "{} — 25/12/2026 15:12\n",
        "{}#1234 — Aujourd’hui à 15:12\n",
        "{} — 2026. 12. 25. 오후 3:12\n",
        "{}\n — \nYesterday at 3:12 PM\n",
        "{}  3:12 PM\n",
        "{} [3:12 PM]\n",
        "{}\n  Dec 25th at 3:12 PM\n",
        "{}, [25.12.2026 15:12]\n",
        "[3:12 PM]{}: ",
        "[{}] [오후 3:12] ",
        "25/12/2026, 12:04 - {}: ",
    ],
)
def test_a_new_sender_ends_a_heading_and_one_who_returns_is_under_their_own(sender):
    first, second = sender.format("Player"), sender.format("Rival")
    text = f"{first}Turkey:\nA Con H\n3:13\nA Smy H (edited)\n{second}A Ven H\n{first}A Rom H"
    sheet = read_sheets(text, START)
    assert [str(order) for order in sheet.orders] == ["A CON H", "A SMY H", "A VEN H"]
    assert [problem.text for problem in sheet.problems] == ["A Rom H"]


def test_a_time_after_an_order_does_not_make_it_a_sender():
    assert understood(read_sheets("Par-Bur 3:12 PM\nMar H\n  3:14 PM", START)) == [
        "A PAR - BUR",
        "A MAR H",
    ]


@pytest.mark.parametrize(
    "remark",
    [
        "I don't trust Germany",
        "Germany is lying",
        "Germany is next",
        "Germany?",
        "I will build in Germany",
        "Sorry, Germany",
        "Germany, you are next",
        "Thanks Germany",
        "I attack Germany",
        "To Germany:",
        "Germany stabbed me in fall 1901",
        "Germany will move from Munich to Ruhr",
        "Germany and Russia",
        "Germany (cancel my orders)",
        "cancel my orders",
        "Je me méfie de l’Allemagne",
        "독일을 믿지 마세요",
        "독일 공격",
        "프랑스 빠리에서 브루고뉴로",
    ],
)
def test_a_remark_that_names_a_power_is_flagged_and_heads_nothing(remark):
    sheet = read_sheets(f"France:\nA Mar H\n{remark}\nF Bre H", START)
    assert [str(order) for order in sheet.orders] == ["A MAR H", "F BRE H"]
    assert {problem.line for problem in sheet.problems} == {3}


def test_what_follows_a_heading_on_its_line_is_an_order_or_a_problem():
    sheet = read_sheets("Spring 1901\nGermany: cancel my orders", START)
    assert ([problem.line for problem in sheet.problems], sheet.headings) == ([2], ("Spring 1901",))


@pytest.mark.parametrize(
    "text",
    [
        "Turkey: all hold",
        "터키: 전부 대기",
        "Turquie : toutes les unités tiennent",
        "Turkey\nHold all",
    ],
)
def test_all_of_a_powers_units_may_hold(text):
    assert understood(read_sheets(text, START)) == ["A CON H", "A SMY H", "F ANK H"]
    assert not read_sheet(text, START, Power.FRANCE).orders


@pytest.mark.parametrize("text", ["The rest hold; Con-Bul", "나머지는 모두 대기\nCon-Bul"])
def test_the_rest_hold_where_no_other_order_is_given(text):
    sheet = read_sheet(text, START, Power.TURKEY)
    assert understood(sheet) == ["A SMY H", "F ANK H", "A CON - BUL"]


def test_all_hold_needs_a_power():
    assert "Say whose units" in read_sheets("all hold", START).problems[0].message


HELPERS = board(germany="A BER, A MUN, A PRU, F BAL", russia="A WAR")
BOTH = ["A BER - SIL", "A MUN S A BER - SIL", "A PRU S A BER - SIL"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("A Ber-Sil, s by A Mun, A Pru", BOTH),
        ("A Ber-Sil (supported by Munich and Prussia)", BOTH),
        ("Ber-Sil s by Mun, s by Pru, F Bal H", [*BOTH, "F BAL H"]),
        ("Berlin - Silésie, soutenue par Munich et Prusse", BOTH),
        ("A Ber s by A Mun", ["A BER H", "A MUN S A BER"]),
        ("A Ber-Swe, c by F Bal", ["A BER - SWE", "F BAL C A BER - SWE"]),
    ],
)
def test_help_may_be_written_after_the_order_that_gets_it(text, expected):
    assert understood(read_sheets(text, HELPERS)) == expected


def test_another_powers_help_is_not_its_order():
    sheet = read_sheets("A Ber-Sil s by A War", HELPERS)
    assert ([str(order) for order in sheet.orders], len(sheet.problems)) == (["A BER - SIL"], 1)


def test_a_minus_removes_only_a_unit_of_a_power_that_must_remove():
    winter = board("W1901A", {"france": "PAR, BRE", "germany": "BER"}, germany="A SIL, A BER")
    assert understood(read_sheets("- A SIL\n- A Par", winter)) == ["A SIL D", "A PAR B"]
    enough = replace(winter, centres={**winter.centres, "MUN": Power.GERMANY})
    assert not read_sheets("- A SIL", enough).orders


def test_no_correction_is_offered_for_a_unit_that_another_line_orders():
    (problem,) = read_sheet("A Par H\nA Bur-Pic", START, Power.FRANCE).problems
    assert problem.choices == ()
    assert "Did you mean" not in problem.message


def test_a_power_in_civil_disorder_takes_no_orders_and_is_not_missed():
    sheet = read_sheets("A Ven-Pie", start_of(Variant.SIX))
    assert "Nobody plays Italy" in sheet.problems[0].message
    assert (sheet.sent, Power.ITALY in sheet.missing) == ([], False)


def test_a_long_run_of_combining_marks_costs_only_its_line():
    marks = "".join(random.Random(1).choices("\u0301\u0316", k=40_000))
    sheet = read_sheets(f"x{marks}\nPar H", START)
    assert (len(sheet.problems), len(sheet.orders)) == (1, 1)
