"""Finds every route by itself, and makes for it a request that it should accept."""

import json
import re
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cache
from urllib.parse import quote, urlencode

import httpx
import pytest
from django.contrib.admindocs.views import extract_views_from_urlpatterns, simplify_regex
from django.db import transaction
from django.http import QueryDict

from parlour.backgammon.web.study.models import Drill
from parlour.site.urls import urlpatterns
from tests.support import samples
from tests.support.due import do_due_work
from tests.support.fuzzing.awkward import EFFORT
from tests.support.fuzzing.whole_api import whole_description

PARAMETER = re.compile(r"[<{](?:\w+:)?(\w+)[>}]")
FORM = "application/x-www-form-urlencoded"
CHECKERS = "0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0"
SOUND_FORMS = {
    "/backgammon/setup": {"mine": CHECKERS, "theirs": CHECKERS, "cube": 1, "owner": "centre"}
    | {"length": 5},
    "/backgammon/drills": {"answers": 0, "given": "8/5 6/5"},
    "/diplomacy/alone": {"level": "gentle"},
    "/diplomacy/games/new": {"person": "Player", "pace": "custom", "weekday": 6, "hour": "21:00"}
    | {"time_zone": "UTC", "length": 3, "unit": 60, "powers": "drawn", "talks": "all"}
    | {"grace_seconds": 0, "missed_limit": 2},
    "/account": {"username": "player", "login": "player", "password": "six and one", "label": "a"}
    | {"email": "player@example.org"},
}
# These take a secret key, a club that sends mail, or a guest set aside in the browser.
OUT_OF_REACH = (
    "/notices/stop-mail",
    "/calendar",
    "/account/address",
    "/account/lost",
    "/account/switch",
    *samples.gathered("OUT_OF_REACH"),
)


@dataclass(frozen=True)
class Request:
    method: str
    route: str
    path: dict
    query: dict = field(default_factory=dict)
    body: dict | bytes = b""
    headers: dict = field(default_factory=dict)
    kind: str = FORM

    def send(self, client):
        address = PARAMETER.sub(lambda it: quote(as_bytes(self.path[it[1]]), ""), self.route)
        query, content = encoded(self.query), {"content": self.body}
        headers = {"Content-Type": self.kind} | self.headers
        if isinstance(self.body, dict) and self.kind == "multipart/form-data":
            content = {"files": {name: as_bytes(value) for name, value in self.body.items()}}
            headers = self.headers
        elif isinstance(self.body, dict):
            content = {"content": (encoded if self.kind == FORM else json.dumps)(self.body)}
        return client.request(self.method, f"{address}?{query}", headers=headers, **content)

    def rehearse(self, client):
        with undone(client):
            return self.send(client)

    def renewed(self, club):
        """As it is, or about a new sample if an earlier request has spoilt its own."""
        if not self.rehearse(club.owner).is_error:
            return self
        club.replace_those_shut_out()
        known = club.maker_for(self.route)()

        def filled(fields):
            return fields and {name: known.get(name, value) for name, value in fields.items()}

        return replace(self, path=filled(self.path), body=filled(self.body))

    def __str__(self):
        return f"{self.method} {self.route}"


@contextmanager
def undone(client):
    cookies = httpx.Cookies(client.cookies)
    try:
        with transaction.atomic():
            yield
            transaction.set_rollback(True)
    finally:
        client.cookies = cookies


def as_bytes(value):
    return str(value).encode(errors="surrogatepass")


def encoded(fields):
    return urlencode({name: as_bytes(value) for name, value in fields.items() if value is not None})


def sound_requests(club, only=""):
    """One for each method of each route in which `only` is found, to be sent by `club.owner`."""
    values_for = known_values(club)
    return [*api_requests(values_for, only), *page_requests(values_for, club.owner, only)]


def known_values(club):
    """For a route, what its fields and its parameters may hold. Each sample is made once."""
    made = cache(lambda make: make())
    made(club.review)
    do_due_work()
    drill = {"drill_id": Drill.objects.earliest("pk").pk}

    def values(route):
        forms = [fields for start, fields in SOUND_FORMS.items() if route.startswith(start)]
        known = drill | (forms[0] if forms else {}) | made(club.maker_for(route))
        return known, {name: known.get(name, 1) for name in PARAMETER.findall(route)}

    return values


def api_requests(values_for, only):
    description = whole_description()
    for route, operations in description["paths"].items():
        if not re.search(only, route):
            continue
        known, path = values_for(route)
        for method, operation in operations.items():
            query = {it["name"]: None for it in operation["parameters"] if it["in"] == "query"}
            request = Request(method.upper(), route, path, query)
            for kind, content in operation.get("requestBody", {}).get("content", {}).items():
                schema = content["schema"].get("allOf", [content["schema"]])[0]
                if "$ref" in schema:
                    schema = description["components"]["schemas"][schema["$ref"].split("/")[-1]]
                body = {
                    name: it.get("default") if name in path else known.get(name, it.get("default"))
                    for name, it in schema["properties"].items()
                }
                request = replace(request, body=body, kind=kind)
            yield request


def page_requests(values_for, client, only):
    """A page's fields are those that its view looks for."""
    for _view, pattern, *_names in extract_views_from_urlpatterns(urlpatterns):
        route = simplify_regex(pattern)
        if not re.search(only, route):
            continue
        # No worker runs here, so the club is not healthy. A picture takes half a second.
        if route.startswith(("/api/", "/healthz")) or (route.endswith(".png") and EFFORT == 1):
            continue
        known, path = values_for(route)
        for method, part in (("GET", "query"), ("POST", "body")):
            request = Request(method, route, path)
            status, names = fields_read(replace(request, **{part: known}), client)
            if status != 405:
                yield replace(request, **{part: {name: known.get(name) for name in sorted(names)}})


def fields_read(request, client):
    names = set()

    def noting(look):
        def noted(form, name, *rest):
            if not form._mutable:  # as it is while being parsed
                names.add(name)
            return look(form, name, *rest)

        return noted

    with pytest.MonkeyPatch.context() as patch:
        for method in ("__getitem__", "__contains__", "getlist"):
            patch.setattr(QueryDict, method, noting(getattr(QueryDict, method)))
        return request.rehearse(client).status_code, names - {"csrfmiddlewaretoken"}
