"""Who hits what, and for how much: in a step that was played, or in the combat to come."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import takewhile

from cards.table.models import Json
from cards.table.storage.sitting import Sitting
from engine.game.model.decisions import Ask
from engine.protocol import Event

_DECLINABLE = (Ask.MAIN, Ask.ATTACK, Ask.WINDOW, Ask.REACT, Ask.MAY, Ask.ORDER)
_UNFORESEEN = ("turn_end", "draw", "peek", "reveal", "shuffle", "move")
"""What follows these may depend on hidden cards, or belongs to the next turn."""


class Hits:
    """Each table is keyed by the id of a thing."""

    def __init__(self, events: Iterable[Event] = ()) -> None:
        self.losses: dict[int, list[Json]] = defaultdict(list)
        self.regained: dict[int, int] = defaultdict(int)
        self.attacks: dict[int, Json] = {}
        for kind, _, details, _ in events:
            if kind == "attack":
                self.attacks[details["card"]["id"]] = details | {"loss": 0, "order": len(self.attacks) + 1}
            elif kind == "regain":
                self.regained[details["thing"]["id"]] += details["amount"]
            elif kind == "loss":
                self.losses[details["thing"]["id"]].append(details)
                if details["how"] == "attack" and (attack := self.attacks.get(details["source"]["id"])):
                    attack["loss"] = details["amount"]


def forecast(sitting: Sitting) -> Hits:
    """The rest of this turn's combat if nobody steps in, found by playing it in a copy of the game."""
    asked = sitting.decision
    if (
        not asked
        or asked.kind not in (Ask.MAIN, Ask.ATTACK, Ask.WINDOW)
        or not sitting.game.view(None).attackers()
    ):
        return Hits()
    return Hits(takewhile(lambda event: event.kind not in _UNFORESEEN, _if_all_decline(sitting)))


def _if_all_decline(sitting: Sitting) -> Iterator[Event]:
    game = Sitting(sitting.stored).game
    while game.decision and game.decision.kind in _DECLINABLE:
        known = len(game.events)
        game.choose(0)
        yield from game.events[known:]
