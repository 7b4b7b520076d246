"""One ship's attack."""

from itertools import repeat

from engine.abilities.selectors import KeywordName, Kind
from engine.abilities.statics import CannotAttack, Deed
from engine.game.changes import characteristics, durability, triggers
from engine.game.changes.durability import Harm, hit
from engine.game.flow import chain
from engine.game.model import seating
from engine.game.model.context import Waiting
from engine.game.model.decisions import Flow
from engine.game.model.events import BY_ATTACK, ON_ATTACK, ON_ATTACKED, ON_LOSS, Occurrence
from engine.game.model.layers import OF_ATTACK
from engine.game.model.log import record, ref
from engine.game.model.seating import in_the_way
from engine.game.model.state import Player, State
from engine.game.model.things import GRID, Base, Link, Piece, with_durability
from engine.game.queries import restrictions

_BOMBARD, _SPREAD_SHOT = KeywordName.BOMBARD, KeywordName.SPREAD_SHOT
_BASE, _BE_ATTACKED = Kind.BASE, Deed.BE_ATTACKED


def has_combat(state: State) -> bool:
    """In the first round only the last player has."""
    return state.turn >= len(state.players) and not state.cut_short


def attackers(state: State, player: Player) -> list[Piece]:
    """The ships that have yet to attack in this combat, from the left."""
    ready = []
    for ship in player.ships:
        if ship is None:
            continue
        if state.guarded or ship.traits.slow:
            if state.attacked.count(ship) < restrictions.attacks_allowed(state, ship):
                ready.append(ship)
        elif ship not in state.attacked:
            ready.append(ship)
    return ready


def target_of(state: State, ship: Piece) -> Piece | Base | None:
    """The nearest thing in its lane that can be attacked."""
    if _BE_ATTACKED not in state.statics:
        return in_the_way(state, ship)
    for body in seating.file_facing(state.players[ship.owner], ship.lane):
        if not restrictions.forbids(state, _BE_ATTACKED, body):
            return body
    return None


def attack(state: State, ship: Piece) -> Flow[None]:
    """Text answers it first, and may stop it or turn it elsewhere."""
    if (intended := target_of(state, ship)) is None:
        return
    event = Occurrence(ON_ATTACK, intended, ship, ship.owner)
    outer = _set_attack(state, (ship, intended))
    if answers := triggers.set_off(state, event):
        yield from _contest(state, ship, event, answers)
    elif ON_ATTACKED in state.listeners or state.replacers:
        yield from _hit(state, ship, intended, None)
    else:
        strike(state, ship, intended)
    _set_attack(state, outer)


def _contest(state: State, ship: Piece, event: Occurrence, answers: list[Waiting]) -> Flow[None]:
    intended = event.subject
    link = event.link = Link(ship.kind, ship)
    link.picks = {0: [intended] if intended else []}
    state.chain.append(link)
    if tolls := [answer for answer in answers if answer.script.is_toll]:
        yield from chain.answer(state, tolls)
        answers = [] if link.failed else [answer for answer in answers if not answer.script.is_toll]
        if link.failed:
            triggers.forget(state, event)
    yield from chain.answer(state, answers)
    state.chain.pop()
    stopped = link.failed or event.cancelled or restrictions.applies(state, CannotAttack, ship)
    if ship.pile is GRID and not stopped and not (ship.traits.slow and ship.deployed_on == state.turn):
        redirected = (
            with_durability([event.subject]) if event.subject and event.subject is not intended else []
        )
        if target := (redirected[0] if redirected else target_of(state, ship)):
            yield from _hit(state, ship, target, link)
    if state.timed:
        yield from chain.finish(state, link)


def _hit(state: State, ship: Piece, target: Piece | Base, link: Link | None) -> Flow[None]:
    _set_attack(state, (ship, target))
    before = target.durability
    strike(state, ship, target, link)
    if state.proposals:
        yield from chain.run_riders(state)
    if ON_ATTACKED in state.listeners:
        triggers.emit(
            state, Occurrence(ON_ATTACKED, target, ship, ship.owner, max(before - target.durability, 0))
        )


def _set_attack(state: State, attack: tuple[Piece, Piece | Base] | None) -> tuple[Piece, Piece | Base] | None:
    """Gives the attack that was under way."""
    earlier, state.attack = state.attack, attack
    if OF_ATTACK in state.volatile and attack != earlier:
        characteristics.refresh(state)
    return earlier


def strike(state: State, ship: Piece, target: Piece | Base, link: Link | None = None) -> None:
    if state.recording:
        record(state, "attack", ship.owner, card=ref(ship), target=ref(target))
    traits = ship.traits
    hit(state, target, traits.weapons, ship, BY_ATTACK, link)
    if traits.bombard and isinstance(target, Piece):
        hit(state, seating.behind(state, target)[0], traits.bombard, ship, _BOMBARD, link)
    if traits.spread_shot:
        losses = [*zip(seating.ships_facing(state.players[ship.owner]), repeat(traits.spread_shot))]
        durability.lose(state, losses, Harm(ship, _SPREAD_SHOT, link))


def make_plain_attacks(state: State, ships: list[Piece]) -> None:
    """Take off the front of `ships` those whose attack only dents its target, and make their attacks.

    Most are such, and nothing follows from them. A recorded game takes the long way, with the same result.
    """
    heeded = ON_ATTACK in state.listeners or ON_ATTACKED in state.listeners or ON_LOSS in state.listeners
    altered = state.guarded or ON_LOSS in state.replacers or state.volatile
    if heeded or altered or state.recording or state.unsettled or state.cut_short:
        return
    while ships:
        ship = ships[0]
        target, traits = in_the_way(state, ship), ship.traits
        if (
            traits.weapons >= target.durability
            or traits.spread_shot
            or ON_ATTACK in ship.blueprint.own_triggers
        ):
            return
        if target.kind is not _BASE and (traits.bombard or target.traits.plating or target.traits.retaliate):
            return
        target.durability -= traits.weapons
        state.attacked.append(ship)
        del ships[0]


def foresee(state: State, ship: Piece) -> tuple[Piece | Base, int] | None:
    """What a ship's weapons would hit as things stand, and what that would lose."""
    if (target := target_of(state, ship)) is None:
        return None
    outer = _set_attack(state, (ship, target))
    loss = durability.foreseen(state, target, ship.traits.weapons, ship, BY_ATTACK)
    _set_attack(state, outer)
    return target, loss
