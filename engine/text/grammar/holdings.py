"""What a player has a number of: ships, cards in a pile, resources."""

import re

from engine.abilities.selectors import Stat
from engine.text.grammar.basics import rule, table
from engine.text.parser import Refusal
from engine.text.scope import Scope

table(
    "holdings",
    {
        "[deployed] (ships | ship) [deployed]": Stat.SHIPS,
        "[deployed] (structures | structure) [deployed]": Stat.STRUCTURES,
        "(cards | card) in hand": Stat.HAND,
        "[available | unspent] resource": Stat.RESOURCES,
        "base durability": Stat.DURABILITY,
    },
)
table("held_pile", {"hand": Stat.HAND, "scrap pile": Stat.SCRAP, "arsenal": Stat.ARSENAL})


@rule("holdings", "(cards | card) in (their | your) {held_pile}")
def cards_in_pile(scope: Scope, stat: Stat) -> Stat:
    """A stat is its holder's own, so the pile cannot be another player's."""
    if scope.says("your") != _is_said_of_you(scope):
        raise Refusal("It is not clear which player is meant.")
    return stat


def _is_said_of_you(scope: Scope) -> bool:
    """The holder follows, in "the number of ... that you have", or else is whoever last "has" anything."""
    words = [token.word for token in scope.tokens]
    before, after = " ".join(words[: scope.span[0]]), words[scope.span[1] :]
    if before.endswith("number of") and after[:1] == ["that"]:
        return after[1:2] == ["you"]
    subjects = re.findall(r"(\S+) (?:do not )?(?:have|control|with)\b", before)
    holders = [word for word in subjects if word not in ("and", "or")]
    return holders[-1:] == ["you"] and not before.endswith("number of")
