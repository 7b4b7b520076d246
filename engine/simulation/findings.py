"""What matters most in a report's figures, in plain sentences."""

from collections.abc import Iterator, Mapping
from typing import Any

from engine.simulation.statistics import Estimate

Figures = Mapping[str, Any]
WORTH_MENTIONING = 0.15
REMEDIES = {
    "resource starvation": "More free cards with income, or cheaper cards, would help.",
    "card starvation": "A few stronger cards would give your income something to do.",
    "lack of options": "More cheap cards, or more ways to draw, would give you choices.",
}


def percent(estimate: Estimate) -> str:
    if not estimate["games"]:
        return "no games"
    return f"{estimate['value']:.1%} ({estimate['low']:.1%} to {estimate['high']:.1%})"


def points(estimate: Estimate) -> str:
    return "{:+.1f} points ({:+.1f} to {:+.1f})".format(
        100 * estimate["value"], 100 * estimate["low"], 100 * estimate["high"]
    )


def listing(copies: Mapping[str, int]) -> str:
    return ", ".join(f"{count} {name}" for name, count in copies.items()) or "nothing"


def gaps(figures: Figures) -> Iterator[str]:
    """The games that a report's conclusions do not rest on."""
    if looped := figures["looped"]:
        cards = f" of {', '.join(figures['loop_cards'])}" if figures["loop_cards"] else ""
        yield f"An endless loop{cards} stopped {looped:,} game{'s' * (looped > 1)}."
    if figures["left_out"]:
        yield f"The win rates leave out unfinished games ({figures['left_out']:,}), which count for nobody."
    if figures["no_games"]:
        yield f"No game was played against {', '.join(figures['no_games'])}. Ask for more games."


def goldfish(figures: Figures) -> Iterator[str]:
    kills = figures["kill_turn"]
    if kills["mean"] is None:
        if not figures["looped"]:
            yield (
                "This arsenal never destroyed a base, even unopposed. "
                "It needs armed ships that it can pay for."
            )
        return
    yield (
        f"Unopposed, it destroys a base on turn {kills['mean']:.1f} on average: half of its kills "
        f"come by turn {kills['median']}, and nine in ten by turn {kills['nine_in_ten']}."
    )
    if unfinished := figures["unfinished"] - figures["looped"]:
        yield f"{unfinished:,} of its {figures['games']:,} games ended without a kill."
    if "watched" in figures:
        yield from _goldfish_advice(figures)


def _goldfish_advice(figures: Figures) -> Iterator[str]:
    problem, frequency = max(figures["problems"].items(), key=lambda item: item[1]["value"])
    if frequency["value"] >= WORTH_MENTIONING:
        yield f"Its main early trouble is {problem} ({frequency['value']:.0%} of games). {REMEDIES[problem]}"
    else:
        yield f"Its early game is smooth: each early problem shows in under {WORTH_MENTIONING:.0%} of games."
    judged = [card for card in figures["cards"] if not card["needs_opponent"] and card["unplayable"]]
    if judged and (stuck := max(judged, key=lambda card: card["unplayable"]))["unplayable"] > 0.5:
        yield f"{stuck['name']} waits longest, stuck on {stuck['unplayable']:.0%} of its turns in hand."
    if (best := max(figures["cards"], key=lambda card: card["damage"] or 0))["damage"]:
        yield f"{best['name']} hits hardest, with {best['damage']:.1f} damage in a game where it is drawn."


def matchup(figures: Figures) -> Iterator[str]:
    mine, *others = figures["arsenals"]
    if figures["unfinished"] == figures["games"]:
        yield "No game was finished, so nothing can be said about who wins."
        return
    wins, duels = mine["win_rate"], [other for other in others if other.get("beaten", {}).get("games")]
    fair = figures["even_share"]
    standing = (
        "above" if wins["low"] > fair else "below" if wins["high"] < fair else "not clearly different from"
    )
    yield (
        f"{mine['name']} wins {percent(wins)} of its {'finished ' * bool(figures['left_out'])}games, "
        f"{standing} an even {fair:.0%}."
    )
    first, later = mine["going_first"], mine["going_later"]
    if first["games"] and later["games"]:
        yield f"It wins {first['value']:.0%} when it goes first, and {later['value']:.0%} when it does not."
    if len(duels) > 1:
        hardest = min(duels, key=lambda other: other["beaten"]["value"])
        yield f"It does worst against {hardest['name']}, winning {percent(hardest['beaten'])}."
    for threat in figures.get("threats", [])[:1]:
        yield (
            f"The card that hurts most is {threat['name']}: "
            f"when {threat['arsenal']} draws it early, the win rate is "
            f"{threat['win_rate']['value']:.0%} rather than {threat['otherwise']['value']:.0%}."
        )
    if figures["draws"]:
        yield f"Nobody won the drawn games ({figures['draws']:,})."


def variants(figures: Figures) -> Iterator[str]:
    first, *others = figures["variants"]
    best = max(figures["variants"], key=lambda variant: variant["win_rate"]["value"])
    yield f"{best['name']} wins most: {percent(best['win_rate'])}."
    for other in others:
        difference = other["difference"]
        if difference["low"] > 0 or difference["high"] < 0:
            way = "better" if difference["low"] > 0 else "worse"
            yield f"{other['name']} is {way} than {first['name']}, by {points(difference)}."
        else:
            yield f"{other['name']} is not clearly different from {first['name']}."


def swap(figures: Figures) -> Iterator[str]:
    if not figures["difference"]["games"]:
        yield "This test cannot judge the change: no pair of games was finished."
        return
    if figures["verdict"] == "cannot judge":
        yield (
            f"This test cannot judge the change, because of {', '.join(figures['cannot_judge'])}: "
            "the games leave out some of the text, the bot never played the card, "
            "or it makes an endless loop."
        )
        return
    yield {
        "better": "The change is better.",
        "worse": "The change is worse.",
        "no clear difference": "There is no clear difference.",
    }[figures["verdict"]]
    yield (
        f"The win rate goes from {figures['before']['value']:.1%} to {figures['after']['value']:.1%}, "
        f"a difference of {points(figures['difference'])}."
    )


def tune(figures: Figures) -> Iterator[str]:
    if figures["suggestions"]:
        best = figures["suggestions"][0]
        yield f"The best change adds {points(best['difference'])} of win rate, measured on fresh seeds."
        yield f"Take out {listing(best['out'])}. Put in {listing(best['in'])}."
    elif not figures["win_rate"]["games"]:
        yield "No game was finished, so no swap could be judged."
    elif not figures["candidates"]:
        yield "None of the chosen cards could come in: each is at its limit, unsimulated or unaffordable."
    else:
        unlock = ", unlock some cards" if figures["locked"] else ""
        yield f"No swap was clearly better. Play more games{unlock} or choose from more cards."
    if unplayed := [name for name in figures["held_back"] if name in figures["locked"]]:
        yield (
            f"Tune left {', '.join(unplayed)} alone. A card that the bot never plays may be one that the "
            "arsenal cannot pay for: if so, tune again with such cards unlocked."
        )
