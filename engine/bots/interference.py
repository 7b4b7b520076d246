"""What stopping, blunting or turning aside something on the chain would gain the appraiser's seat."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any

from engine.abilities import effects as e
from engine.abilities.selectors import CAUSE, SUBJECT, Chosen, Selector, This
from engine.bots.profiles import profile_of
from engine.game.model.context import Context
from engine.game.model.things import GRID, Link, Thing, on_grid, with_durability

if TYPE_CHECKING:
    from engine.bots.appraisal import Appraiser


def resolving(a: Appraiser, link: Link, old: Thing | None = None, new: Thing | None = None) -> float:
    """The gain if an action, reaction, attack or deployment goes through, with any target changed."""
    source = link.source
    if link.failed or link in a.weighing:
        return 0.0
    if link.script is None:
        if source.pile is GRID:
            return -a.outlook.rearming(source, -a.view.weapons(source))
        return a.outlook.stake(link.owner) * profile_of(source.blueprint).total
    reading = _reading(a, link)
    reading.picks = {
        key: [new if new and thing is old else thing for thing in things]
        for key, things in link.picks.items()
    }
    a.weighing.append(link)
    gain = a.effects(sum(link.script.lines, ()), reading)
    a.weighing.pop()
    return gain


def _reading(a: Appraiser, link: Link) -> Context:
    reading = a.view.imagine(link.source)
    reading.script, reading.names = link.script, dict(link.names)
    return reading


def _links(a: Appraiser, selector: Selector, reading: Context) -> list[Link]:
    things = a.view.select(selector, reading)
    return [
        link
        for link in a.view.chain
        if not link.started
        and (link in things or (not link.script and any(t in things for t in (link.source, *link.targets))))
    ]


def _fail(a: Appraiser, effect: e.Fail, reading: Context) -> float:
    if isinstance(effect.what, This):
        return a.failing(reading)
    return -sum([resolving(a, link) for link in _links(a, effect.what, reading)])


def _prevent_loss(a: Appraiser, effect: e.PreventLoss, reading: Context) -> float:
    gain = 0.0
    for link in _links(a, effect.what, reading):
        if not link.prevented:
            gain -= resolving(a, link)
            a.harmless = True
            gain += resolving(a, link) if link.script else 0.0
            a.harmless = False
    return gain


def _retarget(a: Appraiser, effect: e.Retarget, reading: Context) -> float:
    side = 1 if a.outlook.stake(reading.source.owner) > 0 else -1
    gains = [
        gain
        for link in _links(a, effect.use, reading)
        for old in link.targets
        if (gain := retargeting(a, effect, link, old, reading)) is not None
    ]
    reading.done = bool(gains)
    return max(gains, key=lambda gain: side * gain, default=0.0)


def retargeting(a: Appraiser, effect: e.Retarget, link: Link, old: Thing, reading: Context) -> float | None:
    """The gain from changing one target; None if it has no alternative."""
    gains = [resolving(a, link, old, new) for new in _alternatives(a, effect, link, old, reading)]
    gains.sort(reverse=a.outlook.stake(reading.source.owner) > 0)
    if effect.how is e.Retargeting.OWNER_CHOOSES:
        gains = gains[-1:]
    elif effect.how is e.Retargeting.OWNER_CHOOSES_OF_TWO:
        gains = gains[1:]
    return gains[0] - resolving(a, link) if gains else None


def _alternatives(
    a: Appraiser, effect: e.Retarget, link: Link, old: Thing, reading: Context
) -> Iterator[Thing]:
    choices: tuple[Chosen, ...] = link.script.targets if link.script else ()
    allowed = None if effect.to is None else a.view.select(effect.to, reading)
    announced = _reading(a, link)
    for choice in choices:
        if old in link.picks[id(choice)]:
            for new in a.view.select(choice.among, announced):
                if (
                    new not in link.targets
                    and a.view.can_target(new, link.source, link.script)
                    and (new.kind is old.kind or not effect.same_kind)
                    and (new.owner == old.owner or not effect.same_owner)
                    and (allowed is None or new in allowed)
                ):
                    yield new


def _redirect_attack(a: Appraiser, effect: e.Redirect, reading: Context) -> float:
    gain = 0.0
    for ship in on_grid(reading.names.get(CAUSE.name, [])):
        weapons = a.view.weapons(ship)
        for body in with_durability(a.view.select(effect.to, reading))[:1]:
            if body not in reading.names[SUBJECT.name]:
                loss = a.view.loss(body, weapons, ship, by_weapons=True)
                gain += a.outlook.rearming(ship, -weapons) + a.outlook.change(body, -loss)
    return gain


HANDLERS: dict[type, Callable[[Appraiser, Any, Context], float]] = {
    e.Fail: _fail,
    e.PreventLoss: _prevent_loss,
    e.Retarget: _retarget,
    e.Redirect: _redirect_attack,
}
