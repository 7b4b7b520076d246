"""Plans a main phase: a lethal line if there is one, else the best moves or the second draw."""

from engine.bots.estimate import shortcuts
from engine.bots.estimate.outlook import ALL_LANES, Outlook
from engine.bots.estimate.profiles import profile_of
from engine.bots.evaluation import weights as w
from engine.bots.greedy import budget, deploying, using
from engine.bots.greedy.budget import Step
from engine.bots.greedy.trials import trial_of
from engine.bots.greedy.using import menace
from engine.bots.trial.trying import DRAW, PASS, STANDING_PASS, Move, copy_of
from engine.game.model.menu import Menu
from engine.game.model.things import Base
from engine.game.seats.view import Side


def plan(outlook: Outlook, menu: Menu) -> list[Step]:
    """For a lethal line it leaves `outlook.prey` set."""
    sight = menace(outlook, menu)
    for side in outlook.enemies:
        if side.base.durability <= sight and (steps := _lethal_line(outlook, menu, side)) is not None:
            return steps
    moves = deploying.offers(outlook, menu.cards) if menu.cards else []
    if menu.placements:
        moves += deploying.placements(outlook, menu)
    if menu.uses:
        if menu.may_draw and not moves and _draws_first(outlook, menu):
            return [DRAW]
        moves += using.offers(outlook, enumerate(menu.uses, menu.first_use))
    return budget.best(outlook, moves, menu.funds, menu.may_draw)[1]


def _draws_first(outlook: Outlook, menu: Menu) -> bool:
    """With nothing to deploy, a use is as good after the second draw, unless it pays for a card."""
    pays = any(using.text_of(option).use.pays for option in menu.uses)
    return not pays and outlook.drawing(outlook.me, 1) > 0.0


def _lethal_line(outlook: Outlook, menu: Menu, enemy: Side) -> list[Step] | None:
    """The steps that bring a base down in this turn, if any do. The attacks alone may."""
    base = enemy.base
    if base.durability > _reach(outlook, menu) or not enemy.alive:
        return None
    if (needed := outlook.left(base)) <= 0:
        return [] if _is_the_last(outlook, base) else None
    outlook.hunt(base)
    moves = deploying.rushing(outlook, menu.cards) if menu.cards else []
    moves += using.offers(outlook, enumerate(menu.uses, menu.first_use))
    gain, steps = budget.best(outlook, moves, menu.funds)
    if gain > w.RUSH * (needed - 0.5):
        return steps
    outlook.hunt(None)
    return None


def _is_the_last(outlook: Outlook, base: Base) -> bool:
    return all(side.base is base or not side.alive for side in outlook.enemies)


def _reach(outlook: Outlook, menu: Menu) -> int:
    """The most that this turn might take from a base. It errs on the side of hope."""
    reach = best_new = all_new = 0
    for piece in menu.cards:
        profile = profile_of(piece.blueprint)
        reach += profile.reach
        all_new += profile.weapons
        if profile.weapons > best_new:
            best_new = profile.weapons
    room, strongest = 0, best_new
    for lane in ALL_LANES:
        ship = outlook.me.ships[lane]
        enemy, opposite = outlook.fronts[lane]
        if enemy.ships[opposite] is None and enemy.structures[opposite] is None:
            weapons = 0 if ship is None else ship.traits.weapons
            reach += weapons
            if weapons < best_new:
                room += best_new - weapons
        elif ship is not None:
            if ship.card.weapons > strongest:
                strongest = ship.card.weapons
            reach += ship.blueprint.traits.bombard
    reach += room if room < all_new else all_new
    for option in menu.uses:
        text = using.text_of(option)
        reach += text.reach + strongest * text.use.unblocks
    return reach


def closing(outlook: Outlook, menu: Menu) -> int:
    """Recycle if text rewards it. Then attack, choosing the order only where that matters."""
    if menu.scrap and outlook.view.heeds_recycling:
        index = menu.recycling(min(menu.scrap, key=lambda piece: profile_of(piece.blueprint).total))
        if _recycling_pays(outlook, index):
            return index
    for ship in outlook.me.ships:
        if ship is not None and ship.blueprint.traits.spread_shot and ship.lane:
            return PASS
    return STANDING_PASS


def _recycling_pays(outlook: Outlook, index: int) -> bool:
    me, gain = outlook.me, 0.0
    outlook.refresh()
    outlook.prey = None
    for piece in filter(None, (*me.ships, *me.structures, *me.waiting)):
        for text in profile_of(piece.blueprint).on_recycling:
            if (quickly := shortcuts.estimate(text, outlook, piece, piece.lane)) is None:
                return outlook.may_try and trial_of(outlook).of(index, Move(copy_of(piece))).gain > w.INCOME
            gain += quickly
    return gain > w.RECYCLING + w.INCOME
