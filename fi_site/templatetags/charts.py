from collections.abc import Iterable, Mapping
from typing import Any

from django import template

from engine.language import number

register = template.Library()
_TALLEST = 84
"""In percent of a chart's height. The rest is for the number on top."""

Value = float | Mapping[str, float]


@register.inclusion_tag("site/bar_chart.html")
def bar_chart(
    rows: Iterable[tuple[object, Value]], label: str, unit: str = "", digits: int = 0
) -> dict[str, Any]:
    """Columns from (name, value) rows, each with its number on top. A value may be split by faction."""
    split = [(name, value if isinstance(value, Mapping) else {"": value}) for name, value in rows]
    scale = _TALLEST / (max((sum(parts.values()) for _, parts in split), default=0) or 1)
    bars = []
    for name, parts in split:
        top, blocks = 100.0, []
        for faction, value in parts.items():
            top -= value * scale
            blocks.append({"faction": faction, "top": f"{top:.1f}%", "height": f"{value * scale:.1f}%"})
        total = number(sum(parts.values()), f",.{digits}f", unit)
        bars.append({"name": name, "value": total, "top": f"{top:.1f}%", "blocks": blocks})
    return {"bars": bars, "label": label}
