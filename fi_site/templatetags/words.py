from django import template

from engine import language, terms

register = template.Library()
register.filter("term", terms.term)
register.filter("all_of", language.all_of)
register.filter("one_of", language.one_of)


@register.filter
def with_percent_sign(value: float) -> str:
    return language.number(value, ".0f", "%")
