"""Paints classed tiles into a map's tile layers, with the map's own tiles where it has them."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from game.catalogue import levels_of
from game.core.level import Level, Properties
from game.core.names import plain
from game.files.folders import LEVELS
from game.files.tiled.cells import TILE_BITS, checked_size, read_cells, write_cells
from game.files.tiled.editing.document import add_layer
from game.files.tiled.markup import Budget, Node, descendants, read_tree
from game.files.tiled.normalise import Layer
from game.files.tiled.properties import read_properties
from game.files.tiled.reader import Reading
from game.files.tiled.tilesets import Images, Tileset

Cell = tuple[int, int]
"""A column and a row of the map."""

VARIANTS = {"start": ("character", ""), "terminus": ("character", ""), "blocked": ("look", "mug")}
"""The property that tells apart the tiles of one class, and its value where a tile lacks it."""
NEW_LAYER = "Tiles"


class Paint(NamedTuple):
    kind: str
    variant: str = ""


FLOOR, FREE = Paint("floor"), Paint("free")
Painting = Mapping[Cell, tuple[Paint, ...]]


def _paint_of(kind: str, properties: Properties) -> Paint:
    name, usual = VARIANTS.get(kind, (None, ""))
    return Paint(kind, plain(str(properties.get(name, ""))) or usual if name else "")


def painting_of(level: Level) -> dict[Cell, tuple[Paint, ...]]:
    """What each cell holds. Floor is named only where there is nothing else, and a bare table never."""
    found: dict[Cell, set[Paint]] = defaultdict(set)
    for tile in level.tiles:
        if tile.kind != FREE.kind:
            found[tile.col, tile.row].add(_paint_of(tile.kind, tile.properties))
    return {cell: tuple(sorted(paints - {FLOOR} or paints)) for cell, paints in found.items()}


def _paints_in(tileset: Tileset) -> Iterator[tuple[int, Paint]]:
    for index, tile in tileset.tiles.items():
        yield tileset.first_gid + index, _paint_of(tile.kind(), read_properties(tile))


def filler_gid(reading: Reading, paint: Paint) -> int:
    """The tile of that paint if the map's lowest layer uses it, or else no tile."""
    lowest = next(iter(descendants(reading.root, "layer")), None)
    if lowest is None:
        return 0
    used = _Sheet(Layer(lowest), reading.level).used
    paints = (each for tileset in reading.tilesets.all for each in _paints_in(tileset))
    return next((gid for gid, each in paints if each == paint and gid in used), 0)


class _Sheet:
    """A visible tile layer's numbers."""

    def __init__(self, layer: Layer, level: Level) -> None:
        self.layer = layer
        self.grid = level.grid
        self.cols, self.rows = checked_size(layer.node, self.grid.cols, self.grid.rows)
        self.gids = read_cells(layer.node, self.cols * self.rows)
        self.before = list(self.gids)
        self.used = {gid & TILE_BITS for gid in self.gids}

    @cached_property
    def _shifted(self) -> dict[Cell, int]:
        cells = ((col, row) for row in range(self.rows) for col in range(self.cols))
        return {self.layer.cell_seen(self.grid, *cell): slot for slot, cell in enumerate(cells)}

    def slot(self, cell: Cell) -> int | None:
        if any(self.layer.offset):
            return self._shifted.get(cell)
        return cell[1] * self.cols + cell[0] if cell[0] < self.cols and cell[1] < self.rows else None


class TileWriter:
    """`reading` is of the map that the tree holds now."""

    def __init__(self, root: Node, reading: Reading, classes: tuple[str, ...]) -> None:
        self.root = root
        self.level = reading.level
        self.tilesets = reading.tilesets.all
        self.paints = {
            gid: paint
            for tileset in self.tilesets
            for gid, paint in _paints_in(tileset)
            if paint.kind in classes and paint != FREE
        }
        layers = (each for each in Layer(root).descendants() if each.node.tag == "layer" and each.visible)
        self.sheets = [_Sheet(layer, self.level) for layer in layers]

    def paint(self, changes: Painting) -> None:
        """Make each cell hold those paints and no others. Decoration stays."""
        for cell, wanted in changes.items():
            kept = self._erase_all_but(cell, wanted)
            for paint in wanted:
                if paint not in kept:
                    self._add(cell, paint)
        for sheet in self.sheets:
            if sheet.gids != sheet.before:
                write_cells(sheet.layer.node, sheet.gids, sheet.cols)

    def _slots(self, cell: Cell) -> list[tuple[_Sheet, int]]:
        return [(sheet, slot) for sheet in self.sheets if (slot := sheet.slot(cell)) is not None]

    def _erase_all_but(self, cell: Cell, wanted: tuple[Paint, ...]) -> set[Paint]:
        kept = set()
        for sheet, slot in self._slots(cell):
            if paint := self.paints.get(sheet.gids[slot] & TILE_BITS):
                if paint in wanted or (wanted and paint == FLOOR):
                    kept.add(paint)
                else:
                    sheet.gids[slot] = 0
        return kept

    def _add(self, cell: Cell, paint: Paint) -> None:
        """In the layer that already has such tiles if there is room, or else in the top one that has."""
        gid = self._gid(paint)
        room = [
            (sheet, slot)
            for sheet, slot in reversed(self._slots(cell))
            if not sheet.gids[slot] or self.paints.get(sheet.gids[slot] & TILE_BITS) == FLOOR
        ]
        if not room:
            self._add_sheet()
            room = self._slots(cell)[-1:]
        sheet, slot = max(room, key=lambda each: gid in each[0].used)
        sheet.gids[slot] = gid

    def _gid(self, paint: Paint) -> int:
        if paint not in self.paints.values():
            self._add_our_tileset()
        # A tile of Tiled's user with a variant that we do not know is pasted as the first of its class.
        same = [gid for gid, each in self.paints.items() if each == paint]
        gids = same or [gid for gid, each in self.paints.items() if each.kind == paint.kind]
        return max(gids, key=lambda gid: any(gid in sheet.used for sheet in self.sheets))

    def _add_our_tileset(self) -> None:
        tileset = levels_of(self.level.game).tileset
        assert tileset is not None
        path, budget = LEVELS / self.level.game / tileset, Budget()
        if any(each.node.file == path for each in self.tilesets):
            return
        first_gid = max((each.end_gid for each in self.tilesets), default=1)
        before = self.root.children("editorsettings", "properties", "tileset")
        place = list(self.root).index(before[-1]) + 1 if before else 0
        self.root.add("tileset", place, firstgid=str(first_gid), source=path.as_posix())
        ours = Tileset(read_tree(path, "tileset", budget), first_gid, Images(budget))
        self.tilesets = [*self.tilesets, ours]
        self.paints |= {gid: paint for gid, paint in _paints_in(ours) if paint != FREE}

    def _add_sheet(self) -> None:
        node = add_layer(self.root, "layer", NEW_LAYER)
        node.attrib.update(width=str(self.level.grid.cols), height=str(self.level.grid.rows))
        self.sheets.append(_Sheet(Layer(node), self.level))
