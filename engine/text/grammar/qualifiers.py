"""What may follow a noun: who owns it, who chooses it, what this text did to it and what it targets."""

from engine.abilities.selectors import (
    CARDS,
    DAMAGED,
    DESTROYED,
    Among,
    Not,
    OfKind,
    Targeting,
    Test,
    Zone,
)
from engine.text.grammar.basics import rule, table
from engine.text.grammar.nouns import Narrowing, owned_by, passing
from engine.text.grammar.references import as_player, they
from engine.text.parser import Refusal
from engine.text.scope import Scope
from engine.text.things import ENEMIES, ME, USES, Things


@rule("qualifiers", "{qualifier} [{qualifiers}]")
def qualifiers(scope: Scope, first: Narrowing, rest: Narrowing | None) -> Narrowing:
    return (lambda things: rest(first(things))) if rest else first


table("qualifier", {"in play | on the (grid | board)": lambda things: things.but(zone=Zone.IN_PLAY)})


@rule("qualifier", "of {possessor} [own] choosing", "chosen by {simple}")
def chosen_by(scope: Scope, chooser: Things) -> Narrowing:
    player = chooser.player()
    if chooser.count or (chooser.many and player != scope.subject.selector):
        raise Refusal("It is not clear who chooses.")
    return lambda things: things.but(chooser=player)


@rule(
    "qualifier",
    "[that] {simple} (control | own | owns | have [deployed | in play])",
    "([that] belong to | owned by | controlled by) {simple}",
    "under {possessor} control",
    "on {possessor} (side [of the (grid | board)] | grid | board)",
)
def belonging_to(scope: Scope, owner: Things) -> Narrowing:
    return lambda things: owned_by(things, as_player(owner))


table(
    "qualifier",
    {"(other than | [,] except [for] | but) (yours | your own)": lambda things: owned_by(things, ENEMIES)},
)


@rule("qualifier", "(other than | [,] except [for]) [the] {quality} ones")
def not_of_quality(scope: Scope, test: Test) -> Narrowing:
    return passing(Not(test))


@rule("qualifier", "(other than | [,] except [for] | besides | apart from | but not) {simple}")
def other_than(scope: Scope, excluded: Things) -> Narrowing:
    if excluded.count:
        raise Refusal("It is not clear which one is left out.")
    return lambda things: things.where(Not(Among(excluded.selector)))


table("qualifier", {"[that] you do not (control | own)": lambda things: owned_by(things, ENEMIES)})


@rule("qualifier", "(of | from | [that] belong to) the {faction_test} faction")
def of_the_faction(scope: Scope, test: Test) -> Narrowing:
    return passing(test)


table("qualifier", {"in hand": lambda things: things.but(zone=Zone.HAND)})


@rule("qualifier", "[that (was | be)] destroyed {this_way}")
def destroyed_here(scope: Scope, _: None) -> Narrowing:
    if scope.facts.isdisjoint({"destroyed", "damaged"}):
        raise Refusal("Nothing has been destroyed by this text.")
    return lambda things: among_these(things, Things(things.kinds, DESTROYED, gone=True))


@rule("qualifier", "([that was] damaged | that lost durability) {this_way}")
def damaged_here(scope: Scope, _: None) -> Narrowing:
    if "damaged" not in scope.facts:
        raise Refusal("Nothing has lost durability to this text.")
    return lambda things: among_these(things, Things(things.kinds, DAMAGED))


@rule(
    "qualifier",
    "(discarded | removed | returned | sent | revealed | recycled | drawn | put | placed) [from the"
    " game] {this_way}",
)
def handled_here(scope: Scope, _: None) -> Narrowing:
    role = scope.tokens[scope.span[0]].word
    role = "sent" if role in ("returned", "put", "placed") else role
    earlier = scope.recall(lambda mention: role in mention.roles)
    return lambda things: among_these(things, earlier)


def among_these(things: Things, source: Things) -> Things:
    found = things.but(
        source=source.selector, owner=None, zone=source.zone, gone=source.gone, side=source.side
    )
    found = found.where(OfKind(things.kinds))
    return owned_by(found, things.owner) if things.owner else found


@rule(
    "qualifier",
    "[that [be]] target {description}",
    "(with | that have [chosen] | [that] (choose | name)) {description} (as | for)"
    " (a | its | one of its) target",
)
def targeting(scope: Scope, targets: Things) -> Narrowing:
    if targets.kinds and targets.kinds <= USES:
        raise Refusal("That cannot do this.")  # A reaction answers an action, and never has it as a target.
    targets = scope.locate(targets)
    return lambda things: _in_use(things).where(Targeting(targets.selector)).but(targets=targets)


@rule("qualifier", "(with | that have) (a | at least {number} | {number} or more) target")
def with_targets(scope: Scope, at_least: int | None, or_more: int | None) -> Narrowing:
    if (at_least or or_more or 1) != 1:
        raise Refusal("Targets are not counted.")
    return lambda things: _in_use(things).where(Targeting())


def _in_use(things: Things) -> Things:
    if not things.kinds <= USES:
        raise Refusal("Only an action or a reaction has targets.")
    return things


@rule("adjective", "revealed")
def revealed(scope: Scope) -> Narrowing:
    earlier = scope.recall(lambda mention: "revealed" in mention.roles and mention.many)
    return lambda things: among_these(things, earlier)


@rule("qualifier", "[from] among (them | those [cards])")
def among_them(scope: Scope) -> Narrowing:
    earlier = scope.recall(lambda mention: mention.many and mention.kinds <= CARDS)
    return lambda things: among_these(things, earlier)


@rule("qualifier", "(from | in) it")
def from_that_pile(scope: Scope) -> Narrowing:
    """ "Look at an opponent's hand and choose a card from it"."""
    pile = scope.recall(lambda mention: mention.salient and not mention.is_player)
    if not pile.many or pile.zone not in (Zone.HAND, Zone.SCRAP):
        raise Refusal("There is nothing earlier for this to refer to.")
    return lambda things: among_these(things, pile)


table(
    "qualifier",
    {
        "of yours": lambda things: owned_by(things, ME),
        "[that be] deployed": lambda things: things.but(roles=things.roles | {"deployed"}),
    },
)


@rule("qualifier", "of {opponent}", "[that] {simple} (deploy | use | play)")
def of_a_player(scope: Scope, owner: Things) -> Narrowing:
    said = [token.word for token in scope.tokens[scope.span[0] : scope.span[1] + 3]]
    if said == ["of", "a", "opponent", "of", "your", "choose"]:
        return lambda things: owned_by(things, owner.but(count=1, many=False))
    return lambda things: owned_by(things, as_player(owner).any_one())


table("opponent", {"a opponent ['s] | your opponents ['s]": ENEMIES})


@rule("qualifier", "of (theirs | its owner 's)")
def of_theirs(scope: Scope) -> Narrowing:
    return of_a_player(scope, they(scope))
