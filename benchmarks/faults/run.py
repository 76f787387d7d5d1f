"""One run: the faults in a seeded order, the players in threads, then the audit."""

import contextlib
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from benchmarks.faults.backgammon import BackgammonPlayer
from benchmarks.faults.diplomacy import DiplomacyTable, Watcher
from benchmarks.faults.disks import own_disk
from benchmarks.faults.rig import Rig
from tests.support.postgres import Postgres
from tests.support.server import PATIENCE, eventually

Player = BackgammonPlayer | DiplomacyTable | Watcher

KINDS = ("web process", "worker", "engines", "database", "full disk")
PAUSE_SECONDS = 0.1


@dataclass
class Report:
    disk: str
    faults: Counter[str] = field(default_factory=Counter)
    acknowledged: int = 0
    unanswered: int = 0
    storage_refusals: int = 0
    problems: list[str] = field(default_factory=list)


def run(faults: int, seed: int, logs: Path, *, postgresql: bool, may_mount: bool = True) -> Report:
    with (
        own_disk(may_mount=may_mount) as disk,
        Postgres(disk.folder) if postgresql else contextlib.nullcontext() as postgres,
        Rig(disk, logs, postgres).running() as rig,
    ):
        chance, report = Random(seed), Report(disk.name)
        players = _players(rig, chance)
        with _playing(players, report.problems):
            for kind in _in_rounds(faults, chance):
                _wait_for_play(players, chance, report.problems)
                if report.problems:
                    break
                _inflict(kind, rig, lambda: _until_refused(rig, chance))
                report.faults[kind] += 1
            report.problems += _stuck(players)
        report.problems += [problem for player in players for problem in player.audit()]
        callers = [caller for player in players for caller in player.callers]
        report.problems += rig.problems(secrets=[caller.token for caller in callers])
    report.acknowledged = sum(player.acknowledged for player in players)
    report.unanswered = sum(caller.unanswered for caller in callers)
    report.storage_refusals = sum(caller.storage_refusals for caller in callers)
    return report


def _players(rig: Rig, chance: Random) -> list[Player]:
    timed = DiplomacyTable(rig.web, Random(chance.random()), clock=True)
    return [
        BackgammonPlayer(rig.web, Random(chance.random()), "world_class"),
        BackgammonPlayer(rig.web, Random(chance.random()), "expert"),
        DiplomacyTable(rig.web, Random(chance.random()), clock=False),
        timed,
        Watcher(timed),
    ]


@contextlib.contextmanager
def _playing(players: list[Player], problems: list[str]) -> Iterator[None]:
    over = threading.Event()

    def play(player: Player) -> None:
        try:
            while not over.wait(0 if isinstance(player, Watcher) else PAUSE_SECONDS):
                player.step()
        except Exception as error:
            problems.append(f"{player.name}: {error!r}")

    threads = [threading.Thread(target=play, args=[each], daemon=True) for each in players]
    for thread in threads:
        thread.start()
    try:
        yield
    finally:
        over.set()
    for thread in threads:
        thread.join()


def _in_rounds(faults: int, chance: Random) -> list[str]:
    """Every kind comes once in each five."""
    rounds = (chance.sample(KINDS, len(KINDS)) for _ in range(0, faults, len(KINDS)))
    return [kind for kinds in rounds for kind in kinds][:faults]


def _wait_for_play(players: list[Player], chance: Random, problems: list[str]) -> None:
    """So that each fault strikes a club that is at work."""
    goal = sum(player.acknowledged for player in players) + chance.randint(4, 16)
    eventually(lambda: problems or sum(player.acknowledged for player in players) >= goal)
    time.sleep(chance.uniform(0, PAUSE_SECONDS))


def _inflict(kind: str, rig: Rig, until_felt: Callable[[], None]) -> None:
    match kind:
        case "web process":
            rig.kill_web()
        case "worker":
            rig.kill_worker()
        case "engines":
            rig.kill_engines()
        case "database":
            rig.restart_database(until_felt)
        case "full disk":
            rig.fill_disk(until_felt)
    eventually(rig.is_healthy)


def _until_refused(rig: Rig, chance: Random) -> None:
    """An outage counts once it refuses a write. The players may all be waiting, so guests come."""
    with rig.web.client() as door:
        eventually(lambda: door.post("/api/v1/guests", json={"name": "Guest"}).status_code == 503)
    time.sleep(chance.uniform(0.3, 1.5))


def _stuck(players: list[Player]) -> list[str]:
    goals = {player: player.next_goal() for player in players}
    give_up = time.monotonic() + 2 * PATIENCE
    while (behind := [each for each in players if each.progress < goals[each]]) and (
        time.monotonic() < give_up
    ):
        time.sleep(PAUSE_SECONDS)
    return [f"{player.name} is stuck" for player in behind]
