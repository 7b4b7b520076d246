"""What each plain effect would gain the appraiser's seat."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from engine.abilities import effects as e
from engine.abilities import statics as rules
from engine.abilities.ability import Duration, Effect
from engine.abilities.control import Lasting
from engine.abilities.measures import Tally
from engine.abilities.selectors import (
    DAMAGED,
    DESTROYED,
    YOU,
    Chosen,
    Every,
    Named,
    Selector,
    TopCards,
    Where,
    Zone,
)
from engine.bots import lanes
from engine.bots import weights as w
from engine.bots.estimates import TURNS, Estimate
from engine.bots.profiles import profile_of
from engine.cards import LANES
from engine.game.model.context import Context
from engine.game.model.state import Step
from engine.game.model.things import Base, Piece, Seat, Thing, on_grid, with_durability
from engine.game.seats.view import Side

if TYPE_CHECKING:
    from engine.bots.appraisal import Appraiser


_BODIES = (Piece, Base)
_ALL_LANES = range(LANES)
_LOST = Tally.DURABILITY_LOST


def guess(a: Appraiser, effect: Effect, reading: Context) -> float:
    """For what the board cannot tell."""
    source = reading.source
    return a.outlook.stake(source.owner) * Estimate(source.kind).effect(effect)


def _bodies(a: Appraiser, who: Selector, reading: Context) -> list[Piece | Base]:
    things = a.view.select(who, reading)
    return with_durability([a.view.sides[t.owner].base if type(t) is Seat else t for t in things])


def _sides(a: Appraiser, who: Selector, reading: Context) -> list[Side]:
    return [a.view.sides[thing.owner] for thing in a.view.select(who, reading)]


def one_by_one(
    a: Appraiser, effect: Effect, choice: Chosen, things: Sequence[Thing], reading: Context
) -> list[float] | None:
    """A quick way through the commonest choices: what is to lose durability, or to be destroyed."""
    if type(effect) is e.Lose and _is_just(effect.who, choice):
        lose = effect
    elif type(effect) is e.Destroy and _is_just(effect.what, choice):
        lose = None
    else:
        return None
    outlook, gains = a.outlook, []
    friends = outlook.me.base.seats
    aims_at_enemy = reading.source.owner in friends and choice.chooser is YOU and choice.count == 1
    aims_at_enemy = aims_at_enemy and any(
        t.owner not in friends and a.view.can_target(t, reading.source, reading.script) for t in things
    )
    for thing in things:
        if not isinstance(thing, _BODIES):
            return None
        if aims_at_enemy and thing.owner in friends:
            gains.append(-w.WIN)
        else:
            gains.append(outlook.harm(thing, _loss(a, lose, thing, reading) if lose else thing.durability))
    return gains


def _is_just(selector: Selector, choice: Chosen) -> bool:
    return selector is choice or (type(selector) is Named and selector.things is choice)


def _loss(a: Appraiser, effect: e.Lose, body: Piece | Base, reading: Context) -> int:
    amount = effect.amount if type(effect.amount) is int else a.view.amount(effect.amount, reading, body)
    if effect.unpreventable:
        return amount
    return 0 if a.harmless else a.view.loss(body, amount, reading.source)


def _lose(a: Appraiser, effect: e.Lose, reading: Context) -> float:
    gain, lost = 0.0, 0
    damaged = []
    for body in _bodies(a, effect.who, reading):
        if loss := _loss(a, effect, body, reading):
            gain += a.outlook.harm(body, loss)
            lost += min(loss, body.durability)
            damaged.append(body)
            if loss >= body.durability and isinstance(body, Piece):
                reading.remember(DESTROYED, [body])
    reading.tallies[_LOST] = reading.tallies.get(_LOST, 0) + lost
    reading.names[DAMAGED.name] = [*reading.names.get(DAMAGED.name, ()), *damaged]
    return gain


def _regain(a: Appraiser, effect: e.Regain, reading: Context) -> float:
    view, gain = a.view, 0.0
    for body in _bodies(a, effect.who, reading):
        room = view.durability_cap(body) - body.durability
        gain += a.outlook.change(body, min(view.amount(effect.amount, reading, body), max(room, 0)))
    return gain


def _destroy(a: Appraiser, effect: e.Destroy, reading: Context) -> float:
    gone = reading.names.get(DESTROYED.name, ())
    bodies = [body for body in with_durability(a.view.select(effect.what, reading)) if body not in gone]
    reading.remember(DESTROYED, bodies)
    return sum([a.outlook.harm(body, body.durability) for body in bodies])


def _send(a: Appraiser, effect: e.Send, reading: Context) -> float:
    pieces = [thing for thing in a.view.select(effect.what, reading) if isinstance(thing, Piece)]
    if not pieces and _is_hidden(a, effect.what, reading):
        reading.done = True
        return guess(a, effect, reading)
    return sum([a.outlook.sending(piece, effect.to) for piece in pieces])


def _is_hidden(a: Appraiser, node: Selector, reading: Context) -> bool:
    while isinstance(node, Named | Chosen | Where):
        node = node.among if isinstance(node, Chosen) else node.things
    if isinstance(node, Every) and node.zone is Zone.HAND:
        return any(side is not a.outlook.me and side.hand_size for side in _sides(a, node.owner, reading))
    return isinstance(node, TopCards) or (isinstance(node, Every) and node.zone in (Zone.TOP, Zone.BOTTOM))


def _draw(a: Appraiser, effect: e.Draw, reading: Context) -> float:
    count = a.view.amount(effect.amount, reading)
    return sum(
        [a.outlook.stake(s.seat) * a.outlook.drawing(s, count) for s in _sides(a, effect.who, reading)]
    )


def _predict(a: Appraiser, effect: e.Predict, reading: Context) -> float:
    return sum([a.outlook.stake(side.seat) * w.PEEK for side in _sides(a, effect.who, reading)])


def _deny(a: Appraiser, effect: e.Deny, reading: Context) -> float:
    sides = _sides(a, effect.whom, reading)
    return sum([-a.outlook.stake(side.seat) * w.PEEK for side in sides if side.arsenal_size])


def _add_resources(a: Appraiser, effect: e.AddResources, reading: Context) -> float:
    letters = effect.letters * min(a.view.amount(effect.times, reading), 10)
    gain = 0.0
    for side in _sides(a, effect.who, reading):
        if side is a.outlook.me and a.spending:
            before, a.added = a.added, a.added + letters
            gain += a.spending(a, a.outlook.price, a.added) - a.spending(a, a.outlook.price, before)
        else:
            worth = w.INCOME if a.view.step is Step.MAIN and a.view.active == side.seat else w.SPENDING
            gain += a.outlook.stake(side.seat) * worth * len(letters)
    return gain


def _lose_resources(a: Appraiser, effect: e.LoseResources, reading: Context) -> float:
    gain = 0.0
    for side in _sides(a, effect.who, reading):
        held = max(len(side.resources) - (len(a.outlook.price) if side is a.outlook.me else 0), 0)
        lost = held if effect.letters is None else min(held, len(effect.letters))
        reading.tallies[Tally.RESOURCES_LOST] = reading.tallies.get(Tally.RESOURCES_LOST, 0) + lost
        gain -= a.outlook.stake(side.seat) * lost * (w.INCOME if a.view.active == side.seat else w.SPENDING)
    return gain


def _deploy(a: Appraiser, effect: e.Deploy, reading: Context) -> float:
    gain = 0.0
    for piece in a.view.select(effect.what, reading):
        if isinstance(piece, Piece) and piece.blueprint.is_deployed:
            profile = profile_of(piece.blueprint)
            if piece.owner == a.outlook.me.seat:
                gain += _best_deployment(a, piece)
            else:
                gain += a.outlook.stake(piece.owner) * profile.total / 2
    return gain


def _best_deployment(a: Appraiser, piece: Piece) -> float:
    worths = lanes.arriving(a.outlook, piece, _ALL_LANES)
    for occupant in filter(None, _row(a, piece)):
        worths[occupant.lane] -= lanes.standing(a.outlook, occupant, (occupant.lane,))[0]
    return max(worths) - profile_of(piece.blueprint).keep


def _own(a: Appraiser, selector: Selector, reading: Context) -> list[Piece]:
    return [piece for piece in on_grid(a.view.select(selector, reading)) if piece.owner == a.outlook.me.seat]


def _row(a: Appraiser, piece: Piece) -> list[Piece | None]:
    me = a.outlook.me
    return list(me.ships if profile_of(piece.blueprint).is_ship else me.structures)


def _swap(a: Appraiser, effect: e.Swap, reading: Context) -> float:
    """With only one of the pair known, the other is taken to be the best for it."""
    if not (pair := _own(a, effect.pair, reading)):
        return 0.0
    one, here = pair[0], lanes.standing(a.outlook, pair[0], _ALL_LANES)
    gains = []
    for other in pair[1:] or [piece for piece in _row(a, one) if piece and piece is not one]:
        there = lanes.standing(a.outlook, other, _ALL_LANES)
        gains.append(here[other.lane] - here[one.lane] + there[one.lane] - there[other.lane])
    return max(gains, default=0.0)


def _move(a: Appraiser, effect: e.Move, reading: Context) -> float:
    gain = 0.0
    for piece in _own(a, effect.what, reading):
        free = [lane for lane, occupant in enumerate(_row(a, piece)) if occupant is None]
        if effect.to is not None:
            free = [mark.lane for mark in _own(a, effect.to, reading)]
        worths = lanes.standing(a.outlook, piece, _ALL_LANES)
        gain += max([worths[lane] - worths[piece.lane] for lane in free], default=0.0)
    return gain


def _lasting(a: Appraiser, effect: Lasting, reading: Context) -> float:
    if isinstance(effect.rule, rules.CostChange):
        return guess(a, effect, reading)
    gain = 0.0
    later = (TURNS[effect.duration] - 0.5) * Estimate(reading.source.kind).rule_for_one(effect.rule)
    for thing in a.view.select(effect.rule.who, reading):
        now = _this_turn(a, effect.rule, thing, reading)
        if now is None or effect.duration is not Duration.TURN:
            gain += a.outlook.stake(thing.owner) * later
        gain += now or 0.0
    return gain


def _this_turn(a: Appraiser, rule: rules.Static, thing: Thing, reading: Context) -> float | None:
    """What a rule changes in the present turn, if that can be told."""
    view, outlook = a.view, a.outlook
    side = view.sides[thing.owner]
    body = thing if isinstance(thing, Piece) else side.base
    match rule, body:
        case rules.WeaponsChange(), Piece():
            return outlook.rearming(body, view.amount(rule.amount, reading, body))
        case rules.CannotAttack(), Piece():
            return outlook.rearming(body, -view.weapons(body))
        case rules.CannotLose(to=None), _:
            aimed_at = any(body in link.targets for link in view.chain if link.script)
            spared = outlook.change(body, body.durability - outlook.left(body))
            return spared + aimed_at * outlook.stake(body.owner) * w.CARD
        case rules.SurvivesBaseLoss(), Base():
            return outlook.change(body, 1 - outlook.left(body)) if outlook.left(body) <= 0 else 0.0
        case rules.CannotGainResources(), _:
            due = view.step is Step.START and view.active == side.seat
            return (
                -outlook.stake(side.seat) * due * min(len(side.income), 2 * side.hand_size + 1) * 2 * w.INCOME
            )
    return None


def _lose_game(a: Appraiser, effect: e.LoseGame, reading: Context) -> float:
    return sum([-5 * w.WIN if a.outlook.stake(s.seat) > 0 else w.WIN for s in _sides(a, effect.who, reading)])


def _win_game(a: Appraiser, effect: e.WinGame, reading: Context) -> float:
    return sum([5 * w.WIN * a.outlook.stake(side.seat) for side in _sides(a, effect.who, reading)])


HANDLERS: dict[type, Callable[[Appraiser, Any, Context], float]] = {
    e.Lose: _lose,
    e.Regain: _regain,
    e.Destroy: _destroy,
    e.Send: _send,
    e.Draw: _draw,
    e.Predict: _predict,
    e.Deny: _deny,
    e.AddResources: _add_resources,
    e.LoseResources: _lose_resources,
    e.ChangeGenerated: guess,
    e.Deploy: _deploy,
    e.Swap: _swap,
    e.Move: _move,
    Lasting: _lasting,
    e.LoseGame: _lose_game,
    e.WinGame: _win_game,
}
