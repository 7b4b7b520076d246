"""What a reading needs to know as it is written, and the table of each node's wording."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, NamedTuple, TypeVar

from engine.abilities.selectors import CARDS, Amount, Kind, Kinds
from engine.abilities.triggers import Trigger
from engine.cards import CardType

Wording = TypeVar("Wording", bound=Callable[..., Any])
WORDINGS: dict[type, Callable[..., Any]] = {}
NOUNS = {kind: kind.value for kind in Kind}
_QUALIFIED_PLAYER = re.compile(r"\b(opponent|player)s? (facing|with|that|whose|other)\b")
_IRREGULAR = {
    "have": "has",
    "be": "is",
    "do": "does",
    "go": "goes",
    "deny": "denies",
    "may": "may",
    "cannot": "cannot",
    "can": "can",
    "would": "would",
    "must": "must",
}


class Style(Enum):
    """How earlier things are referred to. The first that cannot be misread is used."""

    THAT = auto()
    ROLE = auto()
    NUMBERED = auto()


def writes(*kinds: type) -> Callable[[Wording], Wording]:
    """Declare the wording of a node. The function takes the writer and the node."""

    def register(wording: Wording) -> Wording:
        WORDINGS.update(dict.fromkeys(kinds, wording))
        return wording

    return register


class Referent(NamedTuple):
    kinds: Kinds
    plural: bool = False
    role: str = ""
    number: int = 0
    enemy: bool = False


class Phrase(NamedTuple):
    """A noun phrase."""

    words: str
    plural: bool = False

    def __str__(self) -> str:
        return self.words

    @property
    def possessive(self) -> str:
        if self.words == "you":
            return "your"
        return f"{self.words}'" if self.words.endswith("s") else f"{self.words}'s"

    def owning(self, thing: str) -> str:
        """An "'s" after a qualifier would seem to belong to its last word: "opponents facing you's hand"."""
        if _QUALIFIED_PLAYER.search(self.words):
            return f"the {thing}{'s' * self.plural} of {self.words}"
        return f"{self.possessive} {thing}"

    def own(self, said: str) -> str:
        """What any player has, as said of this one. A "number of" cards names its own holder."""
        return re.sub("(?<!number of )cards in their", "cards in your", said) if self.words == "you" else said


YOURSELF = Phrase("you", plural=True)


class Clause(NamedTuple):
    subject: Phrase
    predicate: str
    """It starts with its verb's plain form."""

    def __str__(self) -> str:
        verb, space, rest = self.predicate.partition(" ")
        if not self.subject.plural:
            verb = _IRREGULAR.get(verb, f"{verb}s")
        return f"{self.subject} {'are' if verb == 'be' else verb}{space}{rest}"


@dataclass(slots=True)
class Writer:
    card_type: CardType
    style: Style
    fences: bool = False
    """Steps inside other steps say where they end."""
    depth: int = 0
    names: dict[str, Referent] = field(default_factory=dict)
    yours: set[str] = field(default_factory=set)
    """The names of things that can only be yours."""
    triggers: tuple[Trigger, ...] = ()
    actor: Phrase = YOURSELF
    """Whose "may" or "pay" the words are under."""
    for_anyone: bool = False
    """ "You" may be a player who does not own this card."""
    in_hand: bool = False
    """This card's text is used from its owner's hand."""
    draws: list[Amount] = field(default_factory=list)
    """How many cards each step so far has drawn."""
    picked_number: bool = False
    offering: bool = False
    decider: Phrase = YOURSELF
    """Who made the latest offer's choice."""

    def __call__(self, node: object, *how: Any) -> Any:
        return WORDINGS[type(node)](self, node, *how)


def listed(words: Sequence[str], last: str = "and") -> str:
    if len(words) < 3:
        return f" {last} ".join(words)
    return f"{', '.join(words[:-1])}, {last} {words[-1]}"


def noun(kinds: Kinds, plural: bool = False, last: str = "") -> str:
    names = ["card"] if kinds == CARDS else [kind.value for kind in Kind if kind in kinds]
    return listed([name + "s" * plural for name in names], last or ("and" if plural else "or"))


def a(words: str) -> str:
    if words.startswith("other "):
        return f"an{words}"
    return f"{'an' if words[0].lower() in 'aeiou' else 'a'} {words}"


def icons(letters: str) -> str:
    return "".join(f"[{letter}]" for letter in letters)


def words(*parts: object) -> str:
    return " ".join(str(part) for part in parts if part).replace(" ,", ",")


def followed(said: Clause | str, more: str) -> Clause | str:
    return (
        said._replace(predicate=words(said.predicate, more))
        if isinstance(said, Clause)
        else words(said, more)
    )
