"""GET's moor and the town of Les Norms stay put, and stay off the cells."""

import pygame
import pytest
import shapely
from pygame import FRect

from game.files.folders import LEVELS
from game.files.setups import make_setup, open_game
from game.ui.boards.get import moor
from game.ui.boards.norms.ground import Ground
from game.ui.table.camera import Camera

ZOOM, SIDE = 32, 480


def ground(level="quick"):
    return Ground(open_game(make_setup("norms", level=LEVELS / "norms" / f"{level}.tmx")))


def picture(paint, origin):
    surface = pygame.Surface((SIDE, SIDE))
    paint(surface, Camera(origin, ZOOM))
    return surface


@pytest.mark.parametrize("game", ["get", "norms"])
def test_a_place_looks_the_same_wherever_the_camera_is(sit_down, game):
    sit_down()
    paint = ground().paint if game == "norms" else lambda *where: moor.paint_moor(*where, FRect(0, 0, 9, 7))
    first = picture(paint, (200, 200)).subsurface(130, 90, SIDE - 130, SIDE - 90)
    second = picture(paint, (70, 110)).subsurface((0, 0), first.size)
    pixels = [pygame.surfarray.array3d(each).astype(int) for each in (first, second)]
    assert pixels[0].std() > 20
    assert (abs(pixels[0] - pixels[1]).max(axis=2) > 30).mean() < 0.01


def test_no_tree_or_bush_stands_on_get_s_cells():
    field = FRect(0, 0, 6, 5)
    drawings = list(moor.woods(field.inflate(8, 8), field))
    assert len(drawings) > 100
    assert not any(field.inflate(size / 4, size / 4).collidepoint(at) for _, size, at in drawings)


@pytest.mark.parametrize("level", ["classic", "quick"])
def test_each_start_has_a_home_and_nothing_is_built_on_the_board(level):
    board = ground(level)
    drawings = list(board.town.drawings(board.area.inflate(10, 10)))
    homes = [name for name, _, _ in drawings if name.startswith("home-")]
    assert sorted(homes) == sorted(f"home-{character}" for character in board.board.starts)
    cells = shapely.multipoints(list(board.centres.values()))
    assert all(cells.distance(shapely.Point(at)) > (1 + size) / 2 for _, size, at in drawings)
