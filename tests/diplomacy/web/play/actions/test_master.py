from datetime import timedelta

import pytest
from django.utils import timezone

from tests.support.diplomacy.club_game import Table

pytestmark = [pytest.mark.django_db, pytest.mark.slow]


@pytest.fixture
def partial(clock):
    """A game whose master plays Turkey."""
    return Table(master_plays=True, turn_seconds=3600)


def refusal(member, kind, **more):
    return member.refusal("post", "/acts", **{"type": kind, "version": 1, **more})


def consent(*players, agree=True):
    for player in players:
        player.does("post", "/consent", request=player.sees()["request"]["id"], agree=agree)


@pytest.mark.parametrize(
    "kind", ["pause", "resume", "extend", "judge", "take_back", "replace", "enter_sheet"]
)
def test_only_the_game_master_acts_and_only_on_the_phase_that_they_saw(table, kind):
    table.play()
    details = {"power": "ITALY", "seconds": 60, "text": "Rom H"}
    assert refusal(table.france, kind, version=2, **details) == (403, "not_master")
    assert refusal(table.master, kind, version=1, **details) == (409, "phase_ended")


def test_every_act_appears_in_the_public_log(table):
    table.master.acts("pause")
    table.master.acts("resume")
    table.master.acts("extend", seconds=36 * 3600)
    table.master.acts("enter_sheet", power="ITALY", text="Ven-Tyr")
    table.master.acts("judge")
    table.master.acts("take_back")
    table.master.acts("replace", power="ITALY")
    assert [entry["text"] for entry in table.france.sees("/log")] == [
        "The game began.",
        "The game master paused the game.",
        "The game master resumed the game.",
        "The game master extended the deadline by 1 day 12 hours.",
        "Italy: the game master entered the orders.",
        "The game master had Spring 1901 resolved before its deadline.",
        "Spring 1901 was resolved.",
        "The game master took back Spring 1901, which is open again.",
        "Italy: the game master freed the seat for a replacement.",
    ]


def test_judging_early_makes_nobody_absent(table):
    assert not any(player["absent"] for player in table.master.acts("judge")["players"])


def test_a_sheet_is_entered_only_where_none_is_saved_and_only_if_it_is_understood(table):
    table.france.orders("Par-Bur")
    assert refusal(table.master, "enter_sheet", power="FRANCE", text="Par H") == (
        409,
        "sheet_saved",
    )
    assert refusal(table.master, "enter_sheet", power="ITALY", text="Rom-Mos") == (422, "bad_sheet")
    table.master.acts("enter_sheet", power="ITALY", text="Rom-Apu")
    assert table.italy.sees("/orders")["orders"] == ["A ROM - APU"]
    assert "game/news" in table.italy.notices()
    assert table.italy.orders("Rom-Tus")["orders"] == ["A ROM - TUS"]


def test_a_phase_taken_back_is_a_new_version_with_a_new_deadline(clock):
    table = Table(turn_seconds=3600)
    assert refusal(table.master, "take_back") == (409, "nothing_judged")
    table.france.orders("Par-Bur", ready=True)
    clock.pass_deadline(table)
    table.france.orders("Bur-Bel")
    clock.set(timezone.now() + timedelta(minutes=10))
    game = table.master.acts("take_back")

    assert (game["phase"], game["version"], game["seconds_left"]) == ("S1901M", 3, 3600)
    assert not any(player["absent"] for player in game["players"])
    assert table.france.sees("/history") == []
    sheet = table.france.sees("/orders")
    assert (sheet["orders"], sheet["ready"]) == (["A PAR - BUR"], False)
    old = {"phase": "S1901M", "version": 1, "text": "Par-Pic"}
    assert table.france.refusal("put", "/orders", **old) == (409, "phase_ended")
    clock.pass_deadline(table)
    assert (table.phase, table.france.sees("/orders")["orders"]) == ("F1901M", ["A BUR - BEL"])


def test_a_master_who_plays_judges_early_only_once_all_others_consent(partial):
    assert partial.master.acts("judge")["request"]["needed"] == 6
    assert "resolve this phase now" in partial.france.notices()["game/consent"]
    own = {"request": partial.master.sees()["request"]["id"], "agree": True}
    assert partial.master.refusal("post", "/consent", **own) == (403, "not_asked")
    consent(*partial.players[:5], partial.players[0])
    assert partial.phase == "S1901M"
    consent(partial.players[5])
    assert (partial.phase, partial.master.sees()["request"]) == ("F1901M", None)
    assert "game/consent" not in partial.france.notices()


def test_one_refusal_ends_a_request(partial):
    partial.play()
    asked = partial.master.acts("take_back")["request"]["id"]
    assert refusal(partial.master, "judge", version=2) == (409, "consent_pending")
    consent(partial.france, agree=False)
    late = {"request": asked, "agree": True}
    assert partial.italy.refusal("post", "/consent", **late) == (409, "no_request")
    assert (partial.phase, partial.log()[-2:]) == ("F1901M", ["proposed", "refused"])


def test_a_request_lapses_with_its_phase(partial):
    partial.master.acts("judge")
    partial.play()
    assert partial.master.sees()["request"] is None


def test_a_present_seat_needs_consent_and_an_absent_one_does_not(clock, partial):
    partial.france.orders("Par H")
    clock.pass_deadline(partial)
    assert partial.master.acts("enter_sheet", power="ITALY", text="Rom H")["request"] is None
    assert partial.master.acts("replace", power="RUSSIA")["request"] is None
    assert partial.master.acts("replace", power="FRANCE")["request"]["needed"] == 4
    consent(partial.austria, partial.england, partial.germany, partial.italy)
    assert partial.france.refusal("get") == (403, "seat_lost")


def test_a_sheet_saved_while_consent_is_gathered_is_not_overwritten(partial):
    partial.master.acts("enter_sheet", power="FRANCE", text="Par-Gas")
    partial.france.orders("Par-Bur")
    consent(*(each for each in partial.players[:6] if each is not partial.france))
    assert (partial.france.sees("/orders")["orders"], partial.log()[-1]) == (
        ["A PAR - BUR"],
        "lapsed",
    )


def test_a_request_does_not_wait_for_one_who_has_left(partial):
    partial.master.acts("judge")
    consent(*partial.players[:5])
    partial.players[5].does("delete", "/seats/mine")
    assert partial.phase == "F1901M"


def test_leaving_their_seat_does_not_make_a_master_neutral(partial):
    partial.master.does("delete", "/seats/mine")
    assert partial.master.acts("judge")["phase"] == "S1901M"
