"""A tap counts only against what the player saw."""

from playwright.sync_api import expect

from parlour.backgammon.rules import START, Position
from tests.support.backgammon.table import TablePage

# Taps the main button and the dice at the very moment that the button takes this label.
TAP_AS_IT_BECOMES = """(label) => new MutationObserver((_, observer) => {
  const main = document.querySelector("#main");
  if (main.textContent !== label) return;
  observer.disconnect();
  for (const control of [main, document.querySelector("[data-dice]")]) {
    control.dispatchEvent(new MouseEvent("click"));
  }
  window.tapped = true;
}).observe(document.querySelector("#main"), { childList: true })"""


def test_a_tap_that_was_meant_for_the_last_turn_does_nothing(club, visit):
    table = TablePage(visit(club, "about:blank"))
    page, sent = table.page, []
    page.on("request", lambda call: call.method == "POST" and sent.append(call.url))
    blocked = "XGID=------E-D----E---c-bbbbbbA:1:1:1:00:0:0:1:0:10"
    for position, dice, taps, label in [
        (Position.of({1: 1}, {2: 2}).id, "21", [1], "Play again"),
        (Position.of({6: 5, 5: 5, 4: 5}, {3: 4, 2: 4, 1: 4}).id, "21", [6, 3], "Take"),
        (blocked, "", [], "Continue"),
    ]:
        table.set_up(position, dice)
        page.evaluate(TAP_AS_IT_BECOMES, label)
        sent.clear()
        table.touch(*taps)
        if label != "Play again":
            page.tap("#main")
        expect(page.locator("#main:not([data-settling])")).to_have_text(label)
        assert (page.evaluate("window.tapped"), len(sent)) == (True, 1), label


def test_a_resignation_that_the_game_has_overtaken_gets_a_reason(club, visit):
    table = TablePage(visit(club, "about:blank")).set_up(START.id)
    table.button("Menu").tap()
    table.button("Resign").tap()
    other = TablePage(table.page.context.new_page())
    other.page.goto(table.page.url)
    other.send(other.settled().button("Roll the dice"))
    table.button("Yes, resign").tap()
    expect(table.line).to_have_text("The game has moved on. Nothing was changed.")


def test_the_editor_hits_a_blot_and_never_removes_a_point_unasked(club, visit):
    editor = TablePage(visit(club, "/backgammon/setup?position=4HPwASHgc/ABMA"))
    before = editor.position()
    editor.drag(13, 12)
    expect(editor.page.locator(".toast")).to_contain_text("holds that point")
    assert editor.position() == before
    editor.drag(8, 5)
    assert (editor.position().theirs[25], editor.position().theirs[0]) == (1, 0)
