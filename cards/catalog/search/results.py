import math
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any
from urllib.parse import urlencode

from django.core.paginator import Page, Paginator
from django.db.models import QuerySet

from cards.catalog.loading import cards_in_order
from cards.catalog.models import Card, CardQuerySet, Origin, Visitor, has_official_cards
from cards.catalog.names import near_names
from cards.catalog.readings import grammar_version, refresh_simulated
from cards.catalog.search import chips
from cards.catalog.search.plain import as_filters
from cards.catalog.search.query import Query
from cards.catalog.search.sorting import SORTS, ordered
from cards.catalog.search.syntax import QueryError

PAGE_SIZE = 48


@dataclass
class Results:
    text: str
    filters: str
    """What was searched for: the text, with any plain words that describe cards put as filters."""
    query: Query
    error: QueryError | None
    scope: CardQuerySet
    """The cards that were searched."""
    set_aside: CardQuerySet
    """Starter cards that were not, since there are official ones."""
    sort: str
    reverse: bool
    view: str
    page_number: str
    page_size: int
    inside: bool
    """The page was asked to search only the list that it shows."""
    unread: int = 0
    """Cards that the engine has yet to read, if the query depends on that."""

    sorts = SORTS

    @cached_property
    def cards(self) -> CardQuerySet:
        """Every match, in order; none if the query is wrong."""
        matches = self.scope.none() if self.error else self.scope.filter(self.query.q)
        return ordered(matches.with_faces(), SORTS[self.sort], self.reverse, self.query.plain_words)

    @cached_property
    def page(self) -> Page[Card]:
        # Sorting ids alone, and then loading one page, is several times quicker than sorting whole rows.
        paginator: Paginator[Any] = Paginator(list(self.cards.values_list("pk", flat=True)), self.page_size)
        page = paginator.get_page(self.page_number)
        page.object_list = cards_in_order(page.object_list, rated=True)
        return page

    @property
    def count(self) -> int:
        return self.page.paginator.count

    @property
    def meaning(self) -> str:
        """The words that follow "12 cards"."""
        return self.query.meaning(self.count)

    @property
    def around_error(self) -> tuple[str, str, str]:
        """The query before, at and after its mistake."""
        start, end = (self.error.start, self.error.end) if self.error else (0, 0)
        return self.text[:start], self.text[start:end], self.text[end:]

    @cached_property
    def chip_rows(self) -> list[chips.Row]:
        return chips.rows("" if self.error else self.filters, self.query)

    @property
    def direction(self) -> str:
        return "descending" if SORTS[self.sort].descending != self.reverse else "ascending"

    @cached_property
    def starter_matches(self) -> int:
        return self.set_aside.filter(self.query.q).count() if self.text.strip() else 0

    @property
    def starter_query(self) -> str:
        return chips.toggle(self.filters, self.query, "is", "starter")[1]

    @cached_property
    def suggestions(self) -> list[tuple[str, str]]:
        """For when nothing matches: names near the words typed, each with a query that finds it."""
        words = self.query.plain_words
        return [(name, _as_words(name)) for name in near_names(words, self.scope)] if words else []

    def link(self, **changes: str | int) -> str:
        """The query string of this search with some parameters changed, and defaults left out."""
        state = {"q": self.text, "sort": self.sort, "reverse": "1" if self.reverse else "", "view": self.view}
        state["inside"] = "1" if self.inside else ""
        defaults = {"sort": "name", "view": "gallery", "page": 1}
        return "?" + urlencode({k: v for k, v in (state | changes).items() if v and v != defaults.get(k)})


def _as_words(name: str) -> str:
    return " ".join(re.findall(r"\w[\w'’-]*", name))


def _understood(text: str, as_names: Query, scope: CardQuerySet) -> tuple[str, Query]:
    """Plain words find names. Failing that they describe cards, with the rest in names, or else in text."""
    is_named = scope.filter(as_names.q).exists()
    for filters in dict.fromkeys((as_filters(text), as_filters(text, others_in_text=True))):
        try:
            query = Query.read(filters)
        except QueryError:
            break
        is_whole = filters == as_filters(text, others_in_text=True) == as_filters(text)
        only_describes = is_whole and len(query.readings) > sum(bool(t.field) for t in as_names.readings)
        if filters and (only_describes or (not is_named and scope.filter(query.q).exists())):
            # A card that is called "Slow Burn" is found by its name all the same.
            return filters, replace(query, q=query.q | as_names.q)
    return text, as_names


def search(
    visitor: Visitor,
    parameters: Mapping[str, Any],
    *,
    within: QuerySet[Card] | None = None,
    page_size: int = PAGE_SIZE,
    reading_seconds: float = math.inf,
) -> Results:
    """`parameters` are q, sort, reverse, view and page. With `within`, exactly those cards are searched."""
    text = parameters.get("q", "")
    error = None
    try:
        query = Query.read(text)
    except QueryError as problem:
        query, error = Query.read(""), problem

    scope, set_aside = Card.objects.searchable_by(visitor), Card.objects.none()
    if within is not None:
        scope = Card.objects.filter(pk__in=within.values("pk"))
    elif not query.names_a_release and has_official_cards():
        set_aside = scope.filter(release__origin=Origin.STARTER)
        scope = scope.exclude(release__origin=Origin.STARTER)

    filters = text
    if not error and any(not term.field and not term.quoted for term in query.readings):
        filters, query = _understood(text, query, scope)

    unread = 0
    if query.asks_simulated:
        unread = sum(refresh_simulated(cards, reading_seconds) for cards in (scope, set_aside))
        scope, set_aside = (cards.filter(grammar=grammar_version()) for cards in (scope, set_aside))

    return Results(
        text=text,
        filters=filters,
        query=query,
        error=error,
        scope=scope,
        set_aside=set_aside,
        sort=parameters["sort"] if parameters.get("sort") in SORTS else "name",
        reverse=bool(parameters.get("reverse")),
        view="table" if parameters.get("view") == "table" else "gallery",
        page_number=parameters.get("page", "1"),
        page_size=page_size,
        inside=bool(parameters.get("inside")),
        unread=unread,
    )
