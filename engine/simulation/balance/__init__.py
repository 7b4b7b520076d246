"""Whether the cards of a pool or a set are fair, and what would make them so."""
