"""Tiles and objects as pytmx found them, put back where Tiled shows them."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from game.core.level import Point, Properties
from game.files.tiled import outlines
from game.files.tiled.cells import TILE_BITS, TURNED_120
from game.files.tiled.outlines import Flips, Outline
from game.files.tiled.properties import custom
from game.files.tiled.tilesets import Picture, Tileset, Tilesets


@dataclass(frozen=True)
class Stamp:
    """One of a tileset's tiles, flipped as the map shows it."""

    gid: int
    tileset: Tileset
    flips: Flips
    kind: str
    properties: Properties

    @cached_property
    def picture(self) -> Picture:
        return self.tileset.picture(self.gid)

    @cached_property
    def footprint(self) -> "Stamp":
        """A mirror changes which corner of the picture is where, but not the ground that it covers."""
        return replace(self, flips=Flips(diagonal=self.flips.diagonal))

    def corners(self, frame: Point, hexagonal: bool = False) -> Outline:
        """Where the picture's corners go when it fills a frame whose bottom left is 0,0."""
        size, offset, keep_aspect = self.picture.size, self.tileset.offset, self.tileset.keeps_aspect
        return outlines.picture_corners(
            size, frame, offset, self.flips, keep_aspect=keep_aspect, hexagonal=hexagonal
        )


def read_stamps(tiled_map: Any, tilesets: Tilesets) -> dict[int, Stamp]:
    """What each of pytmx's own tile numbers stands for."""
    stamps = {}
    for flagged_gid, variants in list(tiled_map.gidmap.items()):
        # pytmx takes the flag for 120° as part of the tile's number.
        gid = flagged_gid & TILE_BITS
        tileset = tilesets.owner(gid)
        if tileset is None:
            continue
        own_number, _ = tiled_map.map_gid2(gid)[0]
        found = tiled_map.get_tile_properties_by_gid(own_number) or {}
        properties = custom(found)
        for number, (horizontal, vertical, diagonal) in variants:
            flips = Flips(horizontal, vertical, diagonal, bool(flagged_gid & TURNED_120))
            stamps[number] = Stamp(gid, tileset, flips, found.get("type", ""), properties)
    return stamps


def object_outline(found: Any, stamp: Stamp | None, offset: Point, sides: int) -> Outline:
    """The outline of a pytmx object, whose curves get so many `sides`. Tiled turns it about its `x,y`."""
    points: Outline
    if stamp is not None:
        width, height = found.width or stamp.picture.size[0], found.height or stamp.picture.size[1]
        across, down = stamp.tileset.anchor
        points = outlines.placed(stamp.corners((width, height)), (-across * width, (1 - down) * height))
    elif found.shape in ("polygon", "polyline"):
        points = tuple((x - found.x, y - found.y) for x, y in found.points)
    elif found.shape == "ellipse":
        points = outlines.ellipse(found.width, found.height, sides)
    elif found.shape == "capsule":
        points = outlines.capsule(found.width, found.height, sides)
    else:
        points = outlines.box(found.width, found.height)
    return outlines.placed(points, (found.x + offset[0], found.y + offset[1]), found.rotation)
