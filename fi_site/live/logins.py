"""A stream outlives the request that was authorised, so it keeps checking its viewer's session."""

from importlib import import_module

from django.conf import settings
from django.contrib.auth import HASH_SESSION_KEY, SESSION_KEY, get_user_model
from django.contrib.sessions.models import Session

from fi_site.prepared import Prepared

_sessions = Prepared(lambda keys: Session.objects.filter(pk__in=keys).only("session_data"))
_active_users = Prepared(
    lambda pks: get_user_model().objects.filter(pk__in=pks, is_active=True).only("password")
)


def lapsed(session_keys: set[str]) -> set[str]:
    """Those that have signed out, or whose user has gone or changed their password."""
    decode = import_module(settings.SESSION_ENGINE).SessionStore().decode
    sessions = {row.pk: decode(row.session_data) for row in _sessions.all(session_keys)}
    users = _active_users.all({int(data[SESSION_KEY]) for data in sessions.values() if SESSION_KEY in data})
    logins = {(str(user.pk), user.get_session_auth_hash()) for user in users}
    return session_keys - {
        key for key, data in sessions.items() if (data.get(SESSION_KEY), data.get(HASH_SESSION_KEY)) in logins
    }
