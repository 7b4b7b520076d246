"""A game at a main-phase decision as JSON, and back. A card is a seat and a place in its list."""

from copy import copy
from typing import Any

from engine.abilities.control import Grant, Lasting, Timed
from engine.abilities.effects import PreventLoss
from engine.abilities.selectors import Kind, Zone
from engine.abilities.triggers import Happening
from engine.game.changes import characteristics, texts, zones
from engine.game.model import seating
from engine.game.model.blueprint import Pile
from engine.game.model.context import Context, Standing
from engine.game.model.events import Occurrence
from engine.game.model.layers import amount_of
from engine.game.model.state import Player, State, Step
from engine.game.model.things import ARSENAL, GRID, Link, Piece, Thing, card_of

VERSION = 1
Json = dict[str, Any]
_STATE_FIELDS = ("turn", "last_id", "may_deploy", "deployed", "steps")
_RARE_FIELDS = ("rotation", "extra_turns", "skipped_turns", "combats")
"""A snapshot may lack these, and any other key that is read with a default."""
_PLAYER_FIELDS = ("resources", "alive", "absent", "losing", "turns", "drawn", "passing", "silent")


class StaleSnapshot(ValueError):
    """It was made by another version, or from other cards."""


def save(state: State) -> Json:
    pieces = {piece.id: piece for player in state.players for piece in player.pieces}
    return {
        "version": VERSION,
        "seed": state.seed,
        "first": state.first,
        "active": state.active.seat,
        **{name: getattr(state, name) for name in _STATE_FIELDS},
        **{name: copy(getattr(state, name)) for name in _RARE_FIELDS},
        "history": [_save_event(event) for event in state.history],
        "annals": [_save_event(event) for event in state.annals],
        "departed": [[*_address(piece), weapons] for piece, weapons in state.departed.items()],
        "bases": [base.durability for base in state.bases],
        "shaken": [[base.owner, cause and _address(cause)] for base, cause in state.shaken.items()],
        "players": [_save_player(player) for player in state.players],
        "standing": [_save_standing(standing) for standing in state.standing],
        "uses": [
            [*_address(pieces[id]), pieces[id].blueprint.scripts.index(script), count]
            for (id, script), count in state.uses.items()
            if id in pieces and script in pieces[id].blueprint.scripts
        ],
    }


def _save_player(player: Player) -> Json:
    return {
        **{name: getattr(player, name) for name in _PLAYER_FIELDS},
        "cards": [[piece.id, piece.lane, piece.durability, piece.deployed_on] for piece in player.pieces],
        "piles": {str(pile): [piece.position for piece in player.piles[pile]] for pile in player.piles},
        "grid": [piece.position for piece in player.deployed()],
        "origins": [[p.position, str(p.origin)] for p in player.pieces if p.origin is not ARSENAL],
        "hosts": [[p.position, p.host.position] for p in player.pieces if p.host],
        "known": sorted(player.known),
    }


def _address(thing: Thing) -> list[Any]:
    return [thing.owner, thing.position if isinstance(thing, Piece) else str(thing.kind)]


def _save_event(event: Occurrence) -> list[Any]:
    subject, cause = event.subject and (card_of(event.subject) or event.subject), event.cause
    used_as = str(event.subject.kind) if isinstance(event.subject, Link) else None
    things = [subject and _address(subject), used_as, cause and _address(cause)]
    return [
        str(event.happening),
        *things,
        event.actor,
        event.amount,
        event.letters,
        str(event.how),
        event.zone and str(event.zone),
        event.turn,
    ]


def _save_standing(standing: Standing) -> Json:
    context = standing.context
    saved: Json = {"source": _address(context.source)}
    if standing.timed:
        timed = context.source.blueprint.timed
        saved |= {
            "effect": next(index for index, (node, _, _) in enumerate(timed) if node is standing.timed),
            "sort": _sort_of(standing.timed),
            "since": standing.since,
            "seat": context.seat,
            "seats": list(standing.seats),
            "owner": standing.owner,
            "left": standing.left,
            "muted": standing.muted,
            "names": {name: list(map(_address, things)) for name, things in context.names.items()},
            "tallies": {str(name): count for name, count in context.tallies.items()},
        }
        if standing.things is not None:
            saved["things"] = [
                [*_address(thing), standing.amounts.get(thing, 0)] for thing in standing.things
            ]
    return saved


def _sort_of(effect: Timed | PreventLoss) -> str:
    """Enough to tell that a later version reads another effect in its place."""
    kind = type(effect.rule if isinstance(effect, Lasting) else effect).__name__
    return f"{kind} {getattr(effect, 'duration', None) or getattr(effect, 'when', '')}"


def load(state: State, saved: Json) -> None:
    """Fill a state that has been laid out with the same lists, and not dealt."""
    sizes = [len(player["cards"]) for player in saved["players"]]
    if sizes != [len(player.pieces) for player in state.players]:
        raise StaleSnapshot("This game was saved with other arsenals.")
    for name in _STATE_FIELDS:
        setattr(state, name, saved[name])
    state.active, state.step = state.players[saved["active"]], Step.MAIN
    state.rotation = saved["active"]
    for name in saved.keys() & _RARE_FIELDS:
        setattr(state, name, copy(saved[name]))
    for base, durability in zip(state.bases, saved["bases"], strict=True):
        base.durability = durability
    for player, saved_player in zip(state.players, saved["players"], strict=True):
        _load_player(player, saved_player)
    for seat, cause in saved["shaken"]:
        state.shaken[state.players[seat].base] = cause and state.players[cause[0]].pieces[cause[1]]
    seating.arrange(state)
    _load_text(state, saved)
    state.history = [_load_event(state, *entry) for entry in saved.get("history", ())]
    state.annals = tuple(_load_event(state, *entry) for entry in saved.get("annals", ()))
    state.departed = {
        state.players[seat].pieces[at]: weapons for seat, at, weapons in saved.get("departed", ())
    }
    characteristics.refresh(state, settle_durability=False)


def _load_player(player: Player, saved: Json) -> None:
    for name in _PLAYER_FIELDS:
        setattr(player, name, saved[name])
    pieces = player.pieces
    for piece, values in zip(pieces, saved["cards"], strict=True):
        piece.id, piece.lane, piece.durability, piece.deployed_on = values
    for pile in player.piles:
        _fill(player, pile, [pieces[position] for position in saved["piles"].get(pile, ())])
    for position in saved["grid"]:
        piece = pieces[position]
        piece.pile = GRID
        player.row_of(piece)[piece.lane] = piece
    player.income = "".join(piece.blueprint.income for piece in player.deployed())
    player.salvage = "".join(piece.blueprint.income for piece in player.scrap)
    player.known = set(saved["known"])
    for position, host in saved.get("hosts", ()):
        pieces[position].host = pieces[host]
    for position, origin in saved.get("origins", ()):
        pieces[position].origin = Pile(origin)


def _fill(player: Player, pile: Pile, pieces: list[Piece]) -> None:
    player.piles[pile][:] = pieces
    for piece in pieces:
        piece.pile = pile


def _thing_at(state: State, seat: int, place: int | str) -> Thing:
    player = state.players[seat]
    if isinstance(place, int):
        return player.pieces[place]
    return player.base if place == player.base.kind else player.thing


def _load_event(
    state: State, happening: str, at: Any, used_as: str | None, by: Any, *details: Any
) -> Occurrence:
    subject: Any = at and _thing_at(state, *at)
    cause: Any = by and _thing_at(state, *by)
    actor, amount, letters, how, zone, *turn = details
    subject = Link(Kind(used_as), subject) if used_as else subject
    event = Occurrence(Happening(happening), subject, cause, actor, amount, letters, how, zone and Zone(zone))
    event.turn = turn[0] if turn else 0
    return event


def _load_text(state: State, saved: Json) -> None:
    """A card may be understood better than when it was saved, or less well: it plays on as it now reads."""
    for entry in saved["standing"]:
        seat, position = entry["source"]
        source = state.players[seat].pieces[position]
        if "effect" not in entry:
            if source.pile in source.blueprint.parts:
                zones.start_text(state, source)
        elif (place := _place_of(source, entry)) is not None:
            texts.index(state, _load_standing(state, source, place, entry))
    for player in state.players:
        for piece in player.pieces:
            if piece.pile in piece.blueprint.parts and piece not in state.texts:
                zones.start_text(state, piece)
    for seat, position, index, count in saved["uses"]:
        piece = state.players[seat].pieces[position]
        for script in piece.blueprint.scripts[index : index + 1]:
            state.uses[piece.id, script] = count


def _place_of(source: Piece, entry: Json) -> int | None:
    """Among its card's lasting effects: where it was, or else where one of its sort is now."""
    sorts = [_sort_of(node) for node, _, _ in source.blueprint.timed]
    places = [place for place, sort in enumerate(sorts) if sort == entry.get("sort", sort)]
    if entry["effect"] in places:
        return int(entry["effect"])
    return places[0] if "sort" in entry and len(places) == 1 else None


def _load_standing(state: State, source: Piece, place: int, entry: Json) -> Standing:
    node, script, parts = source.blueprint.timed[place]
    names = {
        name: [_thing_at(state, *address) for address in group] for name, group in entry["names"].items()
    }
    standing = Standing(Context(source, names, script), parts, node, entry["since"])
    standing.context.seat, standing.context.tallies = entry.get("seat", source.owner), dict(entry["tallies"])
    standing.seats = tuple(entry.get("seats", [source.owner]))
    standing.owner = entry.get("owner")
    standing.left = entry.get("left", 0) or (node.uses if isinstance(node, Lasting | Grant) else 0)
    standing.muted = entry.get("muted", False)
    if "things" in entry:
        # A keyword's amount may be saved as 0 where the text gives it outright.
        written = amount_of(node.rule) if isinstance(node, Lasting) else None
        standing.amounts = {
            _thing_at(state, seat, at): written if isinstance(written, int) else amount
            for seat, at, amount in entry["things"]
        }
        standing.things = list(standing.amounts)
    return standing
