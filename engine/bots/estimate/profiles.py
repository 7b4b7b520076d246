"""What a bot needs to know of a card during play, worked out once."""

from typing import Any

from engine.abilities.ability import Ability
from engine.abilities.selectors import Kind
from engine.abilities.triggers import Happening
from engine.bots.evaluation import weights as w
from engine.bots.evaluation.worth import Worth
from engine.bots.trial.lessons import Use, lesson_of, own_moments
from engine.game.model.blueprint import Blueprint
from engine.game.model.script import Script

_STRONG_SHIP = 5
_MOST_AT_HAND = 4096


class Text:
    """One ability, or the text of an action or reaction card, with what it was seen to do."""

    def __init__(self, script: Script, use: Use) -> None:
        self.script, self.use, self.reach = script, use, use.reach
        self.shortcuts: list[Any] | None = None
        self.needs_opponent: bool | None = None
        """Like `shortcuts`, it is worked out when it is first needed."""
        usual, worst = use.usual, min(use.worst, use.usual)
        share = w.KEEP_REACTION if script.ability.triggers else w.KEEP_ACTION
        keep = max(share * min(usual, w.TYPICAL_SHIP), min(usual / 2, 2.0), 0.5)
        self.keep = keep if script.is_card else 0.0
        """What is given up by using it."""
        self.expected = worst + w.OPTIMISM * (usual - worst)
        self.is_sure = worst > self.keep + w.SURE


class Profile(Worth):
    def __init__(self, blueprint: Blueprint) -> None:
        lesson = self.lesson = lesson_of(blueprint)
        super().__init__(blueprint, lesson.yields)
        self.is_ship = blueprint.kind is Kind.SHIP
        self.weapons = blueprint.card.weapons
        self.durability = blueprint.card.durability
        self.keep = w.KEEP_DEPLOYABLE * self.total
        self.fresh = self.at(self.durability) + self.arrival - self.keep - w.SPENDING * len(blueprint.cost)
        """The gain from deploying it in an empty slot, before what its weapons and income add."""
        self.firepower = w.ORDINARY_LANE * self.weapons
        """What its weapons add in an ordinary lane."""
        self.ordinary = self.fresh + self.firepower
        self.lost = self.presence - self.replaced
        """What is lost by replacing it, before its durability, weapons and income."""
        self.income = len(blueprint.income)
        traits = self.traits = blueprint.traits
        self.outlasted_by = len(w.ROUNDS) * (self.weapons + traits.weaken + traits.retaliate) + 1
        """An enemy ship with this much durability, or any more, survives the rounds of a lane's fight."""

        self.texts = {
            id(script.ability): Text(script, lesson.uses.get(id(script.ability)) or Use())
            for script in blueprint.scripts
        }
        own, arrival = [self.texts[id(ability)] for ability in blueprint.text.abilities], lesson.arrival
        arrivals = [text for text in own if Happening.DEPLOY in own_moments(text.script.ability)]
        risky = arrival.harms_base or arrival.harms_fleet or bool(blueprint.entry_tests)
        self.arrivals = arrivals if risky or arrival.unblocks or any(arrival.damage) else []
        """On-deploy text that has to be judged against the board."""
        self.picks_its_lane = bool(self.arrivals) and lesson.minds_lane
        self.tastes = {choice: up for choice, up in lesson.tastes if (choice, not up) not in lesson.tastes}
        self.aims = bool(traits.weaken) or lesson.aims
        self.reach = traits.bombard + arrival.reach + _STRONG_SHIP * arrival.unblocks
        self.menace = self.weapons + self.reach
        """The most that deploying it might take from a base in that turn."""
        self.is_quiet = not (
            arrival.pays
            or arrival.rearranges
            or blueprint.text.statics
            or not all(t.script.ability.triggers for t in own)
        )
        """Deploying it opens no new move, and changes no other slot of its owner's."""
        at_work = own if blueprint.is_deployed else self.texts.values()
        self.on_recycling = [text for text in at_work if answers_recycling(text.script.ability)]


def answers_recycling(ability: Ability) -> bool:
    return not own_moments(ability) and any(t.happening is Happening.RECYCLE for t in ability.triggers)


class _AtHand(dict[Blueprint, Profile]):
    """Profiles are asked for hundreds of times a game, and a look-up is quicker than any function."""

    def __missing__(self, blueprint: Blueprint) -> Profile:
        if len(self) >= _MOST_AT_HAND:
            self.clear()
        profile = self[blueprint] = blueprint.notes = blueprint.notes or Profile(blueprint)
        return profile


profile_of = _AtHand().__getitem__
