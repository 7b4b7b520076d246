"""Bulk inserts in two steps. Nearly all of `bulk_create`'s time is the first, which needs no transaction."""

from collections.abc import Iterable, Sequence
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import Field, Model

Row = Sequence[Any]
Columns = Sequence[Field[Any, Any]]


def columns_of(model: type[Model], *names: str) -> Columns:
    fields = {field.name: field for field in model._meta.concrete_fields}
    return [fields[name] for name in names]


def as_rows(objects: Iterable[Model], columns: Columns) -> list[Row]:
    database = connections[DEFAULT_DB_ALIAS]
    return [[c.get_db_prep_save(c.pre_save(each, True), database) for c in columns] for each in objects]


def insert(columns: Columns, rows: Sequence[Row], unique: str = "") -> None:
    """A row whose `unique` column is taken overwrites the one that has it."""
    table = connection.ops.quote_name(columns[0].model._meta.db_table)
    names = [connection.ops.quote_name(str(field.column)) for field in columns]
    statement = f"INSERT INTO {table} ({', '.join(names)}) VALUES ({', '.join(['%s'] * len(names))})"
    if unique:
        updates = ", ".join(f"{name} = excluded.{name}" for name in names)
        statement += f" ON CONFLICT ({unique}) DO UPDATE SET {updates}"
    if rows:
        with connection.cursor() as cursor:
            cursor.executemany(statement, rows)
