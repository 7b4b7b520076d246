"""The subject of a rule about many events or cards: what a later "it" or a verb with no subject means."""

from itertools import pairwise

from engine.abilities.ability import Ability, Effect, Effects
from engine.abilities.selectors import YOU, That
from engine.abilities.triggers import Happening, Trigger
from engine.text.grammar.basics import rule
from engine.text.grammar.triggers import Event, Source, as_trigger
from engine.text.parser import Refusal
from engine.text.placeholders import Always
from engine.text.scope import Scope
from engine.text.things import DEPLOYED, DURABLE, ME, Side, Things
from engine.text.words import word_set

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


Losses = tuple[Trigger, ...]

_GREATER = word_set("more extra additional twice double doubled triple tripled increased raised")


def always(scope: Scope, triggers: Losses, *effects: Effect) -> Effects:
    return (Always(Ability((effects,), triggers, optional=False, text=scope.words)),)


def singled_out(scope: Scope, by: Source) -> Source:
    return by._replace(by=scope.singled_out(by.by)) if by.by and by.by.kinds <= DEPLOYED else by


def increases(scope: Scope) -> bool:
    words = [token.word for token in scope.tokens[scope.span[0] :]]
    return any(word in _GREATER and after != "than" for word, after in pairwise([*words, ""]))


def losses_of(scope: Scope, to: Things | None, by: Source | None) -> Losses:
    to = to and scope.singled_out(on_side(to, Side.ENEMY if increases(scope) else Side.MINE))
    event = Event(Happening.LOSS, to, by.by if by else None, how=by.how if by else None, would=True)
    return (as_trigger(scope, event),)
