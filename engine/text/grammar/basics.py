"""The grammar itself and its smallest parts: numbers, prices, keywords, statuses and stats."""

from engine.abilities.selectors import KeywordName, Stat
from engine.abilities.statics import Keyword
from engine.cards import Faction, Rarity
from engine.resources import NAMES
from engine.text.parser import Grammar, Refusal
from engine.text.scope import Scope
from engine.text.words import NUMBER, RESOURCE, UNKNOWN, Token, word_set

GRAMMAR = Grammar()
rule, table, alias = GRAMMAR.rule, GRAMMAR.table, GRAMMAR.alias

LARGEST_PRICE = 30

# A status means nothing by itself. These words would promise rules that a status does not bring.
_NOT_STATUSES = (
    word_set(
        """able absorbed allied alive banished blocked captured cloned closest copied countered dead disabled
    disarmed doubled duplicated eliminated exhausted exiled fastest frozen halved healed hidden immobilised
    immobilized immortal immune inactive indestructible invincible invisible invulnerable killed largest
    leftmost nearest negated neutralised neutralized paralysed paralyzed protected random randomly
    rightmost shielded silenced smallest stolen strongest stunned tapped transformed unaffected unblockable
    unique unstoppable untargetable weakest weakened wounded"""
    )
    | {rarity.value for rarity in Rarity}
    | {"rare", "supreme"}
)

GRAMMAR.token_class("digits", NUMBER)
GRAMMAR.token_class("icon", RESOURCE)
GRAMMAR.token_class("unknown_word", UNKNOWN)


@rule("number", "{digits}")
def number(scope: Scope, digits: Token) -> int:
    return int(digits.text)


table("number", {"one": 1})
alias("one_or_number", "{number} [more | additional | extra]", "a (additional | extra | further) {number}")
table("one_or_number", {"a [single | additional | extra] | another": 1})

table("faction", {faction.value: faction for faction in Faction})
table("resource_name", {f"{faction} resource": faction.letter for faction in Faction})
table("resource_name", {f"{name} [resource]": letter for letter, name in NAMES.items()})


@rule("icons", "{icon} [{icons}]")
def icons(scope: Scope, icon: Token, rest: str | None) -> str:
    return icon.text + (rest or "")


@rule(
    "resources",
    "{one_or_number} {resource_name} [{icons}]",
    "{one_or_number} {icon_alone} [resource] [{icons}]",
)
def counted_resources(scope: Scope, count: int, letter: str, reminder: str | None) -> str:
    if not 0 < count <= LARGEST_PRICE or reminder not in (None, letter, letter * count):
        raise Refusal("This amount of resources is not clear.")
    return letter * count


@rule("icon_alone", "{icon}")
def icon_alone(scope: Scope, icon: Token) -> str:
    return icon.text


alias("resources", "{icons} [resource]")


@rule("price", "{resources} [(and | +) {price}]")
def price(scope: Scope, first: str, rest: str | None) -> str:
    return first + (rest or "")


@rule("price", "{one_or_number} resource [of any (type | kind)]")
def any_resources(scope: Scope, count: int) -> str:
    return counted_resources(scope, count, Faction.NEUTRAL.letter, None)


PLAIN_KEYWORDS = (KeywordName.SLOW, KeywordName.CHEAP_REPAIRS)
table("keyword_name", {name.value: name for name in KeywordName})


@rule("keyword", "{keyword_name} [[, | +] {number}]", "the {keyword_name} [{number}] (keyword | ability)")
def keyword(scope: Scope, name: KeywordName, amount: int | None) -> Keyword:
    if (amount is None) != (name in PLAIN_KEYWORDS):
        if amount is None:
            raise Refusal("This keyword needs a number.")
        raise Refusal("This keyword takes no number.")
    return Keyword(name) if amount is None else Keyword(name, amount)


@rule("keywords", "{keyword} [(, | [,] and) {keywords}]")
def keywords(scope: Scope, first: Keyword, rest: tuple[Keyword, ...] | None) -> tuple[Keyword, ...]:
    return (first, *(rest or ()))


@rule("status", "{unknown_word}")
def status(scope: Scope, word: Token) -> str:
    if not word.text.isalpha() or word.text in _NOT_STATUSES or word.text not in scope.statuses:
        raise Refusal("This word has no meaning in the rules, and is no status that a card gives.")
    return word.text


table(
    "stat",
    {
        "(maximum | max | initial | printed | starting) durability": Stat.MAX_DURABILITY,
        "[remaining | current] durability [remaining | left]": Stat.DURABILITY,
        "(missing | lost) durability": Stat.MISSING_DURABILITY,
        "[current] weapons [value]": Stat.WEAPONS,
        "[resource] (cost | price)": Stat.COST,
        "income": Stat.INCOME,
        "(printed | base) weapons": Stat.PRINTED_WEAPONS,
    },
)

table("lowering", {"lower | reduce | decrease": -1, "raise | increase | boost": 1})
table("lowered", {"lowered | reduced | decreased": -1, "raised | increased | boosted": 1})
alias("changes", "be {lowered}")
table(
    "changes",
    {"decrease | decreases | drop | fall | go down": -1, "increase | rise | rises | grow | grows | go up": 1},
)
table("this_text", {"this (action | reaction | ability | effect | card)": None})
table("this_way", {"(by | due to | because of | through | to | with) {this_text} | [in] this way": None})
