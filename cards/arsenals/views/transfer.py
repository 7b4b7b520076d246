"""Lists in and out."""

from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext
from django.views.decorators.http import require_GET, require_http_methods

from cards.arsenals.access import editable_arsenal, readable_arsenal
from cards.arsenals.forms import ImportForm
from cards.arsenals.importing import cards_at_hand, import_into, import_new
from cards.arsenals.lists.reading import ReadList, read_list, text_of
from cards.arsenals.lists.writing import EXPORTS, NamedList, as_text
from cards.arsenals.models import Arsenal
from cards.catalog.files.text import ENCODINGS
from fi_site.accounts.guests import creator
from fi_site.errors import Refused
from fi_site.forms import cleaned


@require_http_methods(["GET", "POST"])
def import_list(request: HttpRequest, slug: str = "") -> HttpResponse:
    """Previews a list, and saves it when asked: as a new one, or into the one with this slug."""
    arsenal = editable_arsenal(request.user, slug) if slug else None
    kind = arsenal.kind if arsenal else request.POST.get("kind", request.GET.get("kind"))
    context: dict[str, Any] = {
        "arsenal": arsenal,
        "encodings": ENCODINGS,
        "is_pool": kind == "pool",
        "text": request.POST.get("text", ""),
    }
    if request.method == "POST":
        try:
            data = cleaned(ImportForm(request.POST, request.FILES))
            context["text"] = text_of(data["file"], data["encoding"]) if data["file"] else data["text"]
            accepted = {request.POST.get(key, "") for key in request.POST if key.startswith("line-")}
            context["read"] = read = read_list(
                context["text"], request.user, cards_at_hand(arsenal), accepted
            )
            if "save" in request.POST:
                return redirect(_save(request, arsenal, read, data))
        except Refused as refusal:
            context["refusal"] = refusal
    return render(request, "arsenals/import.html", context)


def _save(request: HttpRequest, arsenal: Arsenal | None, read: ReadList, data: dict[str, Any]) -> Arsenal:
    if read.unread and not data["leave_out"]:
        raise Refused(
            gettext("Some lines are unread. Correct them, take a suggestion, or agree to leave them out.")
        )
    if not read.contents:
        raise Refused(gettext("The list holds no cards."))
    if arsenal:
        import_into(arsenal, read, data["replace"])
    else:
        arsenal = import_new(creator(request), read, data["name"], data["kind"])
    messages.success(request, gettext("The list is imported."))
    return arsenal


@require_GET
def export_choices(request: HttpRequest, slug: str) -> HttpResponse:
    arsenal = readable_arsenal(request.user, slug)
    source = NamedList.of(arsenal)
    text = as_text(source, request.user) if source.contents else ""
    return render(request, "arsenals/builder/export.html", {"arsenal": arsenal, "text": text})


@require_GET
def export(request: HttpRequest, slug: str, shape: str) -> HttpResponse:
    source = NamedList.of(readable_arsenal(request.user, slug))
    if shape not in EXPORTS:
        raise Http404
    if not source.contents:
        raise Refused(gettext("There is nothing to export yet. Add some cards first."))
    export = EXPORTS[shape]
    # Excel reads a CSV file as UTF-8 only if it starts with a byte order mark.
    body = export.write(source, request.user).encode("utf-8-sig" if shape == "csv" else "utf-8")
    name = f"{slugify(source.name) or 'arsenal'}.{export.extension}"
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(body, content_type=f"{export.content_type}; charset=utf-8", headers=headers)
