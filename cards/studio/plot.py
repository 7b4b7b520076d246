"""Each card's strength against its cost, placed in percent of the chart."""

import math
from collections import defaultdict
from typing import Any

from django.utils.translation import gettext

from cards.studio.reports import Row

DEAREST = 8


def plot(rows: list[Row], fair: dict[str, float]) -> dict[str, Any]:
    columns = defaultdict(list)
    for row in rows:
        if row.revision and row.figures["value"] is not None:
            columns[min(len(row.revision.cost), DEAREST)].append(row)
    values = [*fair.values(), *(row.figures["value"] for column in columns.values() for row in column)]
    step = 5 if max(values) - min(values) < 0.3 else 10
    least, most = (
        step * rounded(100 * end / step)
        for rounded, end in ((math.floor, min(values)), (math.ceil, max(values)))
    )
    width = 100 / (max(columns, default=0) + 1)

    def height(value: float) -> float:
        return float(100 * (most - 100 * value) / (most - least or 1))

    return {
        "dots": [
            # Cards of one cost are spread over its column, or they would hide each other.
            {
                "row": row,
                "x": f"{width * (cost + 0.15 + 0.7 * ((place * 0.618 + 0.5) % 1)):.1f}%",
                "y": f"{height(row.figures['value']):.1f}%",
            }
            for cost, column in columns.items()
            for place, row in enumerate(column)
        ],
        "costs": [
            {
                "name": f"{cost}+" if cost == DEAREST else cost or gettext("Free"),
                "x": f"{width * (cost + 0.5):.1f}%",
            }
            for cost in range(max(columns, default=0) + 1)
        ],
        "lines": [{"points": n / 100, "y": f"{height(n / 100):.1f}%"} for n in range(least, most + 1, step)],
        "band": {
            "y": f"{height(fair['most']):.1f}%",
            "height": f"{height(fair['least']) - height(fair['most']):.1f}%",
        },
    }
