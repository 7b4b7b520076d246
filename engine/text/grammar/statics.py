"""Rules that hold for a while. On a line of their own they are static; as effects they take a duration."""

from engine.abilities.ability import Duration, Effects
from engine.abilities.control import Lasting
from engine.abilities.selectors import (
    CARDS,
    SHIPS,
    THIS,
    Amount,
    Every,
    KeywordName,
    Named,
    Selector,
    That,
    Where,
    WithStatus,
)
from engine.abilities.statics import (
    CannotAttack,
    CannotGainResources,
    CannotLose,
    DrawLimit,
    DurabilityCap,
    HasKeyword,
    HasStatus,
    Indestructible,
    Keyword,
    OnlyWeaponsHarm,
    Static,
    SurvivesBaseLoss,
    Unpreventable,
    Untargetable,
    WeaponsChange,
)
from engine.abilities.triggers import Happening
from engine.text.grammar.amounts import times
from engine.text.grammar.basics import rule, table
from engine.text.parser import Refusal
from engine.text.placeholders import NoPrevention, Untimed
from engine.text.scope import Scope
from engine.text.things import DEPLOYED, USES, Side, Things

table("cannot", {"can (not | no longer) | may not | do not | will not": None})


_STATES = {
    "the",
    "have",
    "be",
    "can",
    "do",
    "may",
    "will",
    "weapons",
    "durability",
    "deployment",
    "income",
    "attack",
    "no",
    "text",
}


NO_CAP = 999
"""The largest number that a text can say."""


def untimed(scope: Scope, *rules: Static) -> Effects:
    is_change = scope.tokens[scope.span[0]].word not in _STATES
    return tuple(Untimed(static, is_change) for static in rules)


@rule("predicate", "(have | gain | get) {keywords}", "be {slow}", "become {slow}")
def has_keywords(scope: Scope, keywords: tuple[Keyword, ...]) -> Effects:
    return gives_keywords(scope, scope.subject, keywords)


table("slow", {"slow": (Keyword(KeywordName.SLOW),)})
table(
    "keywords",
    {"this ship {cannot} attack (on | during) the turn it be deployed": (Keyword(KeywordName.SLOW),)},
)


@rule("predicate", "give {things} {keywords}")
def gives_keywords(scope: Scope, things: Things, keywords: tuple[Keyword, ...]) -> Effects:
    slowed = things.rival and keywords == (Keyword(KeywordName.SLOW),)
    who = things.deployed(DEPLOYED, Side.ENEMY if slowed else Side.MINE).selector
    again = That(who.name) if isinstance(who, Named) else who
    return untimed(
        scope, *(HasKeyword(again if index else who, keyword) for index, keyword in enumerate(keywords))
    )


@rule("predicate", "(be [now | also] | become) {status} [and {status}]")
def has_status(scope: Scope, first: str, second: str | None) -> Effects:
    who = scope.subject.deployed().selector
    return untimed(scope, *(HasStatus(who, status) for status in (first, second) if status))


@rule("predicate", "have (its | their) weapons {lowered} by {scaled}")
@rule("possessive_predicate", "weapons {changes} by {scaled}")
def has_weapons_changed(scope: Scope, sign: int, amount: Amount) -> Effects:
    return changes_weapons(scope, sign, scope.subject, amount)


@rule(
    "predicate",
    "{lowering} the weapons of {things} by {scaled}",
    "{lowering} {picked_possessor} weapons by {scaled}",
)
def changes_weapons(scope: Scope, sign: int, things: Things, amount: Amount) -> Effects:
    ships = things.deployed(SHIPS, Side.MINE if sign > 0 else Side.ENEMY)
    return untimed(scope, WeaponsChange(ships.selector, times(sign, amount)))


@rule("clause", "the weapons of {things} be {lowered} by {scaled}")
def weapons_are_changed(scope: Scope, things: Things, sign: int, amount: Amount) -> Effects:
    return changes_weapons(scope, sign, things, amount)


table("weapons_sign", {"(gain | get) [+] | have +": 1, "lose | (get | have) -": -1})


@rule("predicate", "{weapons_sign} {number} [more | additional | extra] weapons [{per}]")
def gains_weapons(scope: Scope, sign: int, number: int, per: Amount | None) -> Effects:
    return has_weapons_changed(scope, sign, times(number, per))


@rule("predicate", "{cannot} attack")
def cannot_attack(scope: Scope, _: None) -> Effects:
    ships = scope.subject
    if ships.is_player:
        ships = Things(SHIPS, owner=ships)
    return untimed(scope, CannotAttack(ships.deployed(SHIPS, Side.ENEMY).selector))


@rule(
    "predicate",
    "{cannot} (lose [any] durability | take [any] damage) [(to | from | due to | because of) {description}]",
)
def cannot_lose(scope: Scope, _: None, to: Things | None) -> Effects:
    who = scope.subject.durable(Side.MINE).selector
    return untimed(scope, CannotLose(who, _culprits(scope, to) if to else None))


@rule("possessive_predicate", "durability {cannot} be (reduced | lowered) [by {description}]")
def cannot_be_reduced(scope: Scope, _: None, by: Things | None) -> Effects:
    return cannot_lose(scope, None, by)


def _culprits(scope: Scope, things: Things) -> Selector:
    things = scope.locate(things)
    if not things.kinds <= CARDS or not things.in_play:
        raise Refusal("Only a card in play causes losses.")
    return things.selector


@rule("predicate", "{cannot} cause {description} to lose durability")
def cannot_cause_loss(scope: Scope, _: None, victims: Things) -> Effects:
    who = scope.locate(victims).durable(Side.MINE).selector
    return (Untimed(CannotLose(who, _culprits(scope, scope.subject))),)


@rule("clause", "{status} ships {cannot} cause {status} ships to lose durability")
def truce(scope: Scope, attackers: str, _: None, victims: str) -> Effects:
    def ships(status: str) -> Selector:
        return Where(Every(SHIPS), (WithStatus(status),))

    return (Untimed(CannotLose(ships(victims), ships(attackers))),)


table(
    "weapons_alone",
    {"[the] weapons [of [other] ships] | [other] (ships | a ship) 's (weapons | attack) | attack": None},
)


@rule("possessive_predicate", "durability can only be (reduced | lowered) by {weapons_alone}")
@rule("predicate", "can only lose durability (to | from | through) {weapons_alone}")
def only_weapons_harm(scope: Scope, _: None) -> Effects:
    return untimed(scope, OnlyWeaponsHarm(scope.subject.durable(Side.MINE).selector))


@rule(
    "possessive_predicate",
    "durability (can | may) (exceed | go (above | over | beyond)) (its | their)"
    " (initial | maximum | printed | starting)"
    " [value | durability] [,] up to [a maximum of] {number} [durability]",
)
@rule(
    "predicate",
    "(can | may) exceed (its | their) (initial | maximum | printed | starting)"
    " durability [,] up to [a maximum of] {number}",
    "(can | may) (regain durability | be repaired) (above | beyond | past | over) (its | their) (maximum"
    " | starting | printed)"
    " [durability] [,] (up to [a maximum of] | to a maximum of) {number} [durability]",
)
def can_exceed(scope: Scope, maximum: int) -> Effects:
    return untimed(scope, DurabilityCap(scope.subject.durable(Side.MINE).selector, maximum))


@rule(
    "predicate",
    "(can | may) (regain durability | be repaired) (above | beyond | past | over) (its | their) (maximum"
    " | starting | printed) [durability]",
)
@rule(
    "possessive_predicate",
    "durability (can | may) (exceed | go (above | over | beyond)) (its | their) (initial | maximum | printed"
    " | starting) [value | durability]",
)
def can_exceed_freely(scope: Scope) -> Effects:
    if scope.word_at(0) not in ("", "until", "this", "and"):
        raise Refusal("It is not clear how much is meant.")
    return can_exceed(scope, NO_CAP)


@rule(
    "clause",
    "[any | all | the] (durability loss | damage) (caused | dealt) by"
    " {things} can not be (prevented | reduced) [or (reduced | prevented)]",
)
@rule(
    "clause",
    "[any | all | the] (durability loss | damage) [that] {things}"
    " (cause | deal) can not be (prevented | reduced)",
)
def unpreventable(scope: Scope, things: Things) -> Effects:
    if things.source is THIS and not scope.card_type.stays_in_play:
        return (NoPrevention(),)
    return (Untimed(Unpreventable(_culprits(scope, things))),)


@rule(
    "clause", "[all] (durability loss | damage) can not be (prevented | reduced) [or (reduced | prevented)]"
)
def nothing_is_prevented(scope: Scope) -> Effects:
    return (Untimed(Unpreventable(Every(DEPLOYED | USES))),)


@rule("clause", "(this | that | these) [durability] loss can not be (prevented | reduced)")
def this_loss_is_unpreventable(scope: Scope) -> Effects:
    if "damaged" not in scope.facts:
        raise Refusal("There is nothing earlier for this to refer to.")
    return (NoPrevention(just_one=True),)


@rule(
    "predicate",
    "can not be (the target of | a target of | targeted by | chosen as [a | the] target (of | by))"
    " {description}",
)
def untargetable(scope: Scope, by: Things) -> Effects:
    return untimed(scope, no_target_of(by, scope.subject))


def no_target_of(by: Things, things: Things) -> Untargetable:
    by.refuse_count()
    plain = all(not part.tests and part.source is None for part in (by, *by.parts))
    if not by.kinds <= USES or not plain or by.side is Side.MINE or len({part.side for part in by.parts}) > 1:
        raise Refusal("Only actions and reactions have targets.")
    return Untargetable(things.durable(Side.MINE).selector, by.kinds, by.side is Side.ENEMY)


@rule("possessive_predicate", "attack can not be (prevented | reduced) [or (reduced | prevented)]")
def attacks_are_unpreventable(scope: Scope) -> Effects:
    return (Untimed(Unpreventable(_culprits(scope, scope.subject), attacks_only=True)),)


@rule(
    "clause",
    "[any | all | the] (durability loss | damage) (caused by | dealt by | from) {possessor} attack can"
    " not be (prevented | reduced) [or (reduced | prevented)]",
)
def attack_losses_are_unpreventable(scope: Scope, ships: Things) -> Effects:
    return (Untimed(Unpreventable(_culprits(scope, ships), attacks_only=True)),)


@rule("predicate", "can not be targeted [by {enemies}]")
def never_targeted(scope: Scope, enemies: bool | None) -> Effects:
    return untargetable(scope, Things(USES, side=Side.ENEMY if enemies else Side.ANY))


table("enemies", {"[your] opponents | a opponent": True})


@rule("predicate", "can not be destroyed by [card] effects")
def indestructible(scope: Scope) -> Effects:
    return untimed(scope, Indestructible(scope.subject.deployed().selector))


table(
    "drawing_turns",
    {
        "(on | during) [each of] (your | their) [own] (turn | turns)": (True,),
        "(on | during) ([each of] (your | their) opponents 's | a opponent 's | other players 's)"
        " (turn | turns)": (False,),
        "(per | each | every | in a | in a single) turn": (True, False),
    },
)


@rule("predicate", "{cannot} draw (more than {number} | [any]) (card | cards) [{drawing_turns}]")
def draw_limit(scope: Scope, _: None, most: int | None, turns: tuple[bool, ...] | None) -> Effects:
    who = scope.subject.player()
    if scope.subject.side is not Side.MINE and "your" in scope.words.lower():
        raise Refusal("A limit on drawing is simulated for a player's own turns, or for all the others.")
    return untimed(scope, *(DrawLimit(who, most or 0, own) for own in turns or (True, False)))


@rule("predicate", "{cannot} gain [any] resource")
def cannot_gain(scope: Scope, _: None) -> Effects:
    return untimed(scope, CannotGainResources(scope.subject.player()))


@rule("predicate", "{cannot} lose [the game] (from | due to | because of | when | if) your base be destroyed")
def survives(scope: Scope, _: None) -> Effects:
    survival = SurvivesBaseLoss(scope.subject.player())
    if scope.happenings == {Happening.BASE_FALLS}:
        return (Lasting(survival, Duration.NEXT_TURN),)
    return untimed(scope, survival)
