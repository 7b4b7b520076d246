"""Faces as HTML. Paper uses the same markup as the screen, and differs only in where pictures come from."""

from collections.abc import Callable
from functools import partial

from django.core.cache import cache
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import override

from cards.catalog.faces import fitting, icons, markup
from cards.catalog.faces.addresses import Picture, picture_url
from cards.catalog.faces.art.subjects import BACK
from cards.catalog.faces.face import Face, face_of
from cards.catalog.keywords import help_html
from cards.catalog.models import Revision
from engine.cards import CardType, Faction

Locate = Callable[[Picture], str]
on_screen: Locate = partial(picture_url, small=True)


def face_html(revision: Revision, language: str = "en") -> SafeString:
    if revision.pk is None:
        return _with_help(revision, language)
    key = f"face:{revision.pk}:{revision.created.timestamp()}:{language}"
    return mark_safe(str(cache.get_or_set(key, lambda: _with_help(revision, language), timeout=3600)))


def _with_help(revision: Revision, language: str) -> SafeString:
    """A face carries the meaning of its keywords, which shows when it is enlarged."""
    with override(language):
        html, meanings = screen_html(face_of(revision, language)), help_html(revision.text)
    if not meanings:
        return html
    return mark_safe(f"{html.removesuffix('</div>')}<template>{meanings}</template></div>")


def screen_html(face: Face) -> SafeString:
    return image_html(face) if face.image else typeset_html(face)


def image_html(face: Face, locate: Locate = on_screen) -> SafeString:
    with override(face.language):
        return render_to_string("catalog/faces/image.html", {"face": face, "source": locate(face.image)})


def typeset_html(face: Face, locate: Locate = on_screen, *, ink_saver: bool = False) -> SafeString:
    with override(face.language):
        return _typeset(face, locate, ink_saver)


def _typeset(face: Face, locate: Locate, ink_saver: bool) -> SafeString:
    fit = fitting.fit_text(markup.parse(face.text))
    context = {
        "face": face,
        "ink_saver": ink_saver,
        "art": None if ink_saver else locate(face.art),
        "emblem": icons.ICONS[Faction(face.faction).letter],
        "fit": fit,
        "plus": "+" * (face.type == CardType.ADD_ON),
        "lines": [markup.line_html(line) for line in fit.lines],
        "name_size": fitting.fit_name(face.name),
        "pip_size": fitting.fit_pips(icons.resource_marks(face.cost) + icons.resource_marks(face.income)),
        "cost": icons.resources_html(face.cost),
        "income": icons.resources_html(face.income),
        "icons": {key: icons.icon(key) for key in ("weapons", "durability")},
        "type_icon": icons.icon(icons.TYPE_LETTERS[face.type]),
    }
    html = render_to_string("catalog/faces/typeset.html", context)
    return icons.in_black(html) if ink_saver else html


def back_html(locate: Locate = on_screen, *, ink_saver: bool = False) -> SafeString:
    context = {"art": None if ink_saver else locate(BACK), "resources": icons.resources_html("TIOPX")}
    html = render_to_string("catalog/faces/back.html", context)
    return icons.in_black(html) if ink_saver else html
