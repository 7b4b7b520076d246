from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.db.models import Prefetch
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_POST, require_safe

from cards.catalog.data import CardData, content_of
from cards.catalog.forms import EngineTextForm
from cards.catalog.models import Card, Ruling, name_order
from cards.catalog.readings import reading_of
from cards.catalog.saving import revise
from cards.catalog.search import render_with_search
from cards.catalog.search.examples import examples
from fi_site.forms import cleaned

_READING_FORM = "engine-text"
"""The id of the form that a suggested wording submits."""


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    return render_with_search(request, "catalog/index.html", {"printable": True})


@require_safe
def card(request: HttpRequest, slug: str) -> HttpResponse:
    card = get_object_or_404(Card.objects.with_faces(), slug=slug)
    return _card_page(request, card, EngineTextForm(card=card) if _is_editor(request, card) else None)


def _card_page(request: HttpRequest, card: Card, form: EngineTextForm | None) -> HttpResponse:
    namesakes = Card.objects.searchable_by(request.user).filter(name_key=card.name_key).exclude(pk=card.pk)
    context = {
        "card": card,
        "revision": card.revision,
        "reading": reading_of(card.revision, suggest=form is not None),
        "reading_form": _READING_FORM,
        "rulings": Ruling.objects.about(card),
        "namesakes": namesakes.with_faces(),
        "is_mine": card.release.is_owned_by(request.user),
        "form": form,
    }
    return render(request, "catalog/card.html", context)


@require_POST
def engine_text(request: HttpRequest, slug: str) -> HttpResponse:
    """Saves, or while the editor types only says what the engine would understand."""
    card = get_object_or_404(Card.objects.with_faces(), slug=slug)
    if not _is_editor(request, card):
        raise PermissionDenied(gettext("Only an editor can set a card’s engine text."))
    if "preview" in request.GET:
        typed = cleaned(EngineTextForm(request.POST))
        revision = CardData(**content_of(card.revision) | typed).to_revision(release=card.release)
        return render(
            request,
            "catalog/reading.html",
            {"revision": revision, "reading": reading_of(revision), "reading_form": _READING_FORM},
        )
    data = request.POST.dict()
    form = EngineTextForm(data | {"engine_text": data.get("wording", data.get("engine_text", ""))}, card=card)
    if not form.is_valid():
        return _card_page(request, card, form)
    revise(card, **form.cleaned_data)
    messages.success(request, gettext("The engine text is saved."))
    return redirect(card)


@require_safe
def rulings(request: HttpRequest) -> HttpResponse:
    cards = Card.objects.open_to(request.user).with_faces().order_by(name_order())
    rulings = Ruling.objects.all().prefetch_related(Prefetch("cards", cards), "tags")
    return render(request, "catalog/rulings.html", {"rulings": rulings})


@require_safe
def syntax(request: HttpRequest) -> HttpResponse:
    return render(request, "catalog/syntax.html", {"examples": examples()})


def _is_editor(request: HttpRequest, card: Card) -> bool:
    return card.release.is_owned_by(request.user) or request.user.has_perm("catalog.change_card")
