"""One member's heavy work beside an evening's play: `python -m benchmarks.load.heavy_member`.

Runs the load benchmark twice at a fifth of its size. The second time, one member imports 100 long
matches, asks for pictures in a loop and downloads their data. Exits with 1 if the others' 95th
percentile more than doubles, or if the club passes its memory.
"""

import argparse
import sys
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from benchmarks.load.club import new_club
from benchmarks.load.running import MOST_MB, make_plan, run_locust
from parlour.backgammon.records.files import write_mat
from tests.support.backgammon.positions import random_match
from tests.support.server import Club

MATCH_POINTS = 25
SECONDS_BETWEEN_DOWNLOADS = 5


class HeavyMember:
    def __init__(self, club, matches):
        from tests.support.sample_club import become_guest

        self.client, self.matches = become_guest(club.client()), matches
        self.done, self.stop = Counter(), threading.Event()

    def imports(self):
        for text in self.matches:
            if not self.stop.is_set():
                self._note("imports", self.client.post("/backgammon/import", data={"text": text}))

    def pictures(self):
        """Each of another position, so that none is found ready."""
        key = self.client.get("/diplomacy/sandbox").headers["Location"].rsplit("/", 1)[-1]
        at, year = f"/api/v1/diplomacy/sandboxes/{key}", 1901
        while not self.stop.is_set():
            year += 1
            turn = {"step": self.client.get(at).json()["step"], "turn": "SM", "year": year}
            self._note("edits", self.client.put(f"{at}/phase", json=turn))
            self._note("pictures", self.client.get(f"/diplomacy/sandbox/{key}/map.png"))

    def downloads(self):
        while not self.stop.wait(SECONDS_BETWEEN_DOWNLOADS):
            self._note("downloads", self.client.get("/account/download"))

    def _note(self, what, answer):
        self.done[f"{what} refused ({answer.status_code})" if answer.is_error else what] += 1


def evening(options, club, plan, member=None):
    with ThreadPoolExecutor(3) as threads, ExitStack() as ending:
        working = []

        def begin():
            ending.callback(member.stop.set)
            working.extend(map(threads.submit, (member.imports, member.pictures, member.downloads)))

        figures = run_locust(club, plan, options.seconds, begin if member else lambda: None)
    for work in working:
        work.result()
    return figures


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scale", type=float, default=0.2)
    parser.add_argument("--seconds", type=int, default=30, help="of each run")
    parser.add_argument("--matches", type=int, default=100)
    options = parser.parse_args()
    matches = [write_mat(random_match(seed, MATCH_POINTS)) for seed in range(options.matches)]
    with new_club(on_postgresql=False) as (folder, _furniture, circle):
        plans = [make_plan(circle, options.scale, run=run) for run in range(2)]
        with Club(folder) as club:
            quiet = evening(options, club, plans[0])
            member = HeavyMember(club, matches)
            heavy = evening(options, club, plans[1], member)
    before, beside = (figures["requests"]["Aggregated"][2] for figures in (quiet, heavy))
    faults = quiet["faults"] + heavy["faults"] + [it for it in member.done if "refused" in it]
    print(f"Matches of {sum(map(len, matches)) / len(matches) / 1000:.0f} kB, on average")
    print("The heavy member:", ", ".join(f"{count} {what}" for what, count in member.done.items()))
    print(f"The others' 95th percentile: {before} ms, then {beside} ms (target: at most double)")
    print(f"Peak memory: {heavy['memory']:.0f} MB (target: under {MOST_MB})")
    print(f"Errors: {len(faults)}", *set(faults), sep="\n  ")
    sys.exit(bool(faults) or beside > 2 * before or heavy["memory"] >= MOST_MB)


if __name__ == "__main__":
    main()
