"""Pictures and pages that are small enough to make while the visitor waits."""

from dataclasses import asdict
from io import BytesIO
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import get_language, gettext, override
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from cards.arsenals.access import readable_arsenal
from cards.arsenals.contents import contents_of
from cards.arsenals.reserves import checked_plans
from cards.catalog.models import Card
from cards.proxies import jobs, pictures, stamps
from cards.proxies.extras import plan_cards
from cards.proxies.listing import listing_png
from cards.proxies.models import PrintJob
from cards.proxies.orders import Order, items_of
from cards.proxies.sheets.forms import LayoutForm
from cards.proxies.sheets.imposing import Pile, calibration_pages, impose, write_pdf
from cards.proxies.sheets.layout import Layout
from fi_site.errors import Refused


def _language(request: HttpRequest) -> str:
    asked = request.GET.get("language", "")
    return asked if asked in ("en", "fr") else get_language()


@require_safe
@cache_control(private=True, no_cache=True)
def card_image(request: HttpRequest, uuid: UUID) -> HttpResponse:
    card = get_object_or_404(Card.objects.with_faces(), uuid=uuid)
    return HttpResponse(pictures.card_png(card.revision, _language(request)), "image/png")


@require_safe
@cache_control(private=True, no_cache=True)
def arsenal_image(request: HttpRequest, slug: str) -> HttpResponse:
    arsenal = readable_arsenal(request.user, slug)
    with override(_language(request)):
        return HttpResponse(
            listing_png(Order(arsenal.shown_name, items_of(contents_of(arsenal)))), "image/png"
        )


@require_safe
@cache_control(private=True, no_cache=True)
def plans(request: HttpRequest, slug: str) -> HttpResponse:
    """On the paper of the visitor's last print job."""
    arsenal = readable_arsenal(request.user, slug)
    if not (checked := checked_plans(arsenal, contents_of(arsenal), request.user)):
        raise Refused(gettext("This arsenal has no reserves plan."))
    options, pdf = jobs.usual_options(request.user), BytesIO()
    pages = impose(
        [Pile(plan_cards(arsenal.shown_name, checked), "")], options.layout, stamps.back_stamp(options)
    )
    title = gettext("Reserves plans of {name}").format(name=arsenal.shown_name)
    write_pdf(pdf, pages, stamps.press(), options.layout, title)
    return HttpResponse(pdf.getvalue(), "application/pdf")


@require_safe
def tabletop_image(request: HttpRequest, key: str, number: int) -> HttpResponse:
    """The game fetches these without signing in, for every player at the table."""
    print_job = get_object_or_404(PrintJob.objects.select_related("job"), share_key=key)
    image = jobs.options_of(print_job).output == "tabletop" and jobs.FILES.get(
        jobs.file_key(print_job, number)
    )
    if not image:
        raise Http404
    return HttpResponse(image, "image/jpeg")


@require_safe
def calibration(request: HttpRequest) -> HttpResponse:
    layout = LayoutForm(asdict(Layout(backs="long")) | request.GET.dict()).layout()
    pdf = BytesIO()
    with override(_language(request)):
        write_pdf(pdf, calibration_pages(layout), stamps.press(), layout, gettext("Calibration"))
    return HttpResponse(pdf.getvalue(), "application/pdf")
