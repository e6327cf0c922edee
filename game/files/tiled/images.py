"""The images that a map names. Each file is read once, and only those that are drawn go in the level."""

import base64
import math
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from game.core.level import Colour
from game.core.messages import Fault, Message, say
from game.files.disk import MEGABYTE, read_bytes
from game.files.pictures import IMAGE_SIDE, MEGAPIXEL, Size, decoded, image_size, names_other_files
from game.files.tiled.limits import FILE_BYTES, Budget
from game.files.tiled.markup import Node, quoted

UNNAMED = "image"

_WHOLE: set[bytes] = set()
"""The digests of the images that have been decoded, since the editor reads its map at each change."""


@dataclass(frozen=True)
class Image:
    """`key` is its name in the level, and `name` that in the map. One that cannot be drawn has no data."""

    key: str
    name: str
    size: Size | None = None
    data: bytes = b""
    transparent: Colour | None = None
    warning: Message | None = None


def _checked(image: Image) -> Image:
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
    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self.by_node: dict[Node, Image] = {}
        self.by_source: dict[tuple[Path | Node, Colour | None], Image] = {}
        self.keys: set[str] = set()
        self.drawn: dict[str, Image] = {}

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

    def checked(self) -> list[Image]:
        """Those that are drawn. Decoding them is the slow part, so it waits until every limit has held."""
        return [_checked(image) for image in self.drawn.values()]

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
