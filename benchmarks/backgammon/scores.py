"""What our plays and cube actions lose at 100 match scores, by the gnubg program's numbers.

A game is played at each score. Three of its plays and its two closest cube decisions go to gnubg
as its own IDs, and it judges at two plies what our default level chose.
"""

import random
import statistics
from typing import Any

from benchmarks.backgammon import gnubg_peer
from benchmarks.self_play import PLAYERS, play_game
from parlour.backgammon.coach import Decision, decisions_of
from parlour.backgammon.engine import Engine, Level
from parlour.backgammon.records import parse_play, write_gnubg_id
from parlour.backgammon.records.files import MatchRecord
from parlour.backgammon.rules import Game, Match, legal_plays

SCORES = 100

PEER = """
for line in ("set player 0 human", "set player 1 human", "set automatic roll off",
             "set output mwc off", "set evaluation movefilter 2 0 0 16 0.32"):
    gnubg.command(line)
context = {"cubeful": 1, "plies": 2, "deterministic": 1, "prune": 1, "noise": 0.0}
found = []
for identifier, has_dice in given:
    gnubg.command("set gnubgid " + identifier)
    if has_dice:
        found.append([(it["move"], it["equity"]) for it in gnubg.hint(500)["hint"]])
    else:
        found.append(gnubg.cfevaluate(gnubg.board(), gnubg.cubeinfo(), context)[1:4])
"""


def scores(chance: random.Random) -> list[Match]:
    """A fifth are Crawford games, and a tenth come after one."""
    crawford = [Match(n, (n - 1, s), True) for n in (3, 5, 7, 11, 25) for s in range(n - 1)]
    after = [Match(it.length, it.score) for it in crawford if it.score[1]]
    others = [
        Match(n, (first, second))
        for n in (3, 5, 7, 11, 25)
        for first in range(max(n - 10, 0), n - 1)
        for second in range(max(n - 10, 0), n - 1)
    ]
    return (
        chance.sample(crawford, 20) + chance.sample(after, 10) + chance.sample(others, SCORES - 30)
    )


def sample(engine: Engine, match: Match, chance: random.Random) -> list[Decision]:
    game = play_game(engine, Game(match), str(match), (Level.EXPERT, Level.EXPERT))
    decisions = decisions_of(MatchRecord(PLAYERS, (game,)))
    plays = [
        it for it in decisions if it.roll and len(legal_plays(it.situation.position, it.roll)) > 1
    ]

    def margin(decision: Decision) -> float:
        cube = engine.judge_cube(decision.situation, Level.EXPERT)
        return abs(cube.no_double - cube.doubled)

    cubes = {it.situation: it for it in decisions if not it.roll}.values()
    return chance.sample(plays, min(3, len(plays))) + sorted(cubes, key=margin)[:2]


def losses(engine: Engine, decision: Decision, theirs: Any) -> dict[str, float]:
    situation, roll = decision.situation, decision.roll
    if roll:
        equities = {parse_play(text, situation.position, roll): it for text, it in theirs}
        return {"plays": theirs[0][1] - equities[engine.choose_play(situation, roll)]}
    no_double, take, drop = theirs
    ours, doubled = engine.judge_cube(situation), min(take, drop)
    return {
        "doubles": max(no_double, doubled) - (doubled if ours.double else no_double),
        "takes": (take if ours.take else drop) - doubled,
    }


def main() -> None:
    chance = random.Random(0)
    with Engine() as engine:
        decisions = [it for match in scores(chance) for it in sample(engine, match, chance)]
        given = [(write_gnubg_id(it.situation, it.roll), bool(it.roll)) for it in decisions]
        answers = gnubg_peer.run_python(PEER, given)
        found = [losses(engine, *pair) for pair in zip(decisions, answers, strict=True)]
    for kind in ("plays", "doubles", "takes"):
        lost = [it[kind] for it in found if kind in it]
        print(f"{len(lost)} {kind}: mean loss {statistics.mean(lost):.5f}, worst {max(lost):.4f}")


if __name__ == "__main__":
    main()
