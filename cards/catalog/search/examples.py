"""The rows of the page that explains searching."""

from django.utils.translation import gettext

from cards.catalog.search.french import for_reader

_EITHER = "t:action or t:reaction"  # English: `for_reader` rewrites it


def examples() -> list[tuple[list[str], str]]:
    rows = [
        ([gettext("cheap terran ships")], gettext("Plain words that describe cards.")),
        (["f:terran", "f:terran,pirate"], gettext("A faction. A comma means “either”.")),
        (["t:ship", "t:reaction"], gettext("A type.")),
        (["r:pinnacle", "r>=renowned"], gettext("A rarity.")),
        (["cost<=2", "cost:5+", "income>1"], gettext("A number of resources.")),
        (
            ["income:O", "cost:TT"],
            gettext("At least these resources: T oil, I tech, O essence, P scrap, X credits."),
        ),
        (["cost=TX", "cost<=TTX"], gettext("Exactly these resources, or none but these.")),
        (["weapons>3", "durability>=10"], gettext("Weapons or durability; w and d for short.")),
        (
            ["rating>2", "rating<-1"],
            gettext("The points of win rate that a card added in games between bots."),
        ),
        (["kw:slow", "kw:spread-shot"], gettext("Cards that have or give a keyword.")),
        ([gettext('o:"draw a card"')], gettext("Words in the text, in either language.")),
        ([gettext("tag:removal"), "set:starter"], gettext("A tag or a release, by part of its name.")),
        (
            ["is:free", "is:opener", "is:rare"],
            gettext("An opener is a free card with income, which an opening hand needs."),
        ),
        (["is:simulated"], gettext("Cards whose every line the engine plays.")),
        (["is:official", "is:starter", "is:custom"], gettext("Where a card comes from.")),
        (["-t:ship", _EITHER], gettext("A minus leaves cards out; “or” accepts either side.")),
        (["f:pirate (c:0 or i>1)"], gettext("Brackets group filters.")),
    ]
    return [([for_reader(query) for query in queries], meaning) for queries, meaning in rows]
