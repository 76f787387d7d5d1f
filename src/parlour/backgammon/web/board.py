"""What the board's scripts are given: positions, step graphs and the words around them."""

from collections.abc import Iterable
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from parlour.backgammon.records import explain_obstacle
from parlour.backgammon.rules import (
    BAR,
    OFF,
    Node,
    Obstacle,
    Owner,
    Position,
    Roll,
    Route,
    Situation,
    Step,
    StepGraph,
    obstacles,
    step_graph,
    why_not,
    why_stuck,
)
from parlour.club.people import reading_language

Data = dict[str, Any]

_OWNERS = {Owner.CENTRE: None, Owner.ME: "mine", Owner.THEM: "theirs"}


def scene_data(situation: Situation, roll: Roll | None = None) -> Data:
    """A still picture, with the side on roll at the bottom. The Crawford game has no cube."""
    position = situation.position
    cube = {"value": situation.cube, "owner": _OWNERS[situation.owner]}
    return {
        "position": {"mine": position.mine, "theirs": position.theirs},
        "cube": None if situation.crawford else cube,
        "dice": [{"value": die, "side": "mine"} for die in roll.dice] if roll else [],
    }


def steps_data(steps: Iterable[Step]) -> list[Data]:
    return [
        {"from": step.origin, "to": step.destination, "die": step.die, "hit": step.hits}
        for step in steps
    ]


def graph_data(position: Position, roll: Roll) -> Data:
    """The answer to every touch that this roll allows, so that the page needs no rule."""
    graph = step_graph(position, roll)
    reasons: dict[Obstacle, int] = {}
    nodes = []
    for node in graph.nodes:
        routes = graph.routes(node)
        origins = [place for place in range(1, BAR + 1) if node.position.mine[place] and node.dice]
        checkers = {}
        for origin in origins:
            onward = routes.get(origin, {})
            refused = _refusals(graph, node, origin, onward)
            checkers[origin] = {
                "routes": {to: _edges(graph, node, route) for to, route in onward.items()},
                "refused": {
                    to: reasons.setdefault(why, len(reasons)) for to, why in refused.items()
                },
            }
        nodes.append({"left": node.dice, "complete": node.complete, "checkers": checkers})
    return {
        "nodes": nodes,
        "reasons": [explain_obstacle(why, reading_language()) for why in reasons],
    }


def _edges(graph: StepGraph, node: Node, route: Route) -> list[tuple[int, int, int, int]]:
    edges = []
    for step in route:
        edges.append((step.destination, step.die, int(step.hits), node.steps[step]))
        node = graph.nodes[node.steps[step]]
    return edges


def _refusals(
    graph: StepGraph, node: Node, origin: int, routes: dict[int, Route]
) -> dict[int | str, Obstacle]:
    """By destination. A checker that cannot move at all also has its reason under `stuck`."""
    refused: dict[int | str, Obstacle] = {}
    refused.update(obstacles(graph, node, origin).items())
    if OFF not in routes and OFF not in refused:
        refused[OFF] = why_not(graph, node, origin, OFF)
    if not routes:
        refused["stuck"] = why_stuck(graph, node, origin)
    return refused


def board_texts() -> dict[str, str]:
    return {
        "board": _("Backgammon board. Arrow keys go from point to point, and Enter touches one."),
        "point": pgettext("backgammon", "Point %(point)s"),
        "bar": pgettext("backgammon", "Bar"),
        "off": pgettext("backgammon", "Borne off"),
        "your_checkers": _("your checkers: %(count)s"),
        "their_checkers": _("opposing checkers: %(count)s"),
        "destination": pgettext("backgammon", "destination"),
        "not_yours": _("Touch one of your own checkers, the light ones."),
        "no_dice_left": _("All the dice are used. Confirm your play, or undo a step."),
        "no_such_die": _("The dice do not take that checker there."),
        "backwards": _("Checkers only go forward, from point 24 towards point 1."),
    }
