"""Deleting and merging, beside requests that are already under way."""

import threading
from datetime import timedelta

import pytest
from django.db import connection, transaction
from django.utils import timezone

from parlour.backgammon.web.models import Seat, Table
from parlour.club.accounts.departures import depart
from parlour.club.accounts.pages import account
from parlour.club.models import Departure, Person
from parlour.club.notices.models import Notice
from parlour.diplomacy.web.play.models import Seat as Diplomat
from tests.support.at_once import at_once
from tests.support.due import do_due_work
from tests.support.notices import tell
from tests.support.server import PATIENCE

TABLES, GAMES = "/api/v1/backgammon/games", "/api/v1/diplomacy/games"


def post(client, address, **body):
    return client.post(address, body, content_type="application/json")


@pytest.mark.parametrize("merged", [False, True])
def test_what_a_request_writes_just_after_its_person_left_is_swept_up(
    player, rival, merged, monkeypatch
):
    def write_late(person, name):
        depart(Person.objects.get(pk=person.pk), rival.person if merged else None)
        Person.objects.filter(pk=person.pk).update(name=name)
        tell(player)

    monkeypatch.setattr(account, "rename", write_late)
    player.post("/account", {"name": "Late"})
    assert not Person.objects.filter(name="Late").exists()
    assert [notice.person for notice in Notice.objects.all()] == [rival.person] * merged


def test_what_others_write_late_is_swept_up_and_the_guest_is_then_gone(player, rival, time_machine):
    depart(player.person, rival.person)
    tell(player)
    time_machine.move_to(timezone.now() + timedelta(minutes=1))
    do_due_work()
    assert Notice.objects.get().person == Person.objects.get() == rival.person
    assert not Departure.objects.exists()


def test_a_deleted_name_is_in_nobodys_notifications(guest, rival):
    leaver = guest("Leaver")
    for finished in (True, False):
        table = post(rival, TABLES, opponent="friend").json()
        at = f"{TABLES}/{table['id']}"
        joined = post(leaver, f"{at}/seats", invitation=table["invitation"]).json()
        if finished:
            post(leaver, f"{at}/actions", type="resign", version=joined["version"])
    assert "Leaver" in rival.get("/notices").text
    depart(leaver.person)
    assert "Leaver" not in str(list(Notice.objects.values_list("words")))


@pytest.mark.slow
@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("merged", [False, True])
def test_leaving_beside_a_join_and_a_new_game_leaves_nobody_seated(guest, rival, merged):
    for _ in range(4):
        leaver, heir = guest("Leaver"), guest("Heir").person
        game = post(rival, GAMES, name="Autumn").json()
        seats = f"{GAMES}/{game['id']}/seats"
        _, *answers = at_once(
            lambda it=leaver, heir=heir: depart(it.person, heir if merged else None),
            lambda it=leaver, at=seats, game=game: post(it, at, invitation=game["invitation"]),
            lambda it=leaver: post(it, TABLES, opponent="friend"),
        )
        assert {answer.status_code for answer in answers} <= {200, 201, 401, 404}
        assert not Seat.objects.filter(person=leaver.person).exists()
        assert not Diplomat.objects.filter(person=leaver.person).exists()


@pytest.mark.slow
@pytest.mark.django_db(transaction=True)
def test_a_merge_gives_way_to_a_change_that_takes_its_locks_in_the_other_order(player, rival):
    if connection.vendor != "postgresql":
        pytest.skip("SQLite has one lock")
    seat = Seat.objects.create(table=Table.objects.create(), person=player.person, side=0)
    tell(player)
    locked, merging = threading.Event(), threading.Event()

    def change():
        with transaction.atomic():
            Seat.objects.filter(pk=seat.pk).update(side=1)
            locked.set()
            merging.wait(PATIENCE)
            tell(player)

    def note_seats(execute, sql, *rest):
        if sql.startswith(f'UPDATE "{Seat._meta.db_table}"'):
            merging.set()
        return execute(sql, *rest)

    def merge():
        locked.wait(PATIENCE)
        with connection.execute_wrapper(note_seats):
            depart(player.person, rival.person)

    at_once(change, merge)
    assert Seat.objects.values_list("person", "side").get() == (rival.person.pk, 1)
    assert Notice.objects.get().person == rival.person
