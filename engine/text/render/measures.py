"""Tests and amounts in words."""

from dataclasses import replace

from engine.abilities.circumstances import (
    Attacking,
    DeployedFrom,
    InLaneOf,
    IsCard,
    JustDeployed,
    OfNamedKind,
    SharesFaction,
    Threatening,
)
from engine.abilities.measures import (
    AtMost,
    Count,
    Divided,
    Extreme,
    Factions,
    Happened,
    Involved,
    KeywordValue,
    OwnShare,
    Period,
    Price,
    PriceOf,
    PriceTimes,
    StatOf,
    Sum,
    Tally,
    Times,
)
from engine.abilities.selectors import (
    CARDS,
    DESTROYED,
    PLAYER_STATS,
    Among,
    Amount,
    AnyOf,
    Comparison,
    Every,
    FacingPlayer,
    Joined,
    Not,
    OfKind,
    OwnedBy,
    Selector,
    Stat,
    StatIs,
    Targeting,
    Test,
    Where,
    WithKeyword,
    Zone,
)
from engine.abilities.triggers import Happening
from engine.text.render.events import DONE_TO, event, keyword_name
from engine.text.render.sameness import conjuncts
from engine.text.render.things import (
    ANY,
    BOUNDS,
    HOLDINGS,
    is_described,
    nominal,
    things,
    trait,
)
from engine.text.render.writer import (
    Clause,
    Phrase,
    Writer,
    a,
    icons,
    noun,
    words,
    writes,
)
from engine.text.tree import rewrite

_TALLIES: dict[Amount, str] = {
    Tally.RESOURCES_LOST: "resource lost this way",
    Tally.DURABILITY_LOST: "durability lost this way",
    Tally.REGAINED: "durability regained this way",
    Tally.PREVENTED: "durability prevented this way",
    Tally.PAID: "resource paid this way",
}
ROUNDING = {True: ", rounded up", False: ", rounded down"}


# Tests, each as a predicate
_OWNERS_TURN = "during the owner's last turn"


@writes(Not)
def _not(w: Writer, test: Not) -> str:
    if len(parts := conjuncts(test)) > 1:
        return " and ".join(trait(w, part) for part in parts)
    verb, _, rest = (predicate := trait(w, test.test)).partition(" ")
    if verb == "have" and predicate.endswith((*Period, _OWNERS_TURN)):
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
    return f"{'be in a lane next to' if test.beside else 'go in the lane of'} {things(w, test.of)}"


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
    deed = deeds.get(test.happening) or DONE_TO[test.happening][1]
    when = _OWNERS_TURN if test.period is Period.THEIR_LAST_TURN else test.period
    return f"have {'' if test.as_cause else 'been '}{deed} {when}"


@writes(OwnShare)
def _own_share(w: Writer, test: OwnShare) -> str:
    trigger, bound = test.events.trigger, f"{BOUNDS[test.comparison]} {quantity(w, test.amount)}"
    when = test.events.period
    if test.events.total:
        return f"have lost {bound} durability {when}"
    cards = rewrite(trigger.subject, lambda n: replace(n, zone=Zone.IN_PLAY) if isinstance(n, Every) else n)
    said = nominal(w, cards or Every(CARDS), test.amount != 1, last="or")
    return f"have {DONE_TO[trigger.happening][1]} {'no' if bound == 'exactly 0' else bound} {said} {when}"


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
        held = holder.own(HOLDINGS.get(amount.stat, amount.stat))
        return f"the number of {held} that {Clause(holder, 'have')}"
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


def floored(amount: Amount) -> tuple[Amount, str]:
    """A reduction, and the words for where it stops short."""
    match amount:
        case AtMost(size, Sum((_, int(less)))):
            return size, f", to a minimum of {-less}"
    return amount, ""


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
    stat = (
        f"number of {HOLDINGS.get(amount.stat, amount.stat)}" if amount.stat in PLAYER_STATS else amount.stat
    )
    return f"the {'highest' if amount.highest else 'lowest'} {stat} among {things(w, amount.things)}"


@writes(Happened)
def _happened(w: Writer, amount: Happened) -> str:
    when = amount.period
    if amount.total and amount.trigger.subject:
        return f"the durability that {things(w, amount.trigger.subject)} lost {when}"
    return f"the number of times that {event(w, amount.trigger)} {when}"


def price(w: Writer, cost: Price) -> str:
    if isinstance(cost, PriceTimes):
        return words(icons(cost.letters), per(w, cost.times))
    if isinstance(cost, PriceOf):
        wild = cost.wild and f", except you may use {icons(cost.wild)} to pay for any other resource"
        return f"the cost of {things(w, cost.thing)}{wild}"
    return icons(cost)
