"""A club's game of Diplomacy for tests: its people, and what they do through the API."""

import copy

from django.test import Client

from parlour.club.people import create_guest
from parlour.club.tokens import issue_token
from parlour.diplomacy.rules.board import Power
from parlour.diplomacy.web.play.visibility import find_game

API = "/api/v1/diplomacy/games"
POWERS = [power.value for power in Power]


class Member:
    """Someone with a token and a browser. Their calls are about one game."""

    def __init__(self, name, game_id=None):
        self.person = create_guest(name)
        self.game_id = game_id
        self.program = Client(headers={"Authorization": f"Bearer {issue_token(self.person)}"})

    @property
    def browser(self):
        client = Client()
        client.force_login(self.person)
        return client

    def at(self, game_id):
        """The same person, in another game."""
        elsewhere = copy.copy(self)
        elsewhere.game_id = game_id
        return elsewhere

    def call(self, method, path="", **body):
        send = getattr(self.program, method)
        url = f"{API}/{self.game_id}{path}"
        return send(url, body) if method == "get" else send(url, body, "application/json")

    def does(self, method, path="", **body):
        answer = self.call(method, path, **body)
        assert answer.status_code < 300, answer.content.decode()
        return answer.json() if answer.content else None

    def sees(self, path="", **query):
        return self.does("get", path, **query)

    def refusal(self, method, path="", **body):
        answer = self.call(method, path, **body)
        assert 400 <= answer.status_code < 500, answer.content.decode()
        assert answer.json()["message"]
        return answer.status_code, answer.json()["code"]

    def orders(self, text="", ready=False, **more):
        phase = find_game(self.game_id).phase.code
        return self.does("put", "/orders", phase=phase, text=text, ready=ready, **more)

    def page(self, path="/state"):
        """What their page of the game fetches."""
        answer = self.browser.get(f"/diplomacy/games/{self.game_id}{path}")
        assert answer.status_code == 200, answer.text
        return answer.json()

    def says(self, text, *to, **more):
        return self.does("post", "/messages", to=list(to), text=text, **more)

    def reads(self):
        return [message["text"] for message in self.sees("/messages")]

    def acts(self, kind, **more):
        version = find_game(self.game_id).phase.version
        return self.does("post", "/acts", type=kind, version=version, **more)

    def notices(self):
        return {
            notice.about.split("/", 2)[2]: notice.words["en"][1]
            for notice in self.person.notices.all()
        }


class Table:
    """`table.france` and the rest are its players. With `master_plays`, Turkey is game master."""

    def __init__(self, start=None, master_plays=False, seated=7, master=None, **options):
        from parlour.diplomacy.web.play.actions.seats import create_game
        from parlour.diplomacy.web.play.house_rules.options import GameOptions

        self.master = master.at(None) if master else Member("Master")
        wanted = GameOptions(**{"name": "Test game", **options})
        game = create_game(self.master.person, wanted, start=start)
        self.id = self.master.game_id = game.pk
        self.invitation, self.url = game.invitation, game.get_absolute_url()
        powers = game.playing[:seated]
        self.players = [self.newcomer(f"Player {number}") for number in range(1, len(powers) + 1)]
        if master_plays:
            self.players[-1] = self.master
        for player, power in zip(self.players, powers, strict=True):
            chosen = None if game.powers == "drawn" else power
            player.does("post", "/seats", invitation=self.invitation, power=chosen)
        powers_held = {seat.person_id: seat.power for seat in self.game.held_seats}
        for player in self.players:
            if power := powers_held[player.person.pk]:
                setattr(self, power.lower(), player)

    def newcomer(self, name="Stranger"):
        return Member(name, self.id)

    @property
    def game(self):
        return find_game(self.id)

    @property
    def phase(self):
        return self.game.phase.code

    def play(self, **sheets):
        """Everyone who has something to decide gets ready, with these orders or with none."""
        for power in self.game.phase.deciding:
            getattr(self, power.lower()).orders(sheets.get(power.lower(), ""), ready=True)

    def reach_retreats(self):
        """From the start: in the fall of 1901, Germany must retreat from Burgundy."""
        self.play(germany="Mun-Bur")
        self.play(france="Par-Bur\nMar S Par-Bur\nBre-Mao", england="Lon-Nth")

    def reach_builds(self):
        """From the start: in the winter of 1901, Turkey builds."""
        self.play(turkey="Con-Bul")
        self.play()

    def agree_a_draw(self):
        for player in self.players:
            player.does("put", "/draw", agree=True)

    def log(self):
        return [entry["kind"] for entry in self.master.sees("/log")]


def outcomes(member, power, index=-1):
    """A power's orders in a judged phase, each with its status."""
    results = member.sees("/history")[index]["results"]
    return {it["order"]: it["status"] for it in results if it["power"] == power and it["ordered"]}
