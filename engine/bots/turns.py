"""Plans a main phase: a lethal line if there is one, else the best moves or the second draw."""

from collections.abc import Sequence
from typing import Any

from engine.bots import moves
from engine.bots import weights as w
from engine.bots.appraisal import Appraiser
from engine.bots.moves import DRAW, PASS, STANDING_PASS
from engine.bots.outlook import LANE_PAIRS, Outlook
from engine.bots.profiles import Text, profile_of
from engine.game.decisions import SECOND_DRAW, DeployCard, RecycleCard
from engine.game.things import Base, Piece
from engine.game.view import Side, View


def plan(outlook: Outlook, options: Sequence[Any]) -> list[int]:
    """The options to take, in order. For a lethal line it leaves `outlook.prey` set."""
    offers = moves.offers(options)
    for base in _within_reach(outlook, offers):
        needed = outlook.left(base)
        if needed <= 0 and outlook.unopposed():
            return []
        outlook.prey = base
        gain, steps = best(Appraiser(outlook, moves.spending), offers)
        if needed <= 0 or gain > w.RUSH * (needed - 0.5):
            return steps
        outlook.prey = None
    may_draw = len(options) > DRAW and options[DRAW] is SECOND_DRAW and outlook.drawing(outlook.me, 1) > 0
    return best(Appraiser(outlook, moves.spending), offers, may_draw)[1]


def best(appraiser: Appraiser, offers: moves.Offers, may_draw: bool = False) -> moves.Plan:
    if open_moves := moves.worthwhile(appraiser, offers):
        open_moves += moves.reserves(appraiser.view.hand)
    return moves.best(appraiser.outlook, open_moves, may_draw)


def _within_reach(outlook: Outlook, offers: moves.Offers) -> list[Base]:
    """The enemy bases that this turn might bring down. It errs on the side of hope."""
    view, me, facing = outlook.view, outlook.me, outlook.facing
    sides = view.sides
    reach = strongest = 0
    any_open = False
    for lane, opposite in LANE_PAIRS:
        enemy, ship = sides[facing[lane]], me.ships[lane]
        if not (enemy.ships[opposite] or enemy.structures[opposite]):
            any_open = True
            if ship:
                reach += view.weapons(ship)
        elif ship:
            strongest = max(strongest, view.weapons(ship))
            reach += profile_of(ship.blueprint).bombard
    unblockers = 0
    for _, option in offers:
        profile = profile_of(option.card.blueprint)
        if type(option) is DeployCard:
            if profile.weapons > strongest:
                strongest = profile.weapons
            reach += profile.reach + (profile.weapons if any_open else profile.bombard)
        else:
            text = profile.texts[id(option.ability)]
            reach += text.reach
            unblockers += text.unblocks
    reach += strongest * unblockers
    bases = []
    for side in sides:
        if (
            side.base.durability <= reach
            and side.base is not me.base
            and side.base not in bases
            and side.alive
        ):
            bases.append(side.base)
    return bases


def closing(view: View, seat: int, options: Sequence[Any]) -> int:
    """Recycle if text rewards it. Then attack, choosing the order only where that matters."""
    me = view.sides[seat]
    if me.scrap and (rewards := _recycling_rewards(me)):
        appraiser = Appraiser(Outlook(view, seat))
        if sum(appraiser.using(piece, text) for piece, text in rewards) > w.RECYCLING + w.INCOME:
            offered = [index for index, option in enumerate(options) if type(option) is RecycleCard]
            return min(offered, key=lambda index: profile_of(options[index].card.blueprint).total)
    for ship in me.ships[1:]:
        if ship and profile_of(ship.blueprint).spreads:
            return PASS
    return STANDING_PASS


def _recycling_rewards(me: Side) -> list[tuple[Piece, Text]]:
    pieces = filter(None, (*me.ships, *me.structures, *me.waiting))
    return [(piece, text) for piece in pieces for text in profile_of(piece.blueprint).on_recycling]
