"""The table as plain data. Live games and replays are both drawn from it, so its shape is a stored format."""

from collections.abc import Iterator, Sequence
from typing import Any

from cards.table.models import Json
from engine.abilities.selectors import KeywordName
from engine.game.game import Game
from engine.game.model.log import ref
from engine.game.model.things import Piece
from engine.game.seats.view import Side, View
from engine.protocol import Event

FORMAT = 1
UNCOUNTED = (KeywordName.SLOW, KeywordName.CHEAP_REPAIRS)
ROWS = ("ships", "structures")


def take(game: Game, before: Json, events: Sequence[Event]) -> Json:
    view = game.view(None)
    picture = {"version": FORMAT, "turn": _turn(view)}
    for side in view.sides:
        picture[f"side-{side.seat}"] = _side(view, side)
        picture[f"hand-{side.seat}"] = _cards(game.view(side.seat).hand)
        for row in ROWS:
            picture[f"{row}-{side.seat}"] = [piece and _deployed(view, piece) for piece in getattr(side, row)]
    if events or not before:
        picture["marks"] = _marks(before, len(view.sides), events)
    return picture


def _turn(view: View) -> Json:
    return {
        "number": view.turn,
        "active": view.active,
        "step": str(view.step),
        "has_combat": view.has_combat,
        "chain": [
            {
                "card": ref(link.source),
                "text": link.script.ability.text if link.script else "",
                "targets": list(map(ref, link.targets)),
                "failed": link.failed,
            }
            for link in view.chain
        ],
        "ongoing": [
            {"name": effect.name, "text": effect.ability.text, "duration": str(effect.duration)}
            for effect in view.ongoing
        ],
    }


def _side(view: View, side: Side) -> Json:
    return {
        "id": side.id,
        "alive": side.alive,
        "base": {"id": side.base.id, "durability": side.base.durability, "maximum": side.base.maximum},
        "resources": side.resources,
        "hand_size": side.hand_size,
        "arsenal_size": side.arsenal_size,
        "facing": list(side.facing),
        "opponents": side.opponents,
        "scrap": _cards(side.scrap),
        "removed": _cards(side.removed),
        "waiting": _cards(side.waiting),
    }


def _cards(pieces: Sequence[Piece]) -> list[Json]:
    return [{"id": piece.id, "key": piece.card.key} for piece in pieces]


def _deployed(view: View, piece: Piece) -> Json:
    add_ons = [add_on for add_on in view.sides[piece.owner].add_ons if add_on.host is piece]
    return {
        "id": piece.id,
        "key": piece.card.key,
        "weapons": view.weapons(piece),
        "durability": piece.durability,
        "keywords": [
            str(name) if name in UNCOUNTED else f"{name} {n}" for name, n in view.keywords(piece).items()
        ],
        "statuses": list(map(str, view.statuses(piece))),
        **({"add_ons": _cards(add_ons)} if add_ons else {}),
    }


def _marks(before: Json, seats: int, events: Sequence[Event]) -> Json:
    """The cards that came and went in the step."""
    marks: Json = {"arrived": [], "wrecks": [], "played": []}
    places = {card["id"]: (place, card["key"]) for place, card in _occupied(before, seats)}
    for kind, _, details, _ in events:
        card: Any = details.get("card")
        if kind == "deploy":
            marks["arrived"].append(card["id"])
        elif kind == "destroy" and card["id"] in places:
            place, key = places[card["id"]]
            marks["wrecks"].append({"id": card["id"], "key": key, "place": place})
        elif kind == "play" and "lane" not in details:
            marks["played"].append(card)
    return marks


def _occupied(picture: Json, seats: int) -> Iterator[tuple[str, Json]]:
    for seat in range(seats):
        for row in ROWS:
            for lane, card in enumerate(picture.get(f"{row}-{seat}", ())):
                if card:
                    yield f"{row}-{seat}-{lane}", card
