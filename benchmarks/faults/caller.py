"""A program's side of the API: it sends a request again until the club says yes or no."""

import time
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any

import httpx

from tests.support.server import PATIENCE, Club

RETRY_SECONDS = 0.1


class Broken(Exception):
    """The club did what no fault excuses."""


@dataclass(frozen=True)
class Answer:
    refusal: str | None
    body: Any
    # An earlier try went unanswered, and may have been applied.
    retried: bool


class Caller:
    def __init__(self, club: Club) -> None:
        self.client = club.guest()
        self.token = self.client.headers["Authorization"].removeprefix("Bearer ")
        self.unanswered = 0
        self.storage_refusals = 0

    def ask(self, method: str, path: str, **body: object) -> Answer:
        give_up, retried = time.monotonic() + 3 * PATIENCE, False
        while time.monotonic() < give_up:
            try:
                answer = self.client.request(method, f"/api/v1{path}", json=body or None)
            except httpx.TransportError:
                self.unanswered += 1
            else:
                if answer.is_success:
                    return Answer(None, answer.json(), retried)
                if answer.status_code == HTTPStatus.CONFLICT:
                    return Answer(answer.json()["code"], None, retried)
                if answer.status_code != HTTPStatus.SERVICE_UNAVAILABLE:
                    raise Broken(f"{method} {path}: {answer.status_code} {answer.text}")
                self.storage_refusals += 1
            retried = True
            time.sleep(RETRY_SECONDS)
        raise Broken(f"{method} {path} was never answered")

    def get(self, path: str) -> Any:
        return self.must("GET", path)

    def must(self, method: str, path: str, **body: object) -> Any:
        answer = self.ask(method, path, **body)
        if answer.refusal:
            raise Broken(f"{method} {path}: {answer.refusal}")
        return answer.body
