"""Asks every route that Django's resolver knows, and undoes whatever each request did."""

import itertools
import random
import re
from contextlib import contextmanager
from http.cookies import SimpleCookie
from typing import NamedTuple
from unittest import mock

from django.db import connection, transaction
from django.test import Client
from django.urls import get_resolver
from django.utils.regex_helper import normalize


class Question(NamedTuple):
    route: str
    method: str
    url: str
    asker: str


class Answer(NamedTuple):
    status: int
    headers: str
    body: bytes


def routes(patterns=None, prefix=""):
    """The regular expression of each, the API's included."""
    for each in get_resolver().url_patterns if patterns is None else patterns:
        route = prefix + each.pattern.regex.pattern.removeprefix("^")
        yield from routes(each.url_patterns, route) if hasattr(each, "url_patterns") else [route]


def addresses(route, values, others):
    """With every mix of the `values` of its parameters. One that has none gets one of `others`."""
    ((template, names),) = normalize(route)
    for other in others:
        mixes = itertools.product(*(values.get(name, [other]) for name in names))
        paths = [template % dict(zip(names, mix, strict=True)) for mix in mixes]
        if fitting := [f"/{path}" for path in paths if re.fullmatch(route, path)]:
            return fitting
    raise AssertionError(f"no value fits {route}")


@contextmanager
def rehearsal(seed):
    """Undone afterwards. With a stopped clock, the same state and seed give the same bytes."""
    chance = random.Random(seed).randbytes
    with (
        mock.patch("os.urandom", chance),
        mock.patch("random._urandom", chance),
        transaction.atomic(),
    ):
        yield
        transaction.set_rollback(True)


@contextmanager
def statements_run():
    seen = []

    def note(execute, sql, *rest):
        seen.append(sql)
        return execute(sql, *rest)

    with connection.execute_wrapper(note):
        yield seen


class Crawler:
    """`askers` are signed-in browsers by name. Every request carries all of `fields`."""

    def __init__(self, askers, fields):
        self._cookies = {name: client.cookies.output(header="") for name, client in askers.items()}
        self._fields, self._client = fields, Client()

    def questions(self, route, urls):
        allowed = self._client.trace(urls[0]).get("Allow", "GET, POST").split(", ")
        methods = sorted(set(allowed) - {"HEAD", "OPTIONS"})
        return [Question(route, *mix) for mix in itertools.product(methods, urls, self._cookies)]

    def ask(self, question):
        self._client.cookies = SimpleCookie(self._cookies[question.asker])
        with rehearsal(question.url):
            answer = self._send(question.method, question.url)
        return Answer(answer.status_code, str(answer.headers), answer.getvalue())

    def _send(self, method, url):
        send = getattr(self._client, method.lower())
        if method == "GET":
            return send(url, self._fields)
        as_json = {"content_type": "application/json"} if url.startswith("/api/") else {}
        # It may lead to something that it has just made, such as a sandbox.
        return send(url, self._fields, follow=True, **as_json)
