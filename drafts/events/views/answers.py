"""Responses and parts of pages that drafts and events share."""

import time
from functools import lru_cache

import segno
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django_htmx.http import HttpResponseClientRedirect
from django_htmx.middleware import HtmxDetails

from fi_site.addresses import public_url, reachable_by_others


def done() -> HttpResponse:
    """The page's event stream shows what changed."""
    return HttpResponse(status=204)


def go_to(request: HttpRequest, url: str) -> HttpResponse:
    return HttpResponseClientRedirect(url) if HtmxDetails(request) else redirect(url)


def link_to(request: HttpRequest, path: str) -> dict[str, object]:
    url = public_url(request, path)
    return {"url": url, "qr": _qr_code(url), "reachable": reachable_by_others(request)}


@lru_cache(maxsize=1000)
def _qr_code(url: str) -> str:
    """It takes longer to draw than the rest of its page."""
    return segno.make(url, micro=False).svg_data_uri(light="#fff", border=3, omitsize=True)


def new_link(request: HttpRequest, name: str, path: str) -> HttpResponse:
    return render(request, "drafts/new_link.html", {"name": name, "link": link_to(request, path)})


def server_time() -> int:
    """In milliseconds, for countdowns: a phone's clock may be wrong."""
    return int(time.time() * 1000)


def download(content: str | bytes, title: str, ending: str) -> HttpResponse:
    """Text is CSV, marked so that spreadsheets read it as UTF-8. Bytes are a PDF."""
    is_csv = isinstance(content, str)
    headers = {
        "Content-Type": "text/csv; charset=utf-8" if is_csv else "application/pdf",
        "Content-Disposition": content_disposition_header(is_csv, f"{slugify(title) or 'shipyard'}-{ending}"),
    }
    return HttpResponse(content.encode("utf-8-sig") if isinstance(content, str) else content, headers=headers)
