"""The bot of the first release, installed from this repository's history and run as a program."""

import json
import subprocess
import sys
from functools import cache
from pathlib import Path

from platformdirs import user_cache_path

from parlour.club.work.child_process import ChildProcess
from parlour.diplomacy.records.positions import position_to_data
from parlour.diplomacy.rules.board import Power
from parlour.diplomacy.rules.notation import parse_order
from parlour.diplomacy.rules.orders import Order
from parlour.diplomacy.rules.position import Position

COMMIT = "325c71da3f8f91680756cc857feffd0063f50a6c"
REPOSITORY = Path(__file__).parents[3]

# It budgets by the monotonic clock, so that clock is made to count its CPU time.
_LAUNCH = """
import sys, time
sys.path.insert(0, sys.argv.pop(1))
time.monotonic = time.process_time
from parlour.cli import main
main()
"""


@cache
def _process() -> ChildProcess:
    folder = user_cache_path("parlour-benchmarks") / COMMIT
    if not (folder / "orjson").exists():
        options = ["--quiet", "--no-deps", "--no-build-isolation", "--target", str(folder)]
        # Of the packages that the release's bot imports, this version has all but orjson.
        wanted = [f"git+{REPOSITORY.as_uri()}@{COMMIT}", "orjson"]
        subprocess.run([sys.executable, "-m", "pip", "install", *options, *wanted], check=True)
    job = ["diplomacy", "batch", "suggest"]
    return ChildProcess([sys.executable, "-P", "-c", _LAUNCH, str(folder), *job])


def released_orders(position: Position, power: Power, seconds: float, seed: int) -> list[Order]:
    request = position_to_data(position) | {"power": power, "seconds": seconds, "seed": seed}
    answer = json.loads(_process().ask(json.dumps(request).encode() + b"\n", seconds + 600))
    return [parse_order(order, power) for order in answer["orders"]]
