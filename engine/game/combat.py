"""One ship's attack."""

from engine.abilities.selectors import KeywordName
from engine.abilities.triggers import Happening
from engine.game import chain, durability, seating, statics, triggers
from engine.game.decisions import Flow
from engine.game.durability import ATTACK
from engine.game.log import record, ref
from engine.game.state import Occurrence, Player, State, Waiting
from engine.game.things import GRID, Base, Link, Piece, with_durability

_SLOW, _BOMBARD, _SPREAD_SHOT = KeywordName.SLOW, KeywordName.BOMBARD, KeywordName.SPREAD_SHOT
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
        if ship and ship not in attacked:
            in_doubt = state.altered or _SLOW in ship.blueprint.keywords
            if not in_doubt or statics.can_attack(state, ship):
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
        strike(state, ship, redirected[0] if redirected else seating.in_the_way(state, ship), link.harmless)


def strike(state: State, ship: Piece, target: Piece | Base, prevented: bool = False) -> None:
    if state.recording:
        record(state, "attack", ship.owner, card=ref(ship), target=ref(target))
    if state.altered:
        amounts, weapons = statics.keywords(state, ship), statics.weapons(state, ship)
    else:
        amounts, weapons = ship.blueprint.keywords, ship.card.weapons
    durability.hit(state, target, weapons, ship, ATTACK, prevented)
    if not amounts:
        return
    if _BOMBARD in amounts and isinstance(target, Piece):
        durability.hit(state, seating.behind(state, target)[0], amounts[_BOMBARD], ship, _BOMBARD, prevented)
    if _SPREAD_SHOT in amounts:
        losses = [
            (enemy, durability.loss_taken(state, enemy, amounts[_SPREAD_SHOT], ship, _SPREAD_SHOT, prevented))
            for enemy in seating.ships_facing(state.players[ship.owner])
        ]
        durability.lower_together(state, losses, ship, _SPREAD_SHOT)
