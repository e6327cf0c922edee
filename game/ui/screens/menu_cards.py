"""What lies on the menu's cloth: a box for each game, and a card for each tool."""

from functools import partial
from pkgutil import resolve_name

import pygame
from pygame import Rect, Surface

from game.catalogue import CATALOGUE, EDITOR_PICTURE, game_class
from game.core.messages import Wording, say
from game.files.tiled.editing.recovery import unsaved_levels
from game.ui import theme
from game.ui.app import App
from game.ui.boards import showcase_of
from game.ui.context import CONTEXT, px, words
from game.ui.kit.buttons import Clickable, paint_focus
from game.ui.kit.labels import Canvas, Label, icon
from game.ui.kit.layout import Box, Column, Flow, Pinned, Row
from game.ui.kit.widget import Attention, Command, Pixel, Widget
from game.ui.paint import sprites, svg, text
from game.ui.paint.cache import cached
from game.ui.paint.plates import dot, paint_plate, plate_picture
from game.ui.screens import routes
from game.ui.theme import Plate, TextStyle

SIZE = (360, 440)
BAND, CROWDED_BAND = 92, 136
ROOMY_BOXES = 3
"""More boxes than this are narrow, so their words take more lines."""
RISE = 14
DEPTH = 9
TITLE_SIZE, TITLE_HEIGHT, TITLE_WIDTH = 0.17, 0.15, 0.76
"""As shares of the lid."""
BADGE = 34
BAR_HEIGHTS = (0.12, 0.2, 0.32, 0.5, 0.76, 0.92, 1, 0.9, 0.72, 0.52, 0.4, 0.24, 0.2, 0.18, 0.12, 0.16)
BAR_COLOUR = "#4E9E82"
BAR_SHARE = 0.76


@cached
def _lid(game: str, size: tuple[int, int], band_height: int) -> Surface:
    showcase = showcase_of(game)
    width, height = size
    band = Rect(0, height - band_height, width, band_height)
    lid = sprites.clear(size)
    lid.blit(showcase.cover((width, band.top)))
    paint_plate(lid, Plate(*showcase.box_colours, corner=0), band)
    title = words(say(f"{game}-title"))
    style = text.in_pixels(TextStyle(theme.DISPLAY_BLACK, 1, 1.3, "#FFF0C8"), width * TITLE_SIZE)
    style = style.sized(style.size * min(1, width * TITLE_WIDTH / text.width_of(title, style)))
    lettering = sprites.haloed(text.line_picture(title, style), theme.SHADOW, px(3), 0.7, (0, px(3)))
    sprites.put(lid, lettering, (width / 2, band.top * TITLE_HEIGHT + px(theme.XS)))
    inset = px(7)
    border = svg.rounded(inset, inset, width - 2 * inset, height - 2 * inset, px(6))
    border += svg.outline([band.topleft, band.topright], closed=False)
    lid.blit(svg.render(svg.stroke(border, "#F3D9A0", CONTEXT.scale, 0.45), size))
    return sprites.masked(lid, plate_picture(Plate(theme.WHITE), size))


@cached
def _closed_box(game: str, size: tuple[int, int], band_height: int, chosen: bool) -> Surface:
    depth = px(DEPTH)
    box = sprites.clear((size[0] + 2 * depth, size[1] + 2 * depth))
    lid = Rect((depth, depth), size)
    side = Plate(*showcase_of(game).box_colours, rim="#00000F")
    paint_plate(box, side, lid.move(depth * 2 // 3, depth))
    box.blit(_lid(game, size, band_height), lid)
    if not chosen:
        return sprites.haloed(box, theme.SHADOW, px(10), 0.6, (px(4), px(8)))
    paint_plate(box, Plate(None, rim="#F7D784", rim_width=2.5), lid.inflate(px(3), px(3)))
    return sprites.haloed(box, theme.BRASS, px(18), 0.85)


def _facts(game: str) -> Widget:
    box, minutes = game_class(game).box, showcase_of(game).minutes
    players = say("ui-player-range", fewest=box.fewest_seats, most=box.most_seats)
    if box.fewest_seats == box.most_seats:
        players = say("ui-player-count", count=box.most_seats)
    style = theme.SMALL.coloured("#E4D8C4")
    return Flow(
        Row(icon("person", theme.BRASS, 14), Label(players, style), gap=5),
        Row(icon("hourglass", theme.BRASS, 14), Label(say("ui-minutes", count=minutes), style), gap=5)
        if minutes
        else None,
        gap=theme.M,
        align="centre",
    )


class GameBox(Clickable):
    def __init__(self, game: str, chosen: bool, choose: Command) -> None:
        style = theme.BODY.sized(13) if CONTEXT.compact else theme.STRONG.sized(15)
        self.band, lines = (CROWDED_BAND, 3) if len(CATALOGUE) > ROOMY_BOXES else (BAND, 2)
        words_below = Column(
            Label(say(f"{game}-tagline"), style, lines, "centre"), _facts(game), gap=theme.XS + 2
        )
        band = Box(Pinned(words_below, across="stretch"), padding=(theme.L, 0, theme.L, theme.S))
        super().__init__(Pinned(band.sized(height=self.band), "stretch", "end"), choose)
        self.key = f"game-{game}"
        self.game = game
        self.chosen = chosen

    def measure(self, width: int) -> Pixel:
        return px(SIZE[0]), px(SIZE[1])

    def place(self, box: Rect) -> None:
        shape = Rect(0, 0, min(box.width, px(SIZE[0])), min(box.height - px(RISE), px(SIZE[1])))
        shape.height = min(shape.height, round(shape.width * 1.15) + px(self.band))
        shape.center = box.center
        super().place(shape.move(0, -px(RISE) if self.chosen else 0))

    def paint(self, surface: Surface, attention: Attention) -> None:
        sprites.put(
            surface, _closed_box(self.game, self.rect.size, px(self.band), self.chosen), self.rect.center
        )
        if attention.hovered == self.key and not self.chosen:
            paint_plate(surface, Plate(theme.WHITE, opacity=0.07), self.rect)
            paint_plate(surface, Plate(None, rim=theme.BRASS), self.rect)
        Widget.paint(self, surface, attention)
        paint_focus(surface, self, attention, theme.ROW_CORNER)
        if self.chosen:
            corner = (self.rect.right - px(theme.S), self.rect.top + px(theme.XS))
            sprites.put(surface, dot(px(BADGE), "#F0C468", "#5A3F14"), corner)
            sprites.put(surface, sprites.icon("check", px(theme.ICON), theme.INK), corner)


def tool_card(picture: Widget, title: Wording, line: Wording, command: Command) -> Widget:
    """The picture gets the height that the words leave."""
    compact = CONTEXT.compact
    name = Label(title, theme.NAME if compact else theme.SUBTITLE, lines=1)
    words = Column(
        Row(name.growing(), icon("right", theme.BRASS, theme.L), gap=0),
        Label(line, theme.SMALL if compact else theme.QUIET, lines=2),
        gap=0,
    )
    return Clickable(
        Column(picture.growing(), words), command, theme.CARD_PLATE, theme.M if compact else theme.L
    )


def _paint_bars(surface: Surface, box: Rect) -> None:
    paint_plate(surface, Plate(theme.WELL, corner=theme.BUTTON_CORNER), box)
    room = box.inflate(-px(theme.XL), -px(theme.M))
    step = room.width / len(BAR_HEIGHTS)
    for place, share in enumerate(BAR_HEIGHTS):
        bar = Rect(0, 0, step * BAR_SHARE, room.height * share)
        bar.midbottom = round(room.left + step * (place + 0.5)), room.bottom
        pygame.draw.rect(surface, theme.BRASS if share == 1 else BAR_COLOUR, bar, border_radius=px(2))


def lab_card(app: App, game: str) -> Widget:
    enter = partial(routes.show_lab, app, game)
    return tool_card(Canvas(_paint_bars), say("lab-title"), say("lab-card-line"), enter).named("lab")


def editor_card(app: App, game: str) -> Widget:
    def enter() -> None:
        from game.ui.editor.screen import opener

        opener(app).offer(game)

    line = say("editor-card-unsaved" if unsaved_levels() else "editor-card-help")
    return tool_card(Canvas(resolve_name(EDITOR_PICTURE)), say("editor-title"), line, enter).named("editor")
