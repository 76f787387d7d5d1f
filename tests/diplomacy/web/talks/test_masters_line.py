import pytest

from tests.support.diplomacy.club_game import Table

pytestmark = pytest.mark.django_db


def unread(table, member):
    listed = member.browser.get(f"{table.url}/talks").json()["conversations"]
    return {each["name"]: each["unread"] for each in listed if each["unread"]}


def test_a_player_and_the_game_master_write_in_private_even_when_talks_are_closed():
    table = Table(talks="none")
    table.reach_retreats()
    asked = table.france.says("I am away next week", "master")
    answered = table.master.says("Noted", "FRANCE", as_master=True)
    assert (asked["from"], asked["to"]) == ("FRANCE", ["MASTER"])
    assert (answered["from"], answered["to"]) == (None, ["FRANCE"])
    assert table.france.reads() == table.master.reads() == ["I am away next week", "Noted"]
    assert unread(table, table.master) == unread(table, table.france) == {"FRANCE-MASTER": 1}
    assert table.england.reads() == []


def test_the_line_is_between_the_game_master_and_one_other_power():
    table = Table(master_plays=True)
    for member, to, as_master in [
        (table.france, ["MASTER", "ENGLAND"], False),
        (table.master, ["FRANCE", "ENGLAND"], True),
        (table.master, ["MASTER"], False),
        (table.master, ["TURKEY"], True),
    ]:
        sent = {"to": to, "text": "Hello", "as_master": as_master}
        assert member.refusal("post", "/messages", **sent) == (422, "no_recipient")
    assert table.france.says("Hello", "ENGLAND", as_master=True)["from"] == "FRANCE"


def test_whoever_takes_over_either_end_reads_nothing_of_what_was_said(table):
    table.france.says("In confidence", "MASTER")
    table.master.does("post", "/master", power="ITALY")
    assert (table.italy.sees()["master"], table.italy.reads()) == (True, [])
    table.france.says("Hello again", "MASTER")
    assert table.italy.reads() == ["Hello again"]
    table.france.does("delete", "/seats/mine")
    newcomer = table.newcomer()
    newcomer.does("post", "/seats", invitation=table.invitation)
    assert newcomer.reads() == []
