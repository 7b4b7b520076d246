"""Triggers, as the clause after “when”."""

from dataclasses import replace

from engine.abilities.selectors import (
    ACTOR,
    CARDS,
    CAUSE,
    EVERYONE,
    OPPONENTS,
    SHIPS,
    SUBJECT,
    THIS,
    Comparison,
    Every,
    Kind,
    OfKind,
    Selector,
    Stat,
    StatIs,
    Where,
    Zone,
)
from engine.abilities.triggers import Happening, Trigger, Way
from engine.text.grammar.triggers import CAUSED_BY_CARDS, SUBJECTS
from engine.text.render.sameness import event_kinds, subject_kinds
from engine.text.render.things import (
    ANY,
    is_described,
    nominal,
    things,
    trait,
    unwrapped,
)
from engine.text.render.writer import (
    YOURSELF,
    Clause,
    Phrase,
    Referent,
    Writer,
    icons,
    words,
)
from engine.text.things import PLAYERS
from engine.text.tree import rewrite

DONE_TO = {
    Happening.DEPLOY: ("deploy", "deployed"),
    Happening.REPLACE: ("replace", "replaced"),
    Happening.DESTROY: ("destroy", "destroyed"),
    Happening.RECYCLE: ("recycle", "recycled"),
    Happening.USE: ("use", "used"),
    Happening.DRAW: ("draw", "drawn"),
    Happening.DENY: ("deny", "denied"),
}
_UNDERGONE = {
    Happening.LOSS: "lose durability",
    Happening.REGAIN: "regain durability",
    Happening.GENERATE: "generate its income",
    Happening.BASE_FALLS: "fall to 0 durability",
    Happening.FAIL: "fail",
    Happening.LEAVE: "leave the grid",
    Happening.MOVE: "be moved",
    Happening.SCRAP: "be sent to its owner's scrap pile",
}
_DONE = {
    Happening.GAIN: "gain resources",
    Happening.SECOND_DRAW: "choose to draw a second card",
    Happening.PREDICT: "predict",
}
_EDGES = {
    Happening.TURN_START: ("turn", "begins"),
    Happening.TURN_END: ("turn", "ends"),
    Happening.COMBAT_START: ("combat", "begins"),
    Happening.COMBAT_END: ("combat", "ends"),
}
_DRAWS: dict[object, str] = {
    Way.TURN_DRAW: "at the start of a turn",
    Way.EXTRA_DRAW: "outside the start of a turn",
}
_SURVIVOR = Where(THIS, (StatIs(Stat.DURABILITY, Comparison.AT_LEAST, 1),))

PLACES = {
    Zone.HAND: "to {} hand",
    Zone.SCRAP: "to {} scrap pile",
    Zone.TOP: "on top of {} arsenal",
    Zone.BOTTOM: "on the bottom of {} arsenal",
}
ORDINALS = ("", "first", "second", "third", "fourth", "fifth", "sixth", "seventh")


def keyword_name(name: str) -> str:
    return name.capitalize()


def event(w: Writer, trigger: Trigger) -> str:
    trigger = rewrite(
        trigger, lambda node: replace(node, zone=Zone.IN_PLAY) if isinstance(node, Every) else node
    )
    happening, kinds_of_subject = trigger.happening, subject_kinds(trigger.happening)
    by = trigger.cause or trigger.actor
    doer = things(w, by or EVERYONE, ANY)
    if happening in _EDGES:
        period, edge = _EDGES[happening]
        return f"your {period} {edge}" if doer is YOURSELF else f"the {period} of {doer} {edge}"
    if happening is Happening.GAIN and trigger.cause:
        return f"a player gains resources from {doer}"
    anything = EVERYONE if kinds_of_subject == PLAYERS else Every(kinds_of_subject or CARDS)
    subject = _subject(w, trigger.subject or anything, trigger.nth)
    if happening in (Happening.ATTACK, Happening.ATTACKED):
        if trigger.nth:
            edge = "begins" if happening is Happening.ATTACK else "ends"
            return f"{doer.possessive} {ORDINALS[trigger.nth]} attack each turn {edge}"
        if happening is Happening.ATTACKED and trigger.subject == _SURVIVOR and not by:
            return str(Clause(things(w, THIS), "survive an attack"))
        if happening is Happening.ATTACK and trigger.subject and not by:
            return str(Clause(subject, "be attacked"))
        attacker = doer if trigger.cause else things(w, Every(SHIPS), ANY)
        deed = "attack" if happening is Happening.ATTACK else "be done attacking"
        return words(Clause(attacker, deed), trigger.subject and subject, trigger.actor and f"for {doer}")
    clause = _active(trigger, doer, subject) or _passive(trigger, doer if by else None, subject)
    return f"{clause.subject} would {clause.predicate}" if trigger.would else str(clause)


def _subject(w: Writer, selector: Selector, nth: int) -> Phrase:
    if nth:
        return Phrase(f"the {ORDINALS[nth]} {nominal(w, selector, False)} each turn")
    base, tests = unwrapped(selector)
    if not is_described(selector) and tests and not all(isinstance(test, OfKind) for test in tests):
        return Phrase(
            words(
                things(w, base, ANY), *(f"provided {Clause(Phrase('it'), trait(w, test))}" for test in tests)
            )
        )
    return things(w, selector, ANY)


def _active(trigger: Trigger, doer: Phrase, subject: Phrase) -> Clause | None:
    happening = trigger.happening
    if happening is Happening.SPEND:
        return Clause(doer, f"spend {icons(trigger.resource) or 'a resource'}")
    burying = " and put the card on the bottom" * (trigger.how is Way.BURYING)
    if happening in _DONE:
        return Clause(doer, _DONE[happening] + burying)
    if happening is Happening.DRAW:
        when = _DRAWS.get(trigger.how)
        return Clause(doer, words("draw", subject, when))
    if happening in DONE_TO and (burying or ((trigger.cause or trigger.actor) and not trigger.how)):
        return Clause(doer, f"{DONE_TO[happening][0]} {subject}{burying}")
    return None


def _passive(trigger: Trigger, doer: Phrase | None, subject: Phrase) -> Clause:
    happening, how = trigger.happening, trigger.how
    if happening is Happening.SEND:
        place = PLACES.get(trigger.zone or Zone.HAND, "").format("its owner's")
        deed = (
            "be removed from the game"
            if trigger.zone is Zone.REMOVED
            else f"be {'sent' if place.startswith('to') else 'put'} {place}"
        )
    else:
        deed = _UNDERGONE.get(happening) or f"be {DONE_TO[happening][1]}"
    if trigger.least:
        deed = f"lose at least {trigger.least} durability"
    means = how and (
        "an attack" if how is Way.ATTACK else "an effect" if how is Way.EFFECT else keyword_name(how)
    )
    source = f"{means} of {doer}" if means and doer else means or doer
    if means and doer is YOURSELF:
        source = f"your {means.removeprefix('an ')}"
    return Clause(
        subject, words(deed, source and f"{'by' if deed.startswith('be ') else 'because of'} {source}")
    )


def events(w: Writer, triggers: tuple[Trigger, ...]) -> str:
    """Afterwards the event's roles can be referred to."""
    said = " or when ".join(event(w, trigger) for trigger in triggers)
    known = {name: referent.kinds for name, referent in w.names.items()}
    first = triggers[0]
    roles = {
        SUBJECT.name: SUBJECTS.get(first.happening, ("", "", ""))[2],
        CAUSE.name: CAUSED_BY_CARDS.get(first.happening, ""),
    }
    for name, kinds_of_role in event_kinds(triggers, known, frozenset({Kind(w.card_type)})).items():
        w.names[name] = Referent(
            kinds_of_role, role=roles.get(name, ""), enemy=name == ACTOR.name and first.actor is OPPONENTS
        )
    w.triggers = triggers
    return said
