"""Every route that changes something is found, and sent twice, stale, and twice at once."""

import json
import re
import uuid
from dataclasses import replace

import pytest
from django.middleware.csrf import _mask_cipher_secret

from tests.support.at_once import at_once
from tests.support.fuzzing.crawler import statements_run
from tests.support.fuzzing.sound_requests import FORM, sound_requests, undone

pytestmark = pytest.mark.slow

# What a request says of the state that its sender saw.
SEEN = ("version", "step", "revision", "phase", "answers")
BOOKKEEPING = ("club_receipt", "club_allowance", "django_session")


def as_a_page_sends_it(request, client):
    if request.kind == FORM and request.method == "POST":
        token = _mask_cipher_secret(client.cookies["parlour_csrf"])
        return replace(request, body={**(request.body or {}), "csrfmiddlewaretoken": token})
    return replace(request, headers={"Idempotency-Key": str(uuid.uuid4())})


def sent(request, client):
    """The answer, and the tables that were written."""
    with statements_run() as statements:
        answer = request.send(client)
    writes = (re.match(r'(?:INSERT.*? INTO|UPDATE|DELETE FROM) "(\w+)"', it) for it in statements)
    return answer, {write[1] for write in writes if write and write[1] not in BOOKKEEPING}


def outcome(answer):
    return answer.status_code, answer.headers.get("Location"), answer.content


def stale_versions(request):
    for name, value in (request.body or {}).items():
        if name in SEEN and value is not None:
            other = "S1900M" if name == "phase" else value + 1000 if value == 0 else value - 1
            yield name, replace(request, body=request.body | {name: other})


def faults_in_turn(request, client):
    with undone(client):
        action = as_a_page_sends_it(request, client)
        (first, changed), (second, changed_again) = sent(action, client), sent(action, client)
    if first.is_error or not changed:
        return None
    faults = []
    if changed_again or outcome(second) != outcome(first):
        faults.append(f"twice: {second.status_code}, and wrote {changed_again}")
    for name, stale in stale_versions(request):
        with undone(client):
            answer, changed = sent(stale, client)
        if changed and not answer.is_client_error:
            faults.append(f"a stale {name} was accepted")
    return faults


def faults_at_once(request, club):
    """A double tap, and the same action from a second window."""
    tap, other = (as_a_page_sends_it(request, club.owner) for _ in range(2))
    windows = [club.new_client() for _ in range(3)]
    for window in windows:
        window.cookies, window.headers = club.owner.cookies, club.owner.headers
    sendings = zip((tap, tap, other), windows, strict=True)
    results = at_once(*(lambda pair=pair: sent(*pair) for pair in sendings))
    (first, changed), (second, changed_again), _other = results
    if any(answer.is_server_error for answer, _changed in results):
        return ["at once: a server error"]
    accepted = not first.is_error and not second.is_error
    if accepted and ((changed and changed_again) or outcome(first) != outcome(second)):
        return ["at once: the double tap counted twice"]
    return []


@pytest.mark.django_db(transaction=True)
def test_every_action_counts_once_and_only_against_what_was_seen(sample_club):
    requests = [it for it in sound_requests(sample_club) if it.method != "GET"]
    tried = [(request, faults_in_turn(request, sample_club.owner)) for request in requests]
    changing = [(request, faults) for request, faults in tried if faults is not None]
    # These change who the browser is, so they come last.
    changing.sort(key=lambda it: (it[0].route.startswith(("/account", "/carry")), it[0].route))
    for request, faults in changing:
        faults.extend(faults_at_once(request.renewed(sample_club), sample_club))
    print("Refused, or wrote nothing:", *(it for it, faults in tried if faults is None), sep="\n")
    assert len(changing) > len(requests) / 2
    found = {str(request): faults for request, faults in changing if faults}
    assert not found, json.dumps(found, indent=1)
