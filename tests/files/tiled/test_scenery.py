"""Things of no class, and the images that they use."""

import base64

import msgspec
import pytest

from game.core.level import Decoration, Level
from tests.files.tiled.maps import (
    DIAGONAL,
    FLIP_X,
    FLIP_Y,
    bounds,
    layer,
    objects,
    png,
    read,
    tag,
    thing,
    tileset,
    warned,
)


def image_layer(source="sheet.png", **attributes):
    return tag("imagelayer", tag("image", source=source), **attributes)


def test_a_tile_is_cut_from_its_sheet_and_stands_on_its_cell(tmp_path):
    sheet = tileset(size=(26, 46), tileheight=20, margin=2, spacing=2)
    (found,) = read(tmp_path, sheet, tag("group", layer(0, 4, 0, 0, opacity=0.5), opacity=0.5)).decorations
    assert found == Decoration(
        ((10, -10), (20, -10), (20, 10), (10, 10)), "sheet.png", (14, 24, 10, 20), opacity=0.25
    )


@pytest.mark.parametrize(
    ("flags", "top_left", "top_right"),
    [
        (FLIP_X, (10, 0), (0, 0)),
        (FLIP_Y, (0, 10), (10, 10)),
        (DIAGONAL, (0, 0), (0, 10)),
        (DIAGONAL | FLIP_X, (10, 0), (10, 10)),
    ],
)
def test_flips_are_in_the_order_of_the_corners(tmp_path, flags, top_left, top_right):
    (found,) = read(tmp_path, tileset(), layer(1 | flags, 0, 0, 0)).decorations
    assert found.outline[:2] == (top_left, top_right)


def test_an_image_collection_embeds_only_what_is_drawn(tmp_path):
    for name in ("tree", "rock"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "art.png").write_bytes(png(8, len(name) + (name == "rock") * 2))
    tiles = (
        tag("tile", tag("image", source="tree/art.png"), id=0)
        + tag("tile", tag("image", source="rock/art.png"), id=40, x=2, y=1, width=4, height=3)
        + tag("tile", tag("image", source="sheet.png"), id=41)
    )
    level = read(tmp_path, tileset(tiles, image=None), layer(1, 41, 0, 0))
    assert [each.part for each in level.decorations] == [(0, 0, 8, 4), (2, 1, 4, 3)]
    assert [level.images[each.image] for each in level.decorations] == [png(8, 4), png(8, 6)]
    assert len(level.images) == 2
    assert msgspec.json.decode(msgspec.json.encode(level), type=Level) == level


def test_a_tile_can_be_fitted_to_the_grid(tmp_path):
    sheet = tileset(tilewidth=40, tilerendersize="grid", fillmode="preserve-aspect-fit")
    assert bounds(read(tmp_path, sheet, layer(1, 0, 0, 0)).decorations[0].outline) == (0, 3.75, 10, 6.25)


def test_an_image_with_no_size_is_measured(tmp_path):
    level = read(tmp_path, tileset(size=(None, None)), layer(4, 0, 0, 0), image_layer(offsetx=1.5))
    assert level.decorations[0].part == (30, 0, 10, 10)
    assert bounds(level.decorations[1].outline) == (1.5, 0, 41.5, 10)


def test_a_repeated_image_covers_the_map(tmp_path):
    level = read(tmp_path, image_layer(repeaty=1, offsety=5), image_layer(visible=0), "<imagelayer/>")
    assert [each.outline[0] for each in level.decorations] == [(0, -5), (0, 5), (0, 15)]


def test_an_image_inside_the_map_is_read(tmp_path):
    data = tag("data", base64.b64encode(png(4, 4)).decode(), encoding="base64")
    assert list(read(tmp_path, tag("imagelayer", tag("image", data, format="png"))).images.values()) == [
        png(4, 4)
    ]


@pytest.mark.parametrize(
    ("source", "words"), [("gone.png", "no such file"), ("map.tmx", "not a PNG"), (".", "folder")]
)
def test_a_missing_image_is_one_warning_and_a_placeholder(tmp_path, source, words):
    level, (warning,) = warned(tmp_path, tileset(image=source), layer(1, 2, 0, 0), image_layer(source))
    assert words in warning
    assert level.images == {}
    assert [each.image is not None for each in level.decorations] == [True] * 3


def test_shapes_lines_and_labels(tmp_path):
    bodies = ("", tag("polyline", points="0,0 5,5"), "<text>Ford</text>")
    point = thing("<point/>", type=None, width=None, height=None)
    level = read(tmp_path, objects(*(thing(body, type=None) for body in bodies), point))
    assert [(len(each.outline), each.closed, each.text) for each in level.decorations] == [
        (4, True, ""),
        (2, False, ""),
        (4, True, "Ford"),
    ]


@pytest.mark.parametrize(("order", "tops"), [(None, [1, 9]), ("index", [9, 1])])
def test_objects_are_drawn_in_their_layer_s_order(tmp_path, order, tops):
    level = read(tmp_path, objects(thing(type=None, y=9), thing(type=None, y=1), draworder=order))
    assert [each.outline[0][1] for each in level.decorations] == tops
