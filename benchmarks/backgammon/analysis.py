"""3-ply and rollouts beside the installed `gnubg`'s: whether they agree, and how long each takes.

Half the positions are plays and half cube decisions, from a money game and from a match.
Each side is one whole command. gnubg runs on one thread; our rollouts use two engines.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from math import hypot
from typing import Any

from benchmarks.backgammon.gnubg_peer import run_commands
from benchmarks.self_play import play_game
from parlour.backgammon.coach import Decision, decisions_of
from parlour.backgammon.engine import Engine, Level
from parlour.backgammon.records import parse_play, write_gnubg_id
from parlour.backgammon.records.files import MatchRecord
from parlour.backgammon.rules import Game, Match, legal_plays

PLAYS = 2
TRUNCATE = 7
MARK = "Setting GNUbg ID"
NUMBER = r"[-+]?\d\.\d+"

Figures = dict[str, tuple[float, float]]
"""An equity and its standard error, by the board that a play leaves or by the cube's line."""


def positions(count: int) -> list[Decision]:
    levels = (Level.EXPERT, Level.EXPERT)
    with Engine() as engine:
        starts = (Game(), Game(Match(7, (2, 4)))) * 2
        games = [play_game(engine, it, f"analysis {n}", levels) for n, it in enumerate(starts)]
    every = [it for game in games for it in decisions_of(MatchRecord(("", ""), (game,)))]
    plays = [it for it in every if it.roll and len(legal_plays(it.situation.position, it.roll)) > 3]
    cubes = [it for it in every if not it.roll]
    half = count // 2
    return [it for kind in (plays, cubes) for it in kind[1 :: len(kind) // half][:half]]


def ours(decisions: Sequence[Decision], depth: dict[str, Any]) -> list[Figures]:
    asked = (
        {"position": write_gnubg_id(it.situation, it.roll), "plays": PLAYS, **depth}
        for it in decisions
    )
    command = [sys.executable, "-m", "parlour", "backgammon", "batch", "analyse"]
    lines = "\n".join(map(json.dumps, asked))
    done = subprocess.run(command, input=lines, capture_output=True, text=True, check=True)
    return [_our_figures(json.loads(line)) for line in done.stdout.splitlines()]


def _our_figures(answer: dict[str, Any]) -> Figures:
    if cube := answer.get("cube"):
        return {line: (cube[line], cube["error"] or 0) for line in ("no_double", "double_take")}
    return {it["result"]: (it["equity"], it["error"] or 0) for it in answer["plays"]}


def theirs(decisions: Sequence[Decision], trials: int) -> list[Figures]:
    plies = 2 if trials else 3
    typed = [
        "set player 0 human",
        "set automatic roll off",
        "set confirm new off",
        "set beavers 0",
        "set output digits 5",
        f"set evaluation chequerplay evaluation plies {plies}",
        f"set evaluation cubedecision evaluation plies {plies}",
        f"set evaluation movefilter 2 0 {PLAYS} 8 0.16",
        f"set evaluation movefilter 3 0 {PLAYS} 14 0.32",
        f"set evaluation movefilter 3 2 {PLAYS} 2 0.08",
        f"set rollout trials {trials or 1}",
        "set rollout seed 1",
        "set rollout truncation enable on",
        f"set rollout truncation plies {TRUNCATE}",
        "set rollout cubedecision plies 0",
    ]
    for it in decisions:
        typed += [f"set gnubgid {write_gnubg_id(it.situation, it.roll)}", f"hint {PLAYS}"]
        if trials and it.roll:
            typed += ["cmark move set rollout 1 2", "analyse rollout move", f"hint {PLAYS}"]
        elif trials:
            typed += ["cmark cube set rollout", "analyse rollout cube", "hint"]
    reports = run_commands(*typed).split(MARK)[1:]
    return [
        _their_figures(decision, report.rpartition("Rollout done")[2])
        for decision, report in zip(decisions, reports, strict=True)
    ]


def _their_figures(decision: Decision, report: str) -> Figures:
    errors = [float(it) for it in re.findall(rf"CF +({NUMBER})\]", report)] or [0.0] * PLAYS
    if roll := decision.roll:
        listed = re.findall(rf"\d\. (?:Rollout|Cubeful 3-ply) +(.+?) +Eq\.: +({NUMBER})", report)
        position = decision.situation.position
        found = [(parse_play(text, position, roll).result.id, worth) for text, worth in listed]
    else:
        labels = {"no_double": "No (?:re)?double", "double_take": "(?:Red|D)ouble, take"}
        found = [(line, re.findall(rf"{it} +({NUMBER})", report)[0]) for line, it in labels.items()]
    return {key: (float(worth), error) for (key, worth), error in zip(found, errors, strict=False)}


def timed(name: str, work: Callable[[], list[Figures]]) -> list[Figures]:
    started, before = time.perf_counter(), os.times()
    found = work()
    cpu = sum(os.times()[2:4]) - sum(before[2:4])
    print(f"  {name}: {time.perf_counter() - started:.1f} s by the clock, {cpu:.1f} s of CPU")
    return found


def compare(decisions: Sequence[Decision], trials: int) -> None:
    print(f"Rollouts of {trials} trials, cut at {TRUNCATE} rolls" if trials else "3-ply")
    depth = {"rollout": {"trials": trials, "truncate": TRUNCATE}} if trials else {"plies": 3}
    mine = timed("Parlour", lambda: ours(decisions, depth))
    peer = timed("gnubg", lambda: theirs(decisions, trials))
    gaps = [
        (abs(one[key][0] - other[key][0]), hypot(one[key][1], other[key][1]))
        for one, other in zip(mine, peer, strict=True)
        for key in one.keys() & other.keys()
    ]
    print(f"  {len(gaps)} of {sum(map(len, mine))} equities are of lines that both chose")
    if trials:
        # A line that ends in a pass is exact on both sides, but for rounding.
        apart = [gap / max(error, 1e-4) for gap, error in gaps]
        print(f"  {sum(it <= 3 for it in apart)} within 3 standard errors; worst {max(apart):.1f}")
    else:
        print(f"  {sum(gap <= 0.005 for gap, _ in gaps)} within 0.005; worst {max(gaps)[0]:.4f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=20)
    parser.add_argument("--trials", type=int, default=72)
    options = parser.parse_args()
    decisions = positions(options.positions)
    compare(decisions, 0)
    compare(decisions, options.trials)


if __name__ == "__main__":
    main()
