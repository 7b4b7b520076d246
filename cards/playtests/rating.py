"""Rating the catalog or a pool: what is played, and whether the result still holds."""

from collections.abc import Iterable
from typing import Any

from django.conf import settings
from django.db import transaction
from django.db.models import F, QuerySet
from django.utils.translation import gettext

from cards.arsenals.contents import Line, contents_of
from cards.arsenals.models import Arsenal, HouseRules
from cards.catalog import ratings
from cards.catalog.models import Card, Rating, Revision
from engine.game.rules import Rules
from engine.language import number
from engine.simulation.ratings import Ratings
from engine.simulation.varied import with_enough_ships
from fi_site.accounts.models import User
from fi_site.errors import Refused
from fi_site.jobs import queue
from fi_site.jobs.models import Job

JOB = "ratings"
USUAL_GAMES = 30_000
FEWEST_CARDS, MOST_CARDS = 10, 2_000


def rateable(pool: Arsenal | None) -> list[Line]:
    """The simulated cards, one of each name, with their copies in the pool."""
    catalog = Card.objects.default_for(None).with_faces().order_by("pk")
    lines: Iterable[Line] = contents_of(pool) if pool else (Line(card, 1) for card in catalog)
    by_name = {line.card.name: line for line in lines if line.main and not line.card.revision.unsimulated}
    return [by_name[name] for name in sorted(by_name)]


def plan_for(pool: Arsenal | None, games: int = USUAL_GAMES, seed: int = 1) -> dict[str, Any]:
    lines = rateable(pool)
    if not FEWEST_CARDS <= len(lines) <= MOST_CARDS:
        raise Refused(
            gettext(
                "Ratings need {fewest_cards} to {most_cards} different cards that are fully simulated, "
                "and there are {count}."
            ).format(fewest_cards=FEWEST_CARDS, most_cards=number(MOST_CARDS), count=number(len(lines)))
        )
    return {
        "scope": pool.slug if pool else ratings.PREPARED,
        "cards": [(line.card.revision_id, line.main) for line in lines],
        "games": games,
        "seed": seed,
        "rules": HouseRules.current().as_json(),
    }


def _revisions(plan: dict[str, Any]) -> dict[int, Revision]:
    return Revision.objects.select_related("card__release").in_bulk([key for key, _ in plan["cards"]])


def experiment_of(plan: dict[str, Any]) -> Ratings:
    revisions = _revisions(plan)
    weights = {revisions[key].to_engine(): copies for key, copies in plan["cards"] if key in revisions}
    return Ratings(with_enough_ships(weights), plan["games"], plan["seed"], Rules(**plan["rules"]))


def save(plan: dict[str, Any], figures: dict[str, Any]) -> None:
    ratings.store(plan["scope"], _revisions(plan).values(), figures, plan["rules"])


def running(scope: str) -> QuerySet[Job]:
    return Job.objects.filter(kind=JOB, status=Job.Status.ACTIVE, params__scope=scope)


@transaction.atomic
def start(pool: Arsenal | None, owner: User | None, games: int = USUAL_GAMES) -> Job:
    """It takes the place of one that is rating the same scope."""
    plan = plan_for(pool, games)
    for job in running(plan["scope"]):
        queue.stop(job, Job.Status.CANCELLED)
    return queue.start(JOB, plan, owner)


def remake_after_import() -> None:
    if settings.RATE_AFTER_IMPORT and FEWEST_CARDS <= len(rateable(None)) <= MOST_CARDS:
        start(None, None)


def why_stale(scope: str, rating: Rating | None = None) -> str:
    """Empty while the ratings of a scope, or one of them, still hold."""
    rated = Rating.objects.filter(scope=scope)
    if rating and rating.revision_id != rating.card.revision_id:
        return gettext("This card has changed since it was rated.")
    if (rating := rating or rated.last()) is None:
        return ""
    if Rules(**rating.rules) != HouseRules.current():
        return gettext("The house rules have changed since these games.")
    if not scope:
        rated = rated.filter(card__retired=False, card__release__origin=rating.card.release.origin)
    return (
        gettext("Some cards have changed since these games.")
        if rated.exclude(revision=F("card__revision")).exists()
        else ""
    )
