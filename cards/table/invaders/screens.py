"""What the templates are given: the live table, or the table as it was after some step."""

from django.db.models import F
from django.db.models.lookups import Exact
from django.template.loader import render_to_string

from cards.table.invaders import log
from cards.table.invaders.board import Board
from cards.table.invaders.prompts import prompt_for
from cards.table.invaders.wording import Reader
from cards.table.models import Status, StoredGame
from cards.table.storage import history
from cards.table.storage.rulesets import Json, Viewer
from cards.table.storage.sitting import Sitting
from engine.game.game import Game
from engine.game.model.state import Step
from fi_site.accounts.models import User

LOGGED_STEPS = 40
LISTED_GAMES = 50
STEP_NAMES = {
    Step.START: "Start",
    Step.DRAW: "Draw",
    Step.MAIN: "Deploy",
    Step.COMBAT: "Combat",
    Step.END: "End",
}


def reader_for(stored: StoredGame, viewer: Viewer) -> Reader:
    seat = stored.seat_of(viewer.user_id)
    return Reader(stored, seat.number if seat else None, viewer.language)


def live(sitting: Sitting, viewer: Viewer) -> Json:
    stored, decision = sitting.stored, sitting.decision
    reader = reader_for(stored, viewer)
    context = _common(reader, stored.last_step, stored.picture) | {"is_live": True}
    if decision is None:
        won = any(map(reader.is_me, stored.winners or ()))
        return context | {"board": Board(stored.picture, reader), "title": reader.result(), "won": won}
    assert isinstance(sitting.game, Game)
    view = sitting.game.view(reader.seat)
    prompt = prompt_for(view, decision, reader) if decision.seat == reader.seat else None
    is_playing = reader.seat is not None and view.sides[reader.seat].alive
    return context | {
        "board": Board(stored.picture, reader, prompt.controls if prompt else (), view),
        "prompt": prompt,
        "title": "Your move" if prompt else f"Waiting for {reader.player(decision.seat)}",
        "thinking": stored.thinking if sitting.bot_to_move else None,
        "is_playing": is_playing,
        "can_apply": is_playing and sitting.game.at_rest,
        "can_undo": is_playing and stored.is_practice and history.last_undoable(stored) is not None,
    }


def past(reader: Reader, step: int) -> Json:
    picture = history.picture_at(reader.stored, step)
    return _common(reader, step, picture) | {"board": Board(picture, reader)}


def _common(reader: Reader, step: int, picture: Json) -> Json:
    stored, turn = reader.stored, picture["turn"]
    steps = history.eventful_steps(stored, step, LOGGED_STEPS)
    return {
        "game": stored,
        "seat": reader.seat,
        "turn": turn,
        "whose_turn": reader.whose(turn["active"]),
        "turn_tone": reader.tone(turn["active"]),
        "turn_steps": STEP_NAMES.items(),
        "steps": [each.number for each in steps],
        "last_event": steps[-1].number,
        "log": log.lines(steps, reader),
        "log_is_cut": steps[0].number > 0,
    }


def lobby(stored: StoredGame, viewer: Viewer) -> Json:
    return {
        "game": stored,
        "me": stored.seat_of(viewer.user_id),
        "is_host": viewer.user_id is not None and stored.owner_id == viewer.user_id,
    }


def games_of(user: User, ruleset: str) -> list[Json]:
    """The latest, those that are still going on first."""
    games = StoredGame.objects.filter(ruleset=ruleset, pk__in=user.game_seats.values("game"))
    games = (
        games.defer("saved", "picture")
        .order_by(Exact(F("status"), "over"), "-updated")
        .prefetch_related("seats")
    )
    return [
        {"game": game, "seat": game.seat_of(user.pk), "result": reader_for(game, Viewer(user.pk)).result()}
        for game in games[:LISTED_GAMES]
    ]


def fragments(sitting: Sitting, viewer: Viewer) -> dict[str, str]:
    if sitting.stored.status == Status.LOBBY:
        return {"roster": render_to_string("table/roster.html", lobby(sitting.stored, viewer))}
    context = live(sitting, viewer)
    return {
        "roster": "<span data-dealt></span>",
        "incoming": render_to_string("table/incoming.html", context),
        "title": f"{context['title']} · Shipyard",
    }
