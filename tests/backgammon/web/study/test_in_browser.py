import sys

from playwright.sync_api import expect

from tests.support.backgammon.positions import SHORT_MATCH
from tests.support.browser import DESKTOP, accessibility_faults
from tests.support.command import PARLOUR
from tests.support.server import Club

QUICK = {"service_workers": "block"}

# Its reviews stop after five decisions, so that it is always killed in the middle of one.
STALLING_CLUB = """
import threading
from parlour.backgammon import coach
from parlour.cli import main

def stall(decisions, engines):
    from parlour.backgammon.web.study import reviewing
    reviewing.SECONDS_BETWEEN_SAVES = -1
    for number in range(5):
        yield number, coach.assess(engines[0], decisions[number])
    threading.Event().wait()

coach.review = stall
main()
"""


def upload(page, content, name="match.mat"):
    page.set_input_files("[name=file]", {"name": name, "mimeType": "text/plain", "buffer": content})


def trails(page, tone):
    ends = "all => all.map(it => `${it.dataset.from}/${it.dataset.to}`).sort()"
    return page.locator(f".trail.{tone}").evaluate_all(ends)


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_from_a_pasted_match_to_its_drills_and_progress_by_touch(club, visit):
    page = visit(club, "/backgammon/import", language="fr", **QUICK)
    page.get_by_label("Ou collez le match").fill(SHORT_MATCH)
    page.get_by_role("button", name="Analyser ce match").tap()
    page.get_by_role("button", name="Player").tap()
    expect(page.get_by_role("link", name="Retravailler 2 erreurs")).to_be_visible()
    expect(page.locator("#working")).to_be_hidden()
    assert (accessibility_faults(page), fits(page)) == ([], True)

    page.get_by_role("link", name="24/23 13/10").tap()
    moment = page.get_by_role("dialog")
    expect(moment).to_contain_text("Le meilleur coup fait la flèche 5.")
    assert (trails(page, "mistake"), trails(page, "best")) == (["13/10", "24/23"], ["6/5", "8/5"])
    moment.get_by_role("button", name="8/5 6/5").tap()
    expect(page.locator(".checker.mine[data-place='5']")).to_have_count(2)
    moment.get_by_role("button", name="Précédente").tap()
    expect(moment.get_by_role("heading")).to_have_text("Rival · partie 1, tour 4")
    expect(page.locator(".checker.mine use[href='#board-theirs-checker']")).to_have_count(15)
    page.go_back()
    expect(moment).to_be_hidden()

    page.route("**/drill.js", lambda route: route.abort(), times=1)
    page.get_by_role("link", name="Retravailler 2 erreurs").tap()
    expect(page.get_by_role("button", name="Passer")).to_be_disabled()
    page.reload()
    page.get_by_role("button", name="Passer").tap()
    expect(page.get_by_role("heading")).to_contain_text("Pas cette fois.")
    page.get_by_role("link", name="Exercice suivant").tap()
    expect(page.get_by_role("heading")).to_contain_text("3-1")
    for point in (13, 12):
        page.locator(f"[data-point='{point}']").tap()
    expect(page.get_by_role("alert")).to_contain_text("La flèche 12 est tenue")
    for point in (8, 5, 6):
        page.locator(f"[data-point='{point}']").tap()
    page.get_by_role("button", name="Annuler").tap()
    expect(page.get_by_role("button", name="Jouer ce coup")).to_be_disabled()
    page.locator("[data-point='6']").tap()
    page.get_by_role("button", name="Jouer ce coup").tap()
    expect(page.get_by_role("heading")).to_contain_text("Trouvé.")
    assert accessibility_faults(page) == []
    page.get_by_role("link", name="Terminer").tap()
    expect(page.get_by_role("heading", level=1)).to_have_text("Analyse")
    page.goto("/backgammon/drills")
    expect(page.get_by_role("heading")).to_have_text("Tout est fait pour l’instant")

    page.goto("/backgammon/progress")
    expect(page.locator(".sources li").first).to_contain_text("Videau")
    assert (accessibility_faults(page), fits(page)) == ([], True)


def test_a_wide_screen_keeps_the_board_beside_the_list_and_the_graph(club, visit):
    page = visit(club, "/backgammon/import", size=DESKTOP, **QUICK)
    upload(page, b" " * 1_100_000)
    expect(page.get_by_role("alert")).to_contain_text("over 1 MB")
    upload(page, SHORT_MATCH.encode())
    title = page.locator("#decision-title")
    expect(title).to_have_text("Player · game 1, turn 4")
    expect(page.locator("#working")).to_be_hidden()
    page.keyboard.press("ArrowRight")
    expect(title).to_have_text("Rival · game 1, turn 4")
    page.locator(".mark[data-number='0']").click()
    expect(title).to_have_text("Player · game 1, turn 1")
    page.get_by_label("Order of the decisions").select_option("Game 2, in order")
    expect(page.locator(".decisions li").first).to_contain_text("6-5 24/13")
    page.reload()
    expect(title).to_have_text("Player · game 1, turn 1")


def test_a_review_goes_on_after_the_server_is_killed_and_the_open_page_follows(tmp_path, visit):
    with Club(tmp_path / "data", command=[sys.executable, "-c", STALLING_CLUB]) as club:
        page = visit(club, "/backgammon/import", **QUICK)
        upload(page, SHORT_MATCH.encode())
        expect(page.locator("#count")).to_have_text("5 / 12")
        expect(page.locator(".decisions li").first).to_contain_text("Blunder")
        club.kill()
        expect(page.locator("#offline")).to_be_visible()
        club.command = PARLOUR
        club.start()
        expect(page.locator("#count")).to_have_text("12 / 12")
        expect(page.locator("#offline")).to_be_hidden()
