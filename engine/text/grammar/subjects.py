"""The subject of a rule about many events or cards: what a later "it" or a verb with no subject means."""

from itertools import pairwise

from engine.abilities.selectors import YOU, That
from engine.text.grammar.basics import rule
from engine.text.parser import Refusal
from engine.text.scope import Scope
from engine.text.things import DURABLE, ME, Side, Things

ANY_ONE = That("any one")
"""The "it" of a rule about each card of a kind. Nothing binds it, so only that rule can say more of it."""


def speaks_of_any(scope: Scope, things: Things) -> None:
    if not things.plural:
        scope.mentions.append(Things(things.kinds, ANY_ONE, side=things.side))


@rule("ruled", "{description}")
def ruled(scope: Scope, things: Things) -> Things:
    """A whole group is not named, since a name would leave out the cards that arrive later."""
    if things.count:
        things = scope.pick(things)
        scope.last_subject = scope.mentions[-1]
        return things
    scope.last_subject = things = scope.locate(things)
    if things.many:
        speaks_of_any(scope, things)
    else:
        scope.mentions.append(things.but(salient=things.source is not YOU))
    return things


@rule("ruled", "{no_subject}")
def ruled_before(scope: Scope, things: Things) -> Things:
    """ "This ship has 2 extra weapons but cannot attack bases"."""
    scope.subjects.pop()
    if things.is_player:
        raise Refusal("It is not clear who or what does this.")
    listed = "," in (token.word for token in scope.tokens[max(scope.span[0] - 2, 0) : scope.span[0]])
    if listed and scope.tokens[-1].word in ("turn", "combat"):
        raise Refusal("It is not clear what lasts this long.")
    return things.but(rival=None) if things.rival == ME else things


def on_side(things: Things, side: Side) -> Things:
    """Where "it" could be either party to an event, what shields is for yours and what hinders is not."""
    return things.deployed(DURABLE, side) if things.rival and not things.rival.is_player else things


def lasts_a_while(scope: Scope) -> bool:
    """Whether the line gives a duration, and so is not just about the event that it answers."""
    words = [token.word for token in scope.tokens]
    return "until" in words or any(pair in (("this", "turn"), ("next", "turn")) for pair in pairwise(words))


@rule("ruled_possessor", "{possessor}")
def ruled_possessor(scope: Scope, things: Things) -> Things:
    return ruled(scope, things)
