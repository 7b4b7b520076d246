"""Static rules in words."""

from dataclasses import replace

from engine.abilities import statics as r
from engine.abilities.measures import KeywordValue
from engine.abilities.selectors import (
    Every,
    OfKind,
    OwnerOf,
    Selector,
    TargetsOf,
    That,
    Where,
    WithKeyword,
    Zone,
)
from engine.abilities.statics import Keyword, Static
from engine.text.grammar.basics import PLAIN_KEYWORDS
from engine.text.render.conditions import condition
from engine.text.render.events import keyword_name
from engine.text.render.measures import ROUNDING, floored, for_each, per, quantity, signed
from engine.text.render.things import is_described, nominal, things, trait, unwrapped
from engine.text.render.writer import YOURSELF, Clause, Phrase, Writer, followed, icons, noun, words, writes
from engine.text.tree import rewrite

_PLAIN = {
    r.LosesText: "have no text",
    r.CannotAttack: "cannot attack",
    r.OnlyWeaponsHarm: "can only lose durability from attacks",
    r.Indestructible: "cannot be destroyed by effects",
    r.CannotGainResources: "cannot gain resources",
    r.SurvivesBaseLoss: "do not lose the game from your base being destroyed",
    r.Shown: "be revealed",
}


def rule(w: Writer, static: Static) -> Clause | str:
    """Where the rule is for one card in some circumstance, the circumstance comes last."""
    base, tests = unwrapped(static.who)
    circumstances = (
        []
        if is_described(static.who) or isinstance(base, TargetsOf)
        else [test for test in tests if not isinstance(test, OfKind)]
    )
    if circumstances:
        narrowing = tuple(test for test in tests if isinstance(test, OfKind))
        static = replace(static, who=Where(base, narrowing) if narrowing else base)
    said = w(static, _subject(w, static))
    return followed(
        said, words(*(f"provided {Clause(Phrase('it'), trait(w, test))}" for test in circumstances))
    )


def _subject(w: Writer, static: Static) -> Phrase:
    who = static.who
    if isinstance(static, r.CostChange | r.Cannot):
        who = rewrite(who, lambda node: replace(node, zone=Zone.IN_PLAY) if isinstance(node, Every) else node)
    phrase = things(w, who)
    return phrase._replace(words=phrase.words.removeprefix("all "))


def keyword(w: Writer, said: Keyword) -> str:
    name = keyword_name(said.name)
    if said.name in PLAIN_KEYWORDS:
        return name
    return (
        f"{name} {said.amount}"
        if isinstance(said.amount, int)
        else f"{name} equal to {quantity(w, said.amount)}"
    )


@writes(*_PLAIN)
def _plain(w: Writer, static: Static, who: Phrase) -> Clause:
    return Clause(who, _PLAIN[type(static)])


@writes(r.HasKeyword)
def _has_keyword(w: Writer, static: r.HasKeyword, who: Phrase) -> Clause:
    if isinstance(amount := static.keyword.amount, int) and (
        amount < 0 or WithKeyword(static.keyword.name) in unwrapped(static.who)[1]
    ):
        return Clause(
            who,
            f"have {'their' if who.plural else 'its'} {keyword_name(static.keyword.name)} {_raised(amount)}",
        )
    if amount == KeywordValue(static.keyword.name):
        return Clause(
            who, f"have {'their' if who.plural else 'its'} {keyword_name(static.keyword.name)} doubled"
        )
    return Clause(who, f"have {keyword(w, static.keyword)}")


def _raised(amount: int) -> str:
    return f"{'raised' if amount > 0 else 'lowered'} by {abs(amount)}"


@writes(r.CopiesKeywords)
def _copies_keywords(w: Writer, static: r.CopiesKeywords, who: Phrase) -> Clause:
    return Clause(who, f"have the keywords of {things(w, static.of)}")


@writes(r.LosesKeyword)
def _loses_keyword(w: Writer, static: r.LosesKeyword, who: Phrase) -> Clause:
    return Clause(who, f"lose {keyword_name(static.name) if static.name else 'all keywords'}")


@writes(r.HasStatus)
def _has_status(w: Writer, static: r.HasStatus, who: Phrase) -> Clause:
    return Clause(who, f"be {static.status.title()}")


@writes(r.WeaponsChange, r.DurabilityChange)
def _changed(w: Writer, static: r.WeaponsChange | r.DurabilityChange, who: Phrase) -> Clause:
    sign, size = signed(static.amount)
    size, floor = floored(size)
    more, stat = (
        "extra" if sign > 0 else "fewer",
        "weapons" if isinstance(static, r.WeaponsChange) else "maximum durability",
    )
    if found := for_each(w, size):
        return Clause(
            who,
            words(
                "have",
                str(found[0]),
                more,
                "weapon" if (found[0], stat) == (1, "weapons") else stat,
                found[1],
                floor,
            ),
        )
    return Clause(who, f"have {more} {stat} equal to {quantity(w, size)}{floor}")


@writes(r.WeaponsAre)
def _weapons_are(w: Writer, static: r.WeaponsAre, who: Phrase) -> Clause:
    amount = quantity(w, static.amount)
    return Clause(
        who, f"have {amount} weapons" if isinstance(static.amount, int) else f"have weapons equal to {amount}"
    )


@writes(r.WeaponsScaled)
def _weapons_scaled(w: Writer, static: r.WeaponsScaled, who: Phrase) -> Clause:
    its = "their" if who.plural else "its"
    return Clause(
        who,
        f"have half {its} weapons{ROUNDING[static.round_up]}"
        if static.divisor > 1
        else f"have {static.times} times {its} weapons",
    )


@writes(r.IncomeIs)
def _income_is(w: Writer, static: r.IncomeIs, who: Phrase) -> str:
    income = static.income
    return f"the income of {who} is " + (
        f"the same as the income printed on {things(w, income)}"
        if isinstance(income, Selector)
        else icons(income) or "nothing"
    )


@writes(r.ExtraIncome)
def _extra_income(w: Writer, static: r.ExtraIncome, who: Phrase) -> Clause:
    return Clause(who, words("generate an extra", icons(static.letters), per(w, static.times)))


@writes(r.LessIncome)
def _less_income(w: Writer, static: r.LessIncome, who: Phrase) -> Clause:
    return Clause(
        who,
        f"generate {len(static.letters)} less income"
        if "?" in static.letters
        else f"generate {icons(static.letters)} less",
    )


@writes(r.IncomeScaled)
def _income_scaled(w: Writer, static: r.IncomeScaled, who: Phrase) -> Clause:
    return Clause(who, f"generate {static.times} times the income" if static.times else "generate no income")


@writes(r.ExtraAttacks)
def _extra_attacks(w: Writer, static: r.ExtraAttacks, who: Phrase) -> Clause:
    when = "this turn" if static.just_once else "in each combat"
    return Clause(who, f"attack {static.count} more time{'s' * (static.count > 1)} {when}")


@writes(r.Ignores)
def _ignores(w: Writer, static: r.Ignores, who: Phrase) -> Clause:
    return Clause(
        Phrase(f"{who.possessive} attacks", True) if static.attacks_only else who,
        f"ignore {keyword_name(static.keyword)}",
    )


@writes(r.LossCap)
def _loss_cap(w: Writer, static: r.LossCap, who: Phrase) -> Clause:
    return Clause(
        who, f"cannot lose more than {static.most} durability {'per turn' if static.per_turn else 'at once'}"
    )


@writes(r.Cannot)
def _cannot(w: Writer, static: r.Cannot, who: Phrase) -> Clause:
    if static.deed is r.Deed.RECYCLE and static.allowed:
        return Clause(
            who, f"cannot recycle more than {static.allowed} card{'s' * (static.allowed > 1)} per turn"
        )
    if static.deed is r.Deed.USE_ABILITIES:
        kind = static.what and nominal(w, static.what, False).title()
        return Clause(who, words("cannot use", "their" if who.plural else "its", kind, "abilities"))
    if static.deed is r.Deed.BE_ANSWERED and static.what:
        return Clause(Phrase(f"{who.possessive} deployment"), f"cannot {static.deed}")
    if static.what is None:
        return Clause(who, f"cannot {static.deed}")
    if isinstance(static.what, That) and static.who == OwnerOf(static.what):
        played = "used" if static.deed is r.Deed.USE else "deployed"
        return Clause(things(w, static.what), f"cannot be {played}")
    cards = nominal(w, static.what, static.allowed != 1, last="or")
    if static.deed in (r.Deed.BE_MOVED, r.Deed.BE_RETURNED):
        return Clause(who, f"cannot {static.deed} by {cards}")
    return Clause(
        who,
        f"cannot {static.deed} more than {static.allowed} {cards} per turn"
        if static.allowed
        else f"cannot {static.deed} {cards}",
    )


@writes(r.MustDeploy)
def _must_deploy(w: Writer, static: r.MustDeploy, who: Phrase) -> Clause:
    return Clause(who, f"can only be deployed if {condition(w, static.condition)}")


@writes(r.KeepsResources)
def _keeps(w: Writer, static: r.KeepsResources, who: Phrase) -> Clause:
    most = static.most is not None and f"up to {static.most} of"
    return Clause(
        who, words("keep", most, "your unspent", icons(static.letter) or "resources", "from turn to turn")
    )


@writes(r.SpendsAs)
def _spends_as(w: Writer, static: r.SpendsAs, who: Phrase) -> Clause:
    have, need = ("that type" if letter == "?" else icons(letter) for letter in (static.have, static.need))
    return Clause(who, f"may spend {have or 'resources'} as {need or 'any type'}")


@writes(r.CannotLose)
def _cannot_lose(w: Writer, static: r.CannotLose, who: Phrase) -> Clause:
    return Clause(who, words("cannot lose durability", static.to and f"to {things(w, static.to)}"))


@writes(r.Unpreventable)
def _unpreventable(w: Writer, static: r.Unpreventable, who: Phrase) -> str:
    return (
        f"{who.possessive} attacks cannot be prevented"
        if static.attacks_only
        else f"durability losses caused by {who} cannot be prevented"
    )


@writes(r.Untargetable)
def _untargetable(w: Writer, static: r.Untargetable, who: Phrase) -> Clause:
    return Clause(
        who, words("cannot be the target of", "enemy" * static.opponents_only, noun(static.by, True, "or"))
    )


@writes(r.DurabilityCap)
def _durability_cap(w: Writer, static: r.DurabilityCap, who: Phrase) -> Clause:
    return Clause(
        who, f"can exceed {'their' if who.plural else 'its'} maximum durability, up to {static.maximum}"
    )


def cost_change(w: Writer, static: r.CostChange) -> str:
    change = (
        f"{len(static.less) if '?' in static.less else icons(static.less)} less"
        if static.less
        else f"{icons(static.more)} more"
    )
    return (
        "cost nothing"
        if static.free
        else words("cost", change, per(w, static.times), static.least and f", to a minimum of {static.least}")
    )


@writes(r.CostChange)
def _cost_change(w: Writer, static: r.CostChange, who: Phrase) -> Clause:
    return Clause(who, cost_change(w, static))


@writes(r.DrawLimit)
def _draw_limit(w: Writer, static: r.DrawLimit, who: Phrase) -> Clause:
    your = "your" if who == YOURSELF else "their"
    cards = f"more than {static.cards} card{'s' * (static.cards > 1)}" if static.cards else "any cards"
    return Clause(
        who, f"cannot draw {cards} during {your} " + ("own turns" if static.own_turn else "opponents' turns")
    )
