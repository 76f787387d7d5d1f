import json

from parlour.backgammon.records import (
    action_from_json,
    action_to_json,
    situation_from_json,
    situation_to_json,
)
from parlour.backgammon.rules import START, Game, Owner, Side, Situation
from tests.support.backgammon.positions import random_match

STORED = """[
    {"type": "open", "dice": [3, 1]},
    {"type": "play", "side": 0, "steps": [[8, 3, false], [6, 1, false]],
     "result": "sGfwATDgc/ABMA"},
    {"type": "double", "side": 1}, {"type": "take", "side": 0},
    {"type": "roll", "side": 1, "dice": [2, 6]}, {"type": "resign", "side": 1}
]"""


def test_a_log_as_first_stored_is_still_read_and_written():
    actions = [action_from_json(entry) for entry in json.loads(STORED)]
    result = Game().replay(actions).result
    assert (result.winner, result.points) == (Side.FIRST, 6)
    assert [action_to_json(action) for action in actions] == json.loads(STORED)


def test_every_action_of_a_match_survives_json():
    for game in random_match(1, 7).games:
        stored = json.loads(json.dumps([action_to_json(action) for action in game.entries]))
        assert tuple(map(action_from_json, stored)) == game.entries


def test_a_situation_survives_json():
    situation = Situation(START, 4, Owner.THEM, False, 7, (6, 2), True)
    assert situation_from_json(json.loads(json.dumps(situation_to_json(situation)))) == situation
