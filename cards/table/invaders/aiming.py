"""One click on a lit target both plays a card and aims it."""

from cards.table.models import StoredGame
from cards.table.storage import playing
from cards.table.storage.sitting import Sitting
from engine.game.model.decisions import Ask, UseText


def choose(stored: StoredGame, seat: int, version: int, option: int, target: int | None) -> Sitting:
    sitting = playing.take_up(stored)
    lit = _lit_targets(sitting, seat, option) if sitting.stored.version == version else set()
    sitting = playing.answer(sitting, seat, version, option)
    asked = sitting.decision
    if target in lit and asked and asked.seat == seat and asked.kind is Ask.TARGET:
        ids = [thing and thing.id for thing in asked.options]
        # A lone target is taken unasked, and the question is then about a later one.
        if set(filter(None, ids)) == lit:
            return playing.answer(sitting, seat, version + 1, ids.index(target))
    return sitting


def _lit_targets(sitting: Sitting, seat: int, option: int) -> set[int]:
    asked = sitting.decision
    if asked and asked.seat == seat and option in range(len(asked.options)):
        use = asked.options[option]
        if isinstance(use, UseText):
            return {thing.id for thing in sitting.game.view(seat).targets(use)}
    return set()
