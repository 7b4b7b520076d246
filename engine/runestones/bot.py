"""A bot that builds income, digs for a way to win, and saves its hostile cards for a rival's win."""

from functools import cached_property

from engine.protocol import Decision
from engine.runestones import appraisal
from engine.runestones.cards import Boon, Card, Deck, Do, Goal, Kind, When, completed_runes
from engine.runestones.decisions import Ask, Option, Verb
from engine.runestones.stones import Holdings, Stone, assemblies
from engine.runestones.view import View

_ESTABLISHED = 13
"""The power that the bot gathers before it pays to look for a way to win."""
_SETS_OFF = {Verb.DISPEL: When.DISPEL, Verb.CREATE: When.CREATE, Verb.PLAY: When.PLAY}


class Carver:
    """It has no memory and no randomness, so a stored game needs to keep nothing of it."""

    def choose(self, view: View, decision: Decision) -> int:
        thinking = _Thinking(view, decision)
        scores = [thinking.score(option) for option in decision.options]
        return scores.index(max(scores))


class _Thinking:
    """Scores the options of one decision. Passing scores nothing."""

    def __init__(self, view: View, decision: Decision) -> None:
        self.view, self.decision = view, decision
        self.hand = view.hand
        self.me = view.holdings(decision.seat)
        self.rivals = len(view.seats) - 1

    def score(self, option: Option) -> float:
        when = When.DRAW_ADVANCED if option.deck is Deck.ADVANCED else _SETS_OFF.get(option.verb)
        for stone in self.ripe_stones:
            if when and stone.waits_for(when, self.decision.seat) and stone.number != option.stone:
                return self._worth(option) + (50 if stone.seat == self.decision.seat else -50)
        return self._worth(option)

    @cached_property
    def ripe_stones(self) -> list[Stone]:
        """Those that would win if they were set off now."""
        table = [self.view.holdings(seat) for seat in self.view.seats]
        return [stone for holdings in table for stone in holdings.stones if holdings.would_win(stone)]

    def _worth(self, option: Option) -> float:
        match option:
            case Option(Verb.DRAW, deck=Deck() as deck):
                return self._draw(deck, option.price)
            case Option(Verb.DISPEL):
                return 1 if any(stone.number == option.stone for stone in self.plan.dispel) else -1
            case Option(Verb.CREATE):
                return 1 if option.parts == self.plan.create else -1
            case Option(Verb.PLAY, card=Card() as card):
                return (100 if card.hostile else 20) if self._should_play(card, option.price) else -1
            case Option(Verb.TAKE, card=Card() as card):
                return self._keep(card)
            case Option(Verb.DISCARD, card=Card() as card):
                return (-1 if self._pursues(Goal.LIBRARY) else 1) * (self.me.cards - 4) - self._keep(card)
            case Option(Verb.CHOOSE, seat=int() as seat):
                return self._target(self.view.holdings(seat), option.stone)
        return 0

    @cached_property
    def plan(self) -> appraisal.Plan:
        """The runestones to dispel and the one to create that leave the best position."""
        plans = appraisal.plans(self.me, self.hand, may_dispel=self.decision.kind == Ask.DISPEL)
        return max(plans, key=lambda plan: plan.worth(self.rivals, self.view.pool))

    @cached_property
    def usable(self) -> set[Card]:
        return {card for parts in assemblies(self.hand) for card in parts}

    @cached_property
    def prospects(self) -> dict[Card, float]:
        """For each way to win in hand or in play, roughly how many rounds away it is."""
        rounds = {card: self._rounds_with(card) for card in self.hand if card.wins}
        for stone in self.me.stones:
            if stone.parts.action.wins:
                rounds[stone.parts.action] = appraisal.rounds_to_win(self.me, stone, self.rivals)
        return rounds

    def _rounds_with(self, card: Card) -> float:
        power = self.me.total_power
        match card.rule:
            case Goal.OUTRIGHT | Goal.HOARD:
                return max(card.cost + card.amount + 2 - power, 0) / 4 + 1
            case Goal.CIRCLE:
                roomy = self.me.boon(Boon.ROOM) or any(held.rule is Boon.ROOM for held in self.hand)
                return 3 if roomy else appraisal.FAR
        return 5

    def _pursues(self, goal: Goal) -> bool:
        return any(
            stone.parts.action.rule is goal and self.prospects[stone.parts.action] < appraisal.FAR
            for stone in self.me.stones
        )

    def _count(self, kind: Kind) -> int:
        return sum(card.kind is kind for card in self.hand)

    def _draw(self, deck: Deck, price: int) -> float:
        if deck is Deck.ADVANCED:
            hopeful = min(self.prospects.values(), default=appraisal.FAR) < 4 and self.view.pool
            can_spare = len(self.me.stones) >= 2 or self.me.power - price >= 5
            return 9 if self.me.total_power >= _ESTABLISHED and can_spare and not hopeful else -1
        kinds = (Kind.TRIGGER, Kind.ACTION) if deck is Deck.RED_WHITE else (Kind.STATIC,)
        need = max(1 / (1 + self._count(kind)) for kind in kinds)
        for card in self.hand:
            if card.wins:
                need += not any(other.kind is kinds[0] and _join(card, other) for other in self.hand)
        return need

    def _keep(self, card: Card) -> float:
        if card.wins:
            return 9 - self._rounds_with(card) / 2 - 4 * (self.hand.count(card) > 1)
        if card.kind is Kind.EFFECT:
            return 2.5 if card.rule in (Do.CANCEL, Do.SHATTER) or not card.hostile else 1.2
        keep = 3 / (1 + self._count(card.kind)) + card.advanced + 0.5 * card.charge
        keep += 0.2 * len(card.left | card.right) + 0.7 * (card in self.usable)
        if card.kind is Kind.TRIGGER:
            keep += min(appraisal.times_a_round(card, self.rivals), 1.5)
        if card.rule is Boon.ROOM and any(goal.rule is Goal.CIRCLE for goal in self.prospects):
            keep += 3
        return keep + 1.5 * any(other.wins and _join(other, card) for other in self.hand)

    def _should_play(self, card: Card, price: int) -> bool:
        if card.hostile:
            return self._stops_a_win(card)
        if self.decision.kind != Ask.DISPEL:
            return False
        if card.rule is Do.GAIN:
            return not self._pursues(Goal.LIBRARY)
        if card.rule is Do.DRAW:
            return self.me.power - price >= 4 or not self.usable or self._pursues(Goal.LIBRARY)
        return bool(self.me.stones) and min(self.prospects.values(), default=appraisal.FAR) >= 3

    def _stops_a_win(self, card: Card) -> bool:
        if not (queue := self.view.queue) or queue[0].seat == self.decision.seat:
            return False
        stone, rival = queue[0], self.view.holdings(queue[0].seat)
        if not rival.would_win(stone):
            return False
        if card.rule in (Do.CANCEL, Do.SHATTER):
            return not stone.warded
        goal = stone.parts.action
        answers = {Goal.HOARD: Do.STEAL} if stone.warded else {Goal.HOARD: Do.STEAL, Goal.BRIM: Do.DRAIN}
        return (goal.rule, card.rule) in answers.items() and rival.progress(stone) - card.amount < goal.amount

    def _target(self, owner: Holdings, number: int | None) -> float:
        if number is None:
            return owner.power + 100 * any(owner.would_win(stone) for stone in owner.stones)
        stone = next(stone for stone in owner.stones if stone.number == number)
        brims = stone.parts.action.rule is Goal.BRIM
        match self.decision.subject.rule:
            case Do.CHARGE:
                return 100 * brims + stone.power
            case Do.TAP:
                return -1 if brims else stone.power
        return stone.power + 50 * stone.parts.action.wins + 100 * owner.would_win(stone)


def _join(action: Card, other: Card) -> bool:
    return other.kind is not Kind.ACTION and bool(
        completed_runes(other, action) or completed_runes(action, other)
    )
