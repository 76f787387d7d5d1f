"""What the players settle among themselves, and a game master's handing over."""

import re

import pytest

from tests.support.diplomacy.club_game import POWERS, Table

pytestmark = [pytest.mark.django_db, pytest.mark.slow]


def ask(players, paused):
    return [player.does("put", "/pause", paused=paused) for player in players][-1]


def concede(players, to):
    return [player.does("put", "/concession", to=to) for player in players][-1]


def test_players_pause_and_resume_without_the_master_once_all_agree(clock):
    table = Table(turn_seconds=3600)
    game = ask(table.players[:6], True)
    assert (game["paused"], game["pause_request"]["given"]) == (False, 6)
    assert table.turkey.notices()["game/pause"] == "A player asks for a pause."
    assert ask([table.turkey], True)["paused"]
    assert "game/pause" not in table.turkey.notices()
    clock.wait(days=3)
    assert ask(table.players[:6], False)["paused"]
    game = ask([table.turkey], False)
    assert (game["phase"], game["seconds_left"], game["pause_request"]) == ("S1901M", 3600, None)


def test_one_refusal_ends_a_request_for_a_pause(table):
    ask(table.players[:6], True)
    assert ask([table.turkey], False)["pause_request"] is None
    assert not ask([table.turkey], True)["paused"]
    assert table.log()[-3:] == ["pause_asked", "pause_refused", "pause_asked"]


def test_a_power_wins_once_all_the_others_concede_to_it(table):
    assert table.turkey.refusal("put", "/concession", to="TURKEY") == (422, "bad_concession")
    table.play()
    concede(table.players[:5], "TURKEY")
    game = concede([table.russia], "ITALY")
    assert game["concession"] == {"votes": {"ITALY": 1, "TURKEY": 5}, "yours": "ITALY"}
    game = concede([table.russia], "TURKEY")
    assert game["result"] == {"ending": "victory", "winners": ["TURKEY"]}
    assert game["scores"]["TURKEY"] == 100
    assert table.italy.notices() == {"game/phase": "Victory for Turkey: the others conceded."}
    assert table.master.refusal("post", "/acts", type="take_back", version=2) == (409, "game_over")


def test_removing_the_player_who_will_not_concede_clears_the_votes(table):
    concede(table.players[:5], "TURKEY")
    game = table.master.acts("replace", power="RUSSIA")
    assert (game["status"], game["concession"]["votes"]) == ("playing", {})


def test_a_draw_is_scored_by_the_squares_of_the_centres_if_so_chosen():
    table = Table(scoring="sum_of_squares")
    table.agree_a_draw()
    assert table.master.sees()["scores"] == dict.fromkeys(POWERS, 12.86) | {"RUSSIA": 22.86}


def test_the_end_says_who_agreed_to_the_draw_and_who_played_earlier(table):
    table.master.acts("replace", power="ITALY")
    table.master.does("post", "/bots", power="TURKEY")
    for player in [*table.players[:4], table.russia]:
        player.does("put", "/draw", agree=True)
    end = table.france.page()["parts"]["game"]
    assert "agreed by: Austria, England, France, Germany, Russia." in end
    assert "with no vote: Italy, Turkey." in end
    assert "Earlier: <bdi>Player 5</bdi>" in end
    assert table.france.sees("/export")["players"][6]["former"] == ["Player 7"]


def test_the_master_hands_the_game_to_a_player_who_then_needs_consent(table):
    assert table.italy.refusal("post", "/master", power="ITALY") == (403, "not_master")
    table.master.does("post", "/master", power="ITALY")
    assert table.master.refusal("get") == (404, "no_such_game")
    assert table.italy.acts("judge")["request"]["needed"] == 6
    assert "handed the game over" in table.france.notices()["game/news"]


def test_handing_over_an_anonymous_game_shows_nobodys_power():
    table = Table(anonymous=True)
    assert table.master.refusal("post", "/master", power="ITALY") == (422, "anonymous_choice")
    table.master.does("post", "/master")
    assert sum(player.sees()["master"] for player in table.players) == 1


def test_the_masters_link_hands_the_game_to_someone_who_does_not_play_and_works_once(table):
    pattern = r'data-copy="[^"]*(/diplomacy/games/\w+/master/\w+)"'
    assert not re.search(pattern, table.france.page()["parts"]["game"])
    link = re.search(pattern, table.master.page()["parts"]["game"])[1]
    successor = table.newcomer()
    assert successor.browser.post(link, {"name": "Successor"}).status_code == 302
    assert successor.acts("judge")["phase"] == "F1901M"
    assert table.master.browser.post(link, {"name": "Master"}).status_code == 403
