from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_GET, require_POST

from cards.arsenals import editing
from cards.arsenals.access import editable_arsenal, readable_arsenal
from cards.arsenals.contents import contents_of
from cards.arsenals.forms import CompareForm, VersionForm, VersionNameForm
from cards.arsenals.swaps import swaps_in
from fi_site.forms import cleaned

VERSIONS_PER_PAGE = 40


@require_GET
def history(request: HttpRequest, slug: str) -> HttpResponse:
    arsenal = readable_arsenal(request.user, slug)
    page = Paginator(arsenal.versions.order_by("-number"), VERSIONS_PER_PAGE).get_page(
        request.GET.get("page")
    )
    deltas = editing.deltas_of(page)
    context = {
        "arsenal": arsenal,
        "editable": arsenal.is_editable_by(request.user),
        "page": page,
        "versions": [(version, swaps_in(deltas[version.pk])) for version in page],
    }
    return render(request, "arsenals/history.html", context)


@require_POST
def restore(request: HttpRequest, slug: str) -> HttpResponse:
    arsenal = editable_arsenal(request.user, slug)
    number = cleaned(VersionForm(arsenal, request.POST))["version"] or arsenal.version
    editing.restore(arsenal, number)
    messages.success(
        request, gettext("Restored version {number}. Undo takes that back.").format(number=number)
    )
    return redirect(arsenal)


@require_POST
def name_version(request: HttpRequest, slug: str) -> HttpResponse:
    arsenal = editable_arsenal(request.user, slug)
    data = cleaned(VersionNameForm(arsenal, request.POST))
    arsenal.versions.filter(number=data["version"] or arsenal.version).update(name=data["name"])
    return redirect("arsenals:history", slug)


@require_GET
def compare(request: HttpRequest, slug: str) -> HttpResponse:
    """The swaps that turn this list into another, or into one of its own versions."""
    arsenal = readable_arsenal(request.user, slug)
    form = CompareForm(arsenal, request.user, request.GET)
    context: dict[str, object] = {"arsenal": arsenal, "form": form}
    other, version = (
        (form.cleaned_data["other"], form.cleaned_data["version"]) if form.is_valid() else (None, None)
    )
    if other or version:
        start, goal = contents_of(arsenal), contents_of(other) if other else contents_of(arsenal, version)
        shared = sum(min(line.main, goal.line_for(line.card).main) for line in start)
        context |= {"other": other, "version": version, "swaps": swaps_in(goal - start), "shared": shared}
    return render(request, "arsenals/compare.html", context)
