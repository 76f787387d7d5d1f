import statistics

import pytest

from tests.support.command import batch
from tests.support.outside import outside_cases

START = "4HPwATDgc/ABMA"


def test_plays_lists_the_results_and_a_bad_line_does_not_stop_the_rest():
    requests = [
        {"position": "//8AAAACAAAAAA", "dice": [3, 1]},
        {"position": START, "dice": [7, 1]},
        {"position": START, "dice": [True, 1]},
        {"position": 12, "dice": [3, 1]},
        {"position": START},
        {"position": "AwAAOAAAAAAAAA", "dice": [6, 2], "unknown": 1},
    ]
    *errors, answer = batch("backgammon", "plays", requests)
    causes = ["16 checkers", "“7-1” is not a roll", "not a roll", "not a position", "“dice”"]
    assert [cause in it["error"] for cause, it in zip(causes, errors, strict=True)] == [True] * 5
    assert answer == {"results": ["AQAADAAAAAAAAA"]}


@pytest.mark.slow
def test_decide_gives_a_play_or_a_cube_action():
    requests = [
        {"position": START, "cube": 1, "owner": "centre", "jacoby": True, "dice": [1, 3]},
        {"position": START},
        {"position": START, "length": 7, "score": [3, 6]},
    ]
    assert batch("backgammon", "decide", requests) == [
        {"play": "8/5 6/5", "result": "sGfwATDgc/ABMA"},
        {"double": False, "take": True},
        {"double": True, "take": False},
    ]


def test_decide_names_the_field_that_is_wrong():
    wrong = {"cube": "two", "owner": "mine", "jacoby": "no", "score": [1], "level": {}}
    answers = batch("backgammon", "decide", [{"position": START, it: wrong[it]} for it in wrong])
    assert [f"“{it}”" in answer["error"] for it, answer in zip(wrong, answers, strict=True)] == [
        True
    ] * 5


@pytest.mark.slow
def test_analyse_ranks_plays_or_judges_the_cube_at_a_depth_or_by_a_rollout():
    race = {"position": "IAEAACQAAAAAAA"}
    rollout = {"rollout": {"trials": 4, "truncate": 1, "seed": 7}}
    every, few, cube, rolled, rolled_cube = batch(
        "backgammon",
        "analyse",
        [
            {"position": START, "dice": [3, 1], "plies": 0},
            {"position": START, "dice": [3, 1], "plays": 2},
            race | {"plies": 3},
            {"position": START, "dice": [3, 1]} | rollout,
            {"position": START} | rollout,
        ],
    )
    equities = [it["equity"] for it in every["plays"]]
    assert (len(equities), equities) == (16, sorted(equities, reverse=True))
    best = {"play": "8/5 6/5", "result": "sGfwATDgc/ABMA", "equity": pytest.approx(0.2, abs=0.03)}
    assert (few["plays"][0], len(few["plays"])) == (best | {"error": None}, 2)
    assert (cube["cube"]["double_pass"], cube["cube"]["error"]) == (1, None)
    assert [it["error"] > 0 for it in (*rolled["plays"], rolled_cube["cube"])] == [True] * 4


def test_analyse_refuses_absurd_depths_and_trials_by_name():
    wrong = [
        ("plies", {"plies": 5}),
        ("plies", {"plies": -1}),
        ("plies", {"plies": "deep"}),
        ("rollout", {"rollout": 100}),
        ("trials", {"rollout": {}}),
        ("trials", {"rollout": {"trials": 0}}),
        ("trials", {"rollout": {"trials": 10**9}}),
        ("trials", {"rollout": {"trials": True}}),
        ("truncate", {"rollout": {"trials": 36, "truncate": -1}}),
        ("seed", {"rollout": {"trials": 36, "seed": 2**64}}),
        ("plays", {"rollout": {"trials": 36}, "plays": 0}),
    ]
    asked = [{"position": START, "dice": [3, 1], **fields} for _, fields in wrong]
    for (field, _), answer in zip(wrong, batch("backgammon", "analyse", asked), strict=True):
        assert f"“{field}”" in answer["error"]


def loss(case, answer):
    if "dice" in case:
        # The list is of the best plays only. One that is not on it is at best as good as the last.
        equities = {it["result"]: it["equity"] for it in case["plays"]}
        best, last = case["plays"][0]["equity"], case["plays"][-1]["equity"]
        assert answer["result"] in equities or best - last < 0.001, case
        return best - equities.get(answer["result"], last)
    doubled = min(case["double_take"], case["double_pass"])
    offer = max(doubled, case["no_double"]) - (doubled if answer["double"] else case["no_double"])
    return offer + (case["double_take"] if answer["take"] else case["double_pass"]) - doubled


@pytest.mark.slow
def test_the_outside_decisions_lose_next_to_nothing():
    cases = outside_cases("backgammon/decisions.jsonl")
    losses = list(map(loss, cases, batch("backgammon", "decide", cases)))
    assert statistics.mean(losses) == pytest.approx(0, abs=0.0003)
