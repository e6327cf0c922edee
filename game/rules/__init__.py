"""The rules: a folder for each game, and one for the skirmish."""
