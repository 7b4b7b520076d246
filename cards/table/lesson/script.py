"""The lesson's steps. The game itself says which is next: the first of this turn whose move is on offer.

So nothing is stored, and Undo, a reload or a second tab cannot put the lesson out of step.
"""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from engine.game.model.decisions import Ask, DeployCard, Pass, RecycleCard, SecondDraw, UseText
from engine.game.model.things import Piece
from engine.game.seats.view import View
from engine.protocol import Decision

LEARNER = 0
DECLINE = 0
_OPTIONS = {
    "deploy": DeployCard,
    "recycle": RecycleCard,
    "use": UseText,
    "react": UseText,
    "draw": SecondDraw,
}


@dataclass(frozen=True)
class Step:
    turn: int
    do: str
    card: str = ""
    lane: int = 0
    target: str = ""
    title: str = ""
    text: str = ""

    def is_taken_by(self, option: Any) -> bool:
        if self.do == "end":
            return isinstance(option, Pass) and option.standing
        return (
            isinstance(option, _OPTIONS[self.do])
            and (not self.card or option.card.card.name == self.card)  # type: ignore[attr-defined]
            and (not self.lane or option.lane + 1 == self.lane)  # type: ignore[attr-defined]
        )


class Due(NamedTuple):
    step: Step
    option: int
    aim: str
    """The id of the step's target, if it has one."""


@cache
def lesson() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name("first_game.toml").read_text("utf-8"))


@cache
def steps(of_learner: bool) -> list[Step]:
    return [Step(**step) for step in lesson()["steps"] if ("title" in step) is of_learner]


def due(view: View, decision: Decision) -> Due | None:
    for step in steps(decision.seat == LEARNER):
        if step.turn == view.turn and decision.kind is (Ask.REACT if step.do == "react" else Ask.MAIN):
            for index, option in enumerate(decision.options):
                if step.is_taken_by(option):
                    targets = view.targets(option) if step.target else ()
                    aims = (str(t.id) for t in targets if isinstance(t, Piece) and t.card.name == step.target)
                    return Due(step, index, next(aims, ""))
    return None


class Tutor:
    """Makes the lesson's moves, and otherwise only attacks."""

    def choose(self, view: View, decision: Decision) -> int:
        return found.option if (found := due(view, decision)) else DECLINE
