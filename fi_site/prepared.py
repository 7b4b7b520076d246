"""Queries that are turned into SQL once. Django takes far longer to write a small query than to run it."""

from collections.abc import Callable
from functools import lru_cache, partial
from itertools import count, cycle, islice
from math import ceil
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Expression, Field, Model, QuerySet
from django.db.models.query import ModelIterable, get_related_populators  # type: ignore[attr-defined]
from django.http import Http404

Row = TypeVar("Row", bound=Model)


class Prepared(Generic[Row]):
    """For a hot path. Each call reads its rows afresh.

    The query gives instances, and only hands its arguments to filters. Each argument is a number,
    a text, a time, or a set of those for `__in`.
    """

    def __init__(self, query: Callable[..., QuerySet[Row]]) -> None:
        @lru_cache(maxsize=64)
        def statement(*sizes: int | None) -> _Statement[Row]:
            blanks = map(_Blank, count())
            return _Statement(query(*(next(blanks) if n is None else [*islice(blanks, n)] for n in sizes)))

        self._statement = statement

    def all(self, *arguments: Any) -> list[Row]:
        if set() in arguments:
            return []
        sizes = [_room_for(each) if isinstance(each, set) else None for each in arguments]
        values: list[Any] = []
        for each, size in zip(arguments, sizes, strict=True):
            values += islice(cycle(each), size) if size else [each]
        return self._statement(*sizes).run(values)

    def first(self, *arguments: Any) -> Row | None:
        return next(iter(self.all(*arguments)), None)

    def get_or_404(self, *arguments: Any) -> Row:
        if (row := self.first(*arguments)) is None:
            raise Http404
        return row


def _room_for(values: set[Any]) -> int:
    """Sets are padded with repeats, so that a few statements serve every size."""
    step = 1 << max(0, len(values).bit_length() - 3)
    return step * ceil(len(values) / step)


class _Blank(Expression):
    """Stands for a value in the SQL, and among its parameters."""

    def __init__(self, index: int) -> None:
        super().__init__(output_field=Field())
        self.index = index

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, list[Any]]:
        return "%s", [self]


class _Statement(Generic[Row]):
    """The steps of Django's `ModelIterable`, split into those that are done once and those that are not."""

    def __init__(self, rows: QuerySet[Row]) -> None:
        assert rows._iterable_class is ModelIterable, "A prepared query gives plain instances."
        compiler: Any = rows.query.get_compiler(DEFAULT_DB_ALIAS)
        self._sql, self._parameters = compiler.as_sql()
        columns = [column for column, _, _ in compiler.select]
        self._convert = partial(compiler.apply_converters, converters=compiler.get_converters(columns))
        self._model = rows.model
        self._own = compiler.klass_info["select_fields"]
        self._fields = [columns[index].target.attname for index in self._own]
        self._related = get_related_populators(compiler.klass_info, compiler.select, DEFAULT_DB_ALIAS)
        self._annotations = compiler.annotation_col_map

    def run(self, values: list[Any]) -> list[Row]:
        connection = connections[DEFAULT_DB_ALIAS]
        values = [connection.ops.adapt_unknown_value(value) for value in values]
        filled = [values[each.index] if isinstance(each, _Blank) else each for each in self._parameters]
        with connection.cursor() as cursor:
            cursor.execute(self._sql, filled)
            rows = cursor.fetchall()
        return [self._instance(row) for row in self._convert(rows)]

    def _instance(self, row: list[Any]) -> Row:
        instance = self._model.from_db(DEFAULT_DB_ALIAS, self._fields, [row[index] for index in self._own])
        for related in self._related:
            related.populate(row, instance)
        for name, index in self._annotations.items():
            setattr(instance, name, row[index])
        return instance
