"""Continuous effects: each card's `traits`, worked out afresh from what is printed, layer by layer.

Whatever changes the grid, the turn or the text at work calls `refresh` if `state.continuous`, and any other
change does if its `Fact` is in `state.volatile`. The rules then just read `piece.traits`.
"""

from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache
from typing import Any, TypeVar

from engine.abilities import statics as r
from engine.abilities.selectors import COPIED, KeywordName, Selector
from engine.abilities.statics import Static
from engine.game.model.context import Standing
from engine.game.model.layers import OF_DURABILITY, Continuous
from engine.game.model.log import record, ref
from engine.game.model.state import State
from engine.game.model.things import GRID, HIDDEN, Piece, card_of
from engine.game.model.traits import Traits
from engine.game.queries import selection
from engine.game.queries.measures import divide
from engine.game.queries.prices import MOST_AT_ONCE
from engine.resources import discounted, without

Change = Callable[[Any, Traits, Any], None]
"""It takes a rule, a draft of some traits, and the rule's `_share` for that card."""
_CHANGES: dict[type, Change] = {}
C = TypeVar("C", bound=Change)


def _changes(kind: type[Static]) -> Callable[[C], C]:
    def register(change: C) -> C:
        _CHANGES[kind] = change
        return change

    return register


def refresh(state: State, settle_durability: bool = True) -> None:
    """A game being loaded has its durabilities already, so it does not settle them."""
    if _work_out(state, settle_durability) and OF_DURABILITY in state.volatile:
        _work_out(state, settle_durability)


def begin_turn(state: State) -> None:
    if state.timed or any(rule.minds_turn for rule, _ in state.continuous):
        refresh(state)


def _work_out(state: State, settle_durability: bool) -> bool:
    """Whether a card's durability moved with its maximum, which other rules may depend on."""
    before = {}
    for piece in state.altered:
        before[piece] = piece.traits
        if piece.traits.blank:
            _set_muted(state, piece, False)
        piece.traits = piece.blueprint.traits
    state.altered = []
    shown, state.shown = state.shown, []
    for layer, standing in state.continuous:
        condition = layer.condition
        if not standing.muted and (condition is None or selection.holds(state, condition, standing.context)):
            _apply(state, layer, standing)
    for piece in state.altered:
        if piece.traits.weapons < 0:
            piece.traits = _disarmed(piece.traits)
        if piece not in before:
            before[piece] = piece.blueprint.traits
    moved = False
    for piece, old in before.items():
        if piece.traits is not old:
            moved |= piece.traits.durability != old.durability
            _follow_up(state, piece, old, settle_durability)
    if (
        state.recording
        and settle_durability
        and (new := [piece for piece in state.shown if piece not in shown])
    ):
        record(state, "reveal", new[0].owner, cards=[ref(piece) for piece in new])
    return moved


def _apply(state: State, layer: Continuous, standing: Standing) -> None:
    things = standing.things
    if things is None:
        things = selection.select(state, layer.rule.who, standing.context)
        if standing.owner is not None:
            things = [thing for thing in things if thing.owner == standing.owner]
    if type(layer.rule) is r.Shown:
        state.shown += [thing for thing in things if type(thing) is Piece and thing.pile in HIDDEN]
        return
    shares = []
    for piece in things:
        if type(piece) is Piece and piece.pile is GRID:
            shares.append((piece, _share(state, layer, standing, piece)))
    for piece, share in shares:
        if piece.traits is piece.blueprint.traits:
            state.altered.append(piece)
        piece.traits = _changed(piece.traits, layer, share)
        if piece.traits.blank:
            _set_muted(state, piece, True)


def _share(state: State, layer: Continuous, standing: Standing, piece: Piece) -> Hashable:
    """All that a rule's change to one card takes from the state: a number, some income or some keywords."""
    rule, context = layer.rule, standing.context
    if layer.amount is not None:
        if standing.timed:
            return standing.amounts.get(piece, 0)
        return selection.amount(state, layer.amount, context, piece)
    if type(rule) is r.ExtraIncome:
        return rule.letters * min(selection.amount(state, rule.times, context), MOST_AT_ONCE)
    if type(rule) is r.CopiesKeywords:
        models = map(card_of, selection.select(state, COPIED if standing.timed else rule.of, context))
        return frozenset(held for model in models if model for held in model.traits.keywords.items())
    if type(rule) is not r.IncomeIs:
        return 0
    if not isinstance(rule.income, Selector):
        return rule.income
    cards = map(card_of, selection.select(state, rule.income, context))
    return "".join(card.blueprint.income for card in cards if card)


@lru_cache(maxsize=4096)
def _changed(traits: Traits, layer: Continuous, share: Hashable) -> Traits:
    """Most refreshes make the same changes as the one before."""
    _CHANGES[type(layer.rule)](layer.rule, draft := traits.draft(), share)
    return draft


@lru_cache(maxsize=1024)
def _disarmed(traits: Traits) -> Traits:
    draft = traits.draft()
    draft.weapons = 0
    return draft


def _set_muted(state: State, piece: Piece, muted: bool) -> None:
    if text := state.texts.get(piece):
        text.muted = muted
        state.quiet = False


def _follow_up(state: State, piece: Piece, old: Traits, settle_durability: bool) -> None:
    new = piece.traits
    if new.income != old.income:
        owner = state.players[piece.owner]
        owner.income = without(owner.income, old.income) + new.income
    if new.durability != old.durability and piece.durability > 0 and settle_durability:
        piece.durability = max(piece.durability + new.durability - old.durability, 1)


def forget(state: State, piece: Piece) -> None:
    """A card leaves the grid, and is as printed again."""
    state.departed[piece] = piece.traits.weapons
    state.altered.remove(piece)
    piece.traits = piece.blueprint.traits


@_changes(r.LosesText)
def _loses_text(rule: r.LosesText, traits: Traits, amount: int) -> None:
    traits.blank = True
    traits.set_keywords({})


@_changes(r.HasStatus)
def _has_status(rule: r.HasStatus, traits: Traits, amount: int) -> None:
    traits.statuses |= {rule.status}


@_changes(r.DurabilityChange)
def _durability(rule: r.DurabilityChange, traits: Traits, amount: int) -> None:
    traits.durability = max(traits.durability + amount, 1)


@_changes(r.HasKeyword)
def _has_keyword(rule: r.HasKeyword, traits: Traits, amount: int) -> None:
    name = rule.keyword.name
    totals = {**traits.keywords, name: traits.keywords.get(name, 0) + amount}
    traits.set_keywords({name: total for name, total in totals.items() if total > 0})


@_changes(r.CopiesKeywords)
def _copies_keywords(rule: r.CopiesKeywords, traits: Traits, held: Iterable[tuple[KeywordName, int]]) -> None:
    traits.set_keywords(dict(sorted([*traits.keywords.items(), *held])))


@_changes(r.LosesKeyword)
def _loses_keyword(rule: r.LosesKeyword, traits: Traits, amount: int) -> None:
    traits.set_keywords({name: n for name, n in traits.keywords.items() if rule.name not in (None, name)})


@_changes(r.WeaponsAre)
def _weapons_are(rule: r.WeaponsAre, traits: Traits, amount: int) -> None:
    traits.weapons = amount


@_changes(r.WeaponsChange)
def _weapons_change(rule: r.WeaponsChange, traits: Traits, amount: int) -> None:
    traits.weapons += amount


@_changes(r.WeaponsScaled)
def _weapons_scaled(rule: r.WeaponsScaled, traits: Traits, amount: int) -> None:
    traits.weapons = divide(traits.weapons * rule.times, rule.divisor, rule.round_up)


@_changes(r.IncomeIs)
def _income_is(rule: r.IncomeIs, traits: Traits, income: str) -> None:
    traits.income = income


@_changes(r.ExtraIncome)
def _extra_income(rule: r.ExtraIncome, traits: Traits, income: str) -> None:
    traits.income += income


@_changes(r.IncomeScaled)
def _income_scaled(rule: r.IncomeScaled, traits: Traits, amount: int) -> None:
    traits.income = (traits.income * rule.times)[:MOST_AT_ONCE]


@_changes(r.LessIncome)
def _less_income(rule: r.LessIncome, traits: Traits, amount: int) -> None:
    traits.income = discounted(traits.income, rule.letters)
