"""A club of one `serve` and one `worker`, and the ways to break it."""

import contextlib
import sqlite3
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import psutil

from benchmarks.faults.disks import Disk
from tests.support.postgres import Postgres, database
from tests.support.server import PATIENCE, Club, Worker, eventually, is_alive


class Rig:
    def __init__(self, disk: Disk, logs: Path, postgres: Postgres | None) -> None:
        self.disk, self.postgres = disk, postgres
        env = {"DATABASE_URL": database(postgres.url, "club") if postgres else ""}
        self.web = Club(disk.folder / "club", env=env)
        self.worker = Worker(disk.folder / "club", env=env)
        self.web.log, self.worker.log = logs / "web.log", logs / "worker.log"
        self.orphans: list[psutil.Process] = []

    @contextlib.contextmanager
    def running(self) -> Iterator["Rig"]:
        with self.web, self.worker:
            yield self

    def kill_web(self) -> None:
        self._restart(self.web)

    def kill_worker(self) -> None:
        self._restart(self.worker)

    def kill_engines(self) -> None:
        """GNU Backgammon and the Diplomacy bots."""
        for engine in eventually(lambda: _children(self.web) + _children(self.worker)):
            with contextlib.suppress(psutil.NoSuchProcess):
                engine.kill()

    def restart_database(self, until_felt: Callable[[], None]) -> None:
        """SQLite has no server, so all who have it open die, and it recovers from its log."""
        if not self.postgres:
            self._restart(self.web, self.worker)
            return
        self.postgres.crash()
        until_felt()
        self.postgres.start()

    def fill_disk(self, until_felt: Callable[[], None]) -> None:
        writers = [psutil.Process(each.process.pid) for each in (self.web, self.worker)]
        if self.postgres:
            writers = [psutil.Process(self.postgres.pid)]
        else:
            # A log that has room to spare would hide the full disk for a long while.
            with self._sqlite() as club:
                club.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        with self.disk.full(writers):
            until_felt()
        if self.postgres:
            eventually(self._database_is_back)

    def _database_is_back(self) -> bool:
        """PostgreSQL stops when it cannot write its log, and its host must start it again."""
        if not self.postgres.pid:
            self.postgres.start()
        return self.is_healthy()

    def is_healthy(self) -> bool:
        with contextlib.suppress(httpx.TransportError), self.web.client() as client:
            return client.get("/healthz").is_success
        return False

    def _restart(self, *programs: Club) -> None:
        for program in programs:
            self.orphans += _children(program)
            program.kill()
        with ThreadPoolExecutor() as together:
            list(together.map(lambda program: program.start(), programs))

    def _sqlite(self) -> contextlib.closing[sqlite3.Connection]:
        return contextlib.closing(sqlite3.connect(self.web.folder / "club.sqlite3", PATIENCE))

    def problems(self, secrets: list[str]) -> Iterator[str]:
        for log in (self.web.log, self.worker.log):
            text = log.read_text()
            if "Traceback" in text:
                yield f"{log} has a traceback"
            if any(secret in text for secret in secrets):
                yield f"{log} holds a secret"
        for orphan in filter(is_alive, self.orphans):
            yield f"{orphan} outlived the process that started it"
        if not self.postgres:
            with self._sqlite() as club:
                if (found := club.execute("PRAGMA integrity_check").fetchall()) != [("ok",)]:
                    yield f"SQLite finds damage: {found}"


def _children(program: Club) -> list[psutil.Process]:
    return list(filter(is_alive, psutil.Process(program.process.pid).children(recursive=True)))
