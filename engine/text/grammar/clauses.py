"""A clause is a subject, perhaps left out, and any predicate that suits it."""

from dataclasses import replace

from engine.abilities.ability import Effect, Effects
from engine.abilities.compiled import walk
from engine.abilities.control import ForEach, May
from engine.abilities.effects import (
    AddResources,
    Choose,
    Destroy,
    Draw,
    Lose,
    LoseGame,
    LoseResources,
    Predict,
    Regain,
    Send,
    SetDurability,
    Shuffle,
    Swap,
)
from engine.abilities.selectors import (
    YOU,
    Adjacent,
    Chosen,
    Facing,
    Named,
    OwnerOf,
    Selector,
    TargetsOf,
    That,
    Where,
)
from engine.abilities.statics import CannotLose
from engine.text.grammar.basics import rule
from engine.text.grammar.references import as_player
from engine.text.parser import Refusal
from engine.text.placeholders import Always, Untimed
from engine.text.scope import Scope
from engine.text.things import ME, Side, Things
from engine.text.tree import find, holds, substitute
from engine.text.words import word_set

_DONE_TO_ALL_AT_ONCE = (
    Lose,
    Regain,
    Draw,
    Predict,
    AddResources,
    LoseResources,
    Shuffle,
    LoseGame,
    SetDurability,
)
_SAID_OF_CARDS = word_set(
    """all also be become both can do durability each gain get have lose now regain regenerate swap take
    ignore generate cost attack
    weapons"""
)
_LINKS = ("and", "or", "then", "may", "must", "to", "either")


@rule("subject", "{description}")
def subject(scope: Scope, description: Things) -> Things:
    """The predicate sees only the name of the subject; `clause` binds that name."""
    following = scope.tokens[scope.span[1] : scope.span[1] + 1]
    if following and following[0].word not in _SAID_OF_CARDS:
        description = as_player(description)
    if description.is_player and scope.word_at(0) == "may" and _is_open_to_all(scope, description):
        raise Refusal("It is not clear who decides.")
    things = scope.pick(description)
    scope.subjects.append(scope.mentions[-1] if isinstance(things.source, Named) else things)
    scope.last_subject = scope.subject
    return things


def _is_open_to_all(scope: Scope, players: Things) -> bool:
    """ "Any opponent may", or "Action: your opponents may": the offer does not wait for you to make it."""
    opens_an_action = scope.tokens[0].word == "action" and scope.span[0] <= 2
    return scope.tokens[scope.span[0]].word == "any" or (opens_an_action and players.bare | players.plural)


@rule("no_subject", "")
def no_subject(scope: Scope) -> Things:
    """ "… and draws a card" goes on with the last subject, while "… and draw a card" is an order to you."""
    position, earlier = scope.span[0], scope.last_subject
    verb, link = scope.tokens[position], scope.tokens[position - 1].word if position else ""
    if verb.text.endswith("ing") and scope.triggers and link not in (",", "by", "and"):
        raise Refusal("It is not clear what event is meant.")  # It is more of the event, and no order.
    if verb.word in ("can", "may", "must", "be", "each", "also") or (
        verb.text.endswith(("s", "sn't")) and not verb.text.endswith("ss")
    ):
        if earlier is None:
            raise Refusal("It is not clear who or what does this.")
        things = earlier
    elif earlier and link in _LINKS and (earlier in scope.subjects or (earlier.plural and link != "then")):
        things = earlier if earlier.is_player else earlier.but(rival=ME)
    else:
        things = ME
    scope.subjects.append(things)
    scope.last_subject = things
    return things


@rule("clause", "{subject} [each | all | both] [also | now | then | must | immediately | will] {predicate}")
@rule("clause", "{no_subject} [also | now | must | immediately] {predicate}")
@rule("caused_clause", "{subject} [to] {predicate}", "{subject} {undergoing}")
@rule("clause", "{possessive_subject} {possessive_predicate}")
@rule("open_clause", "{subject} {open_predicate}", "{no_subject} {open_predicate}")
def clause(scope: Scope, things: Things, effects: Effects) -> Effects:
    scope.last_subject = seen = scope.subjects.pop()
    name = seen.selector
    if not isinstance(name, That):
        return effects
    if holds(effects, Always) and not holds(things.selector, Chosen, TargetsOf):
        return substitute(effects, name, things.selector)
    if seen.many and _concerns_each(effects, name):
        if any(outer.selector == name for outer in scope.subjects):
            return effects
        neighbours = (Adjacent, Facing) if seen.side is Side.ANY else (Adjacent,)
        if any(loss.who == name and holds(loss.amount, *neighbours) for loss in find(effects, Lose)):
            # They lose it in turn, so one that is destroyed would no longer count for the next.
            raise Refusal("This cannot be said of each of several.")
        return (ForEach(things.selector, name.name, effects),)
    if things.selector == name:
        return effects
    if effects and affected(effects[0]) == name:
        return (_with_who(effects[0], things.selector), *effects[1:])
    return (Choose(things.selector), *effects)


def _concerns_each(effects: Effects, subjects: That) -> bool:
    """Whether the effects say something of each subject in turn, like "loses as much as it costs"."""
    orders = [send.ordered_by.things for send in find(effects, Send) if isinstance(send.ordered_by, OwnerOf)]
    narrowed = [who.things for effect in effects if isinstance(who := affected(effect), Where)]
    offered = [swap.pair for offer in find(effects, May) for swap in find(offer, Swap)]
    together = [*map(affected, effects), *orders, *narrowed, *offered] + [
        static.to for static in find(effects, CannotLose)
    ]
    return sum(node == subjects for node in walk(effects)) > together.count(subjects)


@rule("possessive_subject", "{possessor}")
def possessive_subject(scope: Scope, things: Things) -> Things:
    return subject(scope, things)


def affected(effect: Effect) -> Selector | None:
    if isinstance(effect, Untimed):
        return effect.rule.who
    if isinstance(effect, Swap):
        return effect.pair
    if isinstance(effect, Destroy | Send):
        return effect.what
    return effect.who if isinstance(effect, _DONE_TO_ALL_AT_ONCE) else None


def _with_who(effect: Effect, who: Selector) -> Effect:
    if isinstance(effect, Untimed):
        return replace(effect, rule=replace(effect.rule, who=who))
    if isinstance(effect, Swap):
        return Swap(who)
    if isinstance(effect, Destroy | Send):
        return replace(effect, what=who)
    assert isinstance(effect, _DONE_TO_ALL_AT_ONCE)
    return replace(effect, who=who)


@rule("predicate", "(have | make | cause | force) {caused_clause}")
def causing(scope: Scope, effects: Effects) -> Effects:
    """ "This ship causes X to lose 2" makes the ship the source of the loss."""
    subject = scope.subject
    if subject.is_player:
        return effects
    source = scope.this.selector if subject.gone else subject.selector
    caused = tuple(
        replace(effect, source=source) if isinstance(effect, Lose) else effect for effect in effects
    )
    # Naming the subject is what makes `clause` repeat the effects for each one of several.
    return (Choose(subject.selector), *caused) if subject.many else caused


def only_you(scope: Scope) -> None:
    if scope.subject.player() is not YOU:
        raise Refusal("This is simulated only when you do it.")


def choices_first(effects: Effects, asked: object) -> tuple[Effects, Effects]:
    """ "Destroy a ship if it is damaged": the ship must be chosen before anything is asked about it."""
    wanted = {that.name for that in find(asked, That)}
    choices = [named for named in find(effects, Named) if named.name in wanted]
    for named in choices:
        effects = substitute(effects, named, That(named.name))
    bare = {Choose(That(named.name)) for named in choices}
    return tuple(Choose(named) for named in choices), tuple(
        effect for effect in effects if effect not in bare
    )


def says_more(scope: Scope) -> bool:
    return any(token.word in ("more", "additional", "extra") for token in scope.tokens[slice(*scope.span)])


def refuse_increments(scope: Scope) -> None:
    """Of an event that has yet to happen, "2 more" alters its amount, and is no amount of its own."""
    if scope.would and says_more(scope):
        raise Refusal("It is not clear what this is more than.")
