import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from parlour.backgammon.rules import START
from parlour.backgammon.web import listing
from parlour.club.results.models import Result
from tests.support.backgammon.seats import sit, sit_together


def ids(rows):
    return [row.id for row in rows]


def test_only_what_its_players_chose_to_show_is_listed(player, rival):
    sit(player, opponent="friend")
    sit(player, listed=True)
    sit_together(player, rival, listed=True)
    free = sit(player, opponent="friend", listed=True, watchable=True)
    watched, _ = sit_together(player, rival, watchable=True, dice="31", length=3)
    assert ids(listing.open_seats(rival.person, 9)) == [free.id]
    assert listing.open_seats(player.person, 9) == []
    assert [(it.title, it.detail) for it in listing.under_way(9)] == [
        ("Player vs Rival", "Match to 3 points · 0–0")
    ]
    assert [die["value"] for die in listing.on_wall(9)[0].diagram["dice"]] == [3, 1]
    watched.act("forfeit")
    assert listing.under_way(9) == listing.on_wall(9) == []


@pytest.mark.parametrize(
    "ask",
    [
        lambda person: listing.open_seats(None, 9),
        lambda person: listing.under_way(9),
        lambda person: listing.on_wall(9),
        listing.own_games,
    ],
)
def test_a_list_costs_no_more_queries_as_it_grows(player, rival, ask):
    counts = []
    for _ in range(2):
        sit(player, opponent="friend", listed=True)
        sit_together(player, rival, watchable=True)
        with CaptureQueriesContext(connection) as queries:
            counts.append((len(ask(player.person)), len(queries)))
    assert counts[1] == (2 * counts[0][0], counts[0][1])


def test_practice_never_hides_a_game_with_a_friend_and_can_be_dismissed(player, rival):
    real, _ = sit_together(player, rival)
    practice = [sit(player, dice="31") for _ in range(21)]
    shown = ids(listing.own_games(player.person))
    assert shown == [real.id, *ids(practice[:-4:-1])]
    dismissals = [player.post(f"/backgammon/games/{each}/dismiss") for each in shown[:2]]
    assert [answer.status_code for answer in dismissals] == [409, 302]
    assert shown[1] not in ids(listing.own_games(player.person))
    practice[-1].act("play", "8/5 6/5")
    assert shown[1] in ids(listing.own_games(player.person))


def test_each_example_of_the_help_replaces_the_last(player):
    for _ in range(3):
        last = player.post("/backgammon/setup", query_params={"position": START.id}).url
    assert [it.url for it in listing.own_games(player.person)] == [last]


def test_a_match_is_recorded_once_and_counts_head_to_head(player, rival):
    for loser in (0, 0, 1):
        seats = sit_together(player, rival, length=7, rated=True)
        seats[loser].act("forfeit")
    result = Result.objects.get(key=seats[0].id)
    assert [(it.person, it.score) for it in result.scores.all()] == [
        (player.person, 7),
        (rival.person, 0),
    ]
    assert result.rated
    assert seats[0].state["panel"]["notes"][-1] == "Head to head: 1 won, 2 lost."


def test_practice_and_games_with_the_computer_are_never_rated(player, rival):
    tables = [sit(player, rated=True), sit_together(player, rival, rated=True, dice="31")[0]]
    assert [seat.act("resign")["rated"] for seat in tables] == [False, False]
    assert [it.rated for it in Result.objects.all()] == [False]
