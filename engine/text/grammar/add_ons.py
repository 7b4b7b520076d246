"""The card that an add-on is behind."""

from engine.abilities.ability import Effects
from engine.abilities.selectors import CARDS, Attached
from engine.cards import CardType
from engine.text.grammar.basics import rule
from engine.text.parser import Refusal
from engine.text.placeholders import AttachesTo
from engine.text.scope import Scope
from engine.text.things import DEPLOYED, ME, Side, Things


@rule(
    "head",
    "[the] (attached | host | equipped) {nouns}",
    "the {nouns} [that] (it | this (add-on | card)) be (attached to | behind | deployed behind)",
    "the {nouns} (in front of | with) this add-on",
)
def attached(scope: Scope, noun: Things) -> Things:
    if scope.card_type is not CardType.ADD_ON:
        raise Refusal("Only an add-on is attached to a card.")
    if noun.plural or not (noun.kinds <= DEPLOYED or noun.kinds == CARDS):
        raise Refusal("An add-on goes behind one ship or structure.")
    return Things(noun.kinds & DEPLOYED, Attached(noun.kinds & DEPLOYED), side=Side.MINE)


@rule(
    "clause",
    "(attach | deploy) [this (add-on | card) | it] [only] (to | behind) {description} [only]",
    "this (add-on | card) (must | (can | may) only) be (attached | deployed) (to | behind) {description}",
)
def attaches_to(scope: Scope, hosts: Things) -> Effects:
    if scope.card_type is not CardType.ADD_ON or not hosts.kinds <= DEPLOYED or hosts.source is not None:
        raise Refusal("An add-on goes behind one ship or structure.")
    if hosts.side is Side.ENEMY:
        raise Refusal("A card stays on its owner's side.")
    scope.mentions.append(Things(hosts.kinds, Attached(hosts.kinds), side=Side.MINE))
    return (AttachesTo(scope.locate(hosts.but(owner=ME)).selector),)
