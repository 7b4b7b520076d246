"""Reserves plans: the cards that go out and come in against an opponent."""

from collections.abc import Mapping
from dataclasses import dataclass
from uuid import UUID

from django.utils.translation import (
    gettext,
)

from cards.arsenals.contents import Contents, Line
from cards.arsenals.legality import legality_of, limit_of
from cards.arsenals.models import Arsenal, ReservesPlan
from cards.catalog.models import Card, Visitor, name_order
from engine.formats import Format
from fi_site.errors import Refused

MOST_PLANS = 12


@dataclass(frozen=True)
class Checked:
    plan: ReservesPlan
    out: list[tuple[Card, int]]
    into: list[tuple[Card, int]]
    after: Contents
    problems: list[str]
    """Edits of the list can spoil a plan, so it is checked whenever it is read."""


def checked_plans(arsenal: Arsenal, held: Contents, visitor: Visitor) -> list[Checked]:
    """Without those against a list that the visitor may not know of."""
    opponents = Arsenal.objects.owned_by(visitor) | Arsenal.objects.public()
    if arsenal.is_owned_by(visitor):
        opponents = Arsenal.objects.readable_by(visitor)
    plans = (
        arsenal.plans.filter(opponent__in=opponents).select_related("opponent").order_by("opponent__name_key")
    )
    return [check(plan, arsenal, held) for plan in plans]


def check(plan: ReservesPlan, arsenal: Arsenal, held: Contents) -> Checked:
    cards = Card.objects.with_faces().filter(uuid__in=plan.swaps).order_by(name_order())
    moves = [(card, plan.swaps[str(card.uuid)]) for card in cards]
    after = Contents([*held, *(Line(card, copies, -copies) for card, copies in moves)])
    problems = [
        (
            gettext("The main arsenal holds too few of {name}.")
            if line.main < 0
            else gettext("The reserves hold too few of {name}.")
        ).format(name=line.card.shown_name)
        for line in after
        if min(line.main, line.reserves) < 0
    ]
    if not problems:
        format, picks = Format(arsenal.format), limit_of(arsenal)
        known = legality_of(held, format, picks).problems
        problems = [each.fact for each in legality_of(after, format, picks).problems if each not in known]
    out, into = [(card, -n) for card, n in moves if n < 0], [(card, n) for card, n in moves if n > 0]
    return Checked(plan, out, into, after, problems)


def save_plan(arsenal: Arsenal, held: Contents, opponent: Arsenal, swaps: Mapping[UUID, int]) -> None:
    """A plan with no swaps is deleted."""
    plan = ReservesPlan(
        arsenal=arsenal, opponent=opponent, swaps={str(key): n for key, n in swaps.items() if n}
    )
    if not plan.swaps:
        arsenal.plans.filter(opponent=opponent).delete()
        return
    if problems := check(plan, arsenal, held).problems:
        raise Refused(
            gettext("After these swaps the arsenal could not be played. {problems}").format(
                problems=" ".join(problems)
            )
        )
    if arsenal.plans.exclude(opponent=opponent).count() >= MOST_PLANS:
        raise Refused(gettext("An arsenal has at most {limit} plans.").format(limit=MOST_PLANS))
    arsenal.plans.update_or_create(opponent=opponent, defaults={"swaps": plan.swaps})
