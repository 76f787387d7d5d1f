"""Plays backgammon against the computer, and remembers everything that the club acknowledged."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from typing import Any

from benchmarks.faults.caller import Broken, Caller
from parlour.backgammon.records import IllegalPlay, parse_play
from parlour.backgammon.rules import Position, Roll
from tests.support.server import Club


@dataclass(frozen=True)
class Deed:
    """An action, and the game as it stood before."""

    kind: str
    play: str | None
    game: dict[str, Any] = field(repr=False)

    def is_logged_as(self, entry: dict[str, Any]) -> bool:
        if self.kind != entry["type"] or self.play == entry["play"]:
            return self.kind == entry["type"]
        # One play has several spellings: 24/21 21/15 is 24/15.
        before = Position.from_id(self.game["position"]), Roll(*self.game["dice"])
        with suppress(IllegalPlay):
            return parse_play(self.play, *before) == parse_play(entry["play"], *before)
        return False


@dataclass
class Table:
    path: str
    seen: list[dict[str, Any]] = field(default_factory=list)
    done: list[Deed] = field(default_factory=list)


class BackgammonPlayer:
    def __init__(self, club: Club, chance: Random, level: str) -> None:
        self.name, self.chance, self.level = f"backgammon against {level}", chance, level
        self.callers = [Caller(club)]
        self.acknowledged = self.progress = 0
        self.tables: list[Table] = []
        self._sit_down()

    def _sit_down(self) -> None:
        game = self.callers[0].must("POST", "/backgammon/games", level=self.level)
        self.tables.append(Table(f"/backgammon/games/{game['id']}"))

    def step(self) -> None:
        table, [caller] = self.tables[-1], self.callers
        game = _look(table, caller.get(table.path))
        if game["waiting"] == "nothing":
            self._sit_down()
        elif game["waiting"] != "opponent":
            self._act(table, game)

    def _act(self, table: Table, game: dict[str, Any]) -> None:
        kind = game["waiting"]
        play = self.chance.choice(game["plays"]) if kind == "play" else None
        answer = self.callers[0].ask(
            "POST", f"{table.path}/actions", version=game["version"], type=kind, play=play
        )
        # Nobody else acts on our turn, so only our own earlier try can have made it stale.
        if answer.refusal and not (answer.refusal == "stale_version" and answer.retried):
            raise Broken(f"{table.path}: {kind} was refused as {answer.refusal}")
        if not answer.refusal:
            _look(table, answer.body)
            self.acknowledged += 1
        if game["log"]:  # the opening throw is nobody's
            table.done.append(Deed(kind, play, game))
        self.progress += kind == "play"

    def next_goal(self) -> int:
        """Two more plays, with the computer's answer between them."""
        return self.progress + 2

    def audit(self) -> Iterator[str]:
        for table in self.tables:
            log = _look(table, self.callers[0].get(table.path))["log"]
            stored = [entry for entry in log if entry["by"] == "me"]
            if len(stored) != len(table.done) or not all(
                map(Deed.is_logged_as, table.done, stored)
            ):
                yield f"{table.path} holds {stored}, and its player did {table.done}"


def _look(table: Table, game: dict[str, Any]) -> dict[str, Any]:
    """What the club has once shown, the computer's dice and plays included, must stand."""
    if game["log"][: len(table.seen)] != table.seen:
        raise Broken(f"{table.path} showed {table.seen}, and now shows {game['log']}")
    table.seen = game["log"]
    return game
