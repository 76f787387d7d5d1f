import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from uuid import uuid4

import pytest
from django.contrib.sessions.models import Session
from django.db import connections

from parlour.club.live import events
from parlour.club.live.listeners import Listeners
from parlour.club.live.new_events import query
from parlour.club.live.streams import MOST_STREAMS, MOST_STREAMS_EACH, stream
from parlour.club.models import Person
from parlour.club.tokens import issue_token
from tests.support.server import PATIENCE

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def members(player, rival):
    return {player.person, rival.person}


@pytest.fixture
def room(members):
    yield events.channel("room", lambda person, key: person in members)
    del events.CHANNELS["room"]


def cookie_of(client):
    return b"cookie", b"parlour_session=" + client.cookies["parlour_session"].value.encode()


def watch(url, headers, *acts, already_open=()):
    """Open a stream, do one act after each thing it sends, and give the status and the texts."""

    async def run():
        listeners, sent, to_do = Listeners(), [], list(acts)
        listeners.open_streams.update(already_open)

        async def send(message):
            sent.append(message)
            if message.get("more_body") and to_do:
                await query(to_do.pop(0))
            elif message.get("more_body"):
                listeners.end_streams()

        scope = {"type": "http", "method": "GET", "path": url, "headers": headers}
        streaming = stream(listeners, scope, asyncio.Event().wait, send, nullcontext())
        await asyncio.wait_for(streaming, PATIENCE)
        await query(connections.close_all)
        return sent[0]["status"], [each["body"].decode() for each in sent[1:] if each["body"]]

    # In a thread, since Playwright may have a loop running in this one.
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, run()).result()


READY = "event: ready\ndata: {}\n\n"


def test_a_watcher_hears_only_new_events_of_their_topic_that_are_meant_for_them(
    room, player, rival
):
    def publish():
        room.publish(2, {"elsewhere": True})
        room.publish(1, {"secret": True}, to=[rival.person.pk])
        room.publish(1, {"version": 2}, to=[player.person.pk])

    room.publish(1, {"version": 1})
    heard = watch(room.url(1), [cookie_of(player)], publish, lambda: room.publish(1, {"all": 1}))
    assert heard == (200, [READY, 'data: {"version": 2}\n\n', 'data: {"all": 1}\n\n'])


def test_a_program_watches_with_its_token_until_that_is_revoked(room, player):
    def revoke():
        player.person.tokens.all().delete()
        room.publish(1, {"after": True})

    header = b"authorization", f"Bearer {issue_token(player.person)}".encode()
    heard = watch(room.url(1), [header], lambda: room.publish(1, {"before": True}), revoke)
    assert heard == (200, [READY, 'data: {"before": true}\n\n'])


def test_a_stranger_and_nobody_are_refused(room, stranger):
    status, [body] = watch(room.url(1), [cookie_of(stranger)])
    assert (status, json.loads(body)["code"]) == (404, "not_found")
    assert watch(room.url(1), [])[0] == 401


def test_the_stream_ends_for_a_watcher_who_loses_their_place(room, members, player):
    def expel():
        members.remove(player.person)
        room.publish(1, {"after": True})

    assert watch(room.url(1), [cookie_of(player)], expel) == (200, [READY])


@pytest.mark.parametrize(
    "shut_out",
    [
        lambda person: Session.objects.all().delete(),
        lambda person: Person.objects.filter(pk=person.pk).update(session_seal=uuid4()),
        lambda person: Person.objects.filter(pk=person.pk).update(is_active=False),
    ],
    ids=["signed out", "signed out from elsewhere", "blocked"],
)
def test_the_stream_ends_for_a_browser_that_is_no_longer_signed_in(room, player, shut_out):
    def act():
        shut_out(player.person)
        room.publish(1, {"after": True})

    assert watch(room.url(1), [cookie_of(player)], act) == (200, [READY])


@pytest.mark.parametrize(
    ("mine", "others", "status"),
    [
        (MOST_STREAMS_EACH - 1, MOST_STREAMS - MOST_STREAMS_EACH, 200),
        (MOST_STREAMS_EACH, 0, 429),
        (0, MOST_STREAMS, 429),
    ],
)
@pytest.mark.slow
def test_a_person_and_a_process_hold_only_so_many_streams(room, player, mine, others, status):
    already_open = {player.person.pk: mine, 0: others}
    assert watch(room.url(1), [cookie_of(player)], already_open=already_open)[0] == status
