"""Changing a Tiled map. Edits are made in the map's own XML, so all that we do not understand stays."""
