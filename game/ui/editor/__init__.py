"""The level editor: one screen, and an `Editor` for each game that draws its level and holds its tools."""
