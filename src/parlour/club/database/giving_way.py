"""A transaction that touches many games, and so takes their locks in no agreed order."""

import random
import time
from collections.abc import Callable

from django.db import OperationalError, connection, transaction

_ATTEMPTS = 40
# PostgreSQL's codes for a lock that was not had in time, and for a deadlock.
_HELD_UP = {"55P03", "40P01"}


def giving_way(change: Callable[[], object]) -> None:
    """Run `change` whole. Rather than wait for a lock it starts again, so no move deadlocks."""
    for attempts_left in reversed(range(_ATTEMPTS)):
        try:
            with transaction.atomic():
                if connection.vendor == "postgresql":
                    with connection.cursor() as cursor:
                        cursor.execute("SET LOCAL lock_timeout = '100ms'")
                change()
        except OperationalError as error:
            if not attempts_left or getattr(error.__cause__, "sqlstate", "") not in _HELD_UP:
                raise
            time.sleep(random.uniform(0.02, 0.2))
        else:
            return
