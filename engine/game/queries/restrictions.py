"""What the static rules at work allow and forbid. With none at work, each answer is a look-up."""

from typing import Any, TypeVar

from engine.abilities import statics as r
from engine.abilities.selectors import KeywordName, Kind, This
from engine.abilities.statics import CannotAttack, Deed, ExtraAttacks, Static, Untargetable
from engine.abilities.triggers import Happening, Trigger
from engine.game.model.context import Context, Standing
from engine.game.model.events import BY_ATTACK, ON_LOSS, ON_RECYCLE
from engine.game.model.state import Player, Restrictions, State
from engine.game.model.things import ATTACHED, GRID, Base, Link, Piece, Thing
from engine.game.queries import recollection, selection
from engine.game.queries.selection import matches
from engine.resources import without

S = TypeVar("S", bound=Static)
_DEPLOY, _BE_REPLACED = Deed.DEPLOY, Deed.BE_REPLACED
_RECYCLE, _REGAIN = Deed.RECYCLE, Deed.REGAIN


def applying(state: State, kind: type[S], thing: Thing) -> list[tuple[S, Standing]]:
    """The rules of one kind that apply to a thing now. Those on targets are left to `can_target`."""
    return _applying(state, state.statics, kind, thing) if kind in state.statics else []


def _applying(
    state: State, index: Restrictions, kind: type | Deed, thing: Thing
) -> list[tuple[Any, Standing]]:
    found: list[tuple[Any, Standing]] = []
    if not (rules := index.get(kind)):
        return found
    index[kind] = []  # A rule's condition may come back to this question, and must not go round.
    for static, condition, standing in rules:
        if standing.muted or (standing.owner is not None and standing.owner != thing.owner):
            continue
        if standing.things is not None:
            if thing in standing.things:
                found.append((static, standing))
        elif matches(state, static.who, thing, standing.context) and (
            condition is None or selection.holds(state, condition, standing.context)
        ):
            found.append((static, standing))
    index[kind] = rules
    return found


def applies(state: State, kind: type[Static], thing: Thing) -> bool:
    return kind in state.statics and bool(applying(state, kind, thing))


def forbids(state: State, deed: Deed, who: Thing, what: Thing | None = None) -> bool:
    """`what` is the card to be deployed, or the action or reaction to be used."""
    if deed not in state.statics:
        return False
    for rule, standing in _applying(state, state.statics, deed, who):
        if rule.what is not None and not (what and matches(state, rule.what, what, standing.context)):
            continue
        if not rule.allowed:
            return True
        done = recollection.earlier(state, Trigger(Happening(deed.value), rule.what), standing.context)
        if sum(event.actor == who.owner for event in done) >= rule.allowed:
            return True
    return False


def is_pinned(state: State, deed: Deed, piece: Piece, mover: Context) -> bool:
    """An ability in use is an action or a reaction, whatever its card is."""
    return forbids(state, deed, piece, mover.link if mover.link and mover.link.kind else mover.source)


def attacks_allowed(state: State, ship: Piece) -> int:
    """In one combat."""
    if ship.traits.slow and ship.deployed_on == state.turn:
        return 0
    if CannotAttack in state.statics and applying(state, CannotAttack, ship):
        return 0
    if ExtraAttacks not in state.statics:
        return 1
    return 1 + sum(rule.count for rule, _ in applying(state, ExtraAttacks, ship))


def durability_cap(state: State, thing: Piece | Base) -> int:
    cap = thing.maximum if isinstance(thing, Base) else thing.traits.durability
    if state.statics and r.DurabilityCap in state.statics:
        for static, _ in applying(state, r.DurabilityCap, thing):
            cap = max(cap, static.maximum)
    return cap


def room_to_regain(state: State, thing: Piece | Base) -> int:
    if state.statics and forbids(state, _REGAIN, thing):
        return 0
    return durability_cap(state, thing) - thing.durability


def is_immune(state: State, thing: Thing, cause: Piece | None, by_weapons: bool) -> bool:
    if not by_weapons and applies(state, r.OnlyWeaponsHarm, thing):
        return True
    return r.CannotLose in state.statics and any(
        static.to is None or selection.is_culprit(state, static.to, cause, standing.context)
        for static, standing in applying(state, r.CannotLose, thing)
    )


def ignores(state: State, cause: Piece | None, keyword: KeywordName, how: str) -> bool:
    return (
        cause is not None
        and r.Ignores in state.statics
        and any(
            rule.keyword is keyword and (how == BY_ATTACK or not rule.attacks_only)
            for rule, _ in applying(state, r.Ignores, cause)
        )
    )


def capped(state: State, victim: Piece | Base, loss: int) -> int:
    for rule, _ in applying(state, r.LossCap, victim):
        before = (e.amount for e in state.history if e.happening is ON_LOSS and e.subject is victim)
        loss = min(loss, rule.most - sum(before) if rule.per_turn else rule.most)
    return max(loss, 0)


def destructible(state: State, things: list[Thing]) -> list[Piece]:
    pieces = [thing for thing in things if type(thing) is Piece and thing.pile in (GRID, ATTACHED)]
    if r.Indestructible in state.statics:
        return [piece for piece in pieces if not applying(state, r.Indestructible, piece)]
    return pieces


def targetable(state: State, things: list[Thing], kind: Kind | None, user: Player) -> list[Thing]:
    """Most wards are a card's own, so it alone need be asked about."""
    warded = []
    for rule, _, standing in state.wards[Untargetable]:
        if type(rule.who) is not This or Link in map(type, things):
            warded = things
            break
        warded.append(standing.context.source)
    allowed = [*things]
    for thing in warded:
        if thing in allowed and not can_target(state, thing, kind, user):
            allowed.remove(thing)
    return allowed


def can_target(state: State, thing: Thing, kind: Kind | None, user: Player) -> bool:
    for static, _ in _applying(state, state.wards, Untargetable, thing):
        if kind in static.by and not (static.opponents_only and state.players[thing.owner].base is user.base):
            return False
    return True


def may_draw(state: State, player: Player) -> bool:
    if r.DrawLimit in state.statics:
        for limit, _ in applying(state, r.DrawLimit, player.thing):
            its_time = player is state.active if limit.own_turn else player.base is not state.active.base
            if its_time and player.drawn >= limit.cards:
                return False
    return not player.absent


def may_gain(state: State, player: Player) -> bool:
    return not applies(state, r.CannotGainResources, player.thing)


def recycles_left(state: State, player: Player) -> int:
    """How many cards of their scrap pile a player may still recycle this turn."""
    left = len(player.scrap)
    for rule, _ in _applying(state, state.statics, _RECYCLE, player.thing):
        done = sum(event.happening is ON_RECYCLE and event.actor == player.seat for event in state.history)
        left = min(left, max(rule.allowed - done, 0))
    return left


def recyclable(state: State, player: Player) -> list[Piece]:
    return [] if _RECYCLE in state.statics and not recycles_left(state, player) else [*player.scrap]


def kept_resources(state: State, player: Player) -> str:
    """Those that last into the player's new turn: of a faction before credits."""
    kept, left = "", player.resources
    for rule, _ in applying(state, r.KeepsResources, player.thing):
        keeping = "".join(letter for letter in left if rule.letter in ("", letter))[: rule.most]
        kept, left = kept + keeping, without(left, keeping)
    return kept


def limits_lanes(state: State) -> bool:
    """Whether `open_lanes` could leave any out."""
    return r.MustDeploy in state.statics or _DEPLOY in state.statics or _BE_REPLACED in state.statics


def open_lanes(state: State, piece: Piece) -> list[int]:
    """Where a card may be deployed."""
    row = enumerate(state.players[piece.owner].row_of(piece))
    lanes = [lane for lane, occupant in row if not (occupant and forbids(state, _BE_REPLACED, occupant))]
    if r.MustDeploy in state.statics or _DEPLOY in state.statics:
        last = piece.lane
        lanes = [lane for lane in lanes if _may_go(state, piece, lane)]
        piece.lane = last
    return lanes


def _may_go(state: State, piece: Piece, lane: int) -> bool:
    piece.lane = lane
    for rule, standing in applying(state, r.MustDeploy, piece):
        if not selection.holds(state, rule.condition, standing.context):
            return False
    return not forbids(state, _DEPLOY, state.players[piece.owner].thing, piece)


def survives(state: State, base: Base) -> bool:
    if r.SurvivesBaseLoss not in state.statics:
        return False
    return applies(state, r.SurvivesBaseLoss, base) or any(
        applies(state, r.SurvivesBaseLoss, state.players[seat].thing) for seat in base.seats
    )
