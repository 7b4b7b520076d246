"""The sheet layout, measured in the PDF, with faces of no game at all."""

import gc
import sys
from io import BytesIO
from itertools import combinations

import pytest

from cards.catalog.faces.images import normalise_image
from cards.proxies.sheets.imposing import Pile, calibration_pages, impose, write_pdf
from cards.proxies.sheets.layout import Layout
from cards.proxies.sheets.pango import load_weasyprint
from cards.proxies.sheets.press import STAMP_CACHE, Press, Stamp
from cards.proxies.sheets.raster import rasterise
from fi_site.errors import Refused
from tests.cards.proxies.making import image_file
from tests.cards.proxies.measuring import Box, sheets_of

PRESS = Press("p { margin: 10mm }")
FRONT, BACK = Stamp("<p>Front</p>", bleed=(0, 0, 0)), Stamp("<p>Back</p>")
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
LAYOUTS = [
    ("a4", "edge", 9),
    ("a4", "gutter", 9),
    ("a4", "bleed", 8),
    ("letter", "edge", 9),
    ("letter", "gutter", 8),
    ("letter", "bleed", 6),
]


def written(pages, layout, press=PRESS):
    pdf = BytesIO()
    write_pdf(pdf, pages, press, layout, "Proofs")
    return sheets_of(pdf.getvalue())


def printed(layout, copies=10):
    return written(impose([Pile([FRONT] * copies, "Ada")], layout, BACK), layout)


def overlap(a, b):
    return (
        min(a.right, b.right) - max(a.left, b.left) > 0.01
        and min(a.bottom, b.bottom) - max(a.top, b.top) > 0.01
    )


@pytest.mark.parametrize(("paper", "spacing", "per_sheet"), LAYOUTS)
@pytest.mark.parametrize("marks", ["corners", "lines"])
def test_cards_keep_their_size_and_everything_stays_within_the_printers_reach(
    paper, spacing, per_sheet, marks
):
    first, second = printed(Layout(paper, spacing, marks))

    width, height = PAPERS[paper]
    assert first.size == second.size == (width, height)
    assert (len(first.cards), len(second.cards)) == (per_sheet, 10 - per_sheet)
    assert {tuple(sorted(card.box.size)) for card in first.cards} == {(63, 88)}
    stamps = [stamp.box for stamp in first.stamps]
    assert all(Box(5, 5, width - 5, height - 5).holds(box) for box in [*stamps, *first.lines, *first.fills])
    assert not any(overlap(a, b) for a, b in combinations(stamps, 2))
    assert "30mmatactualsize" in first.letters
    assert "30mmatactualsize" in second.letters


@pytest.mark.parametrize(("paper", "spacing", "per_sheet"), LAYOUTS)
def test_there_is_a_cut_mark_on_every_edge_and_on_nothing_else(paper, spacing, per_sheet):
    sheet = printed(Layout(paper, spacing))[0]

    def rounded(values):
        return {round(value, 2) for value in values}

    assert rounded(line.left for line in sheet.lines if not line.size[0]) == rounded(
        x for card in sheet.cards for x in card.box[::2]
    )
    assert rounded(line.top for line in sheet.lines if not line.size[1]) == rounded(
        y for card in sheet.cards for y in card.box[1::2]
    )


def test_nine_cards_sit_edge_to_edge_in_the_middle_of_a4():
    sheet = printed(Layout(marks="none"))[0]

    assert sheet.cards[0].box == pytest.approx((10.5, 16.5, 73.5, 104.5), abs=0.01)
    assert sheet.cards[8].box == pytest.approx((136.5, 192.5, 199.5, 280.5), abs=0.01)
    assert not sheet.lines


def test_bleed_reaches_three_millimetres_past_each_edge():
    sheet = printed(Layout(spacing="bleed"))[0]

    for card, fill in zip(sheet.cards, sheet.fills, strict=True):
        assert [abs(a - b) for a, b in zip(card.box, fill, strict=True)] == pytest.approx([3] * 4, abs=0.01)


@pytest.mark.parametrize(("paper", "spacing", "per_sheet"), LAYOUTS)
@pytest.mark.parametrize("edge", ["long", "short"])
def test_each_back_lands_behind_its_front_the_same_way_up(paper, spacing, per_sheet, edge):
    sheets = printed(Layout(paper, spacing, backs=edge, offset_x=1.5, offset_y=-0.5))

    width, height = PAPERS[paper]
    assert len(sheets) == 4
    for fronts, backs in (sheets[:2], sheets[2:]):
        assert backs.letters == "Back" * len(fronts.cards)
        for front, back in zip(fronts.cards, backs.cards, strict=True):
            left, top, right, bottom = back.box.part(
                -1.5, 0.5, back.box.size[0] - 1.5, back.box.size[1] + 0.5
            )
            x, y = back.upwards
            if edge == "long":
                seen_through, upwards = (width - right, top, width - left, bottom), (-x, y)
            else:
                seen_through, upwards = (left, height - bottom, right, height - top), (x, -y)
            assert seen_through == pytest.approx(front.box, abs=0.01)
            assert upwards == front.upwards


def test_a_sheet_with_more_owners_than_places_for_labels_names_them_all():
    piles = [Pile([FRONT] * 2, name) for name in ("Ada", "Bo", "Cy", "Di")]

    [sheet] = written(impose(piles, Layout()), Layout())

    assert "1–2Ada,3–4Bo5–6Cy,7–8Di" in sheet.letters


def test_piles_follow_each_other_with_no_waste_and_each_sheet_says_whose_cards_it_holds():
    piles = [Pile([FRONT] * 7, "Ada"), Pile([FRONT] * 4, "<b>Zoë</b>")]

    first, second = written(impose(piles, Layout()), Layout())

    assert (len(first.cards), len(second.cards)) == (9, 2)
    assert "1–7Ada8–9<b>Zoë</b>" in first.letters
    assert "<b>Zoë</b>" in second.letters
    assert "Ada" not in second.letters


def test_the_calibration_scale_moves_with_the_offset():
    layout = Layout(backs="long", offset_x=2, offset_y=-1)

    front, back = (sheet.stamps[0].box for sheet in written(calibration_pages(layout), layout))

    assert (front.left + front.right, front.top + front.bottom) == pytest.approx((210, 297), abs=0.01)
    assert (back.left - front.left, back.top - front.top) == pytest.approx((2, -1), abs=0.01)


def test_a_face_is_laid_out_once_and_again_only_when_the_cache_has_lost_it():
    asked = []
    press = Press("", lambda name: asked.append(name) or image_file())
    face = Stamp('<img src="picture:once">')

    press.prepare([face, face])
    press.prepare([face])
    assert asked == ["once"]

    batch = STAMP_CACHE.get(press.key(face)).split()[0].decode()
    STAMP_CACHE.path(batch).unlink()
    press.prepare([face])
    assert asked == ["once", "once"]


def test_the_press_keeps_no_laid_out_boxes_in_memory():
    PRESS.prepare([Stamp("<p>Fleeting</p>")])

    from weasyprint.formatting_structure.boxes import TextBox

    assert gc.isenabled()
    assert not [box for box in gc.get_objects() if type(box) is TextBox and box.text == "Fleeting"]


def test_the_press_loads_no_file_of_the_machine(tmp_path):
    (tmp_path / "secret.png").write_bytes(image_file())

    with pytest.raises(Refused, match="could not be loaded"):
        PRESS.prepare([Stamp(f'<img src="{(tmp_path / "secret.png").as_uri()}">')])


def test_a_process_that_has_printed_still_refuses_a_truncated_image():
    PRESS.prepare([Stamp("Printed once")])

    with pytest.raises(Refused, match="damaged"):
        normalise_image(image_file(size=(600, 800))[:200])


def test_without_pango_printing_says_what_to_install(tmp_path, monkeypatch):
    (tmp_path / "weasyprint.py").write_text("raise OSError('cannot load library libpango-1.0-0')")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "weasyprint", raising=False)
    monkeypatch.delenv("SHIPYARD_PROGRAM", raising=False)
    load_weasyprint.cache_clear()

    with pytest.raises(Refused, match="shipyard setup_printing"):
        PRESS.prepare([Stamp("Never printed")])


def test_a_face_looks_the_same_whatever_scripts_are_printed_before_it():
    cyrillic, arabic = Stamp("<p><i>Тихий флот</i></p>"), Stamp("<p><i>الأسطول الهادئ</i></p>")

    alone = dict(rasterise(Press("/* alone */"), [arabic], 300))
    after = dict(rasterise(Press("/* after */"), [cyrillic, arabic], 300))

    assert after[arabic].tobytes() == alone[arabic].tobytes()
