"""What a card file or a download holds, checked and ready to be written."""

import datetime
from dataclasses import dataclass, field
from uuid import UUID

from django.utils.translation import (
    gettext,
)

from cards.arsenals.models import Kind
from cards.catalog.data import CardData
from cards.catalog.models import Origin, RulesCard

Images = dict[str, str]
"""By the model field that takes it, the address of an image. Downloading turns each into a stored name."""


@dataclass(frozen=True, slots=True)
class ReleaseData:
    name: str
    """Empty if the source names none."""
    origin: Origin
    name_fr: str = ""
    uuid: UUID | None = None
    date: datetime.date | None = None


@dataclass(slots=True)
class IncomingCard:
    data: CardData
    release: ReleaseData
    images: Images = field(default_factory=dict)
    place: str = ""
    """Where a table has it."""


@dataclass(frozen=True, slots=True)
class Amount:
    card: UUID | None
    main: int
    reserves: int


@dataclass(frozen=True, slots=True)
class IncomingList:
    uuid: UUID
    name: str
    kind: Kind
    notes: str
    amounts: list[Amount]
    hidden: int
    """Copies that the source counts but does not show."""
    name_fr: str = ""
    notes_fr: str = ""


@dataclass(frozen=True, slots=True)
class IncomingRuling:
    uuid: UUID
    date: datetime.date | None
    texts: dict[str, str]
    cards: list[UUID]
    tags: list[str]


@dataclass(slots=True)
class IncomingRulesCard:
    uuid: UUID
    texts: dict[str, str]
    images: Images


def at_place(place: str, remark: str) -> str:
    return gettext("{place}: {remark}").format(place=place, remark=remark)


@dataclass(frozen=True, slots=True)
class Skipped:
    name: str
    """In the reader's language, like the reason."""
    reason: str
    uuid: UUID | None = None

    @classmethod
    def at(cls, place: str, name: str, reason: str) -> "Skipped":
        return cls(name, at_place(place, reason) if place else reason)

    def as_json(self) -> dict[str, str]:
        return {"name": self.name, "reason": self.reason}


@dataclass
class Delivery:
    cards: list[IncomingCard] = field(default_factory=list)
    keywords: dict[ReleaseData, dict[str, str]] = field(default_factory=dict)
    """By release, the name and reminder text of each."""
    lists: list[IncomingList] = field(default_factory=list)
    rulings: list[IncomingRuling] = field(default_factory=list)
    rules_cards: dict[RulesCard.Kind, list[IncomingRulesCard]] = field(default_factory=dict)
    """All that the site has, of each kind that it offers."""
    skipped: list[Skipped] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    is_complete: bool = False
    """Whether it holds every card of its releases, so that one that is missing has been withdrawn."""
