"""The routes as a program meets them. What each act does is tested in `actions`."""

import re
from datetime import datetime, timedelta
from uuid import UUID

import pytest
from django.test import Client
from django.utils import timezone

from tests.support.diplomacy.club_game import API, POWERS, Table

pytestmark = pytest.mark.django_db


def guest(name):
    token = Client().post("/api/v1/guests", {"name": name}, "application/json").json()["token"]
    client = Client(headers={"Authorization": f"Bearer {token}"})

    def call(method, path, status=200, **body):
        send = getattr(client, method)
        answer = send(API + path, body, "application/json") if body else send(API + path)
        assert answer.status_code == status, answer.content.decode()
        return answer.json()

    return call


def test_a_program_plays_with_the_required_fields_alone(clock):
    made = guest("Master")("post", "", name="Quick", turn_seconds=5)
    game, players = f"/{made['id']}", {power: guest(power) for power in POWERS}
    for power, player in players.items():
        seat = player("post", f"{game}/seats", invitation=made["invitation"], power=power)
        assert seat["power"] == power
    france, germany = players["FRANCE"], players["GERMANY"]

    def phase_after_five_seconds():
        deadline = datetime.fromisoformat(france("get", game)["deadline"])
        assert deadline - timezone.now() == timedelta(seconds=5)
        clock.run_to(deadline)
        return france("get", game)

    sheet = germany("put", f"{game}/orders", phase="S1901M", text="A MUN - BUR", ready=False)
    assert (sheet["orders"], sheet["problems"]) == (["A MUN - BUR"], [])
    assert germany("get", f"{game}/orders")["orders"] == ["A MUN - BUR"]
    sent = france("post", f"{game}/messages", to=["GERMANY"], text="Not Burgundy")
    assert germany("get", f"{game}/messages") == [sent]
    assert phase_after_five_seconds()["phase"] == "F1901M"

    germany("put", f"{game}/orders", 409, phase="S1901M", text="A BUR - PAR", ready=True)
    france("put", f"{game}/orders", phase="F1901M", text="Par-Bur; Mar S Par-Bur", ready=True)
    retreats = phase_after_five_seconds()
    assert (retreats["phase"], retreats["dislodged"]) == ("F1901R", {"GERMANY": ["A BUR"]})
    assert retreats["units"]["GERMANY"] == ["A BER", "F KIE"]
    france("post", f"{game}/messages", 409, to=[], text="Go home")

    germany("put", f"{game}/orders", phase="F1901R", text="A BUR R BEL", ready=False)
    builds = phase_after_five_seconds()
    assert (builds["phase"], "BEL" in builds["centers"]["GERMANY"]) == ("W1901A", True)
    assert phase_after_five_seconds()["phase"] == "S1902M"


def routes():
    paths = Client().get("/api/v1/openapi.json").json()["paths"]
    return [
        (method, path, operation)
        for path, methods in paths.items()
        if path.startswith(API)
        for method, operation in methods.items()
    ]


def address(path, table):
    return path.format(id=table.id, message=UUID(int=0), conversation="ENGLAND-FRANCE")


@pytest.mark.slow
def test_every_route_wants_a_token(table):
    for method, path, _operation in routes():
        url = address(path, table)
        answer = Client(headers={"Authorization": "Bearer wrong"}).generic(method.upper(), url)
        assert (answer.status_code, answer.json()["code"]) == (401, "unauthorized"), url


ODD_VALUES = [None, True, -1, 10**30, 1.5, "", "é\u202e' OR 1=1", "x" * 300, [], [None], {"a": 1}]


@pytest.mark.slow
def test_no_value_in_any_field_is_a_server_fault():
    schemas = Client().get("/api/v1/openapi.json").json()["components"]["schemas"]
    table = Table(master_plays=True)
    usual = {
        "name": "Game",
        "invitation": table.invitation,
        "phase": "S1901M",
        "version": 1,
        "text": "Con H",
        "to": [],
        "type": "extend",
        "seconds": 60,
        "agree": False,
        "request": "0" * 32,
    }
    for method, path, operation in routes():
        for schema in re.findall(r"schemas/(\w+)", str(operation.get("requestBody"))):
            for field in schemas[schema]["properties"]:
                for value in ODD_VALUES:
                    send, url = getattr(table.master.program, method), address(path, table)
                    answer = send(url, usual | {field: value}, "application/json")
                    assert answer.status_code in (200, 204) or answer.json()["message"]
                    assert answer.status_code < 500, (path, field, value)


@pytest.mark.parametrize("game_id", ["0" * 12, "é", "x" * 300, "a b"])
def test_a_game_that_does_not_exist_is_refused_as_one_that_is_not_yours(table, game_id):
    stranger = table.newcomer()
    not_theirs = stranger.call("get").json()
    stranger.game_id = game_id
    assert stranger.call("get").json() == not_theirs
    assert stranger.refusal("post", "/messages", to=[], text="Hello") == (404, "no_such_game")


def test_each_lists_only_their_own_games(table):
    Table(seated=0)
    assert [game["id"] for game in table.france.program.get(API).json()] == [table.id]
    assert table.newcomer().program.get(API).json() == []


@pytest.mark.slow
def test_each_refusal_names_its_cause_in_the_callers_language(clock, settings):
    forming, table = Table(seated=3), Table()
    table.reach_retreats()
    chatty, seat = Table(), {"invitation": forming.invitation}

    def causes(member, method, path, **body):
        said = []
        for language in ("en", "fr", "ko"):
            member.program.defaults["HTTP_ACCEPT_LANGUAGE"] = language
            said.append(member.call(method, path, **body).json()["message"])
        assert len(set(said)) == 3
        assert re.search("[가-힣]", said[2])
        return said[0]

    assert "not open any more" in causes(table.germany, "put", "/orders", phase="F1901M", text="")
    assert "seat is taken" in causes(forming.master, "post", "/seats", **seat, power="FRANCE")
    assert "already have a seat" in causes(forming.france, "post", "/seats", **seat)
    forming.master.does("delete", "/invitation")
    assert "withdrawn" in causes(forming.master, "post", "/seats", **seat)
    assert "during retreats" in causes(table.france, "post", "/messages", to=[], text="Hello")
    assert "10,000" in causes(chatty.france, "post", "/messages", to=[], text="x" * 10_001)
    settings.LIMIT_FACTOR = 0
    assert "many messages" in causes(chatty.france, "post", "/messages", to=[], text="Hello")
    assert chatty.france.call("post", "/messages", to=[], text="Hello")["Retry-After"] == "60"
