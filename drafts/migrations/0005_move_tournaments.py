from collections import Counter
from typing import Any

from django.core.management.color import no_style
from django.db import migrations


def move(apps: Any, schema_editor: Any) -> None:
    """Each draft that is past its last pick gets an event, with the rounds that it would have had."""
    event_model, match_model = (apps.get_model("events", name) for name in ("Event", "Match"))
    for draft in apps.get_model("drafts", "Draft").objects.filter(status="done").order_by("pk"):
        matches = list(draft.matches.order_by("pk"))
        entrants = {seat for match in matches for seat in (match.first_id, match.second_id) if seat}
        same = {name: getattr(draft, name) for name in ("token", "name", "host_id", "revealed", "created")}
        draft.event = event_model.objects.create(kind="draft", **same, **_structure(len(entrants), matches))
        draft.save()
        players = {seat.pk: _move_seat(apps, draft, seat, entrants) for seat in draft.seats.all()}
        tables: Counter[int] = Counter()
        for match in matches:
            tables[match.round] += 1
            # Waiting jobs know a match by its key.
            same = {
                name: getattr(match, name) for name in ("pk", "round", "first_wins", "second_wins", "game_id")
            }
            sides = {"first": players[match.first_id], "second": players.get(match.second_id)}
            match_model.objects.create(event=draft.event, table=tables[match.round], **sides, **same)
    for statement in schema_editor.connection.ops.sequence_reset_sql(no_style(), [match_model]):
        schema_editor.execute(statement)


def _structure(players: int, matches: list[Any]) -> dict[str, object]:
    if not matches:
        return {}
    # A game that is going on in the browser was begun to decide its match alone.
    best_of = 1 if any(match.game_id and match.first_wins is None for match in matches) else 3
    if players <= 4:
        return {"system": "round-robin", "rounds": players - 1 + players % 2, "best_of": best_of}
    return {"system": "swiss", "rounds": (players - 1).bit_length(), "best_of": best_of}


def _move_seat(apps: Any, draft: Any, seat: Any, entrants: set[int]) -> Any:
    is_left_out = bool(entrants) and seat.pk not in entrants and seat.user_id is None
    same = {
        name: getattr(seat, name) for name in ("position", "name", "user_id", "is_bot", "secret", "ready")
    }
    player = draft.event.players.create(dropped=seat.dropped or is_left_out, **same)
    player.resumed_by.set(seat.resumed_by.all())
    seat.resumed_by.clear()
    seat.player, seat.user = player, None
    seat.save()
    revisions = dict(draft.dealt.values_list("place", "revision"))
    picks = list(seat.picks.all())
    main = Counter(revisions[pick.place] for pick in picks if pick.in_arsenal)
    Holding = apps.get_model("events", "Holding")
    Holding.objects.bulk_create(
        Holding(player=player, revision_id=revision, picked=copies, main=main[revision])
        for revision, copies in Counter(revisions[pick.place] for pick in picks).items()
    )
    return player


class Migration(migrations.Migration):
    dependencies = [("drafts", "0004_events")]
    operations = [migrations.RunPython(move)]
