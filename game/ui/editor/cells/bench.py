"""How a painted level shows its brush, its selection and its problems."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Iterable
from functools import partial

from pygame import Surface

from game.core.messages import Message, Refusal, Wording, say
from game.files.tiled.markup import Node
from game.ui import theme
from game.ui.context import Point, px
from game.ui.editor import marks
from game.ui.editor.bench import SELECT
from game.ui.editor.cells.painter import ERASER, Painter, Paints, Place
from game.ui.editor.details import about_level
from game.ui.editor.fields import measure
from game.ui.editor.selection import selection_buttons
from game.ui.kit.labels import Label
from game.ui.kit.layout import Column
from game.ui.kit.widget import Widget
from game.ui.paint import sprites, svg
from game.ui.paint.cache import cached
from game.ui.table.camera import Camera

LONGEST_SIDE = 500
CORNER_ROOM = 44
GHOST_OPACITY = 0.75


@cached
def _cell_picture(
    corners: tuple[Point, ...], zoom: float, colour: str, opacity: float, rim: float
) -> Surface:
    side = round(zoom * 1.2) + 2 * px(rim)
    outline = svg.outline([(side / 2 + x * zoom, side / 2 + y * zoom) for x, y in corners])
    return svg.render(
        svg.fill(outline, colour, opacity) + (svg.stroke(outline, colour, px(rim)) if rim else ""),
        (side, side),
    )


class CellBench(Painter):
    closest_zoom = 160
    pieces_follow_pointer = False

    @abstractmethod
    def corners(self) -> tuple[Point, ...]:
        """Of a cell, from its centre."""

    @abstractmethod
    def causes(self, problem: Refusal) -> list[Place]: ...

    @abstractmethod
    def resize(self, root: Node, cols: int, rows: int) -> None: ...

    def ground_look(self) -> object:
        return self.work.level

    def size_text(self) -> Wording:
        return say("editor-grid-size", cols=self.grid.cols, rows=self.grid.rows)

    def tint(
        self,
        surface: Surface,
        camera: Camera,
        places: Iterable[Place],
        colour: str,
        opacity: float,
        rim: float = 0,
    ) -> None:
        picture = _cell_picture(self.corners(), camera.zoom, colour, opacity, rim)
        for place in places:
            sprites.put(surface, picture, camera.to_screen(self.centre(place)))

    def paint_hints(self, surface: Surface, camera: Camera) -> None:
        self.tint(surface, camera, self.selection, theme.BRASS, 0.3, 2.5)
        self._paint_problems(surface, camera)
        for place, paints in self.completed(self.under_way()).items():
            self._paint_ghost(surface, camera, place, paints)
        if self.gesture and self.gesture.kind == "box":
            marks.paint_marquee(
                surface, camera.to_screen(self.gesture.start), camera.to_screen(self.gesture.end)
            )
        elif self.pointer and self.place_at(self.pointer) in self.cells:
            self.tint(surface, camera, [self.place_at(self.pointer)], theme.WHITE, 0.1, 2)

    def _paint_ghost(self, surface: Surface, camera: Camera, place: Place, paints: Paints) -> None:
        key = "-".join(filter(None, paints[-1])) if paints else ERASER
        pictures = {each.key: each.picture for each in self.swatches()}
        self.tint(surface, camera, [place], theme.INK, 0.35)
        if key in pictures:
            at = camera.to_screen(self.centre(place))
            sprites.put(surface, pictures[key](camera.pixels(1.05)), at, GHOST_OPACITY)

    def _paint_problems(self, surface: Surface, camera: Camera) -> None:
        """One that is about the whole level is pinned to the cloth's corner."""
        cloth, stacks = surface.get_clip(), Counter[Point]()
        for number, problem in enumerate(self.problems(), 1):
            places = self.causes(problem)
            self.tint(surface, camera, places, marks.FAULT_COLOUR, 0.3, 3)
            x, y = camera.to_screen(self.centre(places[0])) if places else cloth.topright
            at = (x, y - camera.zoom * 0.6) if places else (x - px(CORNER_ROOM), y + px(theme.XXL))
            tag = marks.paint_tag(
                surface, problem.rule, (at[0], at[1] + px(marks.BADGE) * stacks[at]), fault=True
            )
            marks.paint_badge(surface, number, (tag.left - px(theme.M), tag.centery))
            stacks[at] += 1

    def show_cause(self, finding: Refusal | Message) -> None:
        if isinstance(finding, Refusal) and (places := self.causes(finding)):
            self.tool, self.selection = SELECT, set(places)
            self.editor.stage.bring_into_view(self.centre(places[0]))

    def inspector(self) -> Widget:
        editor, grid = self.editor, self.grid

        def resize(cols: float, rows: float) -> None:
            editor.edit(partial(self.resize, cols=int(cols), rows=int(rows)))

        level = about_level(
            editor,
            measure(editor, "cols", grid.cols, (1, LONGEST_SIDE), lambda cols: resize(cols, self.grid.rows)),
            measure(editor, "rows", grid.rows, (1, LONGEST_SIDE), lambda rows: resize(self.grid.cols, rows)),
        )
        if not self.selection:
            return level
        count = Label(say("editor-cells-selected", count=len(self.selection)), theme.SUBTITLE, lines=1)
        return Column(
            Label(say("editor-selected"), theme.CAPITALS), count.named("selected"), selection_buttons(editor)
        )
