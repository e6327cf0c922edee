"""The sandbox in the menu: a board, a fan of cards, tokens and a die, on a blue cloth."""

import pygame
from pygame import Surface

from game.core.messages import Wording, say
from game.files.folders import ASSETS
from game.rules.sandbox import Sandbox
from game.ui import theme
from game.ui.boards.sandbox import pieces
from game.ui.boards.showcase import Showcase
from game.ui.paint import sprites, svg

RAYS = 16
CLOTH = ("#1B2350", "#34509A", "#6FA3D0")
LID = ASSETS / "art" / "sandbox" / "lid.png"
"""A picture of real pieces. Drawing them at each launch would hold up the menu."""


class SandboxShowcase(Showcase[Sandbox]):
    box_colours = ("#252F63", "#141A3A")

    def cover(self, size: tuple[int, int]) -> Surface:
        width, height = size
        unit = min(width, height * 0.95)
        cloth = svg.gradient("cloth", (0, 0), (0, height), *CLOTH)
        cloth += svg.fill(svg.rounded(0, 0, width, height, 0), "url(#cloth)")
        cloth += svg.fill(svg.rays((width / 2, height - unit * 0.4), width + height, RAYS), theme.WHITE, 0.06)
        cover = svg.render(cloth, size)
        lid = pygame.image.load(LID).convert_alpha()
        lid = pygame.transform.smoothscale_by(lid, unit / lid.get_height())
        sprites.put(cover, lid, (width / 2, height - unit / 2))
        return cover

    def level_picture(self, game: Sandbox, size: int) -> Surface:
        """Its board, or else any piece."""
        look = next(iter(game.stock.looks.values()), None)
        if look is None:
            return sprites.icon("pack", size * 2 // 3, theme.MUTED)
        return pieces.picture(pieces.side_of(look, game.setup.pictures))(size)

    def level_summary(self, game: Sandbox) -> Wording:
        stock = game.stock
        sorts = dict.fromkeys(stock.looks[key].sort for key in +stock.counts)
        parts = tuple(say(f"sandbox-box-count-{sort}", count=_count_of(game, sort)) for sort in sorts)
        return say("sandbox-box-summary", parts=parts) if parts else say("sandbox-box-nothing")


def _count_of(game: Sandbox, sort: str) -> int:
    return sum(count for key, count in game.stock.counts.items() if game.stock.looks[key].sort == sort)
