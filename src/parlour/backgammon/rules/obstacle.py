"""Why a checker may not go where a player wants it."""

from dataclasses import dataclass
from enum import StrEnum

from parlour.backgammon.rules.graph import Node, StepGraph
from parlour.backgammon.rules.position import BAR, HOME, OFF, rearmost
from parlour.backgammon.rules.step import Step, possible_steps


class Rule(StrEnum):
    ENTER_FIRST = "enter_first"
    BOTH_DICE = "both_dice"
    LARGER_DIE = "larger_die"
    POINT_HELD = "point_held"
    NOT_ALL_HOME = "not_all_home"
    HIGHER_CHECKER = "higher_checker"
    """A die larger than needed bears off only from the highest occupied point."""
    NO_SUCH_DIE = "no_such_die"
    NO_CHECKER = "no_checker"


@dataclass(frozen=True, slots=True)
class Obstacle:
    rule: Rule
    number: int = 0
    """The point that is held, empty or higher, or the die that must be played."""


def obstacles(graph: StepGraph, node: Node, origin: int) -> dict[int, Obstacle]:
    """The destinations that the dice point to and the rules forbid, by the fewest dice first.

    Any other that is not a route's is simply not what the dice show.
    """
    found: dict[int, Obstacle] = {}
    allowed = set()
    for dice in _sequences(node.dice):
        destination = max(origin - sum(dice), OFF)
        if origin <= sum(dice[:-1]):
            continue
        if obstacle := _first_obstacle(graph, node, origin, dice):
            found.setdefault(destination, obstacle)
        else:
            allowed.add(destination)
    return {point: obstacle for point, obstacle in found.items() if point not in allowed}


def why_not(graph: StepGraph, node: Node, origin: int, destination: int) -> Obstacle:
    """Why a checker has no route to this destination."""
    return (
        _before_moving(node, origin)
        or obstacles(graph, node, origin).get(destination)
        or (_before_bearing_off(node) if destination == OFF else None)
        or Obstacle(Rule.NO_SUCH_DIE)
    )


def why_stuck(graph: StepGraph, node: Node, origin: int) -> Obstacle:
    """Why a checker has no route at all: the least evident of its obstacles."""
    each_die = filter(None, (_first_obstacle(graph, node, origin, (die,)) for die in node.dice))
    order = list(Rule)
    return min(each_die, key=lambda it: order.index(it.rule), default=Obstacle(Rule.NO_SUCH_DIE))


def _sequences(dice: tuple[int, ...]) -> list[tuple[int, ...]]:
    orders = dict.fromkeys((dice, dice[::-1]))
    return [order[:length] for length in range(1, len(dice) + 1) for order in orders]


def _before_moving(node: Node, origin: int) -> Obstacle | None:
    if not node.position.mine[origin]:
        return Obstacle(Rule.NO_CHECKER, origin)
    if node.position.mine[BAR] and origin != BAR:
        return Obstacle(Rule.ENTER_FIRST)
    return None


def _before_bearing_off(node: Node) -> Obstacle | None:
    return Obstacle(Rule.NOT_ALL_HOME) if rearmost(node.position.mine) > HOME else None


def _first_obstacle(
    graph: StepGraph, node: Node, origin: int, dice: tuple[int, ...]
) -> Obstacle | None:
    for die in dice:
        step = next((it for it in possible_steps(node.position, die) if it.origin == origin), None)
        if step is None:
            return _impossible(node, origin, die)
        if step not in node.steps:
            return _wasteful(graph, node, step)
        node, origin = graph.nodes[node.steps[step]], step.destination
    return None


def _impossible(node: Node, origin: int, die: int) -> Obstacle:
    if obstacle := _before_moving(node, origin):
        return obstacle
    if origin > die:
        return Obstacle(Rule.POINT_HELD, origin - die)
    return _before_bearing_off(node) or Obstacle(Rule.HIGHER_CHECKER, rearmost(node.position.mine))


def _wasteful(graph: StepGraph, node: Node, step: Step) -> Obstacle:
    """A step that is possible by itself, but leaves less of the roll played than could be."""
    if any(graph.nodes[number].steps for number in node.steps.values()):
        return Obstacle(Rule.BOTH_DICE)
    return Obstacle(Rule.LARGER_DIE, node.dice[0])
