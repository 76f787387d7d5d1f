"""Requests and workers that really run at once, each on its own connection."""

import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from functools import partial

import pytest
from django.db import connection, connections, transaction
from django.utils import timezone

from parlour.club.notices import actions as notices
from parlour.diplomacy.web.play import jobs
from parlour.diplomacy.web.play.actions import sheets
from parlour.diplomacy.web.play.models import GamePhase
from tests.support import postgres
from tests.support.diplomacy.club_game import Table
from tests.support.due import do_due_work
from tests.support.server import PATIENCE, eventually

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.slow]


def at_once(*acts):
    start = threading.Barrier(len(acts))

    def run(act):
        try:
            start.wait(PATIENCE)
            return act()
        finally:
            connections.close_all()

    with ThreadPoolExecutor(len(acts)) as threads:
        return list(threads.map(run, acts))


def judged_orders(table):
    results = table.master.sees("/history")[0]["results"]
    return {result["order"] for result in results if result["ordered"]}


def test_a_sheet_that_races_the_deadline_is_counted_or_refused(table):
    moves = {
        table.france: ["Par-Bur", "Par-Pic", "Par-Gas"],
        table.germany: ["Mun-Ruh", "Mun-Boh", "Mun-Sil"],
        table.russia: ["Mos-Ukr", "Mos-Lvn", "Mos H"],
    }
    under_way = threading.Barrier(len(moves) + 2)

    def keep_writing(player):
        acknowledged, count = player.orders(moves[player][0])["orders"], 0
        under_way.wait(PATIENCE)
        while True:
            count += 1
            answer = player.call("put", "/orders", phase="S1901M", text=moves[player][count % 3])
            if answer.status_code != 200:
                assert (answer.status_code, answer.json()["code"]) == (409, "phase_ended")
                return acknowledged[0]
            acknowledged = answer.json()["orders"]

    def work():
        under_way.wait(PATIENCE)
        soon = timezone.now() + timedelta(seconds=0.2)
        GamePhase.objects.filter(version=1).update(deadline=soon)
        while table.phase == "S1901M":
            jobs.deadline.run(table.id)

    *acknowledged, _, _ = at_once(*(partial(keep_writing, each) for each in moves), work, work)
    assert judged_orders(table) == set(acknowledged)
    assert (table.phase, table.log().count("judged")) == ("F1901M", 1)
    assert not table.game.phase.sheets.exists()


def is_kept_waiting():
    """SQLite cannot say. There the waiter has a moment, and passes only by waiting."""
    if connection.vendor == "sqlite":
        return not threading.Event().wait(0.2)
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1 FROM pg_locks WHERE NOT granted")
        return cursor.fetchone()


def test_the_judge_waits_for_a_sheet_that_was_in_time_and_is_still_being_stored(clock, monkeypatch):
    table, storing, store = Table(), threading.Event(), sheets.store

    def slowly(sheet):
        clock.set(sheet.phase.deadline)
        storing.set()
        eventually(is_kept_waiting)
        store(sheet)

    def work():
        storing.wait(PATIENCE)
        jobs.deadline.run(table.id)

    monkeypatch.setattr(sheets, "store", slowly)
    at_once(partial(table.france.orders, "Par-Bur"), work)
    assert judged_orders(table) == {"A PAR - BUR"}


def test_seven_who_get_ready_at_once_have_the_phase_judged_once(table):
    ready = {"phase": "S1901M", "text": "", "ready": True}
    at_once(*(partial(player.does, "put", "/orders", **ready) for player in table.players))
    assert (table.phase, table.log().count("judged")) == ("F1901M", 1)


def test_of_many_who_reach_for_the_last_seat_one_gets_it():
    table = Table(seated=6)
    asks = [partial(table.newcomer().call, "post", "/seats", invitation=table.invitation)] * 2
    asks += [partial(table.newcomer().call, "post", "/seats", invitation=table.invitation)] * 2
    assert sorted(answer.status_code for answer in at_once(*asks)) == [200, 409, 409, 409]
    assert table.log() == ["started"]


def test_reading_notices_does_not_deadlock_with_a_game_that_is_changing_them(table):
    table.master.acts("pause")
    mine, holding = table.france.person.notices, threading.Event()

    def change(first, second):
        with transaction.atomic():
            mine.filter(kind=first).update(count=2)
            holding.set()
            eventually(is_kept_waiting)
            mine.filter(kind=second).update(count=2)

    def read():
        holding.wait(PATIENCE)
        notices.read(mine.all())

    for kinds in (("news", "turn"), ("turn", "news")):
        for kind in ("turn", "news"):
            mine.filter(kind=kind).update(read=False)
        holding.clear()
        at_once(partial(change, *kinds), read)
        assert not mine.filter(read=False).exists()


@pytest.mark.skipif(not postgres.SERVER, reason="SQLite locks no single row")
def test_a_notice_that_another_transaction_holds_is_dispatched_later(clock, receivers):
    table = Table()
    receivers.reach(table.france)
    table.master.acts("judge")
    with transaction.atomic():
        list(table.france.person.notices.select_for_update())
        at_once(do_due_work)
    clock.wait(seconds=5)
    assert len(receivers.phone.shown) == 1
