"""How often ships attack, what they may attack and at what price, and what their attacks ignore."""

import re
from itertools import pairwise

from engine.abilities.ability import Ability, Effect, Effects
from engine.abilities.control import Grant, If, Lasting, May, Provided
from engine.abilities.effects import Destroy, Divide, Fail, Lose, Pay, Redirect, Send, Strike
from engine.abilities.measures import Done, Price, Unless
from engine.abilities.selectors import (
    BASES,
    CAUSE,
    SHIPS,
    STRUCTURES,
    THIS,
    YOU,
    Facing,
    KeywordName,
    OwnerOf,
    Selector,
)
from engine.abilities.statics import (
    ExtraAttacks,
    Ignores,
)
from engine.abilities.triggers import Happening, Trigger
from engine.text.grammar.basics import alias, rule, table
from engine.text.grammar.nouns import Quantifier
from engine.text.grammar.subjects import ANY_ONE, on_side
from engine.text.grammar.unresolved import attack_fails
from engine.text.parser import Refusal
from engine.text.placeholders import Always, Untimed
from engine.text.scope import Scope
from engine.text.things import DEPLOYED, DURABLE, Side, Things
from engine.text.tree import find, substitute

_BESIDES = re.compile(r"\b(as well|too|in addition)\b", re.IGNORECASE)
"""Idioms drop these words, and without them a second target would become the only one."""

table(
    "in_each_combat",
    {
        "(during | in) (each | every) [of your] (combat | combats | turn | turns) | (each | per |"
        " every) (combat | turn) | during (your | its owner 's) combat": None
    },
)
table("in_combat", {"[{in_each_combat}] [instead of once]": None})
table("once_more", {"again | a second time | (one | a) (more | additional | extra) time | once more": None})


@rule("predicate", "[can | may] attack {multiple} {in_combat}")
def attacks_often(scope: Scope, count: int, _: None) -> Effects:
    return (Untimed(ExtraAttacks(scope.subject.deployed(SHIPS).selector, count - 1)),)


@rule("predicate", "[can | may] attack {once_more} {in_each_combat}")
def attacks_once_more(scope: Scope, _: None, __: None) -> Effects:
    return attacks_often(scope, 2, None)


@rule(
    "predicate",
    "attack {once_more} [this (turn | combat)]",
    "can attack {once_more} this (turn | combat)",
    "(get | make) (a (second | extra | additional) | one (more | extra | additional) | another) attack"
    " [this (turn | combat)]",
)
@rule("predicate", "[can | may] attack {multiple} [during | in] this (turn | combat) [instead of once]")
def attacks_again(scope: Scope, in_all: int | None = None) -> Effects:
    ship = scope.subject.deployed(SHIPS, Side.MINE).selector
    return (Lasting(ExtraAttacks(ship, (in_all or 2) - 1, just_once=True)),)


@rule("predicate", "can attack {once_more}")
def can_attack_again(scope: Scope, _: None) -> Effects:
    """On a line of its own it is so in each combat, and as a step just once."""
    is_step = scope.happenings or scope.tokens[0].word == "action" or not scope.card_type.stays_in_play
    if not is_step and (scope.says("again") or scope.word_at(0) not in ("", "if", "while", "as")):
        raise Refusal("It is not clear when this happens.")
    return attacks_again(scope) if is_step else attacks_often(scope, 2, None)


@rule("predicate", "attack {number} more time this turn")
def attacks_more_this_turn(scope: Scope, count: int) -> Effects:
    return attacks_again(scope, count + 1)


@rule(
    "predicate",
    "attack [now | out of combat | outside of combat | [now] as (if | though) it was your (combat | turn)]",
)
def attacks_now(scope: Scope) -> Effects:
    if Happening.ATTACK in scope.happenings:
        raise Refusal("It is not clear which attack is meant.")
    return (Strike(scope.subject.deployed(SHIPS, Side.MINE).selector),)


table(
    "each_attack",
    {
        "[before ((its | each | the) attack | it attack) | each time | (for | per) [each] (attack |"
        " attack ship | ship [that attack] | one | of them) | first]": None
    },
)


def _of_attacks(scope: Scope, ships: Things, target: Things | None, *effects: Effect) -> Effects:
    ships = scope.singled_out(ships)
    effects = substitute(effects, ANY_ONE, CAUSE)
    target = scope.singled_out(target) if target and target.chooser else target
    aimed_at = scope.locate(target).durable(Side.ANY).selector if target else None
    attacking = Trigger(Happening.ATTACK, aimed_at, scope.locate(ships).deployed(SHIPS).selector)
    return (Always(Ability((effects,), (attacking,), optional=False, text=scope.words)),)


@rule("toll", "(you | (its | their) (owner | owners) | they) pay {payment} {each_attack}")
def toll(scope: Scope, price: Price, _: None) -> Pay:
    return Pay(price, who=YOU if scope.tokens[scope.span[0]].word == "you" else OwnerOf(CAUSE), optional=True)


@rule("clause", "{ruled} ({cannot} attack [{description}] unless | can only attack if) {toll}")
def attack_tax(scope: Scope, ships: Things, _: None, target: Things | None, payment: Pay) -> Effects:
    if payment.who is YOU and ships.side is not Side.MINE:
        raise Refusal("It is not clear who pays.")
    return _of_attacks(scope, on_side(ships, Side.ENEMY), target, payment, If(Unless(Done()), (Fail(CAUSE),)))


@rule("clause", "{ruled} must pay {payment} [in order] to attack [{description}]")
def must_pay_to_attack(scope: Scope, ships: Things, price: Price, target: Things | None) -> Effects:
    return attack_tax(scope, ships, None, target, Pay(price, who=OwnerOf(CAUSE), optional=True))


@rule("clause", "{ruled} ({cannot} attack unless | can only attack if) you {sacrifice} {each_attack}")
def attack_price(scope: Scope, ships: Things, _: None, price: Effects, __: None) -> Effects:
    if ships.side is not Side.MINE or not all(isinstance(step, Destroy | Send | Lose) for step in price):
        raise Refusal("This is no part of a price.")
    return _of_attacks(scope, ships, None, May((Provided(price, ()),)), If(Unless(Done()), (Fail(CAUSE),)))


@rule("clause", "{ruled} {cannot} attack {description}")
def cannot_attack_that(scope: Scope, ships: Things, _: None, target: Things) -> Effects:
    if ships.is_player:
        ships = Things(SHIPS, owner=ships, side=ships.side)
        if target.is_player:
            raise Refusal("It is not clear what it cannot attack.")
    return _of_attacks(scope, on_side(ships, Side.ENEMY), target, Fail(CAUSE))


@rule("clause", "{ruled} can only attack {description}")
def can_only_attack(scope: Scope, ships: Things, target: Things) -> Effects:
    if target.tests or target.source or not (others := DURABLE - target.kinds):
        raise Refusal("It is not clear what it cannot attack.")
    return cannot_attack_that(scope, ships, None, Things(others))


@rule("clause", "{ruled} can not be attacked by {description}")
def cannot_be_attacked_by(scope: Scope, target: Things, ships: Things) -> Effects:
    attackers = ships if ships.chooser else ships.any_one()
    return cannot_attack_that(scope, attackers, None, on_side(target, Side.MINE))


table(
    "usual_target",
    {
        "[directly] [instead [of (attack normally | what be in front of it | (its | their) (usual | normal)"
        " target | the [enemy] {noun} (face | in front of) it)]] | directly": None
    },
)
table("obstacles", {"[a | any] [enemy] {nouns}": None})
table(
    "usual_target",
    {
        "[directly] [,] even (if | when | though) (there be {obstacles} | {obstacles} be) (in (its | the) way"
        " | in front of (it | that {noun}) | face it | in its lane)": None,
        "[directly] [,] (ignoring | bypassing) (any | the | all) [enemy] {nouns} (in (its | the) (lane |"
        " way) | in front of it | face it) | [,] (in | regardless of) [any | its] lane": None,
        "[directly] [,] (ignoring | bypassing) [enemy] ships and structures": None,
    },
)


def _aimed_at(scope: Scope, target: Selector) -> Redirect:
    if _BESIDES.search(scope.line):
        raise Refusal("It is not clear which attack is meant.")
    return Redirect(target)


@rule("clause", "{ruled} [always | must] attack {aim} {usual_target}")
def always_attacks(scope: Scope, ships: Things, target: Selector, _: None) -> Effects:
    if scope.happenings or (not scope.card_type.stays_in_play and scope.span == (0, len(scope.tokens))):
        raise Refusal("It is not clear which attack is meant.")
    return _of_attacks(scope, ships, None, _aimed_at(scope, target))


@rule("clause", "{ruled} (may | can) attack {aim} {usual_target}")
def may_attack(scope: Scope, ships: Things, target: Selector, _: None) -> Effects:
    if scope.happenings or ships.side is not Side.MINE:
        raise Refusal("It is not clear which attack is meant.")
    return _of_attacks(scope, ships, None, May((_aimed_at(scope, target),)))


table("aim", {"the [enemy] base [(in front of | face) (it | them)]": Facing(BASES, CAUSE)})


@rule("aim", "{description}")
def aim(scope: Scope, target: Things) -> Selector:
    """ "May attack enemy structures" is one of them in each attack."""
    if target.bare and scope.tokens[scope.span[0] - 2].word in ("can", "may"):
        target = Quantifier(1).of(target)
    return scope.pick(target).one_victim()


table(
    "ignored",
    {
        "plating": (KeywordName.PLATING,),
        "retaliate": (KeywordName.RETALIATE,),
        "plating (and | or) retaliate": (KeywordName.PLATING, KeywordName.RETALIATE),
    },
)
alias(
    "ignoring",
    "(ignore | ignores | bypass | bypasses | be (not affected | unaffected) by) [enemy | all] {ignored}",
    "(do not | never) (trigger | set off) {ignored}",
)


@rule("ignorings", "{ignoring} [and {ignoring}]")
def ignorings(
    scope: Scope, first: tuple[KeywordName, ...], second: tuple[KeywordName, ...] | None
) -> tuple[KeywordName, ...]:
    return first + (second or ())


@rule("predicate", "{ignorings} [{when_attacking}]")
@rule("possessive_predicate", "attack {ignorings} {attacks_meant}")
def ignores(scope: Scope, keywords: tuple[KeywordName, ...], attacks_only: bool | None) -> Effects:
    if scope.subject.is_player:
        raise Refusal("Only a card in play causes losses.")
    return tuple(Untimed(Ignores(scope.subject.selector, name, bool(attacks_only))) for name in keywords)


@rule("clause", "[any | all | the] (durability loss | damage) (caused | dealt) by {things} {ignorings}")
def losses_ignore(scope: Scope, things: Things, keywords: tuple[KeywordName, ...]) -> Effects:
    if things.source is THIS and not scope.card_type.stays_in_play:
        raise Refusal("Say that the losses cannot be prevented.")
    return tuple(Untimed(Ignores(things.selector, name)) for name in keywords)


@rule(
    "clause",
    "[any | all | the] (durability loss | damage) (caused by | dealt by | from) {possessor} attack (can"
    " not be"
    " | be not) reduced by plating",
)
def attacks_are_not_plated(scope: Scope, ships: Things) -> Effects:
    return (Untimed(Ignores(ships.deployed(SHIPS).selector, KeywordName.PLATING, attacks_only=True)),)


table("when_attacking", {"(when | while) [it] attack": True})
table("attacks_meant", {"": True})


@rule(
    "clause",
    "{possessor} attack (ignore | bypass | go past | skip) [the] [enemy] {nouns} [(in front of | face)"
    " (it | them) | in (its | their) lane] [[,] [and] (hit | hitting | go to | reach) the {nouns}"
    " [behind (it | them)] [directly | instead]]",
)
def attacks_go_past(scope: Scope, ships: Things, passed: Things, hit: Things | None) -> Effects:
    reached = hit.kinds if hit else DURABLE - passed.kinds
    if not (passed.kinds <= DEPLOYED and reached <= DURABLE - passed.kinds):
        raise Refusal("Nothing of this kind can be there.")
    if not reached >= BASES or (passed.kinds == STRUCTURES and reached == BASES):
        raise Refusal("It is not clear which attack is meant.")  # What does it hit in another kind of lane?
    return _of_attacks(scope, ships, None, Redirect(Facing(reached, CAUSE)))


@rule(
    "step",
    "{clause} [,] before (it | (the | that | its) (attack | hit)) (hits | lands | resolves)",
    "{clause} [,] before (it | the | that | its) attack",
)
def before_the_hit(scope: Scope, effects: Effects) -> Effects:
    """Whatever answers an attack comes before its hit."""
    scope.answering(Happening.ATTACK)
    return effects


@rule("interference", "prevent (its | that | the | this) attack")
def prevents_the_attack(scope: Scope) -> Effects:
    return attack_fails(scope)


@rule("step", "{clause} [,] ignoring plating")
def ignoring_plating(scope: Scope, effects: Effects) -> Effects:
    """An action or a reaction causes no other loss in that turn, so the rule can be its own."""
    losses = [*find(effects, Lose), *find(effects, Divide)]
    others = sum(token.word in ("lose", "deal", "divide") for token in scope.tokens) > 1
    if scope.card_type.stays_in_play or not losses or others:
        raise Refusal("Say that the losses cannot be prevented.")
    return (Lasting(Ignores(THIS, KeywordName.PLATING)), *effects)


@rule("guarded", "{clause} after it attack")
def after_its_attack(scope: Scope, effects: Effects) -> Effects:
    """ "It has 3 extra weapons this turn, and loses 2 after it attacks" is all about one turn."""
    ship = scope.last_subject
    before = [token.word for token in scope.tokens[: scope.span[0]]]
    if not (ship and ship.is_reference and ("this", "turn") in pairwise(before)) or scope.happenings:
        raise Refusal("This does not say how long it lasts.")
    attacked = Trigger(Happening.ATTACKED, cause=ship.deployed(SHIPS).selector)
    return (Grant(Ability((effects,), (attacked,), optional=False, text=scope.words)),)
