"""What a text would gain a seat on the present board, whoever's text it is."""

from collections.abc import Callable, Sequence
from math import inf
from typing import Any

from engine.abilities import effects as e
from engine.abilities.ability import Effect, Effects
from engine.abilities.control import ForEach, Grant, If, Later, May, OneOf, OrFail, Provided
from engine.abilities.measures import CanAfford, PriceTimes
from engine.abilities.selectors import YOU, Chosen, Selector
from engine.bots import consequences, interference
from engine.bots import weights as w
from engine.bots.outlook import Outlook
from engine.bots.profiles import Text, answers_recycling, profile_of
from engine.game.model.context import Context
from engine.game.model.decisions import Cue
from engine.game.model.things import GRID, Link, Piece, Thing, card_of
from engine.resources import shortfall

Spending = Callable[["Appraiser", str, str], float]
_MOST_REPEATS = 4
_TIE_BREAK = 1e-3


class Appraiser:
    """Follows a text without playing it. Each player is taken to choose what suits them best."""

    __slots__ = (
        "_blind",
        "added",
        "answers",
        "harmless",
        "outlook",
        "spending",
        "view",
        "weighing",
    )

    def __init__(self, outlook: Outlook, spending: Spending | None = None) -> None:
        self.outlook = outlook
        self.view = outlook.view
        self.added = ""
        """The resources that the text has added so far."""
        self.spending = spending
        """In the main phase: the most that the hand gains after paying a price and adding resources."""
        self.answers: dict[int, Any] = {}
        """Supposed answers to a "may" or an "or", by the identity of the effect that asks."""
        self.harmless = False
        self.weighing: list[Link] = []
        self._blind = False
        """The text has turned up a card that this seat cannot see yet."""

    def reading(self, source: Piece, text: Text | None, cue: Cue | None = None) -> Context:
        reading = self.view.imagine(source, cue)
        reading.script = text.script if text else None
        return reading

    def using(self, source: Piece, text: Text, price: str = "", cue: Cue | None = None) -> float:
        """Before its price and the loss of its card."""
        self.outlook.price, self.added, self._blind = price, "", False
        reading = self.reading(source, text, cue)
        if text.script.kind is None and text.script.ability.optional and not cue:
            return self._repeating(text.effects, reading)
        return self.effects(text.effects, reading)

    def effects(self, effects: Effects, reading: Context) -> float:
        bindings = reading.script.bindings if reading.script else {}
        gain = 0.0
        for place, effect in enumerate(effects):
            if reading.stopped:
                break
            chosen = []
            for binding in bindings.get(id(effect), ()):
                if not isinstance(binding, Chosen):
                    self.view.select(binding, reading)
                elif id(binding) not in reading.picks:
                    decisive = effects[place:] if type(effect) is e.Choose else (effect,)
                    reading.picks[id(binding)] = self._pick(binding, decisive, reading)
                    chosen.append(id(binding))
            gain += _HANDLERS.get(type(effect), _nothing)(self, effect, reading)
            for key in chosen:
                del reading.picks[key]
        return gain

    def _pick(self, choice: Chosen, decisive: Effects, reading: Context) -> list[Thing]:
        view = self.view
        things = view.select(choice.among, reading)
        if len(things) <= choice.count and not choice.up_to:
            reading.done = len(things) == choice.count
            return [thing for thing in things if self._may_pick(thing, choice, reading)]
        side = self.side_of(choice.chooser, reading)
        gains = self.each_of(things, choice, decisive, reading)
        least = side * self.supposing(choice, [], decisive, reading) if choice.up_to else -inf
        picked: list[Thing] = []
        for place in sorted(range(len(things)), key=gains.__getitem__, reverse=side > 0):
            if len(picked) == choice.count or side * gains[place] <= least:
                break
            if self._may_pick(things[place], choice, reading):
                picked.append(things[place])
        return picked

    def _may_pick(self, thing: Thing, choice: Chosen, reading: Context) -> bool:
        return self.view.can_target(thing, reading.source, reading.script) or not (
            reading.script and choice in reading.script.targets
        )

    def each_of(
        self, things: Sequence[Thing], choice: Chosen, effects: Effects, reading: Context
    ) -> list[float]:
        """The gain if a choice fell on each thing alone."""
        if len(effects) == 1 and (
            gains := consequences.one_by_one(self, effects[0], choice, things, reading)
        ):
            return gains
        return [self.supposing(choice, [thing], effects, reading) for thing in things]

    def supposing(self, choice: Chosen, things: list[Thing], effects: Effects, reading: Context) -> float:
        """The gain if a choice fell on these things. Where that makes no odds, better cards come first."""
        trial, added = reading.fork(), self.added
        trial.picks[id(choice)] = things
        gain = self.effects(effects, trial)
        self.added = added
        if things and (piece := card_of(things[0])):
            worth = profile_of(piece.blueprint).at(piece.durability)
            gain += _TIE_BREAK * worth * self.side_of(choice.chooser, reading)
        return gain

    def side_of(self, who: Selector, reading: Context) -> int:
        """1 if these players want what this seat wants, else -1."""
        players = (reading.source,) if who is YOU else self.view.select(who, reading)
        return 1 if not players or players[0].owner in self.outlook.me.base.seats else -1

    # Effects around effects

    def _trying(self, effects: Effects, reading: Context) -> float:
        added = self.added
        gain = self.effects(effects, reading.fork())
        self.added = added
        return gain

    def _may(self, effect: May, reading: Context) -> float:
        accepted = self.answers.get(id(effect))
        if accepted is None:
            accepted = self.side_of(effect.who, reading) * self._trying(effect.effects, reading) > 0
        gain = self.effects(effect.effects, reading) if accepted else 0.0
        reading.done = accepted
        return gain

    def _one_of(self, effect: OneOf, reading: Context) -> float:
        if id(effect) in self.answers:
            return self.effects(effect.branches[effect.labels.index(self.answers[id(effect)])], reading)
        side = self.side_of(effect.who, reading)
        return self.effects(max(effect.branches, key=lambda b: side * self._trying(b, reading)), reading)

    def _reveal(self, effect: e.Reveal, reading: Context) -> float:
        self._blind = not self.view.select(effect.what, reading)
        return 0.0

    def _if(self, effect: If, reading: Context) -> float:
        if self._blind:
            return (self._trying(effect.then, reading) + self._trying(effect.otherwise, reading)) / 2
        holds = self.view.holds(effect.condition, reading)
        return self.effects(effect.then if holds else effect.otherwise, reading)

    def _pay(self, effect: e.Pay, reading: Context) -> float:
        view, stake = self.view, self.outlook.stake
        reading.done = False
        for payer in view.select(effect.who, reading)[:1]:
            if isinstance(effect.price, str):
                size = len(effect.price)
            elif isinstance(effect.price, PriceTimes):
                size = view.amount(effect.price.times, reading)
            else:
                size = sum(
                    len(use.price)
                    for use in view.select(effect.price.thing, reading)
                    if isinstance(use, Link)
                )
            promised = self.outlook.price if payer.owner == self.outlook.me.seat else ""
            if shortfall("X" * size + promised, view.funds(payer.owner)) or not view.holds(
                CanAfford(effect.price, effect.who), reading
            ):
                break
            paying = -stake(payer.owner) * size * w.INCOME
            pays = self.answers.get(id(effect))
            if pays is None:
                worth_it = stake(payer.owner) * (paying + self._trying(effect.then, reading)) > 0
                pays = worth_it or not (effect.optional and effect.then)
            if pays:
                gain = paying + self.effects(effect.then, reading)
                reading.done = True
                return gain
        return 0.0

    def _in_full(self, effects: Effects, reading: Context) -> float:
        gain = 0.0
        for effect in effects:
            reading.done = True
            gain += self.effects((effect,), reading)
            if not reading.done:
                return 0.0
        return gain

    def _provided(self, effect: Provided, reading: Context) -> float:
        gain = self._in_full(effect.first, reading)
        if reading.done:
            gain += self.effects(effect.then, reading)
            reading.done = True
        return gain

    def _or_fail(self, effect: OrFail, reading: Context) -> float:
        gain = self._in_full(effect.effects, reading)
        return gain if reading.done else self.failing(reading)

    def failing(self, reading: Context) -> float:
        """The text ends here. A card that is being deployed is lost with it."""
        reading.stopped = True
        source = reading.source
        if source.blueprint.is_deployed and source.pile is not GRID:
            return -self.outlook.stake(source.owner) * (w.WIN / 10)
        return 0.0

    def _for_each(self, effect: ForEach, reading: Context) -> float:
        gain = 0.0
        gathered: dict[str, list[Thing]] = {}
        for thing in self.view.select(effect.things, reading):
            turn = reading.fork()
            turn.names[effect.name] = [thing]
            gain += self.effects(effect.effects, turn)
            for name, things in turn.names.items():
                if things is not reading.names.get(name):
                    gathered.setdefault(name, []).extend(things)
        reading.names.update(gathered)
        return gain

    def _later(self, effect: Later, reading: Context) -> float:
        return self._trying(effect.effects, reading) / 2

    def _grant(self, effect: Grant, reading: Context) -> float:
        ability = effect.ability
        effects: Effects = sum(ability.lines, ())
        if not ability.triggers:
            return max(self._repeating(effects, reading), 0.0)
        if answers_recycling(ability):
            scrap = self.view.sides[reading.source.owner].scrap
            return len(scrap) * (self._trying(effects, reading) - w.RECYCLING)
        return consequences.guess(self, effect, reading)

    def _repeating(self, effects: Effects, reading: Context) -> float:
        """What can be done at will may pay only when it is done several times."""
        return max(self._trying(effects * times, reading) for times in range(1, _MOST_REPEATS + 1))


def _nothing(appraiser: Appraiser, effect: Effect, reading: Context) -> float:
    return 0.0


_HANDLERS: dict[type, Callable[[Appraiser, Any, Context], float]] = {
    May: Appraiser._may,
    OneOf: Appraiser._one_of,
    e.Reveal: Appraiser._reveal,
    If: Appraiser._if,
    e.Pay: Appraiser._pay,
    Provided: Appraiser._provided,
    OrFail: Appraiser._or_fail,
    ForEach: Appraiser._for_each,
    Later: Appraiser._later,
    Grant: Appraiser._grant,
    **consequences.HANDLERS,
    **interference.HANDLERS,
}
