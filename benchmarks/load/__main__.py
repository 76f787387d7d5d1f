"""A busy evening: `python -m benchmarks.load [--scale 1] [--slower 1] [--processes 1]`.

Starts a club on loopback, and has Locust keep 1,000 pages open on it: 100 Diplomacy games,
20 backgammon tables and onlookers. Exits with 1 if a target is missed.
"""

import argparse
import contextlib
import json
import subprocess
import sys
import threading
import time
from collections import Counter
from pathlib import Path

import psutil

from benchmarks.load.club import new_club
from tests.support.command import environment
from tests.support.server import Club

GAMES, TABLES, STREAMS = 100, 20, 1000
SLOWEST_MS, MOST_MB = 300, 800
ARRIVALS_A_SECOND = 100


def make_plan(circle, scale, greedy):
    """Copies the circle for each game, and signs in everyone who will come."""
    from django.db import transaction
    from django.test import Client

    from benchmarks.load.circle import MESSAGE
    from benchmarks.load.copies import Original
    from parlour.club.people import create_guest
    from parlour.diplomacy.web.play.models import Game

    def signed_in(person):
        browser = Client()
        browser.force_login(person)
        return {"session": browser.session.session_key}

    original, games, tables = Original(), round(GAMES * scale), round(TABLES * scale)
    with transaction.atomic():
        ids = [original.copy(number)[circle["game"]] for number in range(1, games + 1)]
        diplomats = [
            signed_in(seat.person)
            | {"game": game, "power": seat.power, "share_of_turn_left": 1 - (number + 1) / games}
            for number, game in enumerate(ids)
            for seat in Game.objects.get(pk=game).table
        ]
        others = round(STREAMS * scale) - len(diplomats)
        guests = [signed_in(create_guest("Guest")) for _ in range(others)]
    people = {"diplomats": diplomats, "backgammon": guests[:tables], "onlookers": guests[tables:]}
    people["greedy"] = [signed_in(create_guest("Guest"))] if greedy else []
    return people | {"message": MESSAGE}


class Gauge(threading.Thread):
    """Follows the resident memory of the servers and their children, added up."""

    def __init__(self, clubs):
        super().__init__(daemon=True)
        self.servers, self.peak_mb = [psutil.Process(club.process.pid) for club in clubs], 0
        self.start()

    def run(self):
        while True:
            with contextlib.suppress(psutil.Error):
                family = [
                    it for each in self.servers for it in (each, *each.children(recursive=True))
                ]
                self.peak_mb = max(self.peak_mb, sum(it.memory_info().rss for it in family) / 1e6)
            time.sleep(0.5)


def run_locust(clubs, plan, seconds):
    club = clubs[0]
    people = sum(len(plan[kind]) for kind in ("diplomats", "backgammon", "onlookers"))
    patience = people / ARRIVALS_A_SECOND + 120 * people / STREAMS
    plan_file = club.folder.with_name("plan.json")
    plan |= {"seconds": seconds, "patience": patience, "hosts": [each.url for each in clubs]}
    plan_file.write_text(json.dumps(plan))
    command = [
        *(sys.executable, "-m", "locust", "--headless", "--only-summary", "--loglevel=ERROR"),
        f"--locustfile={Path(__file__).with_name('people.py')}",
        f"--host={club.url}",
        f"--users={people + len(plan['greedy'])}",
        f"--spawn-rate={ARRIVALS_A_SECOND}",
        f"--run-time={round(patience + seconds + 10)}",
    ]
    log, gauge = club.folder.with_name("locust.log"), Gauge(clubs)
    with (
        log.open("w") as errors,
        subprocess.Popen(
            command,
            env=environment(LOAD_PLAN=str(plan_file)),
            stdout=subprocess.PIPE,
            stderr=errors,
        ) as locust,
    ):
        if not locust.stdout.readline():
            sys.exit(log.read_text())
        for server in gauge.servers:
            server.cpu_percent()
        figures = json.loads(locust.stdout.readline())
        busy = sum(server.cpu_percent() for server in gauge.servers)
        locust.kill()
    figures["faults"] += club.log.read_text().splitlines()
    return figures | {"people": people, "memory": gauge.peak_mb, "busy": busy}


def report(figures, seconds):
    """Prints the figures, and says whether they meet the targets."""
    requests = figures["requests"]
    requests["all requests"] = count, _median, slowest, _worst = requests.pop("Aggregated")
    print(f"{'ms':30}{'count':>8}{'median':>8}{'95 %':>8}{'worst':>8}")
    for name, row in [*sorted(requests.items()), *figures["waits"].items()]:
        print(f"{name:30}" + "".join(f"{figure:8.0f}" for figure in row))
    print(f"\n{figures['streams']} open streams, {count / seconds:.0f} requests a second")
    print(f"95th percentile: {slowest} ms (target: under {SLOWEST_MS})")
    print(f"Peak memory: {figures['memory']:.0f} MB (target: under {MOST_MB})")
    print(f"The web processes used {figures['busy']:.0f} % of a core")
    print(f"Errors: {len(figures['faults'])}")
    for fault, times in Counter(figures["faults"]).most_common(10):
        print(f"  {times} × {fault}")
    is_whole = figures["streams"] >= figures["people"] and not figures["faults"]
    return is_whole and slowest < SLOWEST_MS and figures["memory"] < MOST_MB


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scale", type=float, default=1, help="multiplies games and people")
    parser.add_argument("--seconds", type=int, default=45, help="measured once all have come")
    parser.add_argument("--slower", type=float, default=1, help="stretches Diplomacy's pace")
    parser.add_argument("--greedy", action="store_true", help="add one who floods the engine")
    parser.add_argument("--processes", type=int, default=1, help="of `serve`, sharing the club")
    parser.add_argument("--postgresql", action="store_true")
    options = parser.parse_args()
    with new_club(options.postgresql) as (folder, _furniture, circle):
        plan = make_plan(circle, options.scale, options.greedy) | {"slower": options.slower}
        with contextlib.ExitStack() as running:
            clubs = [running.enter_context(Club(folder)) for _ in range(options.processes)]
            figures = run_locust(clubs, plan, options.seconds)
    sys.exit(0 if report(figures, options.seconds) else 1)


if __name__ == "__main__":
    main()
