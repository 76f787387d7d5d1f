"""The analysis board in a running club: its first answer, and a live table beside two rollouts."""

import argparse
import tempfile
import threading
import time
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from benchmarks.backgammon.analysis import positions
from benchmarks.backgammon.club import live_replies
from benchmarks.backgammon.table import report
from parlour.backgammon.coach import Decision
from parlour.backgammon.records import write_xgid
from tests.support import browser as chromium
from tests.support.server import Club


def first_answer(page: Page, decision: Decision) -> float:
    """From asking for the address until the board is drawn beside its figures, in ms."""
    start = time.perf_counter()
    page.goto(f"/backgammon/analyse?position={write_xgid(decision.situation, decision.roll)}")
    page.wait_for_selector("main:has(.line) .checker")
    return 1000 * (time.perf_counter() - start)


def start_rollout(page: Page) -> None:
    page.goto("/backgammon/analyse?position=4HPwATDgc/ABMA&dice=21")
    page.get_by_role("button", name="Go deeper").tap()
    page.get_by_label("Rollout").check()
    page.get_by_label("Trials").select_option("5184")
    page.get_by_role("button", name="Start").tap()
    page.wait_for_selector(".line small")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=20)
    parser.add_argument("--seconds", type=float, default=30)
    options = parser.parse_args()
    first, *others = positions(options.positions)
    with (
        tempfile.TemporaryDirectory() as folder,
        sync_playwright() as playwright,
        Club(Path(folder) / "data") as club,
    ):
        browser = chromium.launch(playwright)
        page, *rolling = (chromium.new_context(browser, club.url).new_page() for _ in range(3))
        print(
            f"The first answer of a new club, in a new browser: {first_answer(page, first):.0f} ms"
        )
        report("Later first answers", [first_answer(page, it) for it in others])
        for each in rolling:
            start_rollout(each)
        stop = threading.Event()
        threading.Timer(options.seconds, stop.set).start()
        report("A live table's replies beside two rollouts", live_replies(club, stop))
        print(*(each.locator(".search label").text_content() for each in rolling), sep="\n")


if __name__ == "__main__":
    main()
