"""The hand that a tile is to be picked from, laid out on the cloth."""

from functools import partial

from game.core.messages import say
from game.core.tasks import Pick
from game.ui import theme
from game.ui.boards.norms import pieces, tooltips
from game.ui.boards.norms.gestures import Gestures
from game.ui.kit.buttons import Clickable
from game.ui.kit.labels import Image, Label
from game.ui.kit.layout import Box, Column, Pinned, Row
from game.ui.kit.widget import Widget
from game.ui.table.board import TARGET_PLATE

TILE, TILE_WIDTH, MOST_ACROSS = 64, 104, 5


def tray(gestures: Gestures) -> Widget | None:
    offered = gestures.tiles_on_offer
    if not offered:
        return None
    view = gestures.view
    holder = view.script.holder
    title = say("norms-free-hand", who=gestures.game.setup.seat_name(holder))
    heading = Row(
        Image(pieces.pawn_of(gestures.game, view.players[holder].character), 32), Label(title, theme.NAME, 1)
    )
    tiles = [_tile(gestures, name, pick) for name, pick in offered.items()]
    rows = [Row(*tiles[first : first + MOST_ACROSS]) for first in range(0, len(tiles), MOST_ACROSS)]
    card = Box(Column(heading, *rows, gap=theme.S, align="centre"), theme.ACTIVE_PLATE, theme.M)
    return Box(Pinned(card.named("tray"), "centre", "end"), padding=theme.L)


def _tile(gestures: Gestures, name: str, pick: Pick) -> Widget:
    game = gestures.game
    face = Column(
        Image(partial(pieces.resting_tile, pieces.face_in(game, name)), TILE),
        Label(game.kit.tile_name(name), theme.SMALL.coloured(theme.CREAM), 2, "centre"),
        gap=2,
        align="centre",
    )
    button = Clickable(face, partial(gestures.table.play, pick), TARGET_PLATE, theme.S).sized(
        width=TILE_WIDTH
    )
    return button.named(f"offered-{name}").explained(tooltips.component_tip(game, game.kit.tiles[name]))
