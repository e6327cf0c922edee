"""What is drawn to guide a move: lit cells, a ghost, the ways to the goal, and the cause of a refusal."""

from collections.abc import Iterable, Sequence
from itertools import chain

from pygame import Rect, Surface

from game.core import hexes
from game.core.hexes import Hex, StaggerAxis
from game.rules.norms import Norms
from game.rules.norms.actions import Action, ChooseCell, ChooseSeat, Move, Use, UseAbility, Wall
from game.rules.norms.board import GOAL
from game.rules.norms.box import COLOURS
from game.rules.norms.state import View
from game.rules.norms.ways import shortest_way, steps_to_goal
from game.ui import theme
from game.ui.boards.norms import pieces
from game.ui.boards.norms.gestures import WALL, Gestures, Plan
from game.ui.boards.norms.ground import CORNER, SAND_LIT
from game.ui.context import Point, px
from game.ui.motion import between
from game.ui.paint import sprites, svg
from game.ui.paint.cache import cached
from game.ui.paint.plates import dot, mix
from game.ui.table.camera import Camera

GHOST, LARGEST_HELD = 0.6, 110
WAY_DOT, DOTS_A_STEP = 0.13, 3
SITE_DOT, TARGET_RING, SUGGESTION_RING = 0.2, 1.5, 1.36
"""Their widths, in cells."""
SHOULDER, SMALL_GHOST, SMALL_TILE = 0.55, 0.62, 0.8
"""How far up and to the right of a cell a piece is shown beside it, and how wide, in cells."""
STEP_RIM = "#12805A"


@cached
def _marked_cell(
    size: int, axis: StaggerAxis, fill: str, rim: str, opacity: float, dashed: bool, on_picture: bool
) -> Surface:
    side, angle = size * 2 * CORNER, pieces.first_corner(axis)
    outline = svg.outline(svg.regular((side / 2, side / 2), size * CORNER * 0.86, 6, angle))
    dash = (size * 0.11, size * 0.11) if dashed else None
    body = svg.fill(outline, fill, opacity) + svg.stroke(outline, rim, size * 0.055, dash=dash)
    if on_picture:
        body = svg.fill(outline, SAND_LIT, 0.8) + svg.stroke(outline, SAND_LIT, size * 0.12) + body
    return svg.render(body, (side, side))


@cached
def _target(size: int, aimed_at: bool) -> Surface:
    """Round an opponent who may be picked, in the colours of a lit cell."""
    outline = svg.disc((size / 2, size / 2), size * 0.44)
    dash = None if aimed_at else (size * 0.1, size * 0.18)
    body = svg.stroke(outline, STEP_RIM, size * 0.11, dash=dash)
    return svg.render(body + svg.stroke(outline, theme.MINT, size * 0.06, dash=dash), (size, size))


@cached
def _cursor(size: int, axis: StaggerAxis) -> Surface:
    """The keyboard's. It is white on ink, to stand out on sand, stone and pawns alike."""
    side = size * 2 * CORNER * 1.2
    outline = svg.outline(svg.regular((side / 2, side / 2), size * CORNER, 6, pieces.first_corner(axis)))
    body = svg.stroke(outline, theme.INK, size * 0.15) + svg.stroke(outline, theme.WHITE, size * 0.07)
    return svg.render(body, (side, side))


class MovePreview:
    def __init__(self, gestures: Gestures) -> None:
        self.gestures = gestures
        self.game = gestures.game
        self.ground = gestures.scene.ground
        self._pen: tuple[object, Surface, Rect] | None = None

    def _put(
        self, surface: Surface, camera: Camera, sprite: Surface, cells: Iterable[Hex], opacity: float = 1
    ) -> None:
        for cell in cells:
            sprites.put(surface, sprite, camera.to_screen(self.ground.centre(cell)), opacity)

    def _mark(self, camera: Camera, colour: str, rim: str, opacity: float, dashed: bool = False) -> Surface:
        on_picture = bool(self.ground.level.images)
        return _marked_cell(camera.pixels(1), self.ground.axis, colour, rim, opacity, dashed, on_picture)

    def paint(self, surface: Surface, camera: Camera) -> None:
        gestures, plan = self.gestures, self.gestures.plan
        if gestures.building:
            self._put(surface, camera, dot(camera.pixels(SITE_DOT), theme.MINT, STEP_RIM), gestures.sites)
        elif gestures.tile is None:
            lit = self._mark(camera, theme.MINT, STEP_RIM, 0.6 if gestures.held else 0.38, dashed=True)
            taken = gestures.steps & {*gestures.view.known, *(player.at for player in gestures.view.players)}
            self._put(surface, camera, lit, gestures.steps - taken)
            # A tint would turn the face of a pawn there green.
            self._put(surface, camera, self._mark(camera, theme.MINT, STEP_RIM, 0, dashed=True), taken)
        for seat in gestures.targets:
            aimed_at = plan is not None and plan.target == seat
            target = _target(camera.pixels(TARGET_RING), aimed_at)
            sprites.put(surface, target, camera.to_screen(gestures.scene.resting_place(seat)))
        if plan and plan.refusal:
            self._paint_refusal(surface, camera, plan)
        elif plan:
            self._paint_plan(surface, camera, plan)
        elif gestures.place and not gestures.held:
            self._paint_hovered_way(surface, camera)
        if gestures.table.by_keyboard and gestures.decision and gestures.cell:
            self._put(surface, camera, _cursor(camera.pixels(1), self.ground.axis), [gestures.cell])

    def paint_held(self, surface: Surface, camera: Camera) -> None:
        gestures, held = self.gestures, self.gestures.held
        if held is None:
            return
        refused = gestures.plan is not None and gestures.plan.refusal is not None
        size = min(camera.pixels(1), px(LARGEST_HELD))
        if held == WALL:
            sprite = pieces.lifted_wall(size, refused)
        elif held.what == "tile":
            sprite = pieces.lifted_tile(pieces.face_in(self.game, held.tile), size)
        else:
            character = gestures.view.players[gestures.scene.lifted or 0].character
            sprite = pieces.lifted_pawn(gestures.game, character, size)
        cell = gestures.cell if gestures.table.by_keyboard else None
        at = camera.to_screen(self.ground.centre(cell)) if cell else gestures.table.pointer
        sprites.put(surface, sprite, at)
        if refused:
            sprites.put(surface, dot(px(26), theme.WHITE), at)
            sprites.put(surface, sprites.icon("cross", px(theme.ICON), theme.RED), at)

    def paint_suggestion(self, surface: Surface, camera: Camera, action: Action) -> None:
        view, halo = self.gestures.view, pieces.suggestion_ring(camera.pixels(SUGGESTION_RING))
        if isinstance(action, Move | Wall | ChooseCell):
            self._put(surface, camera, halo, [action.cell])
            self._paint_ghost(surface, camera, action, action.cell)
        elif isinstance(action, Use | UseAbility | ChooseSeat):
            at = view.players[view.seat if action.target is None else action.target].at
            self._put(surface, camera, halo, [at])
            if not isinstance(action, ChooseSeat):
                face = pieces.face_in(self.game, action.tile if isinstance(action, Use) else pieces.ABILITY)
                tile = pieces.resting_tile(face, camera.pixels(SMALL_TILE))
                sprites.put(surface, tile, self._shoulder(camera, at))

    def _paint_ghost(self, surface: Surface, camera: Camera, action: Action, cell: Hex) -> None:
        """The wall or the pawn that the action would put there, if any."""
        gestures = self.gestures
        if puts_a_wall(gestures, action):
            wall = pieces.wall(camera.pixels(pieces.WALL), self.ground.axis)
            self._put(surface, camera, wall, [cell], GHOST)
        elif gestures.decision and gestures.moves_a_pawn:
            pawn = pieces.pawn_of(gestures.game, gestures.view.players[gestures.decision.pawn].character)
            if self._is_bare(cell):
                self._put(surface, camera, pawn(camera.pixels(pieces.PAWN)), [cell], GHOST)
            else:
                sprites.put(surface, pawn(camera.pixels(SMALL_GHOST)), self._shoulder(camera, cell))

    def _is_bare(self, cell: Hex) -> bool:
        """Whether a ghost there would hide nothing."""
        pawns = (player.at for player in self.gestures.view.players)
        return cell not in (GOAL, *self.gestures.scene.face_down, *pawns)

    def _shoulder(self, camera: Camera, cell: Hex) -> Point:
        x, y = self.ground.centre(cell)
        return camera.to_screen((x + SHOULDER, y - SHOULDER))

    def _paint_hovered_way(self, surface: Surface, camera: Camera) -> None:
        view, place = self.gestures.view, self.gestures.place
        seat = self.gestures.scene.pawn_near(place, range(len(view.players))) if place else None
        if seat is not None:
            self._paint_way(surface, camera, self.game.shortest_way(view, seat), self._colour(seat))

    def _colour(self, seat: int) -> str:
        return COLOURS[self.gestures.view.players[seat].character]

    def _paint_way(self, surface: Surface, camera: Camera, way: Sequence[Hex], colour: str) -> None:
        bead = dot(camera.pixels(WAY_DOT), colour, mix(colour, theme.INK, 0.6))
        points = [self.ground.centre(cell) for cell in way]
        # The first and last beads would lie on the pawn and on the goal.
        for index in range(2, (len(points) - 1) * DOTS_A_STEP - 1):
            step, part = divmod(index, DOTS_A_STEP)
            place = between(points[step], points[step + 1], part / DOTS_A_STEP)
            sprites.put(surface, bead, camera.to_screen(place))

    def _paint_plan(self, surface: Surface, camera: Camera, plan: Plan) -> None:
        gestures = self.gestures
        if puts_a_wall(gestures, plan.action):
            walls = _walls_with(gestures, plan.cell)
            for seat in detours(gestures, plan.cell):
                way = shortest_way(self.game.board, walls, gestures.view.players[seat].at)
                self._paint_way(surface, camera, way, self._colour(seat))
        elif plan.cell in gestures.steps and gestures.tile is None:
            self._put(surface, camera, self._mark(camera, theme.MINT, STEP_RIM, 0.5), [plan.cell])
        else:
            return
        self._paint_ghost(surface, camera, plan.action, plan.cell)

    def _paint_refusal(self, surface: Surface, camera: Camera, plan: Plan) -> None:
        if plan.refusal and plan.refusal.highlight:
            self._paint_pen(surface, camera, plan.refusal.highlight, plan.cell)
        for way in plan.ways_cut:
            self._paint_way(surface, camera, way, theme.RED)
        if self.gestures.tile is None:
            refused = self._mark(camera, theme.RED, theme.WHITE, 0.55, dashed=True)
            self._put(surface, camera, refused, [plan.cell])

    def _paint_pen(self, surface: Surface, camera: Camera, shut_in: Sequence[Hex], new_wall: Hex) -> None:
        look = (shut_in, new_wall, self.gestures.view, camera)
        if self._pen is None or self._pen[0] != look:
            self._pen = (look, *self._draw_pen(camera, shut_in, new_wall, surface.get_clip()))
        surface.blit(self._pen[1], self._pen[2])

    def _draw_pen(
        self, camera: Camera, shut_in: Sequence[Hex], new_wall: Hex, visible: Rect
    ) -> tuple[Surface, Rect]:
        """The free cells that would be shut in, tinted, and one line round them and what closes them."""
        barriers = {new_wall, *self.gestures.scene.walls, *self.ground.holes}
        pen = {*shut_in, *(each for cell in shut_in for each in hexes.neighbours(cell) if each in barriers)}
        outlines = {cell: self.ground.corners(camera, cell) for cell in pen}
        fence = "".join(
            svg.outline([corners[side], corners[(side + 1) % len(corners)]], closed=False)
            for cell, corners in outlines.items()
            for side, neighbour in enumerate(hexes.neighbours(cell))
            if neighbour not in pen
        )
        free = set(shut_in) - {player.at for player in self.gestures.view.players}
        body = svg.fill("".join(svg.outline(outlines[cell]) for cell in free), theme.RED, 0.3)
        body += svg.stroke(fence, theme.WHITE, camera.zoom * 0.12)
        body += svg.stroke(fence, theme.RED, camera.zoom * 0.07)
        box = svg.bounds(chain.from_iterable(outlines.values()), camera.zoom / 8).clip(visible)
        return svg.render(body, box.size, box.topleft), box


def puts_a_wall(gestures: Gestures, action: Action) -> bool:
    return isinstance(action, Wall) or gestures.origin_of_wall is not None


def _walls_with(gestures: Gestures, wall: Hex) -> int:
    board, origin = gestures.game.board, gestures.origin_of_wall
    return gestures.view.walls & ~board.mask([origin] if origin else []) | board.mask([wall])


def detours(gestures: Gestures, wall: Hex) -> dict[int, int]:
    """The steps that a wall built or moved there would add to each way that it changes."""
    return changed_ways(gestures.game, gestures.view, gestures.view.walls, _walls_with(gestures, wall))


def changed_ways(game: Norms, view: View, before: int, after: int) -> dict[int, int]:
    def steps(walls: int, seat: int) -> int:
        return steps_to_goal(game.board, walls, view.players[seat].at) or 0

    added = {seat: steps(after, seat) - steps(before, seat) for seat in game.pawns(view)}
    return {seat: count for seat, count in added.items() if count}
