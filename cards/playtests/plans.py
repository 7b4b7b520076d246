"""A playtest as stored JSON: its lists by card revision, its rules and its seed."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from django.utils.translation import gettext

from cards.arsenals.contents import Contents
from cards.arsenals.models import HouseRules
from cards.catalog.models import Revision
from cards.playtests.models import Kind
from cards.playtests.naming import ListNames
from engine.cards import Card
from engine.game.rules import Rules
from engine.simulation.deals import Entrant, Playtest, unsimulated
from engine.simulation.goldfish import Goldfish
from engine.simulation.matchup import Matchup
from engine.simulation.swap import SwapTest
from engine.simulation.tune import Tune
from engine.simulation.variants import Variants
from fi_site.errors import Refused

Plan = dict[str, Any]
FORMAT = 1


def entrant(name: str, contents: Contents, bot: str) -> Entrant:
    if not contents.main_size:
        raise Refused(
            gettext("{name} has no cards to play with. Add some outside its reserves.").format(
                name=ListNames().shown(name)
            )
        )
    return Entrant(name, tuple(contents.deck()), bot)


def make_plan(
    kind: Kind,
    entrants: Sequence[Entrant],
    games: int,
    seed: int,
    candidates: Mapping[Card, int] | None = None,
    **options: Any,
) -> Plan:
    """`entrants` start with the arsenal under study or, for a swap test, with its two versions."""
    return {
        "format": FORMAT,
        "kind": kind.value,
        "lists": [{"name": e.name, "bot": e.bot, "cards": _rows(Counter(e.cards))} for e in entrants],
        "candidates": _rows(candidates or {}),
        "games": games,
        "seed": seed,
        "rules": HouseRules.current().as_json(),
        "options": options,
        "unsimulated": unsimulated(card for each in entrants for card in each.cards),
    }


def _rows(copies: Mapping[Card, int]) -> list[tuple[int, int]]:
    return [(card.key, count) for card, count in copies.items()]


def revision_ids(plan: Plan) -> set[int]:
    lists = [plan["candidates"], *(entry["cards"] for entry in plan["lists"])]
    return {key for rows in lists for key, _count in rows}


def revisions_of(plan: Plan) -> dict[int, Revision]:
    return Revision.objects.select_related("card__release").in_bulk(revision_ids(plan))


def playtest_of(plan: Plan, revisions: Iterable[Revision] | None = None) -> Playtest:
    cards = {revision.pk: revision.to_engine() for revision in revisions or revisions_of(plan).values()}
    first, *rest = (
        Entrant(entry["name"], tuple(cards[key] for key, n in entry["cards"] for _ in range(n)), entry["bot"])
        for entry in plan["lists"]
    )
    options = plan["options"] | {
        "games": plan["games"],
        "seed": plan["seed"],
        "rules": Rules(**plan["rules"]),
    }
    match Kind(plan["kind"]):
        case Kind.GOLDFISH:
            return Goldfish(first, **options)
        case Kind.MATCHUP:
            plans = options.pop("planned", {})
            planned = {int(place): tuple(cards[key] for key in keys) for place, keys in plans.items()}
            return Matchup((first, *rest), planned=planned, **options)
        case Kind.VARIANTS:
            others = options.pop("variants") - 1
            return Variants((first, *rest[:others]), tuple(rest[others:]), **options)
        case Kind.SWAP:
            return SwapTest(first, rest[0], tuple(rest[1:]), **options)
        case Kind.TUNE:
            return Tune(first, tuple(rest), {cards[key]: n for key, n in plan["candidates"]}, **options)
