"""The things that can be printed, as the shop's address or form names them."""

from dataclasses import dataclass, replace
from uuid import UUID

from django.http import Http404, QueryDict
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext

from cards.arsenals.access import readable_arsenal
from cards.arsenals.contents import contents_of
from cards.arsenals.lists.reading import read_list
from cards.arsenals.models import Arsenal, Version
from cards.catalog.files.text import storable
from cards.catalog.models import Card, CardQuerySet, Visitor, name_order, readable_releases
from cards.catalog.search import search
from cards.proxies.collection import outdated, unprinted
from cards.proxies.jobs import jobs_of, order_of
from cards.proxies.orders import Item, Options, check_size, items_of
from engine.formats import Format
from engine.language import all_of
from fi_site.errors import Refused

KINDS = ("arsenal", "release", "revised", "card", "job", "changed", "q", "list")
MOST_ARSENALS = 16


@dataclass(frozen=True)
class Source:
    title: str
    items: list[Item]
    is_list: bool = True
    """Its cards come with counts. Those of a search or a release do not."""
    version: Version | None = None
    options: Options | None = None
    """Those of the earlier job that this repeats."""

    @property
    def amounts(self) -> dict[str, str]:
        """The ways to count its cards, the usual one first."""
        if not self.is_list:
            return {"listed": gettext("One of each"), "most": gettext("The legal maximum")}
        if self.options is None and any(item.reserves for item in self.items):
            return {"listed": gettext("With reserves"), "main": gettext("Without reserves")}
        return {"listed": gettext("As listed")}

    def counted(self, amount: str) -> list[Item]:
        if amount == "most":
            limits = (Format.PREPARED.copy_limit(item.revision.to_engine()) for item in self.items)
            return [
                replace(item, main=limit, copies=limit)
                for item, limit in zip(self.items, limits, strict=True)
            ]
        if amount == "main":
            return [replace(item, reserves=0, copies=item.main) for item in self.items]
        return self.items


def named_source(parameters: QueryDict) -> tuple[str, str] | None:
    """Several arsenals come as one value, with commas between them."""
    kind = next((kind for kind in KINDS if kind in parameters), None)
    if kind == "arsenal":
        return kind, storable(",".join(filter(None, parameters.getlist(kind))))
    return (kind, storable(parameters.getlist(kind)[-1])) if kind else None


def load_source(visitor: Visitor, kind: str, value: str) -> Source:
    source = _load(visitor, kind, value)
    if not source.items:
        raise Refused(gettext("{title}: there are no cards to print.").format(title=source.title))
    return source


def _load(visitor: Visitor, kind: str, value: str) -> Source:
    match kind:
        case "arsenal" if "," in value:
            return _several_arsenals(visitor, value.split(","))
        case "arsenal":
            arsenal = readable_arsenal(visitor, value)
            version = arsenal.versions.filter(number=arsenal.version).first()
            return Source(
                arsenal.shown_name, items_of(contents_of(arsenal, arsenal.version)), version=version
            )
        case "release" | "revised":
            release = get_object_or_404(readable_releases(visitor), slug=value)
            cards = Card.objects.filter(release=release, retired=False).order_by(
                "revision__faction", name_order()
            )
            if kind == "release":
                return _one_of_each(release.shown_name, cards)
            if not (revised := unprinted(visitor, cards)):
                raise Refused(
                    gettext("Nothing in {release} has changed since you printed it.").format(
                        release=release.shown_name
                    )
                )
            return _one_of_each(
                gettext("{release}: what has changed").format(release=release.shown_name),
                cards.filter(pk__in=revised),
            )
        case "card":
            card = get_object_or_404(Card.objects.with_faces(), uuid=_uuid(value))
            return Source(card.shown_name, [Item(card.revision, 1, 0, 1)], is_list=False)
        case "job":
            order = order_of(get_object_or_404(jobs_of(visitor), job__token=value))
            return Source(order.title, order.items, options=order.options)
        case "changed":
            return Source(gettext("Cards that have changed"), outdated(visitor))
        case "q":
            results = search(visitor, {"q": value})
            if results.error:
                raise Refused(str(results.error))
            return _one_of_each(
                gettext("The search “{value}”").format(value=value[:80]) if value else gettext("All cards"),
                results.cards,
            )
        case _:
            read = read_list(value, visitor)
            return Source(read.title[:120] or gettext("Pasted list"), items_of(read.complete()))


def _several_arsenals(visitor: Visitor, slugs: list[str]) -> Source:
    if len(slugs) > MOST_ARSENALS:
        raise Refused(
            gettext("A print job takes at most {most_arsenals} arsenals.").format(most_arsenals=MOST_ARSENALS)
        )
    lists: dict[str, Arsenal] = {}
    for number, slug in enumerate(slugs, 1):
        arsenal = readable_arsenal(visitor, slug)
        lists[f"({number}) {arsenal.shown_name}" if arsenal.shown_name in lists else arsenal.shown_name] = (
            arsenal
        )
    items = [
        replace(item, label=label) for label, each in lists.items() for item in items_of(contents_of(each))
    ]
    return Source(all_of(lists), items)


def _one_of_each(title: str, cards: CardQuerySet) -> Source:
    check_size(cards.count())
    return Source(title, [Item(card.revision, 1, 0, 1) for card in cards.with_faces()], is_list=False)


def _uuid(value: str) -> UUID:
    try:
        return UUID(value)
    except ValueError:
        raise Http404 from None
