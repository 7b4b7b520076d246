"""Reads text against the state. Nothing here asks a question or changes the game."""
