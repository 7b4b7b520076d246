"""The order of play: turns, combat, deploying and the chain."""
