from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext

from fi_site.accounts.forms import ResetLinkForm, SiteSettingsForm
from fi_site.accounts.guests import require_owner
from fi_site.accounts.models import SiteSettings
from fi_site.accounts.views.passwords import reset_path
from fi_site.addresses import public_url


def site(request: HttpRequest) -> HttpResponse:
    require_owner(request)
    form = SiteSettingsForm(request.POST if "save" in request.POST else None, instance=SiteSettings.load())
    if form.is_valid():
        form.save()
        messages.success(request, gettext("Saved."))
        return redirect("accounts:site")
    reset = ResetLinkForm(request.POST if "username" in request.POST else None)
    link = public_url(request, reset_path(reset.cleaned_data["username"])) if reset.is_valid() else None
    return render(request, "accounts/site.html", {"form": form, "reset": reset, "link": link})
