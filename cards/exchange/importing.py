"""Writes a delivery into the catalog, in one short transaction."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any
from uuid import UUID

from django.db import transaction
from django.utils.translation import (
    gettext,
    ngettext,
)

from cards.arsenals import models as arsenals
from cards.arsenals.contents import Line
from cards.arsenals.storing import store_site_list
from cards.catalog.models import Card, Release, RulesCard, Ruling
from cards.catalog.saving import CardChanges, Saved, batches, catalog_stamp, define_keywords, tags_named
from cards.exchange.delivery import Delivery, IncomingList, IncomingRulesCard, IncomingRuling
from cards.exchange.placing import Placed, place
from cards.exchange.reading.words import quoted
from cards.playtests.rating import remake_after_import
from engine.language import in_language, number
from engine.text.glossary import redefined
from fi_site.errors import Refused


@dataclass
class Outcome:
    added: int = 0
    updated: int = 0
    unchanged: int = 0
    retired: int = 0
    arsenals: int = 0
    pools: int = 0
    rulings: int = 0
    rules_cards: int = 0
    keywords: int = 0
    """Those that were added or changed."""
    skipped: list[dict[str, str]] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    overwritten: list[dict[str, Any]] = field(default_factory=list)
    """The updated cards, each with its `name`, `release` and the `fields` that changed."""
    new: list[str] = field(default_factory=list)
    """The names of the added cards."""
    cards: list[Card] = field(default_factory=list)
    french: dict[str, str] = field(default_factory=dict)
    """For the names in `new` and `overwritten`."""
    french_releases: dict[str, str] = field(default_factory=dict)

    @property
    def shown_new(self) -> list[str]:
        return [_shown(name, self.french) for name in self.new]

    @property
    def shown_overwritten(self) -> list[dict[str, Any]]:
        return [
            each
            | {
                "name": _shown(each["name"], self.french),
                "release": _shown(each["release"], self.french_releases),
            }
            for each in self.overwritten
        ]

    @property
    def counts(self) -> list[tuple[str, int]]:
        return [
            (ngettext("card added", "cards added", self.added), self.added),
            (ngettext("card updated", "cards updated", self.updated), self.updated),
            *self._other_counts,
        ]

    @property
    def counts_to_come(self) -> list[tuple[str, int]]:
        return [
            (ngettext("card to add", "cards to add", self.added), self.added),
            (ngettext("card to overwrite", "cards to overwrite", self.updated), self.updated),
            *self._other_counts,
        ]

    @property
    def _other_counts(self) -> list[tuple[str, int]]:
        """Those worth showing, each with its label."""
        counts = [
            (ngettext("card unchanged", "cards unchanged", self.unchanged), self.unchanged),
            (ngettext("card retired", "cards retired", self.retired), self.retired),
            (ngettext("card skipped", "cards skipped", len(self.skipped)), len(self.skipped)),
            (ngettext("keyword", "keywords", self.keywords), self.keywords),
            (ngettext("arsenal", "arsenals", self.arsenals), self.arsenals),
            (ngettext("draft pool", "draft pools", self.pools), self.pools),
            (ngettext("ruling", "rulings", self.rulings), self.rulings),
            (ngettext("rules card", "rules cards", self.rules_cards), self.rules_cards),
        ]
        return [(label, count) for label, count in counts if count]

    @property
    def changes_something(self) -> bool:
        return any((self.added, self.updated, self.keywords, self.arsenals, self.pools, self.rulings))

    def as_json(self) -> dict[str, Any]:
        return {key: value for key, value in self.as_stored().items() if not key.startswith("french")}

    def as_stored(self) -> dict[str, Any]:
        return {key: value for key, value in vars(self).items() if key != "cards"}


def _shown(name: str, french: dict[str, str]) -> str:
    return in_language(name, french.get(name))


def import_delivery(
    delivery: Delivery, into: Release | None = None, *, dry_run: bool = False, agreed: Outcome | None = None
) -> Outcome:
    """`agreed` is what a dry run said: no card is overwritten that it did not name.

    The changes are worked out before the transaction, since on SQLite it holds up every other writer.
    """
    if into and into.is_custom and (delivery.lists or delivery.rulings):
        raise Refused(gettext("This file holds no cards."))

    def work_out() -> tuple[Placed, CardChanges]:
        placed = place(delivery, into)
        return placed, CardChanges(placed.entries)

    stamp, plan = catalog_stamp(), work_out()
    with transaction.atomic():
        outcome = _write(delivery, *(plan if catalog_stamp() == stamp else work_out()))
        if agreed:
            _check_agreed(outcome, agreed)
        if dry_run:
            transaction.set_rollback(True)
    if not (dry_run or (into and into.is_custom)) and (outcome.added or outcome.updated or outcome.retired):
        remake_after_import()
    return outcome


def _check_agreed(outcome: Outcome, agreed: Outcome) -> None:
    named = {(each["name"], each["release"]) for each in agreed.overwritten}
    for each in outcome.overwritten:
        if (each["name"], each["release"]) not in named:
            raise Refused(
                gettext(
                    "{name} has changed since the preview, and would be overwritten. Upload the file again."
                ).format(name=quoted(_shown(each["name"], outcome.french)))
            )


def _write(delivery: Delivery, placed: Placed, changes: CardChanges) -> Outcome:
    placed.save_releases()
    saved = changes.write()
    keywords = _save_keywords(placed, saved)
    outcome = Outcome(
        added=len(saved.added),
        updated=len(saved.updated),
        unchanged=len({*saved.cards} - {*saved.added, *saved.updated}),
        overwritten=[
            {"name": card.name, "release": card.release.name, "fields": fields}
            for card, fields in saved.updated.items()
        ],
        new=[card.name for card in saved.added],
        skipped=[each.as_json() for each in delivery.skipped + placed.skipped],
        warnings=delivery.warnings + placed.warnings,
        cards=saved.cards,
        keywords=keywords,
        french={card.name: card.revision.name_fr for card in (*saved.added, *saved.updated)},
        french_releases={card.release.name: card.release.name_fr for card in saved.updated},
    )
    if not (delivery.cards or delivery.keywords or delivery.skipped or delivery.lists or delivery.rulings):
        outcome.warnings.append(gettext("There were no cards to import."))
    if delivery.is_complete:
        outcome.retired = _retire_withdrawn(saved.cards, spared={each.uuid for each in delivery.skipped})
    for incoming in delivery.lists:
        _save_list(incoming, outcome)
    outcome.rulings = _save_rulings(delivery.rulings)
    outcome.rules_cards = sum(_save_rules_cards(*each) for each in delivery.rules_cards.items())
    return outcome


def _save_keywords(placed: Placed, saved: Saved) -> int:
    """A release's other cards that use a changed keyword are updated with it."""
    glossaries: dict[Release, dict[str, str]] = {}
    for release, keywords in placed.keywords:
        glossaries[release] = redefined(glossaries.get(release, {}), keywords)
    changed = 0
    for release, keywords in glossaries.items():
        if new := keywords.items() - Release.objects.get(pk=release.pk).glossary.items():
            saved.updated |= define_keywords(release, keywords).updated
            changed += len(new)
    return changed


def _retire_withdrawn(delivered: list[Card], spared: set[UUID | None]) -> int:
    kept = spared | {card.uuid for card in delivered}
    current = Card.objects.filter(release__in={card.release_id for card in delivered}, retired=False)
    withdrawn = [pk for pk, uuid in current.values_list("pk", "uuid") if uuid not in kept]
    return sum(Card.objects.filter(pk__in=batch).update(retired=True) for batch in batches(withdrawn))


def _site_cards(uuids: Iterable[UUID | None]) -> dict[UUID | None, Card]:
    cards = Card.objects.open_to(None).with_faces()
    found: dict[UUID | None, Card] = cards.in_bulk(set(uuids) - {None}, field_name="uuid")
    return found


def _save_list(incoming: IncomingList, outcome: Outcome) -> None:
    cards = _site_cards(amount.card for amount in incoming.amounts)
    is_pool = incoming.kind == arsenals.Kind.POOL
    lines, missing = [], incoming.hidden
    for amount in incoming.amounts:
        copies = amount.main + amount.reserves
        if card := cards.get(amount.card):
            lines.append(Line(card, copies) if is_pool else Line(card, amount.main, amount.reserves))
        else:
            missing += copies
    name = quoted(in_language(incoming.name, incoming.name_fr))
    size = sum(line.main + line.reserves for line in lines)
    if not size:
        outcome.warnings.append(
            gettext("{name} was left out: none of its cards is in the catalog.").format(name=name)
        )
        return
    if size > arsenals.CARD_LIMIT:
        outcome.warnings.append(
            gettext("{name} was left out: a list holds at most {limit} cards.").format(
                name=name, limit=number(arsenals.CARD_LIMIT)
            )
        )
        return
    if missing:
        outcome.warnings.append(
            gettext("{name} lacks {missing} of its cards, which are hidden or were skipped.").format(
                name=name, missing=number(missing)
            )
        )
    store_site_list(
        arsenals.Origin.OFFICIAL,
        incoming.name,
        lines,
        source_uuid=incoming.uuid,
        name_fr=incoming.name_fr,
        kind=incoming.kind,
        notes=incoming.notes,
        notes_fr=incoming.notes_fr,
    )
    outcome.pools += is_pool
    outcome.arsenals += not is_pool


def _save_rulings(rulings: list[IncomingRuling]) -> int:
    cards = _site_cards(uuid for ruling in rulings for uuid in ruling.cards)
    tags = tags_named(name for ruling in rulings for name in ruling.tags)
    saved = 0
    for incoming in rulings:
        its_cards = [cards[uuid] for uuid in incoming.cards if uuid in cards]
        its_tags = [tags[name] for name in incoming.tags if name in tags]
        if incoming.cards and not (its_cards or its_tags):
            continue  # About hidden cards only; without its links it would pass for a general ruling.
        content = {"date": incoming.date, **incoming.texts}
        ruling, _ = Ruling.objects.update_or_create(uuid=incoming.uuid, defaults=content)
        ruling.cards.set(its_cards)
        ruling.tags.set(its_tags)
        saved += 1
    return saved


def _save_rules_cards(kind: RulesCard.Kind, cards: list[IncomingRulesCard]) -> int:
    for position, card in enumerate(cards):
        content = {"kind": kind, "position": position, "imported": True, **card.texts, **card.images}
        RulesCard.objects.update_or_create(uuid=card.uuid, defaults=content)
    RulesCard.objects.filter(kind=kind, imported=True).exclude(
        uuid__in=[card.uuid for card in cards]
    ).delete()
    return len(cards)
