"""When a text may be used: the events that set it off, and the limits on its use."""

from dataclasses import dataclass
from enum import StrEnum

from engine.abilities.selectors import KeywordName, Selector, Zone


class Happening(StrEnum):
    """An event. Each says what its roles are: SUBJECT (to what), CAUSE (by which card), ACTOR (by whom)."""

    DEPLOY = "deploy"
    """SUBJECT is the new card, ACTOR its owner. Text with `Fail` or `OrFail` runs before it lands."""
    REPLACE = "replace"
    """SUBJECT is the old card, CAUSE the new one, ACTOR their owner."""
    DESTROY = "destroy"
    """SUBJECT is the destroyed card, CAUSE the card that did it, ACTOR the owner of that card."""
    ATTACK = "attack"
    """Just before the hit. CAUSE is the attacker, ACTOR its owner, SUBJECT what it is about to hit."""
    LOSS = "loss"
    """SUBJECT lost durability to the card CAUSE, which ACTOR owns."""
    REGAIN = "regain"
    """SUBJECT regained durability through the card CAUSE, which ACTOR owns."""
    RECYCLE = "recycle"
    """ACTOR recycled the card SUBJECT."""
    SCRAP = "scrap"
    """The card SUBJECT went to its owner's scrap pile; CAUSE sent it, and ACTOR owns CAUSE."""
    SPEND = "spend"
    """ACTOR spent one resource: once for each resource of a payment."""
    GENERATE = "generate"
    """The card SUBJECT is about to add its income for ACTOR, at the start of their turn."""
    USE = "use"
    """ACTOR announced SUBJECT, an action or reaction (card or ability) that has not resolved yet.

    "An action" is `Every(ACTIONS)`, and "an action or a reaction" `Every(ACTIONS | REACTIONS)`.
    """
    DRAW = "draw"
    """ACTOR drew the card SUBJECT."""
    SECOND_DRAW = "second draw"
    """ACTOR chose to draw a second card instead of deploying, and has not drawn it yet."""
    PREDICT = "predict"
    """ACTOR predicted."""
    DENY = "deny"
    """ACTOR denied the player SUBJECT."""
    BASE_FALLS = "base falls"
    """The base SUBJECT is at zero or below and about to be destroyed, by CAUSE, which ACTOR owns."""
    TURN_START = "turn start"
    """ACTOR's turn begins."""
    TURN_END = "turn end"
    """ACTOR's turn ends."""
    ATTACKED = "attacked"
    """Just after the hit, with the roles of ATTACK. Its amount is what SUBJECT lost."""
    FAIL = "fail"
    """SUBJECT, an action, a reaction or a card being deployed, was made to fail by the card CAUSE."""
    SEND = "send"
    """The card CAUSE sent the card SUBJECT to the trigger's `zone`."""
    LEAVE = "leave"
    """The card SUBJECT leaves the grid, for whatever reason."""
    MOVE = "move"
    """The card SUBJECT changed lanes."""
    COMBAT_START = "combat start"
    """ACTOR's combat begins."""
    COMBAT_END = "combat end"
    GAIN = "gain"
    """ACTOR gained resources through the card CAUSE. Its amount is how many."""


class Way(StrEnum):
    """How an event came about, if not through a keyword."""

    ATTACK = "attack"
    EFFECT = "effect"
    TURN_DRAW = "turn draw"
    EXTRA_DRAW = "extra draw"
    """Any draw but the one at the start of a turn."""
    BURYING = "burying"
    """A Predict or Deny that put the card on the bottom."""


@dataclass(frozen=True, slots=True)
class Trigger:
    """An event whose roles are among the given selectors. None accepts anything.

    "When this ship attacks" is `Trigger(ATTACK, cause=THIS)`, and "when one of your ships is destroyed by an
    opponent" is `Trigger(DESTROY, subject=Every(SHIPS, YOU), actor=OPPONENTS)`.
    """

    happening: Happening
    subject: Selector | None = None
    cause: Selector | None = None
    actor: Selector | None = None
    resource: str = ""
    """For SPEND, the letter of the resource; empty for any."""
    how: Way | KeywordName | None = None
    zone: Zone | None = None
    nth: int = 0
    """If set, only that one of the turn's such events."""
    would: bool = False
    """It is answered before it happens, by text that may alter it: see `ALTERABLE`."""
    least: int = 0
    """Of the event's amount."""


ALTERABLE = frozenset(
    {
        Happening.LOSS,
        Happening.REGAIN,
        Happening.DESTROY,
        Happening.SCRAP,
        Happening.REPLACE,
        Happening.DRAW,
        Happening.PREDICT,
        Happening.DENY,
    }
)
"""The events that are proposed before they happen. An attack and a second draw are always answered first."""


class Limit(StrEnum):
    ONCE_PER_TURN = "once per turn"
    TWICE_PER_TURN = "twice per turn"
    THRICE_PER_TURN = "3 times per turn"
    ONCE_PER_GAME = "once per game"
    """For a card, once each time that it is deployed."""
    WHEN_DEPLOYING = "when you could deploy"
    """It counts as deploying, and so gives up the second draw."""
    MAIN_PHASE = "in your main phase"
    YOUR_TURN = "on your turn"
    OPPONENTS_TURN = "on an opponent's turn"
    BEFORE_ATTACKING = "before attacking"
    """On your turn, before your first attack."""
    YOUR_TURN_START = "at the beginning of your turn"
    OPPONENTS_TURN_START = "at the beginning of an opponent's turn"
