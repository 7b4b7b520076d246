"""Fills an arsenal with the strongest cards that keep it able to pay for itself."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from engine.building.strengths import LEANINGS, UNRATED, Leaning, Strengths, belongs, in_points, leaning_of
from engine.cards import Card
from engine.formats import Format
from engine.language import gettext
from engine.resources import CREDITS
from engine.terms import resource_name

USUAL_SIZE = Format.PREPARED.minimum
OPENERS_WANTED = 11
"""Free cards with income. Like the roles below, it is for an arsenal of the usual size."""
FEWEST_OPENERS = 8
ROLES = {"dear": 6, "modest": 25, "cheap": 18, "ship": 22, "undeployed": 9, "structure": 7}
"""The most that are wanted of each."""
DEAR, CHEAP = 4, 1
OPENER_BONUS, SURPLUS_PENALTY, PARTNER_BONUS = 20.0, 15.0, 0.7


def complete(
    kept: Sequence[Card],
    supply: Mapping[Card, int],
    strengths: Strengths = UNRATED,
    size: int = USUAL_SIZE,
    leaning: Leaning = frozenset(),
) -> list[Card]:
    """`kept`, and then copies from `supply` up to the size, or as far as it goes.

    Without a `leaning` that has cards enough, it is built in each that could do, and the strongest is taken.
    """
    needed = leaning or leaning_of(kept)
    is_enough = len(kept) + sum(copies for card, copies in supply.items() if belongs(card, leaning)) >= size
    wider = [each for each in LEANINGS if needed <= each] or [needed]
    leanings = [leaning] if leaning and is_enough else wider
    built = (_fill(kept, supply, strengths, size, each, not leaning) for each in leanings)
    return max(built, key=lambda arsenal: _strength(arsenal, strengths))


def build_arsenal(picks: Sequence[Card], strengths: Strengths = UNRATED) -> list[Card]:
    """The best of some draft picks."""
    return complete((), Counter(picks), strengths.for_drafts, Format.ARCHITECT.minimum)


def room_in(arsenal: Sequence[Card], supply: Mapping[Card, int], format: Format) -> dict[Card, int]:
    """The copies of `supply` that could legally be added. Copies count by name."""
    held = Counter(card.name.casefold() for card in arsenal)
    by_name = {card.name.casefold(): card for card in (*supply, *arsenal) if card in supply}
    room = {
        card: min(supply[card], format.copy_limit(card, picked=held[name] + supply[card]) - held[name])
        for name, card in by_name.items()
    }
    return {card: copies for card, copies in room.items() if copies > 0}


class Shape:
    """What an arsenal has of each role, and so what one more card would add."""

    def __init__(self, cards: Sequence[Card], strengths: Strengths, size: int, leaning: Leaning) -> None:
        self.strengths, self.leaning, self.scale = strengths, leaning, size / USUAL_SIZE
        self.roles: Counter[str] = Counter()
        self.names: Counter[str] = Counter()
        self.cards: dict[str, Card] = {}
        self.free = 0
        for card in cards:
            self.add(card)

    def add(self, card: Card, copies: int = 1) -> None:
        self.names[card.name] += copies
        self.cards[card.name] = card
        self.free += copies * card.is_opener
        for role in self.roles_of(card):
            self.roles[role] += copies

    def gain(self, card: Card) -> float:
        gain = self.strengths.worth_in(card, self.leaning) + PARTNER_BONUS * len(self.partners(card))
        for role in self.roles_of(card):
            if role == "opener":
                gain += OPENER_BONUS * self.lacks_openers
            elif not (card.is_opener and self.is_starved):
                gain -= SURPLUS_PENALTY * self.has_enough(role)
        return gain + SURPLUS_PENALTY / 2 * (card.is_opener and self.is_starved)

    @property
    def is_starved(self) -> bool:
        """Then even another faction's free income is worth a place, since any resource pays credits."""
        return self.free < FEWEST_OPENERS * self.scale

    @property
    def lacks_openers(self) -> bool:
        return self.roles["opener"] < OPENERS_WANTED * self.scale

    def has_enough(self, role: str) -> bool:
        return self.roles[role] >= ROLES[role] * self.scale

    def partners(self, card: Card) -> list[str]:
        return [name for name in self.strengths.partners.get(card, ()) if self.names[name] > 0]

    def roles_of(self, card: Card) -> Iterator[str]:
        if card.is_opener and not set(card.income).isdisjoint(self.leaning | {CREDITS}):
            yield "opener"
        yield "dear" if len(card.cost) >= DEAR else "modest"
        if len(card.cost) <= CHEAP:
            yield "cheap"
        if not card.type.is_deployed:
            yield "undeployed"
        else:
            yield card.type.value

    def reason(self, card: Card) -> str:
        """Why a card has its place, in a few words."""
        rating, parts = self.strengths.ratings.get(card), []
        if card.is_opener:
            parts.append(
                gettext("free {resource} to start on").format(resource=resource_name(card.income[0]))
            )
        if rating is not None and (rating >= 0.005 or not parts):
            parts.append(gettext("rated {points}").format(points=in_points(rating)))
        elif not parts:
            parts.append(gettext("not rated, so judged by its stats and text"))
        if partners := self.partners(card):
            parts.append(gettext("works with {name}").format(name=self.cards[partners[0]].shown_name))
        sentence = ", ".join(parts)
        return sentence[0].upper() + sentence[1:]


def _fill(
    kept: Sequence[Card],
    supply: Mapping[Card, int],
    strengths: Strengths,
    size: int,
    leaning: Leaning,
    any_will_do: bool,
) -> list[Card]:
    arsenal, shape = list(kept), Shape(kept, strengths, size, leaning)
    at_home = {card: copies for card, copies in supply.items() if belongs(card, leaning)}
    left = dict(supply) if len(kept) + sum(at_home.values()) < size or any_will_do else at_home
    order = sorted(left, key=lambda card: (-strengths.worth_in(card, leaning), card.name))
    while len(arsenal) < size and order:
        best = max(order, key=shape.gain)
        arsenal.append(best)
        shape.add(best)
        left[best] -= 1
        if not left[best]:
            order.remove(best)
    return arsenal


def _strength(arsenal: list[Card], strengths: Strengths) -> float:
    """Each card counts as far as the income can pay for it. Free income comes first, so it counts double."""
    income: Counter[str] = Counter()
    for card in arsenal:
        income.update(card.income * (2 if card.is_opener else 1))
    total = income.total() or 1
    strength = 0.0
    for card in arsenal:
        payable = 1.0
        for letter, units in Counter(card.cost.replace(CREDITS, "")).items():
            payable *= (income[letter] / total) ** (0.3 + 0.2 * units)
        strength += (max(strengths.worth(card), 1) if payable else 0) * payable
    return strength
