"""Runs `parlour` as a user would."""

import json
import os
import subprocess
import sys

PARLOUR = [sys.executable, "-m", "parlour"]


def environment(**settings):
    """What a host's shell would hold, without the tests' own allowance for Playwright."""
    inherited = {
        name: value for name, value in os.environ.items() if not name.startswith("DJANGO_")
    }
    return inherited | {"LANGUAGE": "en", "PYTHONUTF8": "1"} | settings


def parlour(*arguments, stdin="", language="en", cwd=None, env=None):
    return subprocess.run(
        [*PARLOUR, *map(str, arguments)],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        env=environment(**(env or {})) | {"LANGUAGE": language},
        cwd=cwd,
        check=False,
        timeout=600,
    )


def batch(game, job, requests):
    lines = "".join(json.dumps(request) + "\n" for request in requests)
    done = parlour(game, "batch", job, stdin=lines)
    assert (done.returncode, done.stderr) == (0, "")
    return [json.loads(line) for line in done.stdout.splitlines()]
