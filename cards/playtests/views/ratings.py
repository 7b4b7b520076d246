"""Ratings, as parts of a card's page and of a pool's."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_GET

from cards.arsenals.access import readable_arsenal
from cards.catalog.models import Card, Rating
from cards.catalog.ratings import PREPARED
from cards.playtests import rating
from cards.playtests.models import Report
from cards.playtests.plans import revisions_of
from cards.playtests.reports import summary_of
from fi_site.accounts.guests import creator
from fi_site.errors import Refused

LATEST_RESULTS = 3


@require_GET
def card_rating(request: HttpRequest, card: UUID) -> HttpResponse:
    found = get_object_or_404(Card.objects.with_faces(), uuid=card)
    rated = None if found.revision.unsimulated else found.ratings.filter(scope=PREPARED).first()
    context: dict[str, object] = {"card": found, "rating": rated}
    if rated:
        peers = Rating.objects.filter(scope=PREPARED, card__release__origin=found.release.origin)
        partners = Card.objects.searchable_by(None).filter(
            revision__name__in=rated.partners, release__origin=found.release.origin
        )
        context |= {
            "estimate": vars(rated),
            "stale": rating.why_stale(PREPARED, rated),
            "rank": peers.filter(value__gt=rated.value).count() + 1,
            "among": peers.count(),
            "partners": partners.with_faces(),
        }
    return render(request, "playtests/card_rating.html", context)


def ratings(request: HttpRequest) -> HttpResponse:
    """The catalog's or a pool's, best first. Posting remakes them."""
    pool = readable_arsenal(request.user, request.GET["pool"]) if request.GET.get("pool") else None
    scope = pool.slug if pool else PREPARED
    may_rate = request.user.is_staff or bool(pool and pool.is_owned_by(request.user))
    if request.method == "POST":
        if not may_rate:
            raise Refused(gettext("Only its owner can have these cards rated again."), status=403)
        rating.start(pool, creator(request))
        return redirect(request.get_full_path())
    lines = rating.rateable(pool)
    rated = {each.card_id: each for each in Rating.objects.filter(scope=scope)}
    rows = [(line.card, vars(rated[line.card.pk])) for line in lines if line.card.pk in rated]
    stale = rating.why_stale(scope, rated[rows[0][0].pk]) if rows else ""
    if rows and not stale and (len(rows) < len(lines) or (pool and len(rows) < len(rated))):
        stale = gettext("Cards have come or gone since these games.")
    context = {
        "pool": pool,
        "rows": sorted(rows, key=lambda row: -row[1]["value"]),
        "reach": max((max(-each["low"], each["high"]) for _, each in rows), default=0),
        "stale": stale,
        "may_rate": may_rate,
        "job": rating.running(scope).last(),
    }
    return render(request, "playtests/ratings.html" + ("#ratings" if "part" in request.GET else ""), context)


@require_GET
def latest(request: HttpRequest, slug: str) -> HttpResponse:
    """An arsenal's latest finished reports: the visitor's own, and those that its owner has shared."""
    arsenal = readable_arsenal(request.user, slug)
    reports = Report.objects.filter(version__arsenal=arsenal, job__status="done")
    readable = reports.filter(owner=request.user.pk or 0) | reports.filter(
        shared=True, owner=arsenal.owner_id or 0
    )
    results = [
        (report, summary_of(report, revisions_of(report.job.params))["findings"][:1])
        for report in readable.select_related("job", "version").order_by("-pk")[:LATEST_RESULTS]
    ]
    return render(request, "playtests/latest.html", {"arsenal": arsenal, "results": results})
