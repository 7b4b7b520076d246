from itertools import chain
from typing import Any

from cards.playtests.models import Kind
from cards.playtests.plans import Plan
from engine.simulation import findings
from engine.simulation.deals import Playtest
from engine.simulation.tally import Tally

FINDINGS = {
    Kind.GOLDFISH: findings.goldfish,
    Kind.MATCHUP: findings.matchup,
    Kind.SWAP: findings.swap,
    Kind.VARIANTS: findings.variants,
    Kind.TUNE: findings.tune,
}


def summarise(plan: Plan, playtest: Playtest, tally: Tally, named: findings.Namer = str) -> dict[str, Any]:
    """What a report's page, its download and the command line all show."""
    figures = playtest.figures(tally)
    sentences = chain(FINDINGS[plan["kind"]](figures, named), findings.gaps(figures, named))
    return figures | {
        "findings": list(sentences) if figures["games"] else [],
        "unsimulated": plan["unsimulated"],
        "bots": sorted({entry["bot"] for entry in plan["lists"]}),
        "seed": plan["seed"],
        "rules": plan["rules"],
    }
