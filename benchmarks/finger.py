"""A touch to be timed. Playwright's own tap lifts as it lands, and runs its checks in the page."""

from playwright.sync_api import CDPSession, Locator

from tests.support.backgammon.table import middle

FINGER_DOWN_MS = 60


def press(device: CDPSession, target: Locator) -> None:
    device.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [middle(target)]})
    target.page.wait_for_timeout(FINGER_DOWN_MS)
    device.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
