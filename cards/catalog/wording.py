"""French for what the catalog stores in English."""

from django.utils.translation import gettext, override, pgettext_lazy

STARTER_TAGS = {
    "acceleration": pgettext_lazy("tag", "Acceleration"),
    "area damage": pgettext_lazy("tag", "Area damage"),  # English: a key
    "boost": pgettext_lazy("tag", "Boost"),
    "counter": pgettext_lazy("tag", "Counter"),
    "defence": pgettext_lazy("tag", "Defence"),
    "demolition": pgettext_lazy("tag", "Demolition"),
    "denial": pgettext_lazy("tag", "Denial"),
    "direct damage": pgettext_lazy("tag", "Direct damage"),  # English: a key
    "draw": pgettext_lazy("tag", "Draw"),
    "foresight": pgettext_lazy("tag", "Foresight"),
    "income fixing": pgettext_lazy("tag", "Income fixing"),  # English: a key
    "removal": pgettext_lazy("tag", "Removal"),
    "repair": pgettext_lazy("tag", "Repair"),
    "sacrifice": pgettext_lazy("tag", "Sacrifice"),
    "salvage": pgettext_lazy("tag", "Salvage"),
}
"""By key. A tag has no French of its own, so other tags read as they were written."""


def in_french(message: str) -> str:
    """For a name that is stored in both languages."""
    with override("fr"):
        return gettext(message)


def french_tags() -> dict[str, str]:
    with override("fr"):
        return {key: str(name) for key, name in STARTER_TAGS.items()}


def in_quotes(text: str) -> str:
    return gettext("“{text}”").format(text=text)
