"""Stored games of any kind, on `engine.protocol`. A game plugs in as a `rulesets.Ruleset`."""
