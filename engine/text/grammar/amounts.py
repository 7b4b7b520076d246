"""Amounts: numbers, "for each", stats of things, and the bounds that they are compared with."""

from engine.abilities.measures import AtMost, Count, StatOf, Tally, Times
from engine.abilities.selectors import BASES, CARDS, SHIPS, THIS, YOU, Amount, Comparison, Stat
from engine.abilities.triggers import Happening
from engine.text.grammar.basics import alias, rule, table
from engine.text.grammar.lists import described_alike
from engine.text.grammar.nouns import Quantifier, owned_by
from engine.text.grammar.qualifiers import destroyed_here
from engine.text.grammar.references import as_player
from engine.text.parser import Refusal
from engine.text.placeholders import Capped
from engine.text.scope import Scope
from engine.text.things import DURABLE, Side, Things

Bound = tuple[Comparison, Amount]

_HAS_STAT = {Stat.COST: CARDS, Stat.INCOME: CARDS, Stat.WEAPONS: SHIPS, Stat.PRINTED_WEAPONS: SHIPS}


def times(factor: int, amount: Amount | None) -> Amount:
    if amount is None:
        return factor
    if isinstance(amount, int):
        return factor * amount
    if isinstance(amount, Capped):
        bounded = AtMost(times(abs(factor), amount.amount), amount.most)
        return bounded if factor > 0 else Times(-1, bounded)
    return amount if factor == 1 else Times(factor, amount)


@rule("measure", "{possessor} {stat}")
def possessed_stat(scope: Scope, things: Things, stat: Stat) -> Amount:
    """ "Its weapons" must leave no doubt: only one card has any, or one card is said to cause the effect."""
    if scope.tokens[scope.span[0]].word == "its" and scope.tokens[scope.span[0] + 1].word != "owner":
        holders = _HAS_STAT.get(stat, DURABLE)
        said = {m.selector: m for m in scope.mentions if m.salient and not m.plural and m.kinds & holders}
        cards = [m for m in said.values() if "unsaid" not in m.roles and m.kinds != BASES] or [*said.values()]
        causers = [subject for subject in scope.subjects[:-1] if subject.kinds & holders]
        if len(cards) > 1 and not causers:
            raise Refusal("It is not clear which card is meant.")
        things = (causers or cards or [things])[-1]
    else:
        things = _measured(scope, things, stat)
    return stat_of(scope, things, stat)


def _measured(scope: Scope, things: Things, stat: Stat) -> Things:
    """In "X loses as much as it had", "it" is a card from before rather than the X that was just named."""
    words = {token.text for token in scope.tokens[slice(*scope.span)]}
    if things.rival and things.rival.gone and "that" in words:
        raise Refusal("It is not clear which card is meant.")
    if (
        things.source is None
        or things.source != scope.subject.source
        or words & {"this", "your", "their", "#", "event"}
    ):
        return things
    holders = _HAS_STAT.get(stat, CARDS) & (CARDS if words & {"it", "its"} else things.kinds)
    earlier = scope.latest(
        lambda m: m.salient and not m.plural and m.kinds & holders and m.source not in (things.source, THIS)
    )
    if things.kinds == BASES:
        return earlier or scope.latest(lambda m: m.source is THIS and holders) or things
    if earlier is None or "its" in words:
        return things
    if (earlier.gone and words & {"had", "cost"}) or (
        scope.subject.roles == {"chosen"} and "it" not in words
    ):
        return earlier
    raise Refusal("It is not clear which card is meant.")


@rule("measure", "(its | their) own {stat}")
def own_stat(scope: Scope, stat: Stat) -> Amount:
    """Of each thing that the amount is applied to."""
    if scope.subject.selector is not YOU:
        stat_of(scope, scope.subject, stat)
    return StatOf(stat)


def _lacks(stat: Stat) -> Refusal:
    match stat:
        case Stat.COST:
            return Refusal("This has no cost.")
        case Stat.INCOME:
            return Refusal("This has no income.")
        case Stat.WEAPONS | Stat.PRINTED_WEAPONS:
            return Refusal("This has no weapons.")
    return Refusal("This has no durability.")


def stat_of(scope: Scope, things: Things, stat: Stat) -> Amount:
    if things.is_player:
        things = (scope.pick(things) if things.count else things).bases()
    if not things.kinds & _HAS_STAT.get(stat, DURABLE):
        raise _lacks(stat)
    return StatOf(stat, (scope.pick(things) if things.count else things).selector)


@rule("measure", "the {stat} of {simple}")
def the_stat_of(scope: Scope, stat: Stat, things: Things) -> Amount:
    things = _measured(scope, things, stat)
    refuse_former_durability(scope, things, stat)
    return stat_of(scope, things, stat)


def refuse_former_durability(scope: Scope, things: Things, *stats: Stat) -> None:
    """ "It loses 3", "If it was damaged": what a card had before a change is not kept."""
    changes = {"damaged", "regained"} if things.kinds == BASES else {"regained"}
    changed = things.roles & {"damaged", "repaired"} or scope.facts & changes
    asked = {Stat.DURABILITY, Stat.MISSING_DURABILITY}.intersection(stats)
    if changed and asked and scope.says("had", "was") and not (scope.would or things.gone):
        raise Refusal("Durability is known only as it is now: ask about it before it changes.")


@rule("measure", "the (number | amount) of {counted}")
def number_of(scope: Scope, amount: Amount) -> Amount:
    return amount


@rule("measure", "the [amount of] durability [that] {simple} had [remaining | left]")
@rule("as_much_as", "{simple} (had | have) [remaining | left]")
def remaining(scope: Scope, things: Things) -> Amount:
    if things.is_player and "durability" not in (token.word for token in scope.tokens[: scope.span[1]]):
        raise Refusal("It is not clear what is counted.")
    return the_stat_of(scope, Stat.DURABILITY, things)


@rule("as_much_as", "{simple} (had | have) {stat}", "{simple} {cost_verb}")
def had_stat(scope: Scope, things: Things, stat: Stat) -> Amount:
    return the_stat_of(scope, stat, things)


table("cost_verb", {"cost": Stat.COST})
alias("as_much_as", "{measure}", "there be {counted}")


@rule("measure", "the [amount of] durability [that was] lost [{this_way}]")
@rule("counted", "[point of] durability [that was] lost [{this_way}]")
def durability_lost(scope: Scope, _: None = None) -> Amount:
    if "damaged" in scope.facts:
        return Tally.DURABILITY_LOST
    if "prevented" in scope.facts and not scope.would:
        return Tally.PREVENTED
    scope.answering(Happening.LOSS, Happening.ATTACK, Happening.ATTACKED)
    return Tally.EVENT


def so_much(scope: Scope) -> Amount:
    """ "That much": of the event, or else of what the text has just done."""
    if "prevented" in scope.facts and "damaged" not in scope.facts:
        return Tally.PREVENTED
    if scope.would or scope.happenings in ({Happening.REGAIN}, {Happening.GAIN}):
        return Tally.EVENT
    if "paid any" in scope.facts:
        return Tally.PAID
    if "resources lost" in scope.facts and "damaged" not in scope.facts:
        return Tally.RESOURCES_LOST
    return scope.amount if scope.amount is not None and "branching" in scope.facts else durability_lost(scope)


@rule("as_much_as", "{simple} [just] lost")
@rule("measure", "the [amount of] durability [that] {simple} lost")
def lost_by(scope: Scope, things: Things) -> Amount:
    losers = [mention for mention in scope.mentions if mention.roles & {"damaged", "attacked"}]
    meant = {things.selector, things.rival.selector if things.rival else None}
    your_base = all(said.kinds == BASES and said.side is Side.MINE for said in (things, *losers))
    if scope.tokens[scope.span[0]].word == "it" and len({loser.selector for loser in losers}) == 1:
        return durability_lost(scope)
    if not losers or not (your_base or all(loser.selector in meant for loser in losers)):
        raise Refusal("It is not clear which loss is meant.")
    return durability_lost(scope)


@rule("that_much", "(that | as | this) (much | many) | the same (amount | number) of")
def that_much(scope: Scope) -> Amount:
    cards = scope.latest(lambda m: m.many and m.roles & {"sent", "discarded", "destroyed", "recycled"})
    if cards and "damaged" not in scope.facts and scope.tokens[scope.span[1]].word == "cards":
        return Count(cards.selector)
    return so_much(scope)


@rule("counted", "resource [that] [you | was] lost [{this_way}]")
def resources_lost(scope: Scope, _: None) -> Amount:
    if "resources lost" not in scope.facts:
        raise Refusal("No resources have been lost to this text.")
    return Tally.RESOURCES_LOST


@rule(
    "counted",
    "[remaining | available | unspent] resource [that] {simple} have [remaining | left | available]",
    "[of] {possessor} (remaining | available | unspent) resource",
    "resource in {possessor} available resource",
    "resource [that] {simple} (have not [yet] spent | have left unspent)",
)
def resources_left(scope: Scope, player: Things) -> Amount:
    return StatOf(Stat.RESOURCES, player.player())


@rule("counted", "resource (in | of) {possessor} (cost | price)", "resource [that] {simple} cost")
def resources_in_cost(scope: Scope, things: Things) -> Amount:
    return the_stat_of(scope, Stat.COST, things)


@rule("counted", "{countable} [[,] (and | or) [[for] each] {countable}]")
def count_of(scope: Scope, first: Things, second: Things | None) -> Amount:
    if second is None:
        return Count(first.selector)
    first = described_alike(scope, first, second)
    return Count(Things(first.kinds | second.kinds, parts=(first, second)).selector)


@rule("countable", "{nominal}", "[[one] of] {group}")
def countable(scope: Scope, things: Things) -> Things:
    if things.source is not None and things.selector == scope.subject.selector:
        raise Refusal("It is not clear what is counted.")
    scope.refuse_if_among_revealed(things)
    if things.owner and things.owner.count:
        things = things.but(owner=scope.pick(things.owner))
    return scope.locate(Quantifier(None).of(things))


@rule("countable", "{role} {modified}")
def countable_in_role(scope: Scope, role: str, noun: Things) -> Things:
    return scope.recall(lambda m: role in m.roles and m.kinds <= noun.kinds and m.kinds != BASES)


@rule("countable", "{modified} [that] [you | was] {role}")
def countable_before_role(scope: Scope, noun: Things, role: str) -> Things:
    if role == "destroyed" and "damaged" in scope.facts:
        return destroyed_here(scope, None)(noun)
    return countable_in_role(scope, role, noun)


@rule("scaled", "{number} [{per}]")
def scaled(scope: Scope, number: int, per: Amount | None) -> Amount:
    return times(number, per)


alias("scaled", "{quantity}")


@rule("durability", "{one_or_number} [point of] (durability [point] | damage) [each] [{per}]")
def durability(scope: Scope, number: int, per: Amount | None) -> Amount:
    return times(number, per)


alias(
    "durability",
    "as much (durability | damage) as {as_much_as}",
    "[a amount of] (durability | damage) equal to {quantity}",
    "{that_much} (durability | damage)",
)

table(
    "or_beyond",
    {
        "or (more | greater | higher | above)": Comparison.AT_LEAST,
        "or (fewer | lower | below | under)": Comparison.AT_MOST,
    },
)
table("comparative", {"more | greater | higher": Comparison.MORE, "fewer | lower | smaller": Comparison.LESS})
table(
    "relation",
    {
        "at least | no (fewer | lower) than | (greater | higher) than or equal to": Comparison.AT_LEAST,
        "equal to or (more | greater | higher) than": Comparison.AT_LEAST,
        "equal to or (fewer | lower) than": Comparison.AT_MOST,
        "at most | up to | no (more | higher | greater) than | (fewer | lower) than or equal"
        " to": Comparison.AT_MOST,
        "(more | greater | higher) than | above | over": Comparison.MORE,
        "(fewer | lower) than | below | under": Comparison.LESS,
        "exactly | equal to": Comparison.EQUAL,
    },
)


@rule("bound", "{number} [{or_beyond}]")
def number_bound(scope: Scope, number: int, comparison: Comparison | None) -> Bound:
    return comparison or Comparison.EQUAL, number


@rule("bound", "{relation} {number}", "{relation} {quantity}")
def related_bound(scope: Scope, comparison: Comparison, amount: Amount) -> Bound:
    return comparison, amount


@rule("held_count", "{simple} (have | control) {nominal}")
def held_count(scope: Scope, player: Things, things: Things) -> Amount:
    """ "As many … as you have Terran ships"."""
    if player.count or player.many or not things.plural:
        raise Refusal("It is not clear what is counted.")
    return Count(scope.locate(owned_by(things, as_player(player))).selector)


@rule(
    "as_much_as", "(you | they) (put | sent | placed | discarded | returned | removed) [there | {this_way}]"
)
def as_many_as_moved(scope: Scope, _: None) -> Amount:
    return Count(scope.recall(lambda m: m.many and m.roles & {"sent", "discarded", "removed"}).selector)
