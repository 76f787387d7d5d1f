"""A real club, started as a host starts it."""

import contextlib
import hashlib
import re
import subprocess
import time
from urllib.parse import urlsplit

import httpx
import psutil

from tests.support import postgres
from tests.support.command import PARLOUR, environment, parlour

PATIENCE = 60


class Club:
    """`command` may be a launcher that sets something up and then calls `parlour.cli.main`."""

    def __init__(self, folder, command=PARLOUR, env=None, options=()):
        self.folder = folder
        self.command = command
        self.options = options
        self.env = environment(**(env or {}))
        if postgres.SERVER and "DATABASE_URL" not in self.env:
            name = "club_" + hashlib.sha256(bytes(folder)).hexdigest()[:12]
            self.env["DATABASE_URL"] = postgres.database(postgres.SERVER, name)
        self.log = folder.with_name(folder.name + ".log")
        self.port = 0

    def start(self):
        """Start, or start again at the same address."""
        welcome = self._launch("serve", "--port", str(self.port))
        self.port = self.port or int(re.search(r"https?://\S+:(\d+)", welcome)[1])
        self.url = f"http://127.0.0.1:{self.port}"
        return self

    def _launch(self, *arguments):
        """Gives the first line that the command prints, which says that it is ready."""
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                [*self.command, *arguments, "--data", str(self.folder), *self.options],
                stdout=subprocess.PIPE,
                stderr=log,
                env=self.env,
                encoding="utf-8",
            )
        first_line = self.process.stdout.readline()
        assert first_line, self.log.read_text()
        return first_line

    def kill(self):
        self.process.kill()
        self.process.communicate(timeout=PATIENCE)

    def stop(self):
        if self.process.poll() is None:
            self.process.terminate()
            self.process.communicate(timeout=PATIENCE)

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.stop()

    def run(self, *arguments):
        """Run a host's command on this club."""
        return parlour(*arguments, "--data", self.folder, env=self.env)

    def client(self, **options):
        return httpx.Client(base_url=self.url, timeout=PATIENCE, trust_env=False, **options)

    def guest(self, name="Player"):
        """A program's client, with its token."""
        client = self.client()
        token = client.post("/api/v1/guests", json={"name": name}).json()["token"]
        client.headers["Authorization"] = f"Bearer {token}"
        return client

    def browser_guest(self):
        """A client that holds a guest's cookie, as a browser does."""
        client, link = self.client(), urlsplit(self.run("invite").stdout.strip()).path
        client.get(link)
        client.headers["X-CSRFToken"] = client.cookies["parlour_csrf"]
        client.post(link)
        client.headers["X-CSRFToken"] = client.cookies["parlour_csrf"]
        return client


class Worker(Club):
    """`parlour worker`, for the club in the same folder or database."""

    def start(self):
        self._launch("worker")
        return self


def is_alive(process):
    """An orphan that has ended may linger as a zombie, where nothing reaps it."""
    with contextlib.suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


def eventually(look):
    """The first true value that `look` gives."""
    give_up = time.monotonic() + PATIENCE
    while not (seen := look()):
        assert time.monotonic() < give_up, "it never happened"
        time.sleep(0.05)
    return seen
