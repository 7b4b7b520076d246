"""Plans a main phase: a lethal line if there is one, else the best moves or the second draw."""

from engine.bots import budget, moves
from engine.bots import weights as w
from engine.bots.appraisal import Appraiser
from engine.bots.budget import PASS, STANDING_PASS, Plan, Step
from engine.bots.lanes import Lanes
from engine.bots.outlook import LANE_PAIRS, Outlook
from engine.bots.profiles import profile_of
from engine.game.menu import Menu
from engine.game.things import Base
from engine.game.view import View


def plan(outlook: Outlook, menu: Menu) -> list[Step]:
    """For a lethal line it leaves `outlook.prey` set."""
    for base in _within_reach(outlook, menu):
        needed = outlook.left(base)
        if needed <= 0 and outlook.unopposed():
            return []
        outlook.prey = base
        gain, steps = _best(outlook, menu, False)
        if needed <= 0 or gain > w.RUSH * (needed - 0.5):
            return steps
        outlook.prey = None
    return _best(outlook, menu, menu.may_draw and outlook.drawing(outlook.me, 1) > 0)[1]


def _best(outlook: Outlook, menu: Menu, may_draw: bool) -> Plan:
    """Of the deployments and uses that gain more than their cards are worth in hand."""
    worthwhile = []
    if menu.cards:
        lanes = Lanes(outlook, True, w.WIN) if outlook.prey else Lanes(outlook)
        for piece in menu.cards:
            if (move := moves.deployment(outlook, lanes, piece)).gain > 0:
                worthwhile.append(move)
    index = menu.first_use
    for option in menu.uses:
        if (move := moves.use(outlook, option, index, moves.spending)).gain > 0:
            worthwhile.append(move)
        index += 1
    if worthwhile:
        moves.add_reserves(worthwhile, outlook.view.hand)
    return budget.best(outlook, worthwhile, may_draw)


def _within_reach(outlook: Outlook, menu: Menu) -> list[Base]:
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
    for piece in menu.cards:
        profile = profile_of(piece.blueprint)
        if profile.weapons > strongest:
            strongest = profile.weapons
        reach += profile.reach + (profile.weapons if any_open else profile.bombard)
    for option in menu.uses:
        text = profile_of(option.card.blueprint).texts[id(option.ability)]
        reach += text.reach + strongest * text.unblocks
    bases = []
    for side in sides:
        base = side.base
        if base.durability <= reach and base is not me.base and base not in bases and side.alive:
            bases.append(base)
    return bases


def closing(view: View, seat: int, menu: Menu) -> int:
    """Recycle if text rewards it. Then attack, choosing the order only where that matters."""
    me = view.sides[seat]
    if menu.scrap and view.heeds_recycling and _recycling_pays(view, seat):
        return menu.recycling(min(menu.scrap, key=lambda piece: profile_of(piece.blueprint).total))
    for ship in me.ships[1:]:
        if ship and profile_of(ship.blueprint).spreads:
            return PASS
    return STANDING_PASS


def _recycling_pays(view: View, seat: int) -> bool:
    me, appraiser = view.sides[seat], Appraiser(Outlook(view, seat))
    gain = 0.0
    for piece in filter(None, (*me.ships, *me.structures, *me.waiting)):
        for text in profile_of(piece.blueprint).on_recycling:
            gain += appraiser.using(piece, text)
    return gain > w.RECYCLING + w.INCOME
