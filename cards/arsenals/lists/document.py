"""Lists as JSON: Shipyard's own export."""

import json
from typing import Any

from django.utils.translation import (
    gettext,
    gettext_noop,
)

from cards.arsenals.lists.lookup import Lookup
from cards.arsenals.lists.rows import Row, Sheet, Spelling, Verdict
from cards.catalog.files.tables import whole_number
from cards.catalog.files.text import json_fault, storable
from fi_site.errors import Refused

VERSION = 1
_SHAPE = gettext_noop(
    'A JSON list needs "cards", each with a "name" and whole numbers for "main" and "reserves".'
)


def read_document(text: str, lookup: Lookup) -> Sheet:
    document = _load(text)
    items = document["cards"]
    spellings = [Spelling(_text(item, "name"), None, _text(item, "release")) for item in items]
    lookup.expect(spellings)
    rows = []
    for number, (item, spelling) in enumerate(zip(items, spellings, strict=True), start=1):
        row = Row(number, spelling.name, main=_count(item, "main"), reserves=_count(item, "reserves"))
        if "main" not in item and "reserves" not in item:
            raise Refused(gettext(_SHAPE))
        if not (row.main or row.reserves):
            row.set_aside(Verdict.SKIPPED, gettext("No copies."))
        elif not lookup.settle(row, [spelling]):
            lookup.suggest(row, spelling.name)
        rows.append(row)
    return Sheet(rows, _text(document, "name"), _text(document, "notes"), _text(document, "format"))


def _load(text: str) -> dict[str, Any]:
    try:
        document = json.loads(text)
    except json.JSONDecodeError as error:
        raise Refused(
            gettext("This looks like JSON, but line {line} is broken: {fault}.").format(
                line=error.lineno, fault=json_fault(error)
            )
        ) from None
    except (RecursionError, ValueError):
        raise Refused(gettext(_SHAPE)) from None
    cards = document.get("cards") if isinstance(document, dict) else None
    if not isinstance(cards, list) or not all(isinstance(item, dict) for item in cards):
        raise Refused(gettext(_SHAPE))
    if document.get("version", VERSION) != VERSION:
        raise Refused(
            gettext("This list is not of version {version}. Was it exported by a later Shipyard?").format(
                version=VERSION
            )
        )
    return dict(document)


def _text(item: dict[str, Any], key: str) -> str:
    value = item.get(key) or ""
    if not isinstance(value, str):
        raise Refused(gettext('In a JSON list, "{key}" must be text.').format(key=key))
    return storable(value)


def _count(item: dict[str, Any], key: str) -> int:
    count = whole_number(str(item.get(key) or 0))
    if count is None:
        raise Refused(gettext(_SHAPE))
    return count
