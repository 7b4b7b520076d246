"""Future Invaders faces, made ready for the press."""

from dataclasses import replace
from functools import cache, lru_cache
from io import BytesIO
from pathlib import Path

from django.core.files.storage import default_storage
from django.utils.text import Truncator
from django.utils.translation import gettext
from PIL import Image

import cards.catalog
from cards.catalog.faces import fitting, html, markup
from cards.catalog.faces.addresses import Picture
from cards.catalog.faces.art.painting import EDITION, art_jpeg
from cards.catalog.faces.art.subjects import Subject, subject_of
from cards.catalog.faces.face import Face, face_of
from cards.catalog.faces.images import read_image
from cards.catalog.models import Revision
from cards.proxies.orders import Options, Order
from cards.proxies.sheets.press import Press, Stamp
from engine.terms import some_of

BORDER = (13, 16, 24)
_STYLESHEETS = [
    Path(cards.catalog.__file__).parent / "static" / "catalog" / "face.css",
    Path(__file__).parent / "static" / "proxies" / "extras.css",
]


@cache
def press() -> Press:
    return Press("".join(path.read_text(encoding="utf-8") for path in _STYLESHEETS), _load)


def locate(picture: Picture) -> str:
    return f"picture:art/{EDITION}/{picture}" if isinstance(picture, Subject) else f"picture:stored/{picture}"


def _load(name: str) -> bytes:
    kind, _, rest = name.partition("/")
    return art_jpeg(Subject(*rest.partition("/")[2].split("-"))) if kind == "art" else read_image(rest)


def printed_face(revision: Revision, options: Options) -> Face:
    """Without the images that this style does not use, or whose files have been lost."""
    face = face_of(revision, options.language)
    if face.image and not (options.style == "official" and default_storage.exists(face.image)):
        face = replace(face, image="")
    if isinstance(face.art, str) and not default_storage.exists(face.art):
        face = replace(face, art=subject_of(revision.name, revision.faction, revision.type))
    return face


def face_stamp(revision: Revision, options: Options, where: html.Locate = locate) -> Stamp:
    face = printed_face(revision, options)
    if face.image:
        return Stamp(
            html.image_html(face, where), bleed=_edge_colour(face.image) if options.layout.bleed else None
        )
    ink_saver = options.style == "ink"
    return Stamp(html.typeset_html(face, where, ink_saver=ink_saver), bleed=None if ink_saver else BORDER)


def back_stamp(options: Options) -> Stamp:
    ink_saver = options.style == "ink"
    return Stamp(html.back_html(locate, ink_saver=ink_saver), bleed=None if ink_saver else BORDER)


@lru_cache(maxsize=2048)
def _edge_colour(name: str) -> tuple[int, int, int]:
    """The commonest colour down the left edge of an image, which is its border's."""
    image = Image.open(BytesIO(read_image(name)))
    image.draft("RGB", (200, 280))  # Any coarser, and a thin border blends with what lies inside it.
    edge = image.convert("RGB").crop((0, 0, 1, image.height))
    red, green, blue = (sorted(band.tobytes())[edge.height // 2] for band in edge.split())
    return red, green, blue


def remarks(order: Order) -> list[str]:
    """What will not come out as asked."""
    options = order.options
    faces = {revision: printed_face(revision, options) for revision in order.revisions}
    typeset = {revision: face for revision, face in faces.items() if not face.image}
    found = {
        gettext("Too much text to be legible, so printed in full but very small: {cards}."): [
            face.name for face in typeset.values() if not _is_legible(face)
        ],
        gettext("Characters that the card fonts lack, so check them in the file: {cards}."): [
            face.name
            for face in typeset.values()
            if not fitting.is_in_our_fonts(face.name + face.text.replace("\u202f", " "))
        ],
        gettext("No official image, so typeset: {cards}."): [
            face.name
            for revision, face in typeset.items()
            if options.style == "official" and revision.card.release.origin == "official"
        ],
        gettext("No French text, so printed in English: {cards}."): [
            face.name
            for revision, face in faces.items()
            if options.language == "fr"
            and revision.text
            and not revision.text_fr
            and face.image in ("", revision.image.name)
        ],
    }
    return [remark.format(cards=_some_of(names)) for remark, names in found.items() if names]


def _is_legible(face: Face) -> bool:
    return (
        min(fitting.fit_text(markup.parse(face.text)).size, fitting.fit_name(face.name))
        >= fitting.SMALLEST_LEGIBLE
    )


def _some_of(names: list[str]) -> str:
    return some_of([Truncator(name).chars(40) for name in names], most=12)
