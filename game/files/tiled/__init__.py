"""Tiled maps, read into plain level data.

`markup` parses the files and `normalise` rewrites the map as one that pytmx reads correctly. `reader`
then sorts what pytmx found into tiles, things and decorations.
"""

from game.files.tiled.reader import level_header, read_level

__all__ = ["level_header", "read_level"]
