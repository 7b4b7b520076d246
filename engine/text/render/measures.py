"""Tests, amounts, conditions and events in words."""

from dataclasses import replace

from engine.abilities.measures import (
    AllOf,
    AtMost,
    CanAfford,
    Compare,
    Count,
    Divided,
    Done,
    Exists,
    Extreme,
    Factions,
    Happened,
    Involved,
    KeywordValue,
    Price,
    PriceOf,
    PriceTimes,
    StatOf,
    Sum,
    Tally,
    Times,
    Unless,
)
from engine.abilities.selectors import (
    ACTOR,
    BASES,
    CARDS,
    CAUSE,
    DESTROYED,
    EVERYONE,
    OPPONENTS,
    PLAYER_STATS,
    SHIPS,
    SUBJECT,
    THIS_IN_SCRAP,
    YOU,
    Among,
    Amount,
    AnyOf,
    Attacking,
    Comparison,
    Condition,
    DeployedFrom,
    Every,
    FacingPlayer,
    InLaneOf,
    IsCard,
    Joined,
    JustDeployed,
    Kind,
    Most,
    Not,
    Occupant,
    OfKind,
    OfNamedKind,
    OwnedBy,
    Players,
    Selector,
    SharesFaction,
    Stat,
    StatIs,
    Targeting,
    Test,
    That,
    This,
    Threatening,
    Where,
    WithKeyword,
    Zone,
)
from engine.abilities.triggers import Happening, Trigger, Way
from engine.text.grammar.conditions import YOUR_TURN
from engine.text.grammar.triggers import CAUSED_BY_CARDS, SUBJECTS
from engine.text.render.sameness import conjuncts, event_kinds, subject_kinds
from engine.text.render.things import (
    ANY,
    BOUNDS,
    HOLDINGS,
    is_described,
    kinds,
    nominal,
    one,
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
    a,
    icons,
    noun,
    words,
    writes,
)
from engine.text.things import PLAYERS
from engine.text.tree import rewrite

_TALLIES: dict[Amount, str] = {
    Tally.RESOURCES_LOST: "resource lost this way",
    Tally.DURABILITY_LOST: "durability lost this way",
    Tally.REGAINED: "durability regained this way",
    Tally.PREVENTED: "durability prevented this way",
    Tally.PAID: "resource paid this way",
}
_DONE_TO = {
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
PLACES = {
    Zone.HAND: "to {} hand",
    Zone.SCRAP: "to {} scrap pile",
    Zone.TOP: "on top of {} arsenal",
    Zone.BOTTOM: "on the bottom of {} arsenal",
}
ORDINALS = ("", "first", "second", "third", "fourth", "fifth", "sixth", "seventh")
ROUNDING = {True: ", rounded up", False: ", rounded down"}


def keyword_name(name: str) -> str:
    return name.capitalize()


# Tests, each as a predicate


@writes(Not)
def _not(w: Writer, test: Not) -> str:
    if len(parts := conjuncts(test)) > 1:
        return " and ".join(trait(w, part) for part in parts)
    verb, _, rest = (predicate := trait(w, test.test)).partition(" ")
    if verb == "have" and predicate.endswith("this turn"):
        return f"have not {rest}"
    return f"be not {rest}" if verb == "be" else f"do not {predicate}"


@writes(AnyOf)
def _any_of(w: Writer, test: AnyOf) -> str:
    first, *others = (trait(w, part) for part in test.tests)
    return " or ".join([first, *(str(Clause(Phrase(""), other)).strip() for other in others)])


@writes(StatIs)
def _stat_is(w: Writer, test: StatIs) -> str:
    bound = f"{BOUNDS[test.comparison]} {quantity(w, test.amount)}"
    if test.stat in PLAYER_STATS and (test.comparison, test.amount) in (
        (Comparison.EQUAL, 0),
        (Comparison.AT_LEAST, 1),
    ):
        return f"have {'any' if test.amount else 'no'} {HOLDINGS.get(test.stat, test.stat)}"
    if test.stat is Stat.COST:
        return f"cost {bound}"
    if isinstance(test.amount, int):
        return f"have {bound} {HOLDINGS.get(test.stat, test.stat)}"
    return f"have {HOLDINGS.get(test.stat, test.stat)} of {bound}"


@writes(WithKeyword)
def _with_keyword(w: Writer, test: WithKeyword) -> str:
    return "regenerate" if test.printed else f"have {keyword_name(test.name) if test.name else 'a keyword'}"


@writes(OfKind)
def _of_kind(w: Writer, test: OfKind) -> str:
    return f"be {a(noun(test.kinds))}"


@writes(Among)
def _among(w: Writer, test: Among) -> str:
    return "be destroyed this way" if test.things == DESTROYED else f"be among {things(w, test.things)}"


@writes(OwnedBy)
def _owned_by(w: Writer, test: OwnedBy) -> str:
    return f"belong to {things(w, test.players)}"


@writes(FacingPlayer)
def _facing_player(w: Writer, test: FacingPlayer) -> str:
    return f"be facing {things(w, test.player)}"


@writes(Targeting)
def _targeting(w: Writer, test: Targeting) -> str:
    return f"target {things(w, test.things, ANY)}" if test.things else "have a target"


@writes(Threatening)
def _threatening(w: Writer, test: Threatening) -> str:
    return f"would cause {things(w, test.things, ANY)} to lose durability"


@writes(Attacking)
def _attacking(w: Writer, test: Attacking) -> str:
    return words("be attacking", test.target and things(w, test.target, ANY))


@writes(SharesFaction)
def _shares_faction(w: Writer, test: SharesFaction) -> str:
    return f"be of the same faction as {things(w, test.things, ANY)}"


@writes(InLaneOf)
def _in_lane_of(w: Writer, test: InLaneOf) -> str:
    return f"go in the lane of {things(w, test.of)}"


@writes(DeployedFrom)
def _deployed_from(w: Writer, test: DeployedFrom) -> str:
    return f"be deployed from its owner's {test.zone}"


@writes(JustDeployed, OfNamedKind, IsCard)
def _plain_test(w: Writer, test: Test) -> str:
    return {
        JustDeployed: "have been deployed this turn",
        OfNamedKind: "be of the named type",
        IsCard: "be a card",
    }[type(test)]


@writes(Involved)
def _involved(w: Writer, test: Involved) -> str:
    deeds = {Happening.ATTACK: "attacked", Happening.LOSS: "damaged", Happening.REGAIN: "repaired"}
    deed = deeds.get(test.happening) or _DONE_TO[test.happening][1]
    return f"have {'' if test.as_cause else 'been '}{deed} this turn"


# Amounts


def quantity(w: Writer, amount: Amount) -> str:
    return str(amount) if isinstance(amount, int) else str(w(amount))


def counted(w: Writer, amount: Amount) -> str | None:
    """What follows "for each", if the amount is a count."""
    match amount:
        case Count(Joined(parts)):
            return " and each ".join(nominal(w, part, False) for part in parts)
        case Count(selector):
            return (
                nominal(w, selector, False)
                if is_described(selector) or isinstance(selector, Where)
                else f"of {things(w, selector)}"
            )
        case Factions(selector):
            return f"faction among {things(w, selector)}"
        case Divided(Count() | Tally() | StatOf() as inner, by, False) if by > 2 and (
            each := counted(w, inner)
        ):
            return f"{by} {each}"
        case Sum((Count() as inner, int(less))) if less < 0:
            return f"{counted(w, inner)} beyond {-less}"
        case StatOf(Stat.COST, Selector() as selector):
            return f"resource in the cost of {things(w, selector)}"
    return None if amount is Tally.PAID and w.picked_number else _TALLIES.get(amount)


def for_each(w: Writer, amount: Amount) -> tuple[int, str] | None:
    """An amount as a number and the words that multiply it: 2, "for each ship"."""
    match amount:
        case int():
            return amount, ""
        case AtMost(inner, int(most)) if (found := for_each(w, inner)) and found[1]:
            return found[0], f"{found[1]}, up to a maximum of {most}"
        case Times(factor, inner) if found := for_each(w, inner):
            return factor * found[0], found[1]
    return (1, f"for each {each}") if (each := counted(w, amount)) else None


def per(w: Writer, amount: Amount) -> str:
    """For what is done once, or so many times."""
    found = for_each(w, amount)
    return found[1] if found and found[0] == 1 else f"times {quantity(w, amount)}"


def so_many(w: Writer, amount: Amount, unit: str, plural: str = "") -> str:
    if found := for_each(w, amount):
        return words(found[0], unit if found[0] == 1 else plural or unit, found[1])
    return f"{plural or unit} equal to {quantity(w, amount)}"


@writes(Count, Factions)
def _count(w: Writer, amount: Count | Factions) -> str:
    if isinstance(amount, Factions):
        return f"the number of factions among {things(w, amount.things)}"
    described = is_described(amount.things) or isinstance(amount.things, Joined | Where)
    return f"the number of {nominal(w, amount.things, True) if described else things(w, amount.things)}"


@writes(StatOf)
def _stat_of(w: Writer, amount: StatOf) -> str:
    if amount.things is None:
        return f"its own {amount.stat}"
    holder = things(w, amount.things)
    if amount.stat in PLAYER_STATS:
        return f"the number of {HOLDINGS.get(amount.stat, amount.stat)} that {Clause(holder, 'have')}"
    return f"the {'combined ' * holder.plural}{amount.stat} of {holder}"


@writes(Tally)
def _tally(w: Writer, tally: Tally) -> str:
    if tally is Tally.PAID and w.picked_number:
        return "the chosen number"
    if tally in _TALLIES:
        return f"the amount of {_TALLIES[tally].replace('resource ', 'resources ')}"
    return "the excess" if tally is Tally.EXCESS else "that amount"


@writes(Times)
def _times(w: Writer, amount: Times) -> str:
    return f"{amount.factor} times {quantity(w, amount.amount)}"


@writes(Sum)
def _sum(w: Writer, amount: Sum) -> str:
    match amount.parts:
        case (Sum((first, _)), Sum((second, _))):
            return f"the difference between {quantity(w, first)} and {quantity(w, second)}"
    said = [quantity(w, amount.parts[0])]
    for part in amount.parts[1:]:
        sign, size = signed(part)
        said += ["plus" if sign > 0 else "minus", quantity(w, size)]
    return " ".join(said)


def signed(amount: Amount) -> tuple[int, Amount]:
    match amount:
        case int() if amount < 0:
            return -1, -amount
        case Times(factor, inner) if factor < 0:
            return -1, inner if factor == -1 else Times(-factor, inner)
    return 1, amount


@writes(Divided)
def _divided(w: Writer, amount: Divided) -> str:
    whole = quantity(w, amount.amount)
    return (f"half of {whole}" if amount.by == 2 else f"{whole} divided by {amount.by}") + ROUNDING[
        amount.round_up
    ]


@writes(AtMost)
def _at_most(w: Writer, amount: AtMost) -> str:
    return f"{quantity(w, amount.amount)}, up to a maximum of {quantity(w, amount.most)}"


@writes(KeywordValue)
def _keyword_value(w: Writer, amount: KeywordValue) -> str:
    name = keyword_name(amount.name)
    return f"the {name} value of {things(w, amount.things)}" if amount.things else f"its own {name} value"


@writes(Extreme)
def _extreme(w: Writer, amount: Extreme) -> str:
    return f"the {'highest' if amount.highest else 'lowest'} {amount.stat} among {things(w, amount.things)}"


@writes(Happened)
def _happened(w: Writer, amount: Happened) -> str:
    if amount.total and amount.trigger.subject:
        return f"the durability that {things(w, amount.trigger.subject)} lost this turn"
    return f"the number of times that {event(w, amount.trigger)} this turn"


def price(w: Writer, cost: Price) -> str:
    if isinstance(cost, PriceTimes):
        return words(icons(cost.letters), per(w, cost.times))
    if isinstance(cost, PriceOf):
        wild = cost.wild and f", except you may use {icons(cost.wild)} to pay for any other resource"
        return f"the cost of {things(w, cost.thing)}{wild}"
    return icons(cost)


# Conditions


def condition(w: Writer, node: Condition, holds: bool = True) -> str:
    if node == YOUR_TURN:
        return f"it is {'' if holds else 'not '}your turn"
    return str(w(node, holds))


@writes(Unless)
def _unless(w: Writer, node: Unless, holds: bool) -> str:
    return condition(w, node.condition, not holds)


@writes(AllOf)
def _all_of(w: Writer, node: AllOf, holds: bool) -> str:
    return (" and " if holds else " or ").join(condition(w, part, holds) for part in node.conditions)


@writes(Done)
def _done(w: Writer, node: Done, holds: bool) -> str:
    return str(Clause(w.decider, "do" if holds else "do not"))


@writes(CanAfford)
def _can_afford(w: Writer, node: CanAfford, holds: bool) -> str:
    return f"{things(w, node.who)} {'can' if holds else 'cannot'} afford {price(w, node.price)}"


@writes(Exists)
def _exists(w: Writer, node: Exists, holds: bool) -> str:
    base, tests = unwrapped(node.things)
    match base, tests:
        case _ if node.things == THIS_IN_SCRAP and holds:
            return f"this {w.card_type} is in your scrap pile"
        case Occupant(), _:
            replaced = one(w, Where(Every(kinds(w, base)), tuple(tests)))
            return f"this {w.card_type} {'replaces' if holds else 'does not replace'} {replaced}"
        case Every(_, Players.EVERYONE), [Among(That() | This() as card)]:
            return f"{things(w, card)} is {'still' if holds else 'no longer'} deployed"
        case Every(every, Players.YOU), _ if every == BASES:
            pass
        case _ if is_described(node.things) or isinstance(base, Joined):
            if (
                isinstance(base, Every)
                and (base.owner, base.zone) == (YOU, Zone.IN_PLAY)
                and not isinstance(node.things, Most)
            ):
                yours = nominal(w, node.things, not holds, with_owner=False, last="or")
                return f"you control {a(yours)}" if holds else f"you control no {yours}"
            described = nominal(w, node.things, False)
            return f"there is {a(described)}" if holds else f"there is no {described}"
    said = " and ".join(str(Clause(things(w, base), trait(w, test))) for test in tests)
    said = said or f"there is {a(nominal(w, base, False))}"
    return said if holds else f"it is not so that {said}"


@writes(Compare)
def _compare(w: Writer, node: Compare, holds: bool) -> str:
    match node:
        case Compare(
            Count(selector), Comparison.EQUAL | Comparison.AT_LEAST as relation, 0 | 1 as number
        ) if is_described(selector) and (relation is Comparison.EQUAL) == (number == 0):
            return _exists(w, Exists(selector), holds == bool(number))
        case Compare(Happened(total=False), Comparison.AT_LEAST, 1) if not holds:
            return _compare(w, Compare(node.left, Comparison.EQUAL, 0), True)
        case Compare(Count(selector), relation, int(number)) if (
            is_described(selector) and holds and number > 1
        ):
            return f"there are {BOUNDS[relation]} {number} {nominal(w, selector, True)}"
    said = f"{quantity(w, node.left)} is {BOUNDS[node.comparison]} {quantity(w, node.right)}"
    return said if holds else f"it is not so that {said}"


# Events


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
    if happening in _DONE_TO and (burying or ((trigger.cause or trigger.actor) and not trigger.how)):
        return Clause(doer, f"{_DONE_TO[happening][0]} {subject}{burying}")
    return None


def _passive(trigger: Trigger, doer: Phrase | None, subject: Phrase) -> Clause:
    happening, how = trigger.happening, trigger.how
    if happening is Happening.SEND:
        deed = (
            "be removed from the game"
            if trigger.zone is Zone.REMOVED
            else "be put " + PLACES[trigger.zone or Zone.HAND].format("its owner's")
        )
    else:
        deed = _UNDERGONE.get(happening) or f"be {_DONE_TO[happening][1]}"
    if trigger.least:
        deed = f"lose at least {trigger.least} durability"
    means = how and (
        "an attack" if how is Way.ATTACK else "an effect" if how is Way.EFFECT else keyword_name(how)
    )
    source = f"{means} of {doer}" if means and doer else means or doer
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
