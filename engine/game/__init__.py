"""Future Invaders, played by its rules. Start from `engine.game.game.Setup`.

Whatever may need a decision is a generator that yields it and is sent the index of the answer. Text sets off
text, so some modules call each other; those import one another by module rather than by name.
"""
