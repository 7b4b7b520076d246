"""What the table does differently in the lesson: it offers the one move that is being taught."""

from dataclasses import replace

from django.utils.translation import gettext, pgettext

from cards.table.invaders.prompts import Prompt
from cards.table.lesson import script
from cards.table.storage.sitting import Sitting
from engine.game.model.decisions import Ask
from engine.game.seats.view import View


def _due(sitting: Sitting) -> script.Due | None:
    assert sitting.decision
    view = sitting.game.view(sitting.decision.seat)
    assert isinstance(view, View)
    return script.due(view, sitting.decision)


def waits(sitting: Sitting) -> bool:
    """With no step for a question that must be answered, the learner simply plays on."""
    assert sitting.decision
    return sitting.decision.kind not in (Ask.WINDOW, Ask.REACT) or _due(sitting) is not None


def allows(sitting: Sitting, option: int, aim: str) -> bool:
    due = _due(sitting)
    return due is None or (option, aim) == (due.option, due.aim)


def guided(sitting: Sitting, prompt: Prompt) -> Prompt:
    if (due := _due(sitting)) is None:
        return prompt
    all_steps = script.steps(of_learner=True)
    controls = [
        replace(control, style="primary", occasion="")
        for control in prompt.controls
        if (control.option, str(control.target or "")) == (due.option, due.aim)
    ]
    title = gettext("{number} of {count}: {title}").format(
        number=all_steps.index(due.step) + 1, count=len(all_steps), title=pgettext("lesson", due.step.title)
    )
    return Prompt(prompt.kind, title, pgettext("lesson", due.step.text), controls=controls)
