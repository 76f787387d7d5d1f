import pytest

from parlour.backgammon.records import write_xgid
from parlour.backgammon.rules import START, Position, Situation
from parlour.backgammon.web.models import Table
from parlour.club.models import Due
from tests.support.backgammon.seats import GAMES, Sitting, post, refusal, sit

SHUT_OUT = Position.of({25: 1, 6: 14}, dict.fromkeys(range(1, 7), 2))
SIXTEEN = Position((0, *[0] * 5, 16, *[0] * 19), (14, 1, *[0] * 24))
SHARED = Position((14, *[0] * 23, 1, 0), (14, 1, *[0] * 24))


def test_a_new_game_is_a_single_one_at_world_class_that_awaits_its_opening(player):
    game = sit(player).game
    assert (
        game.items()
        >= {
            "version": 0,
            "waiting": "roll",
            "position": START.id,
            "dice": None,
            "plays": [],
            "result": None,
            "level": "world_class",
            "length": 0,
            "may_double": False,
            "practice": False,
        }.items()
    )


@pytest.mark.parametrize("level", ["World class", "world-class", "worldclass"])
def test_a_level_is_read_as_people_write_it(player, level):
    assert sit(player, level=level).game["level"] == "world_class"


def test_a_game_can_be_started_with_no_body_at_all(player):
    assert player.generic("POST", GAMES).json()["waiting"] == "roll"


@pytest.mark.parametrize("dice", [[3, 1], [1, 3], "31", "3-1", 31])
def test_a_position_may_fix_its_first_roll_and_is_then_practice(player, dice):
    game = sit(player, position=START.id, dice=dice).game
    assert (game["waiting"], game["dice"], game["practice"]) == ("play", [3, 1], True)
    assert len(game["plays"]) == 16
    assert "8/5 6/5" in game["plays"]


def test_the_position_is_seen_as_if_the_caller_were_on_roll(player):
    game = sit(player, dice="31").ask("play", play="8/5 6/5").json()
    assert (game["waiting"], game["plays"]) == ("opponent", [])
    assert game["position"] == Position.from_id("sGfwATDgc/ABMA").turned().id


@pytest.mark.parametrize("play", ["", None])
def test_a_blocked_roll_has_one_empty_play(player, play):
    seat = sit(player, position=SHUT_OUT.id, dice="65")
    assert seat.game["plays"] == [""]
    assert seat.ask("play", play=play).json()["waiting"] == "opponent"


@pytest.mark.slow
def test_a_program_plays_a_whole_match_with_the_five_actions(player):
    seat = sit(player, length=3, level="expert")
    seat.load_dice((3, 1))
    game = seat.game
    while game["waiting"] != "nothing":
        assert game["result"] is None
        game = seat.act(game["waiting"], game["plays"][0] if game["plays"] else None)
    mine, theirs = game["score"]
    assert min(mine, theirs) < 3 <= max(mine, theirs)
    assert game["result"]["winner"] == ("me" if mine > theirs else "them")


@pytest.mark.parametrize(
    ("body", "code", "cause"),
    [
        ({"position": "nonsense"}, "bad_position", "14 characters"),
        ({"position": ""}, "bad_position", "14 characters"),
        ({"position": SIXTEEN.id}, "bad_position", "16 checkers"),
        ({"position": SHARED.id}, "bad_position", "24-point"),
        ({"position": "AAAAAAAAAAAAAA"}, "bad_position", "already over"),
        ({"position": write_xgid(Situation(START, length=31))}, "bad_length", "25"),
        (
            {"position": write_xgid(Situation(START, length=7, score=(5, 0))), "length": 3},
            "bad_position",
            "score",
        ),
        ({"dice": [7, 1]}, "bad_dice", "7-1"),
        ({"dice": [3, 1, 2]}, "bad_dice", "3-1-2"),
        ({"dice": []}, "bad_dice", "two dice"),
        ({"dice": {"a": 1}}, "invalid_field", "dice"),
        ({"length": 26}, "invalid_field", "25"),
        ({"length": True}, "invalid_field", "length"),
        ({"level": "genius"}, "invalid_field", "world_class"),
        ({"seed": "a\nb"}, "bad_seed", "printable"),
        ({"seed": "a" * 201}, "bad_seed", "200"),
        ({"seed": "a" * 1_000_001}, "too_large", "1 MB"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_start_is_refused_with_its_cause_and_leaves_nothing(player, body, code, cause):
    promised = player.get("/api/v1/backgammon/dice").json()
    answer = post(player, GAMES, **body)
    assert (answer.status_code // 100, answer.json()["code"]) == (4, code)
    assert cause in answer.json()["message"]
    assert not Table.objects.exists()
    assert player.get("/api/v1/backgammon/dice").json() == promised


@pytest.mark.parametrize(
    ("kind", "more", "refused", "cause"),
    [
        ("play", {"play": "13/12 8/5"}, (422, "illegal_play"), "holds the 12-point"),
        ("play", {"play": "8/5"}, (422, "illegal_play"), "More of the roll"),
        ("play", {"play": ""}, (422, "illegal_play"), "not blocked"),
        ("play", {"play": "<b>é한</b>"}, (422, "unreadable_play"), "<b>é한</b>"),
        ("play", {}, (422, "invalid_field"), "“play” is missing"),
        ("play", {"play": "8/5 6/5", "version": 1}, (409, "stale_version"), "moved on"),
        ("play", {"play": "8/5 6/5", "version": 10**30}, (409, "stale_version"), "moved on"),
        ("roll", {}, (409, "wrong_moment"), "must be played first"),
        ("double", {}, (409, "wrong_moment"), "must be played first"),
        ("take", {}, (409, "wrong_moment"), "must be played first"),
        ("raccoon", {}, (422, "invalid_field"), "type"),
    ],
)
def test_a_bad_action_changes_nothing_and_never_reaches_the_engine(
    player, kind, more, refused, cause
):
    seat = sit(player, dice="31")
    before = seat.game
    answer = seat.ask(kind, **more)
    assert refusal(answer) == refused
    assert cause in answer.json()["message"]
    assert seat.game == before
    assert not Due.objects.exists()


@pytest.mark.parametrize("kind", ["roll", "play", "double", "take", "pass"])
def test_nothing_is_done_in_the_computers_turn_or_after_the_end(player, kind):
    seat = sit(player, dice="31")
    seat.ask("play", play="8/5 6/5")
    assert refusal(seat.ask(kind, play="8/5 6/5")) == (409, "out_of_turn")
    seat.ask("resign")
    assert refusal(seat.ask(kind, play="8/5 6/5")) == (409, "game_over")


def test_nobody_doubles_before_the_opening_roll(player):
    assert refusal(sit(player).ask("double")) == (409, "wrong_moment")


def test_a_refusal_is_in_the_callers_language(player):
    seat = sit(player, dice="31")
    player.defaults["HTTP_ACCEPT_LANGUAGE"] = "fr"
    assert "La flèche 12 est tenue" in seat.ask("play", play="13/12 8/5").json()["message"]


def test_a_game_is_open_to_its_players_alone(player, stranger, client):
    seat = sit(player, dice="31")
    intruder = Sitting(stranger, seat.id)
    page, calls = f"/backgammon/games/{seat.id}", f"/api/v1/backgammon/tables/{seat.id}"
    answers = [
        *map(stranger.get, [f"{GAMES}/{seat.id}", f"{GAMES}/{seat.id}/dice", calls]),
        *(visitor.get(page + end) for end in ("", "/dice") for visitor in (stranger, client)),
        *(stranger.post(page + end) for end in ("/again", "/withdraw")),
        intruder.ask("resign"),
        intruder.call("actions", type="resign"),
        intruder.call("hint"),
        intruder.call("tutor", on=True),
    ]
    assert {answer.status_code for answer in answers} == {403}
    assert refusal(client.get(f"{GAMES}/{seat.id}")) == (401, "unauthorized")
    assert seat.game["version"] == 0


@pytest.mark.parametrize("table_id", ["0" * 12, "7", "%27", "é" * 300])
def test_an_unknown_game_is_not_found(player, table_id):
    assert refusal(player.get(f"{GAMES}/{table_id}")) == (404, "no_such_game")


def test_openapi_describes_the_public_routes_and_not_the_pages_own(player):
    paths = player.get("/api/v1/openapi.json").json()["paths"]
    ours = {path.removeprefix("/api/v1/backgammon") for path in paths if "/backgammon/" in path}
    ends = ("", "/{id}", "/{id}/actions", "/{id}/seats", "/{id}/dice")
    assert ours == {"/dice", *(f"/games{end}" for end in ends)}
