"""Extra turns and combats, turns that end early, and naming a lane or a kind of card."""

from engine.abilities.ability import Duration, Effects
from engine.abilities.circumstances import OfNamedKind
from engine.abilities.control import Lasting
from engine.abilities.effects import ChangeTurn, Choose, Name, Naming, TurnChange
from engine.abilities.measures import Exists
from engine.abilities.selectors import (
    OPPONENTS,
    SHIPS,
    THIS,
    Chosen,
    Every,
    InLane,
    Joined,
    OwnedBy,
    Players,
    Test,
    Where,
)
from engine.abilities.statics import CannotAttack
from engine.abilities.triggers import Happening, Limit
from engine.text.grammar.basics import alias, rule, table
from engine.text.grammar.cards import repeats
from engine.text.grammar.clauses import only_you
from engine.text.grammar.durations import Span, timed
from engine.text.grammar.headings import Sentence, for_anyone
from engine.text.grammar.nouns import Narrowing, passing
from engine.text.grammar.references import as_player, is_it
from engine.text.parser import Refusal
from engine.text.placeholders import Untimed
from engine.text.postponing import skipped_combat
from engine.text.scope import Scope
from engine.text.things import DURABLE, Side, Things
from engine.text.tree import holds


@rule(
    "predicate",
    "(take | get | play | gain) (another | a (extra | additional) | one (more | extra)) turn [after this"
    " (one | card | turn)] [[,] during that {effects}]",
)
def extra_turn(scope: Scope, meanwhile: Effects | None) -> Effects:
    who = scope.subject.player()
    scope.facts |= {"extra turn"}
    return (
        ChangeTurn(TurnChange.EXTRA_TURN, who),
        *(timed(meanwhile, Span(Duration.DURING_NEXT_TURN, who)) if meanwhile else ()),
    )


@rule(
    "predicate",
    "(take | get | play | gain) {number} (more | extra | additional) turns [after this (one | card | turn)]",
)
def extra_turns(scope: Scope, count: int) -> Effects:
    if scope.word_at(0):
        raise Refusal("It is not clear when this happens.")  # Now, or after those turns.
    return (ChangeTurn(TurnChange.EXTRA_TURN, scope.subject.player()),) * repeats(scope, count)


@rule("duration", "(during | on | in) (that | the extra | that extra) turn")
def during_the_extra_turn(scope: Scope) -> Span:
    if "extra turn" not in scope.facts:
        raise Refusal("There is nothing earlier for this to refer to.")
    return Span(Duration.DURING_NEXT_TURN)


@rule("moment", "at the end of (that | the extra | that extra) turn")
def after_the_extra_turn(scope: Scope) -> Span:
    return during_the_extra_turn(scope)._replace(duration=Duration.NEXT_TURN)


@rule("predicate", "(skip | skips) (your | their) next turn")
def skips_a_turn(scope: Scope) -> Effects:
    return (ChangeTurn(TurnChange.SKIPPED_TURN, scope.own_player()),)


table(
    "after_combat",
    {
        "after (your | this [turn 's] | the first | the) combat [end] [this turn] | after combat [this"
        " turn] |"
        " after this (one | card) | this turn": None
    },
)


@rule(
    "clause",
    "[{after_combat} [,]] ([you] (get | have | take | gain) | there be) (a (second | extra | additional) |"
    " another)"
    " combat [phase | step] [{after_combat}] [{after_combat}]",
)
def extra_combat(scope: Scope, *_: None) -> Effects:
    return (ChangeTurn(TurnChange.EXTRA_COMBAT),)


@rule("predicate", "(skip | skips) (your | their) next combat [phase | step]")
def skips_next_combat(scope: Scope) -> Effects:
    return (skipped_combat(scope.own_player()),)


@rule("predicate", "((skip | skips) [your | their] | (have | get) no) combat [phase | step]")
def skips_combat(scope: Scope) -> Effects:
    return (Untimed(CannotAttack(Every(SHIPS, scope.own_player()))),)


@rule("predicate", "(skip | skips) (this | that) combat")
def skips_this_combat(scope: Scope) -> Effects:
    scope.answering(Happening.COMBAT_START)
    return timed(skips_combat(scope), Span(Duration.TURN))


@rule("possessive_predicate", "combat end")
def combat_ends(scope: Scope) -> Effects:
    return (Lasting(CannotAttack(Every(SHIPS, as_player(scope.subject).player()))),)


@rule("clause", "end {possessor} combat")
def ends_their_combat(scope: Scope, player: Things) -> Effects:
    return (Lasting(CannotAttack(Every(SHIPS, as_player(player).player()))),)


@rule("possessive_predicate", "turn end")
def turn_ends(scope: Scope) -> Effects:
    return (ChangeTurn(TurnChange.END, as_player(scope.subject).player()),)


@rule("clause", "end {possessor} turn")
def ends_their_turn(scope: Scope, player: Things) -> Effects:
    return (ChangeTurn(TurnChange.END, as_player(player).player()),)


table(
    "clause",
    {
        "end (the | this) [current] turn | (the | this) [current] turn end": (
            ChangeTurn(TurnChange.END, Players.ACTIVE),
        )
    },
)
table(
    "naming",
    {
        "a (card type | type of card) | ship , structure , action [,] or reaction": Naming.CARD_TYPE,
        "a faction": Naming.FACTION,
        "a (resource type | type of resource)": Naming.RESOURCE,
        "a lane | one of your lanes": Naming.LANE,
    },
)


@rule("predicate", "(name | choose | pick | select | guess | declare | announce) {naming}")
def names(scope: Scope, what: Naming) -> Effects:
    only_you(scope)
    scope.facts |= {what}
    return (Name(what),)


@rule(
    "named_kind",
    "of (the (named | chosen | guessed) | that) (type | card type | faction)",
    "of the (type | faction) you (named | chose)",
)
def named_kind(scope: Scope) -> Test:
    if scope.facts.isdisjoint({Naming.CARD_TYPE, Naming.FACTION}):
        raise Refusal("There is nothing earlier for this to refer to.")
    return OfNamedKind()


alias("property", "(be | was) {named_kind}")


@rule(
    "property",
    "(belong to | match | matches) (the (named | chosen | guessed) | that) (type | card type | faction)",
)
def matches_the_name(scope: Scope) -> Test:
    return named_kind(scope)


@rule("qualifier", "{named_kind}")
def of_named_kind(scope: Scope, test: Test) -> Narrowing:
    return passing(test)


@rule(
    "qualifier",
    "(face | in front of | opposite | in | across from) ((that | the chosen) lane | it)",
    "in (that | the chosen) lane , [both] yours and ((your opponent | your opponents | the enemy) 's |"
    " theirs) [,]",
)
def in_the_lane(scope: Scope) -> Narrowing:
    if Naming.LANE not in scope.facts:
        raise Refusal("There is nothing earlier for this to refer to.")
    if scope.tokens[scope.span[1] - 1].word == "it" and scope.latest(is_it):
        raise Refusal("It is not clear which lane is meant.")
    across = scope.tokens[scope.span[0]].word != "in" or scope.tokens[scope.span[0] + 1].word == "front"

    def narrow(things: Things) -> Things:
        if not things.kinds <= DURABLE:
            raise Refusal("Nothing of this kind can be there.")
        side = Side.ENEMY if across else things.side
        own, enemy = InLane(things.kinds, False), InLane(things.kinds, True)
        source = {Side.MINE: own, Side.ENEMY: enemy, Side.ANY: Joined((own, enemy))}[side]
        return things.but(source=source, owner=None, side=side, roles=things.roles | {"lane"})

    return narrow


@rule(
    "usage",
    "(any player | anyone | every player) (may | can) use {this_text} [only] (on | during) their [own] turn",
)
def for_anyone_in_turn(scope: Scope, _: None) -> Sentence:
    return for_anyone(scope, None).then(Sentence(limits=frozenset({Limit.YOUR_TURN})))


@rule("shared_use", "(any player | anyone | every player) (may | can) [also] use {this_text}")
@rule(
    "shared_use",
    "(your opponents | opponents | any opponent) (may | can) (also use {this_text} | use {this_text}"
    " (too | as well))",
)
def shared_use(scope: Scope, *_: None) -> Sentence:
    return for_anyone(scope, None)


alias("usage", "{shared_use}")


@rule("opening", "{body} , [and] {shared_use}")
def shared_afterwards(scope: Scope, effects: Effects, usage: Sentence) -> Sentence:
    return usage.then(Sentence(effects))


@rule("usage", "only (your opponents | opponents | a opponent) (may | can) use {this_text}")
def for_opponents(scope: Scope, _: None) -> Sentence:
    if any(token.word in ("you", "your", "enemy") for token in scope.tokens[scope.span[1] :]):
        raise Refusal("It is not clear which player is meant.")  # It could be its user, or its owner.
    return for_anyone(scope, None).then(Sentence(condition=Exists(Where(THIS, (OwnedBy(OPPONENTS),)))))


@rule("step", "after (this | the current) turn [end | be over] [,] {clause}")
def after_this_turn(scope: Scope, effects: Effects) -> Effects:
    """That is when an extra turn comes anyway. A further step might be meant for then too."""
    first = effects[0] if effects else None
    if not (isinstance(first, ChangeTurn) and first.change is TurnChange.EXTRA_TURN) or scope.word_at(0):
        raise Refusal("It is not clear when this happens.")
    return effects


@rule("predicate", "(name | choose | pick | select) {things} and {naming}")
def chooses_and_names(scope: Scope, things: Things, what: Naming) -> Effects:
    if not holds(things.selector, Chosen):
        raise Refusal("It is not clear which one is meant.")
    return (Choose(things.selector), *names(scope, what))


@rule("predicate", "(name | choose | pick | select) {naming} and {things}")
def names_and_chooses(scope: Scope, what: Naming, things: Things) -> Effects:
    return chooses_and_names(scope, things, what)[::-1]
