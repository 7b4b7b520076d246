"""What matters most in a report's figures, in plain sentences."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from engine.language import all_of, fill, gettext, gettext_noop, ngettext, number
from engine.simulation.goldfish import NO_CARDS, NO_OPTIONS, NO_RESOURCES
from engine.simulation.statistics import Estimate

Figures = Mapping[str, Any]
Namer = Callable[[str], str]
"""Gives a card's name as the reader knows it, from the name in the figures."""
WORTH_MENTIONING = 0.15
TROUBLES = {
    NO_RESOURCES: gettext_noop(
        "Its main early trouble is resource starvation ({share} of games). "
        "More free cards with income, or cheaper cards, would help."
    ),
    NO_CARDS: gettext_noop(
        "Its main early trouble is card starvation ({share} of games). "
        "A few stronger cards would give your income something to do."
    ),
    NO_OPTIONS: gettext_noop(
        "Its main early trouble is lack of options ({share} of games). "
        "More cheap cards, or more ways to draw, would give you choices."
    ),
}


def percent(estimate: Estimate) -> str:
    if not estimate["games"]:
        return gettext("no games")
    value, low, high = (number(x, ".1%") for x in (estimate["value"], estimate["low"], estimate["high"]))
    return gettext("{value} ({low} to {high})").format(value=value, low=low, high=high)


def points(estimate: Estimate) -> str:
    value, low, high = (
        number(100 * x, "+.1f") for x in (estimate["value"], estimate["low"], estimate["high"])
    )
    return gettext("{value} points ({low} to {high})").format(value=value, low=low, high=high)


def listing(copies: Mapping[str, int], named: Namer = str) -> str:
    return ", ".join(f"{count} {named(name)}" for name, count in copies.items()) or gettext("nothing")


def _share(value: float) -> str:
    return number(value, ".0%")


def gaps(figures: Figures, named: Namer = str) -> Iterator[str]:
    """The games that a report's conclusions do not rest on."""
    if looped := figures["looped"]:
        if cards := ", ".join(map(named, figures["loop_cards"])):
            stopped = ngettext(
                "An endless loop of {cards} stopped {count} game.",
                "An endless loop of {cards} stopped {count} games.",
                looped,
            )
        else:
            stopped = ngettext(
                "An endless loop stopped {count} game.", "An endless loop stopped {count} games.", looped
            )
        yield stopped.format(cards=cards, count=number(looped))
    if figures["left_out"]:
        yield gettext("The win rates leave out unfinished games ({count}), which count for nobody.").format(
            count=number(figures["left_out"])
        )
    if figures["no_games"]:
        yield gettext("No game was played against {arsenals}. Ask for more games.").format(
            arsenals=", ".join(figures["no_games"])
        )


def goldfish(figures: Figures, named: Namer = str) -> Iterator[str]:
    kills = figures["kill_turn"]
    if kills["mean"] is None:
        if not figures["looped"]:
            yield gettext(
                "This arsenal never destroyed a base, even unopposed. "
                "It needs armed ships that it can pay for."
            )
        return
    yield gettext(
        "Unopposed, it destroys a base on turn {mean} on average: half of its kills "
        "come by turn {median}, and nine in ten by turn {nine_in_ten}."
    ).format_map(kills | {"mean": number(kills["mean"], ".1f")})
    if unfinished := figures["unfinished"] - figures["looped"]:
        yield gettext("{count} of its {games} games ended without a kill.").format(
            count=number(unfinished), games=number(figures["games"])
        )
    if "watched" in figures:
        yield from _goldfish_advice(figures, named)


def _goldfish_advice(figures: Figures, named: Namer) -> Iterator[str]:
    problem, frequency = max(figures["problems"].items(), key=lambda item: item[1]["value"])
    if frequency["value"] >= WORTH_MENTIONING:
        yield gettext(TROUBLES[problem]).format(share=_share(frequency["value"]))
    else:
        yield gettext("Its early game is smooth: each early problem shows in under {share} of games.").format(
            share=_share(WORTH_MENTIONING)
        )
    judged = [card for card in figures["cards"] if not card["needs_opponent"] and card["unplayable"]]
    if judged and (stuck := max(judged, key=lambda card: card["unplayable"]))["unplayable"] > 0.5:
        yield gettext("{card} waits longest, stuck on {share} of its turns in hand.").format(
            card=named(stuck["name"]), share=_share(stuck["unplayable"])
        )
    if (best := max(figures["cards"], key=lambda card: card["damage"] or 0))["damage"]:
        yield gettext("{card} hits hardest, with {damage} damage in a game where it is drawn.").format(
            card=named(best["name"]), damage=number(best["damage"], ".1f")
        )


def matchup(figures: Figures, named: Namer = str) -> Iterator[str]:
    mine, *others = figures["arsenals"]
    if figures["unfinished"] == figures["games"]:
        yield gettext("No game was finished, so nothing can be said about who wins.")
        return
    yield _standing(figures).format(
        arsenal=mine["name"], rate=percent(mine["win_rate"]), even=_share(figures["even_share"])
    )
    first, later = mine["going_first"], mine["going_later"]
    if first["games"] and later["games"]:
        yield gettext("It wins {first} when it goes first, and {later} when it does not.").format(
            first=_share(first["value"]), later=_share(later["value"])
        )
    duels = [other for other in others if other.get("beaten", {}).get("games")]
    if len(duels) > 1:
        hardest = min(duels, key=lambda other: other["beaten"]["value"])
        yield gettext("It does worst against {arsenal}, winning {rate}.").format(
            arsenal=hardest["name"], rate=percent(hardest["beaten"])
        )
    for threat in figures.get("threats", [])[:1]:
        yield gettext(
            "The card that hurts most is {card}: "
            "when {arsenal} draws it early, the win rate is {rate} rather than {otherwise}."
        ).format(
            card=named(threat["name"]),
            arsenal=threat["arsenal"],
            rate=_share(threat["win_rate"]["value"]),
            otherwise=_share(threat["otherwise"]["value"]),
        )
    if figures["draws"]:
        yield gettext("Nobody won the drawn games ({count}).").format(count=number(figures["draws"]))


def _standing(figures: Figures) -> str:
    wins, even = figures["arsenals"][0]["win_rate"], figures["even_share"]
    if wins["low"] > even:
        of_all = gettext("{arsenal} wins {rate} of its games, above an even {even}.")
        of_finished = gettext("{arsenal} wins {rate} of its finished games, above an even {even}.")
    elif wins["high"] < even:
        of_all = gettext("{arsenal} wins {rate} of its games, below an even {even}.")
        of_finished = gettext("{arsenal} wins {rate} of its finished games, below an even {even}.")
    else:
        of_all = gettext("{arsenal} wins {rate} of its games, not clearly different from an even {even}.")
        of_finished = gettext(
            "{arsenal} wins {rate} of its finished games, not clearly different from an even {even}."
        )
    return of_finished if figures["left_out"] else of_all


def variants(figures: Figures, named: Namer = str) -> Iterator[str]:
    first, *others = figures["variants"]
    rate = max((variant["win_rate"] for variant in figures["variants"]), key=lambda each: each["value"])
    best = [
        variant["name"] for variant in figures["variants"] if variant["win_rate"]["value"] == rate["value"]
    ]
    yield ngettext("{arsenal} wins most: {rate}.", "{arsenal} win most: {rate}.", len(best)).format(
        arsenal=all_of(best), rate=percent(rate)
    )
    alike = []
    for other in others:
        difference = other["difference"]
        if difference["low"] <= 0 <= difference["high"]:
            alike.append(other["name"])
            continue
        verdict = (
            gettext("{other} is better than {first}, by {points}.")
            if difference["low"] > 0
            else gettext("{other} is worse than {first}, by {points}.")
        )
        yield verdict.format(other=other["name"], first=first["name"], points=points(difference))
    if alike:
        yield ngettext(
            "{other} is not clearly different from {first}.",
            "{other} are not clearly different from {first}.",
            len(alike),
        ).format(other=all_of(alike), first=first["name"])


def swap(figures: Figures, named: Namer = str) -> Iterator[str]:
    if not figures["difference"]["games"]:
        yield gettext("This test cannot judge the change: no pair of games was finished.")
        return
    if figures["cannot_judge"]:
        yield fill(
            gettext(
                "This test cannot judge the change, because of {cards}: "
                "the games leave out some of the text, the bot never played the card, "
                "or it makes an endless loop."
            ),
            cards=", ".join(map(named, figures["cannot_judge"])),
        )
        return
    verdicts = {"better": gettext("The change is better."), "worse": gettext("The change is worse.")}
    yield verdicts.get(figures["verdict"], gettext("There is no clear difference."))
    yield gettext("The win rate goes from {before} to {after}, a difference of {points}.").format(
        before=number(figures["before"]["value"], ".1%"),
        after=number(figures["after"]["value"], ".1%"),
        points=points(figures["difference"]),
    )


def tune(figures: Figures, named: Namer = str) -> Iterator[str]:
    if figures["suggestions"]:
        best = figures["suggestions"][0]
        yield gettext("The best change adds {points} of win rate, measured on fresh seeds.").format(
            points=points(best["difference"])
        )
        yield gettext("Take out {out}. Put in {into}.").format(
            out=listing(best["out"], named), into=listing(best["in"], named)
        )
    elif not figures["win_rate"]["games"]:
        yield gettext("No game was finished, so no swap could be judged.")
    elif not figures["candidates"]:
        yield gettext(
            "None of the chosen cards could come in: each is at its limit, unsimulated or unaffordable."
        )
    elif figures["locked"]:
        yield gettext(
            "No swap was clearly better. Play more games, unlock some cards or choose from more cards."
        )
    else:
        yield gettext("No swap was clearly better. Play more games or choose from more cards.")
    if unplayed := [named(name) for name in figures["held_back"] if name in figures["locked"]]:
        yield gettext(
            "Tune left {cards} alone. A card that the bot never plays may be one that the "
            "arsenal cannot pay for: if so, tune again with such cards unlocked."
        ).format(cards=", ".join(unplayed))
