"""What one card shows, in one language."""

from dataclasses import dataclass

from django.utils.translation import gettext_noop

from cards.catalog.faces.addresses import Picture
from cards.catalog.faces.art.subjects import subject_of
from cards.catalog.models import Origin, Revision
from engine.cards import CardType

_ORIGIN_MARKS: dict[str, str] = {
    Origin.STARTER: gettext_noop("Starter set · unofficial"),
    Origin.CUSTOM: gettext_noop("Custom card · unofficial"),
}


@dataclass(frozen=True, slots=True)
class Face:
    language: str
    name: str
    type: str
    faction: str
    rarity: str
    cost: str
    income: str
    weapons: int | None
    durability: int | None
    text: str
    origin_mark: str
    art: Picture
    image: str
    """The stored name of a whole face, if the card has one."""
    minor_faction: str = ""
    is_name_english: bool = False
    is_text_english: bool = False
    """For want of French, on a French face."""


def _bonus(revision: Revision, stat: int) -> int | None:
    return stat if stat and revision.type == CardType.ADD_ON else None


def face_of(revision: Revision, language: str) -> Face:
    origin = revision.card.release.origin if revision.pk else Origin.CUSTOM
    # A French text is more use to its reader than an English image.
    translated = language == "fr" and (revision.image_fr or revision.text_fr)
    image = (revision.image_fr if translated else revision.image).name
    return Face(
        language=language,
        name=revision.name_in(language),
        type=str(revision.type),
        faction=str(revision.faction),
        rarity=str(revision.rarity),
        cost=revision.cost,
        income=revision.income,
        weapons=revision.weapons if revision.type == CardType.SHIP else _bonus(revision, revision.weapons),
        durability=revision.durability
        if CardType(revision.type).is_deployed
        else _bonus(revision, revision.durability),
        text=revision.rules_in(language),
        origin_mark=_ORIGIN_MARKS.get(origin, ""),
        art=revision.art.name or subject_of(revision.name, revision.faction, revision.type),
        image=image or "",
        minor_faction=str(revision.minor_faction),
        is_name_english=language == "fr" and not revision.name_fr,
        is_text_english=language == "fr" and not revision.text_fr,
    )
