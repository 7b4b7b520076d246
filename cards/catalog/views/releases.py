from django.contrib import messages
from django.db.models import Count, F, Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from cards.catalog.forms import KeywordForm, ReleaseForm
from cards.catalog.models import Origin, Release, Visibility, readable_releases, releases_open_to
from cards.catalog.readings import keyword_fault
from cards.catalog.retiring import remove_release
from cards.catalog.saving import define_keywords, save_release
from cards.catalog.search import render_with_search
from fi_site.accounts.guests import creator
from fi_site.errors import Refused

MOST_LISTED = 200


def own_release(request: HttpRequest, slug: str) -> Release:
    release = get_object_or_404(Release, slug=slug)
    if not release.is_owned_by(request.user):
        raise Http404
    return release


@require_http_methods(["GET", "HEAD", "POST"])
def index(request: HttpRequest) -> HttpResponse:
    form = ReleaseForm(request.POST or None, owner=request.user)
    if form.is_valid():
        release = save_release(form.cleaned_data["name"], Origin.CUSTOM, owner=creator(request))
        return redirect(release)
    size = Count("cards", filter=Q(cards__retired=False))
    releases = releases_open_to(request.user).annotate(size=size)
    releases = releases.order_by("origin", F("date").desc(nulls_last=True), "name")
    context = {
        "form": form,
        "own": [release for release in releases if release.is_custom],
        "public": [release for release in releases if not release.is_custom and release.size],
        "players": Release.objects.filter(origin=Origin.CUSTOM, visibility=Visibility.PUBLIC)
        .annotate(size=size)
        .filter(size__gt=0)
        .select_related("owner")
        .order_by("-pk")[:MOST_LISTED],
    }
    return render(request, "catalog/releases.html", context)


@require_safe
def detail(request: HttpRequest, slug: str) -> HttpResponse:
    release = get_object_or_404(readable_releases(request.user), slug=slug)
    is_mine = release.is_owned_by(request.user)
    cards = release.cards.filter(retired=False)
    context = {"release": release, "is_mine": is_mine, "has_cards": cards.exists()}
    context["keywords"] = [
        (name, text, keyword_fault(name, text)) for name, text in sorted(release.glossary.items())
    ]
    if is_mine:
        context["keyword_form"] = KeywordForm(auto_id="keyword-%s")
        context["actions"] = "catalog/release.html#actions"
        context["retired"] = release.cards.filter(retired=True).select_related("revision")
    return render_with_search(request, "catalog/release.html", context, within=cards)


@require_POST
def rename(request: HttpRequest, slug: str) -> HttpResponse:
    release = own_release(request, slug)
    form = ReleaseForm(request.POST, owner=request.user, release=release)
    if not form.is_valid():
        raise Refused(str(form.errors["name"][0]))
    release.name = form.cleaned_data["name"]
    if request.POST.get("visibility") in Visibility.values:
        release.visibility = request.POST["visibility"]
    release.save()
    return redirect(release)


@require_POST
def keyword(request: HttpRequest, slug: str) -> HttpResponse:
    """Defines one, redefines it, or deletes it."""
    release, form = own_release(request, slug), KeywordForm(request.POST)
    if name := request.POST.get("delete"):
        define_keywords(release, {}, without=name)
    elif form.is_valid():
        define_keywords(release, {form.cleaned_data["name"]: form.cleaned_data["text"]})
    else:
        raise Refused(str(next(iter(form.errors.values()))[0]))
    return redirect(f"{release.get_absolute_url()}#keywords")


@require_POST
def delete(request: HttpRequest, slug: str) -> HttpResponse:
    release = own_release(request, slug)
    if retired := remove_release(release).retired:
        messages.warning(
            request,
            gettext("{release} stays, as its cards that are in use ({retired}) were only retired.").format(
                release=release, retired=retired
            ),
        )
    else:
        messages.success(request, gettext("{release} is deleted.").format(release=release))
    return redirect("catalog:releases")
