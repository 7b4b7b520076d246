"""The settings of a game, and the bounds that make every game end."""

from dataclasses import asdict, dataclass
from typing import Any

from engine.language import gettext, ngettext

MIN_PLAYERS, MAX_PLAYERS = 2, 8

MAX_USES_PER_TURN = 100
"""Of one ability. It ends a loop of triggers without ending the game."""
MAX_STEPS_PER_TURN = 2000
"""Cards played and abilities resolved. A longer turn is an endless loop, and the game is unfinished."""
MAX_NESTING = 110
"""Of texts that resolve inside one another."""
LARGEST_AMOUNT = 9999
"""That a replacement can make of a loss or a repair."""

_RANGES = {"base_durability": (1, 999), "hand_size": (1, 15), "max_turns": (1, 2000)}


@dataclass(frozen=True, slots=True)
class Rules:
    """The set-up. All but the base's durability are house rules."""

    base_durability: int = 30
    hand_size: int = 6
    redraw_without_opener: bool = True
    first_player_draws: bool = False
    play_passes_left: bool = True
    max_turns: int = 200

    def __post_init__(self) -> None:
        for name, (least, most) in _RANGES.items():
            if not least <= getattr(self, name) <= most:
                raise ValueError(f"The {name.replace('_', ' ')} must be from {least} to {most}.")

    def as_json(self) -> dict[str, Any]:
        """`Rules(**rules.as_json())` gives it back."""
        return asdict(self)

    def describe(self) -> list[str]:
        return [
            gettext("A base starts with {base_durability} durability.").format(
                base_durability=self.base_durability
            ),
            ngettext(
                "The opening hand has {count} card.", "The opening hand has {count} cards.", self.hand_size
            ).format(count=self.hand_size),
            gettext("It is redrawn until it holds a free card with income.")
            if self.redraw_without_opener
            else gettext("It is never redrawn."),
            gettext("The first player draws on turn one.")
            if self.first_player_draws
            else gettext("The first player does not draw on turn one."),
            gettext("Play passes to the left.")
            if self.play_passes_left
            else gettext("Play passes to the right."),
            ngettext(
                "A game is unfinished after {count} turn.",
                "A game is unfinished after {count} turns.",
                self.max_turns,
            ).format(count=self.max_turns),
        ]
