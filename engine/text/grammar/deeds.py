"""Events said as nouns, "the destruction of this ship", and sentences whose subject is such an event."""

from engine.abilities.ability import Effects
from engine.abilities.control import May
from engine.abilities.effects import Lose, Regain
from engine.abilities.selectors import YOU
from engine.abilities.triggers import Happening, Trigger
from engine.text.grammar.basics import alias, rule, table
from engine.text.grammar.clauses import says_more
from engine.text.grammar.events import attempts
from engine.text.grammar.headings import Sentence
from engine.text.grammar.references import as_player
from engine.text.grammar.triggers import Event, Events, Source, trigger
from engine.text.parser import Refusal
from engine.text.placeholders import Always, Untimed
from engine.text.scope import Scope
from engine.text.things import DEPLOYED, Side, Things
from engine.text.tree import holds
from engine.text.words import word_set

_ATTACK_CHANGERS = word_set("deal reduce lower")
"""In "this ship's attack deals 2 damage to …", the loss may be that of the attack itself."""
_DONE_BY_EVENTS = word_set(
    """cause make force deal restore repair fully add draw destroy return send put reduce lower cost remove
    deny move"""
)

table(
    "deed",
    {
        "destruction | demise | death": Happening.DESTROY,
        "deployment | arrival": Happening.DEPLOY,
        "replacement": Happening.REPLACE,
        "recycling": Happening.RECYCLE,
        "use | usage | utilisation | utilization | activation": Happening.USE,
        "failure": Happening.FAIL,
        "departure": Happening.LEAVE,
    },
)


@rule("deeds", "{deed} [or {deeds}]")
def deeds(scope: Scope, first: Happening, rest: tuple[Happening, ...] | None) -> tuple[Happening, ...]:
    return (first, *(rest or ()))


alias("agency", "(by | through | at the hands of) {source}")


@rule("named_event", "[the | a | any | each | every] {deeds} of {description} [{agency}]")
def deed_of(scope: Scope, happenings: tuple[Happening, ...], to: Things, source: Source | None) -> Events:
    by, how = source or Source(None)
    return tuple(Event(happening, to, by, passive=True, how=how) for happening in happenings)


@rule("named_event", "{possessor} [own] {deeds} [{agency}]")
def its_deed(scope: Scope, to: Things, happenings: tuple[Happening, ...], source: Source | None) -> Events:
    if as_player(to).is_player:
        return tuple(Event(happening, None, as_player(to)) for happening in _done_by_players(happenings))
    return deed_of(scope, happenings, to, source)


def _done_by_players(happenings: tuple[Happening, ...]) -> tuple[Happening, ...]:
    if not {*happenings} <= {Happening.DEPLOY, Happening.RECYCLE}:
        raise Refusal("It is not clear what event is meant.")
    return happenings


@rule("named_event", "{possessor} [own] {deeds} of {description}")
def their_deed(scope: Scope, by: Things, happenings: tuple[Happening, ...], to: Things) -> Events:
    return tuple(Event(happening, to, by) for happening in happenings)


@rule("named_event", "the loss of {description} [(to | by) {source}]")
def loss_of_a_card(scope: Scope, to: Things, source: Source | None) -> Events:
    if not to.kinds <= DEPLOYED:
        raise Refusal("It is not clear what event is meant.")
    return deed_of(scope, (Happening.DESTROY,), to, source)


@rule(
    "named_event",
    "[the | a | any | each | every] (durability loss | loss (of | in) durability)"
    " (of | on | to | for | [suffered | taken | sustained] by) {description}",
    "[any] damage (to | (suffered | taken | sustained) by) {description}",
    "{possessor} loss of durability",
)
def loss_of_durability(scope: Scope, to: Things) -> Events:
    if scope.says("durability by", "loss by") and scope.says("this"):
        raise Refusal("It is not clear what event is meant.")  # This card may cause the loss, or take it.
    return (Event(Happening.LOSS, to, passive=True),)


@rule(
    "named_event",
    "[the | a | any | each | every] attack ([made | launched | declared] by | of | from) {description}"
    " [(on | against) {description}]",
    "[(each | every | any) [one] of] {possessor} attack [(on | against) {description}]",
    "a attack be (made | launched | declared) by {description} [(on | against) {description}]",
    "(each | every | any) attack [that] {description} make [(on | against) {description}]",
)
def attack_by(scope: Scope, by: Things, to: Things | None) -> Events:
    return (Event(Happening.ATTACK, to, by, verbless=True),)


@rule(
    "named_event",
    "(a | each | every | any) attack [made | launched] (on | against) {description} [by {description}]",
)
def attack_on(scope: Scope, to: Things, by: Things | None) -> Events:
    return (Event(Happening.ATTACK, to, by, passive=True, verbless=True),)


alias("one_event", "{named_event}")


@rule("one_event", "{possessor} attack (end | be (done | resolved | complete) | resolves)")
def attack_ends(scope: Scope, by: Things) -> Events:
    return (Event(Happening.ATTACKED, None, by),)


@rule("named_event", "{possessor} (choice | decision) to draw a second card")
def their_second_draw(scope: Scope, by: Things) -> Events:
    return (Event(Happening.SECOND_DRAW, None, by),)


@rule("one_event", "{possessor} attempt to {event_verb} {description}")
def their_attempt(scope: Scope, by: Things, happening: Happening, to: Things) -> Events:
    return attempts(scope, by, happening, to)


@rule("own_deed", "{deeds} [{agency}]")
def own_deed(scope: Scope, happenings: tuple[Happening, ...], source: Source | None) -> Events:
    """ "Upon destruction" is this card's, but "on recycling" may be of any card."""
    if not {*happenings} <= {Happening.DEPLOY, Happening.DESTROY, Happening.REPLACE, Happening.LEAVE}:
        raise Refusal("It is not clear what event is meant.")
    return deed_of(scope, happenings, scope.this.deployed(), source)


rule(
    "trigger",
    "{matching} (on | at | with | following | in [the] (case | event) of | at the (moment | time) of)"
    " {named_event}",
    "{matching} (on | upon | at | after | following | in [the] (case | event) of) {own_deed}",
)(trigger)


@rule("act", "{event_verbs} {description}")
def act(scope: Scope, verbs: tuple[Happening, ...], to: Things) -> Events:
    """ "Recycling a card" is done by you, but "destroying this ship" by anybody."""
    if not scope.tokens[scope.span[0]].text.endswith("ing"):
        raise Refusal("It is not clear what event is meant.")
    if to.selector == scope.this.selector and verbs == (Happening.DESTROY,):
        raise Refusal("It is not clear who or what does this.")  # Its "you" may be whoever destroys it.
    return tuple(Event(happening, to, scope.subject) for happening in verbs)


@rule("act", "losing {description}")
def losing(scope: Scope, to: Things) -> Events:
    if to.side is not Side.MINE:
        raise Refusal("It is not clear what event is meant.")
    return loss_of_a_card(scope, to, None)


@rule("act", "(each | every | any) {nominal} [that] {doer} {event_verbs}")
def each_done_by(scope: Scope, to: Things, by: Things, verbs: tuple[Happening, ...]) -> Events:
    return tuple(Event(happening, to, by) for happening in verbs)


@rule("act", "(each | every | any) {nominal} [that (be | get)] {event_participles} [{agency}]")
def each_undergoing(scope: Scope, to: Things, verbs: tuple[Happening, ...], source: Source | None) -> Events:
    if not (source or scope.says("that")) and verbs != (Happening.DESTROY,):
        raise Refusal("It is not clear what event is meant.")  # "Each ship deployed" may be each in play.
    return deed_of(scope, verbs, to, source)


rule("occasion", "{matching} {named_event}", "{matching} {act}")(trigger)


@rule("consequence", "{predicate} [{link} {effects}]")
def brings_about(scope: Scope, first: Effects, _: str | None, rest: Effects | None) -> Effects:
    verb = scope.tokens[scope.span[0]]
    attacking = Happening.ATTACK in scope.happenings
    if not verb.text.endswith("s") or (attacking and verb.word in _ATTACK_CHANGERS):
        raise Refusal("It is not clear what event is meant.")
    repairs_whom = verb.word == "repair" and not scope.says("to", "on", "by", "for")
    if verb.word not in _DONE_BY_EVENTS or repairs_whom:
        raise Refusal("It is not clear who or what does this.")
    return first + (rest or ())


@rule("consequence", "(lets | allows | entitles) you [to] {effects}")
def permits(scope: Scope, effects: Effects) -> Effects:
    if scope.says(",", "and", "then"):
        raise Refusal("It is not clear how much of this is optional.")
    return (May(effects, YOU),)


@rule("ability_line", "{occasion} [also | immediately] {consequence}")
def caused_by_event(scope: Scope, triggers: tuple[Trigger, ...], effects: Effects) -> Sentence:
    if (says_more(scope) and holds(effects, Lose, Regain)) or holds(effects, Untimed, Always):
        raise Refusal("It is not clear what this is more than.")
    return Sentence(effects, triggers=triggers)
