"""Changing what a list says about itself, a field at a time, so that two tabs never undo each other."""

from typing import Any

from django.utils import timezone
from django.utils.translation import (
    gettext,
)

from cards.arsenals import editing, labels
from cards.arsenals.merging import merge
from cards.arsenals.models import NOTES_LIMIT, Arsenal, Version
from engine.formats import LABELS, Format
from engine.language import number
from fi_site.errors import Refused

_UNDOABLE = ("name", "format", "limited_by_id")
"""Not who can see the list: Undo must never publish it."""


def change_details(arsenal: Arsenal, **fields: object) -> Version | None:
    with editing.locked(arsenal):
        before = {field: getattr(arsenal, field) for field in _UNDOABLE}
        for field, value in fields.items():
            setattr(arsenal, field, value)
        if "limited_by" in fields and (arsenal.limited_by or arsenal.format == Format.ARCHITECT):
            arsenal.format = Format.ARCHITECT if arsenal.limited_by else Format.PREPARED
        arsenal.updated = timezone.now()
        arsenal.save()
        replaced = {field: value for field, value in before.items() if getattr(arsenal, field) != value}
        return editing.record_details(arsenal, _label(arsenal, replaced), replaced) if replaced else None


def _label(arsenal: Arsenal, replaced: dict[str, Any]) -> str:
    if "limited_by_id" in replaced:
        return labels.LIMITED if arsenal.limited_by else labels.UNLIMITED
    return (
        labels.REFORMATTED.format(format=LABELS[Format(arsenal.format)])
        if "format" in replaced
        else labels.RENAMED
    )


def save_notes(arsenal: Arsenal, notes: str, seen: str) -> None:
    """`seen` is the text that the writer started from. What another tab has changed since is kept too."""
    with editing.locked(arsenal):
        merged = merge(seen, arsenal.notes.replace("\r\n", "\n"), notes)
        if len(merged) > NOTES_LIMIT:
            raise Refused(
                gettext("Notes are limited to {limit} characters.").format(limit=number(NOTES_LIMIT))
            )
        change_details(arsenal, notes=merged)
