"""Each route gets a sound request, then the same with one part made awkward.

Every request is rolled back, so that each meets the same games. A short run takes a seeded
sample of the requests; `--hypothesis-profile long` sends them all.
"""

import json
import random
from dataclasses import replace

import pytest

from tests.support.fuzzing.awkward import EFFORT, TEXTS, VALUES
from tests.support.fuzzing.sound_requests import OUT_OF_REACH, sound_requests

SHORT_RUN = 500
HEADERS = ["Authorization", "Accept-Language", "Content-Type", "Cookie", "Origin", "User-Agent"]
BODIES = [
    b"",
    b"\xff\xfe",
    b"[]",
    b"[" * 100_000,
    b'{"text":' * 900 + b"1" + b"}" * 900,
    b'{"version":' + b"9" * 5000 + b"}",
    b"a=1&" * 2000,
]


def made_awkward(request):
    for part in ("path", "query", "body"):
        fields = getattr(request, part)
        is_json = part == "body" and request.kind == "application/json"
        for name in fields or ():
            for value in awkward_in_place_of(fields[name]) if is_json else TEXTS:
                # httpx sends no longer address.
                short = value if part == "body" else value[:20_000]
                yield replace(request, **{part: fields | {name: short}})
    if request.method != "GET":
        yield from (replace(request, body=body) for body in BODIES)
    for name in HEADERS:
        yield replace(request, headers={name: "Bearer \0;q=nan; charset=a; parlour_session=\0"})


def awkward_in_place_of(sound):
    yield from VALUES
    if sound and isinstance(sound, list):
        yield from ([value] for value in awkward_in_place_of(sound[0]))
    if isinstance(sound, dict):
        yield from (sound | {name: value} for name in sound for value in VALUES)


@pytest.mark.slow
def test_no_awkward_request_breaks_a_route(sample_club, caplog):
    client, sound = sample_club.owner, sound_requests(sample_club)
    reached = {request.route for request in sound if request.rehearse(client).status_code != 404}
    missed = {request.route for request in sound} - reached
    assert {route for route in missed if not route.startswith(OUT_OF_REACH)} == set()
    assert [record for record in caplog.records if record.exc_info] == []

    awkward = [changed for request in sound for changed in made_awkward(request)]
    if EFFORT == 1:
        awkward = random.Random(1).sample(awkward, SHORT_RUN)
    faults = {}
    for request in awkward:
        caplog.clear()
        response = request.rehearse(client)
        causes = [repr(record.exc_info[1])[:100] for record in caplog.records if record.exc_info]
        if response.is_server_error or causes:
            faults.setdefault(f"{request.method} {request.route} {causes}", ascii(request)[:600])
        elif response.is_client_error and response.url.path.startswith("/api/"):
            assert response.json().keys() >= {"code", "message"}
    print(f"{len(awkward)} requests to {len(sound)} routes")
    assert not faults, json.dumps(faults, indent=1)


@pytest.mark.parametrize("page", ["sign-in", "confirm/1", "recover/1-1"])
def test_a_next_page_that_is_no_address_is_ignored(client, db, page):
    plain = client.get(f"/account/{page}")
    assert client.get(f"/account/{page}", {"next": "http://["}).status_code == plain.status_code
