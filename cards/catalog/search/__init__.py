"""Finding cards by a query such as `f:terran cost<=2 skiff`."""

from cards.catalog.search.pages import render_with_search, wants_results
from cards.catalog.search.results import Results, search

__all__ = ["Results", "render_with_search", "search", "wants_results"]
