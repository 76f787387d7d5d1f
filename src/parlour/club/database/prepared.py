"""Queries that nearly every request makes, with their SQL written once.

    @prepared
    def _seats(game: Blank) -> QuerySet[Seat]:
        return Seat.objects.filter(game=game)

    _seats(game.pk)    # a list

Django takes several times longer to write a query than the database takes to answer it. No answer
is kept: the database is asked each time.
"""

import threading
from collections.abc import Callable, Sequence
from datetime import datetime
from functools import cache
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Expression, Model, QuerySet, prefetch_related_objects
from django.db.models.sql import UpdateQuery

Row = TypeVar("Row")
Filling = int | float | str | datetime

Blank = Any
"""Stands in a query for a value that each call gives. The query's form cannot depend on it."""


class _Blank(Expression):
    def __init__(self, place: int) -> None:
        super().__init__()
        self.place = place

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, tuple[Any]]:
        return "%s", (self,)


def _executed(written: tuple[str, Any], values: Sequence[Filling]) -> Any:
    """A cursor, for the caller to close."""
    (sql, parameters), connection = written, connections[DEFAULT_DB_ALIAS]
    adapt, cursor = connection.ops.adapt_unknown_value, connection.cursor()
    cursor.execute(sql, [adapt(values[p.place]) if type(p) is _Blank else p for p in parameters])
    return cursor


class _Selection(Generic[Row]):
    """Django still makes the objects, from rows that each thread fetches for itself."""

    def __init__(self, queryset: QuerySet[Any, Row]) -> None:
        compiler: Any = queryset.query.get_compiler(DEFAULT_DB_ALIAS)
        self._queryset: Any = queryset
        self._written = compiler.as_sql()
        self._fetched = threading.local()
        converters = compiler.get_converters([column for column, *_ in compiler.select])
        compiler.get_converters = lambda _columns: converters
        compiler.execute_sql = lambda *_, **__: [vars(self._fetched).pop("rows")]
        queryset.query.get_compiler = lambda *_, **__: compiler  # type: ignore[method-assign]

    def rows(self, values: Sequence[Filling]) -> list[Row]:
        with _executed(self._written, values) as cursor:
            if not (found := cursor.fetchall()):
                return []
        self._fetched.rows = found
        rows = list(self._queryset._iterable_class(self._queryset))
        prefetch_related_objects(rows, *self._queryset._prefetch_related_lookups)
        return rows


def prepared(describe: Callable[..., QuerySet[Any, Row]]) -> Callable[..., list[Row]]:
    @cache
    def selection(blanks: int) -> _Selection[Row]:
        return _Selection(describe(*map(_Blank, range(blanks))))

    return lambda *values: selection(len(values)).rows(values)


def prepared_update(
    describe: Callable[..., tuple[QuerySet[Any], dict[str, Any]]],
) -> Callable[..., int]:
    """`describe` gives the rows and their new values. A call gives how many rows it changed."""

    @cache
    def written(blanks: int) -> tuple[str, Any]:
        queryset, changes = describe(*map(_Blank, range(blanks)))
        query: Any = queryset.query.chain(UpdateQuery)
        query.add_update_values(changes)
        return query.get_compiler(DEFAULT_DB_ALIAS).as_sql()  # type: ignore[no-any-return]

    def update(*values: Filling) -> int:
        with _executed(written(len(values)), values) as cursor:
            return int(cursor.rowcount)

    return update


def is_prefetched(owner: Model, relation: str) -> bool:
    return relation in getattr(owner, "_prefetched_objects_cache", ())


def keep_as_prefetched(owner: Model, relation: str, rows: list[Any]) -> None:
    """Have `owner.relation.all()` give these rows, as after `prefetch_related`."""
    manager = getattr(owner, relation)
    for row in rows:
        setattr(row, manager.field.name, owner)
    queryset = manager.get_queryset()
    queryset._result_cache, queryset._prefetch_done = rows, True
    vars(owner).setdefault("_prefetched_objects_cache", {})[relation] = queryset
