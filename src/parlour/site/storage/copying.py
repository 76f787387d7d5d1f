"""Copies a whole club from one database to another, of either kind."""

import contextlib
import sqlite3
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from django.core.management.color import no_style
from django.db import connections, transaction
from django.db.backends.base.base import BaseDatabaseWrapper as Database
from django.db.backends.sqlite3.base import DatabaseWrapper as SQLite
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Model

from parlour.site.storage.schema import stored_models

ROWS_AT_A_TIME = 500


@contextlib.contextmanager
def sqlite_file(path: Path) -> Iterator[Database]:
    """A connection, for this thread, to a database other than the club's."""
    described = {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": path}}
    database = SQLite(connections.configure_settings(described)["default"], alias=str(path))
    connections[database.alias] = database
    try:
        yield database
    finally:
        database.close()
        del connections[database.alias]


def copy_club(source: Database, target: Database) -> None:
    """Replace the target, all at once, with the source as it stood at one moment."""
    if source.vendor == target.vendor == "sqlite":
        _copy_pages(source, target)
        return
    with transaction.atomic(source.alias):
        if source.vendor == "postgresql":
            with source.cursor() as cursor:
                cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
        _copy_tables([MigrationRecorder.Migration, *stored_models(source)], source, target)


def _copy_pages(source: Database, target: Database) -> None:
    source.ensure_connection()
    target.ensure_connection()
    with source.wrap_database_errors:
        sqlite3.Connection.backup(source.connection, target.connection)


def _copy_tables(models: list[type[Model]], source: Database, target: Database) -> None:
    old_tables = {model._meta.db_table for model in [*models, *stored_models(target)]}
    # One transaction. The editor adds foreign keys last, so rows may come in any order.
    with target.schema_editor() as editor:
        for table in old_tables.intersection(target.introspection.table_names()):
            editor.execute(editor.sql_delete_table % {"table": editor.quote_name(table)})
        for model in models:
            if not model._meta.auto_created:
                editor.create_model(model)
        for model in models:
            _copy_rows(model, source, target)
        for statement in target.ops.sequence_reset_sql(no_style(), models):
            editor.execute(statement)


def _copy_rows(model: type[Model], source: Database, target: Database) -> None:
    # Plain SQL, since saving a model would stamp its `auto_now` fields afresh.
    fields, quote = model._meta.local_concrete_fields, target.ops.quote_name
    columns = ", ".join(quote(str(field.column)) for field in fields)
    blanks = ", ".join(["%s"] * len(fields))
    insert = f"INSERT INTO {quote(model._meta.db_table)} ({columns}) VALUES ({blanks})"
    stored = model._base_manager.using(source.alias).values_list(*(f.attname for f in fields))
    rows = (
        [field.get_db_prep_save(value, target) for field, value in zip(fields, row, strict=True)]
        for row in stored.iterator(ROWS_AT_A_TIME)
    )
    with target.cursor() as cursor:
        while some := list(islice(rows, ROWS_AT_A_TIME)):
            cursor.executemany(insert, some)
