"""The engine's verdict on a list, with what only the catalog knows about its cards."""

from dataclasses import replace

from django.utils.translation import gettext

from cards.arsenals.contents import Contents, contents_of
from cards.arsenals.models import Arsenal
from cards.catalog.models import Card, Origin
from engine.formats import Finding, Format, Legality, check
from engine.terms import some_of


def legality_of(contents: Contents, format: Format, picks: Contents | None = None) -> Legality:
    return legality_in_each(contents, [format], picks)[0]


def legality_in_each(contents: Contents, formats: list[Format], picks: Contents | None) -> list[Legality]:
    main, reserves = contents.engine_main(), contents.engine_reserves()
    picked = picks.engine_main() if picks else None
    warnings = catalog_warnings(contents)
    verdicts = (check(format, main, reserves, picked) for format in formats)
    return [replace(verdict, warnings=verdict.warnings + warnings) for verdict in verdicts]


def limit_of(arsenal: Arsenal) -> Contents | None:
    """The picks or pool that this arsenal must be built from."""
    return contents_of(arsenal.limited_by) if arsenal.limited_by else None


def catalog_warnings(contents: Contents) -> tuple[Finding, ...]:
    warnings = []
    starter = [card for card in contents.cards if card.release.origin == Origin.STARTER]
    if starter and any(card.release.origin == Origin.OFFICIAL for card in contents.cards):
        fact = gettext("This list mixes official cards with the starter set's invented ones: {names}.")
        warnings.append(_about(starter, "mixed_sets", fact, gettext("Replace them to play the real game.")))
    if retired := [card for card in contents.cards if card.retired]:
        fact = gettext("This list holds cards that have been retired from the catalog: {names}.")
        warnings.append(
            _about(retired, "retired_cards", fact, gettext("They still work here, but cannot be searched."))
        )
    return tuple(warnings)


def _about(cards: list[Card], code: str, fact: str, fix: str) -> Finding:
    names = some_of([card.shown_name for card in cards])
    return Finding(code, fact.format(names=names), fix, tuple(card.to_engine() for card in cards))
