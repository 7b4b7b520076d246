"""One's own cards."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods, require_POST
from django_htmx.http import HttpResponseClientRedirect

from cards.catalog.forms import OwnCardForm
from cards.catalog.models import Card
from cards.catalog.readings import design_remarks, reading_of
from cards.catalog.retiring import retire_or_delete
from cards.catalog.views.releases import own_release
from fi_site.accounts.guests import creator


@require_http_methods(["GET", "HEAD", "POST"])
def design(request: HttpRequest, slug: str, card_slug: str = "") -> HttpResponse:
    """The form for a new or an existing card, its live preview, and saving it."""
    release = own_release(request, slug)
    card = _card(request, slug, card_slug) if card_slug else None
    if request.method != "POST":
        form = OwnCardForm(release=release, card=card)
        return _render(request, "catalog/design.html", form)
    if "preview" in request.GET:
        form = OwnCardForm(request.POST, release=release, card=card)
        return _render(request, "catalog/design.html#preview", form)

    creator(request)
    form = OwnCardForm(request.POST, request.FILES, release=release, card=card)
    if not form.is_valid():
        return _render(request, "catalog/design.html#fields", form)
    card = form.save()
    messages.success(request, gettext("{card} is saved.").format(card=card.shown_name))
    another = reverse("catalog:new_card", args=[slug])
    return HttpResponseClientRedirect(another if "another" in request.POST else card.get_absolute_url())


@require_POST
def delete(request: HttpRequest, slug: str, card_slug: str) -> HttpResponse:
    card = _card(request, slug, card_slug)
    if retire_or_delete([card]).retired:
        messages.warning(
            request,
            gettext("{card} is in use, so it is retired: out of searches, but kept where it is.").format(
                card=card.shown_name
            ),
        )
    else:
        messages.success(request, gettext("{card} is deleted.").format(card=card.shown_name))
    return redirect(card.release)


@require_POST
def restore(request: HttpRequest, slug: str, card_slug: str) -> HttpResponse:
    card = _card(request, slug, card_slug)
    card.retired = False
    card.save(update_fields=["retired"])
    return redirect(card)


def _card(request: HttpRequest, slug: str, card_slug: str) -> Card:
    return get_object_or_404(Card.objects.with_faces(), release=own_release(request, slug), slug=card_slug)


def _render(request: HttpRequest, template: str, form: OwnCardForm) -> HttpResponse:
    revision = form.draft()
    others = Card.objects.default_for(request.user).exclude(pk=form.card.pk if form.card else 0)
    context = {"reading": reading_of(revision), "remarks": design_remarks(revision, others)}
    return render(request, template, {"form": form, "revision": revision, **context})
