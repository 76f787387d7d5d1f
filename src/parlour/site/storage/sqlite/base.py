"""SQLite has one writer at a time, and those who wait for it sleep and look again.

SQLite's own sleeps grow to 100 ms, so on a busy evening newcomers overtake whoever has waited
longest, for seconds on end. Here it gives up while its sleeps are short, and is asked again.
"""

import sqlite3
import time
from typing import Any

from django.db.backends.sqlite3 import base

PATIENCE_SECONDS = 20
# Its first three sleeps: 1, 2 and 5 ms.
_ONE_TRY_MS = 8
# While the connection has a read open, SQLite refuses with no sleep at all.
_PAUSE_SECONDS = 0.001
_WORTH_ANOTHER_TRY = {sqlite3.SQLITE_BUSY, sqlite3.SQLITE_BUSY_RECOVERY}


class _PatientCursor(base.SQLiteCursorWrapper):
    def execute(self, query: str, params: Any = None) -> Any:
        give_up = time.monotonic() + PATIENCE_SECONDS
        while True:
            try:
                return super().execute(query, params)
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode not in _WORTH_ANOTHER_TRY or time.monotonic() > give_up:
                    raise
            time.sleep(_PAUSE_SECONDS)


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: dict[str, Any]) -> sqlite3.Connection:
        opened: sqlite3.Connection = super().get_new_connection(
            conn_params | {"timeout": PATIENCE_SECONDS}
        )
        opened.execute(f"PRAGMA busy_timeout = {_ONE_TRY_MS}")
        return opened

    def create_cursor(self, name: str | None = None) -> Any:
        return self.connection.cursor(factory=_PatientCursor)
