"""Objects land where Tiled shows them, with their true shapes."""

import math

import pytest
from shapely import LineString, Point, Polygon

from tests.files.tiled.maps import (
    FLIP_X,
    FLIP_Y,
    bounds,
    layer,
    objects,
    prop,
    props,
    read,
    refused,
    tag,
    thing,
    tileset,
    warned,
    write_map,
)


def only(folder, *parts, **settings):
    (found,) = read(folder, *parts, **settings).things
    return found


def test_a_rectangle_turns_clockwise_about_its_top_left(tmp_path):
    found = only(tmp_path, objects(thing(rotation=90, name=" Wall ", id=7)))
    assert (found.id, found.name, found.kind, found.shape, found.rotation) == (
        7,
        "Wall",
        "cover",
        "rectangle",
        90,
    )
    assert found.outline == ((100, 100), (100, 140), (90, 140), (90, 100))


def test_a_turned_tile_object_turns_about_its_bottom_left(tmp_path):
    found = only(tmp_path, tileset(), objects(thing(gid=1, rotation=90)))
    assert (found.shape, bounds(found.outline)) == ("tile", (100, 100, 110, 140))


@pytest.mark.parametrize(
    ("alignment", "expected"),
    [
        (None, (100, 90, 140, 100)),
        ("topleft", (100, 100, 140, 110)),
        ("center", (80, 95, 120, 105)),
        ("right", (60, 95, 100, 105)),
    ],
)
def test_object_alignment(tmp_path, alignment, expected):
    assert (
        bounds(only(tmp_path, tileset(objectalignment=alignment), objects(thing(gid=1))).outline) == expected
    )


def test_a_flip_does_not_change_the_ground_covered(tmp_path):
    first, second = read(tmp_path, tileset(), objects(thing(gid=1), thing(gid=1 | FLIP_X | FLIP_Y))).things
    assert first.outline == second.outline


def test_a_tile_object_with_no_size_has_its_tile_s(tmp_path):
    assert bounds(only(tmp_path, tileset(), objects(thing(gid=1, width=None, height=None))).outline) == (
        100,
        90,
        110,
        100,
    )


def test_a_tile_object_inherits_class_and_properties(tmp_path):
    tile = tag("tile", props(prop("Size", 2, "int"), prop("height", 7, "int")), id=1, type="Cover")
    own = thing(props(prop("size", 5, "int")), gid=2 | FLIP_X, type="impassable")
    first, second = read(tmp_path, tileset(tile), objects(thing(gid=2, type=None), own)).things
    assert (first.kind, first.properties) == ("cover", {"size": 2, "height": 7})
    assert (second.kind, second.properties) == ("impassable", {"size": 5, "height": 7})


def test_a_round_wood_does_not_block_the_corner_of_its_box(tmp_path):
    wood = only(tmp_path, objects(thing("<ellipse/>", width=100, height=100)))
    assert (wood.shape, bounds(wood.outline)) == ("ellipse", (100, 100, 200, 200))
    assert not Polygon(wood.outline).intersects(LineString([(90, 130), (130, 90)]))


@pytest.mark.parametrize(
    ("scale", "width", "height"), [(10, 200, 100), (1, 60, 5), (37.8, 3000, 2000), (0.5, 2, 40)]
)
def test_an_ellipse_is_within_two_hundredths_of_a_centimetre(tmp_path, scale, width, height):
    shape = thing("<ellipse/>", x=0, y=0, width=width, height=height)
    ring = Polygon(
        only(tmp_path, objects(shape), properties=prop("px_per_cm", scale, "float")).outline
    ).exterior
    curve = [
        Point(width / 2 * (1 + math.cos(step / 100)), height / 2 * (1 + math.sin(step / 100)))
        for step in range(629)
    ]
    assert max(ring.distance(curve)) / scale < 0.02


def test_a_capsule_has_round_ends(tmp_path):
    found = only(tmp_path, objects(thing("<capsule/>", width=400, height=100)))
    assert Polygon(found.outline).area == pytest.approx(300 * 100 + math.pi * 50**2, rel=0.001)


def test_a_concave_polygon_is_turned_and_kept_concave(tmp_path):
    points = tag("polygon", points=" 0,0 20, 0 20,0 10,5 20,10  0,10 0,0")
    found = only(tmp_path, objects(thing(points, rotation=90)))
    assert found.outline == ((100, 100), (100, 120), (95, 110), (90, 120), (90, 100))


@pytest.mark.parametrize(
    ("shape", "key", "words"),
    [
        (thing("<point/>"), "level-no-area", "a point"),
        (thing("<text>Wood</text>"), "level-no-area", "a text"),
        (thing(tag("polyline", points="0,0 5,5 9,0")), "level-no-area", "an open line"),
        (thing(width=0), "level-no-size", "Object 1"),
        (thing("<ellipse/>", height=None), "level-no-size", "Object 1"),
        (thing(tag("polygon", points="0,0 9,9 9,0 0,9"), name="bow"), "level-bad-polygon", '"bow"'),
        (thing(tag("polygon", points="0,0 9,9")), "level-bad-polygon", "encloses nothing"),
        (thing(tag("polygon", points="0,0 9")), "level-bad-points", "0,0 9"),
        (thing(tag("polygon", points="0,0 9,nan 3,3")), "level-out-of-range", "nan"),
        (thing(x="nan"), "level-out-of-range", '"x"'),
        (thing(rotation="1e999"), "level-out-of-range", '"rotation"'),
        (thing(y="ten"), "level-not-number", "ten"),
        (thing(visible="maybe"), "level-not-flag", "maybe"),
        (thing(gid=3), "level-object-tile", "tile 3"),
        (thing(template="gone.tx"), "level-link-broken", "gone.tx"),
    ],
)
def test_an_object_that_cannot_be_read_is_refused_with_its_line(tmp_path, shape, key, words):
    text = refused(write_map(tmp_path, objects(shape)), key)
    assert words in text
    assert "map.tmx, line 3" in text


def test_class_and_type_in_any_case_and_numbers_with_spaces(tmp_path):
    found = only(tmp_path, objects(thing(type=None, class_=" COVER ", x=" 12.5 ", id=" 3")))
    assert (found.id, found.kind, found.outline[0]) == (3, "cover", (12.5, 100))


def test_fractional_offsets_of_groups_add_up(tmp_path):
    inner = tag("group", objects(thing(), offsetx=0.25), offsetx=10, offsety=-2.5)
    assert only(tmp_path, tag("group", inner, offsety=100)).outline[0] == (110.25, 197.5)


def test_hidden_things_are_left_out_with_a_warning_if_they_have_a_class(tmp_path):
    level, warnings = warned(
        tmp_path,
        tag("group", objects(thing(), name="draft"), visible=0),
        objects(thing(type=None), name="notes", visible=0),
        objects(thing(visible=0, name="east"), thing(visible=0, type=None)),
    )
    assert level.things == level.decorations == ()
    assert len(warnings) == 2
    assert '"draft" is hidden' in warnings[0]
    assert '("east") is hidden' in warnings[1]


def test_an_unknown_class_is_decoration_with_one_suggestion(tmp_path):
    level, (warning,) = warned(tmp_path, objects(thing(type="colunm"), thing(type="colunm")))
    assert (len(level.things), len(level.decorations)) == (0, 2)
    assert 'Did you mean "column"?' in warning


def test_a_class_in_the_wrong_place_says_where_it_belongs(tmp_path):
    assert "paint it on a tile layer" in warned(tmp_path, objects(thing(type="wall")), game="norms")[1][0]
    assert (
        "object layer" in warned(tmp_path, tileset(tag("tile", id=0, type="cover")), layer(1, 0, 0, 0))[1][0]
    )
    assert "nothing on a layer" in warned(tmp_path, objects(thing(type=None), class_="cover"))[1][0]


def test_a_flood_of_warnings_is_cut_short(tmp_path):
    _, warnings = warned(tmp_path, objects(*(thing(type=f"kind{number}") for number in range(200))))
    assert (len(warnings), warnings[-1]) == (51, "There are more warnings than these.")


def test_a_template_gives_what_its_instance_does_not(tmp_path):
    model = thing(
        props(prop("size", 2, "int"), prop("note", "old")) + "<ellipse/>", name="wood", x=None, y=None
    )
    (tmp_path / "wood.tx").write_text(tag("template", model))
    instance = tag("object", props(prop("Size", 1, "int")), id=4, template="wood.tx", x=5, y=6, height=20)
    found = only(tmp_path, objects(instance))
    assert (found.name, found.kind, found.shape, bounds(found.outline)) == (
        "wood",
        "cover",
        "ellipse",
        (5, 6, 45, 26),
    )
    assert found.properties == {"size": 1, "note": "old"}


@pytest.mark.parametrize("link", ["", tag("tileset", firstgid=9, source="rocks.tsx")])
def test_a_template_numbers_tiles_by_its_own_tileset(tmp_path, link):
    (tmp_path / "rocks.tsx").write_text(tileset(tag("tile", id=1, type="impassable"), firstgid=None))
    (tmp_path / "kit").mkdir()
    model = tag("tileset", firstgid=1, source="../rocks.tsx") + thing(gid=2, type=None)
    (tmp_path / "kit/rock.tx").write_text(tag("template", model))
    other = tileset(tag("tile", id=1, type="cover"))
    assert only(tmp_path, other, link, objects(tag("object", template="kit\\rock.tx"))).kind == "impassable"


@pytest.mark.parametrize(
    ("body", "key"),
    [
        ("", "level-template-empty"),
        (thing(gid=1), "level-object-tile"),
        (tileset() + thing(gid=9), "level-template-tile"),
    ],
)
def test_a_broken_template_is_named(tmp_path, body, key):
    (tmp_path / "rock.tx").write_text(tag("template", body))
    assert "rock.tx" in refused(write_map(tmp_path, objects(thing(template="rock.tx"))), key)


def test_a_tile_s_collision_shapes_are_not_objects(tmp_path):
    assert read(tmp_path, tileset(tag("tile", objects(thing()), id=0)), layer(1, 0, 0, 0)).things == ()
