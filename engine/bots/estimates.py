"""What compiled text is worth to its owner on an ordinary board, without looking at any game."""

from enum import Enum, auto
from typing import NamedTuple

from engine.abilities import effects as e
from engine.abilities import selectors as s
from engine.abilities import statics as rules
from engine.abilities.ability import Ability, Duration, Effect, Effects
from engine.abilities.control import ForEach, Grant, If, Lasting, Later, May, OneOf, OrFail, Provided
from engine.abilities.measures import Count, StatOf, Times
from engine.abilities.selectors import KeywordName, Kind, Players, Selector, Stat, Zone
from engine.abilities.statics import Keyword, Static, While
from engine.abilities.triggers import Happening, Limit, Trigger
from engine.bots import weights as w

KEYWORDS = {
    KeywordName.BOMBARD: 0.6,
    KeywordName.SPREAD_SHOT: 2.2,
    KeywordName.WEAKEN: 0.7,
    KeywordName.RETALIATE: 0.7,
    KeywordName.PLATING: 0.9,
    KeywordName.REGENERATE: 0.6,
    KeywordName.REPAIR: 1.2,
}
"""A turn of each keyword, for each point of it."""

_RULES: dict[type, float] = {
    rules.CannotAttack: -3.0,
    rules.CannotLose: 2.0,
    rules.OnlyWeaponsHarm: 0.3,
    rules.Unpreventable: 0.2,
    rules.Indestructible: 0.3,
    rules.Untargetable: 0.6,
    rules.DurabilityCap: 0.3,
    rules.DrawLimit: -0.8,
    rules.CannotGainResources: -8.0,
    rules.SurvivesBaseLoss: 14.0,
}
"""A turn of each rule, to the owner of what it applies to."""

_TIMES_A_TURN = {
    Happening.TURN_START: 1.0,
    Happening.TURN_END: 1.0,
    Happening.GENERATE: 1.0,
    Happening.ATTACK: 1.0,
    Happening.DRAW: 1.3,
    Happening.SPEND: 1.5,
    Happening.LOSS: 0.8,
    Happening.DEPLOY: 0.6,
    Happening.DESTROY: 0.4,
    Happening.RECYCLE: 0.5,
}
_SELDOM = 0.25
_PROVOKED = (Happening.DESTROY, Happening.LOSS, Happening.REGAIN, Happening.BASE_FALLS, Happening.USE)
TURNS = dict.fromkeys(Duration, 1.0) | {Duration.NEXT_TURN: 1.5, Duration.FOREVER: 3.0}
_HOW_MANY = {Kind.SHIP: 2.5, Kind.STRUCTURE: 2.0, Kind.BASE: 1.0}
_WHOLE = {Kind.SHIP: w.TYPICAL_SHIP, Kind.STRUCTURE: w.TYPICAL_STRUCTURE, Kind.BASE: 30.0}
_IN_ZONE = {Zone.HAND: w.CARD * 0.7, Zone.SCRAP: w.INCOME, Zone.TOP: 1.0, Zone.BOTTOM: 0.0, Zone.REMOVED: 0.0}
_STATS = {Stat.DURABILITY: 7, Stat.MAX_DURABILITY: 9, Stat.WEAPONS: 3, Stat.MISSING_DURABILITY: 3}
_FLAT: dict[type, float] = {e.Swap: 1.0, e.Move: 1.0, e.ChangeGenerated: 0.3, e.Redirect: 0.8}
_INTERFERENCE: dict[type, float] = {e.Fail: 7.0, e.PreventLoss: 4.5, e.Retarget: 3.5}


class Crowd(NamedTuple):
    """How many things a selector is likely to name on each side."""

    own: float
    enemy: float
    kind: Kind = Kind.PLAYER
    zone: Zone = Zone.IN_PLAY
    chosen: int = 0
    """How many of them are picked, if any are."""
    picked_by_enemy: bool = False

    def gain(self, each: float) -> float:
        """To the text's owner, when each thing's owner gains `each`."""
        if not self.chosen:
            return each * (self.own - self.enemy)
        # One picks one's best to help or enemy's best to harm, and gives up only one's worst.
        picks = [each * (0.5 if each < 0 else 1)] * bool(self.own) + [-each] * bool(self.enemy)
        return self.chosen * (min if self.picked_by_enemy else max)(picks, default=0.0)


class Against(Enum):
    PLAYER = auto()
    GOLDFISH = auto()
    """An opponent who has a base and nothing else."""


class Estimate:
    """One reading of the text of a card of this kind."""

    def __init__(self, kind: Kind, against: Against = Against.PLAYER) -> None:
        self.kind = kind
        self.alone = against is Against.GOLDFISH
        self.names: dict[str, Crowd] = {}

    def ability(self, ability: Ability) -> float:
        """One use, before its price."""
        for trigger in ability.triggers[:1]:
            roles = (s.SUBJECT, trigger.subject), (s.CAUSE, trigger.cause), (s.ACTOR, trigger.actor)
            self.names |= {role.name: self._one_of(selector) for role, selector in roles}
        return self.effects(sum(ability.lines, ()))

    def per_turn(self, ability: Ability) -> float:
        gain = self.ability(ability) - len(ability.price) * w.INCOME
        if ability.optional:
            gain = max(gain, 0.0)
        if ability.triggers:
            return gain * sum(map(self.times_a_turn, ability.triggers))
        return gain * (0.5 if Limit.ONCE_PER_TURN in ability.limits else 0.6)

    def times_a_turn(self, trigger: Trigger) -> float:
        if self.alone:
            roles = [self.crowd(role) for role in (trigger.subject, trigger.cause, trigger.actor) if role]
            if trigger.happening in _PROVOKED or not all(role.own or role.enemy for role in roles):
                return 0.0
            if trigger.actor is s.OPPONENTS and trigger.happening is not Happening.TURN_START:
                return 0.0
        return _TIMES_A_TURN.get(trigger.happening, _SELDOM)

    def rule(self, rule: Static | While) -> float:
        """A turn of a static rule."""
        if isinstance(rule, While):
            return self.rule(rule.rule) / 2
        crowd = self._those_playing(rule.who)
        if isinstance(rule, rules.CostChange):
            return (len(rule.less) - len(rule.more)) * w.INCOME * (bool(crowd.own) - bool(crowd.enemy))
        return crowd.gain(self.rule_for_one(rule))

    def rule_for_one(self, rule: Static) -> float:
        """A turn of a rule, to the owner of one thing that it applies to."""
        match rule:
            case rules.HasKeyword():
                return self.keyword(rule.keyword)
            case rules.WeaponsChange():
                return self.amount(rule.amount)
            case rules.CannotLose(to=Selector()):
                return 0.2
        return _RULES.get(type(rule), 0.0)

    def keyword(self, keyword: Keyword) -> float:
        return 0.0 if self.alone else KEYWORDS.get(keyword.name, 0.0) * self.amount(keyword.amount)

    def effects(self, effects: Effects) -> float:
        return sum(map(self.effect, effects))

    def effect(self, effect: Effect) -> float:
        for family in (self._on_the_board, self._on_players, self._around_effects):
            if (gain := family(effect)) is not None:
                return gain
        return _FLAT.get(type(effect), 0.0)

    def _on_the_board(self, effect: Effect) -> float | None:
        match effect:
            case e.Lose():
                crowd, amount = self.crowd(effect.who), self.amount(effect.amount)
                self.names[s.DESTROYED.name] = Crowd(crowd.own / 3, crowd.enemy / 3, crowd.kind)
                if crowd.kind in (Kind.BASE, Kind.PLAYER):
                    return crowd.gain(-amount * w.BASE_POINT)
                return crowd.gain(-min(amount * w.SHIP_POINT, _WHOLE.get(crowd.kind, 0.0)))
            case e.Regain():
                return (
                    0.0
                    if self.alone
                    else self.crowd(effect.who).gain(min(self.amount(effect.amount), 6) * 0.5)
                )
            case e.Destroy():
                crowd = self.names[s.DESTROYED.name] = self.crowd(effect.what)
                return crowd.gain(-_WHOLE.get(crowd.kind, 0.0))
            case e.Send():
                crowd = self.crowd(effect.what)
                before = _IN_ZONE.get(crowd.zone, _WHOLE.get(crowd.kind, 0.0))
                return crowd.gain(_IN_ZONE.get(effect.to, 0.0) - before)
            case e.Deploy():
                return self.crowd(effect.what).gain(6.0 if effect.free else 1.5)
            case e.Choose(what) | e.Reveal(what):
                self.crowd(what)
                return 0.0
            case e.Fail(s.This()):
                return 0.0
            case e.Fail() | e.PreventLoss() | e.Retarget():
                return 0.0 if self.alone else _INTERFERENCE[type(effect)]
        return None

    def _on_players(self, effect: Effect) -> float | None:
        match effect:
            case e.Draw():
                return self._those_playing(effect.who).gain(_IN_ZONE[Zone.HAND] * self.amount(effect.amount))
            case e.Predict():
                return self.crowd(effect.who).gain(w.PEEK)
            case e.Deny():
                return 0.0 if self.alone else w.PEEK
            case e.AddResources():
                return self.crowd(effect.who).gain(
                    2 * w.INCOME * len(effect.letters) * self.amount(effect.times)
                )
            case e.LoseResources():
                return self._those_playing(effect.who).gain(-w.INCOME * len(effect.letters or "XX"))
            case e.LoseGame():
                return self.crowd(effect.who).gain(-w.WIN)
            case e.WinGame():
                return self.crowd(effect.who).gain(w.WIN)
        return None

    def _around_effects(self, effect: Effect) -> float | None:
        match effect:
            case May():
                return self._picked([0.0, self.effects(effect.effects)], effect.who)
            case OneOf():
                return self._picked([self.effects(branch) for branch in effect.branches], effect.who)
            case e.Pay():
                price = len(effect.price) if isinstance(effect.price, str) else 2
                paid = self.crowd(effect.who).gain(-price * w.INCOME) + self.effects(effect.then)
                return self._picked([0.0, paid], effect.who) if effect.optional else paid
            case If():
                return (bounded(self.effects(effect.then)) + bounded(self.effects(effect.otherwise))) / 2
            case Provided():
                return self.effects(effect.first + effect.then)
            case OrFail():
                return self.effects(effect.effects)
            case Later():
                return bounded(self.effects(effect.effects)) / 2
            case ForEach():
                return self._for_each(effect)
            case Lasting():
                return self.rule(effect.rule) * TURNS[effect.duration]
            case Grant():
                return 2 * self.per_turn(effect.ability) * TURNS[effect.duration]
        return None

    def _for_each(self, effect: ForEach) -> float:
        crowd = self.crowd(effect.things)
        gain = 0.0
        for count, side in ((crowd.own, (1, 0)), (crowd.enemy, (0, 1))):
            self.names[effect.name] = Crowd(*side, crowd.kind, crowd.zone)
            gain += count * self.effects(effect.effects)
        return gain

    def _those_playing(self, who: Selector) -> Crowd:
        crowd = self.crowd(who)
        return crowd._replace(enemy=0) if self.alone else crowd

    def _picked(self, gains: list[float], who: Selector) -> float:
        return max(gains) if self.crowd(who).own else min(gains)

    def amount(self, amount: s.Amount) -> float:
        match amount:
            case int():
                return amount
            case Times():
                return amount.factor * self.amount(amount.amount)
            case Count():
                crowd = self.crowd(amount.things)
                return crowd.own + crowd.enemy
            case StatOf():
                return _STATS.get(amount.stat, 2)
        return 3

    def crowd(self, selector: Selector) -> Crowd:
        match selector:
            case s.This():
                return Crowd(1, 0, self.kind)
            case Players():
                both = selector in (Players.EVERYONE, Players.ACTIVE)
                return Crowd(both or selector is s.YOU, selector is not s.YOU)
            case s.Named():
                self.names[selector.name] = self.crowd(selector.things)
                return self.names[selector.name]
            case s.That():
                return self.names.get(selector.name, Crowd(0, 1, Kind.SHIP))
            case s.Chosen():
                by_enemy = not self.crowd(selector.chooser).own
                return self.crowd(selector.among)._replace(chosen=selector.count, picked_by_enemy=by_enemy)
            case s.Where():
                crowd = self.crowd(selector.things)
                return crowd._replace(own=crowd.own * 0.7, enemy=crowd.enemy * 0.7)
            case s.Joined():
                parts = [self.crowd(part) for part in selector.parts]
                main = max(parts, key=lambda part: part.enemy)
                return main._replace(own=sum(p.own for p in parts), enemy=sum(p.enemy for p in parts))
            case s.OwnerOf():
                return self._one_of(selector.things)._replace(kind=Kind.PLAYER, zone=Zone.IN_PLAY)
            case s.TopCards():
                return self._one_of(selector.owner)._replace(kind=Kind.SHIP, zone=Zone.TOP)
        return self._placed(selector)

    def _placed(self, selector: Selector) -> Crowd:
        match selector:
            case s.Every():
                owners = self._one_of(selector.owner)
                each = sum(_HOW_MANY.get(kind, 0.5) for kind in sorted(selector.kinds))
                return self._of(selector.kinds, owners.own * each, owners.enemy * each, selector.zone)
            case s.Facing():
                return self._of(selector.kinds, 0, 1 if Kind.BASE in selector.kinds else 0.75)
            case s.Behind(kinds, of) | s.Adjacent(kinds, of):
                return self._of(kinds, *self._one_of(of)[:2])
            case s.Ahead():
                return self._of(s.SHIPS, *self._one_of(selector.of)[:2])
        return Crowd(1, 0, Kind.SHIP)

    def _of(self, kinds: s.Kinds, own: float, enemy: float, zone: Zone = Zone.IN_PLAY) -> Crowd:
        absent = self.alone and kinds.isdisjoint((Kind.BASE, Kind.PLAYER))
        return Crowd(own, 0 if absent else enemy, next(kind for kind in Kind if kind in kinds), zone)

    def _one_of(self, selector: Selector | None) -> Crowd:
        """A single thing, which is the enemy's unless the text says otherwise or means both sides."""
        crowd = self.crowd(selector) if selector else Crowd(0, 1, Kind.SHIP)
        own = bool(crowd.own) and not (crowd.chosen and crowd.enemy)
        return Crowd(own, bool(crowd.enemy), crowd.kind, crowd.zone)


def bounded(gain: float) -> float:
    """Winning or losing, where it is far from certain, counts for no more than a good ship."""
    return max(-w.TYPICAL_SHIP, min(gain, 2 * w.TYPICAL_SHIP))
