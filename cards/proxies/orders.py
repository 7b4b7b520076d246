"""What is to be printed, and how."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from typing import Any, Self

from django.utils.translation import gettext

from cards.arsenals.contents import Contents
from cards.catalog.models import Revision
from cards.proxies.models import CARD_LIMIT
from cards.proxies.sheets.layout import Layout
from engine.language import number
from fi_site.errors import Refused

OPTIONS_VERSION = 1


@dataclass(frozen=True)
class Options:
    output: str = "pdf"
    """pdf, png or tabletop"""
    style: str = "official"
    """official (the card's image where it has one), typeset or ink"""
    language: str = "en"
    extras: tuple[str, ...] = ()
    layout: Layout = field(default_factory=Layout)

    def to_json(self) -> dict[str, Any]:
        return {"version": OPTIONS_VERSION, **asdict(self)}

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> Self:
        return cls(
            stored["output"],
            stored["style"],
            stored["language"],
            tuple(stored["extras"]),
            Layout(**stored["layout"]),
        )


@dataclass(frozen=True, slots=True)
class Item:
    """A card, the copies that its list holds, and the copies to print."""

    revision: Revision
    main: int
    reserves: int
    copies: int
    label: str = ""
    """Whose it is, when a job holds several players' cards."""


@dataclass(frozen=True)
class Order:
    title: str
    items: list[Item]
    options: Options = field(default_factory=Options)

    @property
    def size(self) -> int:
        return sum(item.copies for item in self.items)

    @property
    def revisions(self) -> list[Revision]:
        """Each card that is printed, once."""
        return list(dict.fromkeys(item.revision for item in self.items if item.copies))

    def by_label(self) -> dict[str, list[Item]]:
        groups: dict[str, list[Item]] = {}
        for item in self.items:
            groups.setdefault(item.label, []).append(item)
        return groups

    def check(self) -> None:
        check_size(self.size)
        if not self.size and not (self.options.extras and self.items):
            raise Refused(gettext("There is nothing to print: every count is 0."))


def check_size(cards: int) -> None:
    if cards > CARD_LIMIT:
        raise Refused(
            gettext("A print job holds at most {card_limit} cards, and this one has {cards}.").format(
                card_limit=number(CARD_LIMIT), cards=number(cards)
            )
        )


def items_of(contents: Contents, with_reserves: bool = True) -> list[Item]:
    """By the names that the reader sees."""
    lines = sorted(contents, key=lambda line: line.card.shown_key)
    counts = ((line, line.reserves if with_reserves else 0) for line in lines)
    return [Item(line.card.revision, line.main, reserves, line.main + reserves) for line, reserves in counts]


def revisions_by_key(keys: Iterable[int]) -> dict[int, Revision]:
    return Revision.objects.select_related("card__release").in_bulk(set(keys))
