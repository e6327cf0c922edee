"""The editor of Les Norms. Its places are axial cells from the map's corner, so the goal can move."""

import math
from collections.abc import Iterable, Sequence, Set
from functools import cache, partial
from itertools import pairwise
from typing import ClassVar

from pygame import FRect, Rect, Surface, Vector2

from game.core import hexes
from game.core.hexes import Hex, add, subtract
from game.core.messages import Refusal, Wording, say
from game.files.pictures import pictures_of
from game.files.tiled.editing.document import resize_grid
from game.files.tiled.editing.tiles import FLOOR, Cell, Paint
from game.files.tiled.markup import Node
from game.rules.norms import Norms
from game.rules.norms.box import COLOURS
from game.rules.norms.layout import SHARING, character_name
from game.rules.norms.ways import shortest_way
from game.ui import theme
from game.ui.boards.norms import pieces
from game.ui.boards.norms.ground import CORNER, SAND_DIM, SAND_LIT, SMALLEST_SMOOTH_CELL, Ground
from game.ui.context import Point, px
from game.ui.editor import marks
from game.ui.editor.base import Host, Swatch
from game.ui.editor.cells import ERASER, CellEditor, Paints, Place
from game.ui.editor.work import Work
from game.ui.kit.labels import Image, Label
from game.ui.kit.layout import Column, Flow, Row
from game.ui.kit.widget import Widget
from game.ui.paint import sprites, svg
from game.ui.paint.cache import cached
from game.ui.paint.sprites import art_picture
from game.ui.table.camera import Camera

MOST_BOXES = 12
RING = ("gordon", "edrick", "shiny", "felicia", "franck", "deny")
"""Clockwise, as on the shipped boards. A turned start goes to the character that far round."""
FOLDS = {"two": 2, "three": 3, "six": 6}
MARGIN = 1.4
PAWN = 0.96
HALF_A_LABEL = (28, 14)


class Floor:
    """The frame, the art under the cells, and the bare cells. A stroke has only its own part drawn again."""

    def __init__(self) -> None:
        self._view: object = None
        self._frame = self._picture = Surface((0, 0))
        self._cells: Set[Hex] = frozenset()
        self._holes: Set[Hex] = frozenset()

    def paint(self, surface: Surface, camera: Camera, ground: Ground) -> None:
        level = ground.level
        art = level.grid, level.decorations[: level.underlay], pictures_of(level)
        view = (camera, surface.size, ground.frame, bool(ground.centres), art)
        cells, holes = set(ground.centres), set(ground.holes)
        if view != self._view:
            self._frame = sprites.clear(surface.size)
            ground.paint_under_cells(self._frame, camera)
            self._picture = self._frame.copy()
            ground.paint_cells(self._picture, camera)
        elif changed := (cells ^ self._cells) | (holes ^ self._holes):
            centres = [camera.to_screen(ground.centre(cell)) for cell in changed]
            for box in _boxes_round(centres, camera.zoom):
                self._repaint(box.clip(surface.get_rect()), camera, ground)
        self._view, self._cells, self._holes = view, cells, holes
        surface.blit(self._picture)

    def _repaint(self, box: Rect, camera: Camera, ground: Ground) -> None:
        if box.width and box.height:
            part = self._picture.subsurface(box)
            part.fill((0, 0, 0, 0))
            part.blit(self._frame, area=box)
            ground.paint_cells(part, camera.moved(-box.left, -box.top))


def _boxes_round(centres: list[Point], reach: float) -> list[Rect]:
    """One for each of a few cells, which symmetry may have set far apart; or else one for them all."""
    if len(centres) > MOST_BOXES:
        return [svg.bounds(centres, reach)]
    return [svg.bounds([centre], reach) for centre in centres]


@cached
def _floor_picture(size: int) -> Surface:
    outline = svg.outline(svg.regular((size / 2, size / 2), size * 0.48, 6))
    return svg.render(svg.fill(outline, SAND_LIT) + svg.stroke(outline, SAND_DIM, size / 24), (size, size))


@cached
def _terminus_picture(character: str, size: int) -> Surface:
    picture = sprites.clear((size, size))
    sprites.put(picture, sprites.art("norms/bus-stop", round(size * 0.95)), (size * 0.36, size / 2))
    sprites.put(picture, pieces.pawn_picture(character)(round(size * 0.62)), (size * 0.68, size * 0.66))
    return picture


@cache
def _swatches() -> list[Swatch]:
    pictures = {
        "floor": _floor_picture,
        ERASER: art_picture("norms/fountain"),
        "spot": art_picture("norms/tile-back"),
        "wall": art_picture("norms/wall"),
        "goal": art_picture("norms/goal"),
    }
    swatches = [
        Swatch(key, say(f"editor-norms-{key}"), say(f"editor-norms-{key}-note"), each)
        for key, each in pictures.items()
    ]
    for kind in ("start", "terminus"):
        for name in RING:
            picture = pieces.pawn_picture(name) if kind == "start" else partial(_terminus_picture, name)
            label = say(f"editor-norms-{kind}", who=character_name(name))
            note, group = say(f"editor-norms-{kind}-note"), f"editor-norms-{kind}-group"
            swatches.append(Swatch(f"{kind}-{name}", label, note, picture, group))
    return swatches


def _turned(paint: Paint, sixths: int) -> Paint:
    if paint.variant not in RING:
        return paint
    return Paint(paint.kind, RING[(RING.index(paint.variant) + sixths) % len(RING)])


class NormsEditor(CellEditor):
    symmetries = tuple(FOLDS)
    bare = (FLOOR,)
    unique_kinds = ("goal", "start", "terminus")
    checks: ClassVar = {
        "goal": ("no_goal", "several_goals"),
        "starts": ("too_few_starts", "several_starts", "shared_start", "no_character", "unknown_character"),
        "termini": ("too_few_starts", "no_terminus", "no_start", "several_termini"),
        "ways": ("too_few_starts", "no_goal", "several_goals", "no_way"),
    }

    def __init__(self, screen: Host, work: Work) -> None:
        super().__init__(screen, work)
        self.shown = {"steps": True, "ways": False}
        self._floor = Floor()

    def follow_work(self) -> None:
        super().follow_work()
        game = self.work.verdict.game
        assert isinstance(game, Norms)
        self.game, board = game, game.board
        goal = next((tile for tile in self.work.level.tiles if tile.kind == "goal"), None)
        self.goal = self.place_of((goal.col, goal.row)) if goal else None
        self.origin = self.goal or hexes.ORIGIN
        self.ways = {
            name: shortest_way(board, board.drawn_walls, at) if goal else ()
            for name, at in board.starts.items()
        }

    def swatches(self) -> Sequence[Swatch]:
        return _swatches()

    # The lattice

    def place_of(self, cell: Cell) -> Place:
        return hexes.from_offset(self.grid, *cell)

    def place_at(self, point: Point) -> Place:
        return hexes.cell_at(point, self.grid.stagger_axis)

    def centre(self, place: Place) -> Point:
        return hexes.centre(place, self.grid.stagger_axis)

    def neighbours(self, place: Place) -> Iterable[Place]:
        return hexes.neighbours(place)

    def corners(self) -> tuple[Point, ...]:
        return tuple(svg.regular((0, 0), CORNER * 0.94, 6, pieces.first_corner(self.grid.stagger_axis)))

    def images(self, place: Place, paints: Paints) -> Iterable[tuple[Place, Paints]]:
        """About the goal, or about the map's middle while there is none."""
        if self.symmetry not in FOLDS or Paint("goal") in paints:
            return
        pivot = self.goal or self.place_of((self.grid.cols // 2, self.grid.rows // 2))
        turns, step = hexes.rotations(subtract(place, pivot)), len(RING) // FOLDS[self.symmetry]
        for sixths in range(step, len(RING), step):
            yield add(pivot, turns[sixths]), tuple(_turned(paint, sixths) for paint in paints)

    def painted_over(self, old: Paints, new: Paints) -> Paints:
        """A Terminus may share its cell with a start."""
        shared = [each for each in old for paint in new if {each.kind, paint.kind} in SHARING]
        return tuple(sorted([*new, *shared]))

    def resize(self, root: Node, cols: int, rows: int) -> None:
        """The map grows or shrinks on both sides, so that the board stays in its middle."""
        shift = cols // 2 - self.grid.cols // 2, rows // 2 - self.grid.rows // 2
        resize_grid(root, self.grid, (cols, rows), shift)

    def causes(self, problem: Refusal) -> list[Place]:
        return [add(cell, self.origin) for cell in problem.highlight]

    def pointer_text(self, point: Point) -> Wording:
        return say("editor-at-cell", cell=hexes.format_hex(subtract(self.place_at(point), self.origin)))

    # The picture

    def area(self) -> FRect:
        right, bottom = self.grid.cols - 1, self.grid.rows - 1
        rim = [(col, row) for col in {0, min(1, right), right} for row in {0, min(1, bottom), bottom}]
        xs, ys = zip(*(self.centre(self.place_of(cell)) for cell in rim), strict=True)
        return FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inflate(2 * MARGIN, 2 * MARGIN)

    def from_goal(self, camera: Camera) -> Camera:
        """The camera for the game's own cells."""
        return Camera(camera.to_screen(self.centre(self.origin)), camera.zoom)

    def paint_ground(self, surface: Surface, camera: Camera) -> None:
        board, ground, local = self.game.board, Ground(self.game), self.from_goal(camera)
        self._floor.paint(surface, local, ground)
        ground.paint_features(surface, local)
        if camera.zoom >= SMALLEST_SMOOTH_CELL:
            seen = camera.area_of(surface.get_rect()).inflate(2, 2)
            holes = {add(cell, self.origin) for cell in ground.holes}
            empty = self.cells.keys() - self.painting.keys() - holes
            in_sight = (each for each in empty if seen.collidepoint(self.centre(each)))
            self.tint(surface, camera, in_sight, theme.WHITE, 0.05, 1 if self.level.mat else 0)
        axis = self.grid.stagger_axis
        tile = sprites.resting_art("norms/tile-back", camera.pixels(pieces.tile_size(axis)))
        wall = pieces.resting_wall(camera.pixels(pieces.WALL), axis)
        for cells, picture in ((board.spots, tile), (board.cells_of(board.drawn_walls), wall)):
            for cell in sorted(cells, key=lambda cell: ground.centre(cell)[1]):
                sprites.put(surface, picture, local.to_screen(ground.centre(cell)))

    def paint_pieces(self, surface: Surface, camera: Camera) -> None:
        local = self.from_goal(camera)
        self.fairness.paint_heat(surface, local)
        if self.shown["ways"]:
            for name, way in self.ways.items():
                for start, end in pairwise(local.to_screen(self.centre(cell)) for cell in way):
                    marks.paint_line(surface, start, end, COLOURS[name], 4)
        at_fault = {cell for problem in self.problems() for cell in problem.highlight}
        for name, start in self.game.board.starts.items():
            pawn = pieces.pawn_of(self.game, name)(camera.pixels(PAWN))
            sprites.put(surface, pawn, local.to_screen(self.centre(start)))
            if start not in at_fault:
                self._paint_labels(surface, local, name, start)

    def _paint_labels(self, surface: Surface, camera: Camera, name: str, start: Place) -> None:
        """On the side away from the goal, where they hide least."""
        way = self.ways[name]
        steps = say("editor-steps", count=len(way) - 1) if self.shown["steps"] and way else ""
        outward = Vector2(self.centre(start)).clamp_magnitude(1) if any(start) else Vector2(0, 1)
        across, down = (camera.zoom / 2 + px(half) for half in HALF_A_LABEL)
        x, y = camera.to_screen(self.centre(start))
        for line, label in enumerate(
            filter(None, (steps, self.fairness.wins_of(self.game.kit.cast.name(name))))
        ):
            stacked = math.copysign(px(marks.BADGE) * line, outward.y)
            marks.paint_tag(surface, label, (x + outward.x * across, y + outward.y * down + stacked))

    def inspector(self) -> Widget:
        if not self.ways:
            return super().inspector()
        steps = Flow(*(_steps(name, way) for name, way in self.ways.items()), gap=theme.XS + 2)
        return Column(super().inspector(), Label(say("editor-show-steps"), theme.SMALL), steps)


def _steps(character: str, way: Sequence[Hex]) -> Widget:
    pawn = Image(pieces.pawn_picture(character), theme.XL + theme.S)
    count = Label(str(len(way) - 1) if way else "–", theme.STRONG)
    return Row(pawn, count, gap=2).named(f"steps-{character}").explained(character_name(character))
