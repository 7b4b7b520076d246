"""Future Invaders, played by its rules. Start from `engine.game.game.Setup`.

Whatever may need a decision is a generator that yields it and is sent the index of the answer.
"""
