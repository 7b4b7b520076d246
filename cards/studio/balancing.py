"""A balance experiment from stored cards, and as a job's parameters."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from django.utils.translation import gettext

from cards.arsenals.models import HouseRules
from cards.catalog.models import Card, Revision, Visitor
from cards.studio.subjects import Subject
from engine import cards as engine
from engine.draft.plan import USUAL_PICKS
from engine.draft.pools import generate_pool
from engine.game.rules import Rules
from engine.language import number
from engine.simulation.balance.drafting import SEATS
from engine.simulation.balance.report import Balance, usual_games
from fi_site.errors import Refused

MOST_CARDS = 600
MOST_REFERENCE = 200
"""A larger catalog is sampled: each of its cards needs games enough to show the spread."""
_SELF_SUFFICIENT = 80
"""A smaller set is drafted together with the catalog."""


def reference_cards() -> list[Card]:
    cards = Card.objects.default_for(None)
    keys = sorted(cards.values_list("pk", flat=True))
    sample = Random(0).sample(keys, min(len(keys), MOST_REFERENCE))
    return list(cards.filter(pk__in=sample).with_faces().order_by("name_key", "pk"))


def plan_for(subject: Subject, visitor: Visitor, seed: int, games: int | None = None) -> dict[str, Any]:
    lines = {line.card.name: line for line in subject.contents}
    check_count(len(lines))
    return {
        "format": 1,
        "cards": [(line.card.revision_id, line.main) for line in lines.values()],
        "is_pool": subject.pool is not None,
        "catalog": [card.revision_id for card in reference_cards()],
        "changeable": [name for name, line in lines.items() if line.card.release.is_owned_by(visitor)],
        "games": games or usual_games(len(lines)),
        "seed": seed,
        "rules": HouseRules.current().as_json(),
    }


def check_count(cards: int) -> None:
    if not 0 < cards <= MOST_CARDS:
        raise Refused(
            gettext("A balance report takes 1 to {limit} different cards, and this has {count}.").format(
                limit=MOST_CARDS, count=number(cards)
            )
        )


def experiment_of(plan: Mapping[str, Any]) -> Balance:
    keys = {key for key, _ in plan["cards"]} | set(plan["catalog"])
    stored = {key: revision.to_engine() for key, revision in Revision.objects.in_bulk(keys).items()}
    if len(stored) < len(keys):
        raise Refused(gettext("One of the cards was deleted meanwhile. Make the report again."))
    cards, catalog = [stored[key] for key, _ in plan["cards"]], [stored[key] for key in plan["catalog"]]
    pool = [stored[key] for key, copies in plan["cards"] for _ in range(copies)]
    return Balance(
        tuple(cards),
        tuple(catalog),
        tuple(pool) if plan["is_pool"] else pool_of_set(cards, catalog),
        plan["games"],
        plan["seed"],
        Rules(**plan["rules"]),
        frozenset(plan["changeable"]),
    )


def pool_of_set(cards: Sequence[engine.Card], catalog: Sequence[engine.Card]) -> tuple[engine.Card, ...]:
    size = SEATS * USUAL_PICKS
    own = generate_pool(cards, size * min(len(cards), _SELF_SUFFICIENT) // _SELF_SUFFICIENT)
    return (*own.elements(), *generate_pool(catalog, size - own.total()).elements())
