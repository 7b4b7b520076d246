"""Continuous effects: each card's `traits`, worked out afresh from what is printed, layer by layer.

Whatever changes the grid, the turn or the text at work calls `refresh` if `state.continuous`, and any other
change does if `state.volatile`. The rules then just read `piece.traits`.
"""

from collections.abc import Callable
from typing import Any, TypeVar

from engine.abilities import statics as r
from engine.abilities.selectors import Selector
from engine.abilities.statics import Static
from engine.game.model.context import Context, Standing
from engine.game.model.layers import amount_of
from engine.game.model.log import record, ref
from engine.game.model.state import State
from engine.game.model.things import GRID, HIDDEN, Piece, card_of
from engine.game.model.traits import Traits
from engine.game.queries import selection
from engine.game.queries.measures import divide
from engine.game.queries.prices import MOST_AT_ONCE
from engine.resources import discounted, without

Change = Callable[[State, Any, Context, Traits, int], None]
_CHANGES: dict[type, Change] = {}
C = TypeVar("C", bound=Change)


def _changes(kind: type[Static]) -> Callable[[C], C]:
    def register(change: C) -> C:
        _CHANGES[kind] = change
        return change

    return register


def refresh(state: State, settle_durability: bool = True) -> None:
    """A game being loaded has its durabilities already, so it does not settle them."""
    if _work_out(state, settle_durability) and state.volatile:
        _work_out(state, settle_durability)


def begin_turn(state: State) -> None:
    if state.timed or any(rule.minds_turn for rule, _ in state.continuous):
        refresh(state)


def _work_out(state: State, settle_durability: bool) -> bool:
    """Whether a card's durability moved with its maximum, which other rules may depend on."""
    before = {}
    for piece in state.altered:
        before[piece] = piece.traits
        _set_muted(state, piece, False)
        piece.traits = piece.blueprint.traits
    state.altered = []
    shown, state.shown = state.shown, []
    for (_, rule, condition, _, _), standing in state.continuous:
        if not standing.muted and (condition is None or selection.holds(state, condition, standing.context)):
            _apply(state, rule, standing)
    for piece in state.altered:
        before.setdefault(piece, piece.blueprint.traits)
    moved = False
    for piece, old in before.items():
        moved |= piece.traits.durability != old.durability
        _follow_up(state, piece, old, settle_durability)
    if (
        state.recording
        and settle_durability
        and (new := [piece for piece in state.shown if piece not in shown])
    ):
        record(state, "reveal", new[0].owner, cards=[ref(piece) for piece in new])
    return moved


def _apply(state: State, rule: Static, standing: Standing) -> None:
    context = standing.context
    things = selection.select(state, rule.who, context) if standing.things is None else standing.things
    if type(rule) is r.Shown:
        state.shown += [thing for thing in things if type(thing) is Piece and thing.pile in HIDDEN]
        return
    quantity, shares = amount_of(rule), []
    for piece in things:
        if type(piece) is Piece and piece.pile is GRID:
            if standing.timed and quantity is not None:
                shares.append((piece, standing.amounts.get(piece, 0)))
            else:
                shares.append((piece, selection.amount(state, quantity or 0, context, piece)))
    for piece, amount in shares:
        if piece.traits is piece.blueprint.traits:
            piece.traits = piece.traits.draft()
            state.altered.append(piece)
        _CHANGES[type(rule)](state, rule, context, piece.traits, amount)
        if piece.traits.blank:
            _set_muted(state, piece, True)


def _set_muted(state: State, piece: Piece, muted: bool) -> None:
    if piece.traits.blank and (text := state.texts.get(piece)):
        text.muted = muted
        state.quiet = False


def _follow_up(state: State, piece: Piece, old: Traits, settle_durability: bool) -> None:
    new = piece.traits
    if new.weapons < 0:
        new.weapons = 0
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
def _loses_text(state: State, rule: r.LosesText, context: Context, traits: Traits, amount: int) -> None:
    traits.blank = True
    traits.set_keywords({})


@_changes(r.HasStatus)
def _has_status(state: State, rule: r.HasStatus, context: Context, traits: Traits, amount: int) -> None:
    traits.statuses |= {rule.status}


@_changes(r.DurabilityChange)
def _durability(
    state: State, rule: r.DurabilityChange, context: Context, traits: Traits, amount: int
) -> None:
    traits.durability = max(traits.durability + amount, 1)


@_changes(r.HasKeyword)
def _has_keyword(state: State, rule: r.HasKeyword, context: Context, traits: Traits, amount: int) -> None:
    name = rule.keyword.name
    totals = {**traits.keywords, name: traits.keywords.get(name, 0) + amount}
    traits.set_keywords({name: total for name, total in totals.items() if total > 0})


@_changes(r.LosesKeyword)
def _loses_keyword(state: State, rule: r.LosesKeyword, context: Context, traits: Traits, amount: int) -> None:
    traits.set_keywords({name: n for name, n in traits.keywords.items() if rule.name not in (None, name)})


@_changes(r.WeaponsAre)
def _weapons_are(state: State, rule: r.WeaponsAre, context: Context, traits: Traits, amount: int) -> None:
    traits.weapons = amount


@_changes(r.WeaponsChange)
def _weapons_change(
    state: State, rule: r.WeaponsChange, context: Context, traits: Traits, amount: int
) -> None:
    traits.weapons += amount


@_changes(r.WeaponsScaled)
def _weapons_scaled(
    state: State, rule: r.WeaponsScaled, context: Context, traits: Traits, amount: int
) -> None:
    traits.weapons = divide(traits.weapons * rule.times, rule.divisor, rule.round_up)


@_changes(r.IncomeIs)
def _income_is(state: State, rule: r.IncomeIs, context: Context, traits: Traits, amount: int) -> None:
    if isinstance(rule.income, Selector):
        cards = map(card_of, selection.select(state, rule.income, context))
        traits.income = "".join(piece.blueprint.income for piece in cards if piece)
    else:
        traits.income = rule.income


@_changes(r.ExtraIncome)
def _extra_income(state: State, rule: r.ExtraIncome, context: Context, traits: Traits, amount: int) -> None:
    traits.income += rule.letters * min(selection.amount(state, rule.times, context), MOST_AT_ONCE)


@_changes(r.IncomeScaled)
def _income_scaled(state: State, rule: r.IncomeScaled, context: Context, traits: Traits, amount: int) -> None:
    traits.income = (traits.income * rule.times)[:MOST_AT_ONCE]


@_changes(r.LessIncome)
def _less_income(state: State, rule: r.LessIncome, context: Context, traits: Traits, amount: int) -> None:
    traits.income = discounted(traits.income, rule.letters)
