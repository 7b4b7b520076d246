from uuid import uuid4

import pytest

from cards.arsenals import editing
from cards.arsenals.access import choosable_lists
from cards.arsenals.contents import Line
from cards.arsenals.details import change_details, save_notes
from cards.arsenals.models import Arsenal, Origin
from cards.arsenals.storing import store_site_list
from cards.catalog.models import Card
from cards.catalog.retiring import retire_or_delete
from fi_site.errors import Refused
from tests.cards.arsenals.fleet import held


def test_every_version_keeps_its_cards(fleet, skiff, mule):
    editing.apply_delta(fleet, [Line(mule, 1, 1)])
    editing.apply_delta(fleet, [Line(skiff, -2)])

    assert [held(fleet, number) for number in (1, 2, 3)] == [
        {"Ember Skiff": (2, 0)},
        {"Ember Skiff": (2, 0), "Iron Mule": (1, 1)},
        {"Iron Mule": (1, 1)},
    ]
    assert (held(fleet), fleet.size) == (held(fleet, 3), 1)


def test_two_tabs_lose_no_edit(fleet, skiff, mule):
    other_tab = Arsenal.objects.get(pk=fleet.pk)

    editing.apply_delta(fleet, [Line(skiff, 1)])
    change_details(fleet, name="Armada")
    editing.apply_delta(other_tab, [Line(skiff, 1), Line(mule, 1)])
    change_details(other_tab, visibility="public")

    fleet.refresh_from_db()
    assert held(fleet) == {"Ember Skiff": (4, 0), "Iron Mule": (1, 0)}
    assert (fleet.name, fleet.visibility, fleet.version, fleet.size) == ("Armada", "public", 4, 5)


def test_notes_written_in_two_tabs_are_both_kept(fleet):
    save_notes(fleet, "Go wide.", seen="")
    save_notes(fleet, "Go tall.", seen="")

    assert fleet.notes == "Go wide.\nGo tall."
    save_notes(fleet, "Go.", seen=fleet.notes)
    assert fleet.notes == "Go."


@pytest.mark.parametrize(
    "action",
    [
        lambda fleet: editing.restore(fleet, fleet.version),
        lambda fleet: change_details(fleet, format="singleton"),
        lambda fleet: change_details(fleet, name="Armada"),
    ],
    ids=["restoring an identical version", "changing the format", "renaming"],
)
def test_undo_takes_back_the_last_action_and_no_card_before_it(fleet, mule, action):
    editing.apply_delta(fleet, [Line(mule, 1)])
    before = held(fleet), fleet.name, fleet.format
    action(fleet)

    editing.undo(fleet)

    assert (held(fleet), fleet.name, fleet.format) == before
    assert editing.describe(editing.next_to_undo(fleet)) == "Added 1 × Iron Mule"


def test_undo_refuses_to_take_back_another_edit_than_the_one_that_it_named(fleet, mule):
    named = editing.apply_delta(fleet, [Line(mule, 1)])
    editing.apply_delta(fleet, [Line(mule, 1)])

    with pytest.raises(Refused, match="changed elsewhere"):
        editing.undo(fleet, named.number)


def test_a_stale_click_neither_makes_nor_owes_a_card(fleet, skiff, mule):
    assert editing.apply_delta(fleet, [Line(mule, -1)]) is None
    assert editing.move(fleet, skiff, -1) is None
    editing.move(fleet, skiff, 5)

    assert (held(fleet), fleet.version) == ({"Ember Skiff": (0, 2)}, 2)


def test_undo_walks_back_edit_by_edit_and_stops_at_the_first_version(fleet, skiff, mule):
    editing.apply_delta(fleet, [Line(mule, 1)])
    editing.apply_delta(fleet, [Line(skiff, -9)])

    editing.undo(fleet)
    assert held(fleet) == held(fleet, 2)
    editing.undo(fleet)
    assert editing.undo(fleet) is None
    assert held(fleet) == {"Ember Skiff": (2, 0)}


def test_an_edit_past_two_thousand_cards_is_refused_whole(fleet, skiff, mule):
    editing.apply_delta(fleet, [Line(mule, 1997, 1)])

    with pytest.raises(Refused, match="at most 2,000 cards"):
        editing.apply_delta(fleet, [Line(skiff, -1), Line(mule, 2)])
    assert held(fleet) == {"Ember Skiff": (2, 0), "Iron Mule": (1997, 1)}


def test_a_card_that_only_the_history_holds_is_retired_and_can_be_restored(fleet, skiff):
    editing.replace_contents(fleet, [])

    retire_or_delete(Card.objects.filter(pk=skiff.pk))
    editing.restore(fleet, 1)

    assert held(fleet) == {"Ember Skiff": (2, 0)}


def test_storing_an_official_list_again_updates_it_in_place(skiff, mule):
    source = uuid4()
    first = store_site_list(Origin.OFFICIAL, "Convoy", [Line(skiff, 1)], source_uuid=source)
    same = store_site_list(Origin.OFFICIAL, "Convoy", [Line(skiff, 1)], source_uuid=source)
    changed = store_site_list(Origin.OFFICIAL, "Caravan", [Line(mule, 1)], source_uuid=source)
    namesake = store_site_list(Origin.OFFICIAL, "Convoy", [], source_uuid=uuid4())

    assert (changed.pk, changed.name, same.version, changed.version) == (first.pk, "Caravan", 1, 2)
    assert (changed.slug, namesake.slug) == ("official-convoy", "official-convoy-2")


def test_forms_offer_ones_own_lists_and_then_the_official_ones_or_else_the_starter_ones(fleet):
    starter = store_site_list(Origin.STARTER, "Invented", [], slug="starter-invented")
    assert choosable_lists(fleet.owner) == [fleet, starter]

    official = store_site_list(Origin.OFFICIAL, "Real", [], source_uuid=uuid4())
    assert choosable_lists(fleet.owner) == [fleet, official]
    assert choosable_lists(None) == [official]
