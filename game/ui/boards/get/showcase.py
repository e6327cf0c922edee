"""GET in the menu."""

import pygame
from pygame import Surface

from game.core.chance import hashed
from game.core.messages import Wording, say
from game.rules.get import Get
from game.ui import theme
from game.ui.boards.get import pieces
from game.ui.boards.showcase import Showcase
from game.ui.paint import sprites, svg
from game.ui.paint.plates import dot
from game.ui.paint.sprites import Picture

STARS, ROAD_CARDS = 36, 5
HILLS = "M0 0.84Q0.2 0.78 0.42 0.83Q0.58 0.74 0.76 0.82Q0.9 0.86 1 0.8V1H0Z"
# Across and down, as shares of the cover, then the size.
MOON = (0.36, 0.59, 0.54)
RUNNERS = (("monster", 0.33, 0.6), ("u", 0.76, 0.52))
ROAD_TOP, FEET = 0.86, 0.95
MOST_CELLS_DRAWN = 2500


def _night(size: tuple[int, int]) -> Surface:
    width, height = size
    body = svg.gradient("sky", (0, 0), (0, height), "#2A1850", "#5E2C60", "#A8505A", "#EE9558")
    body += svg.fill(svg.rounded(0, 0, width, height, 0), "url(#sky)")
    for star in range(STARS):
        across, down, light = (hashed("star", star, part) % 1000 / 1000 for part in range(3))
        disc = svg.disc((width * across, height * down / 2), width * (1 + light) / 450)
        body += svg.fill(disc, theme.CREAM, 0.3 + light / 2)
    return svg.render(body, size)


class GetShowcase(Showcase[Get]):
    minutes = 15
    box_colours = ("#3A1D48", "#23122E")
    featured_options = ("trophies", "lead", "hand_size")
    featured_counts = (("deck", "stop"),)

    def cover(self, size: tuple[int, int]) -> Surface:
        width, height = size
        unit = min(width, height * 1.05)
        cover = _night(size)
        moon = sprites.haloed(dot(round(unit * MOON[2]), "#FFE9B8"), "#FFD890", unit / 12, 0.7)
        sprites.put(cover, moon, (width / 2 + unit * (MOON[0] - 0.5), height * MOON[1]))
        hills = f'<g transform="scale({width} {height})">{svg.fill(HILLS, "#42204E")}</g>'
        cover.blit(svg.render(hills, size))
        side = width // ROAD_CARDS + 1
        card = pygame.transform.rotate(sprites.art("get/card-S", side), -90)
        flat = pygame.transform.smoothscale(card, (side, max(1, height * (1 - ROAD_TOP))))
        for left in range(0, width, side):
            cover.blit(flat, (left, height * ROAD_TOP))
        for role, across, share in RUNNERS:
            figure = sprites.resting_art(pieces.DRAWINGS[role], round(unit * share))
            sprites.put(cover, figure, (width / 2 + unit * (across - 0.5), height * FEET - unit * share / 2))
        return cover

    def level_picture(self, game: Get, size: int) -> Surface:
        table = game.table
        side = size / max(table.cols, table.rows, 1)
        left, top = (size - table.cols * side) / 2, (size - table.rows * side) / 2
        body = svg.fill(svg.rounded(left, top, table.cols * side, table.rows * side, side / 4), "#143A30")
        if table.cols * table.rows <= MOST_CELLS_DRAWN:
            for x, y in table.free_cells():
                corner = left + (x + 0.08) * side, top + (y + 0.08) * side
                body += svg.fill(svg.rounded(*corner, side * 0.84, side * 0.84, 1), "#3A8A72")
            for x, y in table.blocked:
                centre = left + (x + 0.5) * side, top + (y + 0.5) * side
                body += svg.fill(svg.disc(centre, side / 2), theme.CREAM)
        return svg.render(body, (size, size))

    def level_summary(self, game: Get) -> Wording:
        table = game.table
        return say("get-level-summary", cols=table.cols, rows=table.rows, blocked=len(table.blocked))

    def seat_picture(self, game: Get, seat: int) -> Picture:
        return pieces.portrait(_first_role(game, seat))

    def seat_note(self, game: Get, seat: int) -> Wording:
        return say(f"get-role-{_first_role(game, seat)}")


def _first_role(game: Get, seat: int) -> str:
    return "monster" if seat == game.options.first_monster else "u"
