"""Which card a written name means."""

import pytest

from cards.arsenals.contents import Contents, Line
from cards.arsenals.lists.reading import read_list
from cards.arsenals.lists.writing import EXPORTS, NamedList
from cards.arsenals.storing import create_list
from cards.catalog.data import CardData
from cards.catalog.folding import fold
from cards.catalog.models import Origin, Visibility
from cards.catalog.saving import revise, save_cards, save_release
from fi_site.errors import Refused
from tests.cards.arsenals.fleet import add_cards

pytestmark = pytest.mark.django_db


def exports_of(*cards, visitor=None):
    source = NamedList("Fleet", Contents(Line(card, 2) for card in cards))
    return [export.write(source, visitor) for export in EXPORTS.values()]


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("lodz", "Łódź"),
        ("pilots", "Pilot’s"),
        ("dorde", "Đorđe"),
        ("kirmizi", "Kırmızı"),
        ("ｶﾞｰﾄﾞ", "ガード"),
        ("елка", "Ёлка"),
    ],
)
def test_a_name_is_found_as_people_type_it(client, typed, name):
    [card] = add_cards(name)

    assert read_list(f"2 {typed}").complete().cards == [card]
    assert card.get_absolute_url() in client.get("/cards/", {"q": typed}).text


@pytest.mark.parametrize(
    "pair", [("ガード", "カード"), ("バス", "パス"), ("мой", "мои"), ("कुल", "कल"), ("ป่า", "ป้า")]
)
def test_a_mark_that_makes_another_letter_makes_another_name(pair):
    assert fold(pair[0]) not in fold(pair[1])
    assert fold(pair[1]) not in fold(pair[0])


def test_names_that_differ_by_an_apostrophe_are_still_two_cards():
    cards = add_cards("Pilots", "Pilot’s")

    for text in exports_of(*cards):
        assert set(read_list(text).complete().cards) == set(cards)


def test_an_export_made_before_a_rename_still_imports_and_says_so():
    [card] = add_cards("Ember Skiff")
    exports = exports_of(card)
    revise(revise(card, name="Ash Skiff"), name="Soot Skiff")

    for text in exports:
        [row] = [row for row in read_list(text).sheet.rows if row.card]
        assert (row.card, row.main, row.remark) == (card, 2, "“Ember Skiff” has been renamed.")

    [heir] = add_cards("Ember Skiff", release="Second Wave")
    assert read_list("2 Ember Skiff").complete().cards == [heir]
    assert read_list("2 Ember Skiff (Core)").complete().cards == [card]


def test_a_friend_s_export_brings_their_shared_custom_cards_but_a_bare_name_does_not(sign_in):
    designer, friend = sign_in("designer").user, sign_in("friend").user
    release = save_release("Homebrew", Origin.CUSTOM, owner=designer)
    [card] = save_cards([(release, CardData(name="Tin Kite", type="action"))]).cards
    arsenal = create_list(designer, "Kites", [Line(card, 2)])
    assert card.slug not in "".join(exports_of(card, visitor=designer))
    arsenal.visibility = Visibility.LINK
    arsenal.save()
    exports = exports_of(card, visitor=designer)
    revise(card, name="Iron Kite")

    for text in exports:
        assert read_list(text, friend).complete().cards == [card]
        assert release.slug not in text
    for name in ("Tin Kite", "Iron Kite", "Iron Kite (Homebrew)"):
        with pytest.raises(Refused):
            read_list(name, friend).complete()
