"""A set as a table whose rows save themselves."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext
from django.views.decorators.http import require_GET, require_POST

from cards.catalog.data import content_of
from cards.catalog.forms import OwnCardForm
from cards.catalog.models import Card, Release
from cards.catalog.views.releases import own_release
from fi_site.accounts.guests import creator

ROWS_PER_PAGE = 60
COLUMNS = (
    "name",
    "type",
    "faction",
    "minor_faction",
    "rarity",
    "cost",
    "income",
    "weapons",
    "durability",
    "text",
)


@require_GET
def sheet(request: HttpRequest, slug: str) -> HttpResponse:
    release = own_release(request, slug)
    cards = release.cards.filter(retired=False).with_faces().order_by("-pk")
    page = Paginator(cards, ROWS_PER_PAGE).get_page(request.GET.get("page"))
    rows = [_row(release, card) for card in page]
    return render(
        request, "studio/sheet.html", {"release": release, "page": page, "rows": rows, "new": _row(release)}
    )


@require_POST
def save(request: HttpRequest, slug: str, card_slug: str = "") -> HttpResponse:
    release = own_release(request, slug)
    card = get_object_or_404(release.cards.with_faces(), slug=card_slug) if card_slug else None
    if card is None:
        creator(request)
    # A row sends only the cells that were edited. The rest of the card stays as it is now.
    data = QueryDict(mutable=True)
    data.update((content_of(card.revision) if card else {}) | request.POST.dict())
    row = _row(release, card, data)
    if row.is_valid():
        row = _row(release, row.save())
    return render(request, "studio/sheet.html#row", {"release": release, "row": row})


def _row(release: Release, card: Card | None = None, data: QueryDict | None = None) -> OwnCardForm:
    form = OwnCardForm(data, release=release, card=card, auto_id=False)
    form.fields["name"].widget.attrs["placeholder"] = "" if card else gettext("A new card")
    form.cells = [form[name] for name in COLUMNS]  # type: ignore[attr-defined]
    return form
