"""Tells a player why a card cannot be played, or that it would fail."""

from engine.abilities.selectors import Kind
from engine.abilities.triggers import Limit
from engine.game.flow import legality
from engine.game.model.context import Context, Standing
from engine.game.model.decisions import Ask, DeployCard, UseText
from engine.game.model.script import Script
from engine.game.model.state import State, Step
from engine.game.model.things import HAND, Piece
from engine.game.queries import prices, prospects, restrictions
from engine.language import all_of, gettext, gettext_noop
from engine.protocol import Decision
from engine.resources import CREDITS
from engine.terms import resources_in_words

_LIMITS = {
    Limit.ONCE_PER_TURN: gettext_noop("It can be used only once per turn."),
    Limit.TWICE_PER_TURN: gettext_noop("It can be used only twice per turn."),
    Limit.THRICE_PER_TURN: gettext_noop("It can be used only 3 times per turn."),
    Limit.ONCE_PER_GAME: gettext_noop("It can be used only once per game."),
    Limit.WHEN_DEPLOYING: gettext_noop("It can be used only when you could deploy."),
    Limit.MAIN_PHASE: gettext_noop("It can be used only in your main phase."),
    Limit.YOUR_TURN: gettext_noop("It can be used only on your turn."),
    Limit.OPPONENTS_TURN: gettext_noop("It can be used only on an opponent's turn."),
    Limit.BEFORE_ATTACKING: gettext_noop("It can be used only before attacking."),
    Limit.YOUR_TURN_START: gettext_noop("It can be used only at the beginning of your turn."),
    Limit.OPPONENTS_TURN_START: gettext_noop("It can be used only at the beginning of an opponent's turn."),
}


def why_not(state: State, decision: Decision | None, piece: Piece) -> str | None:
    options = decision.options if decision else ()
    if any(isinstance(option, DeployCard | UseText) and option.card is piece for option in options):
        return None
    if piece.pile is HAND and piece.blueprint.is_deployed:
        return _why_not_deploy(state, piece) or _why_not_now(state, decision)
    if piece.pile is HAND and piece.kind is Kind.ADD_ON:
        at_main = decision is not None and decision.kind is Ask.MAIN
        no_host = gettext("None of your cards can take it.") if at_main else _why_not_now(state, decision)
        return _why_not_deploy(state, piece) or no_host
    powers = [power for power in state.players[piece.owner].powers if power[1].context.source is piece]
    if powers:
        return _why_not_use(state, *powers[0]) or _why_not_now(state, decision)
    if piece.pile is not HAND:
        return gettext("It has no Action ability.")
    if piece.blueprint.text.play is None:
        return gettext("Its text is not simulated.")
    return _too_dear(state, piece, prices.cost(state, piece)) or gettext(
        "A reaction needs the event that it names."
    )


def _why_not_deploy(state: State, piece: Piece) -> str | None:
    if state.active.seat != piece.owner:
        return gettext("Ships and structures are deployed on your own turn.")
    if state.step in (Step.START, Step.DRAW):
        return gettext("Ships and structures are deployed after your draw.")
    if state.step is not Step.MAIN:
        return gettext("Ships and structures are deployed before combat.")
    if not state.may_deploy:
        return gettext("You drew a second card instead of deploying this turn.")
    if not (lanes := restrictions.open_lanes(state, piece)):
        return gettext("Card text allows it in none of your slots.")
    return _too_dear(state, piece, min((prices.cost(state, piece, lane) for lane in lanes), key=len))


def _why_not_use(state: State, script: Script, standing: Standing) -> str | None:
    source = standing.context.source
    if standing.muted:
        return gettext("Its text does not work now.")
    obstacle = legality.obstacle(
        state, script, legality.reading(state, script, standing, standing.context.seat)
    )
    if isinstance(obstacle, Limit):
        return gettext(_LIMITS[obstacle])
    return _too_dear(state, source, prices.price_of(state, script, source)) or (
        obstacle and gettext(obstacle)
    )


def _too_dear(state: State, piece: Piece, price: str) -> str | None:
    player = state.players[piece.owner]
    if not (missing := prices.lacking(state, player, price, prices.funds(state, player))):
        return None
    needs = [resources_in_words(missing.replace(CREDITS, ""))] if missing.strip(CREDITS) else []
    if CREDITS in missing:
        needs.append(gettext("{credits} of any resource").format(credits=missing.count(CREDITS)))
    if player.scrap:
        return gettext("You are short of {needs}, even with recycling.").format(needs=all_of(needs))
    return gettext("You are short of {needs}.").format(needs=all_of(needs))


def _why_not_now(state: State, decision: Decision | None) -> str:
    if state.chain:
        return gettext("It must wait until the chain has resolved.")
    if decision and decision.kind not in (Ask.MAIN, Ask.WINDOW, Ask.ATTACK):
        return gettext("Answer the question first.")
    return gettext("It is not your moment to act.")


def would_fail(state: State, piece: Piece, lane: int | None) -> bool:
    blueprint = piece.blueprint
    for script, opening in blueprint.demands:
        context = Context(piece, {}, script)
        if lane is not None and blueprint.is_deployed:
            context.spared = state.players[piece.owner].row_of(piece)[lane]
        if not prospects.can_do_in_full(state, opening.effects, context):
            return True
    return False
