"""Giving orders on a page's map, as a finger or a keyboard does."""

from playwright.sync_api import expect


def province(page, name):
    return page.locator(f'[data-province="{name}"]')


def is_province(step):
    return len(step) == 3 and step.isupper()


def touch(page, *steps):
    """Each step is a province, or the button of a verb or a coast: "MAR", "support", "NC"."""
    for step in steps:
        target = (
            province(page, step) if is_province(step) else page.locator(f'[data-verb="{step}"]')
        )
        target.tap() if page.evaluate("navigator.maxTouchPoints") else target.click()


def press(page, *steps):
    """The same steps with keys alone. The keyboard's focus must be on the map."""
    for step in steps:
        if is_province(step):
            page.keyboard.type(step.lower())
            expect(province(page, step)).to_be_focused()
        else:
            tab_to(page, f'[data-verb="{step}"]')
        page.keyboard.press("Enter")


def tab_to(page, selector, key="Tab"):
    for _ in range(120):
        if page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return
        page.keyboard.press(key)
    raise AssertionError(f"{key} never reached {selector}")


def saved(page):
    expect(page.locator("#sheet")).to_have_attribute("data-state", "saved")


def give(page, *steps):
    """Give one order by touch, and wait until it is saved."""
    touch(page, *steps)
    saved(page)


def units(page):
    """The units that the map shows standing, as "FRANCE A PAR"."""
    return set(
        page.locator(".map-world .unit.standing").evaluate_all(
            "all => all.map(({dataset: d}) => `${d.power} ${d.kind} ${d.place}`)"
        )
    )


def arrows(page):
    """The orders that the map shows, in standard notation."""
    drawn = page.locator(".map-world [data-notation]")
    return set(drawn.evaluate_all("all => all.map((order) => order.dataset.notation)"))
