"""The rules of Future Invaders in plain Python. Nothing here imports Django or does I/O."""
