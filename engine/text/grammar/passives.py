"""Effects said in the passive: "it is discarded", "two cards are drawn", "have it moved to an empty slot".

Each `undergoing` is a participle that is said of the subject, after "is" or after "have …".
"""

from engine.abilities.ability import Effects
from engine.abilities.effects import Recycle, Reveal
from engine.abilities.selectors import Amount, Zone
from engine.text.grammar.basics import alias, rule
from engine.text.grammar.cards import denial, discarding, hidden
from engine.text.grammar.deploying import deploys
from engine.text.grammar.durability import destroys, loses, regains
from engine.text.grammar.grid import moves, swaps, swaps_with
from engine.text.parser import Refusal
from engine.text.scope import Scope
from engine.text.things import ME, Side, Things

alias("predicate", "(be | get) [then | also | each | all | both | now] {undergoing}")


@rule("undergoing", "discarded")
def is_discarded(scope: Scope) -> Effects:
    return discarding(scope, scope.subject)


@rule("undergoing", "sacrificed")
def is_sacrificed(scope: Scope) -> Effects:
    if scope.subject.side is not Side.MINE:
        raise Refusal("It is not clear who chooses.")
    return destroys(scope, scope.subject)


@rule("undergoing", "recycled")
def is_recycled(scope: Scope) -> Effects:
    if scope.subject.zone is not Zone.SCRAP:
        raise Refusal("Only a card in a scrap pile can be recycled.")
    scope.note(scope.subject, "recycled", zone=Zone.BOTTOM)
    return (Recycle(scope.subject.selector),)


@rule("undergoing", "(revealed | shown) [to (all players | everyone)]")
def is_revealed(scope: Scope) -> Effects:
    return (Reveal(hidden(scope, scope.subject).selector),)


@rule("undergoing", "denied {repeats}")
def is_denied(scope: Scope, count: int) -> Effects:
    return denial(scope, scope.subject, count)


@rule("undergoing", "moved (to | into) {empty_slot}")
def is_moved(scope: Scope, slot: tuple[Side, Things | None]) -> Effects:
    return moves(scope, None, slot)


@rule("undergoing", "swapped [with {things}]")
def is_swapped(scope: Scope, other: Things | None) -> Effects:
    return swaps_with(scope, scope.subject, other) if other else swaps(scope, scope.subject)


@rule("undergoing", "repaired (by | for) {scaled} [durability]", "(repaired | restored) {durability}")
def is_repaired_by(scope: Scope, amount: Amount) -> Effects:
    return regains(scope, None, amount)


@rule("undergoing", "damaged (by | for) {scaled} [durability]", "dealt {durability}")
def is_damaged_by(scope: Scope, amount: Amount) -> Effects:
    return loses(scope, amount, None)


@rule("undergoing", "deployed {for_free}")
def is_deployed(scope: Scope, _: bool) -> Effects:
    card = scope.subject
    scope.subjects.append(ME)
    effects = deploys(scope, card, lambda terms: terms.changed(free=True))
    scope.subjects.pop()
    return effects
