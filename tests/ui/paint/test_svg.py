import random

import pygame

from game.ui import theme
from game.ui.paint import svg
from game.ui.paint.svg import render  # The real one: `sit_down` has `svg.render` keep its pictures.


def test_a_dashed_outline_is_the_same_whatever_was_in_memory(sit_down):
    sit_down()
    dashed = svg.stroke(svg.rounded(0.5, 0.5, 249, 39, 12), theme.WHITE, 1, dash=(4, 4))
    chance, pictures = random.Random(0), set()
    for _ in range(50):
        litter = [chance.randbytes(chance.randrange(100, 70_000)) for _ in range(8)]
        del litter
        pictures.add(pygame.image.tobytes(render(dashed, (250, 40)), "RGBA"))
    assert len(pictures) == 1
