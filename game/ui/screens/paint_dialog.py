"""The dialog in which a face is painted, with a few markers and an eraser."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

import pygame
from PIL import Image
from pygame import Rect, Surface

from game.core.messages import Fault, Wording, say
from game.files.new_pictures import save_picture
from game.files.texts import located
from game.ui import theme
from game.ui.app import App
from game.ui.context import Point, px
from game.ui.keys import Key
from game.ui.kit import labels
from game.ui.kit.buttons import BARE, CHOSEN, PLAIN, PRIMARY, Button, Clickable
from game.ui.kit.layout import Column, Flow, Pinned, Row, Space
from game.ui.kit.widget import Attention, Command, Pixel, Widget
from game.ui.paint import sprites, svg
from game.ui.paint.plates import dot, paint_plate
from game.ui.paint.sprites import Shape
from game.ui.screens.dialog import Dialog, problem_line, unless_unsaved

SIZE, TOOLS_WIDTH, SWATCH = (760, 720), 190, 30
PAPER = "#FFFFFF"
MARKERS = {
    "black": "#221A1C",
    "red": "#D42C1E",
    "orange": "#F08A24",
    "yellow": "#F7D038",
    "green": "#2E9B57",
    "blue": "#2F74CC",
    "purple": "#8348B8",
    "brown": "#855230",
}
TIPS = {"fine": 0.008, "medium": 0.02, "broad": 0.06}
"""A line's width, as a share of the drawing's longer side."""
TIP_SHOWN = 400
ERASER, ERASER_GROWTH = "eraser", 2


@dataclass
class Stroke:
    """In the drawing's pixels."""

    colour: str
    width: float
    points: list[Point] = field(default_factory=list)

    def draw(self, surface: Surface, start: int = 0) -> None:
        points = self.points[start:]
        body = svg.fill(svg.disc(points[0], self.width / 2), self.colour)
        if len(points) > 1:
            body += svg.stroke(svg.outline(points, closed=False), self.colour, self.width)
        svg.draw(surface, body, points, self.width)


class PaintDialog(Dialog):
    """`start` is a picture to paint on. `taken` gets a new file, as from `crop_picture`."""

    def __init__(
        self, app: App, shape: Shape, start: bytes | None, stem: str, taken: Callable[[Path], object]
    ) -> None:
        super().__init__(app)
        ratio, side = shape.ratio or 1, shape.longest_side
        self.shape = shape
        self.stem = stem
        self.taken = taken
        self.paper = Surface((round(side * min(1, ratio)), round(side * min(1, 1 / ratio))))
        self.paper.fill(PAPER)
        if start and (picture := sprites.photo(start, self.paper.size)):
            self.paper.blit(picture)
        self.drawing = self.paper.copy()
        self.strokes: list[Stroke] = []
        self.undone: list[Stroke] = []
        self.marker, self.tip = "black", "medium"
        self.problem: Wording = ""

    @property
    def is_unsaved(self) -> bool:
        return bool(self.strokes)

    @property
    def line_width(self) -> float:
        return TIPS[self.tip] * self.shape.longest_side * (ERASER_GROWTH if self.marker == ERASER else 1)

    def begin_stroke(self, point: Point) -> None:
        self._add(Stroke(MARKERS.get(self.marker, PAPER), self.line_width, [point]))

    def _add(self, stroke: Stroke) -> None:
        self.strokes.append(stroke)
        self.undone = []
        stroke.draw(self.drawing)
        self.refresh()

    def extend_stroke(self, point: Point) -> None:
        stroke = self.strokes[-1]
        if point != stroke.points[-1]:
            stroke.points.append(point)
            stroke.draw(self.drawing, start=-2)
            self.app.redraw()

    def wipe(self) -> None:
        self._add(Stroke(PAPER, sum(self.paper.size), [self.paper.get_rect().center]))

    def undo(self) -> None:
        if self.strokes and not isinstance(self.pressed, _Sheet):
            self.undone.append(self.strokes.pop())
            self.drawing = self.paper.copy()
            for stroke in self.strokes:
                stroke.draw(self.drawing)
            self.refresh()

    def redo(self) -> None:
        if self.undone:
            self.strokes.append(self.undone.pop())
            self.strokes[-1].draw(self.drawing)
            self.refresh()

    def finish(self) -> None:
        image = Image.frombytes("RGB", self.drawing.size, pygame.image.tobytes(self.drawing, "RGB"))
        try:
            path = save_picture(self.stem, image)
        except Fault as fault:
            self.problem = located(fault)
            self.refresh()
        else:
            self.app.close(self)
            self.taken(path)

    def close(self) -> None:
        unless_unsaved(self.app, self.is_unsaved, super().close)

    def shortcut(self, key: Key) -> bool:
        if key.ctrl and key.name in ("z", "y"):
            (self.redo if key.shift or key.name == "y" else self.undo)()
            return True
        return super().shortcut(key)

    def _take_marker(self, marker: str) -> None:
        self.marker = marker
        self.refresh()

    def _take_tip(self, tip: str) -> None:
        self.tip = tip
        self.refresh()

    def _tools(self) -> Widget:
        markers = [
            _swatch(f"marker-{name}", colour, SWATCH, name == self.marker, partial(self._take_marker, name))
            for name, colour in MARKERS.items()
        ]
        tips = [
            _swatch(
                f"tip-{name}", theme.CREAM, share * TIP_SHOWN, name == self.tip, partial(self._take_tip, name)
            )
            for name, share in TIPS.items()
        ]
        look = CHOSEN if self.marker == ERASER else PLAIN
        return Column(
            labels.heading(say("picture-markers")),
            Flow(*markers, gap=theme.XS),
            labels.heading(say("picture-tip")),
            Flow(*tips, gap=theme.XS),
            Space(theme.XS),
            Button(say("picture-eraser"), partial(self._take_marker, ERASER), "eraser", look).named("eraser"),
            Button(say("picture-wipe"), self.wipe, "bin").named("wipe"),
        ).sized(width=TOOLS_WIDTH)

    def card(self) -> Widget:
        undo = Button(None, self.undo if self.strokes else None, "undo").named("undo")
        redo = Button(None, self.redo if self.undone else None, "redo").named("redo")
        done = Button(say("picture-use-drawing"), self.finish if self.strokes else None, "check", PRIMARY)
        footer = Row(
            undo.explained(say("ui-with-keys", label=say("ui-undo"), keys="Ctrl+Z")),
            redo.explained(say("ui-with-keys", label=say("ui-redo"), keys="Ctrl+Y")),
            Space(),
            Button(say("ui-cancel"), self.close).named("cancel"),
            done.named("paint-done"),
        )
        body = Row(_Sheet(self).named("sheet").growing(), self._tools(), gap=theme.L, align="stretch")
        title = say("picture-paint-title")
        return self.framed(title, body.growing(), problem_line(self.problem), footer).sized(*SIZE)


def _swatch(key: str, colour: str, size: float, is_chosen: bool, command: Command) -> Widget:
    spot = Pinned(labels.Image(partial(dot, colour=colour, rim=theme.MUTED), size)).sized(SWATCH, SWATCH)
    swatch = Clickable(spot, command, theme.CHOSEN_PLATE if is_chosen else BARE, theme.S - 2)
    return swatch.named(key).explained(say(f"picture-{key}"))


class _Sheet(Widget):
    takes_pointer = True
    pointer_shape = pygame.SYSTEM_CURSOR_CROSSHAIR

    def __init__(self, dialog: PaintDialog) -> None:
        super().__init__()
        self.dialog = dialog

    @property
    def frame(self) -> Rect:
        return self.dialog.paper.get_rect().fit(self.rect.inflate(-px(theme.XXL), -px(theme.XXL)))

    def _on_paper(self, pointer: Pixel) -> Point:
        frame = self.frame
        scale = self.dialog.paper.width / frame.width
        return (pointer[0] - frame.left) * scale, (pointer[1] - frame.top) * scale

    def press(self, pointer: Pixel) -> None:
        self.dialog.begin_stroke(self._on_paper(pointer))

    def drag(self, pointer: Pixel) -> None:
        self.dialog.extend_stroke(self._on_paper(pointer))

    def paint(self, surface: Surface, attention: Attention) -> None:
        dialog, frame = self.dialog, self.frame
        paint_plate(surface, theme.WELL_PLATE, self.rect)
        shown = pygame.transform.smoothscale(dialog.drawing, frame.size)
        if dialog.shape.is_round:
            shown = sprites.masked(shown, dot(frame.width, PAPER))
        surface.blit(shown, frame)
        if frame.collidepoint(pointer := dialog.app.pointer) and dialog.on_top:
            radius = dialog.line_width * frame.width / dialog.paper.width / 2
            svg.draw(surface, svg.stroke(svg.disc(pointer, radius), theme.FAINT, 1), [pointer], radius + 2)
