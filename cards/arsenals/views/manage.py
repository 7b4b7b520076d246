from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext
from django.views.decorators.http import require_POST

from cards.arsenals.access import editable_arsenal, readable_arsenal
from cards.arsenals.details import change_details
from cards.arsenals.forms import FilingForm, KindForm, VersionForm
from cards.arsenals.models import NEW_ARSENAL, NEW_POOL, Kind
from cards.arsenals.storing import copy_list, create_list
from fi_site.accounts.guests import creator
from fi_site.errors import Refused
from fi_site.forms import cleaned


@require_POST
def new(request: HttpRequest) -> HttpResponse:
    kind = cleaned(KindForm(request.POST))["kind"]
    made = create_list(creator(request), gettext(NEW_POOL if kind == Kind.POOL else NEW_ARSENAL), kind=kind)
    return redirect(made.get_absolute_url() + ("" if made.is_playable else "#workbench"))


@require_POST
def copy(request: HttpRequest, slug: str) -> HttpResponse:
    source = readable_arsenal(request.user, slug)
    version = cleaned(VersionForm(source, request.POST))["version"]
    arsenal = copy_list(source, creator(request), version)
    messages.success(request, gettext("This copy is yours to change."))
    return redirect(arsenal)


@require_POST
def delete(request: HttpRequest, slug: str) -> HttpResponse:
    arsenal = editable_arsenal(request.user, slug)
    if arsenal.owner != request.user:
        raise Refused(gettext("This list can be deleted only where you first joined the draft."), status=403)
    arsenal.delete()
    messages.success(request, gettext("Deleted {name}.").format(name=arsenal.name))
    return redirect("arsenals:index")


@require_POST
def file(request: HttpRequest, slug: str) -> HttpResponse:
    arsenal = editable_arsenal(request.user, slug)
    change_details(arsenal, **cleaned(FilingForm(request.POST)))
    messages.success(
        request, gettext("Archived. Menus leave it out now.") if arsenal.archived else gettext("Saved.")
    )
    return redirect(arsenal)
