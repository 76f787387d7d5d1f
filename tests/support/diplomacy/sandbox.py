"""A sandbox driven as its page drives it, and games of random legal orders."""

import random

from django.core.files.uploadedfile import SimpleUploadedFile

from parlour.diplomacy.records.game import Game
from parlour.diplomacy.rules.legal_orders import legal_orders


class Bench:
    def __init__(self, client, path="/diplomacy/sandbox"):
        self.client = client
        self.url = client.get(path, follow=True).request["PATH_INFO"]
        self.api = "/api/v1/diplomacy/sandboxes/" + self.url.rsplit("/", 1)[1]

    def state(self, **query):
        return self.client.get(self.api, query).json()

    def send(self, method, path, **body):
        body.setdefault("step", self.state()["step"])
        return getattr(self.client, method)(self.api + path, body, "application/json")

    def write(self, text, *touches, **more):
        return self.send("put", "/sheet", text=text, touches=touches, **more)

    def judge(self, text, **more):
        return self.send("post", "/judge", text=text, **more)

    def tool(self, tool, power, province):
        return self.send("post", "/tool", tool=tool, power=power, province=province)

    def upload(self, kind, content, name="orders.txt"):
        return self.client.post(f"{self.api}/{kind}", {"file": SimpleUploadedFile(name, content)})

    def game_file(self):
        return self.client.get(self.url + "/game.json").content


def random_game(seed, phases):
    chance, game = random.Random(seed), Game()
    while len(game.history) < phases and not game.position.winner:
        game = game.play(random_orders(game.position, chance))
    return game


def random_orders(position, chance):
    return [chance.choice(orders) for orders in legal_orders(position).values()]
