import pytest

from parlour.backgammon.engine import Engine, EngineFailed, Level
from parlour.backgammon.records import write_play, write_xgid
from parlour.backgammon.rules import START, Position, Roll, Rolled, Side, Situation
from parlour.backgammon.web import jobs
from parlour.backgammon.web.actions import turns
from parlour.backgammon.web.models import GameLog, latest_game
from parlour.club.models import Due
from parlour.club.refusals import Conflict
from tests.support.backgammon.seats import refusal, sit

LAST_CHECKER = Position.of({1: 1}, {2: 2})


def test_equal_opening_dice_are_thrown_again_and_the_higher_plays_both(player):
    seat = sit(player)
    seat.load_dice((4, 4), (5, 2))
    game = seat.act("roll")
    assert [entry["dice"] for entry in game["log"]] == [[4, 4], [5, 2]]
    assert (game["waiting"], game["dice"]) == ("play", [5, 2])


def test_the_computers_turn_is_due_work_that_is_safe_to_run_twice(player):
    seat = sit(player, dice="65")
    seat.load_dice((3, 1))
    seat.ask("play", play="24/13")
    assert Due.objects.get().job == "backgammon.reply"
    for _ in range(2):
        jobs.reply.run(seat.id)
        assert (seat.game["version"], seat.game["log"][-1]["play"]) == (2, "8/5 6/5")


def test_of_two_requests_that_read_one_version_only_the_first_is_written(player):
    seat = sit(player, position=START.id)
    first, second = latest_game(seat.id), latest_game(seat.id)
    turns.record(first, [Rolled(Side.FIRST, Roll(3, 1))], Side.FIRST)
    with pytest.raises(Conflict):
        turns.record(second, [Rolled(Side.FIRST, Roll(6, 6))], Side.FIRST)
    assert (seat.game["dice"], seat.table.rolls) == ([3, 1], 1)


def test_a_resignation_while_the_engine_thinks_stands(player, monkeypatch):
    seat, choose = sit(player, dice="65"), Engine.choose_play

    def resign_meanwhile(*question):
        seat.ask("resign")
        return choose(*question)

    monkeypatch.setattr(Engine, "choose_play", resign_meanwhile)
    assert [entry["type"] for entry in seat.act("play", "24/13")["log"]] == ["play", "resign"]


def test_nothing_plays_for_an_engine_that_fails_and_the_turn_is_tried_again(player, monkeypatch):
    def crash(*question):
        raise EngineFailed

    seat = sit(player, dice="65")
    with monkeypatch.context() as broken:
        broken.setattr(Engine, "choose_play", crash)
        game = seat.act("play", "24/13")
    assert (game["waiting"], game["engine_trouble"], game["version"]) == ("opponent", "failed", 1)
    jobs.reply.run(Due.objects.get().key)
    assert (seat.game["waiting"], seat.game["engine_trouble"]) == ("roll", None)


def test_a_level_changes_the_play_and_never_the_dice(player, engine):
    after = Situation(Position.from_id("sGfwATDgc/ABMA"))
    roll = next(
        roll
        for roll in (Roll(6, 4), Roll(4, 3), Roll(2, 1), Roll(6, 2), Roll(5, 4), Roll(3, 2))
        if engine.choose_play(after, roll, Level.BEGINNER) != engine.choose_play(after, roll)
    )
    for level in (Level.BEGINNER, Level.WORLD_CLASS):
        seat = sit(player, dice="31", level=level)
        seat.load_dice(roll.dice)
        rolled, played = seat.act("play", "8/5 6/5")["log"][-2:]
        assert rolled["dice"] == list(roll.dice)
        assert played["play"] == write_play(engine.choose_play(after, roll, level))


def test_the_computer_plays_to_the_score(player):
    """After the Crawford game the trailer doubles at once, though it never would for money."""
    for length, score, waiting in ((0, (0, 0), "roll"), (7, (6, 3), "take")):
        position = write_xgid(Situation(START, length=length, score=score))
        assert sit(player, position=position, dice="21").act("play", "13/10")["waiting"] == waiting


def test_the_crawford_game_has_no_cube_and_the_one_after_it_has(player):
    position = write_xgid(Situation(LAST_CHECKER, length=9, score=(7, 0)))
    seat = sit(player, position=position, dice="21")
    game = seat.act("play", "1/off")
    assert (game["waiting"], game["score"], game["result"]) == ("roll", [8, 0], None)
    assert refusal(seat.ask("resign")) == (409, "game_over")
    seat.load_dice((1, 3), (1, 3))
    game = seat.act("roll")
    assert (game["game"], game["crawford"], game["may_double"]) == (2, True, False)
    assert refusal(seat.ask("double")) == (409, "crawford")
    assert seat.act("resign")["score"] == [8, 3]
    game = seat.act("roll")
    assert (game["game"], game["crawford"]) == (3, False)


def test_a_match_can_be_given_up_between_two_games(player):
    seat = sit(player, length=25)
    seat.act("resign")
    game = seat.act("forfeit")
    assert (game["waiting"], game["result"]["winner"]) == ("nothing", "them")


def test_the_end_of_a_game_is_announced_once_with_its_log(player):
    ended = []

    def note(log, **_):
        ended.append((log.pk, log.table.is_over))

    turns.game_ended.connect(note)
    sit(player, position=LAST_CHECKER.id, dice="21").act("play", "1/off")
    assert ended == [(GameLog.objects.exclude(ended=None).get().pk, True)]


def test_a_log_as_the_first_release_stored_it_still_opens(player):
    seat = sit(player)
    steps = [[8, 3, False], [6, 1, False]]
    GameLog.objects.update(
        entries=[
            {"type": "open", "dice": [3, 1]},
            {"type": "play", "side": 0, "steps": steps, "result": "sGfwATDgc/ABMA"},
            {"type": "double", "side": 1},
            {"type": "take", "side": 0},
            {"type": "roll", "side": 1, "dice": [2, 6]},
        ]
    )
    assert seat.game.items() >= {"cube": 2, "owner": "me", "dice": [6, 2]}.items()
