"""Conditions on how an earlier step went: "if you do", "if they do not pay"."""

from engine.abilities.ability import Effects
from engine.abilities.measures import CanAfford, Done, Price, PriceOf, Unless
from engine.abilities.selectors import YOU, Condition
from engine.text.grammar.basics import alias, rule, table
from engine.text.grammar.references import as_player
from engine.text.parser import Refusal
from engine.text.scope import Scope
from engine.text.things import Things


@rule("decider", "{simple}")
def decider(scope: Scope, things: Things) -> Things:
    player = as_player(things)
    player.player()
    if player.count:
        raise Refusal("It is not clear which player is meant.")
    if "not" in (scope.word_at(0), scope.word_at(1)):
        scope.forget(scope.offered)
    scope.mentions.append(player.but(salient=player.selector is not YOU))
    return player


def _carried_out(scope: Scope, *offers: str) -> Condition:
    """With no offer before it, "if you do" asks about a compulsory step, which assembly looks for."""
    if offers and scope.offer not in offers:
        raise Refusal("There is nothing earlier for this to refer to.")
    return Done()


@rule("question", "{decider} (do | did) [so] ", "{decider} choose to")
def did(scope: Scope, player: Things) -> Condition:
    return _carried_out(scope)


@rule(
    "question",
    "{decider} ((do | did) not [do so] | choose not to | refuse | refuses | decline | declines)",
)
def did_not(scope: Scope, player: Things) -> Condition:
    return Unless(did(scope, player))


@rule("otherwise", "(otherwise | else | if not) [,]")
def otherwise(scope: Scope) -> None:
    scope.forget(scope.branch if any(scope.branch) else scope.offered)


@rule("other_branch", "{otherwise} {branch}")
def other_branch(scope: Scope, _: None, effects: Effects) -> Effects:
    return effects


table("the_price", {"[it | (the | this | that | its) (price | cost)]": None})


@rule("question", "{decider} [do | did] (pay | paid) {the_price}")
def paid(scope: Scope, player: Things, _: None) -> Condition:
    return _carried_out(scope, "pay", "may pay")


@rule("question", "{decider} (do not | did not | choose not to | (refuse | refuses) to) pay {the_price}")
def did_not_pay(scope: Scope, player: Things, _: None) -> Condition:
    return Unless(paid(scope, player, None))


@rule("affording", "afford [to pay] {the_price}", "pay {the_price}")
def affording_that(scope: Scope, _: None) -> None:
    _carried_out(scope, "pay")


alias("affording", "(afford [to pay] | pay) {payment}")


@rule("question", "{decider} can {affording}")
def can_afford(scope: Scope, player: Things, price: Price | None) -> Condition:
    if price is None or (scope.offer == "pay" and isinstance(price, PriceOf)):
        return Done()
    scope.price = price
    return CanAfford(price, player.player())


@rule("question", "{decider} can not {affording}")
def cannot_afford(scope: Scope, player: Things, price: Price | None) -> Condition:
    return Unless(can_afford(scope, player, price))


@rule("question", "{decider} can not [do so]")
def cannot(scope: Scope, player: Things) -> Condition:
    return Unless(_carried_out(scope, "pay", "retarget", ""))


@rule(
    "question",
    "there be (no | not enough | fewer than {number}) [other] [valid | legal | possible]"
    " [other | alternative] target [available]",
)
def no_other_targets(scope: Scope, _: int | None) -> Condition:
    return Unless(_carried_out(scope, "retarget"))


@rule("payment", "it")
def that_price(scope: Scope) -> Price:
    if scope.price is None:
        raise Refusal("There is nothing earlier for this to refer to.")
    return scope.price
