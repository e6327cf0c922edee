"""The level editor: one screen, and a bench for each game that draws its level and holds its tools."""
