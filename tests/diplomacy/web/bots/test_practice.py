import pytest

from parlour.diplomacy.bot.process import BotFailed
from parlour.diplomacy.records.positions import position_to_data
from parlour.diplomacy.web.bots import actions
from parlour.diplomacy.web.play.models import Game, GamePhase
from tests.support.diplomacy.club_game import Member, Table
from tests.support.diplomacy.positions import board
from tests.support.due import do_due_work


def test_one_post_seats_a_newcomer_with_six_bots_and_no_deadline(db, client):
    answer = client.post("/diplomacy/alone", {"level": "gentle", "power": ""})
    game = Game.objects.get()
    assert answer.url == game.get_absolute_url()
    assert (game.status, game.practice, game.deadline) == ("playing", True, None)
    assert sorted(seat.bot for seat in game.held_seats) == ["", *["gentle"] * 6]
    assert game.invitation == ""


def test_a_second_tap_opens_the_same_game_and_another_choice_a_new_one(player):
    def tap(level, power=""):
        return player.post("/diplomacy/alone", {"level": level, "power": power}).url

    assert tap("full", "ITALY") == tap("full", "ITALY")
    assert len({tap("full", "ITALY"), tap("full", "FRANCE"), tap("gentle", "ITALY")}) == 3


@pytest.mark.parametrize("form", [{}, {"level": "brutal"}, {"level": "full", "power": "SPAIN"}])
def test_a_choice_that_is_not_on_offer_starts_nothing(player, form):
    answer = player.post("/diplomacy/alone", form)
    assert 400 <= answer.status_code < 500
    assert "Choose a level and a power" in answer.text
    assert not Game.objects.exists()


def test_opening_the_address_starts_nothing(player):
    assert player.get("/diplomacy/alone").url == "/"
    assert not Game.objects.exists()


@pytest.mark.slow
def test_a_player_who_follows_every_suggestion_plays_years_with_no_problem(alone, asked):
    player, stages = alone(power="turkey"), set()
    while (game := player.sees())["phase"][1:5] < "1904":
        stages.add(game["phase"][-1])
        suggestion = player.does("post", "/suggestion", version=game["version"])
        saved = player.orders(suggestion["text"], ready=True)
        assert (len(saved["orders"]), saved["problems"]) == (len(suggestion["orders"]), [])
        do_due_work()
        assert player.sees()["version"] > game["version"]
    assert stages >= {"M", "A"}


def test_a_suggestion_is_in_the_players_language_and_saves_nothing(alone, asked):
    player = alone(power="FRANCE")
    player.program.defaults["HTTP_ACCEPT_LANGUAGE"] = "ko"
    assert "파리" in player.does("post", "/suggestion")["text"]
    assert player.sees("/orders")["orders"] == []


def test_a_suggestion_is_refused_for_another_phase_a_stranger_and_a_clubs_game(alone, asked):
    player = alone()
    assert player.refusal("post", "/suggestion", version=9) == (409, "phase_ended")
    assert Member("Stranger", player.game_id).refusal("post", "/suggestion")[0] == 404
    assert Table().france.refusal("post", "/suggestion") == (403, "not_practice")
    assert asked == []


def test_a_failed_suggestion_says_so(alone, monkeypatch, caplog):
    def fail(*_, **__):
        raise BotFailed("no answer")

    monkeypatch.setattr(actions.ADVISER, "suggest", fail)
    assert alone().call("post", "/suggestion").json()["code"] == "bot_failed"
    assert "failed to suggest" in caplog.text


@pytest.mark.slow
def test_taking_back_returns_to_the_players_own_last_decision(alone, asked):
    player = alone(power="ENGLAND")
    for _ in range(2):
        player.orders("Lon H", ready=True)
        do_due_work()
    assert player.sees()["phase"] == "S1902M"
    assert Game.objects.get().phases.filter(code="W1901A").exists()
    player.acts("take_back")
    do_due_work()
    assert player.sees()["phase"] == "F1901M"
    assert player.sees("/orders")["orders"] == ["F LON H"]
    assert [
        each.code for each in Game.objects.get().phases.filter(taken_back=False).order_by("version")
    ] == [
        "S1901M",
        "F1901M",
    ]


def test_a_player_who_is_eliminated_is_told_so_and_offered_another_game(alone, asked):
    player = alone(power="AUSTRIA")
    last_stand = board("F1901M", {"italy": "TRI, VIE, BUD"}, austria="A BOH", italy="A TRI")
    GamePhase.objects.update(code="F1901M", board=position_to_data(last_stand))
    while player.sees()["status"] == "playing":
        player.orders(ready=True)
        do_due_work()
    page = player.browser.get(Game.objects.get().get_absolute_url()).text
    assert "Eliminated: Austria." in page
    assert "Play another game" in page


def test_bots_negotiate_only_when_asked_to(alone, player):
    assert (alone().sees()["talks_open"], alone(talks="all").sees()["talks_open"]) == (False, True)
    player.post("/diplomacy/alone", {"level": "gentle", "talks": "all"})
    assert Game.objects.latest("created").bots_talk


def test_one_post_starts_a_silent_duel(player):
    player.post(
        "/diplomacy/alone", {"level": "gentle", "variant": "france_austria", "talks": "all"}
    )
    game = Game.objects.get()
    assert [seat.power for seat in game.held_seats] == ["AUSTRIA", "FRANCE"]
    assert (game.name, game.status, game.talks) == ("Duel with an easy bot", "playing", "none")
    absent = {"level": "full", "variant": "germany_italy", "power": "FRANCE"}
    assert "France is not in this game." in player.post("/diplomacy/alone", absent).text
    assert Game.objects.count() == 1


def test_practice_begins_from_a_position_as_a_power_that_is_in_it(alone):
    start = position_to_data(
        board("F1905M", {"italy": "ROM", "turkey": "CON"}, italy="A ROM", turkey="A CON")
    )
    game = alone(start=start).sees()
    assert (game["phase"], game["units"]["ITALY"]) == ("F1905M", ["A ROM"])
    assert game["power"] in ("ITALY", "TURKEY")


def test_the_same_request_twice_starts_one_game_and_another_variant_a_second(db):
    member = Member("Player")

    def start(**wanted):
        return member.program.post("/api/v1/diplomacy/practice", wanted, "application/json").json()[
            "id"
        ]

    assert start() == start() != start(variant="five") == start(variant="five")


def test_practice_goes_on_from_a_sandbox_with_its_history(player):
    key = player.get("/diplomacy/sandbox").url.rsplit("/", 1)[1]
    at = f"/api/v1/diplomacy/sandboxes/{key}"
    player.post(
        f"{at}/judge",
        {"step": player.get(at).json()["step"], "text": "Par-Bur"},
        "application/json",
    )
    player.post("/diplomacy/alone", {"level": "gentle", "power": "FRANCE", "sandbox": key})
    game = Game.objects.get()
    assert [each.code for each in game.phases.order_by("version")] == ["S1901M", "F1901M"]
    assert "A BUR" in game.phase.board["units"]["FRANCE"]
