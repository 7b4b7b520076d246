"""What players and cards cannot do, how often ships attack, and what stays in view."""

from collections.abc import Callable

from engine.abilities.ability import Ability, Effect, Effects
from engine.abilities.control import If, Lasting, May
from engine.abilities.effects import Fail, Pay, Redirect, Strike
from engine.abilities.measures import Done, Price, Unless
from engine.abilities.selectors import (
    BASES,
    CARDS,
    CAUSE,
    EVERYONE,
    REACTIONS,
    SHIPS,
    THIS,
    YOU,
    Every,
    Facing,
    KeywordName,
    Kinds,
    OwnerOf,
    Selector,
    Zone,
)
from engine.abilities.statics import (
    Cannot,
    CannotAttack,
    CannotLose,
    Deed,
    DrawLimit,
    ExtraAttacks,
    Ignores,
    IncomeScaled,
    Indestructible,
    LossCap,
    Shown,
    Static,
    Untargetable,
)
from engine.abilities.triggers import Happening, Trigger
from engine.text.grammar.basics import alias, rule, table
from engine.text.grammar.lanes import bound_for_a_lane
from engine.text.grammar.statics import untimed
from engine.text.parser import Refusal
from engine.text.placeholders import Always, Untimed
from engine.text.scope import Scope
from engine.text.things import DEPLOYED, DURABLE, PLAYERS, USES, Side, Things

Rule = Callable[[Things], tuple[Static, ...]]


def _of_card(deed: Deed, kinds: Kinds = DEPLOYED) -> Rule:
    return lambda things: (Cannot(things.deployed(kinds).selector, deed),)


def _of_player(deed: Deed, what: Selector | None = None, allowed: int = 0) -> Rule:
    return lambda things: (Cannot(things.player(), deed, what, allowed),)


def _of_play(deed: Deed) -> Rule:
    def forbid(things: Things) -> tuple[Static, ...]:
        if not things.kinds <= CARDS:
            raise Refusal("Only a card is played.")
        return (Cannot(things.selector, deed),)

    return forbid


table(
    "undergone",
    {
        "moved [to another (lane | slot)] | swapped": _of_card(Deed.BE_MOVED),
        "replaced": _of_card(Deed.BE_REPLACED),
        "(returned | sent back) to (a | your | their | (its | their) (owner | owners) 's) (hand |"
        " hands)": _of_card(Deed.BE_RETURNED),
        "attacked": _of_card(Deed.BE_ATTACKED, DURABLE),
        "repaired": _of_card(Deed.REGAIN, DURABLE),
        "reacted to | answered": _of_play(Deed.BE_ANSWERED),
        "made to fail | countered | cancelled | canceled": _of_play(Deed.FAIL),
        "targeted": lambda things: (Untargetable(things.deployed(DURABLE).selector),),
        "destroyed by [card] effects": lambda things: (Indestructible(things.deployed().selector),),
    },
)
table(
    "forbidden",
    {
        "(regain | gain | recover) [any] durability": lambda things: _of_card(Deed.REGAIN, DURABLE)(
            things.durable(Side.ENEMY)
        ),
        "(recycle | scrap) [[any] (cards | card)] [from (your | their) scrap (pile | piles)]": _of_player(
            Deed.RECYCLE
        ),
        "[choose to] draw (a | their | your) second card [instead of deploy [ships (and | or)"
        " structures]]": _of_player(Deed.SECOND_DRAW),
        "use (its | their | any) [action (and | or) reaction] abilities": _of_card(Deed.USE_ABILITIES),
        "fail [to deploy]": _of_play(Deed.FAIL),
        "move": _of_card(Deed.BE_MOVED),
        "attack": lambda things: (CannotAttack(things.deployed(SHIPS).selector),),
        "lose [any] durability": lambda things: (CannotLose(things.durable(Side.MINE).selector),),
        "generate [any] (income | resource)": lambda things: (IncomeScaled(things.deployed().selector, 0),),
        "draw [any] cards": lambda things: (
            DrawLimit(things.player(), 0, True),
            DrawLimit(things.player(), 0, False),
        ),
        "react": _of_player(Deed.USE, Every(REACTIONS)),
    },
)
alias("forbidden", "be {undergone_list}")


@rule("undergone_list", "{undergone} [(, | [,] (or | nor)) {undergone_list}]")
@rule("forbidden_list", "{forbidden} [(, | [,] (or | nor)) {forbidden_list}]")
def several(scope: Scope, first: Rule, rest: Rule | None) -> Rule:
    return (lambda things: first(things) + rest(things)) if rest else first


table(
    "playing", {"deploy": (Deed.DEPLOY,), "use": (Deed.USE,), "play | deploy or use": (Deed.DEPLOY, Deed.USE)}
)


@rule("forbidden", "{playing} [any] [more | further] {nominal}", "{playing} {any_card}")
def playing_any(scope: Scope, deeds: tuple[Deed, ...], cards: Things, allowed: int = 0) -> Rule:
    cards = bound_for_a_lane(cards)
    if not cards.kinds <= CARDS or cards.source is not None:
        raise Refusal("Only a card is played.")
    cards = cards.but(other=False)
    parts = {Deed.DEPLOY: cards.kinds & DEPLOYED, Deed.USE: cards.kinds & USES}
    fitting = [deed for deed in deeds if parts[deed]]
    if not fitting or (allowed and len(fitting) > 1):
        raise Refusal("These cards are not played that way.")
    return lambda who: tuple(
        Cannot(who.player(), deed, cards.but(kinds=parts[deed]).selector, allowed) for deed in fitting
    )


alias("any_card", "(a | another) {nominal}")


@rule("forbidden", "{playing} more than {number} {nominal} {each_turn}")
@rule("rationed", "{playing} [only | at most | up to | no more than] {number} {nominal} {each_turn}")
def playing_more(scope: Scope, deeds: tuple[Deed, ...], allowed: int, cards: Things, _: object) -> Rule:
    return playing_any(scope, deeds, cards, allowed)


@rule("predicate", "({cannot} | can neither) {forbidden_list}", "{only_may} {rationed}")
def cannot(scope: Scope, _: None, forbidden: Rule) -> Effects:
    words = {token.word for token in scope.tokens[slice(*scope.span)]}
    if words.isdisjoint({"not", "no", "only", "most", "neither"}):
        raise Refusal("It is not clear whether this allows or forbids.")
    return untimed(scope, *forbidden(scope.subject))


table("only_may", {"(can | may) [only]": None})


@rule("clause", "no {nominal} (can | may) {forbidden_list}")
def none_can(scope: Scope, things: Things, forbidden: Rule) -> Effects:
    return tuple(map(Untimed, forbidden(scope.locate(things.but(many=True)))))


@rule(
    "clause",
    "{nominal} can not be (deployed | used | played)",
    "no {nominal} (can | may) be (deployed | used | played)",
)
def cannot_be_played(scope: Scope, cards: Things) -> Effects:
    who = cards.owner or Things(PLAYERS, EVERYONE)
    return tuple(map(Untimed, playing_any(scope, (Deed.DEPLOY, Deed.USE), cards.but(owner=None))(who)))


@rule("possessive_predicate", "deployment can not {forbidden_list}")
def deployment_cannot(scope: Scope, forbidden: Rule) -> Effects:
    return cannot(scope, None, forbidden)


@rule(
    "clause",
    "(your opponents | opponents | players) can not react to {description} [be (deployed | used)]",
    "(your opponents | opponents | players) can not react to {possessor} deployment",
)
def cannot_react_to(scope: Scope, cards: Things) -> Effects:
    return tuple(map(Untimed, _of_play(Deed.BE_ANSWERED)(scope.locate(cards))))


@rule("possessive_predicate", "[action | action and reaction] abilities can not be used")
def abilities_cannot_be_used(scope: Scope) -> Effects:
    return cannot(scope, None, _of_card(Deed.USE_ABILITIES))


table(
    "at_once",
    {
        "at (once | a time) | (from | in | per | to) [a | any] [single | one] (hit | loss | source |"
        " blow)": False
    },
)
table("at_once", {"{each_turn} | (in | during) a single turn": True})


@rule(
    "predicate",
    "({cannot} lose more than | can only lose [up to] | lose at most) {number} durability {at_once}",
)
def loss_cap(scope: Scope, _: None, most: int, per_turn: bool) -> Effects:
    return (Untimed(LossCap(scope.subject.durable(Side.MINE).selector, most, per_turn)),)


table(
    "in_combat",
    {
        "[(during | in) (each | every) [of your] (combat | combats | turn | turns) | (each | per |"
        " every) (combat | turn) | during (your | its owner 's) combat] [instead of once]": None
    },
)


@rule("predicate", "[can | may] attack {multiple} {in_combat}")
def attacks_often(scope: Scope, count: int, _: None) -> Effects:
    return (Untimed(ExtraAttacks(scope.subject.deployed(SHIPS).selector, count - 1)),)


@rule(
    "predicate",
    "attack (again | a second time | (one | a) (more | additional | extra) time | once more) [this (turn"
    " | combat)]",
    "(get | make) a (second | extra | additional) attack [this (turn | combat)]",
)
def attacks_again(scope: Scope) -> Effects:
    ship = scope.subject.deployed(SHIPS, Side.MINE).selector
    return (Lasting(ExtraAttacks(ship)),)


@rule("predicate", "attack [now | out of combat | outside of combat]")
def attacks_now(scope: Scope) -> Effects:
    if Happening.ATTACK in scope.happenings:
        raise Refusal("It is not clear which attack is meant.")
    return (Strike(scope.subject.deployed(SHIPS, Side.MINE).selector),)


table(
    "each_attack",
    {
        "[before ((its | each | the) attack | it attack) | each time | (for | per) [each] (attack |"
        " ship) | first]": None
    },
)


def _of_attacks(scope: Scope, ships: Things, target: Things | None, *effects: Effect) -> Effects:
    aimed_at = scope.locate(target).durable(Side.ANY).selector if target else None
    attacking = Trigger(Happening.ATTACK, aimed_at, scope.locate(ships).deployed(SHIPS).selector)
    return (Always(Ability((effects,), (attacking,), optional=False, text=scope.words)),)


@rule("toll", "(you | (its | their) (owner | owners) | they) pay {payment} {each_attack}")
def toll(scope: Scope, price: Price, _: None) -> Pay:
    return Pay(price, who=YOU if scope.tokens[scope.span[0]].word == "you" else OwnerOf(CAUSE), optional=True)


@rule("clause", "{description} ({cannot} attack [{description}] unless | can only attack if) {toll}")
def attack_tax(scope: Scope, ships: Things, _: None, target: Things | None, payment: Pay) -> Effects:
    if payment.who is YOU and ships.side is not Side.MINE:
        raise Refusal("It is not clear who pays.")
    return _of_attacks(scope, ships, target, payment, If(Unless(Done()), (Fail(CAUSE),)))


@rule("clause", "{description} {cannot} attack {description}")
def cannot_attack_that(scope: Scope, ships: Things, _: None, target: Things) -> Effects:
    return _of_attacks(scope, ships, target, Fail(CAUSE))


@rule("clause", "{description} can only attack {description}")
def can_only_attack(scope: Scope, ships: Things, target: Things) -> Effects:
    if target.tests or target.source or not (others := DURABLE - target.kinds):
        raise Refusal("It is not clear what it cannot attack.")
    return cannot_attack_that(scope, ships, None, Things(others))


@rule("clause", "{description} can not be attacked by {description}")
def cannot_be_attacked_by(scope: Scope, target: Things, ships: Things) -> Effects:
    return cannot_attack_that(scope, ships, None, target)


table(
    "usual_target",
    {
        "[directly] [instead [of (what be in front of it | its (usual | normal) target | the [enemy]"
        " {noun} (face | in front of) it)]] | directly": None
    },
)
table(
    "usual_target",
    {
        "[directly] [,] (ignoring | bypassing) (any | the | all) [enemy] {nouns} (in (its | the) (lane |"
        " way) | in front of it | face it) | (in | regardless of) [any] lane": None
    },
)


@rule("clause", "{description} [always | must] attack {aim} {usual_target}")
def always_attacks(scope: Scope, ships: Things, target: Selector, _: None) -> Effects:
    if scope.happenings or (not scope.card_type.stays_in_play and scope.span == (0, len(scope.tokens))):
        raise Refusal("It is not clear which attack is meant.")
    return _of_attacks(scope, ships, None, Redirect(target))


@rule("clause", "{description} (may | can) attack {aim} {usual_target}")
def may_attack(scope: Scope, ships: Things, target: Selector, _: None) -> Effects:
    if scope.happenings or ships.side is not Side.MINE:
        raise Refusal("It is not clear which attack is meant.")
    return _of_attacks(scope, ships, None, May((Redirect(target),)))


@rule("aim", "{things}")
def aim(scope: Scope, target: Things) -> Selector:
    return target.deployed(DURABLE).selector


table("aim", {"the [enemy] base [(in front of | face) (it | them)]": Facing(BASES, CAUSE)})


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
    return tuple(Untimed(Ignores(scope.subject.selector, name, bool(attacks_only))) for name in keywords)


@rule("clause", "[any | all | the] (durability loss | damage) (caused | dealt) by {things} {ignorings}")
def losses_ignore(scope: Scope, things: Things, keywords: tuple[KeywordName, ...]) -> Effects:
    if things.source is THIS and not scope.card_type.stays_in_play:
        raise Refusal("Say that the losses cannot be prevented.")
    return tuple(Untimed(Ignores(things.selector, name)) for name in keywords)


table("when_attacking", {"(when | while) [it] attack": True})
table("attacks_meant", {"": True})


@rule("predicate", "play with {description} (revealed | face up | visible)")
def plays_revealed(scope: Scope, cards: Things) -> Effects:
    if cards.in_play or cards.count or cards.zone is Zone.SCRAP:
        raise Refusal("This is already in view.")
    return (Untimed(Shown(cards.selector)),)


@rule(
    "clause",
    "{description} (be | stay | stays) [always] (revealed | face up | visible) [to (all players | everyone)]",
)
def is_revealed(scope: Scope, cards: Things) -> Effects:
    return plays_revealed(scope, cards)


@rule(
    "clause",
    "{possessor} attack (ignore | bypass | go past | skip) [enemy] {nouns} [[,] [and] (hit | hitting |"
    " go to | reach) the {nouns} [behind (it | them)] [directly | instead]]",
)
def attacks_go_past(scope: Scope, ships: Things, passed: Things, _: Things | None) -> Effects:
    if not passed.kinds <= DEPLOYED:
        raise Refusal("Nothing of this kind can be there.")
    return _of_attacks(scope, ships, None, Redirect(Facing(DURABLE - passed.kinds, CAUSE)))
