"""One card takes on the keywords of others."""

from engine.abilities.ability import Effects
from engine.abilities.statics import CopiesKeywords
from engine.text.grammar.basics import alias, rule, table
from engine.text.grammar.characteristics import Boon, has_boons
from engine.text.parser import Refusal
from engine.text.scope import Scope
from engine.text.things import DEPLOYED, Things

table("all_keywords", {"(all [of] [the] | the [same]) keywords | (every | each) keyword": None})
alias(
    "keyword_model",
    "(of | as | on) {things}",
    "[that] {things} have",
)


@rule("boon", "{all_keywords} {keyword_model}")
def keywords_of(scope: Scope, _: None, model: Things) -> Boon:
    if not model.kinds <= DEPLOYED:
        raise Refusal("This needs a ship or structure that is in play.")
    return lambda who: CopiesKeywords(who, model.selector)


@rule("predicate", "(copy | copies) {all_keywords} {keyword_model}")
def copies(scope: Scope, _: None, model: Things) -> Effects:
    return has_boons(scope, (keywords_of(scope, None, model),))
