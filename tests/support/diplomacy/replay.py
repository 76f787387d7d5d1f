"""Seven programs play a recorded game on a real club, which is killed again and again."""

import random
import re
import threading
import time
import uuid
from concurrent.futures import ThreadPoolExecutor

import httpx

from parlour.diplomacy import START, Power, judge, legal_orders, position_to_data
from tests.support.server import PATIENCE

GAMES = "/api/v1/diplomacy/games"
MARK = "Zanzibar"
# Movement may be left to its five seconds. A program that a crash has held up is given grace.
OPTIONS = {"name": "Replay", "turn_seconds": 5, "short_seconds": 3600, "grace_seconds": 3600}


def made_up_record(seed, last_year=1903):
    """A game of random orders, in the form of a recorded one."""
    chance, position, steps = random.Random(seed), START, []
    while position.phase.year - (not str(position.phase).startswith("W")) < last_year:
        orders, by_power = [], {}
        for power in Power:
            choices = [chance.choice(each) for each in legal_orders(position, power).values()]
            winter = str(position.phase).startswith("W")
            orders += choices[: abs(position.adjustment(power))] if winter else choices
        for order in orders:
            by_power.setdefault(order.power, []).append(str(order))
        phase, position = str(position.phase), judge(position, orders).after
        steps.append({"phase": phase, "orders": by_power, "expect": position_to_data(position)})
    return {"steps": steps, "last_year": last_year}


class Replay:
    """Each player writes a message and a sheet in each phase, and notes what was acknowledged."""

    def __init__(self, club, record, seed):
        self.club, self.steps, self.chance = club, record["steps"], random.Random(seed)
        self.master = club.guest("Master")
        made = self.master.post(GAMES, json=OPTIONS | {"last_year": record.get("last_year")}).json()
        self.url, self.invitation = f"{GAMES}/{made['id']}", made["invitation"]
        self.players = {power.value: club.guest(power.value) for power in Power}
        self.sheets, self.messages = {}, []
        self.reached, self.kills, self.cut_off = 0, 0, 0
        self._over = threading.Event()

    def play(self, kills, timed):
        """`timed` phases wait for their deadline, and the first kills fall in those."""
        movements = [at for at, step in enumerate(self.steps) if step["phase"].endswith("M")]
        self._timed = self.chance.sample(movements, timed)
        others = self.chance.choices(range(len(self.steps)), k=max(kills - timed, 0))
        with ThreadPoolExecutor(len(Power)) as threads:
            playing = [threads.submit(self._play_as, power) for power in self.players]
            try:
                for index in sorted([*self._timed[:kills], *others]):
                    while self.reached <= index and not any(each.done() for each in playing):
                        time.sleep(0.005)
                    self._crash(index)
                for each in playing:
                    each.result()
            finally:
                self._over.set()

    def _crash(self, index):
        near_deadline = index in self._timed
        time.sleep(self.chance.uniform(4.7, 5.3) if near_deadline else self.chance.uniform(0, 0.3))
        self.club.kill()
        self.kills += 1
        self.club.start()

    def _ask(self, client, method, path="", **body):
        give_up = time.monotonic() + PATIENCE
        while True:
            try:
                return client.request(method, self.url + path, json=body or None)
            except httpx.TransportError as error:
                self.cut_off += not isinstance(error, httpx.ConnectError)
                assert time.monotonic() < give_up, "the club did not come back"
                time.sleep(0.1)

    def _play_as(self, power):
        client, done, changed = self.players[power], None, time.monotonic()
        try:
            self._ask(client, "POST", "/seats", invitation=self.invitation, power=power)
            while not self._over.is_set():
                game = self._ask(client, "GET").json()
                if game["status"] == "ended":
                    return
                index = game["version"] - 1
                ready = index not in self._timed or (game["seconds_left"] or 0) > 60
                if game["status"] == "forming" or done == (index, ready):
                    assert time.monotonic() < changed + 3 * PATIENCE, f"stuck in {game['phase']}"
                    time.sleep(0.1)
                    continue
                self.reached = max(self.reached, index + 1)
                if self._take_turn(power, game, self.steps[index], ready):
                    done, changed = (index, ready), time.monotonic()
        except BaseException:
            self._over.set()
            raise

    def _take_turn(self, power, game, step, ready):
        assert game["phase"] == step["phase"]
        client, key = self.players[power], str(uuid.uuid4())
        to = [list(self.players)[(list(self.players).index(power) + 1) % len(Power)]]
        if game["talks_open"]:
            said = self._ask(client, "POST", "/messages", id=key, to=to, text=f"{MARK} {key}")
            assert said.status_code in (200, 409), said.text
            if said.is_success:
                self.messages.append(said.json())
        text = "\n".join([*step["orders"].get(power, []), f"# {MARK}"])
        saved = self._ask(client, "PUT", "/orders", phase=step["phase"], text=text, ready=ready)
        assert saved.status_code in (200, 409), saved.text
        if saved.is_success:
            self.sheets[step["phase"], power] = saved.json()["orders"]
        return saved.is_success

    def check(self):
        """Raises unless the game is as recorded, and holds all that was acknowledged."""
        history, log = (self._ask(self.master, "GET", path).json() for path in ("/history", "/log"))
        phases = [step["phase"] for step in self.steps]
        assert [entry["phase"] for entry in log if entry["kind"] == "judged"] == phases
        assert [phase["phase"] for phase in history] == phases
        for step, phase in zip(self.steps, history, strict=True):
            assert step["expect"].items() <= phase["after"].items(), step["phase"]
        judged = {
            (phase["phase"], result["power"], result["order"])
            for phase in history
            for result in phase["results"]
            if result["ordered"]
        }
        assert {(*who, order) for who, sheet in self.sheets.items() for order in sheet} <= judged
        for power, client in self.players.items():
            theirs = [each for each in self.messages if power in (each["from"], *each["to"])]
            assert _by_id(self._ask(client, "GET", "/messages").json()) == _by_id(theirs)
        server_log = self.club.log.read_text()
        assert not re.search(f"Traceback|{MARK}", server_log), server_log
        return log

    def close(self):
        for client in (self.master, *self.players.values()):
            client.close()


def _by_id(messages):
    return sorted(messages, key=lambda message: message["id"])
