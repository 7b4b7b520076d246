"""A list's own page, which for its owner is the builder."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import (
    gettext,
    ngettext,
)
from django.views.decorators.http import require_GET, require_http_methods, require_POST
from django_htmx.http import HttpResponseClientRefresh

from cards.arsenals import editing
from cards.arsenals.access import editable_arsenal, readable_arsenal
from cards.arsenals.actions import act_on_card, add_results, add_typed, searched_cards
from cards.arsenals.details import change_details, save_notes
from cards.arsenals.forms import (
    AddAllForm,
    BuildForm,
    CardActionForm,
    DetailsForm,
    NotesForm,
    QuickAddForm,
    VersionForm,
)
from cards.arsenals.grouping import GROUPING_NAMES, chosen_grouping
from cards.arsenals.legality import limit_of
from cards.arsenals.models import Arsenal, Version
from cards.arsenals.overview import Overview
from cards.arsenals.quick_add import complete
from cards.catalog.models import Visibility
from cards.catalog.search import render_with_search, wants_results
from fi_site.addresses import public_url
from fi_site.forms import cleaned

RESULTS_PER_PAGE = 36


@require_GET
def detail(request: HttpRequest, slug: str) -> HttpResponse:
    arsenal = readable_arsenal(request.user, slug)
    editable = arsenal.is_editable_by(request.user)
    if not editable and arsenal.is_playable:
        return render(request, "arsenals/detail.html", _page(request, arsenal))
    picks = limit_of(arsenal)
    context = {
        "arsenal": arsenal,
        "editable": editable,
        "tile": "arsenals/builder/result.html" if editable else None,
        "actions": "arsenals/builder/result_buttons.html",
        "list_tools": "arsenals/builder/pool_tools.html" if editable and not arsenal.is_playable else None,
        "picked": {line.card.pk: line.main for line in picks or ()},
    }
    if not wants_results(request):
        context |= _page(request, arsenal) | {"details": DetailsForm(arsenal, request.user)}
    within = searched_cards(arsenal, inside=not editable or bool(request.GET.get("inside")))
    page_size = RESULTS_PER_PAGE if picks is None else 2 * RESULTS_PER_PAGE
    return render_with_search(request, "arsenals/detail.html", context, within=within, page_size=page_size)


@require_GET
def overview(request: HttpRequest, slug: str) -> HttpResponse:
    arsenal = readable_arsenal(request.user, slug)
    is_unchanged = request.GET.get("seen") == arsenal.updated.isoformat()
    return HttpResponse(status=204) if is_unchanged else _refreshed(request, arsenal)


@require_POST
def edit(request: HttpRequest, slug: str) -> HttpResponse:
    arsenal = editable_arsenal(request.user, slug)
    data = cleaned(CardActionForm(request.POST))
    return _refreshed(request, arsenal, _describe(act_on_card(arsenal, data["action"], data["card"])))


@require_POST
def add_all(request: HttpRequest, slug: str) -> HttpResponse:
    arsenal = editable_arsenal(request.user, slug)
    return _refreshed(
        request, arsenal, _describe(add_results(arsenal, request.user, **cleaned(AddAllForm(request.POST))))
    )


@require_http_methods(["GET", "POST"])
def quick_add(request: HttpRequest, slug: str) -> HttpResponse:
    arsenal = editable_arsenal(request.user, slug)
    if request.method == "GET":
        completion = complete(arsenal, request.user, request.GET.get("typed", ""))
        return render(request, "arsenals/builder/completions.html", {"completion": completion})
    data = cleaned(QuickAddForm(request.POST))
    version = add_typed(arsenal, request.user, data["typed"], data["card"], data["reserves"])
    return _refreshed(request, arsenal, _describe(version))


@require_POST
def undo(request: HttpRequest, slug: str) -> HttpResponse:
    arsenal = editable_arsenal(request.user, slug)
    undone = editing.undo(arsenal, cleaned(VersionForm(arsenal, request.POST))["version"])
    return _refreshed(
        request,
        arsenal,
        gettext("Undone: {undone}").format(undone=_describe(undone))
        if undone
        else gettext("Nothing to undo"),
    )


@require_POST
def details(request: HttpRequest, slug: str) -> HttpResponse:
    arsenal = editable_arsenal(request.user, slug)
    fields = cleaned(DetailsForm(arsenal, request.user, request.POST))
    change_details(arsenal, **fields)
    return (
        HttpResponseClientRefresh()
        if "limited_by" in fields
        else _refreshed(request, arsenal, gettext("Saved"))
    )


@require_POST
def notes(request: HttpRequest, slug: str) -> HttpResponse:
    arsenal = editable_arsenal(request.user, slug)
    save_notes(arsenal, **cleaned(NotesForm(request.POST)))
    return _refreshed(request, arsenal)


def _describe(version: Version | None) -> str:
    return editing.describe(version) if version else gettext("Nothing changed")


def _refreshed(request: HttpRequest, arsenal: Arsenal, said: str = "") -> HttpResponse:
    return render(request, "arsenals/builder/refresh.html", _overview(request, arsenal) | {"said": said})


def _overview(request: HttpRequest, arsenal: Arsenal) -> dict[str, Any]:
    return {
        "arsenal": arsenal,
        "editable": arsenal.is_editable_by(request.user),
        "overview": Overview(arsenal, chosen_grouping(request), request.GET.get("format", "")),
    }


def _may_name(parent: Arsenal, request: HttpRequest) -> bool:
    """A copy must not give away the link of a list that is shared only by link."""
    return parent.visibility == Visibility.PUBLIC or parent.is_owned_by(request.user)


def _description(overview: Overview) -> str:
    """For the preview of a link."""
    size = overview.arsenal.size
    if overview.legality and overview.legality.legal:
        message = gettext("A Future Invaders arsenal of {count} cards, legal in {format}.")
    elif overview.arsenal.is_playable:
        message = ngettext(
            "A Future Invaders arsenal of {count} card.", "A Future Invaders arsenal of {count} cards.", size
        )
    else:
        message = ngettext(
            "A Future Invaders draft pool of {count} card.",
            "A Future Invaders draft pool of {count} cards.",
            size,
        )
    return message.format(count=size, format=overview.format.label)


def _page(request: HttpRequest, arsenal: Arsenal) -> dict[str, Any]:
    context = _overview(request, arsenal)
    return context | {
        "description": _description(context["overview"]),
        "groupings": GROUPING_NAMES,
        "build": BuildForm(),
        "parent": arsenal.parent if arsenal.parent and _may_name(arsenal.parent, request) else None,
        "has_plans": arsenal.plans.exists(),
        "link": public_url(request, arsenal.get_absolute_url()),
        "image": public_url(request, reverse("proxies:arsenal_image", args=[arsenal.slug])),
    }
