"""Agreement with Tiled itself, and with maps by other people."""

import os
import shutil
import subprocess

import pytest
from PIL import Image

from game.files.folders import LEVELS, PACKAGE
from game.files.pictures import decoded
from game.files.tiled import read_level
from tests.files.tiled.maps import (
    BLUE,
    FLIP_Y,
    GREEN,
    RED,
    TURN_120,
    YELLOW,
    layer,
    objects,
    png,
    prop,
    props,
    refused,
    svg,
    tag,
    thing,
    tileset,
    write_map,
)

PUBLIC = PACKAGE.parent.parent / "shared" / "public-tmx"
REFUSED = {"staggered.tmx": "level-orientation", "desert_missing_tileset/desert.tmx": "level-link-broken"}

needs_tiled = pytest.mark.skipif(not shutil.which("tiled") and "CI" not in os.environ, reason="needs Tiled")


def run(folder, *command):
    settings = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"), str(folder))
    subprocess.run(
        command, env=os.environ | settings | {"QT_QPA_PLATFORM": "offscreen"}, check=True, capture_output=True
    )


def exported(path, folder, *flags):
    copy = folder / "exported" / path.name
    copy.parent.mkdir()
    run(folder, "tiled", "--export-map", "tmx", *flags, path, copy)
    return read_level(copy)


@needs_tiled
@pytest.mark.parametrize(
    "path", sorted(LEVELS.glob("*/*.tmx")), ids=lambda path: f"{path.parent.name}/{path.stem}"
)
def test_a_shipped_level_is_the_same_once_tiled_has_saved_it(tmp_path, path):
    assert exported(path, tmp_path, "--embed-tilesets") == (read_level(path)[0], [])


@needs_tiled
def test_templates_are_applied_as_tiled_applies_them(tmp_path):
    rocks = tileset(
        tag("tile", props(prop("size", 2, "int")), id=1, type="impassable"),
        firstgid=None,
        objectalignment="center",
    )
    (tmp_path / "rocks.tsx").write_text(rocks)
    link = tag("tileset", firstgid=1, source="rocks.tsx")
    (tmp_path / "rock.tx").write_text(tag("template", link + thing(gid=2, type=None, rotation=30)))
    (tmp_path / "wood.tx").write_text(
        tag("template", thing(props(prop("size", 1, "int")) + "<ellipse/>", name="wood"))
    )
    placed = objects(
        tag("object", id=1, template="rock.tx", x=5, y=6),
        tag("object", id=2, template="wood.tx", x=7, y=8, rotation=10),
    )
    path = write_map(
        tmp_path, tileset(), tag("tileset", firstgid=5, source="rocks.tsx"), tag("group", placed, offsetx=2.5)
    )
    level, _ = read_level(path)
    assert [each.kind for each in level.things] == ["impassable", "cover"]
    assert exported(path, tmp_path, "--detach-templates", "--resolve-types-and-properties") == (level, [])


def assert_drawn_as_tiled_draws(folder, path, count):
    """Near each corner of each picture, Tiled must have painted that corner's colour."""
    import pygame

    run(folder, "tmxrasterizer", "--no-smoothing", path, folder / "drawn.png")
    drawn = pygame.image.load(folder / "drawn.png")
    decorations = read_level(path)[0].decorations
    assert len(decorations) == count
    for decoration in decorations:
        centre = (pygame.Vector2(decoration.outline[0]) + decoration.outline[2]) / 2
        for reach in (0.25, 0.8):
            spots = [centre.lerp(corner, reach) for corner in decoration.outline]
            assert [drawn.get_at((int(x), int(y)))[:3] for x, y in spots] == [RED, GREEN, BLUE, YELLOW]


@needs_tiled
@pytest.mark.parametrize(
    ("axis", "index"), [(None, None), ("x", "odd"), ("x", "even"), ("y", "odd"), ("y", "even")]
)
def test_tiles_are_flipped_and_placed_as_tiled_draws_them(tmp_path, axis, index):
    (tmp_path / "sheet.png").write_bytes(png(40, 24))
    sheet = tileset(tag("tileoffset", x=12, y=-20), size=(40, 24), tilewidth=40, tileheight=24)
    tiles = layer(*(1 | flags * TURN_120 for flags in range(16)), width=4, height=4)
    grid = {"game": "norms", "staggeraxis": axis, "staggerindex": index, "hexsidelength": 50} if axis else {}
    path = write_map(tmp_path, sheet, tiles, width=4, height=4, tilewidth=101, tileheight=100, **grid)
    assert_drawn_as_tiled_draws(tmp_path, path, 16)


@needs_tiled
@pytest.mark.parametrize("alignment", [None, "top", "right"])
def test_tile_objects_are_turned_and_placed_as_tiled_draws_them(tmp_path, alignment):
    (tmp_path / "sheet.png").write_bytes(png(40, 24))
    sheet = tileset(
        tag("tileoffset", x=6, y=-5), size=(40, 24), tilewidth=40, tileheight=24, objectalignment=alignment
    )
    turned = [
        thing(
            type=None,
            gid=1 | flags * FLIP_Y,
            x=150 + 250 * flags,
            y=150,
            width=80,
            height=36,
            rotation=35 + 80 * flags,
        )
        for flags in range(4)
    ]
    picture = tag("imagelayer", tag("image", source="sheet.png"), offsetx=3)
    group = tag("group", objects(*turned, offsety=9) + picture, offsetx=14)
    assert_drawn_as_tiled_draws(tmp_path, write_map(tmp_path, sheet, group, tilewidth=600, tileheight=200), 5)


@needs_tiled
@pytest.mark.parametrize("axis", ["x", "y"])
def test_hexes_with_an_odd_side_do_not_drift(tmp_path, axis):
    (tmp_path / "sheet.png").write_bytes(png(20, 20))
    sheet = tileset(size=(20, 20), tilewidth=20, tileheight=20)
    grid = {"width": 30, "height": 30, "tilewidth": 40, "tileheight": 40, "hexsidelength": 21}
    tiles = layer(*[1] * 900, width=30, height=30)
    path = write_map(tmp_path, sheet, tiles, game="norms", staggeraxis=axis, **grid)
    assert_drawn_as_tiled_draws(tmp_path, path, 900)


@needs_tiled
@pytest.mark.parametrize(
    ("width", "height", "size"),
    [
        ("100mm", "50.7mm", (354, 179)),
        ("10cm", "2in", (354, 180)),
        ("100pt", "50.7px", (100, 50)),
        ("50%", "1e2", (50, 100)),
        (200, None, (100, 60)),
    ],
)
def test_an_svg_has_the_size_that_tiled_gives_it(tmp_path, width, height, size):
    quarters = zip((RED, GREEN, BLUE, YELLOW), (0, 50, 50, 0), (0, 0, 30, 30), strict=True)
    body = "".join(tag("rect", x=x, y=y, width=50, height=30, fill=f"rgb{fill}") for fill, x, y in quarters)
    (tmp_path / "a.svg").write_bytes(data := svg(body, width=width, height=height, viewBox="0 0 100 60"))
    path = write_map(tmp_path, tag("imagelayer", tag("image", source="a.svg")), tilewidth=200, tileheight=200)
    assert_drawn_as_tiled_draws(tmp_path, path, 1)
    assert read_level(path)[0].decorations[0].outline[2] == size
    assert Image.open(tmp_path / "drawn.png").getbbox() == decoded(data).getbbox() == (0, 0, *size)


@pytest.mark.skipif(not PUBLIC.is_dir(), reason="needs the folder of other people's maps")
@pytest.mark.parametrize(
    "path", sorted(PUBLIC.rglob("*.tmx")), ids=lambda path: f"{path.parent.name}/{path.stem}"
)
def test_a_public_map_is_read_or_refused_by_its_cause(path):
    game = "norms" if "hexagonal" in path.name else "antigemme"
    for pattern, key in REFUSED.items():
        if path.match(pattern):
            refused(path, key, game)
            return
    level, warnings = read_level(path, game)
    pictures = {each.image for each in level.decorations if each.image is not None}
    missing = [each for each in warnings if each.key == "level-image-missing"]
    assert pictures
    assert len(pictures - set(level.images)) == len(missing)
