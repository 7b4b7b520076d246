"""What players and cards cannot do, and what stays in view."""

from collections.abc import Callable
from dataclasses import replace

from engine.abilities.ability import Effects
from engine.abilities.control import Lasting
from engine.abilities.selectors import (
    ACTIONS,
    CARDS,
    EVERYONE,
    OPPONENTS,
    REACTIONS,
    SHIPS,
    Every,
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
    IncomeScaled,
    Indestructible,
    LossCap,
    Shown,
    Static,
    Untargetable,
)
from engine.text.grammar.basics import alias, rule, table
from engine.text.grammar.lanes import bound_for_a_lane
from engine.text.grammar.nouns import Narrowing, owned_by
from engine.text.grammar.statics import untimed
from engine.text.grammar.subjects import speaks_of_any
from engine.text.parser import Refusal
from engine.text.placeholders import Untimed
from engine.text.scope import Scope
from engine.text.things import DEPLOYED, DURABLE, ENEMIES, PLAYERS, USES, Side, Things

Rule = Callable[[Things], tuple[Static, ...]]


def _of_card(deed: Deed, kinds: Kinds = DEPLOYED) -> Rule:
    def forbid(things: Things) -> tuple[Static, ...]:
        card = (
            things.deployed(kinds, Side.MINE)
            if deed is Deed.BE_ATTACKED
            else things.acted_upon().deployed(kinds)
        )
        return (Cannot(card.selector, deed),)

    return forbid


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
        "targeted": lambda things: (Untargetable(things.deployed(DURABLE, Side.MINE).selector),),
        "destroyed by [card] effects": lambda things: (Indestructible(things.deployed().selector),),
    },
)
table(
    "forbidden",
    {
        "(regain | gain | recover) [any] durability": lambda things: _of_card(Deed.REGAIN, DURABLE)(
            things.durable(Side.ENEMY)
        ),
        "(recycle | scrap) [[any] (cards | card)] [from (your | their) scrap (pile | piles)]"
        " [again]": _of_player(Deed.RECYCLE),
        "[choose to] draw (a | their | your) second card [instead of deploy [ships (and | or)"
        " structures]]": _of_player(Deed.SECOND_DRAW),
        "fail": _of_play(Deed.FAIL),
        "fail to deploy": _of_play(Deed.FAIL_TO_DEPLOY),
        "move": _of_card(Deed.BE_MOVED),
        "attack": lambda things: (CannotAttack(things.deployed(SHIPS).selector),),
        "lose [any] durability": lambda things: (CannotLose(things.durable(Side.MINE).selector),),
        "generate [any] (income | resource)": lambda things: (
            IncomeScaled(things.acted_upon().deployed().selector, 0),
        ),
        "draw [any] cards": lambda things: (
            DrawLimit(things.player(), 0, True),
            DrawLimit(things.player(), 0, False),
        ),
        "react": _of_player(Deed.USE, Every(REACTIONS)),
    },
)
alias("forbidden", "be {undergone_list}")


@rule("forbidden", "be {undergone_list} by {mover}")
def only_by(scope: Scope, forbidden: Rule, mover: Things) -> Rule:
    if not mover.kinds <= CARDS or mover.source is not None or not mover.in_play:
        raise Refusal("That cannot do this.")
    cards = scope.locate(mover.but(zone=Zone.IN_PLAY)).selector

    def narrowed(static: Static) -> Static:
        if not isinstance(static, Cannot) or static.deed not in (Deed.BE_MOVED, Deed.BE_RETURNED):
            raise Refusal("That cannot do this.")
        return replace(static, what=cards)

    return lambda things: tuple(map(narrowed, forbidden(things)))


alias("mover", "{description}")
table("mover", {"{enemies} ['s [card] effects] | enemy [card] effects": owned_by(Things(CARDS), ENEMIES)})


@rule("clause", "{simple} {cannot} target {things} [with {description}]")
def cannot_target(scope: Scope, players: Things, _: None, things: Things, uses: Things | None) -> Effects:
    if players.player() not in (OPPONENTS, EVERYONE) or (uses and (uses.tests or not uses.kinds <= USES)):
        raise Refusal("Only actions and reactions have targets.")
    if uses:
        uses.refuse_count()
    who = things.durable(Side.MINE).selector
    if things.side is not Side.MINE and players.side is Side.ENEMY:
        raise Refusal("It is not clear whose ship this is: say “your” or “enemy”.")
    return (Untimed(Untargetable(who, uses.kinds if uses else USES, players.side is Side.ENEMY)),)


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
    speaks_of_any(scope, cards)
    parts = {Deed.DEPLOY: cards.kinds & DEPLOYED, Deed.USE: cards.kinds & USES}
    fitting = [deed for deed in deeds if parts[deed]]
    if not fitting or (allowed and len(fitting) > 1):
        raise Refusal("These cards are not played that way.")
    return lambda who: tuple(
        Cannot(who.player(), deed, cards.but(kinds=parts[deed]).selector, allowed) for deed in fitting
    )


alias("any_card", "(a | another) {nominal}")
table("any_card", {"anything": Things(CARDS, plural=True)})


@rule("forbidden", "{playing} more than {number} {nominal} {per_turn}")
@rule("rationed", "{playing} [only | at most | up to | no more than] {number} {nominal} {per_turn}")
def playing_more(scope: Scope, deeds: tuple[Deed, ...], allowed: int, cards: Things, _: object) -> Rule:
    return playing_any(scope, deeds, cards, allowed)


table("per_turn", {"{every_turn} | (in | during) (a [single] | any [one]) turn": None})


@rule("per_turn", "")
def per_such_turn(scope: Scope) -> None:
    """In "more than one action during your turn", the words that follow also say in which turns."""
    after = [token.word for token in scope.tokens[scope.span[1] :][:7]]
    if after[:1] not in (["on"], ["during"]) or {"turn", "turns"}.isdisjoint(after):
        raise Refusal("This does not say how long it lasts.")


alias("so_many_cards", "{number} (card | cards | time)", "a single {one_or_none} card")
table("so_many_cards", {"once": 1, "twice": 2})


@rule("forbidden", "(recycle | scrap) more than {so_many_cards} {per_turn}")
@rule("rationed", "(recycle | scrap) [only | at most | up to | no more than] {so_many_cards} {per_turn}")
def recycling_more(scope: Scope, allowed: int, _: None) -> Rule:
    return _of_player(Deed.RECYCLE, allowed=allowed)


@rule("predicate", "({cannot} | can neither) {forbidden_list}", "{only_may} {rationed}")
def cannot(scope: Scope, _: None, forbidden: Rule) -> Effects:
    words = {token.word for token in scope.tokens[slice(*scope.span)]}
    if words.isdisjoint({"not", "no", "only", "most", "neither"}):
        raise Refusal("It is not clear whether this allows or forbids.")
    if scope.subject.side is Side.ENEMY and scope.says("your scrap", "your hand", "replace your"):
        raise Refusal("It is not clear which player is meant.")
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


@rule("predicate", "can not be (deployed | used | played) [again]")
def that_card_cannot_be_played(scope: Scope) -> Effects:
    """ "Return a ship to its owner's hand, it cannot be deployed until …"."""
    card = scope.subject
    if card.zone is not Zone.HAND or not card.is_reference or not card.kinds <= CARDS:
        raise Refusal("Only a card is played.")
    deeds = {Deed.DEPLOY: card.kinds & DEPLOYED, Deed.USE: card.kinds & USES}
    return tuple(
        Untimed(Cannot(OwnerOf(card.selector), deed, card.selector)) for deed in deeds if deeds[deed]
    )


@rule("clause", "{modified} can not be deployed {qualifier}")
def cannot_be_deployed_there(scope: Scope, cards: Things, place: Narrowing) -> Effects:
    if cards.side is Side.ANY or place(cards).source is None:
        raise Refusal("It is not clear which side of the lane is meant.")
    return cannot_be_played(scope, bound_for_a_lane(place(cards)))


@rule("possessive_predicate", "deployment can not {forbidden_list}")
def deployment_cannot(scope: Scope, forbidden: Rule) -> Effects:
    return cannot(scope, None, lambda things: tuple(map(_while_deploying, forbidden(things))))


def _while_deploying(ban: Static) -> Static:
    """It says nothing of the card's abilities."""
    match ban:
        case Cannot(who, Deed.BE_ANSWERED):
            return Cannot(who, Deed.BE_ANSWERED, Every(DEPLOYED))
        case Cannot(who, Deed.FAIL):
            return Cannot(who, Deed.FAIL_TO_DEPLOY)
    return ban


@rule(
    "clause",
    "(your opponents | opponents | players) can not react to {description} [be (deployed | used)]",
    "(your opponents | opponents | players) can not react to {possessor} deployment",
)
def cannot_react_to(scope: Scope, cards: Things) -> Effects:
    (ban,) = _of_play(Deed.BE_ANSWERED)(scope.locate(cards))
    return (Untimed(_while_deploying(ban) if scope.says("deployment", "be deployed") else ban),)


table(
    "abilities",
    {
        "[action (and | or) reaction] abilities": None,
        "action abilities": Every(ACTIONS),
        "reaction abilities": Every(REACTIONS),
    },
)


@rule("forbidden", "use [its | their | any] {abilities}")
def using_abilities(scope: Scope, which: Selector | None) -> Rule:
    return lambda things: (Cannot(things.acted_upon().deployed().selector, Deed.USE_ABILITIES, which),)


@rule("possessive_predicate", "{abilities} can not be used")
def abilities_cannot_be_used(scope: Scope, which: Selector | None) -> Effects:
    return cannot(scope, None, using_abilities(scope, which))


table(
    "at_once",
    {
        "at (once | a time) | (from | in | per | to) [a | any] [single | one] (hit | loss | source |"
        " blow)": False
    },
)
table("at_once", {"{per_turn}": True})


@rule(
    "predicate",
    "({cannot} lose more than | can only lose [up to] | lose at most) {number} durability {at_once}",
)
def loss_cap(scope: Scope, _: None, most: int, per_turn: bool) -> Effects:
    return (Untimed(LossCap(scope.subject.durable(Side.MINE).selector, most, per_turn)),)


@rule("predicate", "{cannot} lose more than {number} durability [during] this turn")
def loss_cap_this_turn(scope: Scope, _: None, most: int) -> Effects:
    return (Lasting(LossCap(scope.subject.durable(Side.MINE).selector, most, per_turn=True)),)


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
