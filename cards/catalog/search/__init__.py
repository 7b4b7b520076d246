"""Finding cards by a query such as `f:terran cost<=2 skiff`."""

from cards.catalog.search.results import Results, search

__all__ = ["Results", "search"]
