import pytest

from parlour.backgammon.engine import Engine, EngineUnavailable
from parlour.backgammon.rules import START, Position
from tests.support.backgammon.seats import refusal, sit, sit_together

FAR_BEHIND = Position.of({6: 5, 5: 5, 4: 5}, {3: 4, 2: 4, 1: 4})


def tutored(player, **body):
    seat = sit(player, **body)
    seat.call("tutor", on=True)
    return seat


def doubled(seat):
    assert seat.act("play", "6/3")["waiting"] == "take"
    return seat


def test_a_hint_ranks_the_plays_and_marks_the_game_without_moving_it(player):
    seat = sit(player, dice="31")
    best, *others = seat.call("hint").json()["hint"]["choices"]
    assert (best["name"], best["behind"]) == ("8/5 6/5", "")
    assert [choice["behind"][:3] for choice in others] == ["−0.", "−0."]
    assert (seat.game["helped"], seat.game["version"]) == (True, 0)


def test_a_hints_runner_up_is_the_one_at_full_depth(player):
    choices = sit(player, dice="44").call("hint").json()["hint"]["choices"]
    assert [it["name"] for it in choices] == ["24/20(2) 13/9(2)", "24/20(2) 8/4(2)", "13/5(2)"]


def test_a_hint_on_a_double_is_from_the_takers_side(player):
    seat = doubled(sit(player, position=FAR_BEHIND.id, dice="21"))
    choices = seat.call("hint").json()["hint"]["choices"]
    assert [each["name"] for each in choices] == ["Pass", "Take"]
    assert [each["figure"][:4] for each in choices] == ["−1.0", "−1.9"]
    assert choices[0]["line"].startswith("Pass. Wins 0.")


def test_a_hint_with_nothing_to_decide_is_refused_and_marks_nothing(player):
    seat = sit(player)
    assert refusal(seat.call("hint")) == (409, "no_decision")
    assert not seat.game["helped"]


def test_friends_get_no_hint_no_tutor_and_no_way_to_the_editor(player, rival):
    host, _ = sit_together(player, rival, dice="31")
    assert refusal(host.call("hint")) == (403, "no_help")
    state = host.call("tutor", on=True).json()
    assert (state["tutor"], state["editor"]) == (False, None)
    assert host.call("actions", type="play", play="6/2").json()["waiting"] == "opponent"


def test_the_tutor_is_off_by_default(player):
    assert sit(player, dice="31").call("actions", type="play", play="6/2").json()["version"] == 1


@pytest.mark.slow
def test_the_tutor_lets_a_good_play_through_unmarked(player):
    seat = tutored(player, dice="31")
    assert "warning" not in seat.call("actions", type="play", play="8/5 6/5").json()
    assert (seat.game["helped"], seat.game["version"]) == (False, 1)


@pytest.mark.parametrize("kind", ["play", "double", "take"])
def test_the_tutor_holds_back_a_mistake_until_the_player_insists(player, kind):
    seat = {
        "play": lambda: tutored(player, dice="31"),
        "double": lambda: tutored(player, position=START.id),
        "take": lambda: doubled(tutored(player, position=FAR_BEHIND.id, dice="21")),
    }[kind]()
    version = seat.game["version"]
    assert seat.call("actions", type=kind, play="6/2").json()["warning"]["title"] == "Blunder"
    assert (seat.game["helped"], seat.game["version"]) == (True, version)
    seat.call("actions", type=kind, play="6/2", insist=True)
    assert seat.game["log"][-1]["type"] == kind


def test_the_mark_stays_with_its_game_of_the_match(player):
    seat = sit(player, dice="31", length=7)
    seat.call("hint")
    seat.act("resign")
    seat.act("roll")
    assert [log.helped for log in seat.table.games.all()] == [True, False]


def test_advice_says_so_when_there_is_no_engine_and_one_can_still_resign(player, monkeypatch):
    def missing(*question, **options):
        raise EngineUnavailable("no GLib")

    monkeypatch.setattr(Engine, "rank_plays", missing)
    seat = tutored(player, dice="31")
    assert "no GLib" in seat.call("hint").json()["message"]
    assert refusal(seat.call("actions", type="play", play="6/2")) == (503, "no_engine")
    assert not seat.game["helped"]
    assert seat.call("actions", type="resign").json()["waiting"] == "nothing"


def test_the_tutor_stops_a_bad_beaver_and_the_hint_prices_it(player):
    seat = doubled(tutored(player, position=FAR_BEHIND.id, dice="21", beavers=True))
    assert "loses 2.9" in seat.call("actions", type="beaver").json()["warning"]["lines"][0]
    choices = seat.call("hint").json()["hint"]["choices"]
    assert [each["name"] for each in choices] == ["Pass", "Take", "Beaver"]
