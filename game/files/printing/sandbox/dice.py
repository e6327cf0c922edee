"""A net to fold for each die of six faces, and a table that lets an ordinary die stand in for any other."""

from collections.abc import Sequence
from functools import partial

from game.core.geometry import turned
from game.core.messages import say
from game.files.printing.pen import CUT, FOLD, Area
from game.files.printing.sandbox.sides import Sides, size_of
from game.files.printing.sheets import Sheets
from game.rules.sandbox.state import Look

NET = ((1, 0), (1, 1), (0, 1), (2, 1), (1, 3), (1, 2))
"""The column and row of each face, in a cross. Opposite faces add up to seven."""
COLS, ROWS = 3, 4
UP, RIGHT, DOWN, LEFT = 0, 90, 180, 270
TABS = {2: (UP, LEFT, DOWN), 3: (UP, RIGHT, DOWN), 4: (DOWN,)}
"""The sides of those faces that are glued: one for each of the cube's seven open edges."""
STEPS = {UP: (0, -1), RIGHT: (1, 0), DOWN: (0, 1), LEFT: (-1, 0)}
TAB, MARGIN = 0.22, 1.0
"""A tab's depth is a share of the die's size."""
ORDINARY_DICE = (4, 6, 8, 10, 12, 20, 100)


def print_nets(sheets: Sheets, sides: Sides, dice: Sequence[tuple[Look, int]]) -> None:
    for look, count in dice:
        if len(look.faces) == len(NET):
            side = size_of(look)[0]
            size = (COLS + 2 * TAB) * side + 2 * MARGIN, (ROWS + TAB) * side + 2 * MARGIN
            sheets.pieces(size, [partial(_paint_net, sheets, sides, look)] * count, look.title)


def _paint_net(sheets: Sheets, sides: Sides, look: Look, area: Area) -> None:
    side = size_of(look)[0]
    left, top = area.centre[0] - COLS * side / 2, area.y + MARGIN
    squares = [Area(left + col * side, top + row * side, side, side) for col, row in NET]
    for face, square in enumerate(squares):
        sides.paint_face_of_die(look, face, square)
    edge = [(-0.5, -0.5), (0.5, -0.5)]
    tab = [edge[0], (TAB - 0.5, -0.5 - TAB), (0.5 - TAB, -0.5 - TAB), edge[1]]
    for face, ((col, row), square) in enumerate(zip(NET, squares, strict=True)):
        for way, (across, down) in STEPS.items():
            has_tab, is_joined = way in TABS.get(face, ()), (col + across, row + down) in NET
            paths = [(edge, FOLD), (tab, CUT)] if has_tab else [(edge, CUT)]
            if is_joined:
                paths = [(edge, FOLD)] if way in (RIGHT, DOWN) else []
            for path, ink in paths:
                points = (turned(each, way) for each in path)
                sheets.line([square.at(0.5 + x, 0.5 + y) for x, y in points], ink)


def print_face_tables(sheets: Sheets, dice: Sequence[Look]) -> None:
    """A numbered die that shops sell needs none."""
    for look in dice:
        count = len(look.faces)
        is_numbered = isinstance(look.faces[0], int)
        if is_numbered and count in ORDINARY_DICE:
            continue
        sheets.heading(look.title)
        rolled = _stand_in(count)
        if rolled is None:
            sheets.paragraph(say("print-sandbox-three-dice", faces=count))
            continue
        each = rolled // count
        sheets.paragraph(say("print-sandbox-roll", faces=rolled))
        rows = [
            (_span(face * each + 1, (face + 1) * each), str(shown)) for face, shown in enumerate(look.faces)
        ]
        again = [(_span(count * each + 1, rolled), say("print-sandbox-again"))] if rolled % count else []
        sheets.table((1, 7), (), [*rows, *again])


def _stand_in(faces: int) -> int | None:
    """A die of six is the likeliest to be at hand. Else it is the smallest that has enough faces."""
    if len(NET) % faces == 0:
        return len(NET)
    return next((each for each in ORDINARY_DICE if each >= faces), None)


def _span(first: int, last: int) -> str:
    return str(first) if first == last else f"{first}–{last}"
