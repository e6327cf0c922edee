"""The game `skirmish` in the menu: four armies close on a flag, below a mill at dawn."""

from pygame import Surface

from game.core.messages import Wording, say
from game.rules.skirmish.game import AnySkirmish
from game.ui import theme
from game.ui.boards.skirmish import pieces
from game.ui.boards.skirmish.declared.showcase import DeclaredShowcase
from game.ui.paint import sprites, svg

RAYS = 18
SKY = ("#10303F", "#1F6670", "#E9A95A", "#FFE3A0")
SUN, HORIZON = (0.5, 0.6), 0.68
BASES: tuple[tuple[pieces.Look, float, float, float], ...] = (
    (pieces.Look(2, "bow"), -0.37, 0.255, 0.13),
    (pieces.Look(3, "scout"), 0.37, 0.255, 0.13),
    (pieces.Look(0, "shield"), -0.42, 0.115, 0.14),
    (pieces.Look(1, "sword"), 0.42, 0.115, 0.14),
    (pieces.Look(0, "horse"), -0.26, 0.105, 0.19),
    (pieces.Look(1, "leader"), 0.26, 0.105, 0.19),
)
"""Places from the middle of the cover and from its foot, and sizes, as shares of the landscape."""


class ScenarioShowcase(DeclaredShowcase):
    game_name = "skirmish"
    minutes = 45
    box_colours = ("#1E3D34", "#10231E")

    def cover(self, size: tuple[int, int]) -> Surface:
        width, height = size
        unit = min(width, height * 1.05)
        sun = (width / 2, height - unit * (1 - SUN[1]))
        sky = svg.gradient("sky", (0, 0), (0, height - unit * (1 - HORIZON)), *SKY)
        sky += svg.fill(svg.rounded(0, 0, width, height, 0), "url(#sky)")
        sky += svg.fill(svg.rays(sun, width + height, RAYS), theme.WHITE, 0.07)
        for radius, opacity in ((0.3, 0.12), (0.23, 0.25), (0.17, 1)):
            sky += svg.fill(svg.disc(sun, unit * radius), "#FFF2C4", opacity)
        cover = svg.render(sky, size)
        # The drawing is twice as wide as it is high, so that it fills the widest lid.
        land = sprites.art("skirmish/landscape", round(2 * unit))
        sprites.put(cover, land, (width / 2, height - unit / 2 + 1))
        for look, across, up, share in BASES:
            base = pieces.resting_base(look._replace(faces_left=across > 0), round(unit * share))
            sprites.put(cover, base, (width / 2 + unit * across, height - unit * up))
        return cover

    def level_summary(self, game: AnySkirmish) -> Wording:
        book = game.book
        terms = {"seats": game.seats_needed or 0, "turns": book.options.turns, "count": len(book.objectives)}
        return say("skirmish-scenario-summary", **terms)
