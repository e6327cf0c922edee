"""Changes a map's size, keeping what is on it."""

import math

from game.core.level import Grid, Point
from game.files.tiled.cells import checked_size, read_cells, write_cells
from game.files.tiled.editing.document import number_text, objects_in
from game.files.tiled.markup import Node, descendants
from game.files.tiled.normalise import Layer
from game.files.tiled.scenery import is_portrait

USUAL_TILE = 50
MOST_TILES_A_SIDE = 500


def resize_grid(
    root: Node, grid: Grid, size: tuple[int, int], shift: tuple[int, int], new_gid: int = 0
) -> None:
    """All moves by `shift` cells, and tiles that fall off are lost. The lowest layer gains `new_gid`."""
    cols, rows = size
    root.attrib.update(width=str(cols), height=str(rows))
    checked_size(root)
    for layer in descendants(root, "layer"):
        old_cols, old_rows = checked_size(layer, grid.cols, grid.rows)
        old = read_cells(layer, old_cols * old_rows)
        sources = ((col - shift[0], row - shift[1]) for row in range(rows) for col in range(cols))
        gids = [
            old[y * old_cols + x] if 0 <= x < old_cols and 0 <= y < old_rows else new_gid for x, y in sources
        ]
        layer.attrib.update(width=str(cols), height=str(rows))
        write_cells(layer, gids, cols)
        new_gid = 0
    if grid.orientation == "hexagonal" and shift[grid.stagger_axis == "y"] % 2:
        # The lines that were pushed along must still be.
        root.set("staggerindex", "odd" if grid.stagger_index == "even" else "even")
    first, far = grid.centre(0, 0), grid.centre(2, 2)
    _move_loose_things(root, (shift[0] * (far[0] - first[0]) / 2, shift[1] * (far[1] - first[1]) / 2))


def resize_table(root: Node, grid: Grid, pixels: Point) -> None:
    """About its centre. With tile layers the size goes by whole tiles; without, the tiles are made to fit."""
    tile = (grid.tile_width, grid.tile_height)
    if descendants(root, "layer"):
        cols, rows = (max(1, round(side / each)) for side, each in zip(pixels, tile, strict=True))
        shift = int((cols - grid.cols) / 2), int((rows - grid.rows) / 2)
        resize_grid(root, grid, (cols, rows), shift)
        left_over = (
            ((cols - grid.cols) / 2 - shift[0]) * tile[0],
            ((rows - grid.rows) / 2 - shift[1]) * tile[1],
        )
        _move_loose_things(root, left_over)
        return
    width, height = (max(1, round(side)) for side in pixels)
    for side, length, each in zip(("width", "height"), (width, height), tile, strict=True):
        fitting = each if length % each == 0 else math.gcd(length, USUAL_TILE)
        # A grid of single pixels would pass the limit on cells.
        fitting = fitting if length // fitting <= MOST_TILES_A_SIDE else length
        root.attrib.update({side: str(length // fitting), f"tile{side}": str(fitting)})
    _move_loose_things(root, ((width - grid.cols * tile[0]) / 2, (height - grid.rows * tile[1]) / 2))


def _move_loose_things(root: Node, by: Point) -> None:
    if not any(by):
        return
    pictures = [
        each.node
        for each in Layer(root).descendants()
        if each.node.tag == "imagelayer" and not is_portrait(each.node)
    ]
    for prefix, nodes in (("", [node for _, node in objects_in(root)]), ("offset", pictures)):
        for node in nodes:
            for axis, distance in zip("xy", by, strict=True):
                node.set(prefix + axis, number_text(node.number(prefix + axis, 0) + distance))
