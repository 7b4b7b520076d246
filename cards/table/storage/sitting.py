"""A stored game taken up in memory, under its ruleset.

Nothing is locked: saving fails if somebody else moved first.
"""

from __future__ import annotations

import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, ClassVar

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.translation import gettext

from cards.table.models import PAGES, Json, Status, Step, StoredGame
from cards.table.phrases import LAPSED, RESUMED, STOPPED
from cards.table.storage import history
from cards.table.storage.viewers import Viewer
from engine.protocol import Bot, Decision, Event, Game, random_stream
from fi_site.errors import Refused

FORMAT = 1
_CHANGING = ("status", "saved", "picture", "last_step", "waiting_for", "winners", "notice", "proposal")
RULESETS: dict[str, Ruleset] = {}


class Ruleset(ABC):
    """What a game writes to be stored and played here. Its app imports it when ready."""

    name: ClassVar[str]
    """Stored with each game, so it never changes."""
    page: ClassVar[str]
    """The name of the URL that shows a game, given its token."""
    bots: ClassVar[Mapping[str, Callable[[Random], Bot]]]
    slow_bots: ClassVar[frozenset[str]] = frozenset()
    """These think in the worker."""
    adviser: ClassVar[str] = "greedy"
    """The bot that gives hints."""
    follow_ups: ClassVar[frozenset[str]] = frozenset()
    """The kinds of question that come up in the middle of an action, and are undone with it."""

    def __init_subclass__(cls) -> None:
        RULESETS[cls.name], PAGES[cls.name] = cls(), cls.page

    def new_bot(self, name: str, random: Random, stored: StoredGame, seat: int) -> Bot:
        return self.bots[name](random)

    @abstractmethod
    def open(self, stored: StoredGame, snapshot: Json | None) -> Game:
        """A recording game, at a snapshot or newly dealt. Raises ValueError if it cannot be resumed."""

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
        raise Refused(gettext("Nothing is applied by hand in this game."))

    def fragments(self, sitting: Sitting, viewer: Viewer) -> dict[str, str]:
        """What a page that follows `playing.feed` is sent."""
        return {}


class Sitting:
    game: Game
    """There is one only while the stored game is being played."""

    def __init__(self, stored: StoredGame) -> None:
        self.stored = stored
        self.ruleset = RULESETS[stored.ruleset]
        self.changed = False
        self.is_late = False
        """The request was made on a game that has since changed, so it did nothing."""
        self._last_answer: dict[int, int] = {}
        self._steps: list[Step] = []
        self._forget_after: int | None = None
        self._bots: dict[int, Bot] = {}
        if stored.status == Status.PLAYING:
            self._resume()

    @property
    def decision(self) -> Decision | None:
        return self.game.decision if self.stored.status == Status.PLAYING else None

    @property
    def bot_to_move(self) -> str:
        return self.stored.players[self.decision.seat].bot if self.decision else ""

    def deal(self) -> None:
        self.game = self.ruleset.open(self.stored, None)
        self.stored.status = Status.PLAYING
        self.stored.saved = {"version": FORMAT, "step": 0, "snapshot": None, "moves": []}
        self._pass_unasked()
        self._record(None, 0)

    def play(self, seat: int, move: Json, *, action: Json | None = None, continuing: bool = False) -> None:
        """`move` is one of {"option": index}, {"by_hand": change} and {"concede": True}.

        `action` replaces what the ruleset calls it. A `continuing` move is undone with the one before.
        """
        stored, known, undo = self.stored, len(self.game.events), None
        is_person = stored.players[seat].is_person
        if is_person and stored.is_practice and not (continuing or self._is_mid_action(seat)):
            assert self.decision
            if "option" in move:
                action = action or self.ruleset.action(self.decision, move["option"])
            undo = stored.saved | {"action": action}
        self._make(move | {"seat": seat})
        self._pass_unasked()
        self._record(seat, known).undo = undo
        if stored.proposal or is_person:
            stored.notice, stored.proposal = LAPSED if stored.proposal else "", None

    def let_quick_bots_move(self) -> None:
        while self.bot_to_move and self.bot_to_move not in self.ruleset.slow_bots:
            self.let_bot_move()

    def let_bot_move(self) -> None:
        assert self.decision
        seat = self.decision.seat
        if seat not in self._bots:
            self._bots[seat] = self.new_bot(self.bot_to_move, seat)
        self.play(seat, {"option": self._bots[seat].choose(self.game.view(seat), self.decision)})

    def new_bot(self, name: str, seat: int) -> Bot:
        random = random_stream(self.stored.seed, "bot", seat, self.stored.last_step)
        return self.ruleset.new_bot(name, random, self.stored, seat)

    def go_back(self, saved: Json) -> None:
        """Return to an earlier value of `saved`, and forget the steps since."""
        stored = self.stored
        stored.saved = {name: part for name, part in saved.items() if name != "action"}
        steps = sum("unasked" not in move for move in saved["moves"])
        stored.last_step = self._forget_after = saved["step"] + steps
        stored.picture = history.picture_at(stored, stored.last_step)
        self.changed = True
        self._resume()

    @transaction.atomic
    def save(self) -> bool:
        """False, with nothing written, if the stored game has changed since it was read."""
        stored = self.stored
        stored.waiting_for = self.decision.seat if self.decision else None
        if stored.is_over:
            stored.saved = {}
        elif snapshot := self.game.snapshot():
            stored.saved = {
                "version": FORMAT,
                "step": stored.last_step,
                "snapshot": _plain(snapshot),
                "moves": [],
            }
        fields = {name: getattr(stored, name) for name in _CHANGING}
        unchanged = StoredGame.objects.filter(pk=stored.pk, version=stored.version)
        if not unchanged.update(**fields, version=stored.version + 1, updated=timezone.now()):
            return False
        stored.version += 1
        if self._forget_after is not None:
            stored.steps.filter(number__gt=self._forget_after).delete()
        Step.objects.bulk_create(self._steps)
        if stored.is_over:
            stored.steps.filter(undo__isnull=False).update(undo=None)
        self._steps, self._forget_after, self.changed = [], None, False
        return True

    def _is_mid_action(self, seat: int) -> bool:
        """The question follows from the seat's last move, rather than from a new turn."""
        assert self.decision
        if self.decision.kind not in self.ruleset.follow_ups or seat not in self._last_answer:
            return False
        return all(event.kind != "turn" for event in self.game.events[self._last_answer[seat] :])

    def _pass_unasked(self) -> None:
        """These moves get no step of their own, which would tell everybody that there was a choice."""
        while self.decision and not self.bot_to_move and (option := self.ruleset.unasked(self)) is not None:
            self._make({"option": option, "seat": self.decision.seat, "unasked": True})

    def _make(self, move: Json) -> None:
        move, saved = move | {"asked": self._asked()}, self.stored.saved
        self._perform(move)
        self.stored.saved = saved | {"moves": [*saved["moves"], move]}

    def _resume(self) -> None:
        saved, self._last_answer = self.stored.saved, {}
        try:
            self.game = self.ruleset.open(self.stored, saved["snapshot"])
        except ValueError:
            self.stored.status, self.stored.notice, self.changed = Status.OVER, STOPPED, True
            return
        if not all(map(self._replay, saved["moves"])):
            self.stored.notice = RESUMED
            self.go_back({**saved, "moves": []})

    def _replay(self, move: Json) -> bool:
        """Whether the move still answers the question that it was made for, and the game still goes on."""
        if move["asked"] != self._asked():
            return False
        try:
            self._perform(move)
        except ValueError:
            return False
        return self.game.decision is not None

    def _asked(self) -> str:
        decision = self.game.decision
        return f"{decision.seat} {decision.kind} {len(decision.options)}" if decision else ""

    def _perform(self, move: Json) -> None:
        if "unasked" not in move:
            self._last_answer[move["seat"]] = len(self.game.events)
        if "option" in move:
            self.game.choose(move["option"])
        elif "by_hand" in move:
            self.ruleset.apply(self.game, move["seat"], move["by_hand"])
        else:
            self.game.concede(move["seat"])

    def _record(self, seat: int | None, known: int) -> Step:
        stored, events = self.stored, self.game.events[known:]
        picture = self.ruleset.picture(self.game, stored.picture, events)
        changes = {name: part for name, part in picture.items() if stored.picture.get(name) != part}
        stored.picture = stored.picture | changes
        stored.last_step += 1
        if outcome := self.game.outcome:
            stored.status, stored.winners = Status.OVER, list(outcome.winners) if outcome.finished else None
        step = Step(game=stored, number=stored.last_step, seat=seat, events=events or None, changes=changes)
        self._steps.append(step)
        self.changed = True
        return step


def _plain(value: Any) -> Any:
    """A copy that shares no list with the live game."""
    return json.loads(json.dumps(value))
