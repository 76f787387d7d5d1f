"""Phases a second of `parlour diplomacy batch judge`, beside PyPI's `diplomacy`.

    python -m benchmarks.diplomacy.judge GAMES.jsonl

Both run as fresh processes on the same file of games, so start-up and JSON are counted for both.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

OURS = [sys.executable, "-m", "parlour", "diplomacy", "batch", "judge"]
PEER = [sys.executable, "-m", "benchmarks.diplomacy.judge_peer"]
TARGET_RATIO = 15
TARGET_MEGABYTES = 100


@dataclass(frozen=True)
class Run:
    seconds: float
    cpu_seconds: float
    megabytes: float
    phases: int
    as_recorded: int


def run(command: list[str], games: Path) -> Run:
    with games.open("rb") as requests, tempfile.TemporaryFile() as answers:
        started = time.perf_counter()
        process = subprocess.Popen(command, stdin=requests, stdout=answers)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        if status:
            sys.exit(f"{' '.join(command)} failed")
        requests.seek(0)
        answers.seek(0)
        matches = [
            step["expect"] == judged
            for request, answer in zip(requests, answers, strict=True)
            for step, judged in zip(
                json.loads(request)["steps"], json.loads(answer)["steps"], strict=True
            )
        ]
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return Run(seconds, usage.ru_utime + usage.ru_stime, megabytes, len(matches), sum(matches))


def summary(name: str, runs: list[Run]) -> float:
    seconds = statistics.median(each.seconds for each in runs)
    cpu = statistics.median(each.cpu_seconds for each in runs)
    print(
        f"{name:<10} {runs[0].phases / seconds:7.0f} phases/s  {seconds:6.2f} s ({cpu:.2f} s CPU)  "
        f"{max(each.megabytes for each in runs):4.0f} MB  "
        f"{runs[0].as_recorded} of {runs[0].phases} phases as recorded"
    )
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=Path, help="games in the form that `batch judge` reads")
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    ours, peer = [], []
    for _ in range(options.rounds):
        ours.append(run(OURS, options.games))
        peer.append(run(PEER, options.games))
    our_seconds = summary("parlour", ours)
    ratio = summary("diplomacy", peer) / our_seconds
    print(f"{ratio:.1f} times as fast (target: {TARGET_RATIO}, in under {TARGET_MEGABYTES} MB)")
    sys.exit(ratio < TARGET_RATIO or any(each.megabytes >= TARGET_MEGABYTES for each in ours))


if __name__ == "__main__":
    main()
