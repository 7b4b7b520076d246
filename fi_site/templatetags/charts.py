from collections.abc import Iterable
from typing import Any

from django import template

register = template.Library()


@register.inclusion_tag("site/bar_chart.html")
def bar_chart(
    rows: Iterable[tuple[object, float]], label: str, unit: str = "", digits: int = 0
) -> dict[str, Any]:
    """Columns from (name, value) rows, each with its number above it."""
    rows = list(rows)
    tallest = max((value for _name, value in rows), default=0) or 1
    bars = [
        {"name": name, "value": f"{value:,.{digits}f}{unit}", "height": f"{100 * value / tallest:.1f}"}
        for name, value in rows
    ]
    return {"bars": bars, "label": label}
