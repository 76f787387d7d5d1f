"""The backgammon table in a browser, touched and read as a player does."""

import itertools
import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from parlour.backgammon.rules import BAR, Dice, Position
from parlour.site.storage.data_folder import DATABASE

_READ_CHECKERS = """side => [...document.querySelectorAll(`#board .checker.${side}`)]
    .map(checker => Number(checker.dataset.place))"""


def secret_giving(rolls, seeds=(), after=0):
    """A secret whose next rolls are these pairs, so that the product needs no way to fix dice."""
    for candidate in map(str, itertools.count()):
        dice = Dice(candidate, tuple(seeds))
        thrown = (dice.roll(after + number) for number in itertools.count(1))
        if all(
            (roll.first, roll.second) == pair for pair, roll in zip(rolls, thrown, strict=False)
        ):
            return candidate
    raise AssertionError


def load_dice(club, table_id, rolls):
    """Write such a secret into the database of a club that the test itself started."""
    with closing(sqlite3.connect(club.folder / DATABASE, timeout=30)) as database, database:
        where = "WHERE id = ?"
        query = f"SELECT rolls FROM backgammon_table {where}"
        (thrown,) = database.execute(query, [table_id]).fetchone()
        change = f"UPDATE backgammon_table SET secret = ?, seeds = '[]' {where}"
        database.execute(change, [secret_giving(rolls, after=thrown), table_id])


class TablePage:
    def __init__(self, page):
        self.page = page
        self.line = page.locator("#line")

    @property
    def id(self):
        return self.page.url.rsplit("/", 1)[1]

    def set_up(self, position, dice="", **more):
        """Start a practice game as the help's buttons do, without loading their page."""
        calls = self.page.request
        form = {"csrfmiddlewaretoken": calls.get("/backgammon/next-dice").json()["csrf"]}
        query = {"position": position, "dice": dice, **more}
        started = calls.post("/backgammon/setup", params=query, form=form, max_redirects=0)
        self.page.goto(started.headers["location"])
        return self.settled()

    def start(self, **body):
        """Start a game as a program does, on terms that the editor does not offer."""
        calls = self.page.request
        form = {"csrfmiddlewaretoken": calls.get("/backgammon/next-dice").json()["csrf"]}
        calls.post("/backgammon/new", form=form, max_redirects=0)
        headers = {"X-CSRFToken": calls.get("/backgammon/next-dice").json()["csrf"]}
        game = calls.post("/api/v1/backgammon/games", data=body, headers=headers).json()
        self.page.goto(f"/backgammon/games/{game['id']}")
        return self.settled()

    def choose_settings(self, *choices):
        """Each is a box to tick or clear, or a list and its option."""
        self.page.tap(".menu > summary")
        self.page.tap("#open-settings")
        settings = self.page.locator("#settings")
        for name, *option in choices:
            with self.page.expect_response("**/settings"):
                if option:
                    settings.get_by_role("combobox", name=name).select_option(label=option[0])
                else:
                    settings.get_by_role("checkbox", name=name, exact=True).tap()
        settings.locator("button").tap()

    def settled(self):
        """Wait until the table has drawn all that it has heard."""
        expect(self.page.locator("main[data-waiting]:not(.busy)")).to_be_attached()
        return self

    def awaits(self, waiting):
        expect(self.page.locator("main:not(.busy)")).to_have_attribute("data-waiting", waiting)

    def point(self, name):
        return self.page.locator(f'[data-point="{name}"]')

    def touch(self, *names):
        for name in names:
            self.point(name).tap()

    def drag(self, origin, destination):
        self.point(origin).scroll_into_view_if_needed()
        start, end = (middle(self.point(name)) for name in (origin, destination))
        halfway = {axis: (start[axis] + end[axis]) / 2 for axis in start}
        finger = self.page.context.new_cdp_session(self.page)
        path = [("Start", [start]), ("Move", [halfway]), ("Move", [end]), ("End", [])]
        for phase, points in path:
            if not points:
                # A finger that lifts at speed is a fling, and the next tap would only stop it.
                self.page.wait_for_timeout(100)
            finger.send(
                "Input.dispatchTouchEvent", {"type": f"touch{phase}", "touchPoints": points}
            )
        finger.detach()

    def button(self, name):
        """Behind an open dialog, nothing can be touched."""
        dialog = self.page.locator("dialog[open]")
        scope = self.page.locator("body:not(:has(dialog[open]))").or_(dialog)
        return scope.get_by_role("button", name=name, exact=True)

    def send(self, target):
        """Touch something that the server must answer."""
        with self.page.expect_response(lambda answer: answer.request.method == "POST"):
            target.tap()

    def position(self):
        mine, theirs = (self.page.evaluate(_READ_CHECKERS, side) for side in ("mine", "theirs"))
        return Position(*(tuple(map(side.count, range(BAR + 1))) for side in (mine, theirs)))

    def game(self):
        """What the server holds."""
        return self.page.request.get(f"/api/v1/backgammon/games/{self.id}").json()


def middle(locator):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
