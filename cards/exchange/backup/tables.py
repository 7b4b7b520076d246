"""Copies the rows of every installed app from one database to another, of the same kind or not."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any

from django.apps import apps
from django.core.management.color import no_style
from django.db import OperationalError, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import Field, Model

Database = BaseDatabaseWrapper
_BATCH = 1000
_LOCK_ATTEMPTS = 300


def stored_models() -> list[type[Model]]:
    """One model for each table, those behind many-to-many fields included."""
    models = apps.get_models(include_auto_created=True)
    return [model for model in models if model._meta.managed and not model._meta.proxy]


@contextmanager
def snapshot(database: Database) -> Iterator[None]:
    """Reads all see one moment, and hold up no writer: `atomic` would take SQLite's write lock."""
    is_postgresql = database.vendor == "postgresql"
    with database.cursor() as cursor:
        cursor.execute("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY" if is_postgresql else "BEGIN")
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")


def replace_rows(source: Database, target: Database) -> None:
    """Call it in a transaction on the target: keys are checked at commit, so tables come in any order."""
    models = stored_models()
    tables = [target.ops.quote_name(model._meta.db_table) for model in models]
    with target.cursor() as cursor:
        if target.vendor == "postgresql":
            _lock(target, tables)
        for model, table in zip(models, tables, strict=True):
            cursor.execute(f"DELETE FROM {table}")
            fields = [field for field in model._meta.local_concrete_fields if not field.generated]
            columns = ", ".join(target.ops.quote_name(str(field.column)) for field in fields)
            insert = f"INSERT INTO {table} ({columns}) VALUES ({', '.join(['%s'] * len(fields))})"
            rows = _rows(model, fields, source, target)
            while batch := list(islice(rows, _BATCH)):
                cursor.executemany(insert, batch)
        for statement in target.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)


def _lock(database: Database, tables: list[str]) -> None:
    """Readers carry on with the old rows; writers wait, as they do on SQLite.

    An edit in progress may want a table that is locked already, so we let go before that is a deadlock.
    """
    with database.cursor() as cursor:
        cursor.execute("SET LOCAL lock_timeout = '100ms'")
        for attempts_left in reversed(range(_LOCK_ATTEMPTS)):
            try:
                with transaction.atomic(database.alias):
                    cursor.execute(f"LOCK TABLE {', '.join(tables)} IN EXCLUSIVE MODE")
                break
            except OperationalError:
                if not attempts_left:
                    raise
        cursor.execute("SET LOCAL lock_timeout = DEFAULT")


def _rows(
    model: type[Model], fields: list[Field[Any, Any]], source: Database, target: Database
) -> Iterator[list[Any]]:
    """Values go through their fields but not through `save`, so no date is renewed and no signal is sent."""
    query = model._base_manager.order_by("pk").values_list(*(field.attname for field in fields)).query
    for row in query.get_compiler(connection=source).results_iter(chunked_fetch=True, chunk_size=_BATCH):
        yield [
            None if value is None and field.null else field.get_db_prep_value(value, target)
            for field, value in zip(fields, row, strict=True)
        ]
