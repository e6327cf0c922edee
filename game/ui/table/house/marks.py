"""What house rules draw on the board: a countdown on what an effect remembers, and the units' counters."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from pygame import FRect, Rect, Surface

from game.ui import theme
from game.ui.context import px
from game.ui.kit.widget import Attention, Pixel, Widget
from game.ui.paint import sprites, text
from game.ui.paint.cache import cached
from game.ui.paint.plates import paint_plate, ring
from game.ui.paint.scenery import clipped
from game.ui.table.house.coming import Expected, remembered
from game.ui.table.tool import Explanation
from game.ui.theme import Plate

if TYPE_CHECKING:
    from game.ui.table.screen import TableScreen

MARKS_KEY = "house-marks"
HEIGHT, HOURGLASS, FIGURE_SIZE = 16, 10, 11
MOST_ON_A_BASE = 3
SMALLEST_MARKED = 30
"""Marks stand off a smaller piece, which they would otherwise hide."""
POINTED_RING = 1.3
COUNTDOWN, LAST_TURN = "#F7EDD8", "#FFB27A"


@cached
def _badge(number: int, colour: str, counts_down: bool) -> Surface:
    figure = text.line_picture(str(number), theme.STRONG.sized(FIGURE_SIZE).coloured(theme.INK))
    edge, lead = px(theme.XS), px(HOURGLASS + 1) * counts_down
    picture = sprites.clear((max(px(HEIGHT), figure.width + lead + 2 * edge), px(HEIGHT)))
    box = picture.get_rect()
    paint_plate(picture, Plate(colour, rim=theme.INK, corner=theme.PILL), box)
    if counts_down:
        sprites.put(
            picture, sprites.icon("hourglass", px(HOURGLASS), theme.INK), (edge + lead / 2, box.centery)
        )
    sprites.put(picture, figure, (box.centerx + lead / 2, box.centery))
    return picture


def _countdown(turns: int) -> Surface:
    return _badge(turns, COUNTDOWN if turns > 1 else LAST_TURN, True)


class Marks(Widget):
    """It lies over the pieces, and under the widgets on the cloth."""

    def __init__(self, table: "TableScreen", expected: list[Expected]) -> None:
        super().__init__()
        self.key = MARKS_KEY
        self.table = table
        self.expected = expected
        self.countdowns: dict[Any, tuple[int, str]] = {}
        """For each thing, the turns to its soonest effect, and the key of that effect's chip."""
        for group in expected:
            for each in group.coming:
                if isinstance(thing := remembered(table, each.script), str):
                    soonest = (each.turns, group.key)
                    self.countdowns[thing] = min(soonest, self.countdowns.get(thing, soonest))
        self.counted: dict[str, list[str]] = {}
        """For each unit, its counters. One that has always been 0 would only crowd the table."""
        starts = {each.name: each.start for each in table.counters.declared}
        for (name, owner), value in table.counters.values.items():
            if isinstance(owner, str) and (value or starts[name]):
                self.counted.setdefault(owner, []).append(name)

    def _box_of(self, thing: str) -> FRect | None:
        area = self.table.board.area_of(thing)
        if area is None:
            return None
        box = self.table.camera.box_on_screen(area)
        spare = max(0, px(SMALLEST_MARKED) - box.width)
        return box.inflate(spare, spare)

    def explanation(self, pointer: Pixel) -> Explanation | None:
        """Of the countdown under the pointer. It is no widget, so that a click still reaches the board."""
        for thing, (turns, key) in self.countdowns.items():
            box = self._box_of(thing)
            badge = _countdown(turns).get_rect(center=box.midbottom) if box else Rect()
            if badge.clip(self.rect).collidepoint(pointer):
                group = next(each for each in self.expected if each.key == key)
                own = [each for each in group.coming if remembered(self.table, each.script) == thing]
                return Explanation(replace(group, coming=own).tip(self.table), badge)
        return None

    def paint(self, surface: Surface, attention: Attention) -> None:
        with clipped(surface, self.rect):
            for thing, (turns, key) in self.countdowns.items():
                if box := self._box_of(thing):
                    if key == attention.hovered:
                        sprites.put(
                            surface, ring(round(box.width * POINTED_RING), theme.WHITE, px(3)), box.center
                        )
                    sprites.put(surface, _countdown(turns), box.midbottom)
            for unit, names in self.counted.items():
                if box := self._box_of(unit):
                    self._paint_counters(surface, unit, names[:MOST_ON_A_BASE], box)

    def _paint_counters(self, surface: Surface, unit: str, names: list[str], base: FRect) -> None:
        counters, left = self.table.counters, base.right - px(HEIGHT) * 2 / 3
        for name in names:
            badge = _badge(counters.values[name, unit], counters.colours[name], False)
            box = sprites.put(surface, badge, (left + badge.width / 2, base.top + px(theme.XS)))
            if (change := counters.changes.get((name, unit))) and change.moment.showing:
                change.paint(surface, (box.centerx, box.centery - px(theme.XS)))
            left += badge.width
