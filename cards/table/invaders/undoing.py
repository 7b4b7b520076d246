"""What Undo takes back: one whole action, by name."""

from cards.table.invaders.wording import Reader
from cards.table.models import Json
from engine.game.model.decisions import Ask, AttackWith, DeployCard, Pass, RecycleCard, SecondDraw, UseText
from engine.protocol import Decision

FOLLOW_UPS = frozenset(Ask) - {Ask.MAIN, Ask.ATTACK, Ask.WINDOW, Ask.REACT}
WORDS = {
    "deploy": "deploy {card}",
    "use": "use {card}",
    "attack": "attack with {card}",
    "recycle": "recycle {card}",
    "draw": "second draw",
    "end": "end the turn",
    "combat": "go to combat",
    "pass": "pass",
    "answer": "your answer",
    "by hand": "change by hand",
}
_VERBS = {DeployCard: "deploy", UseText: "use", AttackWith: "attack", RecycleCard: "recycle"}


def action(decision: Decision, index: int) -> Json:
    option = decision.options[index]
    if decision.kind in FOLLOW_UPS:
        return {"verb": "answer"}
    if isinstance(option, Pass) and decision.kind in (Ask.MAIN, Ask.ATTACK):
        return {"verb": "end" if option.standing else "combat"}
    if isinstance(option, Pass | SecondDraw):
        return {"verb": "pass" if isinstance(option, Pass) else "draw"}
    return {"verb": _VERBS[type(option)], "key": option.card.card.key}


def words(action: Json, reader: Reader) -> str:
    card = reader.name(action) if "key" in action else ""
    return WORDS.get(action.get("verb", ""), "your last move").format(card=card)
