"""Nobody signs up to start: the first save makes a guest."""

from django.conf import settings
from django.contrib.auth import login
from django.http import HttpRequest
from django.utils.translation import gettext

from fi_site.accounts.models import User
from fi_site.accounts.rates import Limit, address
from fi_site.errors import Refused
from fi_site.secret import unguessable


def current_user(request: HttpRequest) -> User | None:
    return request.user if isinstance(request.user, User) else None


def creator(request: HttpRequest) -> User:
    """The user who is about to create something: rate-limited, and a new guest if need be."""
    user = current_user(request)
    # A guest is counted by address, since dropping a cookie makes a new one.
    who = f"user-{user.pk}" if user and not user.is_guest else address(request)
    Limit(
        f"create-{who}", settings.CREATE_RATE, gettext("You are creating things too quickly. Wait a minute.")
    ).spend()
    if user is None:
        user = User.objects.create_user(f"guest-{unguessable()}", is_guest=True)
        csrf_secret = request.META.get("CSRF_COOKIE")
        login(request, user)
        if csrf_secret:
            # Signing in renews the CSRF secret, which would break the pages that this visitor has open.
            request.META["CSRF_COOKIE"] = csrf_secret
    return user


def require_owner(request: HttpRequest) -> User:
    user = current_user(request)
    if user is None or not user.is_superuser:
        raise Refused(gettext("Only this site's owner can do that."), status=403)
    return user
