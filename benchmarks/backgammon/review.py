"""`parlour backgammon analyse` beside the gnubg program's `analyse match`: the time, and each PR.

    python -m benchmarks.backgammon.review [--time] [FILE...]

With no file it reviews matches between an intermediate and an advanced computer. Both commands
are timed whole, at two plies, with luck. gnubg runs on one thread, with its default move filter
for analysis; with --time it also runs with our narrower one, on one 7-point match.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.backgammon import gnubg_peer
from benchmarks.self_play import play_match
from parlour.backgammon.coach import performance_rating
from parlour.backgammon.engine import Engine, Level
from parlour.backgammon.records.files import write_mat


def made_matches(folder: Path, lengths: list[int]) -> list[Path]:
    paths = [folder / f"match-{number}.mat" for number in range(len(lengths))]
    with Engine() as engine:
        for path, length in zip(paths, lengths, strict=True):
            match = play_match(engine, length, path.name, (Level.INTERMEDIATE, Level.ADVANCED))
            path.write_text(write_mat(match))
    return paths


def compare(path: Path, with_our_filter: bool) -> None:
    command = [sys.executable, "-m", "parlour", "backgammon", "analyse", "--json", str(path)]
    start = time.perf_counter()
    ours = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    seconds = time.perf_counter() - start
    print(f"{path.name}: {ours['games']} games in {seconds:.1f} s")
    filters = {"its own filter": [], "our filter": gnubg_peer.same_filter("analysis")}
    for name, settings in list(filters.items())[: 1 + with_our_filter]:
        start = time.perf_counter()
        theirs = gnubg_peer.analyse(path.resolve(), *settings)
        their_seconds = time.perf_counter() - start
        print(f"  gnubg, {name}: {their_seconds:.1f} s; ratio {seconds / their_seconds:.2f}")
        for rating, count, (loss, their_count) in zip(
            ours["pr"], ours["decisions"], theirs, strict=True
        ):
            expected = performance_rating(loss, their_count)
            close = abs(rating - expected) <= max(0.5, expected / 10)
            print(
                f"    PR {rating:.2f} over {count} decisions, against {expected:.2f} over "
                f"{their_count}: {'agrees' if close else 'DIFFERS'}"
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--time", action="store_true")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        lengths = [7] if options.time else [3] * 5
        for path in options.files or made_matches(Path(folder), lengths):
            compare(path, options.time)


if __name__ == "__main__":
    main()
