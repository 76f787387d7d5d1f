"""Taps and waits with fast play on: `python -m benchmarks.backgammon.fast_play [--turns 50]`.

A Chromium at 360×640, with animations, plays 1-point matches against world class as an expert.
"""

import argparse
import tempfile
from itertools import pairwise
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.backgammon.table import report
from parlour.backgammon.engine import Engine, Level
from parlour.backgammon.rules import (
    BAR,
    OFF,
    Play,
    Position,
    Roll,
    Situation,
    after_step,
    legal_plays,
)
from tests.support import browser as chromium
from tests.support.backgammon.table import TablePage
from tests.support.server import Club

SWAP, CONFIRM = "[data-dice=mine]", "#main"
FAST_PLAY = [
    ["One tap moves a checker by the next die"],
    ["A tap on an empty point makes it"],
    ["Roll for me when I cannot double"],
    ["Play forced moves and blocked rolls for me"],
    ["Animations", "Fast"],
]
# From each tap on the main button until the next roll of the player's lies on the board.
WATCH_WAITS = """
window.waits = [];
addEventListener("click", ({ target }) => {
  const [table, began] = [document.querySelector("main"), performance.now()];
  if (target.id !== "main" || table.dataset.waiting !== "play") return;
  const confirmed = table.dataset.version;
  new MutationObserver((_, observer) => {
    if (table.dataset.version === confirmed || table.dataset.waiting !== "play") return;
    observer.disconnect();
    waits.push(performance.now() - began);
  }).observe(table, { attributes: true });
}, true);
"""


def point(place: int) -> str:
    name = {BAR: "bar", OFF: "off"}.get(place, place)
    return f'[data-point="{name}"]'


def taps_for(position: Position, roll: Roll, play: Play) -> list[str]:
    taps, steps = [], list(play.steps)
    while steps:
        first, second = next(pairwise(steps), (steps[0], None))
        is_empty = first.destination != OFF and not position.mine[first.destination]
        makes_point = second is not None and second.destination == first.destination and is_empty
        if not (makes_point or taps) and first.die != roll.dice[0]:
            taps.append(SWAP)
        taps.append(point(first.destination if makes_point else first.origin))
        for _ in range(1 + makes_point):
            position = after_step(position, steps.pop(0))
    return taps if play.result.is_over else [*taps, CONFIRM]


def play_match(table: TablePage, engine: Engine, most_turns: int) -> tuple[int, int]:
    """How many taps it took, and how many turns."""
    page, taps = table.page, 1
    table.send(page.locator(CONFIRM))
    while True:
        page.wait_for_selector("main:not(.busy):is([data-waiting=play], [data-waiting=nothing])")
        game = table.game()
        turns = sum(entry["type"] == "play" and entry["by"] == "me" for entry in game["log"])
        if game["result"] or turns >= most_turns:
            return taps, turns
        shown = f"main[data-version='{game['version']}']"
        if game["waiting"] != "play" or not page.locator(f"{shown}:not(.busy)").count():
            continue
        position, roll = Position.from_id(game["position"]), Roll(*game["dice"])
        if len(legal_plays(position, roll)) > 1:
            play = engine.choose_play(Situation(position, length=1), roll, Level.EXPERT)
            for target in taps_for(position, roll, play):
                assert target != CONFIRM or table.position() == play.result.turned()
                page.tap(target)
                taps += 1
        page.wait_for_selector(shown, state="detached")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=50)
    options = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        Club(Path(folder) / "data") as club,
        sync_playwright() as playwright,
        Engine() as engine,
    ):
        browser = chromium.launch(playwright)
        phone = chromium.new_context(browser, club.url, reduced_motion="no-preference")
        phone.add_init_script(WATCH_WAITS)
        table, taps, turns, waits = TablePage(phone.new_page()), 0, 0, []
        table.start().choose_settings(*FAST_PLAY)
        while turns < options.turns:
            tapped, played = play_match(table.start(length=1), engine, options.turns - turns)
            taps, turns = taps + tapped, turns + played
            waits += table.page.evaluate("waits")
    print(f"Taps a turn: {taps / turns:.2f}, over {turns} turns")
    report("Confirming to the next roll", waits)


if __name__ == "__main__":
    main()
