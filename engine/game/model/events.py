"""An event as the rules see it. What is logged of it is in `log`."""

from __future__ import annotations

from dataclasses import dataclass

from engine.abilities.selectors import Zone
from engine.abilities.triggers import Happening, Way
from engine.game.model.things import Link, Piece, Thing

# Plain names, because looking a member up in its enumeration is slow on Python 3.11.
(
    ON_DEPLOY,
    ON_REPLACE,
    ON_DESTROY,
    ON_ATTACK,
    ON_LOSS,
    ON_REGAIN,
    ON_RECYCLE,
    ON_SCRAP,
    ON_SPEND,
    ON_GENERATE,
    ON_USE,
    ON_DRAW,
    ON_SECOND_DRAW,
    ON_PREDICT,
    ON_DENY,
    ON_BASE_FALLS,
    ON_TURN_START,
    ON_TURN_END,
    ON_ATTACKED,
    ON_FAIL,
    ON_SEND,
    ON_LEAVE,
    ON_MOVE,
    ON_COMBAT_START,
    ON_COMBAT_END,
    ON_GAIN,
) = Happening
BY_ATTACK, BY_EFFECT, TURN_DRAW, EXTRA_DRAW, BURYING = Way


@dataclass(slots=True, eq=False)
class Occurrence:
    """An event that some text was waiting for. Until it has happened, text may alter it."""

    happening: Happening
    subject: Thing | None
    cause: Piece | None
    actor: int | None
    amount: int = 0
    letters: str = ""
    """The resources spent, generated or recycled."""
    how: str = ""
    zone: Zone | None = None
    link: Link | None = None
    closed: bool = False
    """No reaction card can be played to it, or no further one."""
    cancelled: bool = False
    unpreventable: bool = False
    altered_by: tuple[object, ...] = ()
    """Each text alters an event once."""
    turn: int = 0
    """Set when it is kept past its turn."""


def owner_of(cause: Piece | None) -> int | None:
    return None if cause is None else cause.owner
