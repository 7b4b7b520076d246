"""Loads the starter set that ships in `starter/`. A new edition leaves the owner's edits alone."""

# English: faults of the shipped files, which only a developer meets.

import hashlib
import json
import tomllib
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple
from uuid import UUID, uuid5

from django.db import transaction
from django.utils.translation import (
    gettext_noop,
)

from cards.arsenals import models as arsenals
from cards.arsenals.contents import Contents, Line, contents_of
from cards.arsenals.lists.reading import read_list
from cards.arsenals.storing import store_site_list
from cards.catalog import ratings
from cards.catalog.data import CardData, changed_fields, content_of
from cards.catalog.files.workbooks import Page
from cards.catalog.folding import fold, plain
from cards.catalog.models import Card, Origin, Release
from cards.catalog.retiring import retire_or_delete
from cards.catalog.saving import revise, save_cards, save_release
from cards.catalog.wording import in_french
from cards.exchange.models import LoadedStarter
from cards.exchange.placing import NAMESPACE
from cards.exchange.reading.table import read_tables
from fi_site.errors import Refused

STARTER_FOLDER = Path(__file__).parent / "starter"
_RELEASE = uuid5(NAMESPACE, "starter")
_RELEASE_NAME = gettext_noop("Shipyard Starter")
_IN_BOTH_LANGUAGES = ("name", "notes")


class _Edition(NamedTuple):
    files: dict[str, str]
    release_name: str
    cards: dict[UUID, CardData]
    lists: dict[str, dict[str, str]]


def load_starter_set(folder: Path = STARTER_FOLDER) -> None:
    """Adds the starter cards and lists, or updates them in place. One query if the files are as they were."""
    paths = sorted(folder.glob("*.*"))
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in paths)).hexdigest()
    if not LoadedStarter.objects.filter(digest=digest).exists():
        _load({path.name: path.read_text("utf-8") for path in paths}, digest)


@transaction.atomic
def _load(files: dict[str, str], digest: str) -> None:
    loaded = LoadedStarter.objects.first()
    old, new = _edition(loaded.files) if loaded else _Edition({}, "", {}, {}), _edition(files)
    stored = _stored_cards()
    added = [data for uuid, data in new.cards.items() if uuid not in old.cards]
    if added:
        release = Release.objects.filter(uuid=_RELEASE).first()
        release = release or save_release(new.release_name, Origin.STARTER, uuid=_RELEASE)
        save_cards((release, data) for data in added)
    Release.objects.filter(uuid=_RELEASE, name=_RELEASE_NAME, name_fr="").update(
        name_fr=in_french(_RELEASE_NAME)
    )
    for uuid in old.cards.keys() & new.cards.keys() & stored.keys():
        _update_card(stored[uuid], old.cards[uuid], new.cards[uuid])
    stored = _stored_cards()
    for slug in new.lists:
        _update_list(slug, old, new, stored)
    if "ratings.json" in files:
        _rate(json.loads(files["ratings.json"]), new, stored)
    retire_or_delete(card for uuid, card in stored.items() if uuid in old.cards and uuid not in new.cards)
    LoadedStarter.objects.update_or_create(pk=1, defaults={"digest": digest, "files": files})


def _rate(figures: dict[str, Any], edition: _Edition, stored: dict[UUID, Card]) -> None:
    """The shipped ratings are for the cards as they ship."""
    unedited = [
        card.revision
        for uuid, card in stored.items()
        if uuid in edition.cards
        and content_of(card.revision) == content_of(edition.cards[uuid].to_revision())
    ]
    ratings.store(ratings.PREPARED, unedited, figures, figures["rules"])


def _edition(files: dict[str, str]) -> _Edition:
    delivery = read_tables([Page("", files["cards.csv"])])
    for skipped in delivery.skipped:
        raise Refused(f"The starter card {skipped.name} is broken. {skipped.reason}")
    cards = {(uuid := _uuid_of(card.data.name)): replace(card.data, uuid=uuid) for card in delivery.cards}
    return _Edition(files, delivery.cards[0].release.name, cards, tomllib.loads(files["lists.toml"]))


def _uuid_of(name: str) -> UUID:
    return uuid5(_RELEASE, plain(name))


def _stored_cards() -> dict[UUID, Card]:
    return {card.uuid: card for card in Card.objects.with_faces().filter(release__uuid=_RELEASE)}


def _untouched_changes(stored: dict[str, Any], old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    return {field: new[field] for field in changed_fields(old, new) if stored[field] == old[field]}


def _update_card(card: Card, old: CardData, new: CardData) -> None:
    if old == new:
        return
    printed = (content_of(revision) for revision in (card.revision, old.to_revision(), new.to_revision()))
    changes = _untouched_changes(*printed)
    if card.revision.engine_text != (old.engine_text or ""):
        changes.pop("text", None)  # The owner's rewording would go with the text that it rewords.
    if {tag.key for tag in card.tags.all()} == set(map(fold, old.tags or ())):
        changes["tags"] = new.tags
    revise(card, **changes)


def _update_list(slug: str, old: _Edition, new: _Edition, cards: dict[UUID, Card]) -> None:
    arsenal, wanted = arsenals.Arsenal.objects.filter(slug=slug).first(), _list_in(new, slug, cards)
    if slug in old.lists:
        if arsenal is None:
            return  # The owner deleted it.
        stored = {key: getattr(arsenal, key) for key in ("name", "name_fr", "kind", "notes", "notes_fr")}
        stored["lines"] = contents_of(arsenal).lines
        before = _list_in(old, slug, cards)
        changes = _untouched_changes(stored, before, wanted)
        for key in _IN_BOTH_LANGUAGES:
            if stored[key] != before[key]:  # Our French would hide the owner's words.
                changes.pop(f"{key}_fr", None)
        if not changes:
            return
        wanted = stored | changes
    store_site_list(arsenals.Origin.STARTER, slug=slug, **wanted)


def _list_in(edition: _Edition, slug: str, cards: dict[UUID, Card]) -> dict[str, Any]:
    """A line means the card that the edition gives that name, whatever the owner has since called it."""
    rows = read_list(edition.files[f"{slug}.txt"]).sheet.rows
    entries = [(_uuid_of(row.name), row) for row in rows if row.main or row.reserves]
    for uuid, row in entries:
        if uuid not in edition.cards:
            raise Refused(f"Line {row.number} of {slug}.txt is no starter card.")
    lines = Contents(
        Line(cards[uuid], row.main, row.reserves) for uuid, row in entries if uuid in cards
    ).lines
    return {"name_fr": "", "notes_fr": ""} | edition.lists[slug] | {"lines": lines}
