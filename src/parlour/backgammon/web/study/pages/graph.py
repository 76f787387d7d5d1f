"""The winning chances through a match, as the shapes of a picture. Places are in per cent."""

from collections.abc import Sequence
from itertools import groupby

from parlour.backgammon.coach import Grade
from parlour.backgammon.rules import Side
from parlour.backgammon.web.study.models import Finding, Review

_RADII = {Grade.DOUBTFUL: 3, Grade.BAD: 4.5, Grade.VERY_BAD: 6.5}
_MOST_GAMES_NUMBERED = 12


def chance_graph(review: Review, findings: Sequence[Finding], side: Side) -> dict[str, object]:
    def x(number: int) -> str:
        return f"{100 * (number + 1) / max(review.total, 1):.2f}"

    def y(finding: Finding) -> str:
        return f"{100 * (1 - finding.chance if side is Side.FIRST else finding.chance):.1f}"

    # The line stops at the first decision that is still to come, and between single games.
    known = [it for index, it in enumerate(findings) if it.number == index]
    runs = [list(run) for _, run in groupby(known, lambda it: 0 if review.length else it.game)]
    line = area = ""
    for run in runs:
        points = " ".join(f"{x(it.number)},{y(it)}" for it in run)
        start = x(run[0].number - 1)
        line += f"M{start},{y(run[0])} {points}"
        area += f"M{start},50V{y(run[0])}L{points}V50Z"
    firsts = [next(game) for _, game in groupby(known, lambda it: it.game)]
    return {
        "line": line,
        "area": area,
        "games": [
            {
                "x": x(it.number - 1),
                "number": it.game if 1 < review.games <= _MOST_GAMES_NUMBERED else "",
            }
            for it in firsts
        ],
        "marks": [
            {
                "x": x(it.number),
                "y": y(it),
                "radius": str(radius),
                "number": it.number,
                "own": it.side == side,
            }
            for it in sorted(findings, key=lambda it: it.loss)
            if (radius := _RADII.get(Grade.of(it.loss)))
        ],
    }
