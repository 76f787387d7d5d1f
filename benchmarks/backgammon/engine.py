"""The time to choose a play, beside the gnubg program at the same setting.

Both get the same positions in the same order, in alternating blocks, each from an empty cache.
Ours is timed from the caller: it includes our own move generation and the pipe. The program is
timed inside its own process, around its bare search. Start-up is left out of both.
"""

import statistics
import time

from benchmarks.backgammon import gnubg_peer
from benchmarks.self_play import single_games
from parlour.backgammon.coach import Decision, decisions_of
from parlour.backgammon.engine import Engine
from parlour.backgammon.rules import Owner

PLAYS = 400
BLOCK = 50

PEER = """
context = {"cubeful": 1, "plies": 2, "deterministic": 1, "prune": 1, "noise": 0.0}
gnubg.command("set evaluation movefilter 2 0 0 8 0.16")
gnubg.command("set evaluation movefilter 2 1 -1 0 0")
found = []
for position, cube, owner, dice in given:
    info = {**gnubg.cubeinfo(cube, owner, 1, 0, (0, 0), 0), "jacoby": 1, "beavers": 0}
    board = gnubg.positionfromid(position)
    start = time.perf_counter()
    gnubg.findbestmove(board, info, context, tuple(dice))
    found.append(time.perf_counter() - start)
"""


def time_ours(decisions: list[Decision]) -> list[float]:
    seconds = []
    with Engine() as engine:
        engine.start()
        for decision in decisions:
            assert decision.roll
            start = time.perf_counter()
            engine.choose_play(decision.situation, decision.roll)
            seconds.append(time.perf_counter() - start)
    return seconds


def time_peer(decisions: list[Decision]) -> list[float]:
    owners = {Owner.CENTRE: -1, Owner.THEM: 0, Owner.ME: 1}
    given = [
        (it.situation.position.id, it.situation.cube, owners[it.situation.owner], it.roll.dice[:2])
        for it in decisions
        if it.roll
    ]
    return list(gnubg_peer.run_python(PEER, given))


def main() -> None:
    with Engine() as engine:
        decisions = [it for it in decisions_of(single_games(engine, 20)) if it.roll][:PLAYS]
    times: dict[str, list[float]] = {"Parlour": [], "gnubg": []}
    for start in range(0, len(decisions), BLOCK):
        times["Parlour"] += time_ours(decisions[start : start + BLOCK])
        times["gnubg"] += time_peer(decisions[start : start + BLOCK])
    for name, seconds in times.items():
        print(
            f"{name:8} {len(seconds)} plays: mean {statistics.mean(seconds) * 1000:.1f} ms, "
            f"median {statistics.median(seconds) * 1000:.1f} ms, worst {max(seconds) * 1000:.0f} ms"
        )
    print(f"ratio of the means: {sum(times['Parlour']) / sum(times['gnubg']):.2f}")


if __name__ == "__main__":
    main()
