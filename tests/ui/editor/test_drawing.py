"""A level looks the same on the table, in the editor and in print, and as Tiled has it."""

from unittest import mock

import pygame
import pytest
from PIL import Image
from pytest import approx

from game.catalogue import game_class
from game.core import hexes
from game.files.printing import print_setup
from game.files.setups import make_setup
from game.files.tiled import read_level
from game.files.tiled.editing.document import MapText
from game.files.tiled.editing.saving import save_map
from game.ui.boards.get.ground import paint_table
from game.ui.boards.norms.ground import Ground
from game.ui.boards.skirmish.ground import paint_ground
from game.ui.boards.skirmish.terrain import FLAT_COLOURS
from game.ui.editor.screen import show_editor
from game.ui.editor.starting import work_on
from game.ui.paint.scenery import Scenery
from game.ui.table.camera import Camera
from tests.files.printing.measures import pages_of, picture_of
from tests.files.tiled.maps import (
    BLUE,
    FLIP_X,
    GREEN,
    RED,
    YELLOW,
    layer,
    objects,
    prop,
    props,
    read,
    svg,
    tag,
    thing,
    tileset,
    write_map,
)

MAGENTA = (255, 0, 255)
CAMERA = Camera((100, 100), 5)


def colour(surface, at):
    return tuple(surface.get_at((int(at[0]), int(at[1]))))[:3]


def game_on(path, name):
    return game_class(name)(make_setup(name, level=path))


def art(folder, size=(10, 10), **attributes):
    Image.new("RGB", size, MAGENTA).save(folder / "art.png")
    return tileset(image="art.png", size=size, tilewidth=size[0], tileheight=size[1], **attributes)


@pytest.fixture
def edit(design):
    def opened(path):
        designer = design(draws=True)
        show_editor(designer.app, work_on(path))
        designer.tick()
        return designer

    return opened


def drawn_by(designer, camera):
    surface = pygame.Surface((800, 800))
    designer.editor.shown = dict.fromkeys(designer.editor.shown, False)
    designer.editor.paint_ground(surface, camera)
    designer.editor.paint_pieces(surface, camera)
    return surface


@pytest.fixture
def battlefield(tmp_path):
    """A mat too large for the table, a marsh with a bridge, and two towers, of which one has a look."""
    Image.new("RGB", (1400, 300), BLUE).save(tmp_path / "mat.png")
    placed = objects(
        thing(id=1, type="difficult", x=100, y=400, width=400, height=200),
        thing(id=2, type=None, gid=1, x=250, y=650, width=100, height=300),
        thing(id=3, name="tower", type="impassable", gid=1, x=700, y=600, width=200, height=200),
        thing(props(prop("look", "pond")), id=4, gid=1, x=700, y=900, width=200, height=200),
    )
    mat = tag("imagelayer", tag("image", source="mat.png"), offsetx=-200)
    return write_map(tmp_path, art(tmp_path), mat, placed, tilewidth=500, tileheight=500)


@pytest.mark.parametrize("screen", ["table", "editor"])
def test_a_battlefield_is_drawn_as_it_was_laid(edit, battlefield, screen):
    surface = drawn_by(edit(battlefield), CAMERA)
    if screen == "table":
        surface, book = pygame.Surface((800, 800)), game_on(battlefield, "antigemme").book
        paint_ground(surface, CAMERA, book, book.bare_table())

    def at(x, y):
        return colour(surface, CAMERA.to_screen((x, y)))

    assert at(30, 50) == at(80, 50) == MAGENTA
    assert at(80, 80) != MAGENTA
    assert at(0.3, 15) == at(99.7, 15) == BLUE
    assert BLUE not in (at(-0.5, 15), at(100.5, 15), at(110, 15))
    assert at(30, 40) != MAGENTA, "the marsh's edge shows across the bridge"


def test_a_battlefield_is_printed_as_it_was_laid(battlefield, tmp_path):
    print_setup(make_setup("antigemme", level=battlefield), tmp_path / "kit.pdf")
    _, bridge, tower = pages_of(tmp_path / "kit.pdf")[0].images
    page = picture_of(tmp_path / "kit.pdf", 0, 4)
    for left, top, right, bottom in (bridge, tower):
        red, green, blue = page.getpixel((4 * (0.8 * left + 0.2 * right), 4 * (0.57 * top + 0.43 * bottom)))
        assert min(red, blue) > green + 80


def test_a_terrain_s_picture_follows_a_drag_and_may_give_way_to_a_look(edit, battlefield):
    designer = edit(battlefield)
    designer.editor.preview = {3: designer.figure("tower").moved((-20, 0))}
    surface = drawn_by(designer, CAMERA)
    assert [colour(surface, CAMERA.to_screen((x, 50))) == MAGENTA for x in (55, 85)] == [True, False]
    designer.editor.preview = {}
    designer.click(designer.at(75, 45))
    for look in ("rock", "picture"):
        designer.click("look", f"look-{look}")
        is_shown = colour(drawn_by(designer, CAMERA), CAMERA.to_screen((75, 50))) == MAGENTA
        assert is_shown == (look == "picture")


@pytest.mark.parametrize("zoom", [3, 3000])
def test_a_turned_picture_shows_at_any_zoom(sit_down, tmp_path, zoom):
    sit_down()
    turned = thing(type=None, gid=1 | FLIP_X, x=2, y=2, width=16, height=16, rotation=90)
    level = read(tmp_path, tileset(tilewidth=40), objects(turned))
    for place, wanted in (((15, 5), GREEN), ((15, 15), RED), ((5, 15), YELLOW), ((5, 5), BLUE)):
        surface, camera = pygame.Surface((9, 9)), Camera((-place[0] * zoom, -place[1] * zoom), zoom)
        Scenery(surface, level, camera.to_screen).paint(level.decorations)
        assert colour(surface, (0, 0)) == approx(wanted, abs=3)


@pytest.mark.parametrize("zoom", [1.05, 1.37, 2.25])
def test_tiles_leave_no_seam(sit_down, tmp_path, zoom):
    sit_down()
    level = read(tmp_path, art(tmp_path), layer(*[1] * 64, width=8, height=8), width=8, height=8)
    surface = pygame.Surface((80, 80))
    Scenery(surface, level, Camera(zoom=zoom).to_screen).paint(level.decorations)
    assert set(map(tuple, pygame.surfarray.array3d(surface).reshape(-1, 3))) == {MAGENTA}


def test_an_svg_is_printed_and_get_s_plan_has_its_art(tmp_path):
    (tmp_path / "a.svg").write_bytes(svg('<rect width="100" height="50" fill="red"/>'))
    picture = tag("imagelayer", tag("image", source="a.svg"))
    path = write_map(tmp_path, picture, game="get", width=10, height=8)
    with mock.patch("game.files.printing.sheets.Sheets.two_sided"):
        print_setup(make_setup("get", level=path), tmp_path / "kit.pdf")
    ((left, top, right, bottom),) = pages_of(tmp_path / "kit.pdf")[-1].images
    assert (right - left, bottom - top) == approx((100, 50), abs=0.1)


def test_get_s_cells_show_over_a_mat_and_an_obstacle_keeps_its_own_art(sit_down, tmp_path):
    sit_down()
    Image.new("RGB", (200, 200), BLUE).save(tmp_path / "mat.png")
    mat = tag("imagelayer", tag("image", source="mat.png"))
    own = art(tmp_path, body=tag("tile", id=0, type="blocked"))
    path = write_map(tmp_path, own, mat, layer(1, 0, 0, 0), game="get")
    game, surface = game_on(path, "get"), pygame.Surface((300, 300))
    paint_table(surface, Camera(zoom=100), game.table, game.setup.level, {(0, 0): "mug"})
    red, green, blue = colour(surface, (50, 50))
    assert min(red, blue) > 150 and green < 20
    assert colour(surface, (100, 150)) == BLUE != colour(surface, (150, 150))
    assert colour(surface, (210, 150)) == (0, 0, 0)


def hex_art(folder, *more, axis="y"):
    grid = {"width": 12, "height": 12, "tilewidth": 14, "tileheight": 12, "hexsidelength": 6}
    grass = layer(*[1] * 144, width=12, height=12)
    return write_map(folder, art(folder, (14, 12)), *more, grass, game="norms", staggeraxis=axis, **grid)


def test_cells_are_painted_over_a_hex_map_s_art(edit, tmp_path):
    designer, camera = edit(hex_art(tmp_path)), Camera((50, 50), 40)
    cell = camera.to_screen(hexes.centre((4, 4)))
    assert colour(drawn_by(designer, camera), cell) == approx(MAGENTA, abs=15)
    designer.click(designer.cell(4, 4))
    assert colour(drawn_by(designer, camera), cell)[1] > 150

    save_map(designer.work.text, tmp_path / "saved.tmx")
    surface = pygame.Surface((800, 800))
    Ground(game_on(tmp_path / "saved.tmx", "norms")).paint(surface, camera)
    assert colour(surface, cell)[1] > 150
    assert colour(surface, camera.to_screen(hexes.centre((4, 7)))) == MAGENTA

    print_setup(make_setup("norms", level=tmp_path / "saved.tmx"), tmp_path / "kit.pdf")
    board = picture_of(tmp_path / "kit.pdf", 1)
    assert board.getpixel((board.width / 2, board.height / 2)) == (0xF8, 0xEE, 0xD3)


def test_art_over_the_cells_leaves_their_edges(sit_down, tmp_path):
    sit_down()
    floor = tileset(tag("tile", id=0, type="floor"), firstgid=9, name="norms")
    path = hex_art(tmp_path, floor, layer(*[9] * 144, width=12, height=12))
    surface, camera = pygame.Surface((800, 800)), Camera((50, 50), 40)
    Ground(game_on(path, "norms")).paint(surface, camera)
    x, y = hexes.centre((4, 4))
    assert colour(surface, camera.to_screen((x, y))) == MAGENTA
    assert colour(surface, camera.to_screen((x + 0.5, y)))[1] > 70


@pytest.mark.parametrize("axis", ["x", "y"])
def test_our_tiles_are_saved_at_the_size_of_the_map_s_cells(edit, tmp_path, axis):
    designer = edit(hex_art(tmp_path, axis=axis))
    designer.click(designer.cell(4, 4))
    save_map(designer.work.text, saved := tmp_path / "saved.tmx")
    ours = MapText(saved.read_bytes(), saved).read().tilesets.all[-1]
    sheet = Image.open(ours.sheet.path("source"))
    assert (ours.tile_size, sheet.size) == ((14, 12), (56, 48))
    assert (sheet.getpixel((4, 0))[3] > sheet.getpixel((0, 3))[3]) == (axis == "x")
    assert read_level(saved)[0].tiles == designer.work.level.tiles


def test_a_giant_piece_is_not_painted_afresh_in_each_frame_of_a_drag(edit, tmp_path):
    lake = thing("<ellipse/>", name="lake", type="impassable", x=-1210, y=140, width=3260, height=360)
    designer = edit(write_map(tmp_path, objects(lake), tilewidth=500, tileheight=500))
    designer.editor.preview = {1: designer.figure("lake").moved((0, 40))}
    with mock.patch.dict("game.ui.boards.skirmish.terrain.PAINTERS", clear=True):
        surface = drawn_by(designer, CAMERA)
    assert colour(surface, CAMERA.to_screen((50, 72))) == pygame.Color(FLAT_COLOURS["rock"])[:3]
