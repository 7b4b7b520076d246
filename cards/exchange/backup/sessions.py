"""Sessions are signed with a site's secret key, which a backup leaves behind.

A guest has nothing but a session to be known by, so an archive holds sessions as plain JSON.
"""

import json

from django.contrib.auth import HASH_SESSION_KEY, SESSION_KEY
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.db import transaction

from fi_site.accounts.models import User


@transaction.atomic
def unsign_sessions() -> None:
    proofs = _proofs()
    for session in Session.objects.all():
        data = session.get_decoded()
        # A session that a new password has ended must not come back.
        if data.pop(HASH_SESSION_KEY, None) != proofs.get(data.get(SESSION_KEY)):
            data = {}
        session.session_data = json.dumps(data)
        session.save()


@transaction.atomic
def sign_sessions() -> None:
    proofs = _proofs()
    for session in Session.objects.all():
        data = json.loads(session.session_data)
        if proof := proofs.get(data.get(SESSION_KEY)):
            data[HASH_SESSION_KEY] = proof
        session.session_data = SessionStore().encode(data)
        session.save()


def _proofs() -> dict[str | None, str]:
    return {str(user.pk): user.get_session_auth_hash() for user in User._base_manager.all()}
