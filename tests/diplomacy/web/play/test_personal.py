import json
from datetime import timedelta

import pytest
from django.utils import timezone

from parlour.club.models import Due
from parlour.club.personal import ABANDONED_AFTER, clear_away_abandoned, delete_person
from parlour.diplomacy.web.play.models import Game
from tests.support.diplomacy.club_game import Table

pytestmark = [pytest.mark.django_db, pytest.mark.slow]


def downloaded(member):
    (game,) = json.loads(member.browser.get("/account/download").getvalue())["play"]["games"]
    return game | {"messages": [message["text"] for message in game["messages"]]}


@pytest.fixture
def talked(table):
    table.france.says("from France", "ENGLAND")
    table.england.says("to France", "FRANCE")
    table.england.says("about France", "GERMANY")
    table.italy.says("to all")
    table.play(france="Par-Bur")
    table.france.orders("Bur-Bel")
    table.england.orders("Lon-Eng")
    return table


def test_a_download_has_a_players_own_sheets_and_what_they_may_read(talked):
    assert downloaded(talked.france) == {
        "name": "Test game",
        "power": "FRANCE",
        "sheets": [{"phase": "S1901M", "text": "Par-Bur"}, {"phase": "F1901M", "text": "Bur-Bel"}],
        "later": [],
        "messages": ["from France", "to France", "to all"],
    }
    master = downloaded(talked.master)
    assert (master["power"], master["sheets"], master["messages"]) == (None, [], ["to all"])


def test_of_a_game_that_they_left_it_has_only_what_they_wrote(talked):
    talked.france.does("delete", "/seats/mine")
    game = downloaded(talked.france)
    assert (game["power"], len(game["sheets"]), game["messages"]) == ("FRANCE", 2, ["from France"])


def test_deleting_an_account_opens_its_seat_and_leaves_the_others_game_whole(talked):
    history = talked.england.sees("/history")
    delete_person(talked.france.person)

    assert talked.france.refusal("get") == (401, "unauthorized")
    france = talked.england.sees()["players"][2]
    assert (france["name"], france["vacant"], france["open"]) == (None, True, True)
    assert talked.england.sees("/history") == history
    assert talked.england.reads() == ["from France", "to France", "about France", "to all"]
    assert "A BEL" in talked.master.acts("judge")["units"]["FRANCE"]


@pytest.mark.parametrize("master_plays", [False, True])
def test_a_player_takes_over_from_a_game_master_who_deletes_their_account(master_plays):
    table = Table(master_plays=master_plays)
    table.master.acts("judge")
    delete_person(table.master.person)
    (heir,) = [each for each in table.players if each is not table.master and each.sees()["master"]]
    assert heir.sees()["request"] is None
    assert heir.acts("pause")["paused"]


def test_a_finished_game_keeps_a_deleted_players_moves_and_not_their_name(talked):
    talked.agree_a_draw()
    before = talked.england.sees("/export")
    delete_person(talked.france.person)
    before["players"][2]["name"] = "Guest"
    assert talked.england.sees("/export") == before


def test_a_game_with_nobody_else_goes_with_the_account_and_so_does_its_due_work(clock, caplog):
    table = Table(seated=0, turn_seconds=3600)
    table.master.does("post", "/seats", invitation=table.invitation)
    table.master.does("post", "/bots")
    deadline = table.game.deadline
    delete_person(table.master.person)
    clock.run_to(deadline)
    assert (Game.objects.count(), Due.objects.count(), caplog.text) == (0, 0, "")


def test_only_a_game_that_nobody_joined_is_cleared_away_with_its_absent_guest(clock):
    _empty, joined = Table(seated=0), Table(seated=1)
    joined.austria.person.set_password("felt and boxwood")
    joined.austria.person.save()
    clock.set(timezone.now() + ABANDONED_AFTER + timedelta(days=1))
    clear_away_abandoned()
    assert [game.pk for game in Game.objects.all()] == [joined.id]
