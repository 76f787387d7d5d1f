"""The shared map and sheet, in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, accessibility_faults
from tests.support.diplomacy.map_page import arrows, give, province, saved, tab_to, touch


@pytest.fixture
def phone(club, visit):
    page = visit(club, "/diplomacy/sandbox")
    expect(page.locator("#act")).to_be_enabled()
    return page


@pytest.fixture
def desktop(club, visit):
    page = visit(club, "/diplomacy/sandbox", size=DESKTOP)
    expect(page.locator("#act")).to_be_enabled()
    return page


def offered(page):
    return set(page.locator(".offered").evaluate_all("all => all.map((g) => g.dataset.province)"))


def middle(page, name):
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    box = province(page, name).bounding_box()
    return complex(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def gesture(page, *frames):
    """Fingers go through these frames of points, and lift."""
    session = page.context.new_cdp_session(page)
    for index, frame in enumerate([*frames, ()]):
        kind = "touchEnd" if not frame else "touchMove" if index else "touchStart"
        points = [{"x": at.real, "y": at.imag, "id": finger} for finger, at in enumerate(frame)]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def test_the_page_names_every_script_of_the_map_that_it_will_import(phone):
    named = phone.locator("[rel=modulepreload]").evaluate_all("all => all.map((it) => it.href)")
    fetched = phone.evaluate("performance.getEntriesByType('resource').map((it) => it.name)")
    scripts = {url for url in fetched if "/diplomacy/" in url and url.endswith(".js")}
    assert scripts
    assert scripts <= set(named)


def test_only_legal_orders_are_offered(phone):
    touch(phone, "TRI")
    assert offered(phone) == {"ADR", "ALB", "VEN"}
    expect(phone.locator("[data-verb]")).to_have_text(["Hold", "Support"])
    assert accessibility_faults(phone) == []
    touch(phone, "support", "ROM")
    assert offered(phone) == {"VEN"}
    touch(phone, "BOH")
    assert (offered(phone), arrows(phone)) == (set(), set())
    assert phone.evaluate("document.documentElement.scrollHeight") == 640


def test_a_touch_on_any_unit_lands_in_its_own_province(desktop):
    astray = desktop.evaluate("""async () => {
        const { spots } = await (await fetch(document.querySelector("#atlas").href)).json();
        const toScreen = document.querySelector(".map-world svg").getScreenCTM();
        return Object.entries(spots).filter(([place, spot]) => {
            const { x, y } = new DOMPoint(...spot).matrixTransform(toScreen);
            const target = document.elementFromPoint(x, y).closest("[data-province]");
            return target?.dataset.province !== place.slice(0, 3);
        });
    }""")
    assert astray == []


def test_fingers_drag_and_pinch_without_choosing_anything(phone):
    munich, berlin = middle(phone, "MUN"), middle(phone, "BER")
    gesture(phone, [munich], [munich + 30], [munich + 60 + 40j])
    moved = middle(phone, "MUN")
    assert abs(moved - (munich + 60 + 40j)) < 3
    gesture(phone, *([moved - spread, moved + spread] for spread in (40, 60, 80)))
    assert abs(middle(phone, "MUN") - moved) < 4
    assert abs(middle(phone, "BER") - moved) == pytest.approx(2 * abs(berlin - munich), rel=0.05)
    expect(phone.locator(".chosen")).to_have_count(0)


def test_the_wheel_zooms_about_the_pointer(desktop):
    munich, berlin = middle(desktop, "MUN"), middle(desktop, "BER")
    desktop.mouse.move(munich.real, munich.imag)
    desktop.mouse.wheel(0, -400)
    desktop.locator(".map-paper").evaluate(
        "(sheet) => new Promise(function wait(done) {"
        " sheet.offsetWidth > 1500 ? done() : requestAnimationFrame(() => wait(done)) })"
    )
    assert abs(middle(desktop, "MUN") - munich) < 3
    assert abs(middle(desktop, "BER") - munich) > 2 * abs(berlin - munich)


def test_arrows_and_escape_move_among_what_is_offered(desktop):
    tab_to(desktop, "[data-province]")
    desktop.keyboard.type("mun")
    expect(province(desktop, "MUN")).to_have_accessible_name(
        "Munich. Army (Germany). Supply centre (Germany)"
    )
    for key in ("Enter", "ArrowUp"):
        desktop.keyboard.press(key)
    expect(province(desktop, "KIE")).to_be_focused()
    expect(desktop.locator(".map-window").get_by_role("button")).to_have_count(8)
    desktop.keyboard.press("Escape")
    assert offered(desktop) == set()


def test_typing_draws_arrows_and_touches_keep_what_was_typed(desktop):
    field = desktop.locator("#sheet-text")
    field.fill("par-bur # for now\nmar to sp")
    expect(desktop.locator(".sheet-problems li")).to_have_count(1)
    assert arrows(desktop) == {"A PAR - BUR"}
    give(desktop, "PAR", "PIC")
    expect(field).to_have_value("Army Paris → Picardy # for now\nmar to sp")
    give(desktop, "PAR", "erase")
    expect(field).to_have_value("# for now\nmar to sp")


def test_typing_while_a_touch_is_on_its_way_loses_neither(desktop):
    held = []
    desktop.route("**/sheet", lambda route: held.append(route), times=1)
    with desktop.expect_request("**/sheet"):
        touch(desktop, "PAR", "BUR")
    desktop.locator("#sheet-text").press_sequentially("rom h")
    held[0].continue_()
    expect(desktop.locator("#count")).to_have_text("2/22")
    expect(desktop.locator("#sheet-text")).to_have_value("rom h\n\n[France]\nArmy Paris → Burgundy")


def test_orders_given_offline_show_as_unsaved_until_they_are_saved(phone):
    phone.context.set_offline(True)
    touch(phone, "MUN", "RUH", "BER", "MUN")
    expect(phone.locator(".map-prompt")).to_contain_text("Not saved")
    expect(phone.locator(".pending polyline")).to_have_count(2)
    phone.context.set_offline(False)
    saved(phone)
    assert arrows(phone) == {"A MUN - RUH", "A BER - MUN"}
    expect(phone.locator(".map-prompt")).not_to_contain_text("Not saved")


@pytest.mark.parametrize(("motion", "sliding"), [("no-preference", ["RUH"]), ("reduce", [])])
def test_units_slide_unless_less_motion_is_asked_for(club, visit, motion, sliding):
    page = visit(club, "/diplomacy/sandbox", reduced_motion=motion)
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})
    give(page, "MUN", "RUH")
    page.tap("#act")
    expect(page.locator("#act")).to_have_text("Continue")
    assert (
        page.evaluate("document.getAnimations().map((a) => a.effect.target.dataset.place)")
        == sliding
    )
