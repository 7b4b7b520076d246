from urllib.parse import quote

from django import template

from cards.catalog.search.french import for_reader
from cards.studio.census import Count
from cards.studio.subjects import Subject

register = template.Library()


@register.simple_tag
def census_link(subject: Subject, count: Count) -> str:
    """To the cards that were counted."""
    address = f"{subject.source.get_absolute_url()}?q={quote(for_reader(count.search), safe='')}"
    return f"{address}&inside=1#find" if subject.pool else address
