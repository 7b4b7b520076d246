"""What a decision asks, in words that teach the game."""

from django.utils.text import capfirst

from cards.table.invaders.wording import Reader
from engine.abilities.effects import LoseResources
from engine.abilities.triggers import Happening
from engine.game.model.decisions import SECOND_DRAW, Ask, Cue, DeployCard, Question, UseText
from engine.game.model.log import ref
from engine.game.model.state import Step
from engine.game.model.things import Thing
from engine.game.seats.view import View
from engine.protocol import Decision
from engine.terms import resources_in_words

TITLES = {
    Ask.MAIN: "Your move",
    Ask.ATTACK: "Which ship attacks next?",
    Ask.WINDOW: "You can act now",
    Ask.REACT: "You can react",
    Ask.ORDER: "Which happens first?",
    Ask.TARGET: "Make your choice",
    Ask.SLOT: "Choose a slot",
    Ask.PAYMENT: "How will you pay?",
    Ask.RECYCLE: "Which card will you recycle?",
    Ask.MAY: "Will you?",
    Ask.BURY: "Top or bottom?",
    Ask.RESOURCE: "Which resource will you gain?",
    Ask.BRANCH: "Choose one",
    Ask.NUMBER: "How much?",
}
HELP = {
    Ask.ATTACK: "Each ship attacks once. The arrows show what it will hit.",
    Ask.ORDER: "You choose the order of your cards.",
    Ask.TARGET: "Pick what it applies to.",
    Ask.SLOT: "Pick one of the lit slots.",
    Ask.PAYMENT: "What you do not spend lasts until your next turn.",
    Ask.RECYCLE: "Your arsenal is empty, and you must have a card to draw.",
}
MOMENTS = {
    Step.START: "{} turn is starting.",
    Step.MAIN: "It is {} turn, before a deployment or combat.",
    Step.COMBAT: "It is {} turn, and a ship is about to attack.",
    Step.END: "{} turn is about to end.",
}
CUES = {
    Happening.DEPLOY: "{subject} is being deployed.",
    Happening.REPLACE: "{subject} is replaced.",
    Happening.DESTROY: "{subject} is destroyed.",
    Happening.ATTACK: "{cause} is about to hit {subject}.",
    Happening.LOSS: "{subject} has lost durability.",
    Happening.REGAIN: "{subject} has regained durability.",
    Happening.RECYCLE: "{subject} is recycled.",
    Happening.SCRAP: "{subject} has gone to the scrap pile.",
    Happening.SPEND: "A resource has been spent.",
    Happening.GENERATE: "{subject} is giving its income.",
    Happening.USE: "{subject} is about to resolve.",
    Happening.DRAW: "A card has been drawn.",
    Happening.SECOND_DRAW: "A second draw is being taken.",
    Happening.PREDICT: "A player has predicted.",
    Happening.DENY: "A player has been denied.",
    Happening.BASE_FALLS: "{subject} is about to fall.",
    Happening.TURN_START: "A turn is starting.",
    Happening.TURN_END: "A turn is ending.",
    Happening.ATTACKED: "{cause} has attacked {subject}.",
    Happening.FAIL: "{subject} has failed.",
    Happening.SEND: "{subject} has been sent away.",
    Happening.LEAVE: "{subject} has left the grid.",
    Happening.MOVE: "{subject} has changed lanes.",
    Happening.COMBAT_START: "Combat is starting.",
    Happening.COMBAT_END: "Combat is over.",
    Happening.GAIN: "A player has gained resources.",
}
WARNINGS = {
    Happening.LOSS: "{subject} is about to lose {amount}.",
    Happening.REGAIN: "{subject} is about to regain {amount}.",
    Happening.DESTROY: "{subject} is about to be destroyed.",
    Happening.SCRAP: "{subject} is about to go to the scrap pile.",
    Happening.REPLACE: "{subject} is about to be replaced.",
    Happening.DRAW: "A card is about to be drawn.",
    Happening.PREDICT: "A player is about to predict.",
}


def title(decision: Decision) -> str:
    if decision.kind is Ask.MAIN and SECOND_DRAW in decision.options:
        return "Deploy, or draw again"
    if decision.kind is Ask.RESOURCE and isinstance(decision.subject.effect, LoseResources):
        return f"Which resource will {'they' if decision.subject.effect.you_choose else 'you'} lose?"
    return TITLES[Ask(decision.kind)]


def explanation(view: View, decision: Decision, reader: Reader) -> str:
    question: Question = decision.subject or Question(None)
    match decision.kind:
        case Ask.MAIN:
            combat = "" if view.has_combat else " You have no combat in the first round."
            return _main_phase(view, decision) + combat
        case Ask.WINDOW:
            moment = MOMENTS.get(view.step, "It is {} turn.").format(reader.whose(view.active))
            has_text = any(isinstance(option, UseText) for option in decision.options)
            how = "Pick a lit card to use it." if has_text else "Open your scrap pile to recycle a card."
            return f"{capfirst(moment)} {how}"
        case Ask.RECYCLE if question.price:
            return f"Recycle from your scrap pile to pay {resources_in_words(question.price)}."
        case Ask.BURY if question.about:
            card = reader.name(ref(question.about) or {})
            return f"{card} is on top of {reader.whose(question.about.owner)} arsenal."
        case Ask.TARGET if question.about:
            return f"This changes a target: {_name(question.about, reader)}."
        case Ask.TARGET | Ask.NUMBER | Ask.MAY if help := _follow_up(decision.kind, question, reader):
            return help
    return HELP.get(Ask(decision.kind), "")


def _follow_up(kind: str, question: Question, reader: Reader) -> str:
    if kind is Ask.NUMBER:
        if not (about := question.about) and not question.price:
            return "Pick a number."
        return (
            f"Durability for {_name(about, reader)}."
            if about
            else f"Each costs {resources_in_words(question.price)}."
        )
    if kind is Ask.TARGET and question.choice is None:
        return "Put them in order: pick the one that goes nearest the top."
    return occasion(question.cue, reader) if question.cue and question.cue.would else ""


def occasion(cue: Cue | None, reader: Reader) -> str:
    """The event that a reaction or a trigger answers."""
    if cue is None:
        return ""
    names = {"subject": _name(cue.subject, reader), "cause": _name(cue.cause, reader)}
    return str(capfirst((WARNINGS if cue.would else CUES)[cue.happening].format(**names, amount=cue.amount)))


def _name(thing: Thing | None, reader: Reader) -> str:
    described = ref(thing)
    return reader.owned_name(described) if described else "a card"


def _main_phase(view: View, decision: Decision) -> str:
    can_deploy = any(isinstance(option, DeployCard) for option in decision.options)
    if SECOND_DRAW in decision.options:
        if not can_deploy:
            return "You have nothing to deploy, so a second draw costs you nothing."
        return "Pick lit cards to deploy, as many as you can pay for."
    if not view.may_deploy:
        return "You drew a second card, so you do not deploy this turn. Actions still work."
    return "Pick a lit card to deploy it." if can_deploy else "You have nothing more to deploy."
