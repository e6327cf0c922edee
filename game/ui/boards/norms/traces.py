"""What the other players have done since this one's last turn: their steps and their walls."""

import math
from dataclasses import dataclass

from pygame import Surface

from game.core.hexes import Hex, parse_hex
from game.core.match import FREE_HAND, AnyMatch
from game.rules.norms.colours import COLOURS
from game.rules.norms.state import View
from game.ui import theme
from game.ui.boards.norms.ground import Ground
from game.ui.paint import sprites, svg
from game.ui.paint.cache import cached
from game.ui.paint.plates import mix
from game.ui.table.camera import Camera

ARROW, BADGE = 0.62, 0.54
"""Their sides, in cells."""
ARROW_CORNERS = ((0.36, 0), (-0.22, 0.28), (-0.08, 0), (-0.22, -0.28))


@dataclass(frozen=True)
class Trace:
    """A cell that a seat's pawn has left `towards` another, or with none, a wall that it has built."""

    seat: int
    cell: Hex
    towards: Hex | None = None


def cell_of(text: str) -> Hex:
    return parse_hex(text) or (0, 0)


def recent_traces(match: AnyMatch, view: View) -> list[Trace]:
    """The latest first."""
    traces: list[Trace] = []
    for index in range(match.cursor, 0, -1):
        step = match.steps[index]
        if step.action == FREE_HAND:
            break
        for event in reversed(step.events):
            if event.type == "turn_end" and event["seat"] == view.turn:
                return traces
            if event.type == "wall":
                traces.append(Trace(event["seat"], cell_of(event["at"])))
            elif event.type == "move":
                traces.append(Trace(event["seat"], cell_of(event["from"]), cell_of(event["to"])))
    return traces


@cached
def _arrow(size: int, degrees: int, colour: str) -> Surface:
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    outline = svg.outline(
        [(size * (0.5 + x * cos - y * sin), size * (0.5 + x * sin + y * cos)) for x, y in ARROW_CORNERS]
    )
    rim = svg.stroke(outline, mix(colour, theme.INK, 0.6), size * 0.05)
    # A start cell has its pawn's colour, so the arrow needs a ground of its own.
    ground = svg.fill(svg.disc((size / 2, size / 2), size / 2), theme.CREAM, 0.92)
    return svg.render(ground + svg.fill(outline, colour) + rim, (size, size))


def paint_trace(surface: Surface, camera: Camera, ground: Ground, trace: Trace, character: str) -> None:
    """An arrow where a pawn stood, or its builder's face on a wall."""
    x, y = ground.centre(trace.cell)
    if trace.towards is None:
        sprite = sprites.resting_art(f"norms/{character}", camera.pixels(BADGE))
    else:
        to_x, to_y = ground.centre(trace.towards)
        degrees = round(math.degrees(math.atan2(to_y - y, to_x - x)))
        sprite = _arrow(camera.pixels(ARROW), degrees, COLOURS[character])
    sprites.put(surface, sprite, camera.to_screen((x, y)))
