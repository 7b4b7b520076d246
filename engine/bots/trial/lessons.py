"""What a card teaches on the sparring tables. It depends on the card alone, so it is learned once."""

from dataclasses import dataclass, field
from functools import lru_cache
from statistics import fmean

from engine.abilities.ability import Ability
from engine.abilities.compiled import CompiledCard
from engine.abilities.control import Grant
from engine.abilities.selectors import THIS
from engine.abilities.triggers import Happening
from engine.bots.evaluation import weights as w
from engine.bots.evaluation.position import Judge
from engine.bots.evaluation.worth import Worth, Yield, bounded
from engine.bots.trial import sparring
from engine.bots.trial.sparring import ALONE, BEHIND, EVEN, FIRST_TURN, STUDIED, Layout
from engine.bots.trial.trying import PASS, Habit, Move, Result, Taste, Trial, copy_of, habit_of, in_haste
from engine.cards import Card
from engine.game.game import Game
from engine.game.model.blueprint import Blueprint, blueprint_of
from engine.game.model.decisions import Ask, DeployCard, UseText
from engine.game.model.menu import Menu
from engine.game.model.state import Step
from engine.game.model.things import ARSENAL, GRID, HAND, Piece
from engine.protocol import Decision

_ONCE = (Happening.DEPLOY, Happening.DESTROY, Happening.REPLACE, Happening.RECYCLE, Happening.SCRAP)
_ROUNDS = 2
_MOST_REACTIONS = 3
_FAR = 12
_NEEDS_NO_SLOT = 1.25
"""An action or reaction also leaves the second draw open, and goes where it does most."""


@dataclass(slots=True)
class Use:
    """What one text was seen to do when it was used, or its card deployed."""

    gains: list[float] = field(default_factory=list)
    """The best on each table where it could be used."""
    damage: set[int] = field(default_factory=set)
    """To the enemy base, at once."""
    worst: float = w.WIN
    pays: bool = False
    """It leaves more to spend."""
    lasts: bool = False
    boosts: bool = False
    """It may strengthen this turn's attack."""
    unblocks: bool = False
    """It harms or moves an enemy card."""
    rearranges: bool = False
    """It changes its owner's other cards, on the grid or in hand."""
    draws: bool = False
    harms_base: bool = False
    harms_fleet: bool = False
    defends: bool = False
    """It gains more during the enemy's attack than in one's own main phase."""
    at_their_start: bool = False

    @property
    def usual(self) -> float:
        """A text is used when it suits, so the table that suits it counts for more."""
        return (fmean(self.gains) + max(self.gains)) / 2 if self.gains else 0.0

    @property
    def reach(self) -> int:
        """The most that it is likely to add to the damage to a base this turn, without removing a blocker."""
        varies = len(self.damage - {0}) > 1
        return max(self.damage, default=0) + _FAR * (self.pays or self.boosts or varies)


@dataclass(slots=True)
class Lesson:
    yields: Yield = Yield()  # noqa: RUF009
    uses: dict[int, Use] = field(default_factory=dict)
    """By the identity of the ability."""
    arrival: Use = field(default_factory=Use)
    habits: set[Habit] = field(default_factory=set)
    tastes: set[Taste] = field(default_factory=set)
    minds_lane: bool = False
    """What its arrival gains depends on where it lands."""
    aims: bool = False
    """It does more with an enemy in its lane."""

    def learn(self, result: Result) -> float:
        """Takes over the answers of a trial that gained, and gives its gain."""
        if result.gain > 0:
            self.habits |= result.habits
            self.tastes |= result.tastes
        return result.gain


def own_moments(ability: Ability) -> list[Happening]:
    """The events in its own card's life, such as being deployed, that set an ability off."""
    return [t.happening for t in ability.triggers if t.subject == THIS and t.happening in _ONCE]


@lru_cache(maxsize=4096)
def _by_stats(blueprint: Blueprint) -> Worth:
    return Worth(blueprint, Yield())


_JUDGE = Judge(0, _by_stats)


def _trial(game: Game) -> Trial:
    me = game.state.players[0]
    known = {copy_of(piece) for piece in me.hand + me.scrap} - {STUDIED}
    return Trial(game.clone, Judge(0, _by_stats, known), lambda game, decision: None)


@lru_cache(maxsize=8192)
def lesson_of(blueprint: Blueprint, alone: bool = False) -> Lesson:
    """Against a player or, if `alone`, a goldfish."""
    lesson, text = Lesson(), blueprint.text
    layouts = (ALONE,) if alone else (EVEN, BEHIND)
    if not (text.play or text.abilities or text.statics):
        return lesson
    if not blueprint.is_deployed:
        for layout in layouts:
            _watch_uses(sparring.lay(layout, blueprint, HAND), lesson, 2 * _ROUNDS)
        lesson.yields = Yield(arrival=max((use.usual for use in lesson.uses.values()), default=0.0))
        return lesson
    blank = Blueprint(blueprint.card, CompiledCard(text.keywords), False)
    moments = {moment for ability in text.abilities for moment in own_moments(ability)}
    each_turn = destroyed = replaced = 0.0
    if not all(ability.triggers for ability in text.abilities):
        for layout in layouts:
            _watch_uses(sparring.lay(layout, blueprint, GRID), lesson, 2)
        each_turn = w.USES_A_TURN * sum(max(bounded(use.usual), 0.0) for use in lesson.uses.values())
    if text.statics or any(ability.triggers and not own_moments(ability) for ability in text.abilities):
        gains = [(_rounds(on, blueprint, lesson) - _rounds(on, blank, lesson)) / _ROUNDS for on in layouts]
        each_turn += fmean(map(bounded, gains))
        lesson.aims = gains[0] > gains[-1] + 0.5
    if Happening.DEPLOY in moments:
        for layout in layouts:
            _watch_arrival(sparring.lay(layout, blueprint, HAND), lesson)
        lesson.uses |= {id(a): lesson.arrival for a in text.abilities if Happening.DEPLOY in own_moments(a)}
    if not alone and moments & {Happening.DESTROY, Happening.SCRAP, Happening.RECYCLE}:
        destroyed = _destruction(blueprint, lesson) - _destruction(blank, lesson)
    if Happening.REPLACE in moments:
        replaced = _replacement(layouts[0], blueprint) - _replacement(layouts[0], blank)
    arrival = fmean(lesson.arrival.gains or [0.0])
    lesson.yields = Yield(each_turn, arrival, destroyed, replaced)
    return lesson


def _rounds(layout: Layout, blueprint: Blueprint, lesson: Lesson) -> float:
    """The position after the script's rounds with the card deployed, and the resources left over."""
    game = sparring.lay(layout, blueprint, GRID, left=max(blueprint.card.durability - 2, 6))
    spare: dict[int, float] = {}
    peeks = 0
    for decision in sparring.decisions(game, 2 * _ROUNDS):
        if decision.kind is Ask.MAIN:
            left = len(game.state.players[decision.seat].resources)
            spare[game.state.turn] = w.INCOME * (-left if decision.seat else left)
        peeks += decision.kind is Ask.BURY and decision.seat == 0
        game.choose(_for_the_card(game, decision, lesson))
    return _JUDGE.score(game) + sum(spare.values()) + w.PEEK * peeks


def _for_the_card(game: Game, decision: Decision, lesson: Lesson) -> int:
    """The script, with the best answers to what the card asks, and its reactions where they gain."""
    if decision.seat == 0 and decision.kind is Ask.REACT:
        result, option = _trial(game).of(2, Move(STUDIED)), decision.options[2]
        use = lesson.uses.setdefault(id(option.ability), Use())
        use.gains.append(gain := lesson.learn(result) + w.SPENDING * len(option.price))
        use.worst = min(use.worst, gain)
        return 2 if result.gain > 0 else PASS
    source = decision.subject and decision.subject.source
    if decision.seat == 0 and source and copy_of(source) == STUDIED and decision.kind is not Ask.BURY:
        choice = _trial(game).answer(decision)
        lesson.habits.add(habit_of(decision, choice))
        return choice
    return sparring.scripted(game, decision)


def _destruction(blueprint: Blueprint, lesson: Lesson) -> float:
    """The position once the enemy's attack has destroyed it, and it has been recycled."""
    me, foe = EVEN
    unguarded = me._replace(ships={lane: body for lane, body in me.ships.items() if lane})
    game = sparring.lay((unguarded, foe), blueprint, GRID, active=1, left=1)
    piece = game.state.players[0].pieces[0]
    for decision in sparring.decisions(game, 2):
        if not isinstance(decision, Menu):
            game.choose(_for_the_card(game, decision, lesson))
        elif decision.seat or decision.kind is not Ask.MAIN:
            game.choose(in_haste(decision))
        elif piece in decision.scrap:
            game.choose(decision.recycling(piece))
        else:
            break
    return _JUDGE.score(game, [STUDIED])


def _replacement(layout: Layout, blueprint: Blueprint) -> float:
    game = sparring.lay(layout, blueprint, GRID)
    piece, menu = game.state.players[0].pieces[0], game.decision
    for index, option in enumerate(menu.options if menu else ()):
        if isinstance(option, DeployCard) and option.lane == 0 and option.card.kind is piece.kind:
            return _trial(game).of(index, Move(STUDIED, (STUDIED,), waits=False)).gain
    return 0.0


class _Watch:
    """Notes what has changed once a move has resolved, and values what it leaves to spend."""

    def __init__(self, game: Game, use: Use, price: str, replaced: Piece | None = None) -> None:
        self.use, self.price, self.before = use, price, game
        self.own = {body for body in _bodies(game, 0) if not replaced or body[0] != replaced.position}

    def __call__(self, game: Game) -> float:
        use, (me, foe), (old_me, old_foe) = self.use, game.state.players, self.before.state.players
        use.damage.add(max(old_foe.base.durability - foe.base.durability, 0))
        use.boosts |= game.state.combats > self.before.state.combats or any(
            isinstance(standing.timed, Grant) for standing in game.state.timed
        )
        use.boosts |= any(s and s.traits.weapons > old_me.pieces[s.position].traits.weapons for s in me.ships)
        use.lasts |= use.boosts or bool(game.state.timed)
        use.unblocks |= bool(_bodies(self.before, 1) - _bodies(game, 1))
        lost = bool(self.own - _bodies(game, 0))
        use.rearranges |= lost or len(_bodies(game, 0)) != len(self.own)
        use.draws |= len(me.arsenal) < len(old_me.arsenal) + (me.pieces[0].pile is ARSENAL)
        use.harms_fleet |= lost
        use.harms_base |= me.base.durability < old_me.base.durability
        view, old_view = game.view(0), self.before.view(0)
        spare = len(me.resources) + len(self.price) - len(old_me.resources)
        spare += max(
            (
                len(old_view.cost(old)) - len(view.cost(new))
                for old in old_me.hand
                if (new := me.pieces[old.position]).pile is HAND
            ),
            default=0,
        )
        use.pays |= spare > 0 or bool(set(me.resources) - set(old_me.resources))
        return w.INCOME * spare


def _bodies(game: Game, seat: int) -> set[tuple[int, int, int]]:
    cards = game.state.players[seat].deployed()
    return {(piece.position, piece.lane, piece.durability) for piece in cards if copy_of(piece) != STUDIED}


def _watch_uses(game: Game, lesson: Lesson, turns: int) -> None:
    """Tries each text of the card at each sort of moment at which the script lets it be used."""
    seen: dict[int, dict[object, float]] = {}
    studied = game.state.players[0].pieces[0]
    ignored = (STUDIED,) if studied.pile is HAND else ()
    for number, decision in enumerate(sparring.decisions(game, turns)):
        state = game.state
        asks = decision.seat == 0 and (decision.kind is Ask.REACT or state.turn < FIRST_TURN + 2)
        for index, option in enumerate(decision.options if asks else ()):
            if not (isinstance(option, UseText) and option.card is studied):
                continue
            gains = seen.setdefault(id(option.ability), {})
            moment = number if option.cue else (state.active.seat, state.step)
            wanted = moment in ((0, Step.MAIN), (1, Step.START), (1, Step.COMBAT)) or not gains
            if len(gains) < _MOST_REACTIONS and moment not in gains and (wanted or option.cue):
                use = lesson.uses.setdefault(id(option.ability), Use())
                watch = (
                    _Watch(game, use, option.price) if state.step is Step.MAIN and not option.cue else None
                )
                result = _trial(game).of(index, Move(STUDIED, ignored, watch))
                gains[moment] = lesson.learn(result) + w.SPENDING * len(option.price)
                use.worst = min(use.worst, gains[moment]) if option.cue or watch else use.worst
        game.choose(sparring.scripted(game, decision))
    for ability, gains in seen.items():
        use, in_main = lesson.uses[ability], max(gains.get((0, Step.MAIN), 0.0), 0.0)
        use.gains.append(max(gains.values()))
        use.defends |= use.lasts and gains.get((1, Step.COMBAT), 0.0) > in_main + 0.5
        use.at_their_start |= use.lasts and gains.get((1, Step.START), 0.0) > 0.5 + max(
            gains.get((1, Step.COMBAT), 0.0), 2 * in_main
        )


def _watch_arrival(game: Game, lesson: Lesson) -> None:
    """Deploys the card in each lane."""
    me, gains, failed = game.state.players[0], [], False
    piece = me.pieces[0]
    for index, option in enumerate(game.decision.options if game.decision else ()):
        if isinstance(option, DeployCard) and option.card is piece:
            occupant = me.row_of(piece)[option.lane]
            watch = _Watch(game, lesson.arrival, piece.blueprint.cost, occupant)
            result = _trial(game).arrival(index, piece, occupant, Move(STUDIED, prospect=watch))
            gain = result.gain + w.INCOME * piece.blueprint.size
            lesson.habits |= result.habits
            lesson.tastes |= result.tastes
            failed |= gain < -w.WIN / 20
            gains += [gain] if gain > -w.WIN / 20 else []
    lesson.minds_lane |= (failed and bool(gains)) or max(gains, default=0) - min(gains, default=0) > 0.5
    lesson.arrival.harms_fleet |= failed
    lesson.arrival.gains += [max(gains)] if gains else []
    lesson.arrival.worst = min([lesson.arrival.worst, *lesson.arrival.gains])


@lru_cache(maxsize=8192)
def card_value(card: Card) -> float:
    """How good a card is to have, after its cost. An ordinary card is about 7, and a useless one about 0."""
    blueprint = blueprint_of(card, False)
    worth, usual = Worth(blueprint, lesson_of(blueprint).yields).total, usual_worth(len(card.cost))
    if blueprint.text.play:
        # A text that suited neither table is played only when it does suit.
        worth = max(worth, 0.75 * usual) * _NEEDS_NO_SLOT
    return worth - usual


def usual_worth(cost: int) -> float:
    """What a cost buys beyond a free card. Each resource must buy more, since a dear card waits in hand."""
    return cost * (2.4 + 0.2 * cost)


def needs_opponent(blueprint: Blueprint) -> bool:
    """Whether a card is of no use against an opponent who never plays or draws."""
    if blueprint.text.unsimulated or blueprint.card.weapons or blueprint.income:
        return False
    yields = lesson_of(blueprint, alone=True).yields
    return yields.each_turn < 0.1 and yields.arrival < 0.1
