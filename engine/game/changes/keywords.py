"""The keywords that act like triggers. Those of an attack are in `combat`, and Plating in `durability`."""

from dataclasses import dataclass

from engine.abilities.effects import Ability, Effect, If, May, Send
from engine.abilities.selectors import CAUSE, THIS, Done, KeywordName, Unless, Zone
from engine.game.changes import durability
from engine.game.model import seating
from engine.game.model.script import Script
from engine.game.model.state import Context, Player, State, Waiting
from engine.game.model.things import GRID, SHIP, Piece
from engine.game.queries import statics

_WEAKEN, _RETALIATE = KeywordName.WEAKEN, KeywordName.RETALIATE


@dataclass(frozen=True, slots=True)
class Upkeep(Effect):
    """All of a player's Weaken, Regenerate and Repair: one step among their start-of-turn triggers."""


@dataclass(frozen=True, slots=True)
class StayScrapped(Effect):
    """A card with Cheap repairs counts as sent to the scrap pile only once its owner leaves it there."""


UPKEEP = Script(Ability(((Upkeep(),),), optional=False, text="Weaken, Regenerate and Repair"))
CHEAP_REPAIRS = Script(
    Ability(
        ((May((Send(THIS, Zone.TOP),)), If(Unless(Done()), (StayScrapped(),))),),
        optional=False,
        text="Cheap repairs: you may put this card on top of your arsenal",
    )
)


def with_upkeep(state: State, player: Player) -> list[Piece]:
    pieces = []
    for piece in player.ships + player.structures:
        if (
            piece is not None
            and (statics.traits(state, piece) if state.altered else piece.blueprint.traits).has_upkeep
        ):
            pieces.append(piece)
    return pieces


def upkeep(state: State, pieces: list[Piece]) -> None:
    for piece in pieces:
        traits = statics.traits(state, piece) if state.altered else piece.blueprint.traits
        if traits.weaken:
            enemy, lane = seating.across(state, piece)
            if ship := enemy.ships[lane]:
                durability.hit(state, ship, traits.weaken, piece, _WEAKEN)
        if traits.regenerate:
            durability.regain(state, piece, traits.regenerate, piece)
        if traits.repair:
            for ship in state.players[piece.owner].ships:
                if ship and ship is not piece:
                    durability.regain(state, ship, traits.repair, piece)


def provoke(state: State, victim: Piece, cause: Piece | None, how: str, amount: int) -> None:
    """A card with Retaliate has lost durability. It strikes back when the line ends."""
    if cause and cause.kind is SHIP and cause is not victim and how != _RETALIATE:
        state.retaliations.append((victim, cause, amount))
        state.unsettled = True


def retaliate(state: State, retaliations: list[tuple[Piece, Piece, int]]) -> None:
    for victim, ship, amount in retaliations:
        if ship.pile is GRID:
            durability.hit(state, ship, amount, victim, _RETALIATE)


def offer_cheap_repairs(state: State, piece: Piece, cause: Piece | None) -> None:
    context = Context(piece, {CAUSE.name: [cause] if cause else []}, CHEAP_REPAIRS)
    state.riders.append(Waiting(CHEAP_REPAIRS, context, None))
    state.unsettled = True
