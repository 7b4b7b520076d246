from django import template

from engine import language, terms

register = template.Library()
register.filter("term", terms.term)
register.filter("all_of", language.all_of)
register.filter("one_of", language.one_of)


@register.filter
def percent(share: float | None, digits: int = 0) -> str:
    return "–" if share is None else language.number(share, f".{digits}%")


@register.filter
def with_percent_sign(value: float, digits: int = 0) -> str:
    return language.number(value, f".{digits}f", "%")
