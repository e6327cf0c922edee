"""Les Norms in the menu."""

import math

from pygame import Surface

from game.core import hexes
from game.core.messages import Wording, say
from game.rules.norms import Norms
from game.rules.norms.board import GOAL
from game.rules.norms.box import COLOURS, AnyCharacter
from game.ui import theme
from game.ui.boards.norms import pieces
from game.ui.boards.showcase import Showcase
from game.ui.paint import sprites, svg
from game.ui.paint.sprites import Picture

RAYS = 14
RING_OF_FRIENDS = (
    ("edrick", 0.34, 0.41, 0.2),
    ("deny", 0.66, 0.41, 0.2),
    ("franck", 0.17, 0.6, 0.23),
    ("shiny", 0.83, 0.6, 0.23),
    ("gordon", 0.32, 0.84, 0.26),
    ("felicia", 0.68, 0.84, 0.26),
)
WALLS = ((0.0, 0.8), (-0.02, 0.94), (0.1, 0.97), (1.0, 0.8), (1.02, 0.94), (0.9, 0.97))
"""Places and sizes on the cover, as shares of it."""
MOST_CELLS_DRAWN = 3000
SAND, SPOT, STONE, HEART = "#E2CB98", "#23868A", "#6C7080", "#E8454F"


class NormsShowcase(Showcase[Norms]):
    minutes = 30
    box_colours = ("#17454A", "#0E2A31")
    featured_options = ("abilities", "pawns_block", "walls")

    def cover(self, size: tuple[int, int]) -> Surface:
        width, height = size
        heart = (width / 2, height * 0.6)
        rays = svg.rays(heart, width + height, RAYS)
        sky = svg.gradient("sky", (0, 0), (0, height), "#1C7A86", "#56B5A2")
        sky += svg.fill(svg.rounded(0, 0, width, height, 0), "url(#sky)") + svg.fill(rays, theme.WHITE, 0.1)
        cover = svg.render(sky, size)
        unit = min(width, height * 1.05)
        for across, down in WALLS:
            sprites.put(cover, pieces.wall(round(unit * 0.2)), (width * across, height * down))
        sprites.put(cover, sprites.glowing_art("norms/goal", round(unit * 0.3), "#FFE08A"), heart)
        for character, across, down, share in RING_OF_FRIENDS:
            place = (width / 2 + unit * (across - 0.5), heart[1] + unit * 0.96 * (down - 0.6))
            sprites.put(cover, sprites.resting_art(f"norms/{character}", round(unit * share)), place)
        return cover

    def level_picture(self, game: Norms, size: int) -> Surface:
        board = game.board
        centres = {cell: hexes.centre(cell, board.stagger_axis) for cell in board.cells[:MOST_CELLS_DRAWN]}
        box = svg.bounds(centres.values() or [(0, 0)], 0.6)
        zoom = size / max(box.size)
        colours = dict.fromkeys(board.spots, SPOT) | dict.fromkeys(board.cells_of(board.drawn_walls), STONE)
        colours |= {cell: COLOURS[name] for name, cell in board.starts.items()} | {GOAL: HEART}
        angle, body = pieces.first_corner(board.stagger_axis), ""
        for cell, (x, y) in centres.items():
            across, down = x - box.left - box.width / 2, y - box.top - box.height / 2
            centre = size / 2 + across * zoom, size / 2 + down * zoom
            corners = svg.regular(centre, zoom * 0.94 / math.sqrt(3), 6, angle)
            body += svg.fill(svg.outline(corners), colours.get(cell, SAND))
        return svg.render(body, (size, size))

    def level_summary(self, game: Norms) -> Wording:
        return say("norms-level-summary", cells=len(game.board.cells), tiles=len(game.board.spots))

    def seat_picture(self, game: Norms, seat: int) -> Picture:
        return _picture(game, game.kit.cast.picked[seat])

    def seat_note(self, game: Norms, seat: int) -> Wording:
        picked = game.kit.cast.picked[seat]
        return picked.title if picked else self.seat_file_label(game, game.kit.cast.picks[seat])

    def seat_file_label(self, game: Norms, name: str) -> Wording:
        known = game.kit.cast.known
        return known[name].title if name in known else super().seat_file_label(game, name)

    def seat_file_note(self, game: Norms, name: str) -> Wording:
        cast = game.kit.cast
        ability = cast.ability_of(cast.known[name]) if name in cast.known else None
        if ability is None or not game.kit.options.abilities:
            return ""
        title = game.setup.component_name(ability)
        return say("core-new", name=title, detail=game.words.effects(ability.do))

    def seat_file_picture(self, game: Norms, name: str) -> Picture:
        return _picture(game, game.kit.cast.known.get(name))


def _picture(game: Norms, character: AnyCharacter | None) -> Picture:
    """A character that is yet to be drawn lies face down."""
    if character is None:
        return pieces.tile_back
    return pieces.pawn_picture(character.corner, game.setup.pictures.get(character.picture))
