import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from cards.arsenals.contents import Line
from cards.arsenals.details import change_details
from cards.arsenals.editing import apply_delta
from cards.arsenals.models import Arsenal, Kind
from cards.arsenals.storing import create_list
from cards.catalog.models import Origin
from tests.cards.arsenals.fleet import add_cards, held


def at(arsenal, page=""):
    return f"/arsenals/{arsenal.slug}/{page}"


def click(client, arsenal, action, card):
    return client.post(at(arsenal, "edit/"), {"action": action, "card": card.uuid})


def test_a_visitor_starts_an_arsenal_without_signing_up(client, db):
    page = client.post("/arsenals/new/", follow=True)

    assert Arsenal.objects.get().owner.is_guest
    assert "Add 30 more" in page.text


def test_an_arsenal_goes_from_illegal_to_legal_as_cards_are_added(player, fleet, mule):
    apply_delta(fleet, [Line(card, 3) for card in add_cards("Probe")])
    apply_delta(fleet, [Line(card, 1) for card in add_cards(*(f"Drone {n}" for n in range(25)))])
    (probe,) = add_cards("Probe")

    assert "Probe has 3 copies" in click(player, fleet, "add", mule).text
    click(player, fleet, "trim", probe)
    assert "Legal in Prepared" in click(player, fleet, "trim", probe).text
    assert held(fleet)["Probe"] == (2, 0)


@pytest.mark.parametrize(
    ("actions", "copies"),
    [
        ("remove", (1, 0)),
        ("to-reserves to-reserves to-main", (1, 1)),
        ("add-reserve add-reserve remove-reserve", (2, 1)),
        ("add-reserve trim-reserves", (2, 0)),
    ],
)
def test_each_button_changes_one_copy(player, fleet, skiff, actions, copies):
    for action in actions.split():
        assert click(player, fleet, action, skiff).status_code == 200

    assert held(fleet) == {"Ember Skiff": copies}


@pytest.mark.parametrize(
    ("sent", "expected"),
    [
        ({"typed": "12 mul"}, {"Ember Skiff": (2, 0), "Iron Mule": (12, 0)}),
        ({"typed": "BRAISE esq", "reserves": "true"}, {"Ember Skiff": (2, 1)}),
        ({"typed": "-emb"}, {"Ember Skiff": (1, 0)}),
        ({"typed": "7 sisters"}, {"Ember Skiff": (2, 0), "7 Sisters": (1, 0)}),
        ({"typed": "2 7 sis"}, {"Ember Skiff": (2, 0), "7 Sisters": (2, 0)}),
    ],
)
def test_quick_add_takes_a_count_and_part_of_a_name(player, fleet, mule, sent, expected):
    add_cards("7 Sisters", "Emulator")

    player.post(at(fleet, "quick-add/"), sent)

    assert held(fleet) == expected


def test_quick_add_asks_before_taking_a_near_miss(player, fleet, mule):
    answer = player.post(at(fleet, "quick-add/"), {"typed": "iron muul"})

    assert "Did you mean Iron Mule?" in answer.text
    assert "Iron Mule" not in held(fleet)


def test_a_builder_limited_to_picks_offers_only_them_and_checks_against_them(player, skiff, mule):
    picks = create_list(player.user, "Picks", [Line(skiff, 3)], kind=Kind.PICKS)
    arsenal = create_list(player.user, "Drafted", [Line(skiff, 3)], limited_by=picks)

    page = player.get(at(arsenal)).text

    assert "Add Ember Skiff" in page
    assert "Iron Mule" not in page + player.get(at(arsenal, "quick-add/?typed=iron")).text
    assert "copies" not in player.get(at(arsenal, "list/")).text.split("findings")[1]
    assert "has 4 copies, but you drafted 3" in click(player, arsenal, "add", skiff).text
    assert click(player, picks, "add", skiff).status_code == 403


def test_a_drafted_card_is_added_from_the_reserves_once_no_other_copy_is_left(player, skiff):
    picks = create_list(player.user, "Picks", [Line(skiff, 2)], kind=Kind.PICKS)
    arsenal = create_list(player.user, "Drafted", [Line(skiff, 0, 1)], limited_by=picks)

    for expected in ((1, 1), (2, 0)):
        click(player, arsenal, "add", skiff)
        assert held(arsenal) == {"Ember Skiff": expected}


def test_a_pool_is_edited_like_an_arsenal_but_has_no_format_or_reserves(player, skiff):
    pool = create_list(player.user, "Cube", kind=Kind.POOL)

    assert "legal" not in click(player, pool, "add", skiff).text.lower()
    assert click(player, pool, "add-reserve", skiff).status_code == 400
    assert held(pool) == {"Ember Skiff": (1, 0)}
    assert f"/drafts/new/?pool={pool.slug}" in player.get(at(pool)).text


def test_limiting_an_arsenal_to_a_pool_makes_it_architect_until_the_limit_is_lifted(player, fleet, sign_in):
    pool = create_list(player.user, "Cube", kind=Kind.POOL)
    foreign = create_list(sign_in("other").user, "Secret", kind=Kind.POOL)

    assert player.post(at(fleet, "details/"), {"limited_by": foreign.slug}).status_code == 400
    for slug, format in ((pool.slug, "architect"), ("", "prepared")):
        player.post(at(fleet, "details/"), {"limited_by": slug})
        assert Arsenal.objects.get(pk=fleet.pk).format == format


def test_mixing_starter_and_official_cards_gets_a_warning(player, fleet):
    (invented,) = add_cards("Invented", release="Starter", origin=Origin.STARTER)
    (real,) = add_cards("Real", release="Dawn", origin=Origin.OFFICIAL)

    assert "mixes official" not in click(player, fleet, "add", invented).text
    assert "invented ones: Invented." in click(player, fleet, "add", real).text


def test_history_shows_each_change_and_restores_a_version(player, fleet, mule):
    click(player, fleet, "add", mule)

    assert "Iron Mule" in player.get(at(fleet, "history/")).text
    assert player.post(at(fleet, "restore/"), {"version": 3}).status_code == 400
    player.post(at(fleet, "restore/"), {"version": 1})
    assert held(fleet) == {"Ember Skiff": (2, 0)}
    player.post(at(fleet, "undo/"))
    assert "Iron Mule" in held(fleet)


def test_two_lists_compare_as_the_cards_to_swap(player, fleet, skiff, mule):
    other = create_list(player.user, "Other", [Line(skiff, 1), Line(mule, 3)])

    page = player.get(at(fleet, "compare/"), {"link": f"http://testserver{at(other)}#plan"})

    (swaps,) = page.context["swaps"]
    assert (swaps.take_out, swaps.put_in, page.context["shared"]) == ([(skiff, 1)], [(mule, 3)], 1)


def test_odds_are_for_the_ticked_cards(player, fleet, mule):
    apply_delta(fleet, [Line(mule, 8)])

    page = player.get(at(fleet, "odds/"), {"group": "", "card": mule.revision_id, "at_least": 5})

    # Of the 182 hands with a Skiff, 112 have only one.
    assert "61.5%" in page.text


def test_markup_in_names_and_notes_stays_text(client, fleet):
    markup = '"><script>alert(1)</script>'
    change_details(fleet, name=markup, notes=markup, visibility="public")
    apply_delta(fleet, [Line(*add_cards(markup), 3)])

    for page in ("", "history/", "odds/", "analysis/", "export/", "compare/?version=1", "../"):
        text = client.get("/arsenals/" if page == "../" else at(fleet, page)).text
        assert "<script>alert" not in text


def test_queries_do_not_grow_with_the_rows_shown(player, fleet, skiff):
    def queries():
        pages = [
            "",
            "gallery/",
            "analysis/",
            "hand/",
            "odds/",
            "history/",
            "compare/?version=1",
            "export/csv/",
        ]
        with CaptureQueriesContext(connection) as captured:
            click(player, fleet, "add", skiff)
            for url in (*(at(fleet, page) for page in pages), "/arsenals/?scope=all"):
                assert player.get(url).status_code == 200
            assert "Fleet" in player.get(f"/arsenals/holding/{skiff.uuid}/").text
        return len(captured)

    change_details(fleet, visibility="public")
    queries()
    few = queries()
    for card in add_cards(*(f"Drone {n}" for n in range(12))):
        apply_delta(fleet, [Line(card, 1, 1)])
        change_details(create_list(player.user, "More", [Line(card, 1), Line(skiff, 1)]), visibility="public")

    assert queries() == few
