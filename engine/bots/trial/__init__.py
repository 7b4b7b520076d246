"""Learning what a text does by playing it on a copy of a game. Nothing here knows any effect."""
