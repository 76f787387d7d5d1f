import re

import pytest
from playwright.sync_api import expect

from parlour.diplomacy.web.talks.visibility import PAGE
from tests.support.browser import DESKTOP, accessibility_faults
from tests.support.diplomacy.club_page import (
    LiveGame,
    at_the_table,
    bubbles,
    converse,
    main_action,
    send,
    tab,
)
from tests.support.diplomacy.map_page import arrows, give, saved

MARKUP = "<img src=x onerror=alert(1)><b>&amp;%(text)s$&"


@pytest.fixture
def game(club):
    return LiveGame(club)


def heard(game, power):
    return [message["text"] for message in game.call(power, "GET", "/messages")]


def test_talks_arrive_live_and_stay_text(club, visit):
    game = LiveGame(club, name=MARKUP)
    game.programs["ENGLAND"] = club.guest(MARKUP[:40])
    game.call("ENGLAND", "POST", "/seats", invitation=game.invitation, power="ENGLAND")
    page = game.seat(visit, "FRANCE")
    unread = page.locator("[data-tab=talks] .badge")

    game.says("ENGLAND", MARKUP, "FRANCE")
    game.says("ENGLAND", MARKUP)
    game.call("ENGLAND", "POST", "/statements", text=MARKUP)
    expect(unread).to_have_text("2")
    page.locator(".statements summary").tap()
    expect(page.locator(".statements q")).to_have_text(MARKUP)
    assert page.title() == f"(2) {MARKUP} · Parlour"
    tab(page, "talks")
    expect(page.locator("[data-name=public] .preview")).to_have_text(f"England: {MARKUP}")
    assert accessibility_faults(page) == []

    converse(page, "ENGLAND-FRANCE")
    expect(bubbles(page)).to_have_text([MARKUP])
    expect(page.locator(".conversation h2 bdi")).to_have_text(MARKUP[:40])
    expect(unread).to_have_text("1")
    assert page.locator("img[src=x], b").count() == 0

    page.go_back()
    page.get_by_role("button", name="New group").tap()
    page.locator("#group").get_by_label("Italy").check()
    page.locator("#group").get_by_label("Austria").check()
    page.locator("#group .primary").tap()
    send(page, "Three against one")
    expect(bubbles(page)).to_have_text(["Three against one"])
    assert [heard(game, power)[-1] for power in ("ITALY", "ENGLAND")] == [
        "Three against one",
        MARKUP,
    ]

    page.locator(".conversation .back").tap()
    page.get_by_role("button", name="Make a statement").tap()
    page.locator("#statement textarea").fill("x" * 281)
    page.locator("#statement .primary").tap()
    expect(page.locator("#statement .error")).to_contain_text("280")
    expect(page.locator("#statement textarea")).to_have_value("x" * 281)
    page.locator("#statement textarea").fill("Peace")
    page.locator("#statement .primary").tap()
    expect(page.get_by_role("button", name="Make a statement")).to_be_hidden()
    page.get_by_role("button", name="Map", exact=True).tap()
    expect(page.locator(".statements q")).to_have_text([MARKUP, "Peace"])


def test_korean_is_never_sent_in_the_middle_of_a_syllable(game, visit):
    page = game.seat(visit, "FRANCE", language="ko", size=DESKTOP)
    field = converse(page, "public")
    keyboard = page.context.new_cdp_session(page)

    def compose(done, syllable):
        field.fill(done)
        caret = {"selectionStart": 1, "selectionEnd": 1}
        keyboard.send("Input.imeSetComposition", {"text": syllable, **caret})

    def enter_for_the_input_method():
        key = {"key": "Enter", "code": "Enter", "windowsVirtualKeyCode": 229}
        keyboard.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", **key})

    compose("동", "매")
    enter_for_the_input_method()
    keyboard.send("Input.insertText", {"text": "맹"})
    enter_for_the_input_method()  # Safari's comes after the syllable's end
    expect(field).to_have_value("동맹")
    page.keyboard.press("Enter")
    expect(bubbles(page)).to_have_text(["동맹"])

    compose("합시", "다")
    page.locator(".composer .send").click()
    expect(bubbles(page)).to_have_text(["동맹", "합시다"])
    expect(field).to_have_value("")


def test_a_message_that_cannot_go_is_never_lost(game, visit):
    page = game.seat(visit, "FRANCE")
    field, why = converse(page, "ENGLAND-FRANCE"), page.locator(".composer .why")

    field.fill("x" * 10_001)
    field.press("Control+Enter")
    expect(why).to_have_text("This has 10,001 characters, and the most allowed is 10,000.")
    expect(field).to_have_value("x" * 10_001)

    send(page, "\u200b")
    expect(why).to_have_text("Write something first.")
    expect(field).to_have_value("\u200b")

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    page.route("**/messages", lambda route: route.abort())
    send(page, "Through a tunnel")
    expect(page.locator(".outbox")).to_contain_text("Not sent yet")
    field.fill("Half a thought")
    assert heard(game, "ENGLAND") == []
    page.route("**/messages", lose_the_answer, times=1)
    page.reload()
    expect(bubbles(page)).to_have_text(["Through a tunnel"])
    expect(field).to_have_value("Half a thought")
    page.unroute("**/messages")
    page.locator(".composer .send").tap()
    expect(bubbles(page)).to_have_text(["Through a tunnel", "Half a thought"])
    assert heard(game, "ENGLAND") == ["Through a tunnel", "Half a thought"]


def test_a_plan_is_drawn_sent_copied_and_tried(game, visit):
    page = game.seat(visit, "FRANCE")
    converse(page, "FRANCE-GERMANY").fill("Like this?")
    page.get_by_role("link", name="Attach a plan").tap()
    page.wait_for_url("**/plan")
    saved(page)
    give(page, "PAR", "PIC")
    tab(page, "orders")
    page.locator("#sheet-text").fill("Par-Pic\nMun-Ruh")
    saved(page)
    assert accessibility_faults(page) == []
    main_action(page).tap()
    at_the_table(page)
    assert arrows(page) == set()
    page.locator(".composer .send").tap()

    expect(bubbles(page)).to_have_text(["Like this?"])
    expect(page.locator(".plan .map-inset [data-notation]")).to_have_count(2)
    for layer in ("ground", "lines", "names"):
        borrowed = page.locator(f".map-inset use[href='#map-{layer}']")
        assert borrowed.evaluate("(use) => use.getBBox().width") > 0
    assert accessibility_faults(page) == []
    page.get_by_role("button", name="Copy my orders").tap()
    expect(page.locator("#sheet-text")).to_have_value("Army Paris → Picardy")

    tab(page, "talks")
    page.get_by_role("button", name="Try it in the sandbox").tap()
    page.wait_for_url("**/sandbox/*")
    at_the_table(page)
    assert arrows(page) == {"A PAR - PIC", "A MUN - RUH"}


def test_a_message_costs_a_request_only_while_its_conversation_is_in_sight(game, visit):
    page = game.seat(visit, "FRANCE")
    unread, asked = page.locator("[data-tab=talks] .badge"), []
    game.says("ENGLAND", "Earlier", "FRANCE")
    expect(unread).to_have_text("1")
    expect(page.locator("[data-name=ENGLAND-FRANCE] .preview")).not_to_be_empty()
    page.on(
        "request", lambda it: re.search("/(talks|messages)", it.url) and asked.append(it.method)
    )
    game.says("TURKEY", "Unread", "FRANCE")
    expect(unread).to_have_text("2")
    assert asked == []

    converse(page, "ENGLAND-FRANCE")
    expect(unread).to_have_text("1")
    expect(page.locator("[data-name=FRANCE-TURKEY] .preview")).to_have_text("Unread")
    expect(bubbles(page)).to_have_text(["Earlier"])
    asked.clear()
    game.says("ENGLAND", "The Channel?", "FRANCE")
    expect(bubbles(page).last).to_have_text("The Channel?")
    send(page, "Yours")
    expect(bubbles(page).last).to_have_text("Yours")
    expect(page.locator(".conversations .preview").nth(1)).to_have_text("Yours")
    assert asked == ["GET", "POST"]
    assert heard(game, "ENGLAND") == ["Earlier", "The Channel?", "Yours"]
    expect(unread).to_have_text("1")


def test_earlier_messages_appear_above_the_place_where_one_was_reading(game, visit):
    page = game.seat(visit, "FRANCE")
    for number in range(PAGE + 15):
        game.says("ENGLAND" if number % 2 else "ITALY", f"Number {number}")
    converse(page, "public")
    expect(bubbles(page)).to_have_count(PAGE)
    page.get_by_role("button", name="Earlier messages").tap()
    expect(bubbles(page)).to_have_count(PAGE + 15)
    expect(bubbles(page).nth(15)).to_be_in_viewport()
    expect(bubbles(page).first).not_to_be_in_viewport()


def test_a_deal_is_tapped_together_survives_a_reload_and_is_answered_live(game, visit):
    page = game.seat(visit, "FRANCE")
    converse(page, "FRANCE-GERMANY")
    page.get_by_role("link", name="Offer a deal").tap()
    saved(page)
    page.get_by_role("button", name="Support my move").tap()
    give(page, "PAR", "BUR")
    page.get_by_role("button", name="Keep out of…").tap()
    give(page, "BEL")
    page.reload()
    saved(page)
    assert arrows(page) == {"A PAR - BUR", "A MUN S A PAR - BUR"}
    assert accessibility_faults(page) == []
    main_action(page).tap()
    expect(page.locator(".plan .deal-status")).to_have_text("Deal offered")
    expect(page.locator(".plan [data-keep-out=BEL]")).to_have_count(2)

    (offered,) = game.call("GERMANY", "GET", "/messages")
    game.call("GERMANY", "POST", f"/messages/{offered['id']}/answer", accept=False)
    expect(page.locator(".plan .deal-status")).to_have_text("Deal declined")
    game.says("GERMANY", "", "FRANCE", offer=True, plan="Par-Pic")
    page.get_by_role("button", name="Accept").tap()
    expect(page.get_by_role("button", name="Copy my orders")).to_be_visible()
    assert accessibility_faults(page) == []
    expect(page.locator(".plan [data-settling]")).to_have_count(0)
    page.get_by_role("button", name="Copy my orders").tap()
    expect(page.locator("#sheet-text")).to_have_value("Army Paris → Picardy")


def test_notes_changed_in_two_places_keep_both_versions(game, visit):
    page = game.seat(visit, "FRANCE")
    tab(page, "talks")
    page.get_by_role("button", name="My notes").tap()
    expect(page.locator("#notes")).to_be_visible()
    write_notes_elsewhere(page, game, "Elsewhere")
    page.locator("#notes textarea").fill("Here")
    expect(page.locator("#notes textarea")).to_have_value("Here\nElsewhere")


def write_notes_elsewhere(page, game, text):
    script = """async ([url, text]) => {
        const folder = document.querySelector("script[src$='game.js']").src;
        const { send } = await import(new URL("../site/actions.js", folder));
        return (await send("PUT", url, { text })).revision;
    }"""
    return page.evaluate(script, [f"{game.api}/notes", text])
