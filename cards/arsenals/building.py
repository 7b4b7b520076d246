"""“Build it for me”, and the cards that the builder suggests."""

from collections.abc import Collection
from functools import cached_property
from typing import NamedTuple
from uuid import UUID

from django.db.models import F, Sum
from django.utils.translation import (
    gettext,
    ngettext,
)

from cards.arsenals import editing, labels
from cards.arsenals.access import site_lists
from cards.arsenals.contents import Contents, Line, contents_of
from cards.arsenals.legality import legality_of
from cards.arsenals.models import Arsenal, Entry, HouseRules, Kind
from cards.catalog import ratings
from cards.catalog.loading import cards_in_order
from cards.catalog.models import Card, CardQuerySet, Origin, Visitor
from engine import cards as engine
from engine.building.affording import chances_on_time, due_turn
from engine.building.completing import Shape, complete, room_in
from engine.building.strengths import Leaning, Strengths
from engine.building.suggesting import earned, suggest
from engine.formats import Format
from engine.resources import CREDITS
from fi_site.errors import Refused

MOST_COPIES = 2
SHORTLIST = 40
"""The best-rated cards of its factions, among which an arsenal's suggestions are sought."""
MOST_ADVISED = 150
WEAKER = 0.01
"""By how much its cards' average rating must trail that of the site's arsenals for a warning."""


def leaning_to(factions: Collection[str]) -> Leaning:
    return frozenset(engine.Faction(faction).letter for faction in factions) - {CREDITS}


def catalog_for(contents: Contents, visitor: Visitor) -> CardQuerySet:
    """An arsenal of starter cards goes on with starter cards, even once there are official ones."""
    cards: CardQuerySet = Card.objects.default_for(visitor)
    if contents and all(card.release.origin == Origin.STARTER for card in contents.cards):
        cards = Card.objects.searchable_by(visitor).filter(release__origin=Origin.STARTER)
    return cards


class Supply:
    """The cards that may go into an arsenal: its limiting list's, or else the catalog's simulated ones."""

    def __init__(
        self, held: Contents, format: Format, limit: Arsenal | None, visitor: Visitor, shortlist: bool = False
    ) -> None:
        if format is Format.ARCHITECT and limit is None:
            raise Refused(
                gettext("An Architect arsenal is built from picks or a pool. Limit it to one first.")
            )
        self.format, self.scope = format, limit.slug if limit else ratings.PREPARED
        self.picks = contents_of(limit) if limit else None
        if self.picks is None:
            cards = catalog_for(held, visitor).exclude(release__origin=Origin.CUSTOM)
            if shortlist:
                letters = {*earned(held.deck()), CREDITS}
                cards = cards.filter(revision__faction__in=[f for f in engine.Faction if f.letter in letters])
                cards = cards.order_by(ratings.in_points().desc(nulls_last=True), "pk")[:SHORTLIST]
            found = cards_in_order(cards.values_list("pk", flat=True))
            offered = [Line(card, MOST_COPIES) for card in found if not card.revision.unsimulated]
        else:
            offered = list(self.picks)
        self.cards = {line.card.to_engine(): line.card for line in (*offered, *held)}
        self._copies = {line.card.to_engine(): line.main for line in offered}

    @cached_property
    def strengths(self) -> Strengths:
        return ratings.strengths_for(self.cards, self.scope)

    def beside(self, held: Contents) -> dict[engine.Card, int]:
        """The copies that are not in the main arsenal yet."""
        main = held.engine_main()
        return {card: n - main.get(card, 0) for card, n in self._copies.items() if n > main.get(card, 0)}

    def room(self, held: Contents) -> dict[engine.Card, int]:
        return room_in(held.deck(), self.beside(held), self.format)


def completed(kept: Contents, supply: Supply, factions: Collection[str] = ()) -> Contents:
    """A legal arsenal that holds all of `kept`. A new card that waits in the reserves moves up."""
    for problem in legality_of(kept, supply.format, supply.picks).problems:
        if problem.code != "too_few_cards":
            raise Refused(
                gettext("The cards to keep are not legal together. {message}").format(message=problem.message)
            )
    start, leaning = kept.deck(), leaning_to(factions)
    if leaning:
        leaning |= set("".join(card.cost for card in start)) - {CREDITS}
    cards = complete(start, supply.room(kept), supply.strengths, supply.format.minimum, leaning)
    if len(cards) < supply.format.minimum:
        raise Refused(
            ngettext(
                "There is only {count} card to build with, and {format} needs {minimum}.",
                "There are only {count} cards to build with, and {format} needs {minimum}.",
                len(cards),
            ).format(count=len(cards), format=supply.format.label, minimum=supply.format.minimum)
        )
    added = Contents(Line(supply.cards[card], 1) for card in cards[len(start) :])
    moved = (Line(line.card, line.main, -min(line.main, kept.line_for(line.card).reserves)) for line in added)
    return Contents([*kept, *moved])


def build(
    arsenal: Arsenal, visitor: Visitor, factions: Collection[str], keep: bool, unlocked: Collection[UUID] = ()
) -> None:
    """One edit, which Undo takes back. With `keep`, the cards that are there stay, but for `unlocked`."""
    if not arsenal.is_playable:
        raise Refused(gettext("Only an arsenal can be built. A pool has a generator in its workbench."))
    held = contents_of(arsenal)
    kept = Contents(
        line if keep and line.card.uuid not in unlocked else Line(line.card, 0, line.reserves)
        for line in held
    )
    if kept.main_size >= Format(arsenal.format).minimum:
        raise Refused(
            gettext("This arsenal is full. Untick some of its cards, or build without keeping any.")
        )
    built = completed(kept, Supply(held, Format(arsenal.format), arsenal.limited_by, visitor), factions)
    with editing.locked(arsenal):
        if contents_of(arsenal) != held:
            raise Refused(gettext("This arsenal has just changed elsewhere. Have a look first."), 409)
        editing.replace_contents(arsenal, built, labels.BUILT)


class Row(NamedTuple):
    card: Card
    reason: str
    chance: float = 1.0
    """Of being affordable on its due turn."""
    due: int = 1


class Counsel(NamedTuple):
    adds: list[Row]
    cuts: list[Row]
    rows: list[Row]
    rating: float | None
    """The average of its cards, in points, if most of them are rated."""
    usual: float | None
    """The same for the site's arsenals, if this one falls clearly short of them."""


def counsel(arsenal: Arsenal, held: Contents, visitor: Visitor) -> Counsel | None:
    format, deck = Format(arsenal.format), held.deck()
    if not (arsenal.is_playable and 0 < len(deck) <= MOST_ADVISED):
        return None
    limit = arsenal.limited_by if arsenal.is_owned_by(visitor) else None
    format = Format.PREPARED if format is Format.ARCHITECT and not limit else format
    supply = Supply(held, format, limit, visitor, shortlist=True)
    strengths, chances = supply.strengths, chances_on_time(tuple(deck), HouseRules.current())
    adds, cuts = (
        [Row(supply.cards[card], reason) for card, reason in each]
        for each in suggest(deck, supply.room(held), strengths, format.minimum)
    )
    shape = Shape(deck, strengths, len(deck), earned(deck))
    rows = [
        Row(supply.cards[card], shape.reason(card), chances[card.cost], due_turn(card.cost))
        for card in sorted(
            held.engine_main(), key=lambda card: (len(card.cost), supply.cards[card].shown_key)
        )
    ]
    rated = [strengths.ratings[card] for card in deck if card in strengths.ratings]
    if len(rated) < 0.8 * len(deck):
        return Counsel(adds, cuts, rows, None, None)
    rating, usual = sum(rated) / len(rated), None if limit else _usual_rating()
    return Counsel(
        adds, cuts, rows, 100 * rating, 100 * usual if usual is not None and rating < usual - WEAKER else None
    )


def _usual_rating() -> float | None:
    entries = Entry.objects.filter(
        arsenal__in=site_lists(Kind.ARSENAL), card__ratings__scope=ratings.PREPARED
    )
    sums = entries.aggregate(rating=Sum(F("main") * F("card__ratings__value")), cards=Sum("main"))
    return sums["rating"] / sums["cards"] if sums["cards"] else None
