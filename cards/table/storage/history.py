"""Reading the steps of a game."""

from cards.table.models import Json, Step, StoredGame


def picture_at(stored: StoredGame, number: int) -> Json:
    picture: Json = {}
    for changes in stored.steps.filter(number__lte=number).values_list("changes", flat=True):
        picture |= changes
    return picture


def eventful_steps(stored: StoredGame, until: int, most: int) -> list[Step]:
    """The latest steps in which something happened, oldest first."""
    steps = stored.steps.filter(number__lte=until, events__isnull=False).only(
        "game", "number", "seat", "events"
    )
    return list(steps.order_by("-number")[:most])[::-1]


def last_undoable(stored: StoredGame) -> Step | None:
    return stored.steps.filter(undo__isnull=False).last()


def eventful_numbers(stored: StoredGame) -> list[int]:
    return list(stored.steps.filter(events__isnull=False).values_list("number", flat=True))


def undoable_action(stored: StoredGame) -> Json | None:
    """What Undo would take back, in the ruleset's terms: empty if that was not noted, and None if nothing."""
    step = last_undoable(stored) if stored.is_practice else None
    return None if step is None else (step.undo or {}).get("action") or {}
