"""A map as the editor holds it: a text that never changes, and the tree that one edit works on or resizes."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from xml.etree.ElementTree import indent

from msgspec import structs

from game.catalogue import game_class
from game.core.level import SCENARIO, SCENARIO_SUFFIX, Grid, Point
from game.files.disk import check_size, naming_file, read_bytes
from game.files.foreign import naming_foreign
from game.files.setups import scenario_path
from game.files.tiled.cells import checked_size, read_cells, write_cells
from game.files.tiled.editing.scenario import ScenarioText
from game.files.tiled.markup import FILE_BYTES, Budget, Node, as_xml, descendants, parse_tree
from game.files.tiled.normalise import LAYER_TAGS, Layer
from game.files.tiled.properties import Value, read_properties, set_property
from game.files.tiled.reader import Reading, read_map
from game.files.tiled.scenery import MAT, is_portrait

DECIMALS = 4

USUAL_TILE = 50
MOST_TILES_A_SIDE = 500


@dataclass(frozen=True)
class MapText:
    """`base` is the file from which its relative paths start. `scenario` is the file that it names."""

    xml: bytes
    base: Path
    scenario: ScenarioText | None = None

    @property
    def size(self) -> int:
        return len(self.xml) + (len(self.scenario.toml) if self.scenario else 0)

    def with_scenario(self, scenario: ScenarioText | None) -> "MapText":
        return replace(self, scenario=scenario)

    def tree(self) -> Node:
        return parse_tree(self.xml, self.base, "map", Budget())

    def read(self, game: str | None = None) -> Reading:
        """Exactly what `read_level` would make of it."""
        with naming_file(self.base):
            return read_map(self.xml, self.base, game)


def text_of(root: Node) -> MapText:
    indent(root, " ")
    xml = as_xml(root)
    check_size(len(xml), FILE_BYTES)
    return MapText(xml, root.file)


def open_map(path: Path, game: str | None = None) -> MapText:
    """A map that is known to be readable. `game` is written into one that does not say whose it is."""
    with naming_foreign(path.absolute(), "map"):
        as_found = MapText(read_bytes(path, FILE_BYTES), path.absolute())
        level = as_found.read(game).level
    root = as_found.tree()
    if not str(level.properties.get("game", "")).strip():
        set_property(root, "game", level.game)
    _number_objects(root)
    scenario = ScenarioText.at(scenario_path(level, path, game_class(level.game).box))
    return text_of(root).with_scenario(scenario)


def with_new_scenario(text: MapText, game: str) -> MapText:
    """An empty one. Saving gives it the map's name."""
    root, base = text.tree(), text.base.with_suffix(SCENARIO_SUFFIX)
    set_property(root, SCENARIO, base.name)
    return text_of(root).with_scenario(ScenarioText.empty(game, base))


def set_properties(root: Node, changes: Mapping[str, Value | None]) -> None:
    for name, value in changes.items():
        set_property(root, name, value)


def number_text(number: float) -> str:
    return f"{round(number, DECIMALS) + 0.0:.{DECIMALS}f}".rstrip("0").rstrip(".")


def objects_in(root: Node) -> Iterator[tuple[Layer, Node]]:
    for layer in Layer(root).descendants():
        for node in layer.node.children("object"):
            yield layer, node


def is_of_mat(node: Node) -> bool:
    return read_properties(node).get(MAT) is True


def mats_in(root: Node) -> list[tuple[Layer, Node]]:
    return [(layer, node) for layer, node in objects_in(root) if node.word("gid") and is_of_mat(node)]


def fit_mat(root: Node, size: Point) -> None:
    """Centred on a map of that size, and just large enough to cover it."""
    for layer, node in mats_in(root):
        width, height = (max(1, node.number(side, 1)) for side in ("width", "height"))
        scale = max(size[0] / width, size[1] / height)
        width, height = width * scale, height * scale
        x, y = (size[0] - width) / 2 - layer.offset[0], (size[1] + height) / 2 - layer.offset[1]
        for name, value in {"x": x, "y": y, "width": width, "height": height}.items():
            node.set(name, number_text(value))
        node.attrib.pop("rotation", None)


def next_object_id(root: Node) -> int:
    return max([_counter(root, "nextobjectid"), *(node.whole("id", 0) + 1 for _, node in objects_in(root))])


def add_layer(root: Node, tag: str, name: str, place: int | None = None) -> Node:
    used = (_counter(layer, "id") + 1 for layer in descendants(root, *LAYER_TAGS))
    number = max([_counter(root, "nextlayerid"), *used])
    root.set("nextlayerid", str(number + 1))
    return root.add(tag, place, id=str(number), name=name)


def _counter(node: Node, name: str) -> int:
    """The reader ignores these numbers, so a map may hold anything in them."""
    return int(node.word(name)) if node.word(name).isdecimal() else 1


def _number_objects(root: Node) -> None:
    """Old maps have no ids, and the editor knows an object by its id."""
    seen, free = {0}, next_object_id(root)
    for _, node in objects_in(root):
        if node.whole("id", 0) in seen:
            node.set("id", str(free))
            free += 1
            root.set("nextobjectid", str(free))
        seen.add(node.whole("id"))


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
    fit_mat(root, structs.replace(grid, cols=cols, rows=rows).size)


def resize_table(root: Node, grid: Grid, pixels: Point) -> None:
    """About its centre. With tile layers the size goes by whole tiles; without, the tiles are made to fit."""
    tile = (grid.tile_width, grid.tile_height)
    if descendants(root, "layer"):
        cols, rows = (max(1, round(side / each)) for side, each in zip(pixels, tile, strict=True))
        shift = int((cols - grid.cols) / 2), int((rows - grid.rows) / 2)
        resize_grid(root, grid, (cols, rows), shift)
        across, down = (cols - grid.cols) / 2 - shift[0], (rows - grid.rows) / 2 - shift[1]
        _move_loose_things(root, (across * tile[0], down * tile[1]))
        fit_mat(root, (cols * tile[0], rows * tile[1]))
        return
    width, height = (max(1, round(side)) for side in pixels)
    for side, length, each in zip(("width", "height"), (width, height), tile, strict=True):
        fitting = each if length % each == 0 else math.gcd(length, USUAL_TILE)
        # A grid of single pixels would pass the limit on cells.
        fitting = fitting if length // fitting <= MOST_TILES_A_SIDE else length
        root.attrib.update({side: str(length // fitting), f"tile{side}": str(fitting)})
    _move_loose_things(root, ((width - grid.cols * tile[0]) / 2, (height - grid.rows * tile[1]) / 2))
    fit_mat(root, (width, height))


def _move_loose_things(root: Node, by: Point) -> None:
    if not any(by):
        return
    pictures = [node for node in descendants(root, "imagelayer") if not is_portrait(node)]
    for prefix, nodes in (("", [node for _, node in objects_in(root)]), ("offset", pictures)):
        for node in nodes:
            for axis, distance in zip("xy", by, strict=True):
                node.set(prefix + axis, number_text(node.number(prefix + axis, 0) + distance))
