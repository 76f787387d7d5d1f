import re
from itertools import product

import pytest
from playwright.sync_api import expect

from parlour.diplomacy.rules.judge import advance
from parlour.diplomacy.rules.legal_orders import legal_orders
from parlour.diplomacy.rules.orders import Build, Convoy, Move, Retreat, Support
from parlour.diplomacy.web.learn.lessons import LESSONS
from parlour.languages import LANGUAGES
from tests.support.browser import accessibility_faults
from tests.support.diplomacy.map_page import give

TOUCHES = {
    "move": ["MAR SPA", "BRE ENG"],
    "standoff": ["PAR BUR"],
    "support": ["MAR BUR", "PAR support MAR BUR"],
    "cut": ["PAR BUR", "MAR support PAR BUR", "TYR MUN"],
    "convoy": ["YOR NWY", "NTH convoy YOR NWY"],
    "retreat": ["BUR BEL"],
    "build": ["STP fleet NC", "WAR army"],
    "deal": ["PIC BEL", "PAR BRE"],
}
TAUGHT = {
    "move": lambda order: isinstance(order, Move) and order.to == "SPA",
    "standoff": lambda order: isinstance(order, Move) and order.to == "BUR",
    "support": lambda order: isinstance(order, Support),
    "cut": lambda order: isinstance(order, Move) and order.to == "MUN",
    "convoy": lambda order: isinstance(order, Convoy),
    "retreat": lambda order: isinstance(order, Retreat) and order.to == "BEL",
    "build": lambda order: isinstance(order, Build) and order.unit.place == "STP/NC",
    "deal": lambda order: isinstance(order, Move) and order.to == "BRE",
}


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.slug)
def test_a_lesson_is_passed_only_by_what_it_teaches(lesson):
    choices = [[None, *found] for found in legal_orders(lesson.position, lesson.power).values()]
    sheets = [[order for order in sheet if order] for sheet in product(*choices)]
    others = [*lesson.others, *(lesson.offer.secret_orders if lesson.offer else ())]
    passing = [
        sheet
        for sheet in [list(lesson.solution), *sheets]
        if lesson.goal(advance(lesson.position, [*sheet, *others]))
    ]
    assert passing[0] == list(lesson.solution)
    assert all(any(map(TAUGHT[lesson.slug], sheet)) for sheet in passing)


def test_a_beginner_completes_every_lesson_by_touch(club, visit):
    page = visit(club, "/diplomacy/lessons", language="ko")
    page.tap("#resume")
    for lesson in LESSONS:
        expect(page).to_have_url(f"{club.url}/diplomacy/lessons/{lesson.slug}")
        expect(page.locator(".task")).to_be_in_viewport(ratio=1)
        for order in TOUCHES[lesson.slug]:
            give(page, *order.split())
        page.tap("#act")
        expect(page.locator("#passed")).to_be_visible()
        page.tap("#proceed")
    expect(page).to_have_url(re.compile("/diplomacy/games/"))
    page.goto("/diplomacy/lessons")
    expect(page.locator(".done:visible")).to_have_count(8)
    assert accessibility_faults(page) == []


def test_a_wrong_try_gets_the_judges_reason_and_a_hint_and_then_the_answer(club, visit):
    page = visit(club, "/diplomacy/lessons/support")
    give(page, "PAR", "BUR")
    give(page, "MAR", "BUR")
    expect(page.locator("#hint")).to_be_hidden()
    page.tap("#act")
    expect(page.locator("#hint")).to_contain_text("do not add up", use_inner_text=True)
    expect(page.locator('[data-result="PAR"]')).to_contain_text("1 against 1")
    expect(page.locator("#solution")).to_be_hidden()
    assert accessibility_faults(page) == []
    page.get_by_role("button", name="Try again").tap()
    page.get_by_role("button", name="Resolve").tap()
    expect(page.locator("#solution")).to_be_visible()
    page.get_by_role("button", name="Try again").tap()
    give(page, "MAR", "support", "PAR", "BUR")
    page.tap("#act")
    expect(page.locator("#passed")).to_be_visible()


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_rules_have_their_nine_figures_in_each_language(client, db, language):
    page = client.get("/diplomacy/rules", headers={"Accept-Language": language}).text
    assert page.count('class="map-inset"') == 9
    assert page.count('<li class="failed">') == 8


def test_the_rules_fit_a_phone(club, visit):
    page = visit(club, "/diplomacy/rules", language="fr", color_scheme="dark")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert accessibility_faults(page) == []
