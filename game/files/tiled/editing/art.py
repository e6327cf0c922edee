"""Our own tilesets, as files to put beside a map."""

import io
from pathlib import Path

from PIL import Image

from game.files.disk import read_bytes
from game.files.pictures import Size
from game.files.tiled.limits import FILE_BYTES, Budget
from game.files.tiled.markup import Node, as_xml, descendants, read_tree

LARGEST_TILE = 1_024
FLAT_TOP_TURN = 30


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
