"""Where Tune finds its cards, and making its suggestions so."""

from collections.abc import Collection

from django.db import models, transaction
from django.utils.translation import gettext, gettext_lazy

from cards.arsenals import labels
from cards.arsenals.building import catalog_for, leaning_to
from cards.arsenals.contents import Contents, Line, contents_of
from cards.arsenals.editing import apply_delta, locked
from cards.arsenals.models import Arsenal
from cards.arsenals.storing import copy_list
from cards.catalog.ratings import strengths_for
from cards.playtests.models import Kind, Report
from cards.playtests.plans import Plan, make_plan, revisions_of
from cards.playtests.reports import summary_of
from engine import cards as engine
from engine.formats import Format
from engine.simulation.deals import Entrant, unsimulated
from engine.simulation.swaps import candidates
from fi_site.accounts.models import User
from fi_site.errors import Refused

MOST_COPIES = 2


class Source(models.TextChoices):
    CATALOG = "catalog", gettext_lazy("The catalog")
    RESERVES = "reserves", gettext_lazy("Its reserves")
    PICKS = "picks", gettext_lazy("Your draft picks")


def spare_cards(
    source: str, contents: Contents, picks: Contents | None, user: User | None
) -> dict[engine.Card, int]:
    if source == Source.RESERVES:
        return contents.engine_reserves()
    if source == Source.PICKS:
        if picks is None:
            raise Refused(gettext("This arsenal was not built from draft picks."))
        return {card: copies for card, copies in (picks - contents).engine_main().items() if copies > 0}
    return {card.to_engine(): MOST_COPIES for card in catalog_for(contents, user).with_faces().order_by("pk")}


def locked_at_first(entrant: Entrant) -> list[str]:
    return [card["name"] for card in unsimulated(entrant.cards)]


def tune_plan(
    entrants: list[Entrant],
    spare: dict[engine.Card, int],
    format: Format,
    games: int,
    seed: int,
    *,
    locked: Collection[str],
    lock_unplayed: bool,
    most_swaps: int,
    factions: Collection[str] = (),
) -> Plan:
    choices = candidates(entrants[0].cards, spare, format, strengths_for(spare), leaning_to(factions))
    options = {"locked": sorted(locked), "lock_unplayed": lock_unplayed, "most_swaps": most_swaps}
    return make_plan(Kind.TUNE, entrants, games, seed, choices, **options)


@transaction.atomic
def apply_suggestion(report: Report, number: int, user: User) -> Arsenal:
    """Changes the arsenal that was tuned or, if it is not the user's to change, a copy of it."""
    revisions = revisions_of(report.job.params)
    suggestions = summary_of(report, revisions).get("suggestions", []) if report.job.is_done else []
    if number >= len(suggestions):
        raise Refused(gettext("This report has no such suggestion."), status=404)
    if report.version is None or not report.version.arsenal.is_readable_by(user):
        raise Refused(gettext("The arsenal that was tuned is no longer here."))
    arsenal = report.version.arsenal
    tuned = contents_of(arsenal, report.version.number)
    if not arsenal.is_editable_by(user):
        arsenal = copy_list(arsenal, user, report.version.number)
    leaving = {revisions[key].name: revisions[key].card for key, _ in report.job.params["lists"][0]["cards"]}
    arriving = {revisions[key].name: revisions[key].card for key, _ in report.job.params["candidates"]}
    delta = [Line(leaving[name], -copies) for name, copies in suggestions[number]["out"].items()]
    delta += [Line(arriving[name], copies) for name, copies in suggestions[number]["in"].items()]
    if report.job.params["source"] == Source.RESERVES:
        delta = [Line(line.card, line.main, -line.main) for line in delta]
    else:
        # A new card that waits in the reserves moves up, or the two together could pass its copy limit.
        delta = [
            Line(line.card, line.main, -min(max(line.main, 0), tuned.line_for(line.card).reserves))
            for line in delta
        ]
    with locked(arsenal):
        if contents_of(arsenal) != tuned:
            raise Refused(
                gettext(
                    "{arsenal} has changed since it was tuned. Undo the changes, or tune it again."
                ).format(arsenal=arsenal.shown_name)
            )
        apply_delta(arsenal, delta, labels.TUNED)
    return arsenal
