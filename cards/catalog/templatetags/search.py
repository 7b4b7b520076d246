from django import template

from cards.catalog.models import Revision
from cards.catalog.search import Results

register = template.Library()


@register.simple_tag
def search_link(results: Results, **changes: str | int) -> str:
    return results.link(**changes)


@register.simple_tag
def page_numbers(results: Results) -> list[int | str]:
    page = results.page
    return list(page.paginator.get_elided_page_range(page.number, on_each_side=1, on_ends=1))


register.filter("name_in", Revision.name_in)
