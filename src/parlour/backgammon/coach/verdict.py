"""What a play or a cube action cost, beside the best one."""

from dataclasses import dataclass
from enum import StrEnum

from parlour.backgammon.engine import FULL_EFFORT, CubeJudgement, Effort, Engine, RankedPlay
from parlour.backgammon.rules import Play, Roll, Situation

_PLAYS_KEPT = 5
_CLOSE_CUBE = 0.16


class Grade(StrEnum):
    """GNU Backgammon's grades. What is `FINE` is within the engine's own doubt: not a mistake."""

    FINE = "fine"
    DOUBTFUL = "doubtful"
    BAD = "bad"
    VERY_BAD = "very_bad"

    @classmethod
    def of(cls, loss: float) -> "Grade":
        return max((it for it in cls if loss >= it.least_loss), key=lambda it: it.least_loss)

    @property
    def least_loss(self) -> float:
        return {Grade.DOUBTFUL: 0.03, Grade.BAD: 0.06, Grade.VERY_BAD: 0.12}.get(self, 0)


class CubeChoice(StrEnum):
    NO_DOUBLE = "no_double"
    DOUBLE = "double"
    TAKE = "take"
    PASS = "pass"

    @property
    def is_answer(self) -> bool:
        return self in (CubeChoice.TAKE, CubeChoice.PASS)


@dataclass(frozen=True, slots=True)
class PlayVerdict:
    situation: Situation
    roll: Roll
    played: RankedPlay
    ranking: tuple[RankedPlay, ...]
    """The few best plays, the best first."""

    @property
    def best(self) -> RankedPlay:
        return self.ranking[0]

    @property
    def loss(self) -> float:
        return max(self.best.equity - self.played.equity, 0)

    @property
    def grade(self) -> Grade:
        return Grade.of(self.loss)

    @property
    def counts(self) -> bool:
        """A forced play is no decision."""
        return len(self.ranking) > 1


@dataclass(frozen=True, slots=True)
class CubeVerdict:
    situation: Situation
    """The doubler's, also when the choice is the answer to a double."""
    judgement: CubeJudgement
    choice: CubeChoice

    @property
    def best(self) -> CubeChoice:
        if self.choice.is_answer:
            return CubeChoice.TAKE if self.judgement.take else CubeChoice.PASS
        return CubeChoice.DOUBLE if self.judgement.double else CubeChoice.NO_DOUBLE

    @property
    def equities(self) -> dict[CubeChoice, float]:
        """The two things that this player could do, and what each is worth to them."""
        cube = self.judgement
        if self.choice.is_answer:
            return {CubeChoice.TAKE: -cube.double_take, CubeChoice.PASS: -cube.double_pass}
        return {CubeChoice.NO_DOUBLE: cube.no_double, CubeChoice.DOUBLE: cube.doubled}

    @property
    def loss(self) -> float:
        return max(self.equities.values()) - self.equities[self.choice]

    @property
    def grade(self) -> Grade:
        return Grade.of(self.loss)

    @property
    def counts(self) -> bool:
        """Not doubling is a decision only when a double was worth a thought."""
        far_better = self.judgement.no_double - self.judgement.doubled >= _CLOSE_CUBE
        return self.choice is not CubeChoice.NO_DOUBLE or not far_better


Verdict = PlayVerdict | CubeVerdict


def check_play(
    engine: Engine, situation: Situation, roll: Roll, play: Play, effort: Effort = FULL_EFFORT
) -> PlayVerdict:
    """`play` must be legal."""
    ranking = engine.rank_plays(situation, roll, effort, including=[play], at_least=0)
    found = next(it for it in ranking if it.play == play)
    # The ranking's play leaves the same board, but these are the steps that the player made.
    played = RankedPlay(play, found.equity, found.chances, found.plies)
    return PlayVerdict(situation, roll, played, tuple(ranking[:_PLAYS_KEPT]))


def check_cube(
    engine: Engine, situation: Situation, choice: CubeChoice, effort: Effort = FULL_EFFORT
) -> CubeVerdict:
    return CubeVerdict(situation, engine.judge_cube(situation, effort), choice)
