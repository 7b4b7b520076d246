"""Predicates about choosing, drawing, looking at and moving cards, and about the game's end."""

import re

from engine.abilities.ability import Effects
from engine.abilities.control import May, Repeat
from engine.abilities.effects import (
    Choose,
    Deny,
    Draw,
    LoseGame,
    Predict,
    Recycle,
    Reveal,
    Send,
    Shuffle,
    WinGame,
)
from engine.abilities.measures import StatOf, Sum
from engine.abilities.selectors import (
    CARDS,
    DRAWN,
    OPPONENTS,
    THIS,
    YOU,
    Among,
    Amount,
    Chosen,
    Every,
    Named,
    Not,
    OwnerOf,
    Stat,
    Test,
    Zone,
)
from engine.abilities.triggers import Happening
from engine.text.grammar.amounts import times
from engine.text.grammar.basics import alias, rule, table
from engine.text.grammar.clauses import only_you, refuse_increments
from engine.text.grammar.possessives import in_pile
from engine.text.grammar.references import as_player, is_it
from engine.text.parser import Refusal
from engine.text.scope import Scope
from engine.text.things import ME, USES, Side, Things

MOST_REPEATS = 10
MOST_OPTIONAL_DRAWS = 3
_THEIR_OWN = re.compile(r"\btheir (own )?(hand|arsenal|scrap)", re.IGNORECASE)


@rule("predicate", "(choose | select | pick) {description}")
def chooses(scope: Scope, description: Things) -> Effects:
    things = scope.pick(description.but(chooser=description.chooser or scope.subject.player()))
    if ("chosen" not in things.roles and not things.plural) or not isinstance(things.source, Named):
        raise Refusal("There is nothing to choose from.")
    return (Choose(things.selector),)


@rule("cards", "{one_or_number} (card | cards) [each] [{per}]")
def cards(scope: Scope, number: int, per: Amount | None) -> Amount:
    return times(number, per)


@rule("cards", "{number} [more]")
def so_many(scope: Scope, number: int) -> Amount:
    """ "Draw 2", but not "draw 2 ships"."""
    if scope.tokens[scope.span[0] - 1].word != "draw" or scope.word_at(0) in ("of", "or"):
        raise Refusal("It is not clear what this is a number of.")
    return number


alias(
    "cards", "as many cards as {as_much_as}", "[a number of] cards equal to {quantity}", "{that_much} cards"
)


@rule("predicate", "draw {cards} [(from | off) [the top of] (your | their) arsenal]")
def draws(scope: Scope, amount: Amount) -> Effects:
    who = scope.own_player()
    refuse_increments(scope)
    if scope.subject.side is Side.MINE or not scope.subject.is_player:
        several = amount != 1
        drawn = Things(CARDS, DRAWN, zone=Zone.HAND, side=Side.MINE, plural=several, many=several)
        # In "draw a card if it is Terran", nothing is drawn yet when the question is asked.
        if scope.word_at(1 if scope.word_at(0) in ("only", "instead") else 0) not in ("if", "unless"):
            scope.mentions.append(drawn.but(roles=frozenset({"drawn"})))
    return (Draw(who, amount),)


@rule("predicate", "draw up to {number} cards")
def draws_some(scope: Scope, most: int) -> Effects:
    """A larger number may be the size of a hand to refill."""
    if not 1 < most <= MOST_OPTIONAL_DRAWS or scope.word_at(0) in ("in", "for"):
        raise Refusal("It is not clear how many are meant.")
    only_you(scope)
    return (May((Draw(YOU, 1),)),) * most


@rule("predicate", "draw twice")
def draws_twice(scope: Scope) -> Effects:
    return draws(scope, 2)


@rule("predicate", "draw (it | (that | the revealed) card)")
def draws_the_top_card(scope: Scope) -> Effects:
    only_you(scope)
    card = scope.recall(is_it)
    if card.zone is not Zone.TOP or card.side is not Side.MINE or "chosen" in card.roles:
        raise Refusal("Only the top card of your arsenal can be drawn.")
    scope.note(card, "drawn")
    return (Draw(YOU, 1),)


table("repeats", {"": 1, "twice": 2})


@rule("repeats", "{number} time")
def repeats(scope: Scope, number: int) -> int:
    if not 0 < number <= MOST_REPEATS:
        raise Refusal("A step is repeated at most 10 times.")
    return number


@rule("predicate", "predict [again] {repeats}")
def predicts(scope: Scope, count: int) -> Effects:
    return (Predict(scope.subject.player()),) * count


@rule("predicate", "deny [{description}] {repeats}")
def denies(scope: Scope, whom: Things | None, count: int) -> Effects:
    only_you(scope)
    if whom is None:
        return (Deny(Chosen(OPPONENTS)),) * count
    return denial(scope, whom, count)


def denial(scope: Scope, whom: Things, count: int) -> Effects:
    if whom.side is Side.MINE and not whom.rival:
        raise Refusal("Only an opponent can be denied.")
    first = scope.pick(as_player(whom)).player()
    return (Deny(first), *[Deny(scope.mentions[-1].selector)] * (count - 1))


def hidden(scope: Scope, things: Things) -> Things:
    if things.in_play or things.gone:
        raise Refusal("This is already in view.")
    scope.note(things, "revealed")
    return things


@rule(
    "predicate",
    "(reveal | show | shows) {in_hand} [to (your opponents | (all | the other) players | everyone)]",
)
def reveals(scope: Scope, things: Things) -> Effects:
    return (Reveal(hidden(scope, things).selector),)


@rule("predicate", "look at {things}")
def looks_at(scope: Scope, things: Things) -> Effects:
    only_you(scope)
    return (Reveal(hidden(scope, things).selector, private=True),)


@rule("in_hand", "{description}")
def in_hand(scope: Scope, things: Things) -> Things:
    return scope.pick(things, Zone.HAND)


Destination = tuple[Zone, Things | None]
"""A zone, and whose it is said to be."""

table(
    "whose",
    {
        "(its | their) [own] (owner | owners | controller) 's | a | the | that | their"
        " [own | respective]": None
    },
)
table("whose", {"your [own]": Things(CARDS, side=Side.MINE)})
table("arsenal_end", {"(on | at | to | onto) [the] top of": Zone.TOP})
table("arsenal_end", {"(on | at | to | onto) the bottom of | under": Zone.BOTTOM})


@rule("whose", "(that | the) (opponent | player) 's | your opponent 's")
def that_players(scope: Scope) -> Things:
    return Things(CARDS, side=Side.ENEMY)


@rule("destination", "[back] (to | into | in | on | onto) {whose} {pile} [[that] (it | they) came from]")
def to_pile(scope: Scope, whose: Things | None, zone: Zone) -> Destination:
    return zone, whose


table("destination", {"[back] (to | in | into) hand": (Zone.HAND, None)})


@rule("destination", "[back] {arsenal_end} {whose} (arsenal | arsenals) [[that] (it | they) came from]")
def to_arsenal(scope: Scope, zone: Zone, whose: Things | None) -> Destination:
    return zone, whose


@rule(
    "predicate",
    "[choose and] (send | put | place | return | move | force | order) [back] {description}"
    " {destination} [{in_any_order}]",
)
@rule("predicate", "take {description} [,] and (send | put | place | return) (it | them) {destination}")
@rule("sending", "{description} {destination} [{in_any_order}]")
def sends(scope: Scope, things: Things, destination: Destination, ordered: bool | None = None) -> Effects:
    scope.refuse_if_among_revealed(things)
    zone, whose = destination
    from_scrap = zone is not Zone.SCRAP and scope.says("from your scrap pile", "in your scrap pile")
    if from_scrap and things.source is not None and Happening.DESTROY in scope.happenings:
        raise Refusal("This cannot be in a hand or a scrap pile.")  # Without income, it never got there.
    if things.side is Side.ANY and not (things.source or things.parts or things.owner):
        if whose and whose.side is Side.MINE:
            things = things.but(owner=ME, side=Side.MINE)
        elif scope.subject.is_player and scope.subject != ME and _THEIR_OWN.search(scope.words):
            things = things.but(owner=scope.subject, side=scope.subject.side)
    return sending(scope, scope.pick(things), destination, ordered)


@rule("predicate", "(send | put | place | return) {destination} {description}")
def sends_there(scope: Scope, destination: Destination, things: Things) -> Effects:
    return sends(scope, things, destination)


@rule("predicate", "(send | put | place | return) {sending} [, {sending}] [,] and {sending}")
def sends_apart(scope: Scope, first: Effects, second: Effects | None, last: Effects) -> Effects:
    return first + (second or ()) + last


@rule("head", "the (others | rest | other [one | card | cards] | remaining (card | cards))")
def the_rest(scope: Scope) -> Things:
    """Of several cards out of play, those that were not just chosen."""
    cards = [mention for mention in scope.mentions if mention.kinds <= CARDS and mention.source is not THIS]
    taken: list[Test] = []
    for mention in reversed(cards):
        if mention.roles & {"chosen", "sent", "deployed"} and mention.selector != cards[0].selector:
            taken.append(Not(Among(mention.selector)))
        elif taken and mention.many and not mention.in_play:
            return mention.where(*dict.fromkeys(reversed(taken)))
    raise Refusal("There is nothing earlier for this to refer to.")


@rule("predicate", "(send | put | place | return | move) {description} {destination} from {possessor} {pile}")
def sends_from(scope: Scope, things: Things, destination: Destination, owner: Things, zone: Zone) -> Effects:
    return sends(scope, in_pile(scope, owner, zone)(things), destination)


@rule(
    "predicate",
    "(send | put | place | return) {description} {destination} instead"
    " [of [(send | put) it (to | in | into)] {whose} scrap pile]",
)
def sends_instead(scope: Scope, things: Things, destination: Destination, _: Things | None) -> Effects:
    scope.answering(Happening.DESTROY, Happening.REPLACE)
    if scope.would:
        raise Refusal("It is not clear what this happens instead of.")
    return sends(scope, things, destination)


@rule("predicate", "(go | return | move) {destination} [{in_any_order}]")
@rule("undergoing", "(sent | put | placed | returned | moved) {destination} [{in_any_order}]")
def is_sent(scope: Scope, destination: Destination, ordered: bool | None) -> Effects:
    return sending(scope, scope.subject, destination, ordered)


def sending(scope: Scope, things: Things, destination: Destination, ordered: bool | None = None) -> Effects:
    zone, whose = destination
    if things.rival and not things.rival.is_player:
        # "Return it to your hand" is your card; "to its owner's hand" is the other one.
        mine = whose is not None and whose.side is Side.MINE
        things = things if (things.side is Side.MINE) == mine else things.rival
    if not things.kinds <= CARDS or things.zone is Zone.REMOVED:
        raise Refusal("This cannot be moved there.")
    if things.kinds <= USES and things.in_play and things.source is not THIS and "failed" not in things.roles:
        raise Refusal("An action that has not resolved cannot be moved.")
    if whose and (whose.side is Side.MINE) != (things.side is Side.MINE):
        raise Refusal("A card only ever goes to its owner's hand, arsenal or scrap pile.")
    scope.note(things, "sent", zone=zone)
    chooser = None
    if ordered:
        theirs = "they" in scope.words.lower().split() or (
            not scope.subject.is_player and things.side is not Side.MINE
        )
        chooser = (
            scope.subject.selector
            if scope.subject.is_player and not theirs
            else OwnerOf(scope.mentions[-1].selector)
        )
    return (Send(things.selector, zone, chooser),)


@rule("predicate", "discard {in_hand} [(to | into | in) (your | their) scrap pile]")
def discards(scope: Scope, things: Things) -> Effects:
    scope.own_player()
    return discarding(scope, things)


def discarding(scope: Scope, things: Things) -> Effects:
    if things.zone is not Zone.HAND:
        raise Refusal("Only a card in hand can be discarded.")
    scope.note(things, "discarded", zone=Zone.SCRAP)
    return (Send(things.selector, Zone.SCRAP),)


@rule(
    "predicate",
    "discard [cards] (down to | until (you | they) have [only]) {number} (card | cards) [in hand]",
)
def discards_down_to(scope: Scope, kept: int) -> Effects:
    return sends_down_to(scope, (Zone.SCRAP, None), kept)


@rule(
    "predicate",
    "(put | send | place) cards from (your | their) hand {destination} until (you | they) have [only]"
    " {number} [card | cards] [left] [in hand]",
)
def sends_down_to(scope: Scope, destination: Destination, kept: int) -> Effects:
    who = scope.own_player()
    if destination[0] is Zone.HAND:
        raise Refusal("A card only ever goes to its owner's hand, arsenal or scrap pile.")
    send = Send(Chosen(Every(CARDS, who, Zone.HAND), chooser=who), destination[0])
    return (Repeat(Sum((StatOf(Stat.HAND, who), -kept)), (send,)),)


@rule("predicate", "(recycle | scrap) {description}")
def recycles(scope: Scope, description: Things) -> Effects:
    if description.owner and description.zone is None and description.kinds != CARDS:
        raise Refusal("It is not clear whether this is in play or in a scrap pile.")
    things = scope.pick(description, Zone.SCRAP)
    if things.zone is not Zone.SCRAP:
        raise Refusal("Only a card in a scrap pile can be recycled.")
    scope.note(things, "recycled", zone=Zone.BOTTOM)
    return (Recycle(things.selector),)


@rule("predicate", "(shuffle | shuffles) (your | their) arsenal")
def shuffles(scope: Scope) -> Effects:
    who = scope.subject.player()
    if (scope.tokens[scope.span[0] + 1].word == "your") != (scope.subject.side is Side.MINE):
        raise Refusal("A player shuffles only their own arsenal.")
    return (Shuffle(who),)


@rule("predicate", "lose the game")
def loses_the_game(scope: Scope) -> Effects:
    return (LoseGame(scope.subject.player()),)


@rule("predicate", "(win | wins) the game")
def wins_the_game(scope: Scope) -> Effects:
    return (WinGame(scope.subject.player()),)
