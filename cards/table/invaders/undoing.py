"""What Undo takes back: one whole action, by name."""

from django.utils.translation import gettext, gettext_lazy, pgettext_lazy

from cards.table.invaders.wording import Reader
from cards.table.models import Json
from engine.game.model.decisions import Ask, AttackWith, DeployCard, Pass, RecycleCard, SecondDraw, UseText
from engine.protocol import Decision

FOLLOW_UPS = frozenset(Ask) - {Ask.MAIN, Ask.ATTACK, Ask.WINDOW, Ask.REACT}
BY_HAND = {"verb": "by hand"}  # English: it is stored.
WORDS = {
    "deploy": gettext_lazy("deploy {card}"),
    "use": gettext_lazy("use {card}"),
    "attack": gettext_lazy("attack with {card}"),
    "recycle": gettext_lazy("recycle {card}"),
    "draw": gettext_lazy("second draw"),
    "end": gettext_lazy("end the turn"),
    "combat": gettext_lazy("go to combat"),
    "pass": pgettext_lazy("what Undo takes back", "pass"),
    "answer": gettext_lazy("your answer"),
    BY_HAND["verb"]: gettext_lazy("change by hand"),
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
    return WORDS.get(action.get("verb", ""), gettext("your last move")).format(card=card)
