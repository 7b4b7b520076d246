"""Signing up, signing in, and becoming the owner."""

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext

from fi_site.accounts import lifecycle
from fi_site.accounts.forms import SignInForm, SignUpForm
from fi_site.accounts.guests import current_user
from fi_site.accounts.models import SiteSettings, User
from fi_site.accounts.rates import Limit, address
from fi_site.errors import Refused


def attempt_limits(request: HttpRequest, purpose: str, name: str) -> list[Limit]:
    """Tight for one name, so that one person's mistakes do not lock out the others at their address."""
    message = gettext("Too many attempts. Wait five minutes, then try again.")
    here = f"{purpose} {address(request)}"
    return [
        Limit(f"{here} {name.casefold()}", settings.SIGN_IN_RATE, message),
        Limit(here, settings.ADDRESS_RATE, message),
    ]


def sign_in(request: HttpRequest) -> HttpResponse:
    form = SignInForm(request, request.POST or None)
    # As the form will read it, or each way to spell a name would get attempts of its own.
    name = form.fields["username"].to_python(request.POST.get("username")) or ""
    limits = attempt_limits(request, "sign-in", name) if form.is_bound else []
    for limit in limits:
        limit.spend()
    if not form.is_valid():
        return render(request, "accounts/sign_in.html", {"form": form})
    for limit in limits:
        limit.give_back()
    if guest := _guest(request):
        lifecycle.merge(guest, form.get_user())
    login(request, form.get_user())
    return _onwards(request)


def sign_up(request: HttpRequest) -> HttpResponse:
    if _account(request):
        return _onwards(request)
    if not SiteSettings.load().sign_up_open:
        raise Refused(
            gettext("This site's owner has closed sign-up. You can still play as a guest."), status=403
        )
    form = SignUpForm(request.POST or None, instance=_guest(request))
    if not form.is_valid():
        return render(request, "accounts/sign_up.html", {"form": form})
    for limit in attempt_limits(request, "sign-up", form.cleaned_data["username"]):
        limit.spend()
    _open_account(request, form)
    return _onwards(request)


def claim(request: HttpRequest, token: str) -> HttpResponse:
    """The one-time link that `serve` prints."""
    site = get_object_or_404(SiteSettings, owner_token=token)
    user = _account(request)
    form = None if user else SignUpForm(request.POST or None, instance=_guest(request))
    if request.method != "POST" or (form and not form.is_valid()):
        return render(request, "accounts/claim.html", {"form": form})
    with transaction.atomic():
        if not SiteSettings.objects.filter(pk=site.pk, owner_token=token).update(owner_token=""):
            raise Refused(gettext("This link has just been used."), status=404)
        if form:
            _open_account(request, form)
        User.objects.filter(pk=request.user.pk or 0).update(is_staff=True, is_superuser=True)
    messages.success(request, gettext("You now own this site."))
    return redirect("home")


def _guest(request: HttpRequest) -> User | None:
    """A copy, so that a form may change it without changing who the page says is here."""
    return User.objects.filter(pk=request.user.pk or 0, is_guest=True).first()


def _account(request: HttpRequest) -> User | None:
    user = current_user(request)
    return user if user and not user.is_guest else None


def _open_account(request: HttpRequest, form: SignUpForm) -> None:
    form.instance.is_guest = False
    login(request, form.save())


def _onwards(request: HttpRequest) -> HttpResponse:
    target = request.GET.get("next", "")
    is_ours = target.startswith("/") and url_has_allowed_host_and_scheme(target, allowed_hosts=None)
    return redirect(target if is_ours else "home")
