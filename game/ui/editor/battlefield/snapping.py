"""Snapping: to a step in centimetres, and first to the table's middle and to the other pieces' centres."""

from collections.abc import Collection

from game.core.level import Point
from game.files.tiled.editing.figures import Figure
from game.ui.editor.battlefield.plan import Plan
from game.ui.editor.battlefield.stock import COLUMN
from game.ui.editor.bench import shift_is_down
from game.ui.keys import ctrl_or_alt_is_down

STEPS = (0.1, 0.5, 1.0, 5.0)
FINEST = 0.01
TURN_STEP, COARSE_TURN_STEP, FINE_TURN_STEP = 5, 45, 0.1


def _stepped(value: float, step: float) -> float:
    return round(round(value / step) * step, 4)


class Snapper:
    """Ctrl or Alt turns it off. `guides` are the x and the y that last caught something."""

    def __init__(self) -> None:
        self.step = 0.5
        self.guides: list[float | None] = [None, None]

    def length(self, value: float) -> float:
        return _stepped(value, FINEST if ctrl_or_alt_is_down() else self.step)

    def point(self, point: Point) -> Point:
        return self.length(point[0]), self.length(point[1])

    def turn(self, degrees: float) -> float:
        usual = COARSE_TURN_STEP if shift_is_down() else TURN_STEP
        return _stepped(degrees, FINE_TURN_STEP if ctrl_or_alt_is_down() else usual)

    def centre(self, point: Point, lines: tuple[list[float], list[float]], reach: float) -> Point:
        """The lines come most wanted first."""
        is_free = ctrl_or_alt_is_down()
        self.guides = [
            None if is_free else next((line for line in each if abs(line - value) <= reach), None)
            for value, each in zip(point, lines, strict=True)
        ]
        x, y = (
            self.length(value) if line is None else line
            for value, line in zip(point, self.guides, strict=True)
        )
        return x, y


def guide_lines(plan: Plan, lead: Figure, moving: Collection[int]) -> tuple[list[float], list[float]]:
    """A column is also caught at the right gap from the other, or from its own mirror image."""
    xs, ys = [plan.table[0] / 2], [plan.table[1] / 2]
    others = [each for each in plan.figures.values() if each.id not in moving and each.kind == lead.kind]
    if lead.kind == COLUMN:
        apart = plan.options.column_gap + lead.size[0]
        xs += [each.centre[0] + sign * apart for each in others for sign in (-1, 1)]
        xs += [xs[0] + sign * apart / 2 for sign in (-1, 1)]
    return xs + [each.centre[0] for each in others], ys + [each.centre[1] for each in others]
