from django import template

from cards.arsenals.contents import Contents
from cards.arsenals.guides import guide_html

register = template.Library()


@register.simple_tag
def guide(notes: str, held: Contents) -> str:
    return guide_html(notes, held)
