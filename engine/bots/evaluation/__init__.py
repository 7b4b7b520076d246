"""What cards and positions are worth, in points."""
