"""The sandbox in the menu: a board, a fan of cards, tokens and a die, on a blue cloth."""

from pygame import Surface

from game.core.messages import Wording, say
from game.files.folders import ASSETS
from game.rules.sandbox import Sandbox
from game.rules.sandbox.box import POKER_CARD
from game.rules.sandbox.state import Look
from game.ui import theme
from game.ui.boards.sandbox import pieces
from game.ui.boards.showcase import Showcase
from game.ui.paint import sprites, svg

RAYS = 16
CLOTH = ("#1B2350", "#34509A", "#6FA3D0")
BOARD = Look(sort="board", name="", home="", size=(48, 36), outline="square", grid="square", cell=6)
CARD = Look(sort="card", name="", home="", size=POKER_CARD)
TOKEN = Look(sort="token", name="", home="", size=(3, 3), outline="round", colour="#C8402F")
DIE = Look(sort="die", name="", home="", size=(3, 3), outline="square", faces=(5, 1, 2, 3, 4, 6))
SPREAD = (
    (BOARD, "lagoon", (0.02, 0.44), 0.86, -9),
    (CARD, "cards/clubs-7", (-0.25, 0.27), 0.42, -22),
    (CARD, "cards/diamonds-10", (-0.13, 0.3), 0.42, -6),
    (CARD, "cards/spades-a", (0.0, 0.28), 0.42, 12),
    (TOKEN, "boat", (0.29, 0.45), 0.17, 0),
    (DIE, "", (0.31, 0.17), 0.18, 18),
)
"""Each with its drawing, its place from the middle of the cover and from its foot, its size and its angle."""


class SandboxShowcase(Showcase[Sandbox]):
    box_colours = ("#252F63", "#141A3A")

    def cover(self, size: tuple[int, int]) -> Surface:
        width, height = size
        unit = min(width, height * 0.95)
        cloth = svg.gradient("cloth", (0, 0), (0, height), *CLOTH)
        cloth += svg.fill(svg.rounded(0, 0, width, height, 0), "url(#cloth)")
        cloth += svg.fill(svg.rays((width / 2, height - unit * 0.4), width + height, RAYS), theme.WHITE, 0.06)
        cover = svg.render(cloth, size)
        for look, drawing, (across, up), share, angle in SPREAD:
            data = (ASSETS / "art" / "sandbox" / f"{drawing}.svg").read_bytes() if drawing else None
            piece = sprites.turned(
                pieces.picture(pieces.Side(look, picture=data)), round(unit * share), angle
            )
            sprites.put(cover, sprites.resting(piece), (width / 2 + unit * across, height - unit * up))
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
