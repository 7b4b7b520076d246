"""Fetching a list and checking who asks, in one step."""

from collections.abc import Iterable
from itertools import count
from typing import Any

from django import forms
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import Http404
from django.utils.translation import (
    gettext,
    ngettext,
    pgettext,
)

from cards.arsenals.models import Arsenal, Kind, Origin
from cards.catalog.folding import fold
from cards.catalog.models import Visitor
from fi_site.prepared import Prepared

_arsenal = Prepared[Arsenal](lambda slug: Arsenal.objects.filter(slug=slug))


def readable_arsenal(visitor: Visitor, slug: str) -> Arsenal:
    """Somebody else's private list is as absent as one that never was."""
    arsenal = find_readable(visitor, slug)
    if arsenal is None:
        raise Http404
    return arsenal


def editable_arsenal(visitor: Visitor, slug: str) -> Arsenal:
    arsenal = readable_arsenal(visitor, slug)
    if not arsenal.is_editable_by(visitor):
        raise PermissionDenied(gettext("This list cannot be changed. Make a copy of it to edit."))
    return arsenal


def find_readable(visitor: Visitor, slug: str) -> Arsenal | None:
    if not slug.isprintable():
        return None
    found = _arsenal.first(slug)
    return found if found and found.is_readable_by(visitor) else None


def site_lists(*kinds: Kind) -> QuerySet[Arsenal]:
    """The official lists once there are some, else the starter ones."""
    lists: QuerySet[Arsenal] = Arsenal.objects.filter(kind__in=kinds).order_by("name_key")
    official = lists.filter(origin=Origin.OFFICIAL)
    return official if official.exists() else lists.filter(origin=Origin.STARTER)


def choosable_lists(visitor: Visitor, *kinds: Kind) -> list[Arsenal]:
    """What a form offers: one's own lists, latest first, then the site's. By default only arsenals."""
    kinds = kinds or (Kind.ARSENAL,)
    own = Arsenal.objects.owned_by(visitor).filter(kind__in=kinds, archived=False).order_by("-updated")
    return [*own, *sorted(site_lists(*kinds), key=lambda arsenal: fold(arsenal.shown_name))]


def distinct_names(lists: Iterable[Arsenal]) -> dict[str, str]:
    """By slug. Namesakes are numbered from the oldest, so that no two entries of a menu read alike."""
    lists = list(lists)
    names: dict[str, str] = {}
    taken = {arsenal.shown_name for arsenal in lists}
    for arsenal in sorted(lists, key=lambda arsenal: arsenal.pk):
        numbered = (f"{arsenal.shown_name} #{number}" for number in count(2))
        is_first = arsenal.shown_name not in names.values()
        names[arsenal.slug] = (
            arsenal.shown_name if is_first else next(name for name in numbered if name not in taken)
        )
        taken.add(names[arsenal.slug])
    return {arsenal.slug: names[arsenal.slug] for arsenal in lists}


class ArsenalField(forms.ChoiceField):
    """A menu of lists whose values are slugs and which cleans to an Arsenal. Call `offer` in the form."""

    def __init__(self, *kinds: Kind, **options: Any) -> None:
        super().__init__(**options)
        self.kinds = kinds or (Kind.ARSENAL,)
        self.lists: dict[str, Arsenal] = {}

    def offer(self, visitor: Visitor, *slugs: str | None) -> None:
        """`slugs`, the form's initial and submitted values, join the menu if the visitor may read them."""
        self.lists = {arsenal.slug: arsenal for arsenal in choosable_lists(visitor, *self.kinds)}
        for slug in slugs:
            if slug and slug not in self.lists and (arsenal := find_readable(visitor, slug)):
                self.lists[slug] = arsenal
        groups: dict[str, list[tuple[str, str]]] = {}
        names = distinct_names(self.lists.values())
        for arsenal in self.lists.values():
            if arsenal.kind in self.kinds:
                sized = ngettext("{name} ({count} card)", "{name} ({count} cards)", arsenal.size)
                label = sized.format(name=names[arsenal.slug], count=arsenal.size)
                groups.setdefault(_group(arsenal, visitor), []).append((arsenal.slug, label))
        self.choices = [*([] if self.required else [("", pgettext("list", "None"))]), *groups.items()]

    def clean(self, value: Any) -> Arsenal | None:
        return self.lists.get(super().clean(value))


def _group(arsenal: Arsenal, visitor: Visitor) -> str:
    if arsenal.origin != Origin.USER:
        return arsenal.get_origin_display()
    return gettext("Yours") if arsenal.is_owned_by(visitor) else gettext("Shared with you")
