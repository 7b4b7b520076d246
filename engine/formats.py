"""Whether an arsenal is legal in a format, and what to do if it is not."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from unicodedata import normalize

from engine.cards import Card
from engine.language import gettext, gettext_noop, ngettext

Counts = Mapping[Card, int]


class Format(StrEnum):
    PREPARED = "prepared"
    STANDARD = "standard"
    SINGLETON = "singleton"
    RIVALS = "rivals"
    ARCHITECT = "architect"

    @property
    def label(self) -> str:
        return gettext(LABELS[self])

    @property
    def minimum(self) -> int:
        """The fewest cards in the main arsenal. No format has a maximum."""
        return 50 if self is Format.SINGLETON else 30

    @property
    def summary(self) -> str:
        return gettext("At least {minimum} cards. {copy_rules}").format(
            minimum=self.minimum, copy_rules=gettext(_COPY_RULES[self])
        )

    def copy_limit(self, card: Card, picked: int = 0) -> int:
        """How many copies may be played. Only Architect asks how many were picked."""
        if self is Format.ARCHITECT:
            return picked
        if card.rarity.is_rare:
            return 0 if self is Format.STANDARD else 1
        return 1 if self is Format.SINGLETON else 2


LABELS = {
    Format.PREPARED: gettext_noop("Prepared"),
    Format.STANDARD: gettext_noop("Standard only"),
    Format.SINGLETON: gettext_noop("Singleton"),
    Format.RIVALS: gettext_noop("Rivals"),
    Format.ARCHITECT: gettext_noop("Architect"),
}
_COPY_RULES = {
    Format.PREPARED: gettext_noop("Up to 2 copies of a card, 1 of a rare."),
    Format.STANDARD: gettext_noop("Up to 2 copies of a card, and no rares."),
    Format.SINGLETON: gettext_noop("One copy of each."),
    Format.RIVALS: gettext_noop("Prepared arsenals, played in two teams."),
    Format.ARCHITECT: gettext_noop("Only the copies that you drafted."),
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
                yield titles.setdefault(card.name.casefold(), _Title(card.shown_name)), card, copies

    for title, card, copies in with_titles(main):
        title.played += (card,)
        title.main += copies
    for title, card, copies in with_titles(reserves):
        title.reserved += (card,)
        title.reserves += copies
    for title, _, copies in with_titles(picks):
        title.picked += copies
    return sorted(titles.values(), key=lambda title: normalize("NFKD", title.name.casefold()))


def _check_size(format: Format, size: int) -> Iterator[Finding]:
    if size < format.minimum:
        yield Finding(
            "too_few_cards",
            ngettext(
                "The arsenal has {count} card, and {format} needs at least {minimum}.",
                "The arsenal has {count} cards, and {format} needs at least {minimum}.",
                size,
            ).format(count=size, format=format.label, minimum=format.minimum),
            gettext("Add {count} more.").format(count=format.minimum - size),
        )


def _check_openers(main: Counts) -> Iterator[Finding]:
    if any(main.values()) and not any(card.is_opener and copies for card, copies in main.items()):
        yield Finding(
            "no_free_income",
            gettext("No card is both free and a source of income, so there can be no proper opening hand."),
            gettext("Add free ships or structures that have income."),
        )


def _too_many(format: Format, title: _Title, limit: int) -> Finding:
    """A card that may be played at all is over its limit only with several copies."""
    if format is Format.ARCHITECT and limit:
        code, fact = "not_picked", gettext("{name} has {count} copies, but you drafted {limit}.")
    elif format is Format.ARCHITECT:
        code, fact = "not_picked", gettext("{name} is not among your picks.")
    elif not limit:
        code, fact = "rare_not_allowed", gettext("{name} is rare, and {format} allows no rare cards.")
    elif format is not Format.SINGLETON and any(card.rarity.is_rare for card in title.played):
        code = "too_many_rare_copies"
        fact = gettext("{name} has {count} copies, and a rare card is limited to {limit}.")
    else:
        code, fact = (
            "too_many_copies",
            gettext("{name} has {count} copies, and {format} allows only {limit}."),
        )
    excess = title.main - limit
    return Finding(
        code,
        fact.format(name=title.name, count=title.main, format=format.label, limit=limit),
        ngettext("Remove {count} copy.", "Remove {count} copies.", excess).format(count=excess),
        title.played,
        excess,
    )


def _check_reserves(format: Format, title: _Title) -> Iterator[Finding]:
    limit = min(format.copy_limit(card, title.picked) for card in title.played + title.reserved)
    total = title.main + title.reserves
    if total <= limit:
        return
    if limit:
        fact = gettext("{name} has {count} copies with the reserves, and {limit} may be played.")
    else:
        fact = ngettext(
            "{name} has {count} copy with the reserves, and none may be played.",
            "{name} has {count} copies with the reserves, and none may be played.",
            total,
        )
    excess = min(title.reserves, total - limit)
    fix = ngettext(
        "Take {count} copy out of the reserves.", "Take {count} copies out of the reserves.", excess
    )
    yield Finding(
        "reserves_over_limit",
        fact.format(name=title.name, count=total, limit=limit),
        fix.format(count=excess),
        title.reserved,
        excess,
    )
