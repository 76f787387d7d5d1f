"""Entering a game under way at the desk, and going on with it in the club."""

import pytest
from django.urls import reverse

from parlour.diplomacy.records.game import load_game
from parlour.diplomacy.text.report import write_report
from tests.diplomacy.records.test_reports import FALL, GAME
from tests.support.diplomacy.sandbox import Bench


@pytest.fixture
def desk(player):
    return Bench(player, "/diplomacy/desk")


def test_a_reading_says_what_was_assumed_and_changes_nothing(desk):
    before = desk.state()
    reading = desk.send("post", "/reading", text=FALL).json()
    assert reading["summary"].startswith("1 phase was read, from Fall 1903.")
    assert [each["title"] for each in reading["notes"]] == ["Assumed: is this right?"]
    assert desk.state() == before


def test_a_report_that_was_pasted_as_orders_becomes_this_desks_history(desk):
    desk.write(FALL)
    state = desk.send("put", "/position", text=FALL).json()
    assert (state["url"], state["titles"]) == (
        desk.url,
        ["Fall 1903: results", "Fall 1903, retreats"],
    )
    assert state["sheet"]["text"] == ""


def test_a_report_does_not_take_the_place_of_other_orders_in_hand(desk):
    desk.write("par-bur")
    assert desk.send("put", "/position", text=FALL).json()["url"] != desk.url
    assert desk.state()["sheet"]["text"] == "par-bur"


@pytest.mark.slow
def test_a_whole_game_is_read_away_from_the_web_process(desk):
    text = "\n".join(write_report(each) for each in GAME.history)
    desk.send("put", "/position", text=text)
    assert load_game(desk.game_file()).position == GAME.position
    assert (
        "not a province" in desk.send("put", "/position", text="nonsense\n" * 999).json()["message"]
    )


def test_a_report_file_is_decoded_or_refused_by_its_name(desk):
    assert desk.upload("report-file", FALL.encode("utf-16")).json()["text"] == FALL.strip()
    assert "a.png: This is a picture" in desk.upload("report-file", b"\x89PNG", "a.png").text


def test_a_practice_game_starts_from_the_desks_position_with_its_history(desk):
    desk.send("put", "/position", text=FALL)
    wanted = {"sandbox": desk.url.rsplit("/", 1)[1], "power": "GERMANY", "level": "gentle"}
    address = desk.client.post(reverse("play_alone"), wanted).url
    game = desk.client.get(f"/api/v1/diplomacy/games/{address.rsplit('/', 1)[1]}").json()
    assert (game["phase"], game["dislodged"]) == ("F1903R", {"GERMANY": ["A MUN"]})
