"""What a decision asks, in words that teach the game."""

from django.utils.text import capfirst
from django.utils.translation import gettext, gettext_lazy

from cards.table.invaders.wording import Reader
from engine.abilities.effects import LoseResources
from engine.abilities.triggers import Happening
from engine.game.model.decisions import SECOND_DRAW, Ask, Cue, DeployCard, Question, UseText
from engine.game.model.log import ref
from engine.game.model.state import Step
from engine.game.model.things import Thing
from engine.game.seats.view import View
from engine.language import fill
from engine.protocol import Decision
from engine.terms import resources_in_words

TITLES = {
    Ask.MAIN: gettext_lazy("Your move"),
    Ask.ATTACK: gettext_lazy("Which ship attacks next?"),
    Ask.WINDOW: gettext_lazy("You can act now"),
    Ask.REACT: gettext_lazy("You can react"),
    Ask.ORDER: gettext_lazy("Which happens first?"),
    Ask.TARGET: gettext_lazy("Make your choice"),
    Ask.SLOT: gettext_lazy("Choose a slot"),
    Ask.PAYMENT: gettext_lazy("How will you pay?"),
    Ask.RECYCLE: gettext_lazy("Which card will you recycle?"),
    Ask.MAY: gettext_lazy("Will you?"),
    Ask.BURY: gettext_lazy("Top or bottom?"),
    Ask.RESOURCE: gettext_lazy("Which resource will you gain?"),
    Ask.BRANCH: gettext_lazy("Choose one"),
    Ask.NUMBER: gettext_lazy("How much?"),
}
HELP = {
    Ask.ATTACK: gettext_lazy("Each ship attacks once. The arrows show what it will hit."),
    Ask.ORDER: gettext_lazy("You choose the order of your cards."),
    Ask.TARGET: gettext_lazy("Pick what it applies to."),
    Ask.SLOT: gettext_lazy("Pick one of the lit slots."),
    Ask.PAYMENT: gettext_lazy("What you do not spend lasts until your next turn."),
    Ask.RECYCLE: gettext_lazy("Your arsenal is empty, and you must have a card to draw."),
}
CUES = {
    Happening.DEPLOY: gettext_lazy("{subject} is being deployed."),
    Happening.REPLACE: gettext_lazy("{subject} is replaced."),
    Happening.DESTROY: gettext_lazy("{subject} is destroyed."),
    Happening.ATTACK: gettext_lazy("{cause} is about to hit {subject}."),
    Happening.LOSS: gettext_lazy("{subject} has lost durability."),
    Happening.REGAIN: gettext_lazy("{subject} has regained durability."),
    Happening.RECYCLE: gettext_lazy("{subject} is recycled."),
    Happening.SCRAP: gettext_lazy("{subject} has gone to the scrap pile."),
    Happening.SPEND: gettext_lazy("A resource has been spent."),
    Happening.GENERATE: gettext_lazy("{subject} is giving its income."),
    Happening.USE: gettext_lazy("{subject} is about to resolve."),
    Happening.DRAW: gettext_lazy("A card has been drawn."),
    Happening.SECOND_DRAW: gettext_lazy("A second draw is being taken."),
    Happening.PREDICT: gettext_lazy("A player has predicted."),
    Happening.DENY: gettext_lazy("A player has been denied."),
    Happening.BASE_FALLS: gettext_lazy("{subject} is about to fall."),
    Happening.TURN_START: gettext_lazy("A turn is starting."),
    Happening.TURN_END: gettext_lazy("A turn is ending."),
    Happening.ATTACKED: gettext_lazy("{cause} has attacked {subject}."),
    Happening.FAIL: gettext_lazy("{subject} has failed."),
    Happening.SEND: gettext_lazy("{subject} has been sent away."),
    Happening.LEAVE: gettext_lazy("{subject} has left the grid."),
    Happening.MOVE: gettext_lazy("{subject} has changed lanes."),
    Happening.COMBAT_START: gettext_lazy("Combat is starting."),
    Happening.COMBAT_END: gettext_lazy("Combat is over."),
    Happening.GAIN: gettext_lazy("A player has gained resources."),
}
WARNINGS = {
    Happening.LOSS: gettext_lazy("{subject} is about to lose {amount}."),
    Happening.REGAIN: gettext_lazy("{subject} is about to regain {amount}."),
    Happening.DESTROY: gettext_lazy("{subject} is about to be destroyed."),
    Happening.SCRAP: gettext_lazy("{subject} is about to go to the scrap pile."),
    Happening.REPLACE: gettext_lazy("{subject} is about to be replaced."),
    Happening.DRAW: gettext_lazy("A card is about to be drawn."),
    Happening.PREDICT: gettext_lazy("A player is about to predict."),
}


def title(decision: Decision) -> str:
    if decision.kind is Ask.MAIN and SECOND_DRAW in decision.options:
        return gettext("Deploy, or draw again")
    if decision.kind is Ask.RESOURCE and isinstance(decision.subject.effect, LoseResources):
        is_theirs = decision.subject.effect.you_choose
        return (
            gettext("Which resource will they lose?")
            if is_theirs
            else gettext("Which resource will you lose?")
        )
    return str(TITLES[Ask(decision.kind)])


def explanation(view: View, decision: Decision, reader: Reader) -> str:
    question: Question = decision.subject or Question(None)
    match decision.kind:
        case Ask.MAIN:
            combat = "" if view.has_combat else gettext("You have no combat in the first round.")
            return f"{_main_phase(view, decision)} {combat}".strip()
        case Ask.WINDOW:
            moment = reader.about(view.active, *_moment(view.step))
            has_text = any(isinstance(option, UseText) for option in decision.options)
            how = (
                gettext("Pick a lit card to use it.")
                if has_text
                else gettext("Open your scrap pile to recycle a card.")
            )
            return f"{capfirst(moment)} {how}"
        case Ask.RECYCLE if question.price:
            return gettext("Recycle from your scrap pile to pay {price}.").format(
                price=resources_in_words(question.price)
            )
        case Ask.BURY if question.about:
            card = reader.name(ref(question.about) or {})
            arsenal = reader.arsenal(question.about.owner)
            return gettext("{card} is on top of {arsenal}.").format(card=card, arsenal=arsenal)
        case Ask.TARGET if question.about:
            return gettext("This changes a target: {about}.").format(about=_name(question.about, reader))
        case Ask.TARGET | Ask.NUMBER | Ask.MAY if help := _follow_up(decision.kind, question, reader):
            return help
    return str(HELP.get(Ask(decision.kind), ""))


def _moment(step: Step) -> tuple[str, str]:
    return {
        Step.START: (gettext("Your turn is starting."), gettext("{player}’s turn is starting.")),
        Step.MAIN: (
            gettext("It is your turn, before a deployment or combat."),
            gettext("It is {player}’s turn, before a deployment or combat."),
        ),
        Step.COMBAT: (
            gettext("It is your turn, and a ship is about to attack."),
            gettext("It is {player}’s turn, and a ship is about to attack."),
        ),
        Step.END: (gettext("Your turn is about to end."), gettext("{player}’s turn is about to end.")),
    }.get(step, (gettext("It is your turn."), gettext("It is {player}’s turn.")))


def _follow_up(kind: str, question: Question, reader: Reader) -> str:
    if kind is Ask.NUMBER:
        if not (about := question.about) and not question.price:
            return gettext("Pick a number.")
        return (
            gettext("Durability for {about}.").format(about=_name(about, reader))
            if about
            else gettext("Each costs {price}.").format(price=resources_in_words(question.price))
        )
    if kind is Ask.TARGET and question.choice is None:
        return gettext("Put them in order: pick the one that goes nearest the top.")
    return occasion(question.cue, reader) if question.cue and question.cue.would else ""


def occasion(cue: Cue | None, reader: Reader) -> str:
    """The event that a reaction or a trigger answers."""
    if cue is None:
        return ""
    names = {"subject": _name(cue.subject, reader), "cause": _name(cue.cause, reader)}
    return str(
        capfirst(fill(str((WARNINGS if cue.would else CUES)[cue.happening]), **names, amount=cue.amount))
    )


def _name(thing: Thing | None, reader: Reader) -> str:
    described = ref(thing)
    return reader.owned_name(described) if described else gettext("a card")


def _main_phase(view: View, decision: Decision) -> str:
    can_deploy = any(isinstance(option, DeployCard) for option in decision.options)
    if SECOND_DRAW in decision.options:
        if not can_deploy:
            return gettext("You have nothing to deploy, so a second draw costs you nothing.")
        return gettext("Pick lit cards to deploy, as many as you can pay for.")
    if not view.may_deploy:
        return gettext("You drew a second card, so you do not deploy this turn. Actions still work.")
    return (
        gettext("Pick a lit card to deploy it.")
        if can_deploy
        else gettext("You have nothing more to deploy.")
    )
