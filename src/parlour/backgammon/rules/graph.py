"""Every order in which a roll can be played, so that a board can follow it and know no rule."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from parlour.backgammon.rules.play import legal_plays
from parlour.backgammon.rules.position import OFF, Position
from parlour.backgammon.rules.roll import Roll
from parlour.backgammon.rules.step import Step, after_step, possible_steps

Route = tuple[Step, ...]


@dataclass(frozen=True, slots=True)
class Node:
    position: Position
    """Seen by the side that is playing."""
    dice: tuple[int, ...]
    """Those not yet used, the larger first."""
    complete: bool
    """The board is the result of some legal play, so it can be confirmed."""
    steps: Mapping[Step, int]
    """Each step that can still end in a legal play, and the number of the node it leads to."""


@dataclass(frozen=True, slots=True)
class StepGraph:
    nodes: tuple[Node, ...]
    """The first is the position as rolled."""

    def routes(self, node: Node) -> dict[int, dict[int, Route]]:
        """For each checker that can move, the route that it takes to each destination."""
        routes: dict[int, dict[int, Route]] = {}
        for route in sorted(self._journeys(node, None), key=_preference):
            routes.setdefault(route[0].origin, {}).setdefault(route[-1].destination, route)
        return routes

    def _journeys(self, node: Node, origin: int | None) -> Iterator[Route]:
        for step, number in node.steps.items():
            if origin in (None, step.origin):
                yield (step,)
                for rest in self._journeys(self.nodes[number], step.destination):
                    yield (step, *rest)


def _preference(route: Route) -> tuple[int, int, int]:
    """Fewest dice, then no hit on the way, then the larger die first; but bear off thriftily."""
    bears_off_at_once = route[0].destination == OFF
    hits_on_the_way = sum(step.hits for step in route[:-1])
    return len(route), hits_on_the_way, route[0].die if bears_off_at_once else -route[0].die


_State = tuple[Position, tuple[int, ...]]


def step_graph(position: Position, roll: Roll) -> StepGraph:
    results = {play.result.turned() for play in legal_plays(position, roll)}
    onward: dict[_State, dict[Step, _State]] = {}

    def can_finish(state: _State) -> bool:
        board, dice = state
        if state not in onward:
            reached = {
                step: (after_step(board, step), without(dice, die))
                for die in dict.fromkeys(dice)
                for step in possible_steps(board, die)
            }
            onward[state] = {step: then for step, then in reached.items() if can_finish(then)}
        return board in results or bool(onward[state])

    can_finish((position, roll.dice))
    states = [state for state in reversed(onward) if can_finish(state)]
    numbers = {state: number for number, state in enumerate(states)}
    return StepGraph(
        tuple(
            Node(
                board,
                dice,
                complete=board in results,
                steps={step: numbers[then] for step, then in onward[board, dice].items()},
            )
            for board, dice in states
        )
    )


def without(dice: tuple[int, ...], die: int) -> tuple[int, ...]:
    index = dice.index(die)
    return dice[:index] + dice[index + 1 :]
