"""Which release's shape a database has, and bringing it up to this one's."""

import contextlib
from collections.abc import Iterator

from django.conf import settings
from django.db import connection
from django.db.backends.base.base import BaseDatabaseWrapper as Database
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model
from filelock import FileLock

from parlour.languages import terminal_gettext as _
from parlour.terminal import Mistake

_ADVISORY_LOCK = int.from_bytes(b"parlour")


def holds_a_club(database: Database) -> bool:
    return "club_person" in database.introspection.table_names()


def check_encoding(database: Database) -> None:
    """A server with no locale makes ASCII databases, which fail at the first accented name."""
    if database.vendor != "postgresql":
        return
    with database.cursor() as cursor:
        cursor.execute("SHOW server_encoding")
        if (encoding := cursor.fetchone()[0]) != "UTF8":
            sentence = _(
                "The database is in %(encoding)s, and Parlour needs UTF-8. Make one with: "
                "createdb --encoding UTF8 --locale C --template template0"
            )
            raise Mistake(sentence % {"encoding": encoding})


def known_migrations(database: Database) -> MigrationLoader:
    """Refuses a database that a later release has changed."""
    loader = MigrationLoader(database)
    if unknown := sorted(set(loader.applied_migrations) - set(loader.disk_migrations)):
        sentence = _(
            "This club comes from a newer Parlour (%(change)s). Upgrade Parlour to open it."
        )
        raise Mistake(sentence % {"change": ".".join(unknown[-1])})
    return loader


def is_up_to_date(database: Database) -> bool:
    loader = known_migrations(database)
    return set(loader.graph.nodes) <= set(loader.applied_migrations)


def stored_models(database: Database) -> list[type[Model]]:
    """The models as the database has them, which may be as an earlier release had them."""
    loader = known_migrations(database)
    applied = [key for key in loader.graph.nodes if key in loader.applied_migrations]
    models = loader.project_state(applied).apps.get_models(include_auto_created=True)
    return [model for model in models if model._meta.managed and not model._meta.proxy]


@contextlib.contextmanager
def sole_right_to_migrate() -> Iterator[None]:
    """Processes that start together take turns."""
    if connection.vendor == "sqlite":
        with FileLock(settings.DATA_FOLDER / "migrating.lock"):
            yield
        return
    with contextlib.closing(connection.copy()) as holder, holder.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [_ADVISORY_LOCK])
        yield
