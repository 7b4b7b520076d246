"""What a reaction does to something that has not resolved yet: failure, prevention and changed targets."""

from dataclasses import replace

from engine.abilities.ability import Effects
from engine.abilities.circumstances import Threatening
from engine.abilities.effects import Fail, PreventLoss, Retarget, Retargeting
from engine.abilities.selectors import CAUSE, REACTIONS, SUBJECT, THIS
from engine.abilities.triggers import Happening
from engine.text.grammar.basics import alias, rule, table
from engine.text.parser import Refusal
from engine.text.placeholders import NewTargetMust, TargetChosen
from engine.text.scope import Scope
from engine.text.things import USES, Things
from engine.text.tree import holds


@rule("the_use", "it", "(the | that) [enemy] (action [or [the] reaction] | reaction [or action] | card)")
@rule("the_use", "(their | your opponent 's) (action [or reaction] | reaction)")
@rule("the_use", "this action [or reaction]")
@rule("the_uses", "its", "(the | that) (action [or reaction] | reaction) 's", "this action 's")
def the_use(scope: Scope) -> Things:
    scope.answering(Happening.USE)
    return scope.recall(lambda mention: mention.source == SUBJECT and mention.kinds <= USES)


@rule(
    "interference",
    "{the_use} (fail [to work] | have failed)",
    "[you] (cause | make | have | force) {the_use} [to] fail [to work]",
    "[you] (counter | cancel | ignore | prevent) {the_use}",
    "{the_use} be (cancelled | negated | ignored | prevented)",
    "(stop | prevent | keep) {the_use} from (resolving | working | take effect)",
)
def use_fails(scope: Scope, use: Things) -> Effects:
    if scope.says("prevent it", "it be prevented") and holds(scope.triggers, Threatening):
        raise Refusal("It is not clear what fails.")  # "It" is the loss that the action would cause.
    scope.mentions.append(use.but(rival=None))
    scope.note(use, "failed")
    scope.last_subject = scope.mentions[-1]
    return (Fail(),)


@rule(
    "interference",
    "(the | that | this | its | (the | that) ship 's) attack fail | it be (cancelled | negated)",
    "(cancel | counter) ((the | that | this | its | (the | that) ship 's) attack | it)",
    "(make | cause | have | force) (the | that | this | its) attack [to] fail",
)
def attack_fails(scope: Scope) -> Effects:
    scope.answering(Happening.ATTACK)
    return (Fail(CAUSE),)


@rule("interference", "{this_text} fail [to work]")
def this_fails(scope: Scope, _: None) -> Effects:
    if scope.latest(lambda mention: mention.source == SUBJECT and mention.kinds == REACTIONS):
        raise Refusal("It is not clear what fails.")
    return (Fail(THIS),)


table(
    "fails_to_deploy",
    {"fail to (deploy | be deployed) | be (prevented | stopped | kept) from (deploy | be deployed)": None},
)


@rule(
    "interference",
    "(it | (the | that) [deployed | enemy] {nouns}) {fails_to_deploy}",
    "(stop | prevent | keep) (it | (the | that) [enemy] {nouns}) from (be deployed | deploy)",
    "(counter | cancel) (it | (the | that) [enemy] {nouns})",
    "(make | cause | force) (it | (the | that) [enemy] {nouns}) [to] fail to deploy",
    "((the | that) {nouns} 's deployment | [deploy] it) fail",
    "((the | that) [{nouns} 's] | its) deployment be prevented",
    "(its owner | they | that (opponent | player)) fail to deploy (it | (the | that) {nouns})",
    "(counter | cancel | prevent) (the | that) {nouns} 's deployment",
    "(counter | cancel | prevent) the deployment of (the | that) {nouns}",
    "the deployment of (the | that | this) {nouns} fail",
)
def newcomer_fails(scope: Scope, noun: Things | None, _: None = None) -> Effects:
    scope.answering(Happening.DEPLOY)
    card = scope.recall(lambda m: "deployed" in m.roles and m.source in (THIS, SUBJECT))
    if noun and not card.kinds <= noun.kinds:
        raise Refusal("This is not the card that is being deployed.")
    scope.mentions.append(card)
    scope.note(card, "failed", gone=True)
    scope.last_subject = scope.mentions[-1]
    return (Fail(card.selector),)


@rule("predicate", "{fails_to_deploy}")
def subject_fails_to_deploy(scope: Scope, _: None) -> Effects:
    effects = newcomer_fails(scope, scope.subject)
    if effects != (Fail(scope.subject.selector),):
        raise Refusal("This is not the card that is being deployed.")
    return effects


@rule("harmful", "{the_use}")
def harmful_use(scope: Scope, use: Things) -> PreventLoss:
    return PreventLoss()


@rule("harmful", "(the | that | this | its) attack | it | (the | that) [attacking] ship")
def harmful_attack(scope: Scope) -> PreventLoss:
    scope.answering(Happening.ATTACK)
    return PreventLoss(CAUSE)


alias("losses", "[any | all | the | each] (durability loss | damage) (caused by | from | dealt by) {harmful}")
alias("losses", "[any | all | the] (durability loss | damage) [that] {harmful} [would] (cause | deal)")


@rule(
    "interference",
    "{losses} (be prevented | (be reduced | fall | drop) to {number})",
    "(reduce {losses} to {number})",
    "prevent {losses} [to {number}]",
    "no (durability be lost | damage be dealt) (from | to | through | by | because of) {harmful}",
    "{harmful} (deal | cause | do) (no | {number}) (damage | durability loss)",
)
def prevents(scope: Scope, prevention: PreventLoss, level: int | None = None) -> Effects:
    if level:
        raise Refusal("A loss can only be reduced to 0.")
    scope.facts |= {"prevented"}
    return (prevention,)


table(
    "likeness",
    {
        "[be] of the same (type | kind)": Retarget(same_kind=True),
        "[that] (belong to | be owned by | owned by) the same"
        " (player | owner) | (have | with) the same owner": Retarget(same_owner=True),
    },
)


@rule("likenesses", "{likeness} [as {the_old_one}] [[and] [must] {likenesses}]")
def likenesses(scope: Scope, first: Retarget, _: None, rest: Retarget | None) -> Retarget:
    rest = rest or first
    return Retarget(
        same_kind=first.same_kind or rest.same_kind, same_owner=first.same_owner or rest.same_owner
    )


table("the_old_one", {"the (initial | original | old | first | previous) (one | target)": None})
alias("one_target", "[one of] {the_uses} target", "(one of the | the | a) target of {the_use}")


@rule(
    "new_target",
    "(another | a (different | new)) [valid] (target | one) [of (your | their) choosing] [{likenesses}]",
    "(another | something else) [{likenesses}]",
)
def new_target(scope: Scope, likeness: Retarget | None) -> Retarget:
    return likeness or Retarget()


@rule("new_target", "{description}")
def new_target_among(scope: Scope, things: Things) -> Retarget:
    return Retarget(to=scope.locate(things.but(other=False)).selector)


def _retarget(scope: Scope, how: Retargeting, change: Retarget | None) -> Effects:
    scope.offer = "retarget"
    if scope.says("your choose" if how is Retargeting.OWNER_CHOOSES else "their choose"):
        raise Refusal("It is not clear who chooses.")
    return (replace(change or Retarget(), how=how),)


@rule("interference", "[you] (change | redirect) {one_target} [to {new_target}]")
@rule("interference", "[you] redirect {the_use} (to | onto | at) {new_target}")
@rule("interference", "[you] (replace | swap | switch) {one_target} (with | for | by | to) {new_target}")
def changes_target(scope: Scope, _: Things | None, change: Retarget | None) -> Effects:
    return _retarget(scope, Retargeting.YOU_CHOOSE, change)


@rule("interference", "[you] (choose | select | pick) {new_target} (for | of) {the_use}")
def picks_new_target(scope: Scope, change: Retarget, _: Things) -> Effects:
    return _retarget(scope, Retargeting.YOU_CHOOSE, change)


table("use_owner", {"{the_uses} owner": None, "they | (your | that | the) opponent [you be react to]": None})


@rule(
    "interference",
    "[choose {one_target} (, | and | [,] then)] {use_owner} [must]"
    " (choose | select | pick) {new_target} [instead | for it]",
    "[choose {one_target} (, | and | [,] then)] {use_owner} [must]"
    " (change (it | that target | its target) to | (aim | redirect | direct) it (at | to)) {new_target}",
)
def owner_changes_target(scope: Scope, _target: object, _owner: None, change: Retarget) -> Effects:
    the_use(scope)
    if change.to is not None:
        raise Refusal("This is not a change of target.")
    return _retarget(scope, Retargeting.OWNER_CHOOSES, change)


@rule("interference", "choose {one_target}")
def chooses_target(scope: Scope, _: Things | None) -> Effects:
    """Only the first half of a change of target, which the next line completes."""
    return (TargetChosen(),)


@rule(
    "interference",
    "(select | choose) {number} (alternative | other | different | new) [valid] target [{likenesses}]"
    " [(to replace | for) {one_target} | for {the_use}] [(, | [,] and | [,] then) {owner_picks}]",
)
def offers_two_targets(scope: Scope, offered: int, change: Retarget | None, *_: object) -> Effects:
    the_use(scope)
    if offered != 2:
        raise Refusal("Only a choice between two targets is simulated.")
    scope.facts |= {"two targets"}
    return _retarget(scope, Retargeting.OWNER_CHOOSES_OF_TWO, change)


table(
    "owner_picks",
    {
        "{use_owner} [must] (choose | pick | select) (one [of (them | those)] | between them)"
        " [as (the | its) new target]": None
    },
)


@rule(
    "interference",
    "{owner_picks}",
    "the (chosen | selected) (target | one) become (the | its) new target",
)
def restates_the_choice(scope: Scope, *_: None) -> Effects:
    if "two targets" not in scope.facts:
        raise Refusal("There is nothing earlier for this to refer to.")
    return ()


@rule("interference", "the new target must {likenesses}")
def new_target_must(scope: Scope, likeness: Retarget) -> Effects:
    if scope.offer != "retarget":
        raise Refusal("There is nothing earlier for this to refer to.")
    return (NewTargetMust(likeness.same_kind, likeness.same_owner),)
