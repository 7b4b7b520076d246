"""Changing what a list says about itself, a field at a time, so that two tabs never undo each other."""

from django.utils import timezone

from cards.arsenals.editing import locked
from cards.arsenals.models import NOTES_LIMIT, Arsenal
from engine.formats import Format
from fi_site.errors import Refused


def change_details(arsenal: Arsenal, **fields: object) -> None:
    with locked(arsenal):
        for field, value in fields.items():
            setattr(arsenal, field, value)
        if "limited_by" in fields and (arsenal.limited_by or arsenal.format == Format.ARCHITECT):
            arsenal.format = Format.ARCHITECT if arsenal.limited_by else Format.PREPARED
        arsenal.updated = timezone.now()
        arsenal.save()


def save_notes(arsenal: Arsenal, notes: str, seen: str) -> str:
    """`seen` is the text that the writer started from. If another tab has changed it, both are kept.

    Gives what was added after `notes` for that reason.
    """
    with locked(arsenal):
        clash = arsenal.notes.replace("\r\n", "\n").strip() != seen and arsenal.notes not in notes
        added = f"\n\nFrom another tab:\n{arsenal.notes}" if clash else ""
        if len(notes + added) > NOTES_LIMIT:
            raise Refused(f"Notes are limited to {NOTES_LIMIT:,} characters.")
        change_details(arsenal, notes=notes + added)
    return added
