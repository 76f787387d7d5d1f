"""A seat at a backgammon table, played through the API with Django's test client."""

from parlour.backgammon.web.models import Table
from tests.support.backgammon.table import secret_giving
from tests.support.due import do_due_work

GAMES = "/api/v1/backgammon/games"


def post(client, url, **body):
    return client.post(url, body, content_type="application/json")


class Sitting:
    def __init__(self, client, table_id):
        self.client, self.id = client, table_id

    @property
    def game(self):
        return self.client.get(f"{GAMES}/{self.id}").json()

    @property
    def table(self):
        return Table.objects.get(pk=self.id)

    def ask(self, kind, **more):
        body = {"version": self.table.version, "type": kind, **more}
        return post(self.client, f"{GAMES}/{self.id}/actions", **body)

    def act(self, kind, play=None, **more):
        """Act, let the computer answer, and give the game as it then stands."""
        answer = self.ask(kind, play=play, **more)
        assert answer.status_code == 200, answer.json()
        do_due_work()
        return self.game

    def call(self, name, **body):
        """What the table's own page would send."""
        url = f"/api/v1/backgammon/tables/{self.id}/{name}"
        while True:
            answer = post(self.client, url, **{"version": self.table.version, **body})
            if not answer.json().get("thinking"):
                return answer

    @property
    def state(self):
        """What the table's own page would show."""
        return self.client.get(f"/api/v1/backgammon/tables/{self.id}").json()

    def load_dice(self, *rolls):
        table = self.table
        table.secret = secret_giving(rolls, table.seeds, table.rolls)
        table.save()


def sit(client, **body):
    answer = post(client, GAMES, **body)
    assert answer.status_code == 200, answer.json()
    return Sitting(client, answer.json()["id"])


def sit_together(host, guest, **body):
    hosting = sit(host, opponent="friend", **body)
    post(guest, f"{GAMES}/{hosting.id}/seats", invitation=hosting.game["invitation"], seed="mine")
    return hosting, Sitting(guest, hosting.id)


def refusal(answer):
    return answer.status_code, answer.json()["code"]
