from random import Random

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import (
    gettext,
)
from django.views.decorators.http import require_GET, require_POST
from django_htmx.middleware import HtmxDetails

from cards.arsenals import labels
from cards.arsenals.access import editable_arsenal
from cards.arsenals.editing import replace_contents
from cards.arsenals.models import Kind
from cards.arsenals.storing import create_list
from cards.studio.census import AXES, Census
from cards.studio.generating import GeneratorForm, generated
from cards.studio.reports import reports_of
from cards.studio.subjects import readable_subject
from fi_site.accounts.guests import creator
from fi_site.forms import cleaned


@require_GET
def panel(request: HttpRequest, slug: str) -> HttpResponse:
    """A tab of a pool's page, and the body of a set's."""
    subject = readable_subject(request.user, slug)
    by = request.GET["by"] if request.GET.get("by") in AXES else "cost"
    census = Census(subject.contents, AXES[by])
    context = {
        "subject": subject,
        "slug": slug,
        "census": census,
        "by": by,
        "axes": AXES,
        "packet": census.sample_packet(Random()),
        "generator": GeneratorForm(request.user),
        "report": reports_of(request.user, subject).defer("job__params", "job__result").first(),
        "editable": subject.pool and subject.pool.is_editable_by(request.user),
    }
    part = "#packet" if "packet" in request.GET else "#panel" if HtmxDetails(request) else ""
    return render(request, f"studio/workbench.html{part}", context)


@require_POST
def fill(request: HttpRequest, slug: str) -> HttpResponse:
    pool = editable_arsenal(request.user, slug)
    asked = cleaned(GeneratorForm(request.user, request.POST))
    replace_contents(
        pool,
        generated(**asked),
        labels.GENERATED.format(count=asked["seats"]),
    )
    messages.success(request, gettext("The pool is filled. Undo brings back what it held."))
    return redirect(f"{pool.get_absolute_url()}#workbench")


@require_POST
def draft_set(request: HttpRequest) -> HttpResponse:
    """A draft needs a pool, so a set gets a new one, which its drafter can go on to change."""
    asked = cleaned(GeneratorForm(request.user, request.POST))
    pool = create_list(
        creator(request),
        gettext("{release} for {seats}").format(release=asked["release"].shown_name, seats=asked["seats"]),
        generated(**asked),
        kind=Kind.POOL,
    )
    return redirect(f"{reverse('drafts:new')}?pool={pool.slug}&seat_count={asked['seats']}")
