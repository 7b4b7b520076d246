"""What the history says of an edit. A label is stored in English, and translated when it is shown."""

from functools import partial

from django.utils.translation import gettext, gettext_noop

from cards.arsenals.models import Arsenal, Origin
from engine.formats import LABELS
from fi_site.languages import retold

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
    told = retold(label, _WITH_VALUES, name=_list_name, format=partial(retold, messages=LABELS.values()))
    return gettext(label) if told == label else told


def _list_name(name: str) -> str:
    stock = Arsenal.objects.exclude(origin=Origin.USER).filter(name=name).first()
    return stock.shown_name if stock else name
