"""A report stores the names of its lists in English. This gives them in the reader's language."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from django.utils.translation import get_language, gettext, gettext_noop

from cards.arsenals.models import Arsenal
from cards.playtests.models import Kind
from fi_site.languages import retold

CHANGED = gettext_noop("{name}, changed")
VERSION = gettext_noop("{name}, version {number}")
_NUMBERED = "{name} #{number}"


class ListNames:
    @cached_property
    def _stock(self) -> dict[str, str]:
        translated = Arsenal.objects.filter(owner=None).exclude(name_fr="")
        return dict(translated.values_list("name", "name_fr")) if get_language() == "fr" else {}

    def shown(self, stored: str) -> str:
        return self._stock.get(stored) or retold(stored, (CHANGED, VERSION, _NUMBERED), name=self.shown)

    def plan(self, plan: Mapping[str, Any]) -> dict[str, Any]:
        return {**plan, "lists": [entry | {"name": self.shown(entry["name"])} for entry in plan["lists"]]}

    def title(self, plan: Mapping[str, Any]) -> str:
        name, *others = (self.shown(entry["name"]) for entry in plan["lists"])
        if plan["kind"] != Kind.MATCHUP:
            return name
        if len(others) == 1:
            return gettext("{arsenal} against {opponent}").format(arsenal=name, opponent=others[0])
        return gettext("{arsenal} against {count} arsenals").format(arsenal=name, count=len(others))
