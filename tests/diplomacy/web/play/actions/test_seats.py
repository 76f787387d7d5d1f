from datetime import timedelta

import pytest

from parlour.diplomacy.rules.board import Power
from parlour.diplomacy.rules.notation import parse_order
from parlour.diplomacy.web.play.actions import phases, seats, sheets
from tests.support.diplomacy.club_game import API, POWERS, Member, Table

pytestmark = pytest.mark.django_db


def create(**body):
    return Member("Master").program.post(API, {"name": "Game", **body}, "application/json")


def test_the_creator_is_game_master_and_has_no_seat():
    game = create().json()
    assert (game["master"], game["power"], game["status"]) == (True, None, "forming")
    assert (game["phase"], game["deadline"]) == (None, None)
    assert game["invitation"]


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"name": " \u200b "}, "empty"),
        ({"name": "x" * 61}, "too_long"),
        ({"turn_seconds": 4}, "invalid_field"),
        ({"turn_seconds": 1e30}, "invalid_field"),
        ({"pace": "monthly"}, "invalid_field"),
        ({"pace": "custom"}, "no_length"),
        ({"time_zone": "Mars/Olympus"}, "unknown_time_zone"),
        ({"time_zone": "Europe"}, "unknown_time_zone"),
        ({"time_zone": "../x"}, "unknown_time_zone"),
        ({"short_seconds": 3 * 86400}, "long_short_phases"),
        ({"anonymous": True, "powers": "chosen"}, "anonymous_choice"),
        ({"last_year": 1900}, "invalid_field"),
    ],
)
def test_impossible_options_are_refused(body, code):
    answer = create(**body)
    assert (answer.status_code, answer.json()["code"]) == (422, code)


def test_the_seventh_seat_starts_the_game(clock):
    table = Table(seated=6, turn_seconds=60)
    assert table.france.refusal("put", "/orders", phase="S1901M", text="") == (409, "not_started")
    last = table.newcomer()
    assert last.does("post", "/seats", invitation=table.invitation)["power"] == "TURKEY"
    game = last.sees()
    assert (game["phase"], game["deadline"]) == ("S1901M", "2027-03-01T12:01:00Z")
    assert game["units"]["RUSSIA"] == ["A MOS", "A WAR", "F SEV", "F STP/SC"]
    assert (game["centers"]["FRANCE"], game["dislodged"]) == (["BRE", "MAR", "PAR"], {})
    assert last.notices() == {"game/phase": "Spring 1901 has begun. Send in your orders."}


def test_a_taken_seat_a_second_seat_and_an_eighth_player_are_refused():
    table = Table(seated=3)
    asking = {"method": "post", "path": "/seats", "invitation": table.invitation}
    assert table.newcomer().refusal(**asking, power="france") == (409, "seat_taken")
    assert table.france.refusal(**asking, power="ITALY") == (409, "already_seated")
    for _ in range(4):
        table.newcomer().does(**asking)
    assert table.newcomer().refusal(**asking) == (409, "game_full")


def test_a_withdrawn_invitation_lets_nobody_in_and_a_new_one_does():
    table = Table(seated=3)
    late = table.newcomer()
    assert table.france.refusal("delete", "/invitation") == (403, "not_master")
    table.master.does("delete", "/invitation")
    for key in (table.invitation, "", "é"):
        assert late.refusal("post", "/seats", invitation=key) == (403, "bad_invitation")
    late.does("post", "/seats", invitation=table.master.does("post", "/invitation")["invitation"])


def test_drawn_powers_are_unknown_until_the_start_and_then_all_different():
    table = Table(seated=6, powers="drawn")
    assert [player.sees()["power"] for player in table.players] == [None] * 6
    asking = {"method": "post", "path": "/seats", "invitation": table.invitation}
    assert table.master.refusal(**asking, power="FRANCE") == (422, "powers_drawn")
    table.master.does(**asking)
    assert sorted(each.sees()["power"] for each in [*table.players, table.master]) == POWERS


def test_before_the_start_a_seat_can_be_left_or_cleared_and_the_game_cancelled():
    table = Table(seated=3)
    table.france.does("delete", "/seats/mine")
    table.master.does("delete", f"/seats/{table.game.seat_of('ENGLAND').pk}")
    assert [seat.power for seat in table.game.held_seats] == ["AUSTRIA"]
    assert table.austria.refusal("delete") == (403, "not_master")
    table.master.does("delete")
    assert table.master.refusal("get") == (404, "no_such_game")
    assert Table().master.refusal("delete") == (409, "already_started")


def test_a_replacement_sees_no_earlier_talks_nor_the_sheet_which_still_counts(table):
    table.england.says("before", "FRANCE")
    table.england.says("for all")
    table.france.orders("Par-Bur", ready=True)
    table.france.does("delete", "/seats/mine")
    table.england.says("to the empty seat", "FRANCE")
    heir = table.newcomer("Heir")
    assert heir.does("post", "/seats", invitation=table.invitation)["power"] == "FRANCE"
    table.england.says("after", "FRANCE")

    assert heir.reads() == ["for all", "after"]
    assert (heir.sees("/orders")["text"], heir.sees("/orders")["orders"]) == ("", [])
    assert table.france.refusal("get", "/messages") == (403, "seat_lost")
    table.master.acts("judge")
    assert "A BUR" in heir.sees()["units"]["FRANCE"]


def test_one_who_left_can_return_only_to_their_own_power(table):
    table.england.says("before", "FRANCE")
    table.france.does("delete", "/seats/mine")
    table.italy.does("delete", "/seats/mine")
    asking = {"method": "post", "path": "/seats", "invitation": table.invitation}
    assert table.france.refusal(**asking, power="ITALY") == (409, "already_seated")
    assert table.france.does(**asking)["power"] == "FRANCE"
    assert table.france.reads() == ["before"]


def test_one_who_returns_finds_their_conversations_and_is_not_called_new(table):
    table.france.says("A question", "MASTER")
    table.england.says("Before")
    table.france.does("delete", "/seats/mine")
    table.england.says("Meanwhile")
    table.france.does("post", "/seats", invitation=table.invitation)
    listed = table.france.browser.get(f"{table.url}/talks").json()
    previews = [line["last"]["text"] for line in listed["conversations"] if line["last"]]
    assert previews == ["Meanwhile", "A question"]
    assert listed["changes"][0]["text"] == "France: a former player is back from here on"
    last = table.italy.sees("/log")[-1]
    assert (last["kind"], last["text"]) == (
        "joined",
        "France: a former player took the seat again.",
    )


def test_a_bot_is_called_shown_as_one_and_can_be_taken_over():
    called = []

    def think(seats, **rest):
        called.extend(seat.power for seat in seats)

    phases.bots_to_order.connect(think)
    table = Table(seated=6)
    seats.seat_bot(table.id, table.master.person, "gentle")
    assert called == ["TURKEY"]
    turkey = table.france.sees()["players"][-1]
    assert (turkey["bot"], turkey["name"], turkey["open"]) == ("gentle", None, True)

    heir = table.newcomer()
    heir.does("post", "/seats", invitation=table.invitation)
    sheets.save_bot_orders(table.id, 1, {Power.TURKEY: [parse_order("A CON - BUL", Power.TURKEY)]})
    assert heir.sees()["players"][-1]["progress"] == "missing"


def test_a_game_that_everyone_left_stops_its_clock(clock):
    table = Table(turn_seconds=60)
    for player in table.players:
        player.does("delete", "/seats/mine")
    clock.run_to(table.game.created + timedelta(hours=1))
    assert (table.phase, table.master.sees()["paused"]) == ("S1901M", True)
