import hashlib
import re
import subprocess
import sys
from pathlib import Path

import pytest
from django.test import Client

from parlour.backgammon.web.models import Table
from tests.support.backgammon.seats import GAMES, sit

DOCS = Path(__file__).parents[4] / "docs" / "backgammon-dice.md"


def promised_on(page):
    return re.search(r"data-commitment>(\w{64})<", page.text)[1]


def digest(table):
    return hashlib.sha256(table.secret.encode()).hexdigest()


def run(program):
    return subprocess.check_output([sys.executable, "-I"], input=program, text=True).splitlines()


def test_a_game_uses_the_secret_that_was_promised_and_the_next_has_another(player):
    promise = player.get("/api/v1/backgammon/dice").json()["commitment"]
    assert promised_on(player.get("/backgammon/new")) == promise
    assert digest(sit(player).table) == promise
    assert promised_on(player.get("/backgammon/new")) != promise


def test_a_newcomer_is_promised_a_secret_before_anything_is_stored(db, client):
    promise = promised_on(client.get("/backgammon/new"))
    assert client.get("/backgammon/next-dice").json()["commitment"] == promise
    assert promise[:8] not in client.get("/").text
    client.post("/backgammon/new")
    assert digest(Table.objects.get()) == promise


def test_a_newcomers_old_cookie_cannot_bring_back_a_secret_that_was_shown(db, client):
    client.get("/backgammon/new")
    returning = Client()
    returning.cookies["parlour_csrf"] = client.cookies["parlour_csrf"].value
    for browser in (client, returning):
        browser.post("/backgammon/new")
    assert len({table.secret for table in Table.objects.all()}) == 2


def test_the_secret_is_nowhere_until_the_whole_match_has_ended(player):
    seat = sit(player, length=7)
    seat.act("resign")
    page = f"/backgammon/games/{seat.id}"
    shown_after = [f"{GAMES}/{seat.id}/dice", f"{page}/dice"]
    others = [f"{GAMES}/{seat.id}", f"/api/v1/backgammon/tables/{seat.id}", page, "/"]
    assert not any(seat.table.secret in player.get(url).text for url in shown_after + others)
    seat.act("forfeit")
    assert all(seat.table.secret in player.get(url).text for url in shown_after)


@pytest.mark.slow
def test_the_program_on_the_page_gives_every_roll_of_a_match(player):
    seat = sit(player, length=25, level="expert", seed="'é한\\\":")
    for _ in range(3):
        game = seat.act("roll")
        seat.act(game["waiting"], game["plays"][0] if game["plays"] else None)
        seat.act("resign")
    seat.act("forfeit")
    record = player.get(f"{GAMES}/{seat.id}/dice").json()
    printed = run(player.get(f"/backgammon/games/{seat.id}/dice").context["recipe"])
    rolls = [f"{number} {roll}" for number, roll in enumerate(record["rolls"], 1)]
    assert len(rolls) >= 6
    assert printed == [record["commitment"], *rolls]


def test_the_recipe_in_the_docs_prints_what_it_says_and_what_the_table_throws(player):
    program, output = re.findall(r"```\w*\n(.*?)```", DOCS.read_text("utf-8"), re.DOTALL)[:2]
    assert run(program) == output.splitlines()
    seat = sit(player, seed="my seed")
    Table.objects.update(secret="the secret")
    assert f"1 {seat.act('roll')['log'][0]['dice']}" in output
