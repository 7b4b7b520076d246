from urllib.parse import quote, quote_plus

from django import template

from cards.catalog.models import Revision, Tag
from cards.catalog.search import Results
from cards.catalog.search.french import for_reader
from fi_site.addresses import public_url

register = template.Library()


@register.simple_tag
def search_link(results: Results, **changes: str | int) -> str:
    return results.link(**changes)


@register.simple_tag
def page_numbers(results: Results) -> list[int | str]:
    page = results.page
    return list(page.paginator.get_elided_page_range(page.number, on_each_side=1, on_ends=1))


@register.simple_tag(takes_context=True)
def public_link(context: template.Context, path: str) -> str:
    return public_url(context["request"], path)


@register.simple_tag
def kind_query(revision: Revision) -> str:
    return quote_plus(for_reader(f"f:{revision.faction} t:{revision.type}"), safe=":")


@register.simple_tag
def tag_query(tag: Tag) -> str:
    return quote(for_reader(f'tag="{tag.shown_name}"'), safe="")
