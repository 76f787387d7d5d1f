"""Verdicts on plays and cube actions, and the review of a whole match."""

from parlour.backgammon.coach.stored import verdict_from_json, verdict_to_json
from parlour.backgammon.coach.verdict import (
    CubeChoice,
    CubeVerdict,
    Grade,
    PlayVerdict,
    Verdict,
    check_cube,
    check_play,
)
from parlour.backgammon.coach.words import (
    choice_name,
    cube_advice,
    differences,
    done_and_best,
    grade_name,
    headline,
)

__all__ = [
    "CubeChoice",
    "CubeVerdict",
    "Grade",
    "PlayVerdict",
    "Verdict",
    "check_cube",
    "check_play",
    "choice_name",
    "cube_advice",
    "differences",
    "done_and_best",
    "grade_name",
    "headline",
    "verdict_from_json",
    "verdict_to_json",
]
