"""Before the start: wishes, changes of rules, and who starts the game."""

import random
from datetime import timedelta

import pytest
from django.utils import timezone

from parlour.club.personal import delete_person
from parlour.club.refusals import Refusal
from parlour.diplomacy.web.play.actions.lobby import deal_powers
from parlour.diplomacy.web.play.actions.seats import take_seat
from parlour.diplomacy.web.play.pages.forms import as_chosen
from tests.support.diplomacy.club_game import POWERS, Table

pytestmark = pytest.mark.django_db


def join(table):
    newcomer = table.newcomer()
    newcomer.does("post", "/seats", invitation=table.invitation)
    return newcomer


def change(table, **rules):
    chosen = {"length": 3, "unit": 86400} | as_chosen(table.game) | rules
    form = {name: value for name, value in chosen.items() if value is not None}
    return table.master.browser.post(f"{table.url}/rules", form)


def test_the_last_arrival_does_not_start_a_game_that_its_master_starts():
    table = Table(seated=6, starts_when_full=False, powers="drawn")
    assert table.master.refusal("post", "/start") == (409, "seats_empty")
    last = join(table)
    assert last.sees()["status"] == "forming"
    assert "Start the game" in table.master.notices()["game/phase"]
    eighth = table.newcomer().refusal("post", "/seats", invitation=table.invitation)
    assert eighth == (409, "game_full")
    assert last.refusal("post", "/start") == (403, "not_master")
    assert table.master.does("post", "/start")["phase"] == "S1901M"
    assert table.master.refusal("post", "/start") == (409, "already_started")


@pytest.mark.parametrize("seated", [7, 6])
def test_a_game_begins_at_its_set_time_or_as_soon_afterwards_as_it_is_full(clock, seated):
    table = Table(seated=seated, start_at=timezone.now() + timedelta(hours=2))
    clock.wait(hours=1)
    assert table.game.status == "forming"
    clock.wait(hours=1)
    if seated == 6:
        assert table.log() == ["start_delayed"]
        join(table)
    assert table.game.status == "playing"


def test_first_wishes_are_granted_before_any_second_wish():
    table = Table(powers="drawn", starts_when_full=False)
    wishes = [["FRANCE", "ITALY"], ["FRANCE", "ITALY", "TURKEY"], ["ITALY"], ["RUSSIA"]]
    for player, powers in zip(table.players, wishes, strict=False):
        player.does("put", "/wishes", powers=powers)
    table.master.does("post", "/start")
    dealt = [player.sees()["power"] for player in table.players]
    assert "FRANCE" in dealt[:2]
    assert dealt[1] in {"FRANCE", "TURKEY"}
    assert dealt[2:4] == ["ITALY", "RUSSIA"]
    assert len(set(dealt)) == 7


def test_six_who_have_come_are_offered_the_game_for_six_and_italy_gets_another_power():
    table = Table(seated=6)
    offer = table.master.page()["parts"]["lobby"]
    assert ("Six players" in offer, "Five players" in offer) == (True, False)
    assert table.master.refusal("put", "/variant", variant="five") == (409, "players_seated")
    table.master.does("put", "/variant", variant="six")
    game = table.italy.sees()
    assert (game["variant"], game["power"], game["version"]) == ("six", "TURKEY", 1)
    assert game["status"] == "playing"


def test_house_rules_change_until_the_start_and_those_seated_are_told():
    table = Table(seated=2, time_zone="Asia/Seoul")
    assert (change(table).status_code, table.log()) == (302, [])
    assert change(table, pace="daily", powers="drawn").status_code == 302
    assert (table.game.preset, table.austria.sees()["power"]) == ("daily", None)
    assert table.austria.notices() == {"game/news": "The game master changed the house rules."}
    assert table.austria.browser.get(f"{table.url}/rules").status_code == 403
    assert change(Table()).status_code == 409


@pytest.mark.parametrize("rule", [{"watchable": True}, {"rated": True}, {"anonymous": False}])
def test_nothing_becomes_public_once_a_player_has_sat_down(rule):
    assert change(Table(seated=0, anonymous=True), **rule).status_code == 302
    answer = change(Table(seated=1, anonymous=True), **rule)
    assert (answer.status_code, "already joined" in answer.text) == (422, True)


def test_a_set_time_is_read_in_the_games_time_zone(clock):
    table = Table(seated=0, time_zone="Asia/Seoul")
    assert change(table, starts="time").status_code == 422
    change(table, starts="time", start_day="2027-03-02", start_hour="21:00")
    assert table.game.start_at == timezone.now() + timedelta(days=1)


def test_someone_whose_account_was_just_deleted_takes_no_seat():
    table = Table(seated=1)
    joining = table.newcomer().person
    delete_person(joining)
    with pytest.raises(Refusal):
        take_seat(table.id, joining, table.invitation)
    assert len(table.game.held_seats) == 1


@pytest.mark.parametrize("seed", range(10))
def test_every_power_that_is_someones_first_wish_goes_to_one_who_wished_it_first(seed):
    chance, game = random.Random(seed), Table(seated=0, powers="drawn").game
    for _ in POWERS:
        game.seats.create(bot="gentle", wishes=chance.sample(POWERS, chance.randrange(4)))
    deal_powers(game)
    assert [seat.power for seat in game.held_seats] == POWERS
    wanted = {seat.wishes[0] for seat in game.held_seats if seat.wishes}
    assert {seat.power for seat in game.held_seats if seat.wishes[:1] == [seat.power]} == wanted
