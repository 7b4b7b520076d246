"""The keywords that act like triggers. Those of an attack are in `combat`, and Plating in `durability`."""

from dataclasses import dataclass
from operator import attrgetter

from engine.abilities.effects import Ability, Effect, If, May, Send
from engine.abilities.selectors import CAUSE, THIS, Done, KeywordName, Unless, Zone
from engine.abilities.statics import HasKeyword
from engine.game import durability, seating, statics
from engine.game.blueprint import UPKEEP_KEYWORDS
from engine.game.script import Script
from engine.game.state import Context, Player, State, Waiting
from engine.game.things import GRID, SHIP, Piece

_WEAKEN, _REGENERATE, _REPAIR = UPKEEP_KEYWORDS
_RETALIATE = KeywordName.RETALIATE
_HAS_UPKEEP = attrgetter("blueprint.has_upkeep")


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
    if HasKeyword in state.statics:
        return [
            c for c in player.deployed() if not statics.keywords(state, c).keys().isdisjoint(UPKEEP_KEYWORDS)
        ]
    return [*filter(_HAS_UPKEEP, filter(None, player.ships + player.structures))]


def upkeep(state: State, pieces: list[Piece]) -> None:
    for piece in pieces:
        amounts = statics.keywords(state, piece)
        if _WEAKEN in amounts:
            enemy, lane = seating.across(state, piece)
            if ship := enemy.ships[lane]:
                durability.hit(state, ship, amounts[_WEAKEN], piece, _WEAKEN)
        if _REGENERATE in amounts:
            durability.regain(state, piece, amounts[_REGENERATE], piece)
        if _REPAIR in amounts:
            for ship in state.players[piece.owner].ships:
                if ship and ship is not piece:
                    durability.regain(state, ship, amounts[_REPAIR], piece)


def provoke(state: State, victim: Piece, cause: Piece | None, how: str, amount: int) -> None:
    """A card with Retaliate has lost durability. It strikes back when the line ends."""
    if amount and cause and cause.kind is SHIP and cause is not victim and how != _RETALIATE:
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
