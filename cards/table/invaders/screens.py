"""What the templates are given: the live table, or the table as it was after some step."""

from django.db.models import F
from django.db.models.lookups import Exact
from django.template.loader import render_to_string
from django.utils.translation import gettext, pgettext_lazy

from cards.table import models
from cards.table.invaders import by_hand, log, undoing
from cards.table.invaders.board import Board
from cards.table.invaders.hits import Hits, forecast
from cards.table.invaders.prompts import prompt_for
from cards.table.invaders.wording import Reader
from cards.table.lesson import guiding
from cards.table.models import Json, Status, StoredGame
from cards.table.storage import history
from cards.table.storage.sitting import Sitting
from cards.table.storage.viewers import Viewer
from engine.game.game import Game
from engine.game.model.state import Step
from engine.language import all_of, fill
from fi_site.accounts.models import User

LOGGED_STEPS = 40
LATEST_LINES = 4
LISTED_GAMES = 50
LOBBY_CLOSED = "<span data-closed></span>"
STEP_NAMES = {
    Step.START: pgettext_lazy("part of a turn", "Start"),
    Step.DRAW: pgettext_lazy("part of a turn", "Draw"),
    Step.MAIN: pgettext_lazy("part of a turn", "Deploy"),
    Step.COMBAT: pgettext_lazy("part of a turn", "Combat"),
    Step.END: pgettext_lazy("part of a turn", "End"),
}


def reader_for(stored: StoredGame, viewer: Viewer) -> Reader:
    seat = stored.seat_of(viewer.user_id)
    return Reader(stored, seat.number if seat else None)


def live(sitting: Sitting, viewer: Viewer) -> Json:
    stored, decision = sitting.stored, sitting.decision
    reader = reader_for(stored, viewer)
    context = _common(reader, stored.last_step, stored.picture) | {
        "is_live": True,
        "lost_seat": viewer.user_id is not None and reader.seat is None,
    }
    if decision is None:
        won = any(map(reader.is_me, stored.winners or ()))
        board = Board(stored.picture, reader, context["hits"])
        return context | {"board": board, "title": reader.result(), "won": won}
    assert isinstance(sitting.game, Game)
    view = sitting.game.view(reader.seat)
    awaited = stored.proposal["waiting"] if stored.proposal else [decision.seat]
    is_asked = reader.seat in awaited
    prompt = prompt_for(view, decision, reader) if is_asked and not stored.proposal else None
    if prompt and stored.is_lesson:
        prompt = guiding.guided(sitting, prompt)
    is_playing = reader.seat is not None and view.sides[reader.seat].alive
    action = history.undoable_action(stored) if is_playing else None
    controls = prompt.controls if prompt else ()
    return context | {
        "board": Board(stored.picture, reader, context["hits"], forecast(sitting), controls, view),
        "prompt": prompt,
        "proposal": stored.proposal and _proposal(stored.proposal, reader),
        "title": gettext("Your move")
        if is_asked
        else fill(gettext("Waiting for {players}"), players=all_of(map(reader.player, awaited))),
        "thinking": stored.thinking if sitting.bot_to_move else None,
        "is_playing": is_playing,
        "can_apply": is_playing and sitting.game.at_rest and not stored.proposal,
        "undo": "" if action is None else undoing.words(action, reader),
    }


def _proposal(proposal: Json, reader: Reader) -> Json:
    return {
        "who": reader.about(
            proposal["seat"],
            gettext("You ask for a change by hand"),
            gettext("{player} asks for a change by hand"),
        ),
        "what": by_hand.describe(proposal, reader),
        "is_mine": proposal["seat"] == reader.seat,
        "needs_me": reader.seat in proposal["waiting"],
    }


def past(reader: Reader, step: int) -> Json:
    picture = history.picture_at(reader.stored, step)
    context = _common(reader, step, picture)
    return context | {"board": Board(picture, reader, context["hits"])}


def _common(reader: Reader, step: int, picture: Json) -> Json:
    stored, turn = reader.stored, picture["turn"]
    steps = history.eventful_steps(stored, step, LOGGED_STEPS)
    lines = log.lines(steps, reader)
    return {
        "game": stored,
        "seat": reader.seat,
        "turn": turn,
        "whose_turn": reader.turn(turn["active"], _own_turn(stored, steps)),
        "turn_tone": reader.tone(turn["active"]),
        "turn_steps": STEP_NAMES.items(),
        "steps": [each.number for each in steps],
        "last_event": steps[-1].number,
        "hits": Hits(steps[-1].seen_by(None)),
        "log": lines,
        "latest": [line for line in lines if line.kind != "turn"][-LATEST_LINES:],
        "log_is_cut": steps[0].number > 0,
    }


def _own_turn(stored: StoredGame, steps: list[models.Step]) -> int:
    """Reports count each player's turns apart, and so does the table. The deal always begins a turn."""
    turns = [event for step in steps for event in step.seen_by(None) if event.kind == "turn"]
    if not turns:
        return _own_turn(stored, history.eventful_steps(stored, steps[0].number - 1, LOGGED_STEPS))
    return int(turns[-1].details["own_turn"])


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
        games.exclude(status=Status.CALLED_OFF)
        .defer("saved", "picture")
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
    if sitting.stored.status == Status.CALLED_OFF:
        return {"roster": LOBBY_CLOSED}
    context = live(sitting, viewer)
    return {
        "roster": LOBBY_CLOSED,
        "incoming": render_to_string("table/incoming.html", context),
        "title": f"{context['title']} · Shipyard",
    }
