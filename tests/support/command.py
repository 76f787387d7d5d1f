"""Runs `parlour` as a user would."""

import json
import os
import subprocess
import sys

PARLOUR = [sys.executable, "-m", "parlour"]


def parlour(*arguments, stdin="", language="en", cwd=None):
    return subprocess.run(
        [*PARLOUR, *map(str, arguments)],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        env={**os.environ, "LANGUAGE": language, "PYTHONUTF8": "1"},
        cwd=cwd,
        check=False,
        timeout=600,
    )


def batch(game, job, requests):
    lines = "".join(json.dumps(request) + "\n" for request in requests)
    done = parlour(game, "batch", job, stdin=lines)
    assert (done.returncode, done.stderr) == (0, "")
    return [json.loads(line) for line in done.stdout.splitlines()]
