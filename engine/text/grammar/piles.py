"""Rarer ways in which cards go from pile to pile."""

from engine.abilities.ability import Effects
from engine.abilities.effects import (
    Choose,
    Divert,
    Reveal,
    Shuffle,
)
from engine.abilities.measures import StatOf, Sum, Times
from engine.abilities.selectors import (
    CARDS,
    THIS,
    YOU,
    Amount,
    AnyOf,
    Not,
    OfKind,
    OwnerOf,
    Stat,
    TopUntil,
    Zone,
)
from engine.abilities.triggers import Happening
from engine.text.grammar.basics import alias, rule, table
from engine.text.grammar.cards import Destination, draws, sending, sends
from engine.text.grammar.clauses import only_you
from engine.text.grammar.nouns import Quantifier
from engine.text.grammar.qualifiers import among_these
from engine.text.grammar.references import as_player
from engine.text.parser import Refusal
from engine.text.scope import Scope
from engine.text.things import Side, Things


@rule(
    "predicate",
    "draw [cards] until (you | they) have {number} [cards] in [your | their] hand",
    "draw [back] up to {number} cards in [your | their] hand",
)
def draws_up_to(scope: Scope, size: int) -> Effects:
    return draws(scope, Sum((size, Times(-1, StatOf(Stat.HAND, scope.own_player())))))


@rule("cards", "{that_much} cards {sign} {number}")
def so_many_and_more(scope: Scope, amount: Amount, sign: int, more: int) -> Amount:
    return Sum((amount, sign * more))


table("in_any_order", {"[,] in any order": True})
table("end_of_it", {"[back] on top": (Zone.TOP, None), "(on | at | to) the bottom": (Zone.BOTTOM, None)})
alias("destination", "{end_of_it}")


@rule(
    "predicate",
    "(put | place | return) {description} back [{in_any_order}]",
    "(rearrange | reorder) {description} [as you (like | wish | choose)] {ordering}",
)
@rule("sending", "{description} back {in_any_order}")
def puts_back(scope: Scope, things: Things, ordered: bool | None) -> Effects:
    if things.zone is not Zone.TOP:
        raise Refusal("It is not clear where these go.")
    return sends(scope, things, (Zone.TOP, None), ordered)


table("ordering", {"[{in_any_order}]": True})


@rule("predicate", "(shuffle | shuffles) {description} (into | back into) {whose} arsenal")
def shuffles_into(scope: Scope, things: Things, whose: Things | None) -> Effects:
    sent = sends(scope, things, (Zone.BOTTOM, whose))
    return (*sent, Shuffle(OwnerOf(scope.mentions[-1].selector)))


@rule(
    "predicate",
    "(go | be (put | sent | placed | returned) | return) {destination} instead of ([go | be (put |"
    " sent)] {destination} | [on] the bottom [of {whose} arsenal])",
)
def goes_elsewhere(scope: Scope, destination: Destination, *_: object) -> Effects:
    return _elsewhere(scope, scope.subject, destination)


@rule(
    "predicate",
    "(send | put | place | return) {description} {destination} instead of ([(put | send) it]"
    " {destination} | [on] the bottom [of {whose} arsenal])",
)
def sends_elsewhere(scope: Scope, things: Things, destination: Destination, *_: object) -> Effects:
    return _elsewhere(scope, scope.pick(things), destination)


@rule(
    "clause",
    "instead of (go | be (sent | put)) {destination} , {things} (go | return | be (put | sent |"
    " returned)) {destination}",
    "instead of (go | be (sent | put) | (send | put) it) {destination} , (put | send | return | place)"
    " {things} {destination}",
)
def instead_of_going(scope: Scope, usual: Destination, things: Things, destination: Destination) -> Effects:
    if usual[0] is Zone.SCRAP and scope.happenings == {Happening.RECYCLE}:
        # A recycled card is not bound for a scrap pile: "scrapping" may mean the recycling itself.
        raise Refusal("It is not clear what this happens instead of.")
    return _elsewhere(scope, things, destination)


def _elsewhere(scope: Scope, things: Things, destination: Destination) -> Effects:
    """It is on its way somewhere already: destroyed, replaced, failed, or this very card as it resolves."""
    if scope.would and scope.happenings == {Happening.SCRAP}:
        return (Divert(destination[0]),)
    unrecycled = "recycled" in things.roles and any(token.word == "would" for token in scope.tokens)
    if (
        scope.would
        or unrecycled
        or not (things.gone or things.source is THIS or things.roles & {"failed", "recycled"})
    ):
        raise Refusal("It is not clear what this happens instead of.")
    return sending(scope, things, destination)


@rule("predicate", "draw [cards] until you have as many [cards] [in [your] hand] as {things} [do | have]")
def draws_level(scope: Scope, other: Things) -> Effects:
    theirs = StatOf(Stat.HAND, as_player(other).player())
    return draws(scope, Sum((theirs, Times(-1, StatOf(Stat.HAND, YOU)))))


@rule("predicate", "be removed from the game instead [of (go | be (sent | put)) {destination}]")
def is_removed_instead(scope: Scope, _: Destination | None) -> Effects:
    return _elsewhere(scope, scope.subject, (Zone.REMOVED, None))


@rule("predicate", "remove {things} from the game instead [of ((send | put) it | go) {destination}]")
def removes_instead(scope: Scope, things: Things, _: Destination | None) -> Effects:
    return _elsewhere(scope, things, (Zone.REMOVED, None))


@rule("head", "{number}")
def so_many_of_them(scope: Scope, count: int) -> Things:
    """ "Look at the top 3 cards, put one into your hand"."""
    following = scope.tokens[scope.span[1] : scope.span[1] + 1]
    if not following or following[0].word not in ("into", "in", "on", "to", "back", "under"):
        raise Refusal("It is not clear what this is a number of.")
    return Quantifier(count).of(scope.recall(lambda mention: mention.zone is Zone.TOP and mention.many))


@rule(
    "predicate",
    "(reveal | look at) cards from the top of your arsenal until you (reveal | find | see | hit) a {nominal}",
)
def reveals_until(scope: Scope, wanted: Things) -> Effects:
    only_you(scope)
    test = (
        Not(AnyOf(tuple(map(Not, (OfKind(wanted.kinds), *wanted.tests)))))
        if wanted.tests
        else OfKind(wanted.kinds)
    )
    cards = scope.pick(Things(CARDS, TopUntil(test), zone=Zone.TOP, side=Side.MINE, plural=True, many=True))
    scope.note(cards, "revealed")
    found = scope.pick(among_these(wanted, scope.mentions[-1]))
    return Reveal(cards.selector, scope.tokens[scope.span[0]].word == "look"), Choose(found.selector)
