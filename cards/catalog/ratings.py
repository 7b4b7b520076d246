"""The stored ratings. One that was measured on an earlier revision of its card is shown, but never used."""

from collections.abc import Iterable, Mapping
from typing import Any

from django.db import transaction
from django.db.models import F, OuterRef, QuerySet, Subquery

from cards.catalog.models import Rating, Revision
from engine import cards as engine
from engine.building.strengths import Strengths

PREPARED = ""


def current(scope: str = PREPARED) -> QuerySet[Rating]:
    return Rating.objects.filter(scope=scope, revision=F("card__revision"))


def in_points() -> Subquery:
    """A card's rating for Prepared, for a query of cards."""
    rated = Rating.objects.filter(scope=PREPARED, card=OuterRef("pk"), revision=OuterRef("revision"))
    return Subquery(rated.annotate(points=F("value") * 100).values("points"))


@transaction.atomic
def store(
    scope: str, revisions: Iterable[Revision], figures: Mapping[str, Any], rules: Mapping[str, Any]
) -> None:
    """`figures` are those of a ratings experiment on these revisions."""
    by_name = {revision.name: revision for revision in revisions}
    replaced = Rating.objects.filter(scope=scope)
    (replaced if scope else replaced.filter(card__in=[each.card_id for each in by_name.values()])).delete()
    Rating.objects.bulk_create(
        Rating(
            scope=scope,
            card_id=by_name[row["name"]].card_id,
            revision=by_name[row["name"]],
            partners=[partner["name"] for partner in row["partners"]],
            rules=rules,
            **{key: row[key] for key in ("value", "low", "high", "games")},
        )
        for row in figures["cards"]
        if row["name"] in by_name
    )


def strengths_for(cards: Iterable[engine.Card], scope: str = PREPARED) -> Strengths:
    """By a pool's own ratings where it has them, and else by those for Prepared."""
    by_key = {card.key: card for card in cards}
    found = Rating.objects.filter(scope__in={scope, PREPARED}, revision__in=by_key).order_by("scope")
    rows = list(found.values_list("revision", "value", "partners"))
    return Strengths(
        {by_key[key]: value for key, value, _ in rows}, {by_key[key]: partners for key, _, partners in rows}
    )
