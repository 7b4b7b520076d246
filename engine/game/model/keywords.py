"""The keywords that resolve like text, as scripts."""

from dataclasses import dataclass

from engine.abilities.ability import Ability, Effect
from engine.abilities.control import If, May
from engine.abilities.effects import Send
from engine.abilities.measures import Done, Unless
from engine.abilities.selectors import THIS, Zone
from engine.game.model.script import Script
from engine.language import gettext_noop


@dataclass(frozen=True, slots=True)
class Upkeep(Effect):
    """All of a player's Weaken, Regenerate and Repair: one step among their start-of-turn triggers."""


@dataclass(frozen=True, slots=True)
class StayScrapped(Effect):
    """A card with Cheap repairs counts as sent to the scrap pile only once its owner leaves it there."""


UPKEEP = Script(Ability(((Upkeep(),),), optional=False, text=gettext_noop("Weaken, Regenerate and Repair")))
CHEAP_REPAIRS = Script(
    Ability(
        ((May((Send(THIS, Zone.TOP),)), If(Unless(Done()), (StayScrapped(),))),),
        optional=False,
        text=gettext_noop("Cheap repairs: you may put this card on top of your arsenal"),
    )
)
