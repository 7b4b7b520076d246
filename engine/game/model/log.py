"""Events, for logs, replays and statistics. Callers check `state.recording` first where speed matters.

A thing appears as `{"id", "kind", "seat"}`, and a card with `"name"` and `"key"` as well. A card that
is in a hand or an arsenal has the id 0, except in secret details.

| Kind | Seat | Details |
|---|---|---|
| turn | active | turn, own_turn |
| income | active | resources; unspent (those just dropped) |
| draw | drawer | secret: card |
| second_draw | active | |
| play | owner | card, price, targets; lane, for a ship or structure; secret: was (its id in hand) |
| use | owner | card, text, price, targets: an ability that was chosen |
| trigger | owner | card, text: an ability that was set off |
| pay, gain, drain | player | resources: spent, added, or lost to an effect |
| recycle | owner | card, resources |
| deploy | owner | card, lane |
| replace | owner | card, by |
| fail, prevent | owner | card |
| retarget | owner | card, old, new |
| attack | owner | card, target |
| loss | owner | thing, amount, left, source (or None), how ("attack", a keyword, "effect" or "hand") |
| regain | owner | thing, amount, left, source |
| destroy | owner | card, source, to |
| move | owner | origin, to (a `Zone`); card, which is secret if it was hidden and stays so |
| shift | owner | card, lane |
| peek | looker | whose, buried; secret: card |
| reveal | looker | cards, which are secret if only looked at |
| shuffle | owner | |
| name | chooser | card, what (a `Naming`), named |
| instead | owner | card, text: a replacement that altered an event |
| durability | owner | thing, left, source: it was set, neither lost nor regained |
| turn_change | player | change (a `TurnChange`) |
| lasting | owner | card, text, duration, things |
| manual | who did it | what ("durability", "resources", "draw" or "move"); its results follow as events |
| turn_end | active | unspent, hand (its size) |
| eliminated | player | reason ("base", "arsenal", "effect" or "conceded") |
| end | None | winners, finished |
"""

from typing import Any

from engine.game.model.state import State
from engine.game.model.things import HIDDEN, Link, Piece, Thing
from engine.protocol import Event


def ref(thing: Thing | None) -> dict[str, Any] | None:
    if isinstance(thing, Link):
        thing = thing.source
    if isinstance(thing, Piece):
        shown = secret_ref(thing)
        if thing.pile in HIDDEN:
            shown["id"] = 0
        return shown
    return None if thing is None else {"id": thing.id, "kind": thing.kind, "seat": thing.owner}


def secret_ref(piece: Piece) -> dict[str, Any]:
    card = piece.card
    return {"id": piece.id, "kind": piece.kind, "seat": piece.owner, "name": card.name, "key": card.key}


def record(
    state: State, kind: str, seat: int | None, secret: dict[str, Any] | None = None, **details: Any
) -> None:
    if state.recording:
        state.events.append(Event(kind, seat, details, secret))
