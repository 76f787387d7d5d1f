import pytest

from tests.support.diplomacy.club_game import Table
from tests.support.due import do_due_work

pytestmark = pytest.mark.django_db


def bots(member):
    return {each["power"]: each["bot"] for each in member.sees()["players"] if each["bot"]}


@pytest.mark.parametrize("powers", ["chosen", "drawn"])
def test_filling_the_empty_seats_begins_the_game(powers):
    table = Table(seated=4, powers=powers)
    assert table.master.does("post", "/bots", level="gentle")["phase"] == "S1901M"
    assert list(bots(table.master).values()) == ["gentle"] * 3
    assert table.master.refusal("post", "/bots") == (409, "game_full")


def test_one_seat_can_be_given_while_the_others_wait_for_people():
    table = Table(seated=2)
    assert table.master.does("post", "/bots", power="italy")["status"] == "forming"
    assert bots(table.master) == {"ITALY": "full"}
    assert table.master.refusal("post", "/bots", power="AUSTRIA") == (409, "seat_taken")


def test_only_the_game_master_seats_bots_and_never_seven():
    table = Table(seated=1)
    assert table.austria.refusal("post", "/bots") == (403, "not_master")
    assert table.austria.refusal("post", "/bots", power="ITALY") == (403, "not_master")
    assert table.master.refusal("post", "/bots", level="brutal") == (422, "invalid_field")
    assert Table(seated=0).master.refusal("post", "/bots") == (409, "only_bots")
    table.master.does("post", "/bots")
    assert table.master.refusal("post", "/bots", power="AUSTRIA") == (409, "only_bots")


def test_a_bot_keeps_an_abandoned_seat_until_a_person_takes_it_and_sees_none_of_its_orders(asked):
    table = Table()
    table.france.does("delete", "/seats/mine")
    table.master.does("post", "/bots", power="FRANCE")
    do_due_work()
    assert len(table.game.phase.sheets.get(power="FRANCE").notation) == 3
    newcomer = table.newcomer()
    newcomer.does("post", "/seats", invitation=table.invitation)
    assert (newcomer.sees()["power"], bots(newcomer)) == ("FRANCE", {})
    assert newcomer.sees("/orders")["orders"] == []


def test_a_game_master_who_plays_needs_consent_to_put_a_bot_in_a_present_players_seat():
    table = Table(master_plays=True)
    game = table.master.does("post", "/bots", power="FRANCE")
    assert (game["request"]["act"], bots(table.master)) == ("replace", {})


def test_bots_never_block_a_draw():
    table = Table(seated=2)
    table.master.does("post", "/bots")
    for player in table.players:
        player.does("put", "/draw", agree=True)
    assert table.master.sees()["result"]["ending"] == "draw"
