"""What the static rules at work make of a thing. With none at work, each answer is a look-up."""

from typing import Any, TypeVar

from engine.abilities import statics as rule
from engine.abilities.compiled import walk
from engine.abilities.selectors import Chosen, Every, Joined, KeywordName, Kind, Named, Selector, This, Where
from engine.abilities.statics import Static
from engine.game.model.state import Player, Standing, State
from engine.game.model.things import Base, Piece, Thing
from engine.game.model.traits import Traits
from engine.game.queries import measures, selection
from engine.resources import discounted, in_order

S = TypeVar("S", bound=Static)


def applying(state: State, kind: type[S], thing: Thing) -> list[tuple[S, Standing]]:
    """The rules of one kind that apply to a thing now."""
    found: list[tuple[Any, Standing]] = []
    for static, condition, standing in state.statics.get(kind, ()):
        if standing.things is not None:
            if thing in standing.things:
                found.append((static, standing))
        elif type(static.who) is This and thing is not standing.context.source:
            continue
        elif (id(static), standing) not in state.weighing:
            state.weighing.append((id(static), standing))
            if selection.matches(state, static.who, thing, standing.context) and (
                condition is None or measures.holds(state, condition, standing.context)
            ):
                found.append((static, standing))
            state.weighing.pop()
    return found


def applies(state: State, kind: type[Static], thing: Thing) -> bool:
    return kind in state.statics and bool(applying(state, kind, thing))


def covers_latecomers(static: Static) -> bool:
    """Whether a lasting rule goes on looking for what it applies to, or settles that when it begins."""
    if isinstance(static, rule.WeaponsChange | rule.HasKeyword | rule.HasStatus | rule.DurabilityCap):
        return False
    chosen = any(isinstance(node, Chosen) for node in walk(static.who))
    return not chosen and (isinstance(static, rule.CostChange) or _is_general(static.who))


def _is_general(who: Selector) -> bool:
    if isinstance(who, Named | Where):
        return _is_general(who.things)
    if isinstance(who, Joined):
        return all(map(_is_general, who.parts))
    return isinstance(who, Every)


def keywords(state: State, piece: Piece) -> dict[KeywordName, int]:
    """Printed and granted. The result must not be changed."""
    totals = piece.blueprint.keywords
    if rule.HasKeyword in state.statics:
        for static, _ in applying(state, rule.HasKeyword, piece):
            name = static.keyword.name
            totals = totals | {name: totals.get(name, 0) + static.keyword.amount}
    return totals


def traits(state: State, piece: Piece) -> Traits:
    """Unless `state.altered`, they are those of its blueprint."""
    totals = keywords(state, piece)
    return piece.blueprint.traits if totals is piece.blueprint.keywords else Traits(totals)


def statuses(state: State, thing: Thing) -> list[str]:
    return sorted({static.status for static, _ in applying(state, rule.HasStatus, thing)})


def weapons(state: State, piece: Piece) -> int:
    total = piece.card.weapons
    if rule.WeaponsChange not in state.statics:
        return total
    for static, standing in applying(state, rule.WeaponsChange, piece):
        if standing.timed:
            total += standing.amounts.get(piece, 0)
        else:
            state.weighing.append((id(static), standing))
            total += measures.amount(state, static.amount, standing.context, piece)
            state.weighing.pop()
    return max(total, 0)


def can_attack(state: State, ship: Piece) -> bool:
    if ship.deployed_on == state.turn and traits(state, ship).slow:
        return False
    return rule.CannotAttack not in state.statics or not applying(state, rule.CannotAttack, ship)


def cost(state: State, piece: Piece) -> str:
    total = piece.blueprint.cost
    if not state.repriced:
        return total
    changes = [static for static, _ in applying(state, rule.CostChange, piece)]
    total += "".join(change.more for change in changes)
    return in_order(discounted(total, "".join(change.less for change in changes)))


def durability_cap(state: State, thing: Piece | Base) -> int:
    cap = thing.maximum if isinstance(thing, Base) else thing.card.durability
    if rule.DurabilityCap in state.statics:
        for static, _ in applying(state, rule.DurabilityCap, thing):
            cap = max(cap, static.maximum)
    return cap


def is_immune(state: State, thing: Thing, cause: Piece | None, by_weapons: bool) -> bool:
    if not state.altered:
        return False
    if not by_weapons and applies(state, rule.OnlyWeaponsHarm, thing):
        return True
    if rule.CannotLose not in state.statics:
        return False
    # An Action ability's loss comes from an action as well as from its card.
    uses = [link for link in state.chain[-1:] if link.source is cause and link.started]
    culprits: list[Thing] = [cause, *uses] if cause else []
    return any(
        static.to is None or any(selection.matches(state, static.to, c, standing.context) for c in culprits)
        for static, standing in applying(state, rule.CannotLose, thing)
    )


def can_target(state: State, thing: Thing, kind: Kind | None, user: Player) -> bool:
    for static, _ in applying(state, rule.Untargetable, thing):
        if kind in static.by and not (static.opponents_only and state.players[thing.owner].base is user.base):
            return False
    return True


def may_draw(state: State, player: Player) -> bool:
    if rule.DrawLimit in state.statics:
        for limit, _ in applying(state, rule.DrawLimit, player.thing):
            its_time = player is state.active if limit.own_turn else player.base is not state.active.base
            if its_time and player.drawn >= limit.cards:
                return False
    return not player.absent


def may_gain(state: State, player: Player) -> bool:
    return not applies(state, rule.CannotGainResources, player.thing)


def survives(state: State, base: Base) -> bool:
    if rule.SurvivesBaseLoss not in state.statics:
        return False
    return applies(state, rule.SurvivesBaseLoss, base) or any(
        applies(state, rule.SurvivesBaseLoss, state.players[seat].thing) for seat in base.seats
    )
