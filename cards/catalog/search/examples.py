"""The rows of the page that explains searching."""

EXAMPLES = [
    (["f:terran", "f:terran,pirate"], "A faction. A comma means “either”."),
    (["t:ship", "t:reaction"], "A type."),
    (["r:pinnacle", "r>=renowned"], "A rarity."),
    (["cost<=2", "cost:5+", "income>1"], "A number of resources."),
    (["income:O", "cost:TT"], "At least these resources: T oil, I tech, O essence, P scrap, X credits."),
    (["cost=TX", "cost<=TTX"], "Exactly these resources, or none but these."),
    (["weapons>3", "durability>=10"], "Weapons or durability; w and d for short."),
    (["rating>2", "rating<-1"], "The points of win rate that a card added in games between bots."),
    (["kw:slow", "kw:spread-shot"], "Cards that have or give a keyword."),
    (['o:"draw a card"'], "Words in the text, in either language."),
    (["tag:removal", "set:starter"], "A tag or a release, by part of its name."),
    (
        ["is:free", "is:opener", "is:rare"],
        "An opener is a free card with income, which an opening hand needs.",
    ),
    (["is:simulated"], "Cards whose every line the engine plays."),
    (["is:official", "is:starter", "is:custom"], "Where a card comes from."),
    (["-t:ship", "t:action or t:reaction"], "A minus leaves cards out; “or” accepts either side."),
    (["f:pirate (c:0 or i>1)"], "Brackets group filters."),
]
