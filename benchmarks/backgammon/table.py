"""The table as a phone meets it: `python -m benchmarks.backgammon.table [replies|touches|weight]`.

A real club is started, and a Chromium at 360×640 plays single games against world class.
"""

import argparse
import statistics
import tempfile
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Browser, CDPSession, Page, sync_playwright

from benchmarks.finger import press
from parlour.backgammon.engine import Engine, Level
from parlour.backgammon.rules import BAR, OFF, Play, Position, Roll, Situation
from tests.support import browser as chromium
from tests.support.server import Club

CPU_SLOWING = 4

# From the click on the main button until the page has drawn the version that answers it.
PRESS_MAIN = """(versions) => new Promise((resolve) => {
  const table = document.querySelector("main");
  const wanted = Number(table.dataset.version) + versions;
  const began = performance.now();
  new MutationObserver((_, observer) => {
    const answered = table.dataset.version >= wanted || table.dataset.waiting === "nothing";
    if (!answered || table.matches(".busy")) return;
    observer.disconnect();
    resolve(performance.now() - began);
  }).observe(table, { attributes: true });
  document.querySelector("#main").click();
})"""
MAKE_STEPS = """(steps) => steps.forEach((ends) => ends.forEach((place, second) => {
  if (second && !document.querySelector(".destination")) return;
  document.querySelector(`[data-point="${place}"]`).dispatchEvent(new MouseEvent("click"));
}))"""
# The browser's own measure, from the finger's lifting to the next picture on the screen.
WATCH_TOUCHES = """
window.drawn = [];
new PerformanceObserver((list) => {
  for (const { name, target, duration } of list.getEntries()) {
    if (name === "pointerup" && target?.dataset.point) drawn.push(duration);
  }
}).observe({ type: "event", durationThreshold: 16 });
"""
SHORTEST_REPORTED_MS = 16


def turns(page: Page, engine: Engine) -> Iterator[Play | None]:
    """Stops at each play to make, and at each double to take. The player is an expert."""
    while True:
        page.goto("/")
        page.get_by_role("button", name="Play backgammon").click()
        page.wait_for_selector("main[data-waiting]")
        url = page.url.replace("/backgammon/", "/api/v1/backgammon/")
        while True:
            page.wait_for_selector(
                "main:not(.busy, [data-waiting=opponent], :has([data-settling]))"
            )
            game = page.request.get(url).json()
            if game["result"]:
                break
            if game["waiting"] == "roll":
                page.evaluate(PRESS_MAIN, 1)
            elif game["waiting"] == "take":
                yield None
            else:
                situation = Situation(Position.from_id(game["position"]))
                play = engine.choose_play(situation, Roll(*game["dice"]), Level.EXPERT)
                if play.result.is_over:
                    break
                yield play


def ends_of(play: Play) -> list[list[str]]:
    names = {BAR: "bar", OFF: "off"}
    return [[names.get(it, str(it)) for it in (s.origin, s.destination)] for s in play.steps]


def report(title: str, times: list[float]) -> None:
    high = statistics.quantiles(times, n=20)[-1]
    figures = f"median {statistics.median(times):.0f}, 95% {high:.0f}, worst {max(times):.0f}"
    print(f"{title}, in ms, over {len(times)}: {figures}")


def replies(browser: Browser, club: Club, engine: Engine, count: int) -> None:
    page = chromium.new_context(browser, club.url).new_page()
    times: list[float] = []
    for play in turns(page, engine):
        if play:
            page.evaluate(MAKE_STEPS, ends_of(play))
        times.append(page.evaluate(PRESS_MAIN, 2))
        if len(times) == count:
            break
    report("Confirmation to the computer's answer on the page", times)


def touches(browser: Browser, club: Club, engine: Engine, count: int) -> None:
    context = chromium.new_context(browser, club.url, device_scale_factor=2)
    context.add_init_script(WATCH_TOUCHES)
    page, requests = context.new_page(), []
    page.on("request", lambda request: requests.append(request.url))
    processor = context.new_cdp_session(page)
    times: list[float] = []
    asked = 0
    for play in turns(page, engine):
        page.emulate_media(reduced_motion="no-preference")
        processor.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWING})
        page.wait_for_timeout(300)
        requests.clear()
        for origin, destination in ends_of(play) if play else []:
            times.append(time_touch(page, processor, origin))
            if page.locator(".destination").count():
                times.append(time_touch(page, processor, destination))
        asked += len(requests)
        processor.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        page.emulate_media(reduced_motion="reduce")
        if len(times) >= count:
            break
        page.evaluate(PRESS_MAIN, 2)
    report(f"Touch to picture, CPU slowed {CPU_SLOWING} times", times)
    print(f"Requests made meanwhile: {asked}")


def time_touch(page: Page, device: CDPSession, place: str) -> float:
    press(device, page.locator(f'[data-point="{place}"]'))
    page.wait_for_timeout(450)
    return float(max(page.evaluate("drawn.splice(0)"), default=SHORTEST_REPORTED_MS))


def weight(browser: Browser, club: Club) -> None:
    first = chromium.new_context(browser, club.url).new_page()
    first.goto("/backgammon/setup?position=4HPwATDgc/ABMA&dice=11")
    first.get_by_role("button", name="Play this position").click()
    first.wait_for_selector("main[data-waiting]")
    cookies = first.context.storage_state()
    page = chromium.new_context(browser, club.url, "fr", storage_state=cookies).new_page()
    with page.expect_response("**/tables/*"):
        page.goto(first.url)
    page.wait_for_timeout(500)
    sizes = page.evaluate("performance.getEntries().flatMap((entry) => entry.transferSize ?? [])")
    print(f"The table, with an empty cache: {sum(sizes) / 1000:.0f} kB in {len(sizes)} requests")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=["replies", "touches", "weight"])
    parser.add_argument("--turns", type=int, default=500)
    parser.add_argument("--touches", type=int, default=100)
    options = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        Club(Path(folder) / "data") as club,
        sync_playwright() as playwright,
        Engine() as engine,
    ):
        browser = chromium.launch(playwright)
        if options.part in (None, "weight"):
            weight(browser, club)
        if options.part in (None, "touches"):
            touches(browser, club, engine, options.touches)
        if options.part in (None, "replies"):
            replies(browser, club, engine, options.turns)


if __name__ == "__main__":
    main()
