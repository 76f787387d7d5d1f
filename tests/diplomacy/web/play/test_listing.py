"""What the rest of the club sees of a game: its lists, spectators and results."""

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from parlour.club.results.models import Result
from parlour.diplomacy.rules.board import Power
from parlour.diplomacy.web.play import listing
from parlour.diplomacy.web.play.actions.seats import create_game, seat_players
from parlour.diplomacy.web.play.house_rules.options import GameOptions
from tests.support.diplomacy.club_game import API, Member, Table, outcomes

pytestmark = pytest.mark.django_db
DUEL = {"variant": "france_austria"}


def test_a_game_is_private_unless_it_was_made_otherwise(table):
    Table(seated=2)
    assert (listing.open_seats(None, 9), listing.under_way(9), listing.on_wall(9)) == ([], [], [])
    assert table.newcomer().refusal("get") == (404, "no_such_game")
    assert Client().get(f"{API}/{table.id}").status_code == 401
    page = table.newcomer().browser.get(table.url)
    assert (page.status_code, "Sign in" in page.text) == (404, True)


def test_a_listed_game_offers_its_seats_until_they_are_taken():
    table = Table(seated=1, listed=True, **DUEL)
    (seat,) = listing.open_seats(None, 9)
    assert (seat.detail, listing.open_seats(table.austria.person, 9)) == ("1 of 2 seats taken", [])
    table.newcomer().does("post", "/seats", invitation=seat.invitation)
    assert listing.open_seats(None, 9) == []


def test_a_listed_replacement_can_take_that_seat_and_no_bots(table):
    table.master.does("post", "/bots", power="AUSTRIA")
    table.italy.does("delete", "/seats/mine")
    table.master.does("put", "/listing", listed=True)
    (seat,) = listing.open_seats(None, 9)
    assert seat.detail == "Italy needs a player · Spring 1901"
    newcomer, wish = table.newcomer(), {"invitation": seat.invitation}
    assert newcomer.refusal("post", "/seats", **wish, power="AUSTRIA") == (403, "bad_invitation")
    assert newcomer.does("post", "/seats", **wish)["power"] == "ITALY"


def test_a_spectator_follows_a_watchable_game_and_can_change_nothing(settings):
    table = Table(watchable=True, **DUEL)
    table.play(france="Par-Bur")
    spectator = table.newcomer()
    game = spectator.sees()
    assert (game["phase"], game["power"], game["invitation"]) == ("F1901M", None, None)
    assert outcomes(spectator, "FRANCE") == {"A PAR - BUR": "succeeded"}
    assert "You are watching" in spectator.page()["parts"]["notes"]
    for method, path in [("get", "/orders"), ("put", "/draw"), ("post", "/link")]:
        assert spectator.refusal(method, path, agree=True) == (404, "no_such_game")

    addresses = (table.url, f"{API}/{table.id}", f"{API}/{table.id}/history")
    assert [Client().get(url).status_code for url in addresses] == [200, 200, 200]
    settings.CLUB_IS_CLOSED = True
    assert [Client().get(url).status_code for url in addresses] == [403, 401, 401]


def test_the_wall_names_nobody_in_an_anonymous_game():
    Table(watchable=True, anonymous=True, **DUEL).play()
    (shown,) = listing.on_wall(9)
    assert shown.centres == [("AUSTRIA", "", 3), ("FRANCE", "", 3)]
    assert "/phases/1.png" in shown.picture


def test_each_list_takes_as_many_queries_for_many_games_as_for_one():
    master, counts = Member("Master"), []
    for more in (1, 3):
        for _ in range(more):
            table = Table(master=master, listed=True, watchable=True, **DUEL)
            table.france.does("delete", "/seats/mine")
        with CaptureQueriesContext(connection) as queries:
            lists = [listing.open_seats(None, 9), listing.under_way(9), listing.on_wall(9)]
            lists.append(listing.own_games(master.person))
        counts.append((len(queries), {len(each) for each in lists}))
    assert counts == [(counts[0][0], {1}), (counts[0][0], {4})]


def test_practice_games_never_hide_a_real_one_and_can_be_deleted():
    table = Table(**DUEL)
    player = table.france
    for _ in range(listing.MOST_PRACTICE + 2):
        practice = create_game(player.person, GameOptions(name="Practice"), practice=True)
    own = listing.own_games(player.person)
    assert (own[0].id, own[0].awaited, len(own)) == (table.id, "Orders due", 6)
    player.at(practice.pk).does("delete", "/practice")
    assert practice.pk not in [each.id for each in listing.own_games(player.person)]
    assert table.master.refusal("delete", "/practice") == (403, "not_practice")


def test_named_people_are_seated_and_the_game_begins_at_once():
    one, other = Member("Player"), Member("Rival")
    holders = {Power.FRANCE: one.person, Power.AUSTRIA: other.person}
    game = seat_players(one.person, GameOptions(name="Duel", **DUEL), holders)
    seen = other.at(game.pk).sees()
    assert (seen["power"], seen["phase"]) == ("AUSTRIA", "S1901M")


def test_a_result_is_recorded_with_its_ending_and_withdrawn_with_it(clock):
    table = Table(rated=True, last_year=1901, **DUEL)
    table.france.orders("Mar-Spa")
    clock.pass_deadline(table)
    assert listing.missed_turns(table.austria.person) == 1
    table.play()
    scores = Result.objects.get(key=table.id, rated=True).scores
    assert set(scores.values_list("power", "score", "won", "centres", "missed_turns")) == {
        ("FRANCE", 100, True, 4, 0),
        ("AUSTRIA", 0, False, 3, 1),
    }
    assert listing.finished_lines(table.france.person)[0].detail.endswith("centres: France.")
    table.master.acts("take_back")
    assert not Result.objects.exists()
