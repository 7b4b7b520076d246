"""All that a card's text compiles to."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.abilities.ability import Ability, Effects
from engine.abilities.selectors import Selector
from engine.abilities.statics import Keyword, Static, While
from engine.language import gettext, gettext_noop

STANDS_FOR = gettext_noop("It stands for “{text}”, which is not understood.")


@dataclass(frozen=True, slots=True)
class UnsimulatedLine:
    text: str
    position: int
    """Where in `text` the first word that was not understood starts."""
    reason: str = ""
    """In English, since a card is compiled once for all its readers."""
    stands_for: str = ""
    """The line of a keyword's reminder text that is at fault, if that is why."""

    @property
    def shown_reason(self) -> str:
        if self.stands_for:
            return gettext(STANDS_FOR).format(text=self.stands_for)
        return gettext(self.reason) if self.reason else ""


@dataclass(frozen=True, slots=True)
class CompiledCard:
    keywords: tuple[Keyword, ...] = ()
    statics: tuple[Static | While, ...] = ()
    abilities: tuple[Ability, ...] = ()
    """Those that work while the card is deployed."""
    play: Ability | None = None
    """The text of an action or reaction card; None if it is not simulated."""
    unsimulated: tuple[UnsimulatedLine, ...] = ()
    left_out: tuple[str, ...] = ()
    """Lines that were understood, and are not played because another line of their ability was not."""
    alternative_cost: Effects = ()
    """What may be done instead of paying for an action or reaction card."""
    hosts: Selector | None = None
    """What an add-on may be deployed behind, if it says."""


def walk(node: object) -> Iterator[object]:
    """A node, or a tuple of nodes, and all the nodes inside, in written order."""
    waiting = [node]
    while waiting:
        node = waiting.pop()
        if isinstance(node, tuple):
            waiting += node[::-1]
        elif node is not None:
            yield node
            if names := getattr(node, "__match_args__", None):
                waiting += [getattr(node, name) for name in names[::-1]]
