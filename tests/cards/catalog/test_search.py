import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cards.catalog.models import Card, Origin
from cards.catalog.saving import save_cards
from cards.catalog.search import search
from cards.catalog.search.query import Query
from cards.catalog.search.terms import FILTERS
from tests.cards.catalog.making import card, data, own_release, release

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def _cards():
    skiff = {"income": "T", "name_fr": "Esquif de braise", "text": "Bombard 1", "tags": ("Cheap",)}
    ram = {"rarity": "pinnacle", "cost": "TTX", "weapons": 8, "durability": 24, "text": "<b>Slow</b>"}
    grove = {"type": "structure", "cost": "O", "income": "OO", "weapons": 0, "text": "Repair 1"}
    orders = data(
        "Orders: Hold Fast",
        type="action",
        rarity="renowned",
        cost="PX",
        weapons=0,
        durability=0,
        text="Draw a <b>card</b><br>Juggle the moons<br><i>Slow and steady.</i>",
        text_fr="Piochez une carte",
    )
    first = release()
    save_cards(
        [
            (first, data("Ember Skiff", faction="terran", **skiff)),
            (first, data("Orbital Ram", faction="terran", **ram)),
            (first, data("Élan Grove", faction="organic", **grove)),
            (release("Second Wave"), orders),
        ]
    )


def found(query, visitor=None, **parameters):
    results = search(visitor, {"q": query, **parameters})
    assert results.error is None
    return " ".join(each.name.split()[0].strip(":") for each in results.page)


@pytest.mark.parametrize(
    ("query", "names"),
    [
        ("", "Élan Ember Orbital Orders"),
        ("elan", "Élan"),
        ("BRAISE esq", "Ember"),
        ("or", "Orbital Orders"),
        ("Orders: Hold Fast", "Orders"),
        ('name="ember skiff"', "Ember"),
        ("name=ember", ""),
        ("%", ""),
        ("f:terran", "Ember Orbital"),
        ("Faction:Organiques", "Élan"),
        ("f:o,n", "Élan Orders"),
        ("f!=terran", "Élan Orders"),
        ("t:vaisseau", "Ember Orbital"),
        ("cost<=2", "Élan Ember Orders"),
        ("cost <= 1", "Élan Ember"),
        ("cost:0,3+", "Ember Orbital"),
        ("cost:tt", "Orbital"),
        ("cost=XP", "Orders"),
        ("cost=X", ""),
        ("cost>X", "Orbital Orders"),
        ("cost<=OPX", "Élan Ember Orders"),
        ("cost<PX", "Ember"),
        ("income:O", "Élan"),
        ("income:oil", "Ember"),
        ("weapons>3", "Orbital"),
        ("weapons<3", "Ember"),
        ("d=6", "Élan Ember"),
        ("r:pinnacle", "Orbital"),
        ("r:rare", "Orbital Orders"),
        ("r<=renowned", "Élan Ember Orders"),
        ("r>pinnacle", ""),
        ("kw:slow", "Orbital"),
        ("kw:repair", "Élan"),
        ('o:"draw a card"', "Orders"),
        ("o:“une carte”", "Orders"),
        ("tag:cheap", "Ember"),
        ("-tag:cheap", "Élan Orbital Orders"),
        ("set:second", "Orders"),
        ("is:free", "Ember"),
        ("is:simulated", "Élan Ember Orbital"),
        ("-is:simulated", "Orders"),
        ("f:terran is:free or t:action", "Ember Orders"),
        ("f:terran and (is:free OR t:action)", "Ember"),
        ("-(f:terran or t:action)", "Élan"),
        ("-(f:terran -is:free)", "Élan Ember Orders"),
    ],
)
def test_a_query_finds_its_cards(query, names):
    assert found(query) == names


@pytest.mark.parametrize(
    ("query", "meaning"),
    [
        ("f:ter t:ship cost<=2", "that is Terran, is a ship and costs at most 2"),
        (
            "-kw:slow (income:O or w>1)",
            "that do not have the keyword Slow"
            " and (have an income of at least 1 essence or have weapons of more than 1)",
        ),
        ("-f:t,p skiff", "that are not Terran or Pirate and have “skiff” in the name"),
    ],
)
def test_a_query_is_read_back_in_plain_words(query, meaning):
    assert search(None, {"q": query}).meaning == meaning


@pytest.mark.parametrize(
    ("query", "place", "message"),
    [
        ("t:ship facton:terran", "facton:terran", "Did you mean “faction”"),
        ("f:martian t:ship", "f:martian", "not a faction. Try terran"),
        ("t:s", "t:s", "ship or structure"),
        ("skiff cost<=", "cost<=", "missing"),
        ("weapons>lots", "weapons>lots", "not a number"),
        ("cost:Q", "cost:Q", "resource letters"),
        ("f>terran", "f>terran", "cannot be compared"),
        ('a o:"draw a', 'o:"draw a', "never closed"),
        ("a (b or c", "(", "never closed"),
        ("a) b", ")", "never opened"),
        ("a ( ) b", "( )", "nothing between"),
        ("(" * 21 + "a" + ")" * 21, "(", "20 deep"),
        ("a" * 501, "", "500 characters"),
    ],
)
def test_a_wrong_query_finds_nothing_and_says_where_it_is_wrong(query, place, message):
    results = search(None, {"q": query})

    assert message in str(results.error)
    assert results.around_error[1] == place
    assert not results.cards


def test_the_largest_queries_allowed_run():
    assert found("(zz or -zz " * 20 + "tag:cheap" + ")" * 20) == "Ember"
    assert found("-(zz " * 20 + "cost<TX" + ")" * 20) == "Élan Ember Orbital Orders"
    assert found("k " * 250) == "Ember"


PIECES = [
    *FILTERS,
    *':=<>-(),"“ \0\ud800',
    " ",
    "<=",
    "!=",
    " or ",
    " and ",
    "terran",
    "TX",
    "2",
    "5+",
    "free",
    "é",
]


@settings(max_examples=100)
@given(
    st.lists(st.sampled_from([*PIECES, "f:t ", "cost:1 ", "t:ship"]), max_size=12).map("".join) | st.text()
)
def test_any_query_gives_results_or_an_error_and_its_filters_stay_valid(query):
    results = search(None, {"q": query})

    assert results.count == 0 if results.error else 0 <= results.count <= 4
    for row in results.chip_rows[:3]:
        Query.read(row.chips[0].query)  # It raises if the query is wrong.


@pytest.mark.parametrize(
    ("query", "label", "was_on", "after"),
    [
        ("", "Terran", False, "f:terran"),
        ("skiff faction:T t:ship", "Terran", True, "skiff t:ship"),
        ("f:terran skiff", "Pirate", False, "f:terran,pirate skiff"),
        ("f:terran,pirate", "Terran", True, "f:pirate"),
        ("a and (f:terran)", "Terran", True, "a"),
        ("a or b", "Ship", False, "(a or b) t:ship"),
        ("-t:ship", "Ship", False, "-t:ship t:ship"),
        ("is:opener", "Simulated", False, "is:opener is:simulated"),
    ],
)
def test_a_filter_writes_itself_into_the_query(query, label, was_on, after):
    [chip] = [
        chip for row in search(None, {"q": query}).chip_rows for chip in row.chips if chip.label == label
    ]

    assert (chip.active, chip.query) == (was_on, after)


def test_results_sort_either_way():
    assert found("", sort="cost") == "Ember Élan Orders Orbital"
    assert found("", sort="cost", reverse="1") == "Orbital Orders Élan Ember"
    assert found("", sort="rarity") == "Orbital Orders Élan Ember"


def test_the_name_being_typed_comes_first():
    card("Ram")
    card("Rampart")

    assert found("ram") == "Ram Rampart Orbital"


def test_custom_cards_are_found_by_their_owner_alone(user):
    mine = card("Secret Weapon", own_release(user))

    assert found("secret", user) == "Secret"
    assert found("secret") == found("is:custom") == found(f"set:{mine.release.slug}") == ""


def test_the_starter_set_steps_aside_for_official_cards_until_it_is_asked_for():
    card("Tutor Barge", release("Starter set", Origin.STARTER))
    assert found("barge") == "Tutor"

    card("Real Barge", release("Core", Origin.OFFICIAL))
    results = search(None, {"q": "barge"})

    assert (found("barge"), results.starter_matches) == ("Real", 1)
    assert found(results.starter_query) == found("barge set:starter") == "Tutor"


def test_a_search_within_given_cards_finds_those_and_no_others(user):
    picked = card("Secret Skiff", own_release(user))

    assert list(search(None, {"q": "skiff"}, within=Card.objects.filter(pk=picked.pk)).cards) == [picked]


def test_a_verdict_from_an_older_grammar_is_not_trusted():
    assert found("-is:simulated") == "Orders"

    Card.objects.update(simulated=False, grammar="older")

    assert found("-is:simulated") == "Orders"


def test_a_search_short_of_time_says_how_many_cards_the_engine_has_yet_to_read():
    left = [search(None, {"q": "is:simulated"}, reading_seconds=0).unread for _ in range(4)]

    assert left == [3, 2, 1, 0]


@pytest.mark.parametrize(
    ("words", "filters"),
    [
        ("cheap terran ships", "cost<=2 f:terran t:ship"),
        ("Terran or Pirate structures", "f:terran,pirate t:structure"),
        ("free cards with income", "is:free income>=1"),
        ("actions under 3 that draw", "t:action cost<3 o:draw"),
        ("ships with at least 5 weapons", "t:ship weapons>=5"),
        ("2-cost organic -ships", "cost:2 f:organic -t:ship"),
        ("cost 3 or more, spread shot", "cost>=3 kw:spread-shot"),
        ("cheap repairs r:standard", "kw:cheap-repairs r:standard"),
        ("vaisseaux terriens pas chers", "t:ship f:terran cost<=2"),
        ("reactions", "t:reaction"),
        ("cinder da", "cinder da"),
        ("terran dart", "f:terran dart"),
        ("the", "the"),
    ],
)
def test_plain_words_that_name_no_card_describe_cards(starter, words, filters):
    described, written = (search(None, {"q": text}) for text in (words, filters))

    assert described.filters == filters
    assert set(described.cards) >= set(written.cards)
    assert described.count
