"""All the effects of one line, with what may open or close them: "otherwise", "or this action fails"."""

from engine.abilities.ability import Effects
from engine.abilities.control import OrFail
from engine.abilities.selectors import THIS
from engine.abilities.triggers import Happening
from engine.text.grammar.basics import alias, rule, table
from engine.text.parser import Refusal
from engine.text.placeholders import Otherwise
from engine.text.scope import Scope


@rule("own_failure", "({this_text} | it) fail [to work]")
def own_failure(scope: Scope, _: None) -> None:
    words = [token.word for token in scope.tokens[slice(*scope.span)]]
    if (words[0] == "it" and scope.happenings) or ("action" in words and Happening.USE in scope.happenings):
        raise Refusal("It is not clear what fails.")


@rule("own_failure", "[have] (this (ship | structure | card) | it) fail to (deploy | be deployed)")
def own_failure_to_deploy(scope: Scope) -> None:
    scope.answering(Happening.DEPLOY)
    scope.recall(lambda mention: mention.source is THIS and "deployed" in mention.roles)


@rule("body", "[then | either] {effects} [,] (or [else] | otherwise) {own_failure} [{link} {effects}]")
def or_fail(scope: Scope, effects: Effects, _: None, link: str | None, rest: Effects | None) -> Effects:
    return (OrFail(effects), *(rest or ()))


alias("body", "[then | and | also] [,] {effects}")


@rule("body", "{otherwise} {effects}")
def otherwise(scope: Scope, _: None, effects: Effects) -> Effects:
    return (Otherwise(effects),)


@rule("body", "as a (additional | extra) cost [to use {this_text}] [,] {sacrifice}")
def extra_cost(scope: Scope, _: None, effects: Effects) -> Effects:
    if scope.card_type.stays_in_play:
        raise Refusal("It is not clear what this is a cost of.")
    return (OrFail(effects),)


table(
    "whichever",
    {
        "(, | and | so | then | with | from | beginning | starting | you | your | their | the | those | these"
        " | ships | structures | cards | to | on | left | right | next | player | opponents | one"
        " | at | a | time | after | another | each | keep | clockwise) [{whichever}]": None
    },
)


@rule(
    "body",
    "[the] players (choose | pick) in turn order [[,] (beginning | starting) (with | from) you]",
    "[the] players (choose | pick) [{whichever}] in turn order [{whichever}] you (choose | pick | go) first",
)
def restates_the_order(scope: Scope, *_: None) -> Effects:
    scope.recall(lambda mention: mention.is_player and mention.many)
    return ()
