"""The figures of the rules page. The judge plays each one, so none can show a wrong result."""

from dataclasses import dataclass
from functools import cache

from django.utils.safestring import SafeString, mark_safe

from parlour.diplomacy.map.drawing import draw_inset
from parlour.diplomacy.map.scene import Scene
from parlour.diplomacy.rules.judge import judge
from parlour.diplomacy.rules.orders import Order
from parlour.diplomacy.rules.position import START, Position
from parlour.diplomacy.text.reasons import explain
from parlour.diplomacy.text.writing import phase_name, write_order
from parlour.diplomacy.web.learn.examples import orders, position
from parlour.diplomacy.web.learn.lessons import BUILD, CONVOY, CUT, RETREAT, STANDOFF, SUPPORT


@dataclass(frozen=True)
class Figure:
    drawing: SafeString
    lines: tuple[tuple[str, str], ...] = ()
    """Each order, and why it failed if it did."""


@cache
def figures(language: str) -> dict[str, Figure]:
    opening = orders(FRANCE="A PAR - BUR, F BRE - ENG, A MAR H")
    return {
        "board": Figure(_drawn(Scene(START), phase_name(START.phase, language), ())),
        "move": _played(
            position("S1901M", FRANCE="A PAR, F BRE, A MAR"), opening, ("ENG", "MAR"), language
        ),
        **{
            lesson.slug: _played(
                lesson.position, lesson.solution + lesson.others, lesson.view, language
            )
            for lesson in (STANDOFF, SUPPORT, CUT, CONVOY, RETREAT, BUILD)
        },
        "coasts": _played(
            position("S1902M", FRANCE="F GAS", ITALY="F LYO"),
            orders(FRANCE="F GAS - SPA/NC", ITALY="F LYO - SPA/SC"),
            ("GAS", "SPA/NC", "SPA/SC", "LYO"),
            language,
        ),
    }


def notation(language: str) -> list[tuple[str, str]]:
    """One order of each kind, in words and in short."""
    examples = orders(
        FRANCE="A PAR H, A PAR - BUR, A MAR S A PAR - BUR, A MAR S A BUR, "
        "F ENG C A BRE - WAL, A BUR R GAS, F BRE B, A PAR D"
    )
    return [(write_order(order, language), str(order)) for order in examples]


def _played(
    before: Position, given: tuple[Order, ...], view: tuple[str, ...], language: str
) -> Figure:
    verdict = judge(before, given)
    lines = tuple(
        (write_order(result.order, language), "" if result.succeeded else explain(result, language))
        for result in verdict.results
        if result.ordered
    )
    label = ". ".join(order for order, _ in lines)
    return Figure(_drawn(Scene.before(verdict), label, view), lines)


def _drawn(scene: Scene, label: str, view: tuple[str, ...]) -> SafeString:
    return mark_safe(draw_inset(scene, label, view))
