"""Sessions as plain JSON in the database.

They never leave the server, so Django's signature would protect nothing, and would end every session when the
secret key changes or a backup moves to another machine.
"""

import json
from typing import Any

from django.contrib.sessions.backends import db


class SessionStore(db.SessionStore):
    def encode(self, session_dict: dict[str, Any]) -> str:
        return json.dumps(session_dict)

    def decode(self, session_data: bytes | str) -> dict[str, Any]:
        decoded: dict[str, Any] = json.loads(session_data)
        return decoded
