"""Whether an arsenal is legal in a format, and what to do if it is not."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum

from engine.cards import Card

Counts = Mapping[Card, int]


class Format(StrEnum):
    PREPARED = "prepared"
    STANDARD = "standard"
    SINGLETON = "singleton"
    RIVALS = "rivals"
    ARCHITECT = "architect"

    @property
    def label(self) -> str:
        return "Standard only" if self is Format.STANDARD else self.value.capitalize()

    @property
    def minimum(self) -> int:
        """The fewest cards in the main arsenal. No format has a maximum."""
        return 50 if self is Format.SINGLETON else 30

    @property
    def summary(self) -> str:
        return f"At least {self.minimum} cards. {_COPY_RULES[self]}"

    def copy_limit(self, card: Card, picked: int = 0) -> int:
        """How many copies may be played. Only Architect asks how many were picked."""
        if self is Format.ARCHITECT:
            return picked
        if card.rarity.is_rare:
            return 0 if self is Format.STANDARD else 1
        return 1 if self is Format.SINGLETON else 2


_COPY_RULES = {
    Format.PREPARED: "Up to 2 copies of a card, 1 of a rare.",
    Format.STANDARD: "Up to 2 copies of a card, and no rares.",
    Format.SINGLETON: "One copy of each.",
    Format.RIVALS: "Prepared arsenals, played in two teams.",
    Format.ARCHITECT: "Only the copies that you drafted.",
}


@dataclass(frozen=True, slots=True)
class Finding:
    code: str
    fact: str
    fix: str
    cards: tuple[Card, ...] = ()
    excess: int = 0
    """How many copies of `cards` have to go, where that is the fix."""

    @property
    def message(self) -> str:
        return f"{self.fact} {self.fix}"


@dataclass(frozen=True, slots=True)
class Legality:
    format: Format
    problems: tuple[Finding, ...]
    warnings: tuple[Finding, ...]

    @property
    def legal(self) -> bool:
        return not self.problems


def check(
    format: Format, main: Counts, reserves: Counts | None = None, picks: Counts | None = None
) -> Legality:
    """Every problem and warning of an arsenal. `picks` are its owner's draft picks, for Architect."""
    problems = list(_check_size(format, sum(main.values())))
    warnings = list(_check_openers(main))
    for title in _titles(main, reserves or {}, picks or {}):
        limit = min((format.copy_limit(card, title.picked) for card in title.played), default=title.main)
        if title.main > limit:
            problems.append(_too_many(format, title, limit))
        if title.reserves:
            warnings.extend(_check_reserves(format, title))
    return Legality(format, tuple(problems), tuple(warnings))


@dataclass(slots=True)
class _Title:
    """The cards that share a name: copies are counted across releases."""

    name: str
    played: tuple[Card, ...] = ()
    reserved: tuple[Card, ...] = ()
    main: int = 0
    reserves: int = 0
    picked: int = 0


def _titles(main: Counts, reserves: Counts, picks: Counts) -> list[_Title]:
    titles: dict[str, _Title] = {}

    def with_titles(counts: Counts) -> Iterator[tuple[_Title, Card, int]]:
        for card, copies in counts.items():
            if copies:
                yield titles.setdefault(card.name.casefold(), _Title(card.name)), card, copies

    for title, card, copies in with_titles(main):
        title.played += (card,)
        title.main += copies
    for title, card, copies in with_titles(reserves):
        title.reserved += (card,)
        title.reserves += copies
    for title, _, copies in with_titles(picks):
        title.picked += copies
    return [titles[name] for name in sorted(titles)]


def _check_size(format: Format, size: int) -> Iterator[Finding]:
    if size < format.minimum:
        yield Finding(
            "too_few_cards",
            f"The arsenal has {size} {'card' if size == 1 else 'cards'}, "
            f"and {format.label} needs at least {format.minimum}.",
            f"Add {format.minimum - size} more.",
        )


def _check_openers(main: Counts) -> Iterator[Finding]:
    if any(main.values()) and not any(card.is_opener and copies for card, copies in main.items()):
        yield Finding(
            "no_free_income",
            "No card is both free and a source of income, so there can be no proper opening hand.",
            "Add free ships or structures that have income.",
        )


def _too_many(format: Format, title: _Title, limit: int) -> Finding:
    excess = title.main - limit
    held = f"{title.name} has {_copies(title.main)}"
    if format is Format.ARCHITECT:
        code = "not_picked"
        fact = f"{held}, but you drafted {limit}." if limit else f"{title.name} is not among your picks."
    elif not limit:
        code, fact = "rare_not_allowed", f"{title.name} is rare, and {format.label} allows no rare cards."
    elif format is not Format.SINGLETON and any(card.rarity.is_rare for card in title.played):
        code, fact = "too_many_rare_copies", f"{held}, and a rare card is limited to {limit}."
    else:
        code, fact = "too_many_copies", f"{held}, and {format.label} allows only {limit}."
    return Finding(code, fact, f"Remove {_copies(excess)}.", title.played, excess)


def _check_reserves(format: Format, title: _Title) -> Iterator[Finding]:
    limit = min(format.copy_limit(card, title.picked) for card in title.played + title.reserved)
    total = title.main + title.reserves
    if total > limit:
        excess = min(title.reserves, total - limit)
        yield Finding(
            "reserves_over_limit",
            f"{title.name} has {_copies(total)} with the reserves, and {limit or 'none'} may be played.",
            f"Take {_copies(excess)} out of the reserves.",
            title.reserved,
            excess,
        )


def _copies(count: int) -> str:
    return f"{count} {'copy' if count == 1 else 'copies'}"
