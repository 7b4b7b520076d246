"""A game at a main-phase decision as JSON, and back. A card is a seat and a place in its list."""

from random import Random
from typing import Any

from engine.game.changes import triggers, zones
from engine.game.model.blueprint import Pile
from engine.game.model.state import Context, Player, Standing, State, Step
from engine.game.model.things import ARSENAL, GRID, Piece, Thing

VERSION = 1
Json = dict[str, Any]
_STATE_FIELDS = ("turn", "last_id", "may_deploy", "deployed", "steps")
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
        "known": sorted(player.known),
    }


def _address(thing: Thing) -> list[Any]:
    return [thing.owner, thing.position if isinstance(thing, Piece) else str(thing.kind)]


def _save_standing(standing: Standing) -> Json:
    context = standing.context
    saved: Json = {"source": _address(context.source)}
    if standing.timed:
        timed = context.source.blueprint.timed
        saved |= {
            "effect": next(index for index, (node, _, _) in enumerate(timed) if node is standing.timed),
            "since": standing.since,
            "names": {name: list(map(_address, things)) for name, things in context.names.items()},
            "tallies": {str(name): count for name, count in context.tallies.items()},
        }
        if standing.things is not None:
            saved["things"] = [
                [*_address(thing), standing.amounts.get(thing, 0)] for thing in standing.things
            ]
    return saved


def load(state: State, saved: Json) -> None:
    """Fill a state that has been laid out with the same lists, and not dealt."""
    sizes = [len(player["cards"]) for player in saved["players"]]
    if sizes != [len(player.pieces) for player in state.players]:
        raise StaleSnapshot("This game was saved with other arsenals.")
    for name in _STATE_FIELDS:
        setattr(state, name, saved[name])
    state.active, state.step = state.players[saved["active"]], Step.MAIN
    for base, durability in zip(state.bases, saved["bases"], strict=True):
        base.durability = durability
    for player, saved_player in zip(state.players, saved["players"], strict=True):
        _load_player(player, saved_player)
    for seat, cause in saved["shaken"]:
        state.shaken[state.players[seat].base] = cause and state.players[cause[0]].pieces[cause[1]]
    try:
        _load_text(state, saved)
    except IndexError as error:
        raise StaleSnapshot("A card of this game no longer reads as it did.") from error


def _load_player(player: Player, saved: Json) -> None:
    for name in _PLAYER_FIELDS:
        setattr(player, name, saved[name])
    pieces = player.pieces
    for piece, values in zip(pieces, saved["cards"], strict=True):
        piece.id, piece.lane, piece.durability, piece.deployed_on = values
    for pile in player.piles:
        _fill(player, pile, [pieces[position] for position in saved["piles"][pile]])
    for position in saved["grid"]:
        piece = pieces[position]
        piece.pile = GRID
        player.row_of(piece)[piece.lane] = piece
    player.income = "".join(piece.blueprint.income for piece in player.deployed())
    player.salvage = "".join(piece.blueprint.income for piece in player.scrap)
    player.known = set(saved["known"])


def _fill(player: Player, pile: Pile, pieces: list[Piece]) -> None:
    player.piles[pile][:] = pieces
    for piece in pieces:
        piece.pile = pile


def _load_text(state: State, saved: Json) -> None:
    def thing_at(seat: int, place: int | str) -> Thing:
        player = state.players[seat]
        if isinstance(place, int):
            return player.pieces[place]
        return player.base if place == player.base.kind else player.thing

    for entry in saved["standing"]:
        seat, position = entry["source"]
        source = state.players[seat].pieces[position]
        if "effect" not in entry:
            if source.pile in source.blueprint.parts:
                zones.start_text(state, source)
            continue
        node, script, parts = source.blueprint.timed[entry["effect"]]
        names = {name: [thing_at(*address) for address in group] for name, group in entry["names"].items()}
        standing = Standing(Context(source, names, script), parts, node, entry["since"])
        standing.context.tallies = dict(entry["tallies"])
        if "things" in entry:
            standing.amounts = {thing_at(seat, place): amount for seat, place, amount in entry["things"]}
            standing.things = list(standing.amounts)
        triggers.install(state, standing)
    for seat, position, index, count in saved["uses"]:
        piece = state.players[seat].pieces[position]
        state.uses[piece.id, piece.blueprint.scripts[index]] = count


def resample(state: State, seat: int | None, random: Random) -> None:
    """Deal again whatever `seat` cannot see, in a way that does not depend on how it lay."""
    state.seed = random.getrandbits(63)
    for player in state.players:
        own = player.seat == seat
        if own:
            places = [i for i, piece in enumerate(player.arsenal) if piece.position not in player.known]
            unseen = [player.arsenal[place] for place in places]
        else:
            unseen = player.arsenal + player.hand
        unseen.sort(key=lambda piece: piece.position)
        random.shuffle(unseen)
        for piece in unseen:
            piece.id, piece.lane, piece.durability, piece.deployed_on = 0, -1, piece.card.durability, 0
        if own:
            for place, piece in zip(places, unseen, strict=True):
                player.arsenal[place] = piece
        else:
            _deal_again(state, player, unseen)


def _deal_again(state: State, player: Player, cards: list[Piece]) -> None:
    for standing in [s for s in state.standing if s.timed is None and s.context.source in player.hand]:
        triggers.withdraw(state, standing)
    held = len(player.hand)
    player.hand.clear()
    player.known.clear()
    _fill(player, ARSENAL, cards)
    for _ in range(held):
        zones.take_top(state, player)
