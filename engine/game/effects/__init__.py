"""Carries out each kind of effect."""
