"""What is drawn to guide a move: lit cells, a ghost, the ways to the goal, and the cause of a refusal."""

from collections.abc import Iterable, Sequence

from pygame import Rect, Surface

from game.core import hexes
from game.core.hexes import Hex
from game.rules.norms.actions import Action, ChooseCell, ChooseSeat, Move, Pass, Use, Wall
from game.ui import theme
from game.ui.boards.norms import pieces
from game.ui.boards.norms.gestures import Gestures, Plan
from game.ui.boards.norms.ground import CORNER
from game.ui.paint import sprites, svg
from game.ui.paint.cache import cached
from game.ui.paint.plates import dot, mix, ring
from game.ui.table.camera import Camera

GHOST = 0.6
WAY_DOT, DOTS_A_STEP = 0.13, 3
STEP_RIM = "#12805A"


@cached
def _marked_cell(
    size: int, first_angle: float, colour: str, rim: str, opacity: float, dashed: bool
) -> Surface:
    side = size * 2 * CORNER
    outline = svg.outline(svg.regular((side / 2, side / 2), size * CORNER * 0.86, 6, first_angle))
    dash = (size * 0.11, size * 0.11) if dashed else None
    return svg.render(
        svg.fill(outline, colour, opacity) + svg.stroke(outline, rim, size * 0.055, dash=dash), (side, side)
    )


class Hints:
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
        return _marked_cell(
            camera.pixels(1), -30 if self.ground.axis == "y" else 0, colour, rim, opacity, dashed
        )

    def paint(self, surface: Surface, camera: Camera, cursor: bool) -> None:
        gestures, plan = self.gestures, self.gestures.plan
        if gestures.building:
            self._put(surface, camera, dot(camera.pixels(0.2), theme.MINT, STEP_RIM), gestures.sites)
        elif gestures.held is None or gestures.held.what == "pawn":
            lit = self._mark(camera, theme.MINT, STEP_RIM, 0.6 if gestures.held else 0.38, dashed=True)
            self._put(surface, camera, lit, gestures.steps)
        for seat in gestures.targets:
            target = ring(
                camera.pixels(1.4), theme.MINT, camera.zoom * 0.09, not (plan and plan.target == seat)
            )
            sprites.put(surface, target, camera.to_screen(gestures.scene.resting_place(seat)))
        if plan and plan.refusal:
            self._paint_refusal(surface, camera, plan)
        elif plan:
            self._paint_ghost(surface, camera, plan)
        elif gestures.place and not gestures.held:
            self._paint_hovered_way(surface, camera)
        if cursor and gestures.cell:
            self._put(surface, camera, self._mark(camera, theme.WHITE, theme.INK, 0.25), [gestures.cell])

    def paint_suggestion(self, surface: Surface, camera: Camera, action: Action) -> None:
        view, halo = self.gestures.view, pieces.turn_ring(camera.pixels(1.3))
        if isinstance(action, Move | Wall | ChooseCell):
            if isinstance(action, Wall):
                ghost = pieces.wall(camera.pixels(pieces.WALL), self.ground.axis)
                self._put(surface, camera, ghost, [action.cell], GHOST)
            elif self.gestures.decision and self.gestures.moves_a_pawn:
                pawn = pieces.pawn_picture(view.players[self.gestures.decision.pawn].character)
                self._put(surface, camera, pawn(camera.pixels(pieces.PAWN)), [action.cell], GHOST)
            self._put(surface, camera, halo, [action.cell])
        elif not isinstance(action, Pass):
            at = view.players[view.seat if action.target is None else action.target].at
            self._put(surface, camera, halo, [at])
            if not isinstance(action, ChooseSeat):
                name = action.tile if isinstance(action, Use) else pieces.ABILITY
                x, y = self.ground.centre(at)
                sprites.put(
                    surface,
                    pieces.resting_tile(pieces.face_in(self.game, name), camera.pixels(0.8)),
                    camera.to_screen((x + 0.55, y - 0.55)),
                )

    def _paint_hovered_way(self, surface: Surface, camera: Camera) -> None:
        view, place = self.gestures.view, self.gestures.place
        seat = self.gestures.scene.pawn_near(place, range(len(view.players))) if place else None
        if seat is not None:
            self._paint_way(surface, camera, self.game.shortest_way(view, seat), self._colour(seat))

    def _colour(self, seat: int) -> str:
        return pieces.COLOURS[self.gestures.view.players[seat].character]

    def _paint_way(self, surface: Surface, camera: Camera, way: Sequence[Hex], colour: str) -> None:
        bead = dot(camera.pixels(WAY_DOT), colour, mix(colour, theme.INK, 0.6))
        points = [self.ground.centre(cell) for cell in way]
        # The first and last beads would lie on the pawn and on the goal.
        for index in range(2, (len(points) - 1) * DOTS_A_STEP - 1):
            step, part = divmod(index, DOTS_A_STEP)
            (x, y), (next_x, next_y), share = points[step], points[step + 1], part / DOTS_A_STEP
            sprites.put(surface, bead, camera.to_screen((x + (next_x - x) * share, y + (next_y - y) * share)))

    def _paint_ghost(self, surface: Surface, camera: Camera, plan: Plan) -> None:
        gestures, view = self.gestures, self.gestures.view
        if isinstance(plan.action, Wall):
            for seat in detours(gestures, plan.cell):
                self._paint_way(
                    surface, camera, self.game.shortest_way(view, seat, plan.cell), self._colour(seat)
                )
            self._put(
                surface, camera, pieces.wall(camera.pixels(pieces.WALL), self.ground.axis), [plan.cell], GHOST
            )
        elif plan.cell in gestures.steps and not (gestures.held and gestures.held.what == "tile"):
            self._put(surface, camera, self._mark(camera, theme.MINT, STEP_RIM, 0.5), [plan.cell])
            if gestures.decision and gestures.moves_a_pawn:
                pawn = pieces.pawn_picture(view.players[gestures.decision.pawn].character)
                self._put(surface, camera, pawn(camera.pixels(pieces.PAWN)), [plan.cell], GHOST)

    def _paint_refusal(self, surface: Surface, camera: Camera, plan: Plan) -> None:
        assert plan.refusal is not None
        view = self.gestures.view
        if cause := plan.refusal.highlight:
            self._paint_pen(surface, camera, cause)
        for seat, player in enumerate(view.players):
            if player.character in plan.refusal.args.get("pawns", ()):
                self._paint_way(surface, camera, self.game.shortest_way(view, seat), theme.RED)
        if not (self.gestures.held and self.gestures.held.what == "tile"):
            self._put(
                surface, camera, self._mark(camera, theme.RED, theme.WHITE, 0.55, dashed=True), [plan.cell]
            )

    def _paint_pen(self, surface: Surface, camera: Camera, cells: Sequence[Hex]) -> None:
        """The cells at fault, tinted, with one line round them all."""
        if self._pen is None or self._pen[0] != (cells, camera):
            inside = set(cells)
            outlines = [self.ground.corners(camera, cell) for cell in cells]
            fence = "".join(
                svg.outline([corners[side], corners[(side + 1) % 6]], closed=False)
                for cell, corners in zip(cells, outlines, strict=True)
                for side, neighbour in enumerate(hexes.neighbours(cell))
                if neighbour not in inside
            )
            body = svg.fill("".join(map(svg.outline, outlines)), theme.RED, 0.3)
            body += svg.stroke(fence, theme.WHITE, camera.zoom * 0.12) + svg.stroke(
                fence, theme.RED, camera.zoom * 0.07
            )
            box = svg.bounds((corner for each in outlines for corner in each), camera.zoom / 8).clip(
                surface.get_clip()
            )
            self._pen = ((cells, camera), svg.render(body, box.size, box.topleft), box)
        surface.blit(self._pen[1], self._pen[2])


def detours(gestures: Gestures, wall: Hex) -> dict[int, int]:
    """The steps that a wall would add to each pawn's way, for those whose way it lengthens."""
    game, view = gestures.game, gestures.view
    added = {
        seat: (game.steps_to_goal(view, seat, wall) or 0) - (game.steps_to_goal(view, seat) or 0)
        for seat in range(len(view.players))
    }
    return {seat: steps for seat, steps in added.items() if steps > 0}
