"""Decides which release each incoming card joins, and which stored card it is, if any."""

from collections import defaultdict
from dataclasses import replace
from typing import NamedTuple
from uuid import UUID, uuid4, uuid5

from django.utils.translation import (
    gettext,
    gettext_noop,
)

from cards.catalog.data import CardData, InvalidCard
from cards.catalog.folding import fold, plain
from cards.catalog.models import Card, Origin, Release, Revision
from cards.catalog.saving import save_release
from cards.catalog.wording import in_french
from cards.exchange.delivery import Delivery, IncomingCard, ReleaseData, Skipped

NAMESPACE = UUID("6f1d3c52-7b0e-4a57-9d38-2c5b8e41a9f6")
"""Uuids made from names under this are the same on every Shipyard."""

_UNNAMED = {
    Origin.OFFICIAL: gettext_noop("Other official cards"),
    Origin.TABLE: gettext_noop("Imported cards"),
}


class Placed(NamedTuple):
    entries: list[tuple[Release, CardData]]
    skipped: list[Skipped]
    warnings: list[str]
    releases: list[tuple[Release, ReleaseData]]
    """Those that the delivery names, some of them new, each with what it says of them."""
    keywords: list[tuple[Release, dict[str, str]]]

    def save_releases(self) -> None:
        for release, given in self.releases:
            release.pk = save_release(
                given.name, given.origin, uuid=release.uuid, name_fr=given.name_fr, date=given.date
            ).pk
            release.refresh_from_db()


def place(delivery: Delivery, into: Release | None) -> Placed:
    """Puts every card into the given release, or else into the site's release that it names. Only reads."""
    placer = _Placer(delivery.cards)
    placed = Placed([], [], [], placer.named_releases, [])
    homes: dict[ReleaseData, Release] = {}
    for card in delivery.cards:
        try:
            release = into or placer.release_for(card)
            data = replace(card.data, uuid=placer.uuid_for(card.data, release))
            if placer.has_old_engine_text(data):
                data = replace(data, engine_text="")
                placed.warnings.append(
                    gettext(
                        "{name}: its engine text was written for an earlier text, and is left out. Reword "
                        "it, or enter it on the card's page."
                    ).format(name=data.shown_name)
                )
            placed.entries.append((release, data))
            homes.setdefault(card.release, release)
            if data.glossary:
                placed.keywords.append((release, data.glossary))
        except InvalidCard as fault:
            placed.skipped.append(Skipped.at(card.place, card.data.shown_name, str(fault)))
    for named, keywords in delivery.keywords.items():
        placed.keywords.append((into or homes.get(named) or placer.release_named(named), keywords))
    return placed


class _Placer:
    def __init__(self, cards: list[IncomingCard]) -> None:
        self._releases = Release.objects.in_bulk()
        self._release_by_uuid = {release.uuid: release for release in self._releases.values()}
        self._release_by_name = {(each.origin, fold(each.name)): each for each in self._releases.values()}
        self.named_releases: list[tuple[Release, ReleaseData]] = []
        self._chosen: dict[tuple[Origin, UUID | str], Release] = {}
        self._delivered_releases = {card.release.uuid for card in cards}
        self._delivered_cards = {card.data.uuid for card in cards}
        # A name means the current card rather than a retired namesake.
        rows = Card.objects.order_by("-retired", "pk").values_list("uuid", "release", "revision__name")
        stored = [row for row in rows if row[1] in self._releases]  # A release may have come since.
        self._homes = {uuid: self._releases[release] for uuid, release, _ in stored}
        self._named = {(self._releases[release].uuid, plain(name)): uuid for uuid, release, name in stored}
        self._taken: set[UUID] = set()
        self._reworded: dict[tuple[UUID | None, str | None], set[str]] = defaultdict(set)
        if any(card.data.engine_text for card in cards):
            reworded = Revision.objects.exclude(engine_text="").values_list(
                "card__uuid", "engine_text", "text"
            )
            for uuid, engine_text, text in reworded:
                self._reworded[uuid, engine_text].add(text)

    def has_old_engine_text(self, data: CardData) -> bool:
        """Editing the text in an exported table leaves its engine_text column as it was."""
        texts = self._reworded.get((data.uuid, data.engine_text))
        return bool(texts and data.text not in texts)

    def release_for(self, card: IncomingCard) -> Release:
        wanted = card.release
        home = self._homes.get(card.data.uuid) if card.data.uuid else None
        if home and not home.is_custom:
            # An exported release comes back as a table: its cards stay official, or starter.
            if wanted.origin == Origin.TABLE and (home.origin != Origin.TABLE or not wanted.name):
                return home
            if home.origin == Origin.STARTER:
                raise InvalidCard(gettext("Its uuid belongs to a starter card."))
        return self.release_named(wanted)

    def release_named(self, wanted: ReleaseData) -> Release:
        key = wanted.origin, wanted.uuid or fold(wanted.name)
        if key not in self._chosen:
            self._chosen[key] = self._choose(wanted)
        return self._chosen[key]

    def _choose(self, wanted: ReleaseData) -> Release:
        name = wanted.name or _UNNAMED[wanted.origin]
        key = wanted.origin, fold(name)
        uuid = wanted.uuid or uuid5(NAMESPACE, f"{wanted.origin}:{plain(name)}")
        holder, namesake = self._release_by_uuid.get(uuid), self._release_by_name.get(key)
        if wanted.uuid and holder and holder.origin == wanted.origin:
            pass
        elif namesake and not (wanted.uuid and namesake.uuid in self._delivered_releases):
            uuid = namesake.uuid  # The flat shape of the API gave releases no uuid.
        elif holder:
            uuid = uuid4()
        release = self._release_by_uuid.get(uuid) or Release(uuid=uuid, origin=wanted.origin)
        self.named_releases.append(
            (release, replace(wanted, name=name, name_fr=wanted.name_fr if wanted.name else in_french(name)))
        )
        self._release_by_uuid[release.uuid] = self._release_by_name[key] = release
        return release

    def uuid_for(self, data: CardData, release: Release) -> UUID:
        uuid, key = data.uuid, (release.uuid, plain(data.name))
        home = self._homes.get(uuid) if uuid else None
        if uuid and home != release and (release.is_custom or (home and home.is_custom)):
            uuid = None  # A custom release neither gives nor takes a card: the row is a copy.
        if uuid is None:
            uuid = self._named.get(key)
            if uuid is None or (uuid in self._delivered_cards and uuid not in self._taken):
                uuid = self._new_uuid(data, release)
        if uuid in self._taken:
            raise InvalidCard(gettext("The same card is given earlier, and that one was kept."))
        self._taken.add(uuid)
        if self._named.get(key) not in self._taken:
            self._named[key] = uuid
        return uuid

    def _new_uuid(self, data: CardData, release: Release) -> UUID:
        """Derived from the name, unless it must be unguessable or a card since renamed holds it."""
        derived = replace(data, uuid=None).uuid_in(release)
        is_free = derived not in self._homes and derived not in self._delivered_cards
        return derived if is_free and not release.is_custom else uuid4()
