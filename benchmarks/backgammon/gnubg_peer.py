"""The installed `gnubg` program, as the peer of the backgammon benchmarks."""

import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from parlour.backgammon.engine import installed_program

ONE_THREAD = "set threads 1"


def same_filter(command: str) -> list[str]:
    """Its "world class": two plies for the best 8 plays within 0.16."""
    return [f"set {command} movefilter 2 0 0 8 0.16", f"set {command} movefilter 2 1 -1 0 0"]


def _command() -> list[str]:
    program = installed_program() or sys.exit("This benchmark needs gnubg: apt install gnubg")
    return [str(program), "--tty", "--quiet", "--no-rc", "--lang", "C"]


def run_commands(*commands: str) -> str:
    typed = "\n".join((ONE_THREAD, *commands, ""))
    return subprocess.run(
        _command(), input=typed, capture_output=True, text=True, check=True
    ).stdout


def run_python(script: str, given: object) -> Any:
    """Runs `script` inside gnubg. It reads `given`, and sets `found`."""
    with tempfile.TemporaryDirectory() as folder:
        path, output = Path(folder, "script.py"), Path(folder, "found.json")
        path.write_text(
            f"import gnubg, json, time\ngiven = json.loads({json.dumps(given)!r})\n"
            f"gnubg.command({ONE_THREAD!r})\n{script}\n"
            f"with open({str(output)!r}, 'w') as file: json.dump(found, file)\n"
        )
        subprocess.run(
            [*_command(), "--python", path], input=b"y\n" * 9999, capture_output=True, check=True
        )
        return json.loads(output.read_text())


def analyse(path: Path, *settings: str) -> list[tuple[float, int]]:
    """For each player, the equity lost and the number of decisions that gnubg counts."""
    load = "load match" if path.suffix == ".sgf" else "import mat"
    report = run_commands(*settings, f'{load} "{path}"', "analyse match", "show statistics match")

    def last_row(label: str) -> list[float]:
        row = re.findall(rf"^{label}(.*)", report, re.MULTILINE)[-1]
        return [abs(float(figure)) for figure in re.sub(r"\(.*?\)", "", row).split()]

    counts = zip(
        last_row("Unforced moves"), last_row("Close or actual cube decisions"), strict=True
    )
    losses = last_row(r"Error total EMG \(\w+\)")
    return [(loss, int(sum(count))) for loss, count in zip(losses, counts, strict=True)]
