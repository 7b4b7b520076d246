from django import template

from cards.arsenals.contents import Contents
from cards.arsenals.guides import guide_html

register = template.Library()


@register.simple_tag(takes_context=True)
def guide(context: template.Context, notes: str, held: Contents) -> str:
    return guide_html(notes, held, context["card_language"])
