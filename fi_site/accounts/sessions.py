"""Sessions as plain JSON in the database.

They never leave the server, so Django's signature would protect nothing, and would end every session when the
secret key changes or a backup moves to another machine.
"""

import json
from typing import Any

from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.utils import timezone

from fi_site.prepared import Prepared

_unexpired = Prepared(
    lambda key, now: Session.objects.filter(pk=key, expire_date__gt=now).only("session_data")
)


class SessionStore(db.SessionStore):
    def load(self) -> dict[str, Any]:
        found = _unexpired.first(self.session_key, timezone.now())
        return self.decode(found.session_data) if found else super().load()

    def encode(self, session_dict: dict[str, Any]) -> str:
        return json.dumps(session_dict)

    def decode(self, session_data: bytes | str) -> dict[str, Any]:
        decoded: dict[str, Any] = json.loads(session_data)
        return decoded
