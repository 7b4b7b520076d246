"""One seat's view and decision, arranged for the page. Each option becomes a button on what it is about."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from django.utils.text import capfirst
from django.utils.translation import gettext, gettext_lazy, pgettext_lazy

from cards.runestones.bench import Bench
from cards.runestones.narration import Company
from cards.runestones.terms import DECKS, STEPS
from engine.protocol import Decision
from engine.runestones.cards import Card, Deck, Kind
from engine.runestones.decisions import Ask, Option, Verb
from engine.runestones.stones import Holdings, Stone
from engine.runestones.view import View

_PASSING = {
    Ask.DISPEL: gettext_lazy("Done dispelling"),
    Ask.ENCHANT: gettext_lazy("End the turn"),
    Ask.RESPOND: gettext_lazy("Let it happen"),
}
_VERBS = {
    Verb.DISPEL: pgettext_lazy("a move", "Dispel"),
    Verb.CREATE: pgettext_lazy("a move", "Create"),
    Verb.PLAY: pgettext_lazy("a move", "Play"),
    Verb.DISCARD: pgettext_lazy("a move", "Discard"),
    Verb.TAKE: pgettext_lazy("a move", "Take"),
    Verb.CHOOSE: pgettext_lazy("a move", "Choose"),
}


class Move(NamedTuple):
    number: int
    option: Option
    label: str
    hinted: bool


class Board:
    def __init__(
        self, view: View, decision: Decision | None, company: Company, parts: Sequence[Card], hint: int | None
    ) -> None:
        self.view, self.decision, self.company = view, decision, company
        options: Sequence[Option] = decision.options if decision else ()
        self.moves = [Move(n, option, self._label(option), n == hint) for n, option in enumerate(options)]
        hinted_parts = options[hint].parts if hint is not None else None
        self.bench = Bench(hinted_parts or parts, view.hand, view.holdings(view.seat or 0))
        self.steps = STEPS.items()

    def _label(self, option: Option) -> str:
        assert self.decision
        match option:
            case Option(Verb.PASS) if self.decision.kind == Ask.RESPOND and not self.view.queue:
                return gettext("Continue")
            case Option(Verb.PASS):
                return str(_PASSING.get(Ask(self.decision.kind), gettext("No, thanks")))
            case Option(Verb.CHOOSE, stone=None, seat=int() as seat):
                return self.company.name(seat)
        move = str(capfirst(DECKS[option.deck]) if option.deck else _VERBS[option.verb])
        return gettext("{move} for {price}").format(move=move, price=option.price) if option.price else move

    @property
    def question(self) -> str:
        assert self.decision
        me = self.view.holdings(self.decision.seat)
        match self.decision.kind:
            case Ask.DRAW:
                return gettext("Draw a card ({draws_left} to draw)").format(draws_left=self.view.draws_left)
            case Ask.DISPEL:
                return gettext("Dispel any runestones to reclaim their power")
            case Ask.ENCHANT if any(move.option.parts for move in self.moves):
                return gettext("Create a runestone from your hand")
            case Ask.DISCARD:
                return gettext("Discard down to {hand_limit} cards").format(hand_limit=me.hand_limit)
            case Ask.RESOLVE:
                card = self.decision.subject
                return gettext("{card}: {text}").format(card=card.shown_name, text=card.text)
            case Ask.RESPOND:
                return f"{capfirst(self._occasion())} " + gettext("Play an Effect?")
        return gettext("Play an Effect?")

    def _occasion(self) -> str:
        if not self.view.queue:
            endings = gettext("Your {step} step is ending."), gettext("{player}’s {step} step is ending.")
            return self.company.about(self.view.active, *endings, step=STEPS[self.view.step].lower())
        stone = self.view.queue[0]
        wins = self.view.holdings(stone.seat).would_win(stone)
        message = gettext("{stone} is about to win.") if wins else gettext("{stone} is about to resolve.")
        return message.format(stone=self.company.owned(stone.seat, stone.parts.action.shown_name))

    @property
    def prompt_moves(self) -> list[Move]:
        """The options that belong to no card in hand and no runestone."""
        placed = (Verb.PLAY, Verb.DISCARD, Verb.CREATE)
        return [move for move in self.moves if move.option.verb not in placed and move.option.stone is None]

    @property
    def creation(self) -> Move | None:
        """The move that creates what is on the bench. In the dispel step, that begins with passing."""
        if self.decision and self.decision.kind == Ask.DISPEL and self.bench.is_ready:
            return self.moves[0]._replace(hinted=False)
        return next(
            (move for move in self.moves if self.bench.parts and move.option.parts == self.bench.parts), None
        )

    @property
    def hand(self) -> list[dict[str, Any]]:
        kinds = list(Kind)
        cards = sorted(self.view.hand, key=lambda card: (kinds.index(card.kind), card.cost, card.shown_name))
        return [self._held(card, is_first=cards.index(card) == place) for place, card in enumerate(cards)]

    def _held(self, card: Card, is_first: bool) -> dict[str, Any]:
        return {
            "card": card,
            "is_part": card.kind is not Kind.EFFECT,
            "on_bench": is_first and card in self.bench.cards,
            "clashes": self.bench.would_clash(card),
            "query": self.bench.toggled(card).query,
            "moves": [m for m in self.moves if m.option.card is card and m.option.verb is not Verb.TAKE],
        }

    @property
    def players(self) -> list[dict[str, Any]]:
        """Clockwise, ending with the viewer, whose runestones then lie next to their hand."""
        seats = list(self.view.seats)
        first = 0 if self.view.seat is None else self.view.seat + 1
        return [self._player(seat, self.view.holdings(seat)) for seat in seats[first:] + seats[:first]]

    def _player(self, seat: int, holdings: Holdings) -> dict[str, Any]:
        return {
            "seat": seat,
            "name": self.company.name(seat),
            "holdings": holdings,
            "stones": [self._stone(stone, holdings) for stone in holdings.stones],
            "spaces": range(holdings.stone_limit - len(holdings.stones)),
        }

    def _stone(self, stone: Stone, holdings: Holdings) -> dict[str, Any]:
        queue = [queued.number for queued in self.view.queue]
        return {
            "stone": stone,
            "progress": holdings.progress(stone),
            "queued": queue.index(stone.number) + 1 if stone.number in queue else None,
            "moves": [move for move in self.moves if move.option.stone == stone.number],
        }

    @property
    def piles(self) -> list[tuple[Deck, int, Sequence[Card]]]:
        return [(deck, self.view.deck_size(deck), self.view.discards(deck)) for deck in Deck]
