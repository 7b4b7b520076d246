"""What the history says of an edit. A label is stored in English, and translated when it is shown."""

import re
from functools import cache

from django.utils.translation import gettext, gettext_noop

from cards.arsenals.models import Arsenal, Origin
from engine.formats import LABELS
from engine.language import language

CREATED = gettext_noop("Created")
COPIED = gettext_noop("Copied from {name}")
IMPORTED = gettext_noop("Imported")
IMPORTED_AGAIN = gettext_noop("Imported again")
IMPORTED_LIST = gettext_noop("Imported a list")
IMPORTED_PART = gettext_noop("Imported a list, leaving out {count} unread")
ADDED_EACH = gettext_noop("Added one of each of {count} cards")
REMOVED_EACH = gettext_noop("Removed one of each of {count} cards")
GENERATED = gettext_noop("Generated {count} seats' worth of cards")
BUILT = gettext_noop("Built by a bot")
TUNED = gettext_noop("Tuned")
RESTORED = gettext_noop("Restored version {number}")
UNDID = gettext_noop("Undid version {number}")
RENAMED = gettext_noop("Renamed it")
REFORMATTED = gettext_noop("Changed the format to {format}")
LIMITED = gettext_noop("Limited it to picks or a pool")
UNLIMITED = gettext_noop("Lifted its limit")

_WITH_VALUES = (COPIED, IMPORTED_PART, ADDED_EACH, REMOVED_EACH, GENERATED, RESTORED, UNDID, REFORMATTED)


def shown(label: str) -> str:
    if not label or language() == "en":
        return label
    for message in _WITH_VALUES:
        if found := _pattern(message).fullmatch(label):
            return gettext(message).format(
                **{key: _value(key, value) for key, value in found.groupdict().items()}
            )
    return gettext(label)


@cache
def _pattern(message: str) -> re.Pattern[str]:
    return re.compile(re.sub(r"\\{(\w+)\\}", r"(?P<\1>.+)", re.escape(message)))


def _value(key: str, value: str) -> str:
    if key == "format" and value in LABELS.values():
        return gettext(value)
    if key == "name" and (source := Arsenal.objects.exclude(origin=Origin.USER).filter(name=value).first()):
        return str(source.shown_name)
    return value
