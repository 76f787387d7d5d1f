import pytest

from tests.support.diplomacy.club_game import Table

pytestmark = pytest.mark.django_db


def chat(table, member):
    lines = member.browser.get(f"{table.url}/chat").json()["lines"]
    return [(each["name"], each["text"]) for each in lines]


def test_those_who_wait_chat_by_name_until_the_game_begins():
    table = Table(seated=6)
    table.france.does("post", "/lobby", text="Eight o’clock?")
    table.master.does("post", "/lobby", text="Yes")
    assert chat(table, table.italy) == [("Player 3", "Eight o’clock?"), ("Master", "Yes")]
    assert "game/lobby" in table.italy.notices()
    stranger = table.newcomer()
    assert stranger.refusal("post", "/lobby", text="Hello")[0] == 404
    assert table.italy.refusal("post", "/lobby", text=" ") == (422, "empty")

    stranger.does("post", "/seats", invitation=table.invitation)
    assert table.italy.refusal("post", "/lobby", text="Late") == (409, "already_started")
    assert table.italy.reads() == []


def test_an_anonymous_games_lobby_names_nobody():
    table = Table(seated=2, anonymous=True)
    table.players[0].does("post", "/lobby", text="Hello")
    table.master.does("post", "/lobby", text="Welcome")
    assert chat(table, table.players[1]) == [("A player", "Hello"), ("Game master", "Welcome")]
