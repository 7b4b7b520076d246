"""Noun phrases in lists, and what their parts share."""

from itertools import islice, takewhile

from engine.abilities.selectors import CARDS, Ahead, Behind, StatIs
from engine.text.grammar.basics import rule
from engine.text.grammar.nouns import NOUNS, owned_by
from engine.text.parser import Refusal
from engine.text.scope import Scope
from engine.text.things import ME, Side, Things, joined
from engine.text.tree import holds


@rule("first_listed", "{simple}")
def first_listed(scope: Scope, things: Things) -> Things:
    """In "a ship and the structure behind it", the ship is chosen before the rest is read."""
    if isinstance(things.source, Ahead | Behind) and scope.says("it", "its") and not things.count:
        return things  # In "the ship in front of it and the enemy ship facing it", "it" is one card.
    following = takewhile(
        lambda token: token.word not in ("lose", "regain", "then"), scope.tokens[scope.span[1] :]
    )
    return (
        scope.pick(things)
        if any(token.word in ("it", "its", "chosen") for token in islice(following, 9))
        else things
    )


@rule("description", "[both] {first_listed} {and_list}")
def all_listed(scope: Scope, first: Things, rest: tuple[Things, ...]) -> Things:
    owner = rest[-1].owner
    if (
        owner
        and scope.tokens[scope.span[1] - 1].word in ("own", "owns", "control")
        and not (first.owner or first.source)
    ):
        first = owned_by(first, owner)  # "A ship and a structure that you own".
    if first.side is not Side.ANY and first.plural and not first.is_player:
        rest = tuple(_sharing_owner(scope, part) for part in rest)
    return joined(_sharing_bounds(scope, (first, *rest))).but(plural=True, many=True)


def _sharing_owner(scope: Scope, part: Things) -> Things:
    """In "your Terran ships and Organic structures", both are yours. After "enemy" it is in doubt."""
    if not part.bare or part.side is not Side.ANY or part.owner or part.source:
        return part
    if scope.tokens[scope.span[0]].word != "your" or scope.says("your opponent", "your opponents"):
        raise Refusal("It is not clear whose ships these are: say “your” or “enemy”.")
    return owned_by(part, ME)


def _sharing_bounds(scope: Scope, parts: tuple[Things, ...]) -> tuple[Things, ...]:
    """In "an enemy ship or an enemy structure that costs 3", the cost is said of both."""
    *others, last = parts
    bounds = [test for test in last.tests if isinstance(test, StatIs)]
    trailing = scope.tokens[scope.span[1] - 1].word.rstrip("s") not in NOUNS
    alike = all(
        (part.owner, part.count, part.zone, part.source) == (last.owner, last.count, last.zone, None)
        and part.kinds <= CARDS
        and part.kinds != last.kinds
        and not holds(part.tests, StatIs)
        for part in others
    )
    return (*(part.where(*bounds) for part in others), last) if trailing and alike else parts


@rule("description", "[either] {simple} {or_list}")
def one_listed(scope: Scope, first: Things, rest: tuple[Things, ...]) -> Things:
    parts = _sharing_bounds(scope, (first, *rest))
    if not scope.matching and any(part.many for part in parts):
        raise Refusal("A choice between groups is not simulated.")
    return joined(parts).but(count=1)


@rule("and_list", "[,] (and | as well as) {simple} [{and_list}]", ", {simple} {and_list}")
@rule("or_list", "[,] or {simple} [{or_list}]", ", {simple} {or_list}")
def listed(scope: Scope, first: Things, rest: tuple[Things, ...] | None) -> tuple[Things, ...]:
    words = [token.word for token in scope.tokens[scope.span[0] - 1 : scope.span[1]]]
    before, opening, *_ = (word.removesuffix("s") for word in words if word not in (",", "and", "or"))
    if first.bare and before in NOUNS and opening in NOUNS:
        raise Refusal("It is not clear which ones are meant.")  # "Your ships and structures" is one phrase.
    return (first, *(rest or ()))
