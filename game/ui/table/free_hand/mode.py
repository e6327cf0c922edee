"""The free hand at work: its gestures on the cloth, and the edits that they make."""

import math
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from pygame import Surface

from game.core.messages import Fault, say
from game.core.protocol import Json
from game.ui import theme
from game.ui.context import Point, px
from game.ui.keys import ARROWS, Key
from game.ui.kit.widget import Tip
from game.ui.paint import sprites
from game.ui.paint.plates import ring
from game.ui.table.camera import Camera
from game.ui.table.free_hand.editables import Editables, KeyPath, Piece, value_at
from game.ui.table.tool import Explanation, Tool

if TYPE_CHECKING:
    from game.ui.table.screen import TableScreen

Change = Callable[[Json], object]
GHOST = 0.6
RING = 1.15
LARGEST_HELD = 120


class FreeHand(Tool):
    """`held` is a piece from the board, or the kind of one from the supply."""

    def __init__(self, table: "TableScreen", editables: Editables) -> None:
        self.table = table
        self.editables = editables
        self.held: Piece | str | None = None
        self.place: Point | None = None
        self.look_again()

    def begin(self) -> None:
        """It shows every hand, which the other player is entitled to find in the log."""
        if self.table.board.secret_hands:
            self.edit(None, verb="look")

    def look_again(self) -> None:
        self.position = self.table.match.document()
        self.pieces = self.editables.pieces(self.position)

    # Edits

    def edit(self, change: Change | None, **what: Any) -> None:
        table = self.table

        def make() -> None:
            position = table.match.document()
            try:
                if change:
                    change(position)
                table.edit(position if change else None, **what)
            except Fault as fault:
                table.app.notices.post_refusal(fault.message)
                table.sound("refuse")

        table.ask_before_returning(table.match.cursor, make)

    def set_counter(self, path: KeyPath, value: float) -> None:
        def change(position: Json) -> None:
            value_at(position, path[:-1])[path[-1]] = int(value)

        self.edit(change, verb="set", path=list(path), value=int(value))

    def put_on_pile(self, path: KeyPath, kind: str) -> None:
        """The log names no card, since the pile may be a secret one."""
        self.edit(lambda position: value_at(position, path).insert(0, kind), verb="give", path=list(path))

    def take_from_pile(self, path: KeyPath, index: int) -> None:
        self.edit(lambda position: value_at(position, path).pop(index), verb="take", path=list(path))

    def give_turn(self, seat: int) -> None:
        turn = {"to_move": seat, "over": False, "winner": None}
        self.edit(lambda position: position.update(turn), verb="turn", number=seat + 1)

    def set_dice(self, faces: list[int]) -> None:
        self.edit(None, verb="dice", dice=faces)

    # Gestures

    @property
    def holding(self) -> bool:
        return self.held is not None

    @property
    def invites_a_press(self) -> bool:
        return self._piece_at(self.place) is not None

    def pick_up(self, held: Piece | str) -> None:
        self.held = held
        self.table.sound("pick")
        self.table.refresh()

    def _piece_at(self, place: Point | None) -> Piece | None:
        if place is None:
            return None
        near = (
            each for each in reversed(self.pieces) if math.dist(each.place, place) <= self._size(each) / 2
        )
        return next(near, None)

    def _size(self, thing: Piece | str) -> float:
        return self.editables.size(_kind(thing))

    def aim(self, place: Point | None) -> None:
        self.place = place

    def grab(self, place: Point) -> None:
        if piece := self._piece_at(place):
            self.pick_up(piece)

    def drop(self, place: Point | None) -> None:
        held = self.held
        self.cancel()
        if place is None or not self.table.board.area().collidepoint(place):
            if isinstance(held, Piece):
                self.remove(held)
        elif isinstance(held, str):
            self.edit(partial(self._add, held, place), verb="add", kind=held)
        elif held and self.editables.snapped(place) != held.place:
            self.edit(partial(self._move, held, place), verb="move", kind=held.kind)

    def _add(self, kind: str, place: Point, position: Json) -> None:
        self.editables.add(position, kind, self.editables.snapped(place))

    def _move(self, piece: Piece, place: Point, position: Json) -> None:
        self.editables.move(position, piece, self.editables.snapped(place))

    def remove(self, piece: Piece) -> None:
        self.cancel()
        self.edit(lambda position: self.editables.remove(position, piece), verb="remove", kind=piece.kind)

    def cancel(self) -> bool:
        was_holding, self.held = self.holding, None
        if was_holding:
            self.table.refresh()
        return was_holding

    def key_down(self, key: Key) -> bool:
        place = self.place or self.table.board.area().center
        if key.name in ARROWS:
            (across, down), (wide, high) = ARROWS[key.name], self.editables.key_step
            self.place = (place[0] + across * wide, place[1] + down * high)
            self.table.bring_into_view(self.place)
        elif key.confirms:
            self.place = place
            (self.drop if self.holding else self.grab)(self.editables.snapped(place))
        elif key.name in ("delete", "backspace"):
            piece = self.held or self._piece_at(self.editables.snapped(place))
            if isinstance(piece, Piece):
                self.remove(piece)
        else:
            return False
        return True

    # Drawing

    def paint_preview(self, surface: Surface, camera: Camera) -> None:
        marked = self.held if isinstance(self.held, Piece) else self._piece_at(self.place)
        if marked:
            mark = ring(camera.pixels(self._size(marked) * RING), theme.BRASS, px(3), dashed=self.holding)
            sprites.put(surface, mark, camera.to_screen(marked.place))
        if self.place is None:
            return
        landing = camera.to_screen(self.editables.snapped(self.place))
        if self.held and self.table.board.area().collidepoint(self.place):
            ghost = self.editables.picture(_kind(self.held))(camera.pixels(self._size(self.held)))
            sprites.put(surface, ghost, landing, GHOST)
        if self.table.by_keyboard:
            sprites.put(surface, ring(px(theme.XXL), theme.WHITE, px(3)), landing)

    def paint_held(self, surface: Surface, camera: Camera) -> None:
        if self.held and not self.table.by_keyboard:
            size = min(camera.pixels(self._size(self.held)), px(LARGEST_HELD))
            sprites.put(surface, self.editables.picture(_kind(self.held))(size), self.table.pointer)

    def explanation(self) -> Explanation | None:
        piece = None if self.holding else self._piece_at(self.place)
        if piece is None:
            return None
        tip = Tip(self.editables.name(piece.kind), say("free-piece-help"))
        return Explanation(tip, self.table.camera.square_at(piece.place, self._size(piece)))


def _kind(thing: Piece | str) -> str:
    return thing if isinstance(thing, str) else thing.kind
