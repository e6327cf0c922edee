"""L'Anti Gemme in the menu."""

from pygame import Surface

from game.rules.antigemme import Field
from game.ui import theme
from game.ui.boards.antigemme.pieces import GEM_COLOURS, small_map
from game.ui.boards.skirmish import pieces
from game.ui.boards.skirmish.declared.showcase import DeclaredShowcase
from game.ui.paint import sprites, svg
from game.ui.table.camera import Camera

RAYS = 16
HILLS = ((0, 0.84), (0.2, 0.79), (0.5, 0.85), (0.8, 0.8), (1, 0.83), (1, 1), (0, 1))
GEMS = (("light", -0.31, 0.54, 0.25), ("dark", 0.31, 0.54, 0.3))
BASES: tuple[tuple[pieces.Look, float, float, float], ...] = (
    (pieces.Look(0, "bow"), -0.42, 0.79, 0.12),
    (pieces.Look(0, "horse"), -0.29, 0.87, 0.17),
    (pieces.Look(1, "shield"), 0.42, 0.79, 0.12),
    (pieces.Look(1, "claw"), 0.29, 0.87, 0.17),
    (pieces.Look("puppet", "antigemme/puppet"), -0.1, 0.92, 0.12),
    (pieces.Look("puppet", "antigemme/puppet"), 0.1, 0.92, 0.12),
)
"""Places from the middle of the cover and from its top, and sizes, as shares of it."""


class AntiGemmeShowcase(DeclaredShowcase):
    game_name = "antigemme"
    minutes = 90
    box_colours = ("#221F45", "#131129")

    def cover(self, size: tuple[int, int]) -> Surface:
        width, height = size
        whole = svg.rounded(0, 0, width, height, 0)
        orb = (width / 2, height * 0.42)
        rays = svg.rays(orb, width + height, RAYS)
        sky = svg.gradient("sky", (0, 0), (width, 0), "#C79A3E", "#3A2F55", "#7434C8")
        sky += svg.fill(whole, "url(#sky)") + svg.fill(rays, theme.WHITE, 0.06)
        cover = svg.render(sky, size)
        for top in range(height):
            night = sprites.clear((width, 1))
            night.fill((18, 17, 42, round(sprites.OPAQUE * max(0, 1 - top / height / 0.75) ** 0.8)))
            cover.blit(night, (0, top))
        hills = svg.outline([(width * across, height * down) for across, down in HILLS])
        cover.blit(svg.render(svg.fill(hills, "#131129"), size))
        unit = min(width, height * 1.05)
        column = sprites.glowing_art("antigemme/column-side", round(height * 0.64), "#7F6FC0")
        sprites.put(cover, column, (width / 2, height * 0.64))
        for kind, across, down, share in GEMS:
            gem = sprites.glowing_art(f"antigemme/gem-{kind}", round(unit * share), GEM_COLOURS[kind])
            sprites.put(cover, gem, (width / 2 + unit * across, height * down))
        for look, across, down, share in BASES:
            base = pieces.resting_base(look._replace(faces_left=across > 0), round(unit * share))
            sprites.put(cover, base, (width / 2 + unit * across, height * down))
        return cover

    def small_map(self, field: Field, camera: Camera, size: tuple[int, int]) -> Surface:
        return small_map(field, camera, size)
