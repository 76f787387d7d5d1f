"""A busy evening: `python -m benchmarks.backgammon.evening [--people 40] [--seconds 90]`.

Everyone plays world class through the page's own calls, at 4 to 10 s a move, with the tutor on
and a hint in one move of five.
"""

import argparse
import json
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from typing import Any

import httpx

from benchmarks.backgammon.table import report
from parlour.backgammon.engine import Engine, Level
from parlour.backgammon.records import write_play
from parlour.backgammon.rules import Position, Roll, Situation
from tests.support.server import Club

THINKING_SECONDS = 0.2
REPLY = "The computer's reply"


class Person:
    def __init__(self, client: httpx.Client, chance: Random, engine: Engine) -> None:
        self.client, self.chance, self.engine = client, chance, engine
        self.times: dict[str, list[float]] = defaultdict(list)

    def play_until(self, end: float) -> None:
        while time.monotonic() < end:
            table = self.client.post("/api/v1/backgammon/games").json()["id"]
            self.calls = f"/api/v1/backgammon/tables/{table}"
            with self.client.stream("GET", f"/events/backgammon/{table}") as stream:
                lines, state = stream.iter_lines(), self.call("tutor", on=True)
                while state["waiting"] != "nothing" and time.monotonic() < end:
                    state = self.answered(self.act(state), lines)

    def act(self, state: dict[str, Any]) -> dict[str, Any]:
        action = {"version": state["version"], "type": state["waiting"]}
        if state["waiting"] == "play":
            time.sleep(self.chance.uniform(4, 10))
            if state["mayHint"] and self.chance.random() < 1 / 5:
                self.call("hint", "A hint", version=state["version"])
            position = Position(*(tuple(state["position"][side]) for side in ("mine", "theirs")))
            roll = Roll(*(die["value"] for die in state["dice"][:2]))
            action["play"] = write_play(
                self.engine.choose_play(Situation(position), roll, Level.ADVANCED)
            )
        state = self.call("actions", "An action, with the tutor's verdict", **action)
        return self.call("actions", insist=True, **action) if "warning" in state else state

    def answered(self, state: dict[str, Any], lines: Iterator[str]) -> dict[str, Any]:
        if state["waiting"] != "opponent":
            return state
        began = time.perf_counter()
        events = (json.loads(line[5:]) for line in lines if line.startswith("data: {"))
        next(event for event in events if event.get("version", 0) > state["version"])
        state = self.client.get(self.calls).raise_for_status().json()
        self.times[REPLY].append(1000 * (time.perf_counter() - began))
        return state

    def call(self, name: str, timed_as: str = "", **body: object) -> dict[str, Any]:
        began, url = time.perf_counter(), f"{self.calls}/{name}"
        while "thinking" in (state := self.client.post(url, json=body).raise_for_status().json()):
            time.sleep(THINKING_SECONDS)
        if timed_as:
            self.times[timed_as].append(1000 * (time.perf_counter() - began))
        return dict(state)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--people", type=int, default=40)
    parser.add_argument("--seconds", type=float, default=90)
    options = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        Club(Path(folder) / "data") as club,
        Engine() as engine,
        ThreadPoolExecutor(options.people) as threads,
    ):
        people = [Person(club.guest(), Random(seed), engine) for seed in range(options.people)]
        end = time.monotonic() + options.seconds

        def arrive(person: Person) -> None:
            time.sleep(person.chance.uniform(0, 7))
            person.play_until(end)

        list(threads.map(arrive, people))
    for title in sorted({title for person in people for title in person.times}):
        if len(times := [ms for person in people for ms in person.times[title]]) > 1:
            report(title, times)
    late = sum(ms > 2000 for person in people for ms in person.times[REPLY])
    print(f"Replies over 2 s: {late}")


if __name__ == "__main__":
    main()
