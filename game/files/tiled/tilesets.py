"""A map's images and tilesets, embedded or external: which tile a gid names, and where its picture is."""

import base64
import math
from bisect import bisect_right
from hashlib import sha256
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from msgspec import Struct

from game.catalogue import CATALOGUE
from game.core.level import Colour, Point
from game.core.messages import Fault, Message, say
from game.files.disk import MEGABYTE, read_bytes
from game.files.named_pictures import read_picture
from game.files.pictures import (
    IMAGE_SIDE,
    MEGAPIXEL,
    Size,
    decoded,
    image_size,
    names_other_files,
    upright_size,
)
from game.files.tiled.cells import TILE_BITS
from game.files.tiled.markup import FILE_BYTES, TILESET_TILES, Budget, Node, quoted, read_tree
from game.files.tiled.properties import read_properties, write_properties

UNNAMED = "image"

_WHOLE: set[bytes] = set()
"""The digests of the images that have been decoded, since the editor reads its map at each change."""

ANCHORS = {
    "topleft": (0.0, 0.0),
    "top": (0.5, 0.0),
    "topright": (1.0, 0.0),
    "left": (0.0, 0.5),
    "center": (0.5, 0.5),
    "right": (1.0, 0.5),
    "bottomleft": (0.0, 1.0),
    "bottom": (0.5, 1.0),
    "bottomright": (1.0, 1.0),
    "unspecified": (0.0, 1.0),
}
"""For each `objectalignment`, where a tile object's `x,y` lies, as parts of its width and height."""
OUR_TILESETS = {record.levels.tileset_name for record in CATALOGUE.values() if record.levels}
"""Their art is for Tiled alone: the game draws those tiles itself."""


class Image(Struct, frozen=True):
    """`key` is its name in the level, and `name` that in the map. One that cannot be drawn has no data."""

    key: str
    name: str
    size: Size | None = None
    data: bytes = b""
    transparent: Colour | None = None
    warning: Message | None = None


def checked(image: Image) -> Image:
    """Decoding is the slow part, so it waits until every limit has held."""
    digest = sha256(image.data).digest()
    if not image.data or digest in _WHOLE:
        return image
    if decoded(image.data) is None:
        return Image(image.key, image.name, warning=say("level-image-damaged", image=image.name))
    _WHOLE.add(digest)
    return image


def declared_size(node: Node) -> Size:
    """What an `<image>` says of itself, which is 0 where it is silent."""
    size = node.whole("width", 0), node.whole("height", 0)
    _check_size(node, size)
    return size


def _check_size(node: Node, size: Size) -> None:
    if max(size) > IMAGE_SIDE:
        name = quoted(node.word("source"))
        raise node.fault("level-image-too-large", image=name, width=size[0], height=size[1], limit=IMAGE_SIDE)


class Images:
    """Each file is read once, and only those that are drawn go in the level."""

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self.by_node: dict[Node, Image] = {}
        self.by_source: dict[tuple[Path | Node, Colour | None], Image] = {}
        self.keys: set[str] = set()
        self.drawn: dict[str, Image] = {}
        self.left_out: dict[str, Message] = {}
        """The warnings about objects' pictures, by the name of each file."""
        self._noted: list[Node] = []
        self._photos: dict[Path, Image | None] = {}

    def note(self, named: Node) -> str:
        """A word for an object's `picture` property, which `photo` takes."""
        self._noted.append(named)
        return str(len(self._noted) - 1)

    def photo(self, noted: str) -> Image | None:
        """Kept in the level. None, with a warning, if the object must have its stock look."""
        named = self._noted[int(noted)]
        path, name = named.path("value"), quoted(named.word("value"))
        if path not in self._photos:
            try:
                data = read_picture(path)
            except Fault as error:
                self._photos[path] = None
                self.left_out[name] = say("file-picture-left-out", name=name, cause=error.message)
                return None
            image = self._photos[path] = Image(self._new_key(path.name), name, upright_size(data), data)
            self.budget.spend("megabytes", len(data) / MEGABYTE)
            self.budget.spend("megapixels", math.prod(image.size or (0, 0)) / MEGAPIXEL)
        return self._photos[path]

    @property
    def photos(self) -> list[Image]:
        return [image for image in self._photos.values() if image]

    def size(self, node: Node) -> Size | None:
        """The file's true size, or else the size that Tiled last saw."""
        declared = declared_size(node)
        return self.load(node).size or (declared if all(declared) else None)

    def draw(self, node: Node) -> str:
        """Keep the image in the level, and give its key."""
        image = self.load(node)
        if image.key not in self.drawn:
            self.budget.spend("megapixels", math.prod(image.size or (0, 0)) / MEGAPIXEL)
            self.drawn[image.key] = image
        return image.key

    def load(self, node: Node) -> Image:
        if node not in self.by_node:
            source = node.path("source") if node.word("source") else node, node.colour("trans")
            if source not in self.by_source:
                self.by_source[source] = self._read(node, *source)
            self.by_node[node] = self.by_source[source]
        return self.by_node[node]

    def _read(self, node: Node, source: Path | Node, transparent: Colour | None) -> Image:
        key = self._new_key(source.name if isinstance(source, Path) else UNNAMED)
        name = node.word("source") or key
        try:
            data = read_bytes(source, FILE_BYTES) if isinstance(source, Path) else _inline_data(node)
        except Fault as error:
            if error.message.key == "file-too-large":
                raise
            return Image(key, name, warning=say("level-image-missing", image=name, cause=error.message))
        self.budget.spend("megabytes", len(data) / MEGABYTE)
        size = image_size(data)
        if size is None:
            # What is no image stays out of the level, which is copied into saves that people share.
            return Image(key, name, warning=say("level-image-unreadable", image=name))
        _check_size(node, size)
        warning = say("level-image-links", image=name) if names_other_files(data) else None
        return Image(key, name, size, data, transparent, warning)

    def _new_key(self, name: str) -> str:
        """The file's name without its folders, which would tell where its author keeps things."""
        key = name
        while key in self.keys:
            key = f"{len(self.keys)}-{key}"
        self.keys.add(key)
        return key


def _inline_data(node: Node) -> bytes:
    try:
        return base64.b64decode(node.findtext("data", ""))
    except ValueError:
        return b""


class Picture(Struct, frozen=True):
    """`part` is the x, y, width and height of a tile in its image."""

    image: Node | None
    part: tuple[int, int, int, int]

    @property
    def size(self) -> Point:
        return self.part[2], self.part[3]


class Tileset:
    def __init__(self, node: Node, first_gid: int, images: Images) -> None:
        self.node = node
        self.first_gid = first_gid
        self.images = images
        self.name = quoted(node.word("name"))
        self.sheet = node.child("image")
        least = 0 if self.sheet is None else 1
        self.tile_size = node.whole("tilewidth", 0, least), node.whole("tileheight", 0, least)
        self.margin, self.spacing = node.whole("margin", 0), node.whole("spacing", 0)
        self.anchor = ANCHORS[node.choice("objectalignment", ANCHORS, "unspecified")]
        self.fits_grid = node.word("tilerendersize") == "grid"
        self.keeps_aspect = node.word("fillmode") == "preserve-aspect-fit"
        shift = node.child("tileoffset")
        self.offset = (0.0, 0.0) if shift is None else (shift.number("x", 0), shift.number("y", 0))
        tiles = node.children("tile")
        self._check_count(max(len(tiles), node.whole("tilecount", 0)))
        self.tiles = {tile.whole("id"): tile for tile in tiles}
        for tile in tiles:
            for image in tile.children("image"):
                declared_size(image)
        self.columns, self.count = (1, 0) if self.sheet is None else self._measure(self.sheet)
        self._check_count(self.count)

    def _check_count(self, count: int) -> None:
        if count > TILESET_TILES:
            raise self.node.fault("level-tileset-too-large", name=self.name, count=count, limit=TILESET_TILES)

    def _measure(self, sheet: Node) -> tuple[int, int]:
        """The sheet's columns and its number of tiles."""
        width, height = (self.node.whole(name, least=1) for name in ("tilewidth", "tileheight"))
        count = self.node.whole("tilecount", 0)
        size = declared_size(sheet)
        if not all(size):
            size = self.images.size(sheet) or size
        if not all(size):
            return self.node.whole("columns", 0) or 1, count or TILESET_TILES
        columns = max(1, (size[0] - self.margin + self.spacing) // (width + self.spacing))
        rows = max(1, (size[1] - self.margin + self.spacing) // (height + self.spacing))
        return columns, max(count, columns * rows)

    @property
    def end_gid(self) -> int:
        return self.first_gid + max(self.count, max(self.tiles, default=0) + 1)

    def has_own_art(self, gid: int) -> bool:
        if self.name in OUR_TILESETS or (image := self.picture(gid).image) is None:
            return False
        return bool(self.images.load(image).data)

    def has(self, gid: int) -> bool:
        index = gid - self.first_gid
        return index < self.count or index in self.tiles

    def picture(self, gid: int) -> Picture:
        index = gid - self.first_gid
        width, height = self.tile_size
        if self.sheet is not None:
            row, column = divmod(index, self.columns)
            x = self.margin + column * (width + self.spacing)
            y = self.margin + row * (height + self.spacing)
            return Picture(self.sheet, (x, y, width, height))
        tile = self.tiles[index]
        image = tile.child("image")
        if image is not None:
            width, height = self.images.size(image) or self.tile_size
        width, height = tile.whole("width", width) or 1, tile.whole("height", height) or 1
        return Picture(image, (tile.whole("x", 0), tile.whole("y", 0), width, height))


class Tilesets:
    """In the order of their first gids."""

    def __init__(self, root: Node, images: Images, budget: Budget) -> None:
        self.images = images
        self.budget = budget
        self.all: list[Tileset] = []
        self.by_path: dict[Path, Tileset] = {}
        self.used: set[int] = set()
        nodes = root.children("tileset")
        for node in sorted(nodes, key=lambda node: node.whole("firstgid", least=1)):
            self._add(node, node.whole("firstgid"))

    def _add(self, node: Node, first_gid: int) -> Tileset:
        self.budget.spend("tilesets")
        path = node.path("source") if node.word("source") else None
        described = read_linked(node, "source", "tileset", self.budget) if path else node
        tileset = Tileset(described, first_gid, self.images)
        self.all.append(tileset)
        if path is not None:
            self.by_path[path] = tileset
        return tileset

    def owner(self, gid: int) -> Tileset | None:
        """The tileset that has this tile, if any. The gid has no flags."""
        place = bisect_right(self.all, gid, key=lambda tileset: tileset.first_gid)
        return self.all[place - 1] if place and self.all[place - 1].has(gid) else None

    def use(self, gid: int) -> bool:
        """Note that the map shows this tile, and say whether there is one."""
        if self.owner(gid & TILE_BITS) is None:
            return False
        self.used.add(gid & TILE_BITS)
        return True

    def adopt(self, link: Node, gid: int) -> int:
        """A template numbers tiles by its own `<tileset>`. This gives the map's gid for the same tile."""
        tileset = self.by_path.get(link.path("source"))
        if tileset is None:
            tileset = self._add(link, max((each.end_gid for each in self.all), default=1))
        index = (gid & TILE_BITS) - link.whole("firstgid", 1)
        if index < 0 or self.owner(tileset.first_gid + index) is not tileset:
            raise link.fault("level-template-tile", name=tileset.name)
        return (gid & ~TILE_BITS) | (tileset.first_gid + index)

    def normalised(self) -> list[Element]:
        """The classes and properties of the tiles in use. With no image, pytmx has no sheet to cut up."""
        elements = {each: Element("tileset", firstgid=str(each.first_gid)) for each in self.all}
        for gid in sorted(self.used):
            tileset = self.owner(gid)
            assert tileset is not None
            index = gid - tileset.first_gid
            if (tile := tileset.tiles.get(index)) is not None:
                element = SubElement(elements[tileset], "tile", id=str(index), type=tile.kind())
                write_properties(element, read_properties(tile), self.budget)
        return list(elements.values())


def read_linked(link: Node, attribute: str, root_tag: str, budget: Budget) -> Node:
    """A tileset or a template that `link` names. If it cannot be opened, the fault is the link's."""
    try:
        return read_tree(link.path(attribute), root_tag, budget)
    except Fault as error:
        if not error.message.key.startswith("file-"):
            raise
        name = link.word(attribute)
        raise link.fault("level-link-broken", wanted=root_tag, name=name, cause=error.message) from error
