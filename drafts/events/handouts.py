"""What an event puts on paper: seating, arsenals, the pull list and the standings."""

import csv
import math
from collections import Counter
from io import StringIO
from pathlib import Path
from typing import Any, NamedTuple

from django.template.loader import render_to_string
from django.utils.translation import gettext, gettext_lazy, pgettext_lazy

from cards.catalog.files.tables import escaped
from cards.catalog.models import Revision
from cards.proxies.sheets.typesetting import FONT_CSS, typeset
from drafts.events import lists
from drafts.events.models import Kind, Player
from drafts.events.state import State
from engine.draft.plan import USUAL_PICKS, Plan, usual_rounds
from engine.draft.standings import Standing
from engine.language import number
from engine.terms import term
from fi_site.errors import Refused

STYLESHEET = Path(__file__).parent / "static" / "events" / "paper.css"
MOST_COLUMNS = 12
"""Of players, in one table of the pull list."""
COLUMNS = (
    gettext_lazy("Rank"),
    gettext_lazy("Player"),
    gettext_lazy("Points"),
    pgettext_lazy("matches", "Won"),
    pgettext_lazy("matches", "Lost"),
    pgettext_lazy("matches", "Drawn"),
    gettext_lazy("Opponents' share"),
    gettext_lazy("Games won"),
    gettext_lazy("Games lost"),
    gettext_lazy("Factions"),
    gettext_lazy("Dropped"),
)


class Seating(NamedTuple):
    tables: list[list[Player]]
    plan: Plan
    """For the whole room, which shares one pool."""
    missing: int


class Pull(NamedTuple):
    revision: Revision
    copies: list[int]
    """For each player, in seat order."""


class Row(NamedTuple):
    player: Player
    standing: Standing
    factions: list[str]


def seating(state: State) -> Seating:
    event, players = state.event, state.active
    pool_size = event.pool_size or len(players) * (USUAL_PICKS + event.packet_size)
    plan = Plan(len(players), usual_rounds(pool_size, len(players), event.packet_size), event.packet_size)
    return Seating(state.draft_tables, plan, max(plan.cards - pool_size, 0))


def awaited(state: State) -> list[Player]:
    """Those who drafted on a screen and are still building. Other lists are for their players to bring."""
    is_draft = state.event.kind == Kind.DRAFT
    return [player for player in state.active if is_draft and player.user_id and not player.has_arsenal]


def handed_in(state: State, with_bots: bool) -> dict[str, Counter[Revision]]:
    """Each arsenal by its player's name. Nobody's is shown while anybody is still building."""
    if late := awaited(state):
        raise Refused(
            gettext("Not ready yet: {players}.").format(players=", ".join(map(str, late))), status=409
        )
    if lists.are_hidden_from_host(state):
        raise Refused(gettext("The lists are hidden, from you too, until you reveal them."), status=409)
    players = [each for each in state.active if each.ready or (each.is_bot and (with_bots or each.is_person))]
    if not players:
        raise Refused(gettext("No person has an arsenal here. Include the bots', if there are any."))
    return {str(player): lists.arsenal_of(player) for player in players}


def _pulls(arsenals: list[Counter[Revision]]) -> list[Pull]:
    """In the order in which a pool is printed, so that one pass through it deals everybody."""
    revisions = sorted({each for arsenal in arsenals for each in arsenal}, key=lists.printing_order)
    return [Pull(revision, [arsenal[revision] for arsenal in arsenals]) for revision in revisions]


class PullTable(NamedTuple):
    totals: list[tuple[str, int]]
    """Each player's name and number of cards."""
    pulls: list[Pull]


def pull_tables(arsenals: dict[str, Counter[Revision]]) -> list[PullTable]:
    """As few as leave each player a legible column."""
    names, count = list(arsenals), math.ceil(len(arsenals) / MOST_COLUMNS)
    groups = (names[len(names) * n // count : len(names) * (n + 1) // count] for n in range(count))
    return [
        PullTable(
            [(name, arsenals[name].total()) for name in group],
            _pulls([arsenals[name] for name in group]),
        )
        for group in groups
    ]


def slip(arsenal: Counter[Revision]) -> list[tuple[Revision, int]]:
    return [(revision, arsenal[revision]) for revision in sorted(arsenal, key=lists.printing_order)]


def standings_rows(state: State) -> list[Row]:
    factions = lists.public_factions(state)
    return [Row(player, standing, factions.get(player.pk, [])) for player, standing in state.ranking()]


def standings_csv(state: State) -> str:
    output = StringIO()
    writer = csv.writer(output, lineterminator="\n")
    writer.writerow(COLUMNS)
    for player, row, factions in standings_rows(state):
        record = (row.points, row.wins, row.losses, row.draws, number(float(row.opponents_rate), ".1%"))
        notes = (" ".join(term(each).lower() for each in factions), gettext("yes") if player.dropped else "")
        writer.writerow([row.rank, escaped(str(player)), *record, row.games_won, row.games_lost, *notes])
    return output.getvalue()


def as_pdf(template: str, context: dict[str, Any]) -> bytes:
    """With the style that a browser prints these pages in."""
    html = render_to_string(f"drafts/events/paper/{template}.html", context)
    return typeset(FONT_CSS + STYLESHEET.read_text("utf-8"), [html], pictures=str.encode)
