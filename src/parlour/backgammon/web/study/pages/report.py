"""The parts of a review's page, made again each time that more of it is known."""

from dataclasses import dataclass

from django.db.models import Q
from django.http import QueryDict
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from parlour.backgammon.coach import (
    Grade,
    PlayVerdict,
    Summary,
    done_and_best,
    grade_name,
    net_luck,
    rating_name,
    summarise,
)
from parlour.backgammon.coach.figures import decimal, equity, worth
from parlour.backgammon.web.study.drills import due_drills
from parlour.backgammon.web.study.models import Finding
from parlour.backgammon.web.study.page_data import Decision, ReviewState
from parlour.backgammon.web.study.pages.decision import shown_decision
from parlour.backgammon.web.study.pages.graph import chance_graph
from parlour.backgammon.web.study.performance import rated
from parlour.backgammon.web.study.sources import aided_games
from parlour.backgammon.web.study.visibility import Viewer
from parlour.club.people import reading_language

PAGE = 20
_NOTABLE_LUCK = 0.3


@dataclass(frozen=True)
class Listing:
    """Which decisions are listed. What the address gets wrong falls back to the default."""

    side: int | None = None
    game: int | None = None
    """One game in the order of play; without it, the worst of all games first."""
    rows: int = PAGE

    @classmethod
    def asked(cls, query: QueryDict) -> "Listing":
        def number(name: str) -> int | None:
            text = query.get(name, "")
            return int(text) if text.isascii() and text.isdigit() and len(text) < 5 else None

        return cls(number("side"), number("game"), number("rows") or PAGE)


def report(viewer: Viewer, listing: Listing) -> ReviewState:
    review = viewer.review
    findings = list(review.findings.defer("stored"))
    summaries = [summarise(findings, side) for side in viewer.sides]
    ratings = [summarise(rated(findings), side) for side in viewer.sides]
    own, other = viewer.names.values()
    context = {
        "review": review,
        "own": own,
        "other": other,
        "score": [review.shown_score[side] for side in viewer.sides],
        "ratings": [_rating(it) for it in ratings],
        "counted": [it.decisions for it in ratings],
        "tallies": _tallies(summaries, review.length > 0),
        "aided": bool(aided_games(review)),
        "partly_aided": len(rated(findings)) < len(findings),
        "drills": 0 if viewer.by_link else due_drills(viewer.reader.person, review).count(),
        "graph": chance_graph(review, findings, viewer.sides[0]),
        **_listed(viewer, listing),
    }
    parts = ("summary", "graph", "decisions")
    return {
        "done": review.done,
        "total": review.total,
        "games": review.games,
        "trouble": review.engine_trouble,
        "open": not review.is_complete or bool(review.table and not review.table.is_over),
        "parts": {part: render_to_string(f"study/{part}.html", context) for part in parts},
    }


def shown_finding(viewer: Viewer, finding: Finding) -> Decision:
    assessment = finding.assessment
    notable = abs(assessment.luck) >= _NOTABLE_LUCK
    swapped = assessment.side is not viewer.sides[0]
    shown = shown_decision(
        assessment.verdict,
        None if viewer.by_link else finding,
        swapped=swapped,
        luck=equity(assessment.luck, reading_language()) if notable else "",
    )
    return shown | {"title": f"{viewer.names[assessment.side]} · {_when(viewer, finding)}"}


def _rating(summary: Summary) -> dict[str, object]:
    if not summary.decisions:
        return {}
    language = reading_language()
    return {
        "pr": decimal(summary.rating, language, 1),
        "name": rating_name(summary.rating, language),
    }


def _tallies(summaries: list[Summary], in_match: bool) -> dict[str, object]:
    language = reading_language()
    return {
        "grades": [
            (grade, grade_name(grade, language), [it.mistakes[grade] for it in summaries])
            for grade in reversed(summaries[0].mistakes)
        ],
        "cost": [worth(-it.cost, in_match, language) for it in summaries],
        "luck": [worth(it, in_match, language) for it in net_luck(*summaries)],
    }


def _listed(viewer: Viewer, listing: Listing) -> dict[str, object]:
    # A double that nobody would think of is left out; a forced play stays, in the story of a game.
    findings = viewer.review.findings.exclude(Q(category="cube", counts=False, loss=0))
    if listing.side is not None:
        findings = findings.filter(side=listing.side)
    if listing.game is None:
        found = list(findings.filter(counts=True).order_by("-loss", "number")[: listing.rows + 1])
    else:
        found = list(findings.filter(game=listing.game))
    shown = found[: listing.rows] if listing.game is None else found
    called = viewer.names
    return {
        "rows": [_row(viewer, it, called[it.assessment.side]) for it in shown],
        "more": listing.rows + 2 * PAGE if len(found) > len(shown) else 0,
    }


def _row(viewer: Viewer, finding: Finding, name: str) -> dict[str, object]:
    language, verdict = reading_language(), finding.assessment.verdict
    done, best = done_and_best(verdict, language)
    is_mistake = verdict.grade is not Grade.FINE
    return {
        "number": finding.number,
        "name": name,
        "own": finding.side == viewer.sides[0],
        "when": _when(viewer, finding),
        "roll": "-".join(str(verdict.roll)) if isinstance(verdict, PlayVerdict) else "",
        "done": done,
        "best": best if is_mistake else "",
        "grade": verdict.grade,
        "grade_name": grade_name(verdict.grade, language) if is_mistake else "",
        "loss": equity(-verdict.loss, language) if round(verdict.loss, 3) else "",
        "counts": verdict.counts,
    }


def _when(viewer: Viewer, finding: Finding) -> str:
    facts = {"game": finding.game, "turn": finding.assessment.turn}
    return (
        _("game %(game)s, turn %(turn)s") if viewer.review.games > 1 else _("turn %(turn)s")
    ) % facts
