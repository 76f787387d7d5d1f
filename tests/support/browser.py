"""Chromium, as a phone or a desktop."""

import os

from axe_playwright_python.base import AXE_SCRIPT

from tools.provision import find_chromium, find_program

UPRIGHT = {"width": 360, "height": 640}
SIDEWAYS = {"width": 740, "height": 360}
DESKTOP = {"width": 1440, "height": 900}


def launch(playwright, whole=False):
    """The system's Chromium, or else Playwright's own.

    A new page costs the headless shell a quarter of the time, but it shows no notifications.
    """
    shell = None if whole or "CHROMIUM" in os.environ else find_program("chromium-headless-shell")
    return playwright.chromium.launch(
        executable_path=shell or find_chromium(),
        channel="chromium" if whole else None,
        args=["--disable-gpu", "--disable-quic", "--no-proxy-server"],
    )


def new_context(browser, url, language="en", size=UPRIGHT, **options):
    phone = size != DESKTOP
    options = {"reduced_motion": "reduce", "has_touch": phone, "is_mobile": phone, **options}
    return browser.new_context(base_url=url, locale=language, viewport=size, **options)


def collect_faults(context, faults):
    """Keep every uncaught error and breach of the Content-Security-Policy."""
    context.on("weberror", lambda fault: faults.append(str(fault.error)))
    context.on(
        "console",
        lambda line: "Content Security Policy" in line.text and faults.append(line.text),
    )


def accessibility_faults(page):
    """What axe-core finds serious or critical on the page as it stands."""
    page.evaluate(AXE_SCRIPT)
    report = page.evaluate("axe.run({ resultTypes: ['violations'], preload: false })")
    return [
        (violation["id"], [node["html"][:120] for node in violation["nodes"][:3]])
        for violation in report["violations"]
        if violation["impact"] in {"serious", "critical"}
    ]
