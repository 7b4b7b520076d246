"""One click on a lit target both plays a card and aims it."""

from cards.table.storage.sitting import Sitting
from engine.game.model.decisions import Ask, UseText


def play(sitting: Sitting, seat: int, option: int, target: str) -> None:
    assert sitting.decision
    use = sitting.decision.options[option]
    lit = (
        {str(thing.id) for thing in sitting.game.view(seat).targets(use)}
        if isinstance(use, UseText)
        else set()
    )
    sitting.play(seat, {"option": option})
    asked = sitting.decision
    if target in lit and asked and asked.seat == seat and asked.kind is Ask.TARGET:
        ids = [thing and str(thing.id) for thing in asked.options]
        # A lone target is taken unasked, and the question is then about a later one.
        if set(filter(None, ids)) == lit:
            sitting.play(seat, {"option": ids.index(target)})
