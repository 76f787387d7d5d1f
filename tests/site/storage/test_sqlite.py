import sqlite3
import threading
from contextlib import closing

import pytest
from django.db import OperationalError, connection, transaction

from parlour.club.models import Key
from parlour.site.storage.sqlite import base

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.sqlite_alone]


@pytest.fixture
def other_writer():
    path = connection.settings_dict["NAME"]
    with closing(sqlite3.connect(path, check_same_thread=False)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield other


def write():
    Key.objects.create(name="kept")


@pytest.mark.parametrize("act", [write, transaction.atomic(write)], ids=["alone", "transaction"])
def test_a_write_outlasts_many_tries_while_another_has_the_database(other_writer, act):
    threading.Timer(0.1, other_writer.commit).start()
    act()
    assert Key.objects.filter(name="kept").count() == 1


def test_a_write_gives_up_in_the_end(other_writer, monkeypatch):
    monkeypatch.setattr(base, "PATIENCE_SECONDS", 0.05)
    with pytest.raises(OperationalError, match="locked"):
        write()


def test_any_other_fault_is_raised_without_another_try():
    tries = []
    connection.ensure_connection()
    connection.connection.create_function("fail", 0, lambda: tries.append(1) or 1 / 0)
    with pytest.raises(OperationalError), connection.cursor() as cursor:
        cursor.execute("SELECT fail()")
    assert tries == [1]
