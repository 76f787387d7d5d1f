from contextlib import suppress

import pytest
from django.db import connection
from django.test import Client

from parlour.club.quota import spend_storage
from parlour.club.refusals import Refusal
from parlour.diplomacy.records.game import Game, load_game
from parlour.diplomacy.web.sandbox import actions
from parlour.diplomacy.web.sandbox.models import Sandbox
from tests.support.diplomacy.positions import orders
from tests.support.diplomacy.sandbox import Bench, random_game

CHANGES = [
    ("put", "/sheet", {"text": "par-bur"}),
    ("post", "/judge", {"text": ""}),
    ("post", "/undo", {}),
    ("post", "/tool", {"tool": "erase", "power": "FRANCE", "province": "PAR"}),
    ("put", "/variant", {"variant": "six"}),
    ("put", "/attack", {"province": "BUR", "origin": "MUN"}),
    ("post", "/reading", {"text": "France: A Par"}),
    ("put", "/phase", {"turn": "FM", "year": 1905}),
    ("put", "/position", {"text": "France: A Par"}),
]


@pytest.fixture
def bench(player):
    return Bench(player)


def test_a_newcomer_gets_spring_1901_and_the_same_one_until_it_is_used(db):
    client = Client()
    first = Bench(client)
    assert first.state()["scene"]["phase"] == "S1901M"
    assert Bench(client).url == first.url
    first.write("par-bur")
    assert Bench(client).url != first.url
    assert first.url in client.get("/diplomacy/").text
    assert first.state()["sheet"]["text"] == "par-bur"


def test_undoing_a_phase_brings_back_its_sheet_as_typed(bench):
    judged = bench.judge("par-bur # bold").json()
    assert judged["titles"] == ["Spring 1901: results", "Fall 1901"]
    assert "✓ Army Paris → Burgundy" in judged["report"]
    assert "BUR" in bench.state()["scene"]["legal"]
    state = bench.send("post", "/undo").json()
    assert (state["titles"], state["sheet"]["text"]) == (["Spring 1901"], "par-bur # bold")
    assert bench.send("post", "/undo").json()["code"] == "nothing_to_undo"


def test_a_bad_line_stops_the_judge_unless_told_to_go_on(bench):
    assert bench.judge("par-bur\nmar-moon").json()["code"] == "unread_lines"
    assert bench.state()["titles"] == ["Spring 1901"]
    assert bench.judge("par-bur\nmar-moon", anyway=True).json()["index"] == 0


@pytest.mark.slow
@pytest.mark.parametrize(("method", "path", "body"), CHANGES)
def test_a_change_is_refused_from_a_stale_page_and_from_anyone_else(
    bench, stranger, method, path, body
):
    earlier = bench.state()["step"]
    bench.judge("par-bur")
    before = bench.state()
    assert bench.send(method, path, step=earlier, **body).status_code == 409
    assert Bench(stranger, bench.url).send(method, path, **body).json()["code"] == "not_owner"
    assert Bench(Client(), bench.url).send(method, path, **body).status_code == 401
    assert bench.state() == before


@pytest.mark.parametrize(
    ("method", "path"), [("put", "/sheet"), ("post", "/judge"), ("post", "/undo")]
)
def test_a_second_window_cannot_lose_orders_that_it_has_not_seen(bench, method, path):
    bench.judge("par-bur")
    assert bench.write("bur-bel", revision=0, editor="a").json()["revision"] == 1
    assert bench.send(method, path, text="rom-nap", revision=0, editor="b").status_code == 409
    assert bench.state()["sheet"]["text"] == "bur-bel"
    # The first window's answer was lost, so it is behind only itself.
    assert bench.send(method, path, text="bur-gas", revision=0, editor="a").status_code == 200


def test_orders_are_read_outside_the_transaction(bench, monkeypatch):
    depths, outside = [], len(connection.atomic_blocks)

    def amend(text, *_):
        depths.append(len(connection.atomic_blocks))
        return text

    monkeypatch.setattr(actions, "amend", amend)
    bench.write("par-bur")
    bench.judge("par-bur")
    assert depths == [outside] * 2


def test_what_a_sandbox_stores_counts_against_its_owners_quota(bench):
    with suppress(Refusal):
        for size in [99_990_000, *[1] * 10]:
            spend_storage(bench.client.person.pk, size)
    answers = [bench.write("par-bur"), bench.judge(""), bench.client.post(bench.url + "/copy")]
    assert [answer.status_code for answer in answers] == [429] * 3


def test_the_report_gives_an_illegal_order_as_it_was_sent(bench):
    report = bench.judge("par-mun", anyway=True).json()["report"]
    assert "Army Paris → Munich (illegal)" in report


def test_only_the_owner_renames_or_deletes(bench, stranger):
    for path in ("/name", "/delete"):
        assert stranger.post(bench.url + path, {"name": "Mine"}).status_code == 403
    page = bench.client.post(bench.url + "/name", {"name": "<b>클럽\x07\n1</b>"}, follow=True)
    assert "&lt;b&gt;클럽 1&lt;/b&gt;" in page.text
    assert "<b>" not in page.text
    bench.client.post(bench.url + "/delete")
    assert bench.client.get(bench.url).status_code == 404


def test_a_link_shows_the_sandbox_and_a_copy_goes_its_own_way(bench):
    bench.judge("par-bur")
    bench.write("bur-bel")
    visitor = Client()
    seen = Bench(visitor, bench.url).state()
    assert (seen["scene"]["legal"], seen["sheet"]["text"]) == ({}, "bur-bel")
    copy = Bench(visitor, visitor.post(bench.url + "/copy").url)
    assert copy.state(index=0)["scene"] == bench.state(index=0)["scene"]
    copy.judge(copy.state()["sheet"]["text"])
    assert (len(copy.state()["titles"]), len(bench.state()["titles"])) == (3, 2)


@pytest.mark.slow
def test_a_desks_link_gives_away_no_order_in_hand_and_no_pasted_talk(player, stranger):
    desk = Bench(player, "/diplomacy/desk")
    desk.judge("par-bur # PRIVATE")
    desk.write("bur-bel # PRIVATE")
    copy = Bench(stranger, stranger.post(desk.url + "/copy").url)
    seen = [
        stranger.get(desk.url + path).text for path in ("", "?index=0", "/map.svg", "/game.json")
    ]
    seen += [stranger.get(desk.api).text, str(copy.state()["sheet"])]
    seen += [copy.send("post", "/undo").text]
    assert [text for text in seen if "PRIVATE" in text or "A BUR - BEL" in text] == []
    assert "A BUR - BEL" in str(desk.state()["sheet"])
    assert "A BUR - BEL" not in player.get(desk.url + "/map.svg").text


def test_a_sandbox_opens_on_any_game_with_its_history_and_a_plan(player):
    game = random_game(0, 6)
    sandbox = actions.open_sandbox(player.person, game, "fr")
    assert load_game(Bench(player, sandbox.get_absolute_url()).game_file()) == game
    plan = orders(france="A PAR - BUR", italy="A ROM H")
    sandbox = actions.open_sandbox(player.person, Game(), "ko", plan)
    sheet = Bench(player, sandbox.get_absolute_url()).state()["sheet"]
    assert [order["key"] for order in sheet["orders"]] == ["FRANCE A PAR - BUR", "ITALY A ROM H"]


def test_a_won_game_is_not_judged_again(bench):
    centres = "Par Bre Mar Spa Por Bel Hol Lon Edi Lvp Nwy Swe Den Kie Ber Mun Ven Rom"
    state = bench.send("put", "/position", text=f"France: A Par, {centres}").json()
    assert (state["scene"]["prompt"], state["scene"]["legal"]) == ("France has won the game.", {})
    assert bench.judge("").json()["code"] == "game_over"


def test_a_full_sandbox_says_so(bench, monkeypatch):
    monkeypatch.setattr(actions, "MOST_STEPS", 2)
    bench.judge("")
    assert bench.judge("par h").json()["code"] == "sandbox_full"
    assert len(bench.state()["titles"]) == 2


@pytest.mark.slow
def test_the_pictures_show_the_phase_that_is_asked_for(bench):
    bench.judge("par-bur")
    png = bench.client.get(bench.url + "/map.png?index=0")
    assert png.content.startswith(b"\x89PNG")
    assert "diplomacy-S1901M-results.png" in png["Content-Disposition"]
    assert "A PAR - BUR" in bench.client.get(bench.url + "/map.svg?index=0").text
    for index in ("", "1", "-1", "²", "9" * 30):
        assert "A PAR - BUR" not in bench.client.get(f"{bench.url}/map.svg?index={index}").text


@pytest.mark.parametrize("key", ["nothing", "é"])
def test_an_unknown_address_is_not_found(player, key):
    assert player.get(f"/diplomacy/sandbox/{key}").status_code == 404
    assert player.get(f"/api/v1/diplomacy/sandboxes/{key}").status_code == 404
    assert not Sandbox.objects.exists()
