"""Future Invaders at the table."""
