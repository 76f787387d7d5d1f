"""Playing alone among bots that negotiate: how long an answer takes, and then the result.

    python -m benchmarks.diplomacy.deals [PHASES]

It is the worst case: the player offers a deal the moment that a phase opens, while the bots are
still ordering, and is ready the moment that the answer comes.
"""

import random
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import httpx

from parlour.diplomacy.bot import Level, suggest
from parlour.diplomacy.records.positions import position_from_data
from parlour.diplomacy.rules.board import NEIGHBOURS, Power
from tests.support.server import Club

POWER = Power.FRANCE
POLL_SECONDS = 0.05


def seconds_until(is_done: Callable[[], bool]) -> float:
    start = time.perf_counter()
    while not is_done():
        time.sleep(POLL_SECONDS)
    return time.perf_counter() - start


def answer_time(player: httpx.Client, url: str, chance: random.Random) -> float:
    position = position_from_data(player.get(url).json())
    partner = chance.choice([each for each in position.survivors if each is not POWER])
    unit = chance.choice([each for each in position.units.values() if each.power is POWER])
    closed = [chance.choice(sorted(NEIGHBOURS[unit.province]))]
    offer = {
        "to": [partner],
        "text": "",
        "offer": True,
        "keep_out": {POWER: closed, partner: closed},
    }
    sent = player.post(f"{url}/messages", json=offer).raise_for_status().json()

    def is_answered() -> bool:
        (now,) = (each for each in player.get(f"{url}/messages").json() if each["id"] == sent["id"])
        return bool(now["deal"]["status"] != "open")

    return seconds_until(is_answered)


def result_time(player: httpx.Client, url: str) -> float:
    game = player.get(url).json()
    orders = suggest(position_from_data(game), POWER, level=Level.GENTLE, seed=0)
    sheet = {"phase": game["phase"], "text": "\n".join(map(str, orders)), "ready": True}
    start = time.perf_counter()
    player.put(f"{url}/orders", json=sheet)
    seconds_until(lambda: player.get(url).json()["version"] > game["version"])
    return time.perf_counter() - start


def main() -> None:
    phases, chance = int(sys.argv[1]) if sys.argv[1:] else 20, random.Random(0)
    waits: dict[str, list[float]] = {"offer to answer": [], "ready to result": []}
    with tempfile.TemporaryDirectory() as folder, Club(Path(folder, "data")) as club:
        player = club.guest()
        game = player.post("/api/v1/diplomacy/practice", json={"power": POWER, "talks": "all"})
        url = f"/api/v1/diplomacy/games/{game.json()['id']}"
        for _ in range(phases):
            state = player.get(url).json()
            if state["status"] != "playing":
                break
            if state["phase"].endswith("M") and state["units"][POWER]:
                waits["offer to answer"].append(answer_time(player, url, chance))
            waits["ready to result"].append(result_time(player, url))
    for name, seconds in waits.items():
        print(
            f"{name}: {statistics.median(seconds):.2f} s at the median, "
            f"{max(seconds):.2f} s at worst of {len(seconds)} (target 3)"
        )


if __name__ == "__main__":
    main()
