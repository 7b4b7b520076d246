from __future__ import annotations

from typing import NamedTuple

from django.http import HttpRequest

from cards.table.models import StoredGame


class Viewer(NamedTuple):
    """Whom a live page is for. Every spectator has the same `user_id`, None."""

    user_id: int | None

    @classmethod
    def of(cls, request: HttpRequest, stored: StoredGame) -> Viewer:
        user_id = request.user.pk
        return cls(user_id if stored.seat_of(user_id) else None)
