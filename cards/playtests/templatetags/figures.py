import math
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from django import template

from cards.catalog.models import Revision
from engine.building.strengths import in_points
from engine.simulation.statistics import Estimate, quantile

register = template.Library()
register.filter("points", in_points)
MOST_BARS = 16


class Scale(NamedTuple):
    least: float
    most: float


WHOLE = Scale(0, 1)


@register.filter
def at(mapping: Mapping[Any, Any], key: Any) -> Any:
    return mapping[key]


@register.filter
def get(mapping: Mapping[Any, Any], key: Any) -> Any:
    return mapping.get(key)


@register.filter
def distinct_lists(lists: Iterable[dict[str, Any]]) -> list[dict[str, Any]]:
    """A variant can be an opponent too."""
    return list({(each["name"], *each["cards"]): each for each in lists}.values())


@register.filter
def faction(revision: Revision) -> str:
    return revision.faction


@register.filter
def shares(histogram: Mapping[str, int], whole: Mapping[str, int] | None = None) -> list[tuple[str, float]]:
    """Chart rows in percent, with no gaps, and a long or thin tail in one. `whole` sets the axis."""
    axis = {int(number): count for number, count in (whole or histogram).items()}
    if not histogram:
        return []
    first = min(axis)
    last = min(quantile(axis, 0.995) or first, first + MOST_BARS - 1)
    counts = dict.fromkeys(range(first, last + 1), 0)
    for number, count in histogram.items():
        counts[min(int(number), last)] += count
    total = sum(counts.values())
    return [
        (f"{n}+" if n == last < max(axis) else str(n), 100 * count / total) for n, count in counts.items()
    ]


@register.filter
def by_turn(turns: list[dict[str, Any]], measure: str) -> list[tuple[int, float]]:
    """Chart rows for the turns that at least a twentieth of the games reached."""
    common = [turn for turn in turns[:MOST_BARS] if turn["games"] * 20 >= turns[0]["games"]]
    return [(turn["turn"], turn[measure]) for turn in common]


@register.filter
def best_first(cards: Iterable[dict[str, Any]]) -> list[dict[str, Any]]:
    return sorted(cards, key=lambda card: -card["win_rate"]["value"])


@register.simple_tag
def rate_scale(*estimates: Estimate | list[dict[str, Any]]) -> Scale:
    """The narrowest axis, in steps of five points, that holds these rates or the win rates of these rows."""
    rates = [
        rate
        for each in estimates
        for rate in ([row["win_rate"] for row in each] if isinstance(each, list) else [each])
        if rate["games"]
    ]
    least = math.floor(20 * min((rate["low"] for rate in rates), default=0)) / 20
    most = math.ceil(20 * max((rate["high"] for rate in rates), default=1)) / 20
    return Scale(least, max(most, least + 0.05))


@register.inclusion_tag("playtests/interval.html")
def rate_bar(estimate: Estimate, mark: float | None = 0.5, scale: Scale = WHOLE) -> dict[str, Any]:
    """A rate and its interval, with a line at `mark` if the axis reaches it."""
    mark = mark if mark is not None and scale.least <= mark <= scale.most else None
    return {"estimate": estimate, "is_rate": True} | _places(estimate, *scale, mark)


@register.filter
def widest_difference(rows: Iterable[dict[str, Any]]) -> float:
    """The `reach` that gives these rows' bars one axis."""
    return max([0.04, *(math.fabs(row["difference"][end]) for row in rows for end in ("low", "high"))])


@register.inclusion_tag("playtests/interval.html")
def difference_bar(estimate: Estimate, reach: float = 0.04) -> dict[str, Any]:
    reach = 1.25 * max(-estimate["low"], estimate["high"], reach)
    tone = "good" if estimate["low"] > 0 else "bad" if estimate["high"] < 0 else ""
    return {"estimate": estimate, "tone": tone} | _places(estimate, -reach, reach, 0)


def _places(estimate: Estimate, least: float, most: float, mark: float | None) -> dict[str, str]:
    values = {"value": estimate["value"], "low": estimate["low"], "high": estimate["high"], "mark": mark}
    return {name: f"{(x - least) / (most - least):.2%}" for name, x in values.items() if x is not None}


@register.inclusion_tag("playtests/card_name.html", takes_context=True)
def card_name(context: template.Context, card: str | Revision) -> dict[str, Any]:
    """A card of the report, which shows its face as it was played."""
    revision = context["revisions"][card] if isinstance(card, str) else card
    return {
        "revision": revision,
        "zoom": not context["job"].is_active,
    }
