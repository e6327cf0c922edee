import math
from unittest import mock

import pygame

from game.core.geometry import Area, kept
from game.rules.skirmish.state import Piece
from game.ui.boards.skirmish.easel import MOST_MEASURES
from game.ui.boards.skirmish.terrain import paint_terrain
from game.ui.table.camera import Camera

SIDES = 2000


def test_a_huge_pond_with_many_sides_is_measured_at_few_points(sit_down):
    sit_down()
    angles = (math.tau * step / SIDES for step in range(SIDES))
    pond = Piece(
        "", "difficult", 0, tuple(kept(500 * math.cos(a), 500 * math.sin(a)) for a in angles), "pond"
    )
    with mock.patch.object(Area, "distance", return_value=-5) as distance:
        paint_terrain(pygame.Surface((100, 100)), Camera(zoom=8), pond)
    assert 0 < distance.call_count * SIDES < 4 * MOST_MEASURES
