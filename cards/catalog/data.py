"""A card on its way into the catalog."""

from dataclasses import dataclass, fields
from typing import Any, Literal
from uuid import UUID, uuid5

from django.utils.translation import (
    gettext,
    gettext_noop,
)

from cards.catalog.files.text import storable
from cards.catalog.folding import fold, plain
from cards.catalog.models import NAME_LIMIT, RESOURCES_LIMIT, STAT_LIMIT, TEXT_LIMIT, Release, Revision
from engine.cards import CardType, Faction, Rarity
from engine.language import in_language, number
from engine.text.glossary import redefined, used_by

FIELD_NAMES = {
    "name": gettext_noop("name"),
    "name_fr": gettext_noop("French name"),
    "type": gettext_noop("type"),
    "faction": gettext_noop("faction"),
    "minor_faction": gettext_noop("minor faction"),
    "rarity": gettext_noop("rarity"),
    "cost": gettext_noop("cost"),
    "income": gettext_noop("income"),
    "weapons": gettext_noop("weapons"),
    "durability": gettext_noop("durability"),
    "text": gettext_noop("text"),
    "text_fr": gettext_noop("French text"),
    "engine_text": gettext_noop("engine text"),
    "glossary": gettext_noop("keywords"),
    "image": gettext_noop("image"),
    "image_fr": gettext_noop("French image"),
    "art": gettext_noop("art"),
    "tag": gettext_noop("tag"),
    "tags": gettext_noop("tags"),
    "release": gettext_noop("release"),
    "retired": gettext_noop("retired"),
}
_LENGTH_LIMITS = {
    "name": NAME_LIMIT,
    "name_fr": NAME_LIMIT,
    "cost": RESOURCES_LIMIT,
    "income": RESOURCES_LIMIT,
    "text": TEXT_LIMIT,
    "text_fr": TEXT_LIMIT,
    "engine_text": TEXT_LIMIT,
}


def field_name(field: str) -> str:
    return gettext(FIELD_NAMES[field]) if field in FIELD_NAMES else field


class InvalidCard(ValueError):
    """Its message is written for the user."""


@dataclass(frozen=True, slots=True, kw_only=True)
class CardData:
    """Where a field is None, the card keeps what it has."""

    name: str
    type: CardType
    faction: Faction = Faction.NEUTRAL
    minor_faction: Faction | Literal[""] = ""
    rarity: Rarity = Rarity.STANDARD
    cost: str = ""
    income: str = ""
    weapons: int = 0
    durability: int = 0
    text: str = ""
    name_fr: str | None = None
    text_fr: str | None = None
    engine_text: str | None = None
    glossary: dict[str, str] | None = None
    """Keywords that come with it, beside those of its release."""
    image: str | None = None
    image_fr: str | None = None
    art: str | None = None
    tags: tuple[str, ...] | None = None
    uuid: UUID | None = None

    def __post_init__(self) -> None:
        if not fold(self.name):
            raise InvalidCard(gettext("The card has no name."))
        for field, limit in _LENGTH_LIMITS.items():
            _check_text(getattr(self, field) or "", field, limit)
        for tag in self.tags or ():
            _check_text(tag, "tag", NAME_LIMIT)
        if self.minor_faction == self.faction:
            raise InvalidCard(gettext("A hybrid has two different factions."))
        if not (0 <= self.weapons <= STAT_LIMIT and 0 <= self.durability <= STAT_LIMIT):
            raise InvalidCard(
                gettext("Weapons and durability go from 0 to {limit}.").format(limit=STAT_LIMIT)
            )

    @property
    def shown_name(self) -> str:
        return in_language(self.name, self.name_fr)

    def uuid_in(self, release: Release) -> UUID:
        return self.uuid or uuid5(release.uuid, plain(self.name))

    def to_revision(self, previous: Revision | None = None, release: Release | None = None) -> Revision:
        """An unsaved revision, with what is not given here taken from the previous one."""
        content = content_of(previous) if previous else {}
        given = {field: value for field in CONTENT_FIELDS if (value := getattr(self, field)) is not None}
        if previous and previous.text != self.text and self.engine_text in (None, previous.engine_text):
            given["engine_text"] = ""  # It reworded a text that is gone.
        revision = Revision(**content | given)
        keywords = redefined(release.glossary if release else {}, self.glossary or {})
        revision.glossary = used_by(f"{revision.text}\n{revision.engine_text}", keywords)
        return revision


CONTENT_FIELDS = [field.name for field in fields(CardData) if field.name not in ("tags", "uuid")]
_FILE_FIELDS = ("image", "image_fr", "art")


def content_of(revision: Revision) -> dict[str, Any]:
    """What is printed on a revision, as arguments for `CardData`."""
    content = {field: getattr(revision, field) for field in CONTENT_FIELDS}
    return content | {field: content[field].name or "" for field in _FILE_FIELDS}


def changed_fields(old: dict[str, Any], new: dict[str, Any]) -> list[str]:
    return [field for field, value in new.items() if old[field] != value]


def _check_text(text: str, field: str, limit: int) -> None:
    if len(text) > limit:
        raise InvalidCard(
            gettext("The {label} has {count} characters; the limit is {limit}.").format(
                label=field_name(field), count=number(len(text)), limit=number(limit)
            )
        )
    if storable(text) != text:
        raise InvalidCard(
            gettext("The {label} holds a character that is not text.").format(label=field_name(field))
        )
