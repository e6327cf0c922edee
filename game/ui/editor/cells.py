"""Painting, selecting and moving cells. A place is a cell in coordinates that can be added up."""

import math
from abc import abstractmethod
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import partial
from typing import ClassVar, Literal

from pygame import Surface

from game.core.hexes import add, subtract
from game.core.messages import Message, Refusal, Wording, say
from game.files.tiled.editing.tiles import Cell, Paint, TileWriter, painting_of
from game.files.tiled.markup import Node
from game.ui import theme
from game.ui.context import Point, px
from game.ui.editor import marks
from game.ui.editor.base import SELECT, Editor, EditorTool, Host, shift_is_down
from game.ui.editor.inspector import about_level, measure, selection_buttons
from game.ui.editor.work import Work
from game.ui.keys import Key
from game.ui.kit.labels import Label
from game.ui.kit.layout import Column
from game.ui.kit.widget import Widget
from game.ui.motion import between
from game.ui.paint import sprites, svg
from game.ui.paint.cache import cached
from game.ui.table.camera import Camera

Place = tuple[int, int]
Paints = tuple[Paint, ...]
Changes = dict[Place, Paints]

BRUSH, FILL = "brush", "fill"
ERASER = "empty"
STROKE_STEP = 0.25
SIDES = (1, 500)
CORNER_ROOM = 44
GHOST_OPACITY = 0.75


def paint_of(swatch: str) -> Paints:
    return () if swatch == ERASER else (Paint(*swatch.split("-")),)


@dataclass
class Gesture:
    """A stroke of the brush, a box that selects, or the selection being carried."""

    kind: Literal["stroke", "box", "carry"]
    start: Point
    end: Point
    places: list[Place] = field(default_factory=list)


@cached
def _cell_picture(
    corners: tuple[Point, ...], zoom: float, colour: str, opacity: float, rim: float, on_picture: bool
) -> Surface:
    side = round(zoom * 1.2) + 2 * px(rim)
    outline = svg.outline([(side / 2 + x * zoom, side / 2 + y * zoom) for x, y in corners])
    body = svg.fill(outline, colour, opacity) + (svg.stroke(outline, colour, px(rim)) if rim else "")
    return svg.render(svg.cased(body, px(2)) if on_picture else body, (side, side))


class CellEditor(Editor):
    closest_zoom = 160
    pieces_follow_pointer = False
    tools = (
        EditorTool(SELECT, "pointer", "v"),
        EditorTool(BRUSH, "pencil", "b"),
        EditorTool(FILL, "bucket", "g"),
    )
    bare: ClassVar[Paints] = ()
    """What is left when a piece is taken off its cell."""
    unique_kinds: ClassVar[tuple[str, ...]] = ()
    """Painting one of these moves it from wherever it was."""

    def __init__(self, screen: Host, work: Work) -> None:
        super().__init__(screen, work)
        self.tool, self.swatch = BRUSH, self.swatches()[0].key
        self.selection: set[Place] = set()
        self.gesture: Gesture | None = None
        self.grid = self.work.level.grid
        self.cells: dict[Place, Cell] = {}
        self.follow_work()

    @abstractmethod
    def place_of(self, cell: Cell) -> Place: ...

    @abstractmethod
    def place_at(self, point: Point) -> Place: ...

    @abstractmethod
    def centre(self, place: Place) -> Point: ...

    @abstractmethod
    def neighbours(self, place: Place) -> Iterable[Place]: ...

    @abstractmethod
    def images(self, place: Place, paints: Paints) -> Iterable[tuple[Place, Paints]]:
        """What the symmetry adds."""

    @abstractmethod
    def corners(self) -> tuple[Point, ...]:
        """Of a cell, from its centre."""

    @abstractmethod
    def causes(self, problem: Refusal) -> list[Place]: ...

    @abstractmethod
    def resize(self, root: Node, cols: int, rows: int) -> None: ...

    def grow_to(self, root: Node, pixels: Point) -> None:
        grid, (width, height) = self.grid, self.grid.size
        cols, rows = round(grid.cols * pixels[0] / width), round(grid.rows * pixels[1] / height)
        self.resize(root, max(grid.cols, min(cols, SIDES[1])), max(grid.rows, min(rows, SIDES[1])))

    def painted_over(self, old: Paints, new: Paints) -> Paints:
        return new

    def follow_work(self) -> None:
        self.level = level = self.work.level
        if level.grid != self.grid or not self.cells:
            self.grid, self.selection = level.grid, set()
            cells = ((col, row) for row in range(level.grid.rows) for col in range(level.grid.cols))
            self.cells = {self.place_of(cell): cell for cell in cells}
        self.painting = {self.place_of(cell): paints for cell, paints in painting_of(level).items()}

    # From a wish to the level

    def completed(self, wished: Changes) -> Changes:
        """With the symmetry's share, and without what is off the map or changes nothing."""
        changes = {
            image: same for place, paints in wished.items() for image, same in self.images(place, paints)
        }
        changes = {place: paints for place, paints in (changes | wished).items() if place in self.cells}
        moved = {paint for paints in changes.values() for paint in paints if paint.kind in self.unique_kinds}
        if moved:
            changes = self._without(moved) | changes
        return {place: paints for place, paints in changes.items() if paints != self.painting.get(place, ())}

    def _without(self, moved: set[Paint]) -> Changes:
        """The cells that hold any of these, once they have lost them."""
        return {
            place: tuple(each for each in paints if each not in moved) or self.bare
            for place, paints in self.painting.items()
            if moved.intersection(paints)
        }

    def apply(self, wished: Changes, run: str = "") -> None:
        cells = {self.cells[place]: paints for place, paints in self.completed(wished).items()}
        work = self.work
        if cells:
            self.edit(lambda root: TileWriter(root, work.reading, work.box.tile_classes).paint(cells), run)

    def brushed(self, places: list[Place]) -> Changes:
        paints = paint_of(self.swatch)
        places = [place for place in places if place in self.cells]
        if any(paint.kind in self.unique_kinds for paint in paints):
            places = places[-1:]
        return {place: self.painted_over(self.painting.get(place, ()), paints) for place in places}

    def _lifted(self) -> Changes:
        """Pieces leave their ground behind. Only bare ground alone is itself taken away."""
        held = self.copy()
        return dict.fromkeys(held, () if set(held.values()) == {self.bare} else self.bare)

    def _carried(self, by: Place) -> Changes:
        moved = {add(place, by): paints for place, paints in self.copy().items()}
        return self._lifted() | moved if all(place in self.cells for place in moved) else {}

    def _carry(self, by: Place, run: str = "") -> None:
        if changes := self._carried(by):
            self.apply(changes, run)
            self.selection = {add(place, by) for place in self.selection} & self.cells.keys()

    def _like(self, first: Place) -> list[Place]:
        """The cells that hang together with one, and hold the same."""
        found, same = {first}, self.painting.get(first, ())
        edge = [first]
        while edge:
            for place in self.neighbours(edge.pop()):
                if place in self.cells and place not in found and self.painting.get(place, ()) == same:
                    found.add(place)
                    edge.append(place)
        return [*sorted(found - {first}), first]

    def under_way(self) -> Changes:
        """What letting go would change, or a click where the pointer is."""
        gesture = self.gesture
        if gesture is None:
            aimed = [self.place_at(self.pointer)] if self.pointer and self.tool != SELECT else []
            return self.brushed(aimed)
        if gesture.kind == "carry":
            return self._carried(subtract(self.place_at(gesture.end), self.place_at(gesture.start)))
        return self.brushed(gesture.places)

    # Input

    @property
    def busy(self) -> bool:
        return self.gesture is not None

    def is_over_something(self, point: Point) -> bool:
        place = self.place_at(point)
        return place in self.selection or self.painting.get(place, self.bare) != self.bare

    def press(self, point: Point) -> None:
        place = self.place_at(point)
        if self.tool == FILL:
            self.apply(self.brushed(self._like(place) if place in self.cells else []))
        elif self.tool == BRUSH:
            self.gesture = Gesture("stroke", point, point, [place])
        else:
            carries = self.is_over_something(point) and not shift_is_down()
            if carries and place not in self.selection:
                self.selection = {place}
            self.gesture = Gesture("carry" if carries else "box", point, point)

    def drag(self, point: Point) -> None:
        gesture = self.gesture
        if gesture is None:
            return
        if gesture.kind == "stroke":
            # A quick mouse skips cells between two events.
            steps = math.ceil(math.dist(gesture.end, point) / STROKE_STEP)
            passed = (between(gesture.end, point, step / steps) for step in range(1, steps + 1))
            gesture.places += map(self.place_at, passed)
        gesture.end = point

    def release(self, point: Point) -> None:
        gesture, self.gesture = self.gesture, None
        if gesture is None:
            return
        if gesture.kind == "stroke":
            self.apply(self.brushed(gesture.places))
        elif gesture.kind == "carry":
            self._carry(subtract(self.place_at(gesture.end), self.place_at(gesture.start)))
        elif shift_is_down():
            boxed, is_click = self._boxed(gesture), gesture.start == gesture.end
            self.selection = self.selection ^ boxed if is_click else self.selection | boxed
        else:
            self.selection = self._boxed(gesture)

    def _boxed(self, gesture: Gesture) -> set[Place]:
        if gesture.start == gesture.end:
            return {self.place_at(gesture.start)} & self.painting.keys()
        (left, right), (top, bottom) = map(sorted, zip(gesture.start, gesture.end, strict=True))
        centres = ((place, self.centre(place)) for place in self.painting)
        return {place for place, (x, y) in centres if left <= x <= right and top <= y <= bottom}

    def cancel(self) -> bool:
        gesture, self.gesture = self.gesture, None
        return gesture is not None

    def back_out(self) -> bool:
        selection, self.selection = self.selection, set()
        return bool(selection)

    def arrow(self, step: Place, key: Key) -> None:
        assert self.pointer is not None
        here = self.place_at(self.pointer)
        col, row = self.cells.get(here, (self.grid.cols // 2, self.grid.rows // 2))
        there = self.place_of((col + step[0], row + step[1]))
        if there in self.cells:
            if key.alt and here in self.cells:
                self._carry(subtract(there, here), run="carry")
            self.pointer = self.centre(there)

    def choose_tool(self, tool: str) -> None:
        super().choose_tool(tool)
        self.selection = self.selection if tool == SELECT else set()

    def choose_swatch(self, key: str) -> None:
        self.swatch = key
        self.choose_tool(BRUSH if self.tool == SELECT else self.tool)

    def active_swatch(self) -> str:
        return "" if self.tool == SELECT else self.swatch

    def advice(self, by_keyboard: bool) -> Wording:
        kind, tool = "keys" if by_keyboard else "advice", "cells" if self.tool == SELECT else self.tool
        name = next(each.label for each in self.swatches() if each.key == self.swatch)
        return say(f"editor-{kind}-{tool}", name=name, count=len(self.selection))

    # The selection

    def copy(self) -> Changes:
        return {place: self.painting[place] for place in self.selection if place in self.painting}

    def paste(self, copied: Changes, at: Point | None) -> None:
        middle = sorted(copied)[len(copied) // 2]
        width = max(place[0] for place in copied) - min(place[0] for place in copied) + 1
        by = subtract(self.place_at(at), middle) if at else (width, 0)
        pasted = {add(place, by): paints for place, paints in copied.items()}
        self.apply(pasted)
        self.tool, self.selection = SELECT, pasted.keys() & self.cells.keys()

    def delete(self) -> None:
        self.apply(self._lifted())
        self.selection &= self.painting.keys()

    def select_all(self) -> None:
        self.tool, self.selection = SELECT, set(self.painting)

    # The picture and the panel

    def ground_look(self) -> object:
        return self.level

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
        picture = _cell_picture(self.corners(), camera.zoom, colour, opacity, rim, bool(self.level.images))
        for place in places:
            sprites.put(surface, picture, camera.to_screen(self.centre(place)))

    def paint_preview(self, surface: Surface, camera: Camera) -> None:
        self.tint(surface, camera, self.selection, theme.BRASS, 0.3, 2.5)
        self._paint_problems(surface, camera)
        for place, paints in self.completed(self.under_way()).items():
            self._paint_ghost(surface, camera, place, paints)
        if self.gesture and self.gesture.kind == "box":
            marks.paint_marquee(surface, *map(camera.to_screen, (self.gesture.start, self.gesture.end)))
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
            stacked = at[0], at[1] + px(marks.BADGE) * stacks[at]
            tag = marks.paint_tag(surface, problem.rule, stacked, fault=True)
            marks.paint_badge(surface, number, (tag.left - px(theme.M), tag.centery))
            stacks[at] += 1

    def show_cause(self, finding: Refusal | Message) -> None:
        if isinstance(finding, Refusal) and (places := self.causes(finding)):
            self.tool, self.selection = SELECT, set(places)
            self.screen.stage.bring_into_view(self.centre(places[0]))

    def inspector(self) -> Widget:
        def resize(cols: float, rows: float) -> None:
            self.edit(partial(self.resize, cols=int(cols), rows=int(rows)))

        across = measure(self, "cols", self.grid.cols, SIDES, lambda cols: resize(cols, self.grid.rows))
        down = measure(self, "rows", self.grid.rows, SIDES, lambda rows: resize(self.grid.cols, rows))
        level = about_level(self, across, down)
        if not self.selection:
            return level
        count = Label(say("editor-cells-selected", count=len(self.selection)), theme.SUBTITLE, lines=1)
        caption = Label(say("editor-selected"), theme.CAPITALS)
        return Column(caption, count.named("selected"), selection_buttons(self))
