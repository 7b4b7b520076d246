"""What a game writes to be stored and played here: a `Ruleset`, which its app imports when ready."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from django.http import HttpRequest, HttpResponse

from engine.protocol import Bot, Decision, Event, Game
from fi_site.errors import Refused
from fi_site.preferences import card_language

if TYPE_CHECKING:
    from cards.table.models import StoredGame
    from cards.table.storage.sitting import Sitting

Json = dict[str, Any]
RULESETS: dict[str, Ruleset] = {}


class Viewer(NamedTuple):
    """Whom a live page is for. Every spectator has the same `user_id`, None."""

    user_id: int | None
    language: str = "en"

    @classmethod
    def of(cls, request: HttpRequest, stored: StoredGame) -> Viewer:
        user_id = request.user.pk
        return cls(user_id if stored.seat_of(user_id) else None, card_language(request))


class Ruleset(ABC):
    name: ClassVar[str]
    """Stored with each game, so it never changes."""
    bots: ClassVar[Mapping[str, Callable[[Random], Bot]]]
    slow_bots: ClassVar[frozenset[str]] = frozenset()
    """These think in the worker."""
    adviser: ClassVar[str] = "greedy"
    """The bot that gives hints."""
    follow_ups: ClassVar[frozenset[str]] = frozenset()
    """The kinds of question that come up in the middle of an action, and are undone with it."""

    def __init_subclass__(cls) -> None:
        RULESETS[cls.name] = cls()

    def new_bot(self, name: str, random: Random, stored: StoredGame, seat: int) -> Bot:
        return self.bots[name](random)

    @abstractmethod
    def open(self, stored: StoredGame, snapshot: Json | None) -> Game:
        """A recording game, at a snapshot or newly dealt. Raises ValueError if it cannot be resumed."""

    @abstractmethod
    def url(self, stored: StoredGame) -> str: ...

    @abstractmethod
    def respond(self, request: HttpRequest, sitting: Sitting) -> HttpResponse:
        """The table, as the answer to a move."""

    @abstractmethod
    def action(self, decision: Decision, option: int) -> Json:
        """What taking this option does, as data from which the game can word its Undo button."""

    @abstractmethod
    def play_aimed(self, sitting: Sitting, seat: int, option: int, aim: str) -> None:
        """Take the option, and answer the questions that follow as far as `aim` settles them."""

    def unasked(self, sitting: Sitting) -> int | None:
        """The option to take for a person who does not want to be asked the present question."""
        return None

    def allows(self, sitting: Sitting, option: int, aim: str) -> bool:
        """Whether a person may take this option, which the rules offer."""
        return True

    def picture(self, game: Any, before: Json, events: Sequence[Event]) -> Json:
        """The table after these events, in named parts. A step stores the parts that changed."""
        return {}

    def apply(self, game: Any, seat: int, change: Json) -> None:
        """Apply an effect by hand, or raise ValueError with a sentence for the player."""
        raise Refused("Nothing is applied by hand in this game.")

    def fragments(self, sitting: Sitting, viewer: Viewer) -> dict[str, str]:
        """What a page that follows `playing.feed` is sent."""
        return {}
