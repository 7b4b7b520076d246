"""The game's words for types, factions, rarities and resources, in the reader's language."""

from collections import Counter
from collections.abc import Sequence

from engine.language import all_of, gettext, gettext_noop, ngettext
from engine.resources import NAMES, in_order

_TERMS = {
    english.lower(): english
    for english in (
        gettext_noop("Ship"),
        gettext_noop("Structure"),
        gettext_noop("Action"),
        gettext_noop("Reaction"),
        gettext_noop("Add-on"),
        gettext_noop("Terran"),
        gettext_noop("Invader"),
        gettext_noop("Organic"),
        gettext_noop("Pirate"),
        gettext_noop("Neutral"),
        gettext_noop("Standard"),
        gettext_noop("Renowned"),
        gettext_noop("Pinnacle"),
        gettext_noop("Oil"),
        gettext_noop("Tech"),
        gettext_noop("Essence"),
        gettext_noop("Scrap"),
        gettext_noop("Credits"),
    )
}


def term(value: str) -> str:
    """As a heading has it: "Add-on" for "add-on", and "Terran/Pirate" for a hybrid's factions."""
    return "/".join(gettext(_TERMS[part]) if part in _TERMS else part for part in value.lower().split("/"))


def resource_name(letter: str) -> str:
    """As it stands in a sentence: "oil" for T."""
    return term(NAMES[letter]).lower()


def resources_in_words(letters: str) -> str:
    """ "TTX" is "2 oil and 1 credit"."""
    counts = Counter(in_order(letters))
    return all_of(_amount(letter, count) for letter, count in counts.items()) or gettext("nothing")


def _amount(letter: str, count: int) -> str:
    return {
        "T": ngettext("{count} oil", "{count} oil", count),
        "I": ngettext("{count} tech", "{count} tech", count),
        "O": ngettext("{count} essence", "{count} essence", count),
        "P": ngettext("{count} scrap", "{count} scrap", count),
        "X": ngettext("{count} credit", "{count} credits", count),
    }[letter].format(count=count)


def some_of(names: Sequence[str], most: int = 5) -> str:
    """The first few, and how many more there are."""
    first, more = ", ".join(names[:most]), len(names) - most
    if more <= 0:
        return first
    return ngettext("{names} and {count} more", "{names} and {count} more", more).format(
        names=first, count=more
    )


def type_in_plural(card_type: str) -> str:
    return {
        "ship": gettext("Ships"),
        "structure": gettext("Structures"),
        "action": gettext("Actions"),
        "reaction": gettext("Reactions"),
        "add-on": gettext("Add-ons"),
    }[card_type]
