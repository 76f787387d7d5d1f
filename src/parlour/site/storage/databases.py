"""Django's description of the two kinds of database."""

from pathlib import Path
from typing import Any, cast

import dj_database_url


def sqlite(path: Path) -> dict[str, Any]:
    return {
        "ENGINE": "parlour.site.storage.sqlite",
        "NAME": path,
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # A transaction that reads and then writes would otherwise fail, not wait its turn.
            "transaction_mode": "IMMEDIATE",
            # The club makes more kinds of query than the 128 that are kept by default.
            "cached_statements": 1024,
            "init_command": "PRAGMA journal_mode=WAL",
        },
    }


def postgresql(url: str) -> dict[str, Any]:
    """Raises ValueError for an address that is not PostgreSQL's."""
    database = dict(dj_database_url.parse(url, conn_max_age=None, conn_health_checks=True))
    if database["ENGINE"] != "django.db.backends.postgresql" or not database["NAME"]:
        raise ValueError("not the address of a PostgreSQL database")
    # Without these, a database on a machine that has vanished holds each thread for hours.
    patience = {"connect_timeout": 10, "keepalives_idle": 20, "tcp_user_timeout": 30_000}
    return database | {"OPTIONS": patience | cast(dict[str, Any], database.get("OPTIONS", {}))}
