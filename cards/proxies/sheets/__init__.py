"""HTML faces in, sheets of cards out. Nothing here knows which game it prints."""
