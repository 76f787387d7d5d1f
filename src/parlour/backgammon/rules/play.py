"""All the steps of a turn."""

from dataclasses import dataclass, field
from functools import lru_cache

from parlour.backgammon.rules.position import BAR, Position
from parlour.backgammon.rules.roll import Roll
from parlour.backgammon.rules.step import Step, after_step, possible_steps


@dataclass(frozen=True, slots=True)
class Play:
    """Two plays are equal when they leave the same board. A blocked roll has no step."""

    steps: tuple[Step, ...] = field(compare=False)
    result: Position
    """The board after the play, with the other side on roll."""

    @property
    def journeys(self) -> tuple[tuple[Step, ...], ...]:
        """The steps of each checker that moved, joined alike whatever order they were made in."""
        journeys: list[tuple[Step, ...]] = []
        for step in sorted(self.steps, key=lambda it: -it.origin):
            for index, journey in enumerate(journeys):
                if journey[-1].destination == step.origin:
                    journeys[index] = (*journey, step)
                    break
            else:
                journeys.append((step,))
        return tuple(journeys)


@lru_cache(maxsize=32)
def legal_plays(position: Position, roll: Roll) -> tuple[Play, ...]:
    """One play for each board that the roll can leave. There is always at least one."""
    boards = _play_out(position, roll.dice, in_order=roll.is_double)
    if not roll.is_double:
        boards = _play_out(position, roll.dice[::-1], in_order=False) + boards
    # As many dice as possible must be played, and of two single dice the larger.
    most = max(_dice_used(steps) for steps, _ in boards)
    plays = {board: steps for steps, board in boards if _dice_used(steps) == most}
    return tuple(Play(steps, board.turned()) for board, steps in plays.items())


def _dice_used(steps: tuple[Step, ...]) -> tuple[int, int]:
    return len(steps), sum(step.die for step in steps)


def _play_out(
    position: Position, dice: tuple[int, ...], in_order: bool
) -> list[tuple[tuple[Step, ...], Position]]:
    """The longest ways to play these dice in turn. Equal dice need only go from back to front."""
    boards: list[tuple[tuple[Step, ...], Position]] = [((), position)]
    for die in dice:
        further = [
            ((*steps, step), after_step(board, step))
            for steps, board in boards
            for step in possible_steps(board, die, steps[-1].origin if steps and in_order else BAR)
        ]
        if not further:
            break
        boards = further
    return boards
