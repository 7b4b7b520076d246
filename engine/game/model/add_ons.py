"""What being an add-on means, said as card text."""

from dataclasses import replace

from engine.abilities.ability import Ability
from engine.abilities.compiled import CompiledCard, walk
from engine.abilities.effects import Deploy
from engine.abilities.selectors import SHIPS, STRUCTURES, THIS, YOU, Attached, Chosen, Every, Selector, Zone
from engine.abilities.statics import DurabilityChange, ExtraIncome, Static, WeaponsChange
from engine.abilities.triggers import Limit
from engine.cards import Card
from engine.language import gettext_noop


def as_add_on(card: Card, text: CompiledCard) -> CompiledCard:
    """Its stats and income go to its host, and its last ability is the way that it is deployed."""
    host = Attached()
    bonuses: list[Static] = [WeaponsChange(Attached(SHIPS), card.weapons)] if card.weapons else []
    bonuses += [DurabilityChange(host, card.durability)] if card.durability else []
    bonuses += [ExtraIncome(host, card.income)] if card.income else []
    statics = (*bonuses, *text.statics)
    deploying = Ability(
        ((Deploy(THIS, free=False, slot_of=Chosen(text.hosts or _hosts(statics, text.abilities))),),),
        limits=frozenset({Limit.WHEN_DEPLOYING}),
        text=gettext_noop("Deploy this add-on behind one of your cards"),
        zone=Zone.HAND,
        is_permission=True,
    )
    return replace(text, statics=statics, abilities=(*text.abilities, deploying))


def _hosts(*nodes: object) -> Selector:
    """Your cards of the types that it speaks of."""
    named = {node.kinds for node in walk(nodes) if isinstance(node, Attached) and len(node.kinds) == 1}
    return Every(named.pop() if len(named) == 1 else SHIPS | STRUCTURES, YOU)
