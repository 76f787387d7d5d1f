import re
from dataclasses import replace

import pytest
from django.apps import apps

from parlour.backgammon.records import read_identifier, write_xgid
from parlour.backgammon.rules import START, Position, Situation
from tests.support.backgammon.analysis_board import BOARD, OPENING, figures

pytestmark = pytest.mark.django_db

# Wins with 23 of the 36 rolls, or else loses.
LAST_ROLL = Situation(Position.of({4: 1, 2: 1}, {1: 1}))


def at(situation, **more):
    return {"position": write_xgid(situation), **more}


def test_anyone_gets_the_plays_with_their_six_chances_and_nothing_is_stored(client, settings):
    settings.CLUB_IS_CLOSED = True
    assert "3-1 to play" in client.get(BOARD, OPENING).text
    shown = figures(client, OPENING)
    assert [it["name"] for it in shown["plays"]][:2] == ["8/5 6/5", "24/23 13/10"]
    assert re.search(r"2-ply .* 8/5 6/5 \+0\.2\d\d Best Wins 55\.\d", shown["words"])
    assert len(re.findall(r"(?:Wins|Losses|won|lost) \d+\.\d", shown["words"])) == 6 * 6
    assert not any(
        model.objects.exists()
        for model in apps.get_models()
        if model._meta.app_label in ("backgammon", "analysis") or model.__name__ == "Person"
    )


def test_any_legal_play_can_be_added_and_an_illegal_one_is_refused(client):
    shown = figures(client, OPENING | {"tried": ["6/2", "8/5 6/5", "6/3 3/2"]})
    assert (len(shown["plays"]), shown["plays"][-1]["name"]) == (7, "6/2")
    assert shown["tried"] == shown["plays"][-1]["result"]
    assert figures(client, shown["link"])["plays"] == shown["plays"]
    assert figures(client, OPENING | {"tried": "13/12 8/5"})["code"] == "illegal_play"


def test_the_cube_has_its_three_equities_and_in_a_match_the_chances_of_winning_it(client):
    money = figures(client, at(LAST_ROLL))["words"]
    assert "No double +0.278 −0.278 Double, take +0.556 Best Double, pass +1.000 +0.444" in money
    match = figures(client, at(replace(LAST_ROLL, length=2)))["words"]
    assert "Double, take Match 63.9%" in match


def test_too_good_is_said(client):
    closed = dict.fromkeys(range(1, 7), 2) | {7: 3}
    situation = Situation(Position.of(closed, {25: 4, 13: 11}), jacoby=False)
    assert "Too good to double" in figures(client, at(situation))["words"]


def test_a_play_leads_to_the_other_sides_turn_with_the_score_and_cube_turned(client):
    situation = Situation(START, length=7, score=(2, 4))
    onward = figures(client, at(situation, dice="31"))["plays"][0]["next"]
    found = read_identifier(onward)
    assert (found.situation.score, found.roll, "dark=1" in onward) == ((4, 2), None, True)
    assert found.situation.position.id == "sGfwATDgc/ABMA"


def test_a_play_that_ends_the_game_leads_nowhere_and_a_blocked_roll_leads_on(client):
    assert figures(client, at(LAST_ROLL, dice="65"))["plays"][0]["next"] is None
    shut_out = Situation(Position.of({25: 1}, dict.fromkeys(range(1, 7), 2)))
    blocked = figures(client, at(shut_out, dice="65"))
    assert ("Blocked" in blocked["words"], "Go deeper" in blocked["words"]) == (True, False)
    assert client.get(blocked["plays"][0]["next"]).status_code == 200


def test_each_of_the_21_rolls_has_its_best_play_and_they_average_to_no_double(client):
    table = client.get(f"{BOARD}/rolls", at(LAST_ROLL)).json()
    rolls = {it["roll"]: (it["play"], it["equity"]) for it in table["rolls"]}
    assert (len(rolls), rolls["6-5"], rolls["2-1"][1]) == (21, ("4/off 2/off", "+1.000"), "−1.000")
    assert table["summary"] == "Average +0.278 · 2-ply"


def test_the_text_to_share_reads_back_as_the_same_position(client):
    situation = Situation(START, length=7, score=(2, 4))
    text = figures(client, at(situation, dice="31"))["text"]
    assert (read_identifier(text).situation.score, "8/5 6/5" in text) == ((2, 4), True)


@pytest.mark.parametrize(
    ("query", "cause"),
    [({"position": "<b>junk"}, "not a position"), (OPENING | {"dice": "71"}, "not a roll")],
)
def test_what_cannot_be_read_comes_back_in_the_form_with_its_cause(client, query, cause):
    answer = client.get(BOARD, query)
    assert (answer.status_code, cause in answer.text, "<b>junk" in answer.text) == (
        422,
        True,
        False,
    )


def test_an_id_whose_plus_signs_became_spaces_is_read(client):
    assert client.get(f"{BOARD}?position=E8+NUAB7pwcABA").status_code == 200
