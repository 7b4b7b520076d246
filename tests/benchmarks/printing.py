"""The print shop beside one plain WeasyPrint document, and beside fpdf2 placing pictures."""

import gc
import logging
import os
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from io import BytesIO, StringIO
from pathlib import Path

import django
from django.core.management import call_command


def timed(work, emptying=()):
    """Seconds of processor time."""
    for cache in emptying:
        shutil.rmtree(cache.folder, ignore_errors=True)
    gc.collect()
    start = time.process_time()
    work()
    return time.process_time() - start


def compare(label, ours, peer, theirs, target):
    print(f"{label}: {ours:.3f} s, {ours / theirs:.2f}× {peer} ({theirs:.3f} s); target {target}")


def place_with_fpdf2(jpegs):
    from fpdf import FPDF

    pdf = FPDF(format="A4")
    for index, jpeg in enumerate(jpegs):
        if index % 9 == 0:
            pdf.add_page()
        pdf.image(BytesIO(jpeg), 10.5 + index % 3 * 63, 16.5 + index % 9 // 3 * 88, 63, 88)
    return pdf.output()


def plain_weasyprint(press, faces):
    """One document of the same cards. Their art and unpacked fonts are ready for it."""
    from weasyprint import HTML

    from cards.proxies.sheets.press import markup
    from cards.proxies.sheets.typesetting import own_files_only

    html = f"<!doctype html><style>{press.stylesheet(faces)}</style>{markup(faces)}"
    return HTML(string=html, url_fetcher=own_files_only(press.pictures)).write_pdf()


def speed():
    from weasyprint.pdf import fonts

    from cards.catalog.faces.art.painting import ART_CACHE
    from cards.catalog.faces.images import encode_jpeg
    from cards.catalog.models import Card, Origin
    from cards.proxies import stamps
    from cards.proxies.pictures import CARD_WIDTH, pictures_of
    from cards.proxies.sheets.press import STAMP_CACHE
    from tests.cards.proxies.making import order_of, pdf_of

    starter = Card.objects.with_faces().filter(release__origin=Origin.STARTER)
    order = order_of(list(starter.order_by("name_key")[:63]))
    faces = [stamps.face_stamp(item.revision, order.options) for item in order.items]
    jpegs = [encode_jpeg(picture, quality=85) for _, picture in pictures_of(faces, CARD_WIDTH)]

    def cold(label):
        plain = timed(lambda: plain_weasyprint(stamps.press(), faces))
        ours = timed(lambda: pdf_of(order), emptying=[STAMP_CACHE, ART_CACHE])
        compare(f"63 cards, nothing cached, art drawn too, {label}", ours, "plain WeasyPrint", plain, "1.5×")

    if fonts.harfbuzz_subset:
        cold("with libharfbuzz-subset0")
    fonts.harfbuzz_subset = None
    logging.getLogger("weasyprint").setLevel(logging.ERROR)
    cold("without libharfbuzz-subset0")
    cached = min(timed(lambda: pdf_of(order)) for _ in range(3))
    compare(
        "63 cards, cached",
        cached,
        "fpdf2",
        min(timed(lambda: place_with_fpdf2(jpegs)) for _ in range(3)),
        "3×",
    )


def sizes(folder):
    from cards.catalog.models import Card
    from tests.cards.proxies.making import card

    models = [each.revision for each in Card.objects.with_faces()]
    names = [f"{models[index % 150].name} {index}" for index in range(400)]
    for index, name in enumerate(names):
        card(name, text=models[index % 150].text, faction=models[index % 150].to_engine().faction)
    (folder / "400.txt").write_text("\n".join(f"1 {name}" for name in names))
    command = [sys.executable, "-m", "fi_site", "proxies", folder / "400.txt", "-o", folder / "out.pdf"]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / (
        2**20 if sys.platform == "darwin" else 2**10
    )
    print(f"400 distinct cards, uncached: {peak:.0f} MB of memory; target 400 MB")
    for faction in ("terran", "invader", "organic", "pirate"):
        call_command("proxies", f"starter-{faction}", "-o", folder / "out.pdf", stdout=StringIO())
        print(f"starter-{faction}: {(folder / 'out.pdf').stat().st_size / 1e6:.1f} MB; target 5 MB")


def main():
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(SHIPYARD_DATA=folder, DATABASE_URL="", DJANGO_SETTINGS_MODULE="fi_site.settings")
        django.setup()
        from fi_site.preparation import prepare

        prepare()
        # First, since a child's peak memory starts from its parent's.
        sizes(Path(folder))
        speed()
