"""Verdicts and assessments as JSON, for storing. What one release wrote, every later one reads."""

from collections.abc import Mapping
from dataclasses import astuple
from typing import Any

from parlour.backgammon.coach.decision import Category
from parlour.backgammon.coach.review import Assessment
from parlour.backgammon.coach.verdict import CubeChoice, CubeVerdict, PlayVerdict, Verdict
from parlour.backgammon.engine import Chances, CubeJudgement, RankedPlay
from parlour.backgammon.records import (
    play_from_json,
    play_to_json,
    situation_from_json,
    situation_to_json,
)
from parlour.backgammon.rules import Roll, Side

_FORMAT = 1


def verdict_to_json(verdict: Verdict) -> dict[str, Any]:
    stored = {"format": _FORMAT, "situation": situation_to_json(verdict.situation)}
    if isinstance(verdict, CubeVerdict):
        cube = verdict.judgement
        return stored | {
            "choice": verdict.choice.value,
            "chances": list(astuple(cube.chances)),
            "equities": [cube.no_double, cube.double_take, cube.double_pass],
        }
    return stored | {
        "dice": [verdict.roll.first, verdict.roll.second],
        "played": _ranked_to_json(verdict.played),
        "ranking": [_ranked_to_json(it) for it in verdict.ranking],
    }


def verdict_from_json(stored: Mapping[str, Any]) -> Verdict:
    situation = situation_from_json(stored["situation"])
    if "choice" in stored:
        no_double, take, drop = stored["equities"]
        chances = Chances(*stored["chances"])
        cube = CubeJudgement(chances, no_double, take, drop, situation.may_double)
        return CubeVerdict(situation, cube, CubeChoice(stored["choice"]))
    ranking = tuple(map(_ranked_from_json, stored["ranking"]))
    played = _ranked_from_json(stored["played"])
    return PlayVerdict(situation, Roll(*stored["dice"]), played, ranking)


def assessment_to_json(assessment: Assessment) -> dict[str, Any]:
    return {
        "game": assessment.game,
        "turn": assessment.turn,
        "side": int(assessment.side),
        "category": assessment.category.value,
        "verdict": verdict_to_json(assessment.verdict),
        "luck": assessment.luck,
        "stake": assessment.stake,
        "chance": assessment.chance,
    }


def assessment_from_json(stored: Mapping[str, Any]) -> Assessment:
    return Assessment(
        stored["game"],
        stored["turn"],
        Side(stored["side"]),
        Category(stored["category"]),
        verdict_from_json(stored["verdict"]),
        stored["luck"],
        stored["stake"],
        stored["chance"],
    )


def _ranked_to_json(ranked: RankedPlay) -> dict[str, Any]:
    figures = {"equity": ranked.equity, "chances": list(astuple(ranked.chances))}
    return play_to_json(ranked.play) | figures | {"plies": ranked.plies}


def _ranked_from_json(stored: Mapping[str, Any]) -> RankedPlay:
    chances = Chances(*stored["chances"])
    return RankedPlay(play_from_json(stored), stored["equity"], chances, stored["plies"])
