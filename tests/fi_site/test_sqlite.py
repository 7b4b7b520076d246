from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from django.db import IntegrityError, connection, transaction

from fi_site.accounts.models import User

pytestmark = pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL queues its writers itself.")


def test_a_rush_of_writers_needs_no_patience_from_sqlite_even_if_some_fail(transactional_db):
    def write(number):
        connection.cursor().execute("PRAGMA busy_timeout = 0")
        with suppress(IntegrityError), transaction.atomic():
            User.objects.create(username=f"player-{number // 2}")

    def writer(numbers):
        try:
            for number in numbers:
                write(number)
        finally:
            connection.close()

    with ThreadPoolExecutor(8) as threads:
        list(threads.map(writer, [range(first, 200, 8) for first in range(8)]))

    assert User.objects.count() == 100
