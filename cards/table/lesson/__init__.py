"""The guided first game: data in `first_game.toml`, played by the real engine at the real table."""
