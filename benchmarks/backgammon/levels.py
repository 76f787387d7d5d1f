"""The equity that each level loses per decision, on the same positions from 30 games.

The judge is the engine at two plies, so world class loses nothing by construction: what it
loses by the gnubg program's numbers is in `benchmarks.backgammon.scores`.
"""

from itertools import pairwise

from benchmarks.self_play import single_games
from parlour.backgammon.coach import (
    CubeChoice,
    CubeVerdict,
    Decision,
    decisions_of,
    performance_rating,
)
from parlour.backgammon.engine import Engine, Level

# Grandmaster looks further than the judge, who would take its better plays for mistakes.
LEVELS = [level for level in Level if level is not Level.GRANDMASTER]


def losses(engine: Engine, decision: Decision) -> tuple[dict[Level, float], bool]:
    """What each level loses here, and whether this counts as a decision."""
    situation, roll = decision.situation, decision.roll
    if roll:
        chosen = {level: engine.choose_play(situation, roll, level) for level in LEVELS}
        ranking = engine.rank_plays(situation, roll, including=chosen.values(), at_least=0)
        lost = {it.play: ranking[0].equity - it.equity for it in ranking}
        return {level: lost[play] for level, play in chosen.items()}, len(ranking) > 1
    answering = isinstance(decision.choice, CubeChoice) and decision.choice.is_answer
    truth, verdicts = engine.judge_cube(situation), {}
    for level in LEVELS:
        cube = engine.judge_cube(situation, level)
        answer = CubeChoice.TAKE if cube.take else CubeChoice.PASS
        offer = CubeChoice.DOUBLE if cube.double else CubeChoice.NO_DOUBLE
        verdicts[level] = CubeVerdict(situation, truth, answer if answering else offer)
    return {level: it.loss for level, it in verdicts.items()}, verdicts[Level.WORLD_CLASS].counts


def main() -> None:
    with Engine() as engine:
        found = [losses(engine, it) for it in decisions_of(single_games(engine, 30))]
    count = sum(counts for _, counts in found)
    totals = {level: sum(lost[level] for lost, _ in found) for level in LEVELS}
    for level, total in totals.items():
        print(
            f"{level:13} {total / count:.4f} a decision, PR {performance_rating(total, count):.1f}"
        )
    ordered = all(weaker > stronger for weaker, stronger in pairwise(totals.values()))
    print(f"{count} decisions; each level loses less than the one below: {ordered}")


if __name__ == "__main__":
    main()
