"""One ship's attack."""

from engine.abilities.selectors import KeywordName
from engine.abilities.triggers import Happening
from engine.game.changes import durability, triggers
from engine.game.changes.durability import ATTACK
from engine.game.flow import chain
from engine.game.model import seating
from engine.game.model.decisions import Flow
from engine.game.model.log import record, ref
from engine.game.model.state import Occurrence, Player, State, Waiting
from engine.game.model.things import GRID, Base, Link, Piece, with_durability
from engine.game.queries import statics

_BOMBARD, _SPREAD_SHOT = KeywordName.BOMBARD, KeywordName.SPREAD_SHOT
_ATTACKING = Happening.ATTACK
REDIRECTED = 1
"""The key, in an attack's `Link.picks`, of a target that text has put in place of the usual one."""


def has_combat(state: State) -> bool:
    """In the first round only the last player has."""
    return state.turn >= len(state.players)


def attackers(state: State, player: Player) -> list[Piece]:
    """The ships that have yet to attack this turn, from the left."""
    ready, attacked = [], state.attacked
    for ship in player.ships:
        if (
            ship is not None
            and not (attacked and ship in attacked)
            and (not (state.altered or ship.blueprint.traits.slow) or statics.can_attack(state, ship))
        ):
            ready.append(ship)
    return ready


def answers_to_attack(state: State, ship: Piece) -> list[Waiting]:
    event = Occurrence(_ATTACKING, seating.in_the_way(state, ship), ship, ship.owner)
    return triggers.set_off(state, event)


def contested_attack(state: State, ship: Piece, answers: list[Waiting]) -> Flow[None]:
    """An attack that text answers before it hits."""
    link = Link(ship.kind, ship)
    link.picks = {0: [seating.in_the_way(state, ship)]}
    assert answers[0].context.event is not None
    answers[0].context.event.link = link
    state.chain.append(link)
    yield from chain.answer(state, answers)
    state.chain.pop()
    if ship.pile is GRID and not link.failed and statics.can_attack(state, ship):
        redirected = with_durability(link.picks.get(REDIRECTED, []))
        strike(state, ship, redirected[0] if redirected else None, link.harmless)


def strike(state: State, ship: Piece, target: Piece | Base | None = None, prevented: bool = False) -> None:
    if target is None:
        target = seating.in_the_way(state, ship)
    if state.recording:
        record(state, "attack", ship.owner, card=ref(ship), target=ref(target))
    if state.altered:
        traits, weapons = statics.traits(state, ship), statics.weapons(state, ship)
    else:
        traits, weapons = ship.blueprint.traits, ship.card.weapons
    durability.hit(state, target, weapons, ship, ATTACK, prevented)
    if traits.bombard and isinstance(target, Piece):
        durability.hit(state, seating.behind(state, target)[0], traits.bombard, ship, _BOMBARD, prevented)
    if traits.spread_shot:
        _spread(state, ship, traits.spread_shot, prevented)


def _spread(state: State, ship: Piece, amount: int, prevented: bool) -> None:
    losses = [
        (enemy, durability.loss_taken(state, enemy, amount, ship, _SPREAD_SHOT, prevented))
        for enemy in seating.ships_facing(state.players[ship.owner])
    ]
    durability.lower_together(state, losses, ship, _SPREAD_SHOT)
