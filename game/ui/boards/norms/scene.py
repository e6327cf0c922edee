"""The pieces on the board, and the traces of what the others have done since this player's last turn."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Surface

from game.core.events import Event, FreeHand
from game.core.hexes import Hex, parse_hex
from game.rules.norms import Norms
from game.rules.norms.box import COLOURS
from game.rules.norms.events import Move, TurnEnd, Wall, WallMoved
from game.rules.norms.state import View
from game.ui import theme
from game.ui.boards.norms import pieces
from game.ui.boards.norms.ground import Ground
from game.ui.context import Point
from game.ui.motion import Glides, Moment, Tween, between
from game.ui.paint import sprites, svg
from game.ui.paint.cache import cached
from game.ui.paint.plates import dot, mix
from game.ui.paint.teams import put_team
from game.ui.table.board import Table
from game.ui.table.camera import Camera
from game.ui.table.seat import TableSeat

ARROW, BADGE = 0.62, 0.54
"""Their sides, in cells."""
ARROW_CORNERS = ((0.36, 0), (-0.22, 0.28), (-0.08, 0), (-0.22, -0.28))
SHARED_PAWN, SHARED_SPREAD = 0.74, 0.27
RING = 1.24
FALL = 0.6
RAISED_TILE, TILE_RISE = pieces.TILE * 1.15, 0.85
DIE = 0.7
LEFT_BEHIND = 0.35
"""The opacity of a pawn or a wall on its cell, while it is in the hand."""
KNOWN_TILE = 0.72
"""A face that only this seat knows lies on the tile's back, which still shows round it."""
EYE, EYE_GAP, EYE_DROP = 0.42, 0.22, 0.4
"""The mark of a player who has seen a tile, the step to the next, and how far below the middle they lie."""


@dataclass(frozen=True)
class Trace:
    """A cell that a seat's pawn has left `towards` another, or with none, a wall that it has put down."""

    seat: int
    cell: Hex
    towards: Hex | None = None
    was_moved: bool = False


def cell_of(text: str) -> Hex:
    return parse_hex(text) or (0, 0)


def recent_traces(seat: TableSeat, view: View) -> list[Trace]:
    """The latest first."""
    traces: list[Trace] = []
    for step in range(seat.step, 0, -1):
        for event in reversed(seat.events_at(step)):
            match event:
                case FreeHand() | TurnEnd(seat=view.turn):
                    return traces
                case Wall():
                    traces.append(Trace(event.seat, cell_of(event.at)))
                case WallMoved():
                    traces.append(Trace(event.seat, cell_of(event.to), was_moved=True))
                case Move():
                    traces.append(Trace(event.seat, cell_of(event.origin), cell_of(event.to)))
    return traces


@cached
def _arrow(size: int, degrees: int, colour: str) -> Surface:
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    corners = [(size * (0.5 + x * cos - y * sin), size * (0.5 + x * sin + y * cos)) for x, y in ARROW_CORNERS]
    outline = svg.outline(corners)
    rim = svg.stroke(outline, mix(colour, theme.INK, 0.6), size * 0.05)
    # A start cell has its pawn's colour, so the arrow needs a ground of its own.
    ground = svg.fill(svg.disc((size / 2, size / 2), size / 2), theme.CREAM, 0.92)
    return svg.render(ground + svg.fill(outline, colour) + rim, (size, size))


def paint_trace(surface: Surface, camera: Camera, ground: Ground, trace: Trace, character: str) -> None:
    """An arrow where a pawn stood, or its builder's face on a wall."""
    x, y = ground.centre(trace.cell)
    if trace.towards is None:
        sprite = pieces.resting_pawn(ground.game, character, camera.pixels(BADGE))
    else:
        to_x, to_y = ground.centre(trace.towards)
        degrees = round(math.degrees(math.atan2(to_y - y, to_x - x)))
        sprite = _arrow(camera.pixels(ARROW), degrees, COLOURS[character])
    sprites.put(surface, sprite, camera.to_screen((x, y)))


@dataclass(frozen=True)
class Flip:
    """A tile that is turned up: it shows its back until the pawn arrives, turns over, and stays a moment."""

    cell: Hex
    tile: str
    turning: Tween
    on_show: Moment


@dataclass(frozen=True)
class Flight:
    """A tile on its way to a hand."""

    tile: str
    start: Point
    end: Point
    tween: Tween


@cached
def _eye(size: int, colour: str) -> Surface:
    mark = dot(size, mix(colour, theme.WHITE, 0.55), colour).copy()
    sprites.put(mark, sprites.icon("eye", round(size * 0.76), theme.INK), mark.get_rect().center)
    return mark


class Scene:
    def __init__(self, table: Table, game: Norms, ground: Ground) -> None:
        self.table = table
        self.game = game
        self.ground = ground
        self.glides = Glides()
        self.flips: list[Flip] = []
        self.flights: list[Flight] = []
        self.pointed_at: Hex | None = None
        self.falling: dict[Hex, Tween] = {}
        self.crumbling: dict[Hex, Tween] = {}
        self.dice: dict[int, tuple[int, Moment]] = {}
        self.lifted: int | None = None
        """The seat whose pawn is in the hand."""
        self.let_go_at: Point | None = None
        self._take(table.seat.view)

    def _take(self, view: View) -> None:
        self.view = view
        self.pawns = self.game.pawns(view)
        self.walls = sorted(self.game.walls(view), key=lambda cell: self.ground.centre(cell)[::-1])
        self.face_down = self.game.face_down(view)
        self._eyes: dict[Hex, list[str]] = {}
        for player in view.players:
            for cell in self.game.board.cells_of(player.peeked):
                self._eyes.setdefault(cell, []).append(COLOURS[player.character])
        self.lifted_wall = view.script.origin if view.agenda else None
        traces = recent_traces(self.table.seat, view)
        self.traces = [each for each in traces if (each.cell in self.walls) == (each.towards is None)]

    def show(self, view: View, events: Sequence[Event]) -> None:
        self._take(view)
        self.glides.clear()
        self.flips = [flip for flip in self.flips if events and not flip.on_show.done]
        self.falling, self.crumbling, self.flights = {}, {}, []
        self.dice = self.dice if events else {}

    def _sharing(self, seat: int) -> list[int]:
        at = self.view.players[seat].at
        return [other for other in self.pawns if self.view.players[other].at == at]

    def resting_place(self, seat: int) -> Point:
        """Pawns that share a cell stand round its centre."""
        x, y = self.ground.centre(self.view.players[seat].at)
        sharing = self._sharing(seat)
        if len(sharing) == 1 or seat not in self.pawns:
            return x, y
        angle = math.tau * sharing.index(seat) / len(sharing) + math.pi * 1.15
        return x + SHARED_SPREAD * math.cos(angle), y + SHARED_SPREAD * math.sin(angle)

    def pawn_near(self, place: Point, among: Sequence[int]) -> int | None:
        distances = {seat: math.dist(place, self.resting_place(seat)) for seat in among if seat in self.pawns}
        nearest = min(distances, key=distances.__getitem__, default=None)
        return nearest if nearest is not None and distances[nearest] <= pieces.PAWN / 2 else None

    def paint(self, surface: Surface, camera: Camera) -> None:
        back = sprites.resting_art("norms/tile-back", camera.pixels(pieces.tile_size(self.ground.axis)))
        for cell in self.face_down + [flip.cell for flip in self.flips if not flip.turning.started]:
            sprites.put(surface, back, camera.to_screen(self.ground.centre(cell)))
        self._paint_walls(surface, camera)
        for trace in reversed(self.traces):
            is_falling = trace.cell in self.falling and not self.falling[trace.cell].done
            if not (is_falling or self.glides.ahead(trace.cell) or trace.cell == self.lifted_wall):
                paint_trace(surface, camera, self.ground, trace, self.view.players[trace.seat].character)
        to_move = self.view.seat if self.view.winner is None else self.view.winner
        for seat in sorted(self.pawns, key=lambda seat: seat == to_move):
            self._paint_pawn(surface, camera, seat, ringed=seat == to_move)

    def _paint_walls(self, surface: Surface, camera: Camera) -> None:
        wall = pieces.resting_wall(camera.pixels(pieces.WALL), self.ground.axis)
        for cell in [*self.walls, *self.crumbling]:
            x, y = self.glides.place(cell, self.ground.centre(cell))
            landed = 1.0
            if cell in self.falling:
                landed = self.falling[cell].eased
            elif cell in self.crumbling:
                landed = 1 - self.crumbling[cell].eased
            height = FALL * (1 - landed)
            opacity = LEFT_BEHIND if cell == self.lifted_wall else landed
            sprites.put(surface, wall, camera.to_screen((x, y + pieces.WALL_RISE - height)), opacity)

    def _paint_pawn(self, surface: Surface, camera: Camera, seat: int, ringed: bool) -> None:
        share = SHARED_PAWN if len(self._sharing(seat)) > 1 and not self.glides.ahead(seat) else 1
        at = camera.to_screen(self.glides.place(seat, self.resting_place(seat)))
        if ringed:
            sprites.put(surface, pieces.turn_ring(camera.pixels(RING * share)), at)
        character = self.view.players[seat].character
        size, opacity = camera.pixels(pieces.PAWN * share), LEFT_BEHIND if seat == self.lifted else 1
        sprites.put(surface, pieces.resting_pawn(self.game, character, size), at, opacity)
        put_team(surface, self.game.setup.team_of(seat), at, size, opacity)

    def paint_seen(self, surface: Surface, camera: Camera) -> None:
        """The faces that this seat knows, and who has looked at which tile. No save's picture shows them."""
        size = camera.pixels(KNOWN_TILE * pieces.tile_size(self.ground.axis))
        for cell, tile in self.view.known.items():
            if cell == self.pointed_at or not self.table.seat.hands.must_peek:
                face = pieces.tile_face(pieces.face_in(self.game, tile), size)
                sprites.put(surface, face, camera.to_screen(self.ground.centre(cell)))
        for cell, colours in self._eyes.items():
            x, y = self.ground.centre(cell)
            for place, colour in enumerate(colours):
                at = (x + EYE_GAP * (place - (len(colours) - 1) / 2), y + EYE_DROP)
                sprites.put(surface, _eye(camera.pixels(EYE), colour), camera.to_screen(at))

    def paint_passing(self, surface: Surface, camera: Camera) -> None:
        """What shows only for a moment: tiles that are turned up or change hands, and the first dice."""
        for flight in self.flights:
            if flight.tween.started and not flight.tween.done:
                x, y = between(flight.start, flight.end, flight.tween.eased)
                tile = pieces.lifted_tile(pieces.face_in(self.game, flight.tile), camera.pixels(pieces.TILE))
                sprites.put(surface, tile, camera.to_screen((x, y - TILE_RISE * flight.tween.arc)))
        for flip in self.flips:
            if flip.turning.started and not flip.on_show.done:
                self._paint_flip(surface, camera, flip)
        for seat, (die, moment) in self.dice.items():
            if moment.showing:
                x, y = self.resting_place(seat)
                inward = 1 - 1 / max(1, math.hypot(x, y))
                picture = sprites.resting_art(f"dice/die-{die}", camera.pixels(DIE))
                sprites.put(surface, picture, camera.to_screen((x * inward, y * inward)))

    def _paint_flip(self, surface: Surface, camera: Camera, flip: Flip) -> None:
        size, turned = camera.pixels(RAISED_TILE), flip.turning.linear
        side = sprites.resting_art("norms/tile-back", size)
        if turned > 1 / 2:
            side = pieces.resting_tile(pieces.face_in(self.game, flip.tile), size)
        x, y = self.ground.centre(flip.cell)
        raised = camera.to_screen((x, y - TILE_RISE * flip.turning.eased))
        sprites.put(surface, sprites.squeezed(side, abs(math.cos(math.pi * turned))), raised)
