"""What a game is made of: plain data, with no rules."""
