"""A user's own page and data."""

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext

from fi_site.accounts import lifecycle
from fi_site.accounts.forms import ProfileForm
from fi_site.accounts.models import User
from fi_site.errors import Refused


def _signed_in(request: HttpRequest) -> User:
    assert isinstance(request.user, User)
    return request.user


@login_required
def profile(request: HttpRequest) -> HttpResponse:
    user = _signed_in(request)
    form = ProfileForm(request.POST or None, instance=user)
    if form.is_valid():
        form.save()
        messages.success(request, gettext("Saved."))
        return redirect("accounts:profile")
    jobs = user.jobs.filter(status="active")
    return render(request, "accounts/profile.html", {"form": form, "jobs": jobs, "days": settings.GUEST_DAYS})


@login_required
def download(request: HttpRequest) -> FileResponse:
    return FileResponse(
        lifecycle.export(_signed_in(request)), as_attachment=True, filename="shipyard-data.zip"
    )


@login_required
def delete(request: HttpRequest) -> HttpResponse:
    user = _signed_in(request)
    if user.is_superuser and not User.objects.filter(is_superuser=True).exclude(pk=user.pk).exists():
        raise Refused(
            gettext("You are this site's only owner. Make somebody else a superuser in the admin first.")
        )
    if request.method != "POST":
        return render(request, "accounts/delete.html")
    lifecycle.delete(user)
    logout(request)
    messages.success(request, gettext("Your data has been deleted."))
    return redirect("home")
