"""Stored things as the dictionaries that `schemas` describes."""

from collections.abc import Iterable
from functools import cache
from typing import Any
from uuid import UUID, uuid5

from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse

from cards.arsenals.models import Arsenal
from cards.catalog.faces.addresses import picture_url
from cards.catalog.models import Card, Release, RulesCard, Ruling, Tag
from cards.exchange.placing import NAMESPACE
from cards.exchange.reading.words import OFFICIAL_NAMES
from engine.formats import Format

Shape = dict[str, Any]
_BLANK = str(UUID(int=0))


def text(english: str, french: str = "") -> Shape:
    return {"en": english, "fr": french or english}


@cache
def term(value: str) -> Shape:
    """A type, faction or rarity."""
    return {"uuid": uuid5(NAMESPACE, value), "name": text(*OFFICIAL_NAMES[value])}


def tag_links(tags: Iterable[Tag]) -> list[Shape]:
    return [{"uuid": uuid5(NAMESPACE, f"tag:{tag.key}"), "name": tag.name} for tag in tags]


def tag_columns(tags: Iterable[Tag]) -> Shape:
    links = tag_links(tags)
    return {"uuids": [link["uuid"] for link in links], "names": [link["name"] for link in links]}


def columns(links: list[Shape]) -> Shape:
    names = {language: [link["name"][language] for link in links] for language in ("en", "fr")}
    return {"uuids": [link["uuid"] for link in links], "names": names}


def _release(release: Release) -> Shape:
    return {
        "uuid": release.uuid,
        "name": text(release.name, release.name_fr),
        "date": release.date.isoformat() if release.date else "0000-00-00",
        "origin": release.origin,
    }


class Shapes:
    """The shapes that hold absolute addresses."""

    def __init__(self, request: HttpRequest) -> None:
        self.site = settings.SITE_URL or request.build_absolute_uri("/").rstrip("/")
        self._api = self.site + reverse("exchange:api_home")
        # Reversing each card's addresses would take longer than all the rest.
        self._card_page = reverse("catalog:card", args=[_BLANK])
        self._card_image = reverse("proxies:card_image", args=[_BLANK])

    def card_link(self, card: Card) -> Shape:
        return {
            "uuid": card.uuid,
            "url": self.site + self._card_page.replace(_BLANK, card.slug),
            "endpoint": f"{self._api}card/{card.uuid}",
            "name": text(card.name, card.revision.name_fr),
        }

    def card(self, card: Card) -> Shape:
        """Every object is whole, and both images are there: the Discord bot takes nothing less."""
        face = card.revision
        return self.card_link(card) | {
            "cost": face.cost,
            "income": face.income,
            "weapons": face.weapons,
            "durability": face.durability,
            "body": text(face.text, face.text_fr),
            "engine_text": face.engine_text,
            "release": _release(card.release),
            "faction": term(face.faction),
            "minor_faction": term(face.minor_faction) if face.minor_faction else None,
            "keywords": face.glossary,
            "type": term(face.type),
            "rarity": term(face.rarity) | {"max_card_count": Format.PREPARED.copy_limit(card.to_engine())},
            "images": {
                "en": self._face(card, "en", face.image.name),
                "fr": self._face(card, "fr", face.image_fr.name),
            },
        }

    def _face(self, card: Card, language: str, stored: str | None) -> Shape:
        if stored:
            return self._image(card.uuid, picture_url(stored))
        drawn = f"{self._card_image.replace(_BLANK, str(card.uuid))}?language={language}"
        return self._image(card.uuid, drawn, stand_in=True)

    def _image(self, card: UUID, path: str, stand_in: bool = False) -> Shape:
        return {"uuid": uuid5(card, path), "path": self.site + path, "stand_in": stand_in}

    def arsenal_link(self, arsenal: Arsenal) -> Shape:
        return {
            "uuid": arsenal.source_uuid,
            "url": self.site + arsenal.get_absolute_url(),
            "endpoint": f"{self._api}arsenal/{arsenal.source_uuid or arsenal.slug}",
            "name": text(arsenal.name, arsenal.name_fr),
        }

    def arsenal(self, arsenal: Arsenal, reserves: int) -> Shape:
        return self.arsenal_link(arsenal) | {
            "slug": arsenal.slug,
            "game_plan": text(arsenal.notes),
            "origin": arsenal.origin,
            "kind": arsenal.kind,
            "card_count": {"main": arsenal.size, "reserves": reserves},
        }

    def ruling(self, ruling: Ruling) -> Shape:
        return {
            "uuid": ruling.uuid,
            "date": {"ruling_made": ruling.date.isoformat()} if ruling.date else {},
            "title": text(ruling.title, ruling.title_fr),
            "situation": text(ruling.situation, ruling.situation_fr),
            "ruling": text(ruling.text, ruling.text_fr),
            "cards": columns([self.card_link(card) for card in ruling.cards.all() if not card.is_custom]),
            "tags": tag_columns(ruling.tags.all()),
        }

    def rules_card(self, card: RulesCard) -> Shape:
        stored = {"en": card.image.name, "fr": card.image_fr.name}
        return {
            "uuid": card.uuid,
            "name": text(card.name, card.name_fr),
            "body": text(card.text, card.text_fr),
            "images": {
                key: self._image(card.uuid, picture_url(name)) for key, name in stored.items() if name
            },
        }
