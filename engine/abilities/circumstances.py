"""Tests of what a thing is doing, or of how it stands to another."""

from __future__ import annotations

from dataclasses import dataclass

from engine.abilities.selectors import THIS, Selector, Test, Zone


@dataclass(frozen=True, slots=True)
class Attacking(Test):
    """A ship in the middle of its attack, on one of `target` or on anything."""

    target: Selector | None = None


@dataclass(frozen=True, slots=True)
class InLaneOf(Test):
    """A card that is in the lane of `of`, on either side, or is being deployed there."""

    of: Selector = THIS
    beside: bool = False
    """In a lane next to that one instead."""


@dataclass(frozen=True, slots=True)
class JustDeployed(Test):
    """This turn."""


@dataclass(frozen=True, slots=True)
class DeployedFrom(Test):
    zone: Zone


@dataclass(frozen=True, slots=True)
class OfNamedKind(Test):
    """Of the card type or faction that `Name` picked."""


@dataclass(frozen=True, slots=True)
class IsCard(Test):
    """An action or reaction that is a card, and not an ability."""


@dataclass(frozen=True, slots=True)
class Threatening(Test):
    """An action or reaction whose text may make some of `things` lose durability."""

    things: Selector


@dataclass(frozen=True, slots=True)
class SharesFaction(Test):
    things: Selector
