"""The moves open to a seat, and what each gains."""

from collections.abc import Sequence

from engine.abilities.selectors import SUBJECT, Kind
from engine.bots import shortcuts
from engine.bots import weights as w
from engine.bots.appraisal import Appraiser, Spending
from engine.bots.budget import Move, best_plan
from engine.bots.lanes import NEVER, Lanes
from engine.bots.outlook import LANE_PAIRS, LAST_LANE, Outlook
from engine.bots.profiles import Profile, profile_of
from engine.game.decisions import UseText
from engine.game.things import Piece
from engine.resources import LETTERS

_REACTION = Kind.REACTION


def use(outlook: Outlook, option: UseText, index: int, spending: Spending | None = None) -> Move:
    card, price = option.card, option.price
    text = profile_of(card.blueprint).texts[id(option.ability)]
    if text.needs_opponent and outlook.unopposed():
        return Move(0.0, price, index, (), text)
    outlook.price = price
    gain = shortcuts.add_up(text.shortcuts, outlook, card, card.lane)
    if gain is None:
        gain = Appraiser(outlook, spending).using(card, text, price, option.cue)
    gain -= text.keep + w.SPENDING * len(price)
    if gain > 0 and not text.script.is_card and not option.cue:
        gain -= w.TEDIUM * (1 + outlook.view.times_used(option))
    return Move(gain, price, index, (), text)


def deployment(outlook: Outlook, lanes: Lanes, piece: Piece) -> Move:
    profile = profile_of(piece.blueprint)
    price = outlook.view.cost(piece)
    besides = (0.0 if profile.arrivals else profile.arrival) - profile.keep - w.SPENDING * len(price)
    gains = lanes.deploying(profile, besides)
    if outlook.prey and profile.is_ship:
        _add_rush(outlook, profile, gains)
    if profile.arrivals:
        _add_arrival(outlook, piece, profile, gains)
    return Move(max(gains), price, piece, gains)


def _add_arrival(outlook: Outlook, piece: Piece, profile: Profile, gains: list[float]) -> None:
    """On-deploy text is read once for all the lanes that are alike to it, in the best of them."""
    read: dict[object, float] = {}
    for lane in sorted(range(len(gains)), key=gains.__getitem__, reverse=True):
        if gains[lane] <= NEVER / 2:
            break
        likeness: object = lane if profile.looks_around else None
        if profile.looks_ahead and not profile.looks_around:
            enemy = outlook.view.sides[outlook.facing[lane]]
            likeness = enemy, enemy.ships[LAST_LANE - lane], enemy.structures[LAST_LANE - lane]
        if likeness not in read:
            read[likeness] = _arriving(outlook, piece, profile, lane)
        gains[lane] += read[likeness]


def _arriving(outlook: Outlook, piece: Piece, profile: Profile, lane: int) -> float:
    total = 0.0
    for text in profile.arrivals:
        gain = shortcuts.add_up(text.shortcuts, outlook, piece, lane)
        if gain is None:
            supposed = Piece(piece.blueprint, piece.owner, piece.position)
            supposed.lane = lane
            appraiser = Appraiser(outlook)
            reading = appraiser.reading(supposed, text)
            reading.names[SUBJECT.name] = [supposed]
            reading.spared = (outlook.me.ships if profile.is_ship else outlook.me.structures)[lane]
            gain = appraiser.effects(text.effects, reading)
        total += max(gain, 0.0) if text.script.ability.optional else gain
    return total


def _add_rush(outlook: Outlook, profile: Profile, gains: list[float]) -> None:
    """What a new ship adds to this turn's attack on the prey."""
    view = outlook.view
    for lane, opposite in LANE_PAIRS if view.has_combat else ():
        enemy = view.sides[outlook.facing[lane]]
        if enemy.base is outlook.prey:
            blockers = bool(enemy.ships[opposite]) + bool(enemy.structures[opposite])
            ship = outlook.me.ships[lane]
            damage = 0 if profile.slow else (profile.weapons, profile.bombard, 0)[blockers]
            if ship and outlook.blow_of(ship):
                damage -= (view.weapons(ship), profile_of(ship.blueprint).bombard, 0)[blockers]
            gains[lane] += w.RUSH * damage


def add_reserves(moves: list[Move], hand: Sequence[Piece]) -> None:
    """Keeping a reaction paid for competes with the other moves for resources."""
    for piece in hand:
        if piece.kind is _REACTION:
            moves.append(Move(w.RESERVE * profile_of(piece.blueprint).total, piece.blueprint.cost, None))


def spending(appraiser: Appraiser, price: str, added: str) -> float:
    """The most that the ships and structures in hand gain once a price is paid and resources are added."""
    view, outlook = appraiser.view, appraiser.outlook
    if not view.may_deploy:
        return 0.0
    funds = view.funds(outlook.me.seat) + added
    moves = [deployment(outlook, appraiser.lanes(), card) for card in view.hand if card.blueprint.is_deployed]
    choices = [funds.replace("?", letter) for letter in LETTERS] if "?" in funds else [funds]
    at_hand = len(outlook.me.resources) + len(added)
    return max(best_plan(moves, choice, at_hand, price)[0] for choice in choices)
