"""What a bot needs to know of a card during play, worked out once."""

from engine.abilities import effects as e
from engine.abilities.ability import Ability, Effects
from engine.abilities.compiled import walk
from engine.abilities.control import Grant, Lasting, OrFail
from engine.abilities.selectors import BASES, Adjacent, Ahead, Behind, Every, Facing, Kind
from engine.abilities.statics import CannotAttack, CannotGainResources, CannotLose, CostChange, WeaponsChange
from engine.abilities.triggers import Happening, Limit
from engine.bots import weights as w
from engine.bots.shortcuts import shortcuts_for
from engine.bots.worth import Worth, needs_opponent, own_moments
from engine.cards import Card
from engine.game.model.blueprint import Blueprint
from engine.game.model.script import Script

_DEPENDS_ON_BOARD = (e.Lose, e.Destroy, e.Send, OrFail, e.Deploy, Lasting, e.LoseGame)
_STRONG_SHIP, _FAR = 5, 12
_DEFENCES = (WeaponsChange, CannotAttack, CannotLose)


class Text:
    """One ability, or the text of an action or reaction card."""

    __slots__ = (
        "adds_resources",
        "at_their_start",
        "boosts",
        "defends",
        "effects",
        "keep",
        "needs_opponent",
        "reach",
        "script",
        "shortcuts",
        "unblocks",
    )

    def __init__(self, script: Script, card: Card, worth: float) -> None:
        self.script = script
        self.effects: Effects = sum(script.lines, ())
        self.shortcuts = shortcuts_for(script, self.effects)
        nodes = list(walk(self.effects))
        self.adds_resources = any(isinstance(node, e.AddResources) for node in nodes)
        self.needs_opponent = script.is_card and needs_opponent(card)
        self.reach = sum(map(_reach, nodes))
        """The most that it is likely to add to the damage to a base this turn, without removing a blocker."""
        self.unblocks = any(isinstance(node, e.Lose | e.Destroy | e.Send) for node in nodes) and any(
            isinstance(node, Every | Facing) and node.kinds != BASES for node in nodes
        )
        self.defends = any(isinstance(node, _DEFENCES) for node in nodes)
        """It can blunt an attack, and is of no use once the turn is over."""
        self.at_their_start = Limit.OPPONENTS_TURN_START in script.limits or any(
            isinstance(node, CannotGainResources) for node in nodes
        )
        self.boosts = any(isinstance(node, WeaponsChange) for node in nodes)
        """It is best used once the turn's ships are deployed."""
        share = w.KEEP_REACTION if script.ability.triggers else w.KEEP_ACTION
        self.keep = max(share * min(worth, w.TYPICAL_SHIP), 2.0) if script.is_card else 0.0
        """What is given up by using it."""


def _reach(node: object) -> int:
    if isinstance(node, e.Lose) and _on_bases(node):
        return node.amount if isinstance(node.amount, int) else _FAR
    return _FAR * isinstance(node, e.Deploy | e.AddResources | Grant | WeaponsChange)


def _on_bases(effect: object) -> bool:
    kinds = [node.kinds for node in walk(effect) if isinstance(node, Every | Facing | Behind)]
    return not kinds or any(Kind.BASE in each for each in kinds)


class Profile(Worth):
    __slots__ = (
        "aims",
        "arrivals",
        "bombard",
        "durability",
        "firepower",
        "fresh",
        "held",
        "income",
        "is_quiet",
        "is_ship",
        "keep",
        "looks_ahead",
        "looks_around",
        "on_recycling",
        "outlasted_by",
        "picks_its_lane",
        "plating",
        "reach",
        "regenerate",
        "retaliate",
        "slow",
        "texts",
        "weaken",
        "weapons",
    )

    def __init__(self, blueprint: Blueprint) -> None:
        super().__init__(blueprint.card, blueprint.text)
        self.is_ship = blueprint.kind is Kind.SHIP
        self.weapons = blueprint.card.weapons
        self.durability = blueprint.card.durability
        self.keep = w.KEEP_DEPLOYABLE * self.total
        self.fresh = self.at(self.durability) + self.arrival - self.keep - w.SPENDING * len(blueprint.cost)
        """The gain from deploying it in an empty slot, before what its weapons and income add."""
        self.firepower = w.ORDINARY_LANE * self.weapons
        """What its weapons add in an ordinary lane."""
        self.held = self.presence - self.replaced
        """What is lost by replacing it, before its durability, weapons and income."""
        self.income = len(blueprint.income)
        traits = blueprint.traits
        self.slow, self.bombard, self.plating = traits.slow, traits.bombard, traits.plating
        self.regenerate, self.retaliate, self.weaken = traits.regenerate, traits.retaliate, traits.weaken
        self.outlasted_by = len(w.ROUNDS) * (self.weapons + self.weaken + self.retaliate) + 1
        """An enemy ship with this much durability, or any more, survives the rounds of a lane's fight."""

        self.texts = {
            id(script.ability): Text(script, blueprint.card, self.total) for script in blueprint.scripts
        }
        own = [self.texts[id(ability)] for ability in blueprint.text.abilities]
        arrivals = [text for text in own if Happening.DEPLOY in own_moments(text.script.ability)]
        self.arrivals = arrivals if _mention(arrivals, _DEPENDS_ON_BOARD) else []
        """On-deploy text that has to be judged against the board."""
        self.looks_ahead = _mention(arrivals, (Facing,))
        self.looks_around = _mention(arrivals, (Behind, Ahead, Adjacent))
        self.picks_its_lane = bool(self.arrivals) and (self.looks_ahead or self.looks_around)
        """What that text gains depends on where it lands."""
        self.aims = bool(self.weaken) or any(
            isinstance(node, Facing) and Kind.BASE not in node.kinds
            for text in own
            if text not in arrivals
            for node in walk(text.effects)
        )
        """Its text wants an enemy card in its lane."""
        self.reach = self.bombard + sum(text.reach + _STRONG_SHIP * text.unblocks for text in arrivals)
        opens_moves = (e.AddResources, e.Deploy, e.Destroy, e.Move, e.Recycle, e.Send, e.Swap)
        self.is_quiet = not (
            any(isinstance(node, CostChange) for node in walk(blueprint.text.statics))
            or _mention(arrivals, opens_moves)
            or any(not text.script.ability.triggers for text in own)
        )
        """Deploying it opens no new move, and changes no other slot of its owner's."""
        at_work = own if blueprint.is_deployed else self.texts.values()
        self.on_recycling = [text for text in at_work if answers_recycling(text.script.ability)]

    def at(self, durability: int) -> float:
        """Its worth when deployed with this much left."""
        return self.presence + self.per_point * durability if durability > 0 else self.destroyed


def answers_recycling(ability: Ability) -> bool:
    return not own_moments(ability) and any(t.happening is Happening.RECYCLE for t in ability.triggers)


def _mention(texts: list[Text], kinds: tuple[type, ...]) -> bool:
    return any(isinstance(node, kinds) for text in texts for node in walk(text.effects))


def profile_of(blueprint: Blueprint) -> Profile:
    profile: Profile | None = blueprint.notes
    if profile is None:
        profile = blueprint.notes = Profile(blueprint)
    return profile
