"""A game of Diplomacy on a running club, with some of its players in browsers."""

from playwright.sync_api import expect

API = "/api/v1/diplomacy/games"
POWERS = ["AUSTRIA", "ENGLAND", "FRANCE", "GERMANY", "ITALY", "RUSSIA", "TURKEY"]
CUT_OFF = """() => [...document.querySelectorAll(".game-bar *, .game-tabs *, .game-dock *")]
    .filter((each) => each.checkVisibility() && !each.closest(".visually-hidden, svg"))
    .filter((each) => each.getBoundingClientRect().right > innerWidth
        || (each.clientWidth && each.scrollWidth > each.clientWidth + 1))
    .map((each) => each.outerHTML.slice(0, 80))"""


class LiveGame:
    """Its game master and the players that `fill` seats are programs."""

    def __init__(self, club, **options):
        self.club = club
        self.programs = {"MASTER": club.guest("Master")}
        game = self.programs["MASTER"].post(API, json={"name": "Test game", **options}).json()
        self.invitation = game["invitation"]
        self.api, self.url = f"{API}/{game['id']}", f"/diplomacy/games/{game['id']}"
        self.link = f"{self.url}/join/{self.invitation}"

    def call(self, who, method, path="", **body):
        answer = self.programs[who].request(method, self.api + path, json=body or None)
        assert answer.is_success, answer.text
        return answer.json() if answer.content else None

    @property
    def state(self):
        return self.call("MASTER", "GET")

    def fill(self):
        for number, player in enumerate(self.state["players"], 1):
            if player["vacant"]:
                self.programs[player["power"]] = self.club.guest(f"Player {number}")
                seat = {"invitation": self.invitation, "power": player["power"]}
                self.call(player["power"], "POST", "/seats", **seat)

    def orders(self, power, text, ready=False):
        self.call(power, "PUT", "/orders", phase=self.state["phase"], text=text, ready=ready)

    def says(self, power, text, *to, **more):
        return self.call(power, "POST", "/messages", to=list(to), text=text, **more)

    def acts(self, kind, **more):
        version = self.state["version"]
        return self.call("MASTER", "POST", "/acts", type=kind, version=version, **more)

    def seat(self, visit, power, **options):
        """A browser joins as this power, and programs take the other seats."""
        page = visit(self.club, self.link, service_workers="block", **options)
        join(page, "Player", power)
        self.fill()
        at_the_table(page)
        return page


def join(page, name, power):
    """From the invitation's page."""
    page.locator("#name").fill(name)
    page.locator(f'[name=power][value="{power}"]').check()
    page.locator(".invitation-card .primary").click()
    page.wait_for_url(lambda url: "/join/" not in url)


def at_the_table(page):
    expect(page.locator(".stepper option").first).to_be_attached()


def tab(page, name):
    button = page.locator(f"[data-tab={name}]")
    if button.get_attribute("aria-expanded") != "true":
        button.click()


def converse(page, name):
    tab(page, "talks")
    if page.locator(".conversation").is_visible():
        page.locator(".conversation .back").click()
    page.locator(f'.conversations [data-name="{name}"]').click()
    return page.locator(".composer textarea")


def bubbles(page):
    """The messages that the server has, as against those still on their way."""
    return page.locator(".messages:not(.outbox) .bubble > p")


def main_action(page):
    return page.locator("#main-action")


def orders_in(page):
    """The answer to "are my orders in?"."""
    return page.locator(".orders-in")


def shows_phase(page, title):
    expect(page.locator(".stepper .phase span")).to_have_text(title)


def confirm(page):
    page.locator("#confirm .primary").click()


def send(page, text):
    page.locator(".composer textarea").fill(text)
    page.locator(".composer .send").click()


def cut_off(page):
    """What does not fit the bars above and below the map."""
    return page.evaluate(CUT_OFF)
