from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from cards.catalog.data import field_name
from cards.catalog.faces import html, icons, markup
from cards.catalog.faces.addresses import picture_url
from cards.catalog.faces.face import face_of
from cards.catalog.keywords import help_html
from cards.catalog.models import Revision

register = template.Library()
register.filter("card_text", markup.text_html)
register.filter(field_name)


@register.simple_tag
def face(revision: Revision, language: str = "") -> SafeString:
    return html.face_html(revision, language or get_language())


@register.simple_tag
def keyword_help(revision: Revision) -> SafeString:
    return help_html(revision.text)


@register.simple_tag
def card_back() -> SafeString:
    return html.back_html()


@register.simple_tag
def art_url(revision: Revision) -> str:
    return picture_url(face_of(revision, "en").art, small=True)


@register.simple_tag
def resources(letters: str) -> SafeString:
    return format_html('<span class="resources">{}</span>', icons.resources_html(letters))


@register.simple_tag
def type_icon(card_type: str) -> SafeString:
    return icons.icon(icons.TYPE_LETTERS[card_type])
