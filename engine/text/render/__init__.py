"""Compiled cards, written out again in one canonical wording for each node."""
