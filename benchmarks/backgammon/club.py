"""A review in a running club: `python -m benchmarks.backgammon.club [FILE]`.

A phone uploads a 7-point match while a program plays against world class as fast as it can. The
club's memory is the sum of its processes' resident sizes, before and once it is idle again.
"""

import argparse
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
from playwright.sync_api import Page, sync_playwright

from benchmarks.backgammon.review import made_matches
from benchmarks.backgammon.table import report
from tests.support import browser as chromium
from tests.support.server import Club

GAMES = "/api/v1/backgammon/games"
POLL_SECONDS = 0.02
# By then the engines of reviews and the reader of files have left.
IDLE_SECONDS = 7
PATIENCE_MS = 500_000


def report_memory(when: str, club: Club) -> None:
    server = psutil.Process(club.process.pid)
    sizes = [it.memory_info().rss / 1e6 for it in (server, *server.children(recursive=True))]
    print(f"Memory {when}: {sum(sizes):.0f} MB ({' + '.join(f'{it:.0f}' for it in sizes)})")


def live_replies(club: Club, stop: threading.Event) -> list[float]:
    """From each action that hands the computer its turn until that turn is seen to be over."""
    program, times = club.guest(), []
    game = program.post(GAMES).json()
    while not stop.is_set():
        if game["result"]:
            game = program.post(GAMES).json()
        url, play = f"{GAMES}/{game['id']}", next(iter(game["plays"]), None)
        action = {"version": game["version"], "type": game["waiting"], "play": play}
        start = time.perf_counter()
        game = program.post(f"{url}/actions", json=action).json()
        if game["waiting"] == "opponent":
            while (game := program.get(url).json())["waiting"] == "opponent":
                time.sleep(POLL_SECONDS)
            times.append(1000 * (time.perf_counter() - start))
    return times


def review(page: Page, match: Path) -> None:
    page.goto("/backgammon/import")
    start = time.perf_counter()
    page.set_input_files("[name=file]", match)
    page.wait_for_selector(".decisions .grade")
    print(f"Upload to the first mistake on the page: {time.perf_counter() - start:.1f} s")
    page.wait_for_selector("#working", state="hidden", timeout=PATIENCE_MS)
    done = page.locator("#count").text_content()
    print(f"Upload to the whole review, {done} decisions: {time.perf_counter() - start:.1f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        match = options.file or made_matches(Path(folder), [7])[0]
        with Club(Path(folder) / "data") as club, ThreadPoolExecutor(1) as threads:
            page = chromium.new_context(chromium.launch(playwright), club.url).new_page()
            page.goto("/")
            report_memory("after the start", club)
            stop = threading.Event()
            replies = threads.submit(live_replies, club, stop)
            try:
                review(page, match)
            finally:
                stop.set()
            report("A live table's replies meanwhile", replies.result())
            time.sleep(IDLE_SECONDS)
            report_memory("once idle again", club)


if __name__ == "__main__":
    main()
