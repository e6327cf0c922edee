"""Writes a map so that Tiled finds its art, wherever it is saved."""

import contextlib
import io
import os
from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from game.core.messages import Fault, say
from game.files.disk import fill_folder, read_bytes, write_atomically
from game.files.folders import LEVELS
from game.files.pictures import Size
from game.files.tiled.editing.document import MapText, add_layer, text_of
from game.files.tiled.markup import FILE_BYTES, Budget, Node, as_xml, descendants, read_tree
from game.files.tiled.properties import read_properties, set_property
from game.files.tiled.scenery import PORTRAIT, is_portrait

LINKS = {"tileset": "source", "image": "source", "object": "template", "export": "target"}
ART_FOLDER = "tablee-art"
PORTRAIT_LAYER = "Picture by Tablée"
ARMIES = "option.armies"

Portrait = tuple[bytes, tuple[int, int]]
"""A JPEG picture of the whole map, and its size."""

LARGEST_TILE = 1_024
FLAT_TOP_TURN = 30


def is_shipped(path: Path) -> bool:
    return Path(os.path.realpath(path)).is_relative_to(LEVELS.resolve())


def links_in(root: Node) -> Iterator[tuple[Node, str]]:
    """Each node that names another file, and the attribute in which it does."""
    for node in descendants(root, *LINKS, "property", "item"):
        attribute = LINKS.get(node.tag, "value" if node.word("type") == "file" else "")
        if node.word(attribute) and "://" not in node.word(attribute):
            yield node, attribute


def add_portrait_layer(root: Node) -> None:
    """An empty one, under the objects. Each save fills it."""
    layer = add_layer(root, "imagelayer", PORTRAIT_LAYER, len(root.children("properties", "tileset")))
    layer.set("locked", "1")
    set_property(layer, PORTRAIT, True)


def portrait_layer(root: Node) -> Node | None:
    return next(filter(is_portrait, descendants(root, "imagelayer")), None)


def save_map(text: MapText, path: Path, portrait: Portrait | None = None) -> None:
    """The map itself is written last, so that it never names a file that is not there."""
    if is_shipped(path):
        raise Fault(say("level-is-shipped"), str(path))
    root, folder = text.tree(), Path(os.path.realpath(path.parent))
    moves = Path(os.path.realpath(text.base.parent)) != folder
    for node, attribute in links_in(root):
        target = node.path(attribute)
        if node.tag == "tileset" and is_shipped(target):
            node.set(attribute, _relative(_copy_tileset(target, root, folder), folder))
        elif moves:
            node.set(attribute, _relative(target, folder))
    if moves:
        _follow_armies(root, folder)
    if (layer := portrait_layer(root)) is not None:
        _write_portrait(layer, portrait, folder / ART_FOLDER / f"{path.stem}.jpg")
    write_atomically(path, text_of(root).xml)


def _relative(target: Path, folder: Path) -> str:
    """Windows has no relative path from one drive to another."""
    with contextlib.suppress(ValueError):
        return Path(os.path.relpath(target, folder)).as_posix()
    return target.as_posix()


def _copy_tileset(tileset: Path, root: Node, folder: Path) -> Path:
    """Our art goes beside the map, which then outlives this installation. A retouched copy is left alone."""
    name, files = tileset_files(tileset, root)
    return fill_folder(folder / ART_FOLDER, files) / name


def _follow_armies(root: Node, folder: Path) -> None:
    """An option may name army files that lie beside the map."""
    names = [name.strip(" []\"'") for name in str(read_properties(root).get(ARMIES, "")).split(",")]
    followed = [_army_from(name, root.file.parent, folder) for name in names]
    if followed != names:
        set_property(root, ARMIES, ",".join(followed))


def _army_from(name: str, old_folder: Path, folder: Path) -> str:
    files = (old_folder / each for each in (name.replace("\\", "/"), f"{name}.toml"))
    found = next(filter(os.path.isfile, files), None)
    return _relative(found.resolve(), folder) if found else name


def _write_portrait(layer: Node, portrait: Portrait | None, path: Path) -> None:
    for image in layer.children("image"):
        layer.remove(image)
    if portrait:
        data, (width, height) = portrait
        # The picture is a hundred times the map's size, and must not keep the map off a crowded disk.
        with contextlib.suppress(Fault):
            write_atomically(path, data)
            layer.add("image", source=f"{ART_FOLDER}/{path.name}", width=str(width), height=str(height))


def tileset_files(path: Path, root: Node) -> tuple[str, dict[str, bytes]]:
    """The tileset's name, and the files by name, with tiles that fit the cells of the map `root`.

    Tiled draws a tile at its own size whatever the grid, until version 1.9.
    """
    tileset = read_tree(path, "tileset", Budget())
    (image,) = descendants(tileset, "image")
    sheet, own = image.path("source"), _tile_size(tileset)
    width, height = wanted = _tile_size(root)
    flat_tops = root.word("orientation").lower() == "hexagonal" and root.word("staggeraxis").lower() == "x"
    if wanted == own and not flat_tops:
        return path.name, {each.name: read_bytes(each, FILE_BYTES) for each in (sheet, path)}
    name = f"{path.stem}-{width}x{height}{'-flat' * flat_tops}"
    fitted = _fitted(Image.open(io.BytesIO(read_bytes(sheet, FILE_BYTES))), own, wanted, flat_tops)
    tileset.attrib.update(tilewidth=str(width), tileheight=str(height))
    image.attrib.update(source=f"{name}.png", width=str(fitted.width), height=str(fitted.height))
    png = io.BytesIO()
    fitted.save(png, "PNG")
    return f"{name}.tsx", {f"{name}.png": png.getvalue(), f"{name}.tsx": as_xml(tileset)}


def _tile_size(node: Node) -> Size:
    width, height = (min(LARGEST_TILE, node.whole(name, least=1)) for name in ("tilewidth", "tileheight"))
    return width, height


def _fitted(sheet: Image.Image, own: Size, wanted: Size, flat_tops: bool) -> Image.Image:
    """Tile by tile, so that none bleeds into the next."""
    (width, height), cols, rows = own, sheet.width // own[0], sheet.height // own[1]
    fitted = Image.new("RGBA", (cols * wanted[0], rows * wanted[1]))
    for row in range(rows):
        for col in range(cols):
            tile = sheet.crop((col * width, row * height, (col + 1) * width, (row + 1) * height))
            tile = _flat_topped(tile.convert("RGBA")) if flat_tops else tile.convert("RGBA")
            fitted.paste(tile.resize(wanted, Image.Resampling.LANCZOS), (col * wanted[0], row * wanted[1]))
    return fitted


def _flat_topped(tile: Image.Image) -> Image.Image:
    turned = tile.rotate(FLAT_TOP_TURN, Image.Resampling.BICUBIC, expand=True)
    left, top = (turned.width - tile.height) // 2, (turned.height - tile.width) // 2
    return turned.crop((left, top, left + tile.height, top + tile.width))
