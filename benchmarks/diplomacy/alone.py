"""Playing alone against the full level: from the tap on "ready" to the result on the page.

    python -m benchmarks.diplomacy.alone

The player pastes a sheet the moment that a phase opens, so the bots get no time to think ahead.
"""

import statistics
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Page, expect, sync_playwright

from parlour.diplomacy.bot import Level, suggest
from parlour.diplomacy.records.positions import position_from_data
from parlour.diplomacy.rules.board import Power
from tests.support.browser import launch, new_context
from tests.support.diplomacy.map_page import saved
from tests.support.server import Club

PHASES = 20
POWER = Power.FRANCE


def play_phase(page: Page) -> float:
    game = page.request.get("/api/v1/diplomacy/games/" + page.url.rsplit("/", 1)[1]).json()
    orders = suggest(position_from_data(game), POWER, level=Level.GENTLE, seed=0)
    page.fill("#sheet-text", "\n".join(map(str, orders)))
    saved(page)
    page.wait_for_selector("#main-action:not([data-settling])")
    start = time.perf_counter()
    page.tap("#main-action")
    page.wait_for_selector("#results:visible, #confirm[open]")
    if page.is_visible("#confirm"):
        start = time.perf_counter()
        page.tap("#confirm .primary")
    page.wait_for_selector("#results:visible")
    return time.perf_counter() - start


def go_to_next_decision(page: Page) -> None:
    while not page.is_visible("#sheet-text"):
        expect(page.locator("#main-action")).not_to_have_attribute("aria-busy", "true")
        if page.is_visible("#results"):
            page.tap("#main-action")


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Club(Path(folder, "data")) as club,
        sync_playwright() as playwright,
    ):
        page = new_context(launch(playwright), club.url).new_page()
        page.goto("/diplomacy/")
        page.select_option(".play-alone [name=power]", POWER)
        page.tap(f".play-alone button[value={Level.FULL}]")
        expect(page.locator("#main-action")).to_have_attribute("aria-disabled", "false")
        page.tap("[data-tab=orders]")
        waits = []
        for _ in range(PHASES):
            go_to_next_decision(page)
            waits.append(play_phase(page))
    print(
        f"ready to result: {statistics.median(waits):.2f} s at the median, "
        f"{max(waits):.2f} s at worst of {len(waits)} phases (target 3)"
    )


if __name__ == "__main__":
    main()
