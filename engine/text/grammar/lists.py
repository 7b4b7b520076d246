"""Noun phrases in lists, and what their parts share."""

from itertools import islice, takewhile

from engine.abilities.selectors import CARDS, SHIPS, Ahead, Behind, Stat, StatIs
from engine.text.grammar.basics import rule
from engine.text.grammar.nouns import NOUNS, owned_by
from engine.text.parser import Refusal
from engine.text.scope import Scope
from engine.text.things import ME, Side, Things, joined
from engine.text.tree import find, holds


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
        if owner.count and (first.many or owner.chooser):
            raise Refusal("It is not clear which player is meant.")  # Each part would choose its own.
        first = owned_by(first, owner)  # "A ship and a structure that you own".
    if len(rest) == 1:
        first = described_alike(scope, first, rest[0])
    if first.side is not Side.ANY and first.plural and not first.is_player:
        rest = tuple(_sharing_owner(scope, part) for part in rest)
    return joined(_sharing_bounds(scope, (first, *rest))).but(plural=True, many=True)


def described_alike(scope: Scope, first: Things, last: Things) -> Things:
    """In "each ship and each structure with Plating", what follows the second noun is said of both."""
    words = [
        token.word.removesuffix("s") for token in scope.tokens[slice(*scope.span)] if token.word != "for"
    ]
    nouns = [at for at, word in enumerate(words) if word in NOUNS]
    parallel = len(nouns) > 1 and nouns[0] <= 1 and nouns[1] - nouns[0] <= 3 and nouns[1] < len(words) - 1
    if (
        not parallel
        or words[nouns[1] - 1] not in ("a", "all", "each", "every", "one")
        or words[nouns[0] + 1] not in ("and", "or")
    ):
        return first
    if first.source or first.tests or first.owner or last.source or not _can_share(first, last):
        return first
    if last.owner and last.owner.count:
        raise Refusal("It is not clear which player is meant.")
    return first.but(owner=last.owner, side=last.side, zone=last.zone, tests=last.tests)


def _can_share(part: Things, last: Things) -> bool:
    unarmed = Stat.WEAPONS in [limit.stat for limit in find(last.tests, StatIs)] and not part.kinds & SHIPS
    return part.kinds <= CARDS and part.kinds != last.kinds and part.count == last.count and not unarmed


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
        (part.owner, part.zone, part.source) == (last.owner, last.zone, None)
        and _can_share(part, last)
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


@rule(
    "and_list",
    "[,] (and | as well as | (along | together) with) {simple} [{and_list}]",
    ", {simple} {and_list}",
)
@rule("or_list", "[,] or {simple} [{or_list}]", ", {simple} {or_list}")
def listed(scope: Scope, first: Things, rest: tuple[Things, ...] | None) -> tuple[Things, ...]:
    words = [token.word for token in scope.tokens[scope.span[0] - 1 : scope.span[1]]]
    before, opening, *_ = (word.removesuffix("s") for word in words if word not in (",", "and", "or"))
    if first.bare and before in NOUNS and opening in NOUNS:
        raise Refusal("It is not clear which ones are meant.")  # "Your ships and structures" is one phrase.
    return (first, *(rest or ()))
