"""The graph over the timeline: a line for each side's chance, and marks for what turned the game."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from pygame import SYSTEM_CURSOR_HAND, Rect, Surface

from game.core.messages import Wording, say
from game.lab.review import Cause, percent
from game.ui import theme
from game.ui.context import Point, px
from game.ui.kit.buttons import Clickable
from game.ui.kit.labels import Canvas, Label, icon
from game.ui.kit.layout import Box, Pinned
from game.ui.kit.widget import Attention, Command, Pixel, Tip, Widget
from game.ui.paint import svg, text
from game.ui.paint.plates import dot
from game.ui.paint.sprites import put
from game.ui.theme import Plate

if TYPE_CHECKING:
    from game.ui.review.screen import ReviewScreen

COLOURS = (theme.CREAM, "#6FB7FF", theme.MINT, "#F2A0E0", "#FFB061", "#B9A5FF")
DASHES = (None, (6, 4), (1, 4), (12, 4), (3, 4), (9, 8))
LINE_WIDTH, SHADE = 2, 0.1
MARK, MARK_ICON, PRESENT_DOT = 18, 13, 8
PIP, PIPS = 4, ((-4, -4), (4, -4), (0, 0), (-4, 4), (4, 4))
SAMPLE = (22, 8)
GUIDE = "#3F3124"
SCALE_STYLE = theme.SMALL.sized(10).coloured(theme.FAINT)
MISTAKE_PLATE = Plate(theme.RED, rim=theme.RED_LIGHT, corner=theme.PILL)
LUCK_PLATE = Plate(theme.WHITE, rim=theme.AZURE, corner=theme.XS)
OTHER_PLATE = Plate("#4B3F37", rim=theme.MUTED, corner=theme.PILL)
ICONS = {"play": "bolt", "free_hand": "pencil", "resignation": "flag"}


def badge(cause: Cause) -> Widget:
    """A mistake is a question mark, and luck the face of a die."""
    if cause == "mistake":
        sign: Widget = Label("?", theme.STRONG.sized(12).coloured(theme.WHITE), 1, "centre")
        return Box(Pinned(sign), MISTAKE_PLATE).sized(MARK, MARK)
    if cause == "luck":
        return Box(Canvas(_paint_pips), LUCK_PLATE).sized(MARK, MARK)
    return Box(Pinned(icon(ICONS[cause], theme.WHITE, MARK_ICON)), OTHER_PLATE).sized(MARK, MARK)


def _paint_pips(surface: Surface, box: Rect) -> None:
    for across, down in PIPS:
        put(surface, dot(px(PIP), theme.INK), (box.centerx + px(across), box.centery + px(down)))


def _colour(side: int) -> str:
    return COLOURS[side % len(COLOURS)]


def _line(points: list[Point], side: int) -> str:
    dash = DASHES[side % len(DASHES)]
    scaled = (px(dash[0]), px(dash[1])) if dash else None
    return svg.stroke(svg.outline(points, closed=False), _colour(side), px(LINE_WIDTH), dash=scaled)


def line_sample(side: int) -> Widget:
    def paint(surface: Surface, box: Rect) -> None:
        ends: list[Point] = [box.midleft, box.midright]
        svg.draw(surface, _line(ends, side), ends, px(LINE_WIDTH))

    return Canvas(paint).sized(*SAMPLE)


class Graph(Widget):
    """It lies over the timeline, whose steps it shares, and which must be placed first."""

    takes_pointer = True
    pointer_shape = SYSTEM_CURSOR_HAND

    def __init__(self, screen: "ReviewScreen") -> None:
        super().__init__()
        self.key = "graph"
        self.screen, self.timeline = screen, screen.timeline
        self._drawn: tuple[object, Surface] | None = None
        self._marks = list(self._all_marks())
        self.children = [mark for _, _, mark in self._marks]

    def inherit(self, old: "Graph") -> None:
        self._drawn = old._drawn

    def _all_marks(self) -> Iterator[tuple[int, int, Widget]]:
        """Each with its step and seat. A mistake is marked even if luck made up for it."""
        screen, review, setup = self.screen, self.screen.review, self.screen.session.setup
        for point in review.turning_points:
            if point.cause != "mistake":
                told, go = review.told(point, setup), partial(screen.look_at_step, point.step)
                yield point.step, point.seat, self._mark(point.cause, point.step, told, go)
        for each in reversed(review.mistakes):
            told = say("review-mistake-mark", name=setup.seat_name(each.seat), percent=percent(each.loss))
            yield (
                each.step - 1,
                each.seat,
                self._mark("mistake", each.step, told, partial(screen.choose, each)),
            )

    def _mark(self, cause: Cause, step: int, told: Wording, command: Command) -> Widget:
        mark = Clickable(badge(cause), command).named(f"mark-{cause}-{step}")
        mark.takes_focus = False
        return mark.explained(Tip(self.screen.moment(step - 1), told))

    def _at(self, step: int, chance: float) -> Point:
        """From the widget's corner."""
        margin = px(MARK) / 2 + px(2)
        return self.timeline.x_of(step), margin + (1 - chance) * (self.rect.height - 2 * margin)

    def place(self, box: Rect) -> None:
        self.rect, side, taken = box, px(MARK), list[Rect]()
        # The timeline is as wide as this, but is placed after it.
        self.timeline.rect = box.copy()
        for step, seat, mark in self._marks:
            place = Rect(0, 0, side, side).move_to(
                center=self._at(step, self.screen.review.chances[step][seat])
            )
            inwards = side if place.centery < box.height / 2 else -side
            while place.collidelist(taken) >= 0 and 0 <= place.top + inwards <= box.height - side:
                place.top += inwards
            taken.append(place)
            mark.place(place.move(box.topleft))

    def _picture(self) -> Surface:
        chances, last = self.screen.review.chances, self.screen.match.last
        body = "".join(
            svg.stroke(svg.outline([self._at(0, level), self._at(last, level)], closed=False), GUIDE, px(1))
            for level in (0, 0.5, 1)
        )
        for side, seats in reversed(list(enumerate(self.screen.sides if chances else ()))):
            points = [self._at(step, each[seats[0]]) for step, each in enumerate(chances)]
            if side == 0:
                under = [self._at(0, 0), *points, self._at(len(chances) - 1, 0)]
                body += svg.fill(svg.outline(under), _colour(side), SHADE)
            body += _line(points, side)
        picture = svg.render(body, self.rect.size)
        for level in (0, 50, 100):
            figure, (right, height) = text.line_picture(str(level), SCALE_STYLE), self._at(last, level / 100)
            picture.blit(figure, figure.get_rect(midleft=(right + px(PRESENT_DOT) - px(2), height)))
        return picture

    def paint(self, surface: Surface, attention: Attention) -> None:
        chances, step = self.screen.review.chances, self.screen.match.cursor
        looks = (len(chances), self.rect.size, self._at(1, 1))
        if self._drawn is None or self._drawn[0] != looks:
            self._drawn = looks, self._picture()
        surface.blit(self._drawn[1], self.rect)
        left, top = self.rect.topleft
        surface.fill(
            theme.BRASS, (left + self.timeline.x_of(step), top + px(theme.XS), px(1), self.rect.height)
        )
        for side, seats in enumerate(self.screen.sides if step < len(chances) else ()):
            across, down = self._at(step, chances[step][seats[0]])
            put(surface, dot(px(PRESENT_DOT), _colour(side)), (left + across, top + down))
        super().paint(surface, attention)

    def press(self, pointer: Pixel) -> None:
        self.timeline.drag(pointer)

    def drag(self, pointer: Pixel) -> None:
        self.timeline.drag(pointer)

    def wheel(self, pointer: Pixel, notches: float) -> bool:
        return self.timeline.wheel(pointer, notches)
