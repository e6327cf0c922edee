"""The review of a game, at its table."""
