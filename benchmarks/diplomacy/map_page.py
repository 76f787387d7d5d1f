"""The sandbox's page on a slow phone: its weight, its answer to a touch, and its panning.

    python -m benchmarks.diplomacy.map_page

Chromium has no GPU here, and its CPU is slowed 4 times. The position has 34 units, all ordered.
"""

import json
import random
import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, CDPSession, Page, sync_playwright

from benchmarks.finger import press
from parlour.diplomacy.records.game import Game, dump_game
from parlour.diplomacy.rules.board import CENTRES, Kind, Power
from parlour.diplomacy.rules.legal_orders import legal_orders
from parlour.diplomacy.rules.position import START, Position
from parlour.diplomacy.rules.unit import Unit
from parlour.languages import LANGUAGES
from tests.support.browser import launch, new_context
from tests.support.diplomacy.map_page import province, saved
from tests.support.server import Club

SLOWDOWN = 4
TOUCHES = 20

_TIME_TOUCHES = """() => {
    window.painted = [];
    new PerformanceObserver((list) => {
        for (const { name, duration } of list.getEntries()) {
            if (name === "click") painted.push(duration);
        }
    }).observe({ type: "event", durationThreshold: 16 });
}"""


def crowded_game() -> tuple[Game, str]:
    """A unit in every centre, and a sheet with an order for each."""
    chance = random.Random(0)
    owners = {
        centre: START.centres.get(centre) or chance.choice(list(Power))
        for centre in sorted(CENTRES)
    }
    armies = {centre: Unit(power, Kind.ARMY, centre) for centre, power in owners.items()}
    position = Position(START.phase, armies | dict(START.units), owners)
    sheet = "\n".join(str(chance.choice(orders)) for orders in legal_orders(position).values())
    return Game(position), sheet


def open_crowded(browser: Browser, club: Club, folder: Path) -> Page:
    game, sheet = crowded_game()
    (file := folder / "game.json").write_text(dump_game(game))
    options = {"device_scale_factor": 2, "reduced_motion": "no-preference"}
    page: Page = new_context(browser, club.url, **options).new_page()
    page.goto("/diplomacy/sandbox")
    page.wait_for_selector("#act:enabled")
    with page.expect_navigation(url=lambda url, first=page.url: url != first):
        page.set_input_files("#game-file", file)
    page.wait_for_selector("#act:enabled")
    page.tap("[data-tab=orders]")
    page.fill("#sheet-text", sheet)
    saved(page)
    page.tap("[data-tab=orders]")
    return page


def weight(browser: Browser, club: Club, url: str, language: str, cookies: list) -> int:
    """Every byte of a first visit, headers included."""
    context = new_context(browser, club.url, language, service_workers="block")
    context.add_cookies(cookies)
    page, sizes = context.new_page(), []
    session = context.new_cdp_session(page)
    session.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    session.send("Network.enable")
    page.goto(url)
    page.wait_for_selector("#act:enabled")
    context.close()
    return sum(sizes)


def touch_times(page: Page, device: CDPSession) -> list[float]:
    """Event Timing: from the finger's lift until the screen shows the answer, in steps of 8 ms."""
    page.evaluate(_TIME_TOUCHES)
    chance = random.Random(0)
    units = page.locator(".unit").evaluate_all("all => all.map((unit) => unit.dataset.unit)")
    for name in chance.sample(units, TOUCHES // 2):
        province(page, name).scroll_into_view_if_needed()
        page.wait_for_timeout(400)
        press(device, province(page, name))
        page.wait_for_timeout(600)
        with page.expect_response("**/sheet"):
            press(device, page.locator(".offered").first)
        saved(page)
        page.wait_for_timeout(400)
    # A touch answered within 16 ms is not reported.
    times: list[float] = page.evaluate("painted")
    return times + [16] * (TOUCHES - len(times))


def frame_rate(
    browser: Browser, page: Page, session: CDPSession, kind: str, **gesture: float
) -> float:
    """Frames drawn to the screen each second, while the browser's own fingers move on the map."""
    page.wait_for_timeout(1000)
    browser.start_tracing(page=page, categories=["viz"])
    session.send(f"Input.synthesize{kind}Gesture", {"gestureSourceType": "touch", **gesture})
    events = json.loads(browser.stop_tracing())["traceEvents"]
    draws = sorted(event["ts"] for event in events if event["name"] == "Display::DrawAndSwap")
    return 1e6 * (len(draws) - 1) / (draws[-1] - draws[0])


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Club(Path(folder, "data")) as club,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        page = open_crowded(browser, club, Path(folder))
        for language in LANGUAGES:
            size = weight(browser, club, page.url, language, page.context.cookies())
            print(f"first visit, {language}: {size / 1000:.0f} kB (target 200)")
        session = page.context.new_cdp_session(page)
        session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        for x, y, way in ((40, 120, 1), (320, 480, -1)):
            drag = {"x": x, "y": y, "xDistance": 200 * way, "yDistance": 340 * way, "speed": 300}
            rate = frame_rate(browser, page, session, "Scroll", **drag)
            print(f"panning: {rate:.0f} frames a second (target 30)")
        for factor in (2, 0.5):
            pinch = {"x": 180, "y": 300, "scaleFactor": factor, "relativeSpeed": 120}
            rate = frame_rate(browser, page, session, "Pinch", **pinch)
            print(f"pinching by {factor}: {rate:.0f} frames a second")
        times = touch_times(page, session)
        print(
            f"a touch: {statistics.median(times):.0f} ms at the median, "
            f"{max(times):.0f} ms at worst of {len(times)} (target 100)"
        )


if __name__ == "__main__":
    main()
