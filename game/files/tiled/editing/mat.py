"""A map's mat: one tile object in a locked layer, since Tiled cannot scale an image layer."""

from pathlib import Path

from game.core.level import Point
from game.files.pictures import Size
from game.files.tiled.editing.document import add_layer, fit_mat, is_of_mat, mats_in, next_object_id
from game.files.tiled.markup import Node, descendants
from game.files.tiled.properties import set_property
from game.files.tiled.reader import Reading
from game.files.tiled.scenery import MAT

NAME = "Mat"
BEFORE_LAYERS = ("editorsettings", "properties", "tileset")


def mat_images(root: Node) -> list[Node]:
    return [
        image for each in filter(is_of_mat, root.children("tileset")) for image in descendants(each, "image")
    ]


def mat_size(root: Node) -> Point | None:
    """In the map's pixels, with what lies past the map's edge."""
    sizes = ((node.number("width", 1), node.number("height", 1)) for _, node in mats_in(root))
    return next((size for size in sizes if min(size) > 0), None)


def remove_mat(root: Node) -> None:
    holders = {child: parent for parent in (root, *descendants(root, "group")) for child in parent}
    for layer, node in mats_in(root):
        layer.node.remove(node)
        if not len(layer.node):
            holders[layer.node].remove(layer.node)
    for tileset in filter(is_of_mat, root.children("tileset")):
        root.remove(tileset)


def lay_mat(root: Node, reading: Reading, picture: Path, size: Size) -> None:
    """Under every layer, in place of any other. `reading` is of the map as it was."""
    remove_mat(root)
    others = (each for each in reading.tilesets.all if not is_of_mat(each.node))
    gid, (width, height) = str(max((each.end_gid for each in others), default=1)), map(str, size)
    place = max((list(root).index(each) + 1 for each in root.children(*BEFORE_LAYERS)), default=0)
    tileset = root.add("tileset", place, firstgid=gid, name=NAME, tilewidth=width, tileheight=height)
    tileset.attrib.update(tilecount="1", columns="0")
    tileset.add("tile", id="0").add("image", width=width, height=height, source=picture.as_posix())
    layer, number = add_layer(root, "objectgroup", NAME, place + 1), next_object_id(root)
    layer.set("locked", "1")
    root.set("nextobjectid", str(number + 1))
    mat = layer.add("object", id=str(number), name=NAME, gid=gid, width=width, height=height)
    for node in (tileset, mat):
        set_property(node, MAT, True)
    fit_mat(root, reading.level.grid.size)
