"""How soon a club opens, and stops while it is busy: `python -m benchmarks.start_and_stop`."""

import signal
import socket
import tempfile
import time
from pathlib import Path

import psutil

from parlour.backgammon.rules import START
from tests.support.server import PATIENCE, Club, eventually, is_alive

ROUNDS = 3


def seconds_to_stop(club: Club) -> float:
    """With the engine and the bots thinking, a stream open, and a request half sent."""
    player, server = club.guest(), psutil.Process(club.process.pid)
    games = "/api/v1/backgammon/games"
    game = player.post(games, json={"position": START.id, "dice": "65"}).json()["id"]
    with (
        player.stream("GET", f"/events/backgammon/{game}"),
        socket.create_connection(("127.0.0.1", club.port)) as stalled,
    ):
        stalled.sendall(b"POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n")
        player.post("/api/v1/diplomacy/practice", json={}).raise_for_status()
        play = {"version": 0, "type": "play", "play": "24/13"}
        player.post(f"{games}/{game}/actions", json=play).raise_for_status()
        eventually(lambda: len(server.children()) >= 2)
        children, began = server.children(), time.perf_counter()
        club.process.send_signal(signal.SIGINT)
        club.process.communicate(timeout=PATIENCE)
        eventually(lambda: not any(map(is_alive, children)))
        return time.perf_counter() - began


def main() -> None:
    starts, stops = [], []
    with tempfile.TemporaryDirectory() as folder:
        club = Club(Path(folder, "club"))
        for _ in range(ROUNDS):
            began = time.perf_counter()
            with club:
                starts.append(time.perf_counter() - began)
                stops.append(seconds_to_stop(club))
        print(club.log.read_text(), end="")
    print(f"a new club opens in {starts[0]:.1f} s, and again in {max(starts[1:]):.1f} s")
    print(f"Ctrl-C ends every process within {max(stops):.1f} s")


if __name__ == "__main__":
    main()
