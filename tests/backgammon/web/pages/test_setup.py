from urllib.parse import quote

import pytest

from parlour.backgammon.records import read_identifier, write_gnubg_id, write_xgid
from parlour.backgammon.rules import START, Owner, Roll, Situation
from parlour.backgammon.web.models import Table, latest_game
from tests.support.backgammon.seats import Sitting

WITH_A_PLUS = "HwAAAPg+AAAAAA"
START_FIELDS = {
    "mine": ",".join(map(str, START.mine[1:])),
    "theirs": ",".join(map(str, START.theirs[1:])),
    "cube": 1,
    "owner": "centre",
    "length": 0,
}
AT_A_SCORE = Situation(START, 4, Owner.THEM, jacoby=False, length=11, score=(2, 5))


@pytest.mark.parametrize("write", [write_xgid, write_gnubg_id])
def test_an_identifier_brings_its_cube_score_and_dice_to_the_table(player, write):
    query = {"position": write(AT_A_SCORE, Roll(5, 2))}
    assert player.get("/backgammon/setup", query).context["situation"] == AT_A_SCORE
    player.post("/backgammon/setup", query_params=query)
    game = latest_game(Table.objects.get(practice=True).pk).game
    assert (game.situation, game.roll) == (AT_A_SCORE, Roll(5, 2))


def test_a_plus_sign_pasted_into_the_address_is_still_a_plus(player):
    page = player.get(f"/backgammon/setup?position={WITH_A_PLUS}&dice=31")
    assert page.context["situation"].position.id == WITH_A_PLUS


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ({"position": "<b>é한</b>"}, "14 characters"),
        ({"position": "//8AAAAAAAAAAA"}, "16 checkers"),
        ({"dice": "71"}, "not a roll"),
    ],
)
def test_a_bad_address_names_its_fault_and_offers_no_game(player, query, cause):
    page = player.get("/backgammon/setup", query)
    assert page.status_code == 422
    assert cause in page.text
    assert "Play this position" not in page.text
    assert "<b>é" not in page.text


def test_the_editors_fields_are_written_as_both_identifiers(player):
    fields = {"cube": 4, "owner": "them", "length": 11, "my_score": 2, "their_score": 5}
    ids = player.get("/backgammon/setup/identify", START_FIELDS | fields | {"jacoby": "on"}).json()
    assert [read_identifier(ids[kind]).situation for kind in ("xgid", "gnubg")] == [AT_A_SCORE] * 2


@pytest.mark.parametrize(
    "fields",
    [
        {"mine": "1,2"},
        {"mine": ",".join("1" * 25)},
        {"mine": ",".join("0" * 25)},
        {"cube": 3},
        {"owner": "nobody"},
        {"length": 26},
        {"length": 5, "my_score": 5},
        {"length": 5, "my_score": -1},
        {"length": 5, "crawford": "on"},
        {"level": "genius"},
    ],
)
def test_an_impossible_position_from_the_editor_starts_no_game(player, fields):
    assert player.post("/backgammon/setup", START_FIELDS | fields).status_code == 422
    assert not Table.objects.exists()


def test_a_crawford_game_cannot_have_a_turned_cube(player):
    crawford = {"length": 5, "my_score": 4, "crawford": "on", "cube": 2, "owner": "me"}
    answer = player.post("/backgammon/setup", START_FIELDS | crawford)
    assert (answer.status_code, "stays in the centre" in answer.text) == (422, True)


def test_a_double_that_awaits_its_answer_seats_the_player_as_the_taker(player):
    doubler = Situation(START, 2, Owner.ME, jacoby=False, length=11, score=(2, 5))
    xgid = write_xgid(doubler, doubled=True)
    page = player.get("/backgammon/setup", {"position": xgid})
    assert (page.context["situation"], page.context["dice"]) == (doubler.turned(), "doubled")
    assert f"/backgammon/analyse?position={quote(xgid, safe='')}" in page.text
    fields = {"cube": 2, "owner": "them", "length": 11, "my_score": 5, "their_score": 2}
    player.post("/backgammon/setup", START_FIELDS | fields | {"dice": "doubled"})
    seat = Sitting(player, Table.objects.get().pk)
    assert seat.game.items() >= {"waiting": "take", "score": [5, 2], "owner": "them"}.items()
    assert seat.ask("take").json()["cube"] == 4
