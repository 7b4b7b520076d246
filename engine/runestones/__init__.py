"""Runestones, a second game on the same protocol. Its rules are in docs/runestones.md."""
