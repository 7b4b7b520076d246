import re

import pytest
from django.template import Context, Template
from django.utils.translation import override

from cards.catalog.faces.addresses import picture_url
from cards.catalog.faces.art.painting import SIZE, paint
from cards.catalog.faces.art.scenes import SCENES
from cards.catalog.faces.art.ships import FLEETS
from cards.catalog.faces.art.subjects import Subject, subject_of
from cards.catalog.faces.html import face_html
from cards.catalog.faces.icons import ICONS
from cards.catalog.faces.images import store_image
from cards.catalog.faces.markup import text_html
from cards.catalog.models import Origin, Revision
from engine.cards import CardType
from tests.cards.proxies.making import card, image_file


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("<B>Action</B> a < b & c", "<b>Action</b> a &lt; b &amp; c"),
        ("one<br/>two\r\nthree", "one<br>two<br>three"),
        ("<i>never closed", "<i>never closed</i>"),
        ("</b>never opened", "never opened"),
        ("a&nbsp;b &lt;b&gt;", "a\xa0b &lt;b&gt;"),
        ("<script>x</script><b onclick=x>", "&lt;script&gt;x&lt;/script&gt;&lt;b onclick=x&gt;"),
    ],
)
def test_only_bold_italics_and_breaks_survive_in_card_text(text, html):
    assert text_html(text) == html


def test_bracketed_letters_become_named_icons_of_distinct_shapes():
    assert re.findall('aria-label="(.*?)"', text_html("[T][x] [S] [Z]")) == ["oil", "credits", "ship"]
    assert len({icon.outline for icon in ICONS.values()}) == len(ICONS)


def test_a_face_is_in_the_visitors_language_and_is_cached(db, django_assert_num_queries):
    revision = card(name_fr="Esquif", text_fr="Lent").revision
    page = Template("{% load faces %}{% face revision %}")

    with override("fr"):
        french = page.render(Context({"revision": revision}))

    assert all(word in french for word in ("Esquif", "Lent", "Vaisseau"))
    assert "Ember Skiff" in page.render(Context({"revision": revision}))
    bare = Revision.objects.get(pk=revision.pk)
    with django_assert_num_queries(0):
        assert face_html(bare, "fr") == french


def test_a_face_shows_only_the_stats_that_its_type_has(db):
    faces = [face_html(card(kind, type=kind).revision) for kind in CardType]

    assert ["face-weapons" in face for face in faces] == [True, False, False, False, True]
    assert ["face-durability" in face for face in faces] == [True, True, False, False, True]


def test_starter_and_custom_cards_say_that_they_are_unofficial(sign_in):
    assert "Starter set · unofficial" in face_html(card(origin=Origin.STARTER).revision)
    assert "Custom card · unofficial" in face_html(card(origin=Origin.CUSTOM, owner=sign_in().user).revision)
    assert "unofficial" not in face_html(card(origin=Origin.OFFICIAL).revision)


def test_an_official_image_is_the_whole_face(db, client):
    html = face_html(card(origin=Origin.OFFICIAL, image=store_image(image_file())).revision)

    assert "face-name" not in html
    assert 'alt="Ember Skiff"' in html
    assert client.get(re.search('src="(.*?)"', html)[1])["Content-Type"] == "image/jpeg"
    assert client.get(f"/faces/images/{'0' * 32}.jpg").status_code == 404


def test_art_is_served_for_good_but_only_at_the_address_that_a_page_gave(db, client):
    subject = subject_of("Secret Skiff", "terran", "ship")
    address = picture_url(subject)

    assert subject.motif == "light"
    assert "secret" not in address.lower()
    assert "immutable" in client.get(address)["Cache-Control"]
    assert client.get(address.replace("terran", "pirate")).status_code == 404


def test_every_motif_is_drawn_and_a_subject_always_gives_the_same_picture():
    factions = list(FLEETS)
    subjects = [Subject(factions[index % 5], motif, motif) for index, motif in enumerate(SCENES)]

    pictures = [paint(subject) for subject in subjects]

    assert {picture.size for picture in pictures} == {SIZE}
    assert len({picture.tobytes() for picture in pictures}) == len(subjects)
    assert paint(subjects[0]).tobytes() == pictures[0].tobytes()


def test_no_row_of_a_face_starts_with_french_punctuation(db):
    revision = card(name="Seer", text="Draw", text_fr="Au choix : « piochez » ; gagnez !").revision

    assert "choix\xa0: «\xa0piochez\xa0»\xa0; gagnez\xa0!" in face_html(revision, "fr")


@pytest.mark.parametrize(("icons", "kept_together"), [(1, False), (2, True), (30, False)])
def test_a_price_is_not_split_between_rows_unless_it_is_too_long_for_one(icons, kept_together):
    assert ('class="icon-run"' in text_html(f"Pay {'[T]' * icons} now")) == kept_together
