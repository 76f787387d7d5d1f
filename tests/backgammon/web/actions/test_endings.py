import pytest

from parlour.backgammon.records import write_xgid
from parlour.backgammon.rules import START, Owner, Position, Situation
from tests.support.backgammon.seats import GAMES, post, refusal, sit, sit_together

SURE_GAMMON = Position.of({13: 15}, {1: 4})
CLOSED_OUT = Position.of({25: 2, 6: 13}, {6: 3, 5: 3, 4: 3, 3: 2, 2: 2, 1: 2})
SURE_SINGLE = Position.of({6: 14}, {1: 4})
FAR_BEHIND = Position.of({6: 5, 5: 5, 4: 5}, {3: 4, 2: 4, 1: 4})


def test_an_offer_changes_no_wait_and_ends_the_game_at_its_price(player, rival):
    host, friend = sit_together(player, rival, dice="31", length=7)
    assert host.act("offer", win="gammon")["waiting"] == "play"
    assert friend.game["offer"] == {"by": "them", "win": "gammon"}
    assert "Player offers to resign for 2 points" in str(rival.person.notices.get().words)
    assert refusal(host.ask("accept")) == (409, "no_offer")
    assert refusal(friend.ask("accept", win="backgammon")) == (409, "stale_version")
    assert friend.act("accept").items() >= {"score": [2, 0], "offer": None}.items()
    assert not rival.person.notices.exists()


def test_a_program_that_knows_no_offers_plays_on_and_so_declines(player, rival):
    host, friend = sit_together(player, rival, dice="31")
    seen = host.game["version"]
    friend.act("offer", win="single")
    assert refusal(host.ask("accept", version=seen)) == (409, "stale_version")
    assert host.act("play", "8/5 6/5", version=seen)["offer"] is None
    assert refusal(friend.ask("roll", version=seen)) == (409, "stale_version")


def test_whoever_offered_is_told_of_a_refusal(player, rival):
    host, friend = sit_together(player, rival, dice="31")
    assert refusal(host.ask("offer")) == (422, "invalid_field")
    host.act("offer", win="single")
    friend.act("decline")
    assert (host.state["offer"], friend.state["offer"]) == ("Rival declines, and plays on.", "")


@pytest.mark.parametrize(
    ("position", "length", "score", "win", "accepted"),
    [
        (SURE_SINGLE, 0, (0, 0), "single", True),
        (SURE_GAMMON, 0, (0, 0), "single", False),
        (SURE_GAMMON, 0, (0, 0), "gammon", True),
        (CLOSED_OUT, 0, (0, 0), "single", False),
        (CLOSED_OUT, 0, (0, 0), "gammon", True),
        (CLOSED_OUT, 11, (0, 0), "single", False),
        (CLOSED_OUT, 11, (0, 0), "gammon", True),
        (CLOSED_OUT, 11, (0, 9), "single", True),
    ],
)
def test_the_computer_accepts_when_playing_on_is_worth_no_more(
    player, position, length, score, win, accepted
):
    situation = Situation(position, 2, Owner.ME, length=length, score=score)
    game = sit(player, position=write_xgid(situation)).act("offer", win=win)
    assert (game["offer"], game["score"] != list(score)) == (None, accepted)


def test_the_computer_that_declines_in_its_own_turn_still_plays_it(player):
    seat = sit(player, position=write_xgid(Situation(CLOSED_OUT, 2, Owner.ME)), dice="21")
    seat.ask("play")
    assert seat.act("offer", win="single")["log"][-1]["by"] == "them"


def test_a_session_keeps_score_and_a_game_under_way_is_played_out(player, rival):
    host, friend = sit_together(player, rival, session=True, jacoby=False)
    assert host.act("resign").items() >= {"score": [0, 3], "waiting": "roll"}.items()
    host.act("roll")
    assert friend.act("stop")["result"] is None
    friend.act("offer", win="single")
    game = host.act("accept")
    assert (game["waiting"], game["score"], game["result"]["winner"]) == ("nothing", [1, 3], "them")
    assert refusal(host.ask("roll")) == (409, "game_over")


def test_a_session_can_end_level(player, rival):
    host, friend = sit_together(player, rival, session=True)
    host.act("resign")
    host.act("roll")
    friend.act("resign")
    assert host.act("stop")["result"]["winner"] is None
    assert friend.state["panel"]["title"] == "The session ends level"


def test_a_session_that_never_began_can_be_stopped_and_nothing_else_can(player):
    seat = sit(player, session=True)
    assert (seat.act("stop")["waiting"], seat.state["line"]) == (
        "nothing",
        "The session ends level.",
    )
    assert refusal(sit(player, length=3).ask("stop")) == (409, "not_a_session")


@pytest.mark.parametrize("term", ["session", "beavers"])
def test_a_match_has_neither_sessions_nor_beavers(player, term):
    assert refusal(post(player, GAMES, length=3, **{term: True})) == (422, "not_for_money")


@pytest.mark.parametrize(("beavers", "cube"), [(True, 4), (False, 2)])
def test_the_computer_beavers_a_bad_double_where_that_is_allowed(player, beavers, cube):
    game = sit(player, position=FAR_BEHIND.id, beavers=beavers).act("double")
    assert (game["cube"], game["owner"], game["waiting"]) == (cube, "them", "roll")


def test_a_beaver_needs_its_option_and_a_double(player, rival):
    plain, (host, friend) = (
        sit_together(player, rival, position=START.id, beavers=beavers) for beavers in (False, True)
    )
    plain[0].act("double")
    assert refusal(plain[1].ask("beaver")) == (409, "no_beaver")
    assert refusal(host.ask("beaver")) == (409, "wrong_moment")
    host.act("double")
    assert (friend.game["may_beaver"], plain[1].game["may_beaver"]) == (True, False)
    assert friend.act("beaver").items() >= {"cube": 4, "owner": "me"}.items()
    assert host.act("resign")["score"] == [0, 12]


def test_a_match_is_won_by_its_length_and_a_resigned_one_says_so(player):
    overshot = Situation(Position.of({1: 1}, {6: 15}), 2, Owner.THEM, length=3, score=(1, 0))
    won = sit(player, position=write_xgid(overshot), dice="21")
    won.act("play", "1/off")
    assert won.state["banners"]["mine"]["score"] == "3/3"
    given_up = sit(player, length=7)
    given_up.act("resign")
    assert given_up.state["resigning"]["inGame"] is False
    given_up.act("forfeit")
    panel = given_up.state["panel"]
    assert (panel["notes"][0], panel["sum"]) == ("You resigned the match.", None)


@pytest.mark.parametrize(
    ("length", "score", "loses_match", "offers"),
    [
        (1, (0, 0), True, []),
        (7, (0, 5), True, ["single"]),
        (7, (0, 4), True, ["single", "gammon"]),
        (7, (5, 3), False, ["single", "gammon"]),
    ],
)
def test_a_resignation_that_loses_the_match_says_so_and_offers_only_what_would_not(
    player, length, score, loses_match, offers
):
    seat = sit(player, position=write_xgid(Situation(START, length=length, score=score)))
    resigning = seat.state["resigning"]
    assert resigning["losesMatch"] == loses_match
    assert resigning["text"].endswith("The computer will win the match.") == loses_match
    assert [offer["win"] for offer in resigning["offers"]] == offers
