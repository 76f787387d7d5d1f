"""How long the map takes to draw, and what it weighs: `python -m benchmarks.diplomacy.picture`."""

import gzip
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from parlour.diplomacy.map.drawing import changing_layers, fixed_layers
from parlour.diplomacy.map.picture import picture_png
from parlour.diplomacy.map.scene import Scene
from parlour.diplomacy.records.game import Game, save_game
from parlour.diplomacy.rules.board import CENTRES, SEAS, Kind, Power
from parlour.diplomacy.rules.judge import judge
from parlour.diplomacy.rules.legal_orders import legal_orders
from parlour.diplomacy.rules.orders import Order
from parlour.diplomacy.rules.position import START, Position
from parlour.diplomacy.rules.unit import Unit
from parlour.diplomacy.text.writing import write_sheet
from parlour.languages import LANGUAGES

RUNS = 5
LONGEST_SECONDS = 2


def crowded_turn() -> tuple[Position, list[Order]]:
    """All 34 units, each with a legal order drawn at random."""
    chance, powers = random.Random(1), list(Power)
    places = chance.sample(sorted(CENTRES), 24) + chance.sample(sorted(SEAS), 10)
    units = {
        p: Unit(chance.choice(powers), Kind.FLEET if p in SEAS else Kind.ARMY, p) for p in places
    }
    position = Position(START.phase, units, {c: chance.choice(powers) for c in sorted(CENTRES)})
    return position, [chance.choice(orders) for orders in legal_orders(position).values()]


def seconds(work: Callable[[], object]) -> list[float]:
    taken = []
    for _ in range(RUNS):
        start = time.perf_counter()
        work()
        taken.append(time.perf_counter() - start)
    return taken


def kilobytes(layers: dict[str, str]) -> float:
    return len(gzip.compress("".join(layers.values()).encode())) / 1000


def main() -> None:
    position, orders = crowded_turn()
    scene = Scene.after(judge(position, orders))
    drawing = statistics.median(seconds(partial(changing_layers, scene)))
    print(f"changing layers: {drawing * 1000:.0f} ms, {kilobytes(changing_layers(scene)):.0f} kB")
    slowest = 0.0
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        save_game(Game(position), folder / "game.json")
        (folder / "orders.txt").write_text(write_sheet(orders, "en", headings=True), "utf-8")
        for language in LANGUAGES:
            line = "diplomacy judge orders.txt --game game.json --dry-run --map map.png"
            command = [sys.executable, "-m", "parlour", *line.split(), "--lang", language]
            cold = seconds(
                partial(subprocess.run, command, cwd=folder, check=True, capture_output=True)
            )
            warm = seconds(partial(picture_png, scene, language))
            slowest = max(slowest, *cold)
            print(
                f"{language}: command {statistics.median(cold):.2f} s (slowest {max(cold):.2f}), "
                f"PNG alone {statistics.median(warm):.2f} s, "
                f"{(folder / 'map.png').stat().st_size / 1000:.0f} kB; "
                f"fixed layers {kilobytes(fixed_layers(language)):.0f} kB"
            )
    if slowest >= LONGEST_SECONDS:
        sys.exit(f"A PNG took {slowest:.2f} s: the limit is {LONGEST_SECONDS} s.")


if __name__ == "__main__":
    main()
