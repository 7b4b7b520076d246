"""A stream outlives the request that was authorised, so it keeps checking its viewer's session."""

from importlib import import_module

from django.conf import settings
from django.contrib.auth import HASH_SESSION_KEY, SESSION_KEY, get_user_model
from django.contrib.sessions.models import Session


def lapsed(session_keys: set[str]) -> set[str]:
    """Those that have signed out, or whose user has gone or changed their password."""
    if not session_keys:
        return set()
    decode = import_module(settings.SESSION_ENGINE).SessionStore().decode
    rows = Session.objects.filter(pk__in=session_keys).values_list("pk", "session_data")
    sessions = {key: decode(data) for key, data in rows}
    users = get_user_model().objects.filter(is_active=True).only("password")
    users = users.filter(pk__in={data.get(SESSION_KEY) for data in sessions.values()})
    logins = {(str(user.pk), user.get_session_auth_hash()) for user in users}
    return session_keys - {
        key for key, data in sessions.items() if (data.get(SESSION_KEY), data.get(HASH_SESSION_KEY)) in logins
    }
