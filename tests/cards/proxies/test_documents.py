"""Faces on paper."""

import re
from io import BytesIO

import pikepdf
import pypdfium2
import pytest
from django.core.files.storage import default_storage
from django.core.management import CommandError, call_command
from PIL import Image, ImageOps

from cards.catalog.faces.images import store_image
from cards.catalog.faces.markup import plain_text
from cards.catalog.models import Card, Origin
from cards.proxies.sheets.layout import Layout
from cards.proxies.stamps import face_stamp, remarks
from tests.cards.proxies.making import card, image_file, order_of, pdf_of
from tests.cards.proxies.measuring import sheets_of, squeezed

pytestmark = pytest.mark.django_db
NAME_TOPS = (39.2, 25.2, 9)
"""Where the name starts under full, short and no art. The type and then the text follow it."""


def assert_all_words_are_in_their_boxes(order):
    placed = [(sheet, drawn.box) for sheet in sheets_of(pdf_of(order)) for drawn in sheet.cards]
    for item, (sheet, box) in zip(order.items, placed, strict=True):
        name = squeezed(item.revision.name_in(order.options.language))
        text = squeezed(re.sub(r"\[[A-Z]\]", "", plain_text(item.revision.text_in(order.options.language))))
        tops = [top for top in NAME_TOPS if sheet.letters_in(box.part(3, top, 60, top + 7.4)) == name]
        assert tops, name
        assert sheet.letters_in(box.part(3, tops[0] + 11.4, 60, 78.4)).replace("•", "") == text


def test_every_word_of_every_starter_card_is_printed_inside_its_box(starter):
    cards = list(Card.objects.with_faces())
    wordiest_in_french = sorted(cards, key=lambda each: len(each.revision.text_fr))[-9:]

    assert len(cards) == 150
    assert_all_words_are_in_their_boxes(order_of(cards, style="ink"))
    assert_all_words_are_in_their_boxes(order_of(wordiest_in_french, language="fr"))
    assert remarks(order_of(cards, language="fr")) == []


def test_long_names_and_texts_are_never_cut_and_illegible_ones_are_reported():
    sentence = "Destroy each enemy ship that costs two or fewer. "
    cards = [
        card(
            "The Extraordinarily Long-Winded Admiral of the Outer Reaches, Last Tollkeeper",
            text=sentence * 12,
        ),
        card("Wordy", text=sentence * 30),
        card("Wide", text="W" * 2000),
        card("Tall", text="a\n" * 999),
    ]

    assert_all_words_are_in_their_boxes(order_of(cards))
    assert remarks(order_of(cards)) == [
        "Too much text to be legible, so printed in full but very small: Wide, Tall."
    ]


def test_markup_that_names_a_file_is_printed_as_text(tmp_path):
    (tmp_path / "a.png").write_bytes(image_file())
    text = f'<img src="{(tmp_path / "a.png").as_uri()}"> <style>p {{ display: none }}</style>'

    assert_all_words_are_in_their_boxes(order_of([card("<i>Sly</i> & Co", text=text)], style="ink"))


def colours_of(pdf):
    page = pypdfium2.PdfDocument(pdf)[0].render(scale=72 / 25.4 / 8).to_pil().convert("RGB")
    return page, [colour for _, colour in page.getcolors(2**24)]


def test_an_official_image_is_the_whole_face_and_a_card_without_one_is_typeset():
    pictured = card("Pictured", Origin.OFFICIAL, image=store_image(image_file("red")))
    lost = card("Lost", Origin.OFFICIAL, image=store_image(image_file("blue")))
    default_storage.delete(lost.revision.image.name)
    order = order_of([pictured, lost], language="fr")

    pdf = pdf_of(order)

    [sheet], (page, _) = sheets_of(pdf), colours_of(pdf)
    assert sheet.letters_in(sheet.cards[0].box) == ""
    for x, y in ((13, 19), (71, 102)):
        assert page.getpixel((x * page.width // 210, y * page.width // 210)) == pytest.approx(
            (255, 0, 0), abs=4
        )
    assert "Lost" in sheet.letters_in(sheet.cards[1].box)
    assert remarks(order) == [
        "No official image, so typeset: Lost.",
        "No French text, so printed in English: Pictured, Lost.",
    ]


def test_the_bleed_of_an_image_has_the_colour_of_its_border_however_thin():
    framed = BytesIO()
    ImageOps.expand(Image.new("RGB", (120, 170), "white"), 3, "black").save(framed, "PNG")
    order = order_of([card(image=store_image(framed.getvalue()))], layout=Layout(spacing="bleed"))

    assert max(face_stamp(order.revisions[0], order.options).bleed) < 10


def test_the_ink_saver_and_the_extras_are_black_on_white_with_embedded_fonts():
    costly = card(cost="TTIIOOPPXX", image=store_image(image_file("red")))

    pdf = pdf_of(order_of([costly], style="ink", extras=("reference", "trackers", "list")))

    [sheet], (_, colours) = sheets_of(pdf), colours_of(pdf)
    assert all(max(colour) - min(colour) < 3 for colour in colours)
    expected = [
        "EmberSkiff",
        "Bethelastwithabase",
        "anopponent’stopcard;leaveitorputitatthebottom",
        "302928",
        "Resources",
        "1EmberSkiff",
    ]
    for drawn, words in zip(sheet.cards, expected, strict=True):
        assert words in sheet.letters_in(drawn.box.part(2, 2, 61, 82))
    with pikepdf.open(BytesIO(pdf)) as document:
        fonts = [
            each for each in document.objects if isinstance(each, pikepdf.Dictionary) and "/FontName" in each
        ]
        assert fonts
        assert all("/FontFile2" in font for font in fonts)


def test_the_command_prints_a_list_file(tmp_path):
    card()
    (tmp_path / "list.txt").write_text("9 Ember Skiff\nReserves\n1 Ember Skiff")
    arguments = ["proxies", tmp_path / "list.txt", "-o", tmp_path / "out.pdf"]

    call_command(*arguments, "--paper", "letter")
    sheets = sheets_of((tmp_path / "out.pdf").read_bytes())
    assert [(sheet.size, len(sheet.cards)) for sheet in sheets] == [((215.9, 279.4), 9), ((215.9, 279.4), 1)]

    call_command(*arguments, "--no-reserves")
    assert [sheet.size for sheet in sheets_of((tmp_path / "out.pdf").read_bytes())] == [(210, 297)]


@pytest.mark.parametrize(
    ("text", "output", "message"),
    [("2 No Such Card", "out.pdf", "No Such Card"), ("1 Ember Skiff", "absent/out.pdf", "Cannot write")],
)
def test_the_command_refuses_bad_input_and_writes_nothing(tmp_path, text, output, message):
    card()
    (tmp_path / "list.txt").write_text(text)

    with pytest.raises(CommandError, match=message) as refusal:
        call_command("proxies", tmp_path / "list.txt", "-o", tmp_path / output)

    assert refusal.value.returncode == 2
    assert not (tmp_path / output).exists()
