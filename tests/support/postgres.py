"""A real PostgreSQL in a temporary folder.

`python -m tests.support.postgres [pytest's options]` runs on it the tests that touch storage.
"""

import contextlib
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.parse import quote

import psycopg

from tools.provision import find_postgres

# Set for the run on PostgreSQL: the address of the server, without a database's name.
SERVER = os.environ.get("TEST_POSTGRES")


class Postgres:
    def __init__(self, within=None):
        self.folder = Path(tempfile.mkdtemp(prefix="parlour-pg-", dir=within))
        self.url = f"postgresql://parlour@{quote(str(self.folder), safe='')}"
        # PostgreSQL refuses to run as root.
        self.user = "nobody" if os.geteuid() == 0 else None
        if self.user:
            shutil.chown(self.folder, self.user)

    def run(self, program, *arguments):
        command = [Path(find_postgres()).with_name(program), "-D", self.folder / "data", *arguments]
        subprocess.run(
            command, user=self.user, cwd=self.folder, stdout=subprocess.DEVNULL, check=True
        )

    def start(self):
        options = f"-k {self.folder} -c listen_addresses='' -c fsync=off"
        self.run("pg_ctl", "start", "--wait", "--log", self.folder / "log", "--options", options)

    @property
    def pid(self):
        """None once it has stopped."""
        with contextlib.suppress(FileNotFoundError):
            return int((self.folder / "data/postmaster.pid").read_text().split()[0])
        return None

    def crash(self):
        self.run("pg_ctl", "stop", "--wait", "--mode", "immediate")

    def __enter__(self):
        options = "--username=parlour --auth=trust --no-sync -EUTF8 --locale=C --wal-segsize=1"
        self.run("initdb", *options.split())
        self.start()
        return self

    def __exit__(self, *error):
        self.crash()
        shutil.rmtree(self.folder)


def database(server, name, options=""):
    """The address of a database on the server, made if it is new."""
    with (
        psycopg.connect(f"{server}/postgres", autocommit=True) as admin,
        contextlib.suppress(psycopg.errors.DuplicateDatabase),
    ):
        admin.execute(f'CREATE DATABASE "{name}" {options}')
    return f"{server}/{name}"


if __name__ == "__main__":
    with Postgres() as postgres:
        environment = {**os.environ, "TEST_POSTGRES": postgres.url}
        status = subprocess.call([sys.executable, "-m", "pytest", *sys.argv[1:]], env=environment)
    sys.exit(status)
