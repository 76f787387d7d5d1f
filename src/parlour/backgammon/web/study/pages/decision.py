"""One decision, as the board and the words beside it show it."""

from functools import partial

from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from parlour.backgammon.coach import (
    CubeChoice,
    CubeVerdict,
    Grade,
    PlayVerdict,
    Verdict,
    choice_name,
    depth_name,
    differences,
    done_and_best,
    grade_name,
    headline,
)
from parlour.backgammon.coach.figures import equity, percent
from parlour.backgammon.engine import RankedPlay
from parlour.backgammon.records import write_gnubg_id, write_play
from parlour.backgammon.rules import Situation
from parlour.backgammon.web.page_data import Cube, Diagram
from parlour.backgammon.web.pages.board import scene_data, steps_data
from parlour.backgammon.web.study.drills import identify
from parlour.backgammon.web.study.links import board_link, finding_link
from parlour.backgammon.web.study.models import Finding
from parlour.backgammon.web.study.page_data import Decision, DrawnPlay, Tone
from parlour.club.people import reading_language

_BEST_SHOWN = 3


def deciders_view(verdict: Verdict) -> Situation:
    answers = isinstance(verdict, CubeVerdict) and verdict.choice.is_answer
    return verdict.situation.turned() if answers else verdict.situation


def scene(verdict: Verdict) -> Diagram:
    """Whoever decides sits at the bottom, so that the points are numbered as in the words."""
    situation = deciders_view(verdict)
    if isinstance(verdict, PlayVerdict):
        return scene_data(situation, verdict.roll)
    offered: Cube = {"value": situation.cube, "owner": None, "offeredBy": "theirs"}
    shown = scene_data(situation)
    return shown | {"cube": offered} if verdict.choice.is_answer else shown


def standing(situation: Situation) -> str:
    """What bears on a decision and is not on the board."""
    parts = [_("Pips %(mine)s–%(theirs)s") % _both(situation.position.pips)]
    if situation.length:
        score = _("score %(mine)s–%(theirs)s to %(length)s")
        parts.append(score % {**_both(situation.score), "length": situation.length})
    elif situation.jacoby and situation.cube == 1:
        parts.append(_("Jacoby rule"))
    return " · ".join([*parts, "Crawford"] if situation.crawford else parts)


def shown_decision(
    verdict: Verdict, finding: Finding | None, *, swapped: bool = False, luck: str = ""
) -> Decision:
    """`finding` is the one that a deeper look at the analysis board would update."""
    language = reading_language()
    plays = _plays_shown(verdict) if isinstance(verdict, PlayVerdict) else []
    roll = verdict.roll if isinstance(verdict, PlayVerdict) else None
    doubled = isinstance(verdict, CubeVerdict) and verdict.choice.is_answer
    words = {
        "grade": verdict.grade,
        "grade_name": grade_name(verdict.grade, language) if verdict.counts or verdict.loss else "",
        "headline": headline(verdict, language),
        "differences": differences(verdict, language),
        "choices": _choices(verdict),
        "are_plays": bool(plays),
        "luck": luck,
        "depth": depth_name(verdict.judged, language),
        # The analysis board has the doubler at the bottom.
        "analysis": _analysis_link(verdict, finding, dark=swapped != doubled),
        "xgid": identify(verdict),
        "gnubg_id": write_gnubg_id(verdict.situation, roll, doubled),
    }
    return {
        "scene": scene(verdict) | {"swapped": swapped},
        "standing": standing(deciders_view(verdict)),
        "plays": [_drawn(verdict, it) for it in plays],
        "html": render_to_string("study/verdict.html", words),
    }


def _analysis_link(verdict: Verdict, finding: Finding | None, *, dark: bool) -> str:
    tried = write_play(verdict.played.play) if isinstance(verdict, PlayVerdict) else ""
    link = partial(finding_link, finding=finding) if finding else board_link
    return link(identify(verdict), tried=tried, dark=int(dark))


def _both(pair: tuple[int, int]) -> dict[str, int]:
    return {"mine": pair[0], "theirs": pair[1]}


def _plays_shown(verdict: PlayVerdict) -> list[RankedPlay]:
    """The best few that were looked at to the same depth, and the one that was made."""
    best = [it for it in verdict.ranking if it.depth == verdict.best.depth][:_BEST_SHOWN]
    shown = [verdict.played if it.play == verdict.played.play else it for it in best]
    return shown if verdict.played in shown else [*shown[: _BEST_SHOWN - 1], verdict.played]


def _tone(verdict: Verdict, is_best: bool, is_made: bool) -> Tone | None:
    if is_best:
        return "best"
    return "mistake" if is_made and verdict.grade is not Grade.FINE else None


def _drawn(verdict: Verdict, ranked: RankedPlay) -> DrawnPlay:
    assert isinstance(verdict, PlayVerdict)
    is_best, is_made = ranked.play == verdict.best.play, ranked is verdict.played
    return {
        "steps": steps_data(ranked.play.steps),
        "tone": _tone(verdict, is_best, is_made),
        "compared": is_best or is_made,
    }


def _choices(verdict: Verdict) -> list[dict[str, object]]:
    language = reading_language()
    if isinstance(verdict, CubeVerdict):
        return [
            _cube_choice(verdict, it) for it in sorted(verdict.equities, key=verdict.best.__ne__)
        ]
    return [
        {
            "name": write_play(it.play) or done_and_best(verdict, language)[0],
            "wins": percent(it.chances.win, language),
            "behind": _behind(it.equity - verdict.best.equity),
            "is_best": (is_best := it.play == verdict.best.play),
            "is_made": it is verdict.played,
            "tone": _tone(verdict, is_best, it is verdict.played),
        }
        for it in _plays_shown(verdict)
    ]


def _cube_choice(verdict: CubeVerdict, choice: CubeChoice) -> dict[str, object]:
    is_best, is_made = choice is verdict.best, choice is verdict.choice
    return {
        "name": choice_name(choice, reading_language()),
        "behind": _behind(verdict.equities[choice] - verdict.equities[verdict.best]),
        "is_best": is_best,
        "is_made": is_made,
        "tone": _tone(verdict, is_best, is_made),
    }


def _behind(gap: float) -> str:
    return equity(gap, reading_language()) if round(gap, 3) < 0 else ""
