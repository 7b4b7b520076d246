"""A game saved, copied or dealt again."""
