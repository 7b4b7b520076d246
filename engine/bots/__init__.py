"""Players that answer decisions from what their seat may see."""
