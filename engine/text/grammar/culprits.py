"""Phrases that point at somebody by their part in the event: "the opponent responsible"."""

from engine.abilities.selectors import ACTOR, CAUSE, SUBJECT, THIS, Among
from engine.abilities.triggers import Happening
from engine.text.grammar.basics import rule
from engine.text.grammar.nouns import NOUNS
from engine.text.parser import Refusal
from engine.text.scope import Scope
from engine.text.things import ENEMIES, PLAYERS, Side, Things


@rule("head", "the (opponent | player) ([that be] responsible | that (did | caused) (it | so))")
def player_responsible(scope: Scope) -> Things:
    scope.answering(Happening.DESTROY, Happening.LOSS)
    found = Things(PLAYERS, ACTOR)
    return found.but(side=Side.ENEMY).where(Among(ENEMIES.selector)) if scope.says("opponent") else found


@rule("head", "(that | the) other (ship | structure)")
def the_other_party(scope: Scope) -> Things:
    """Of an event between this card and another."""
    noun = NOUNS[scope.tokens[scope.span[1] - 1].word]
    if not scope.latest(lambda m: m.rival and m.is_one_of_two and THIS in (m.source, m.rival.source)):
        raise Refusal("It is not clear which one is meant.")
    other = scope.recall(lambda m: m.source in (SUBJECT, CAUSE) and m.salient and m.kinds == noun)
    return other.but(rival=None)


@rule("head", "the (player | opponent) (use | play) (it | (the | that) (action | reaction))")
def user(scope: Scope) -> Things:
    scope.answering(Happening.USE)
    return scope.recall(lambda m: m.source == SUBJECT).owners()
