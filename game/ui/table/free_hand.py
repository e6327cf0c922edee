"""The free hand at work: its gestures on the cloth, its side panel, and the edits that they make."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from pygame import Surface

from game.core.chance import DIE_FACES
from game.core.messages import Fault, Message, say
from game.core.protocol import Json
from game.ui import theme
from game.ui.context import CONTEXT, Point, px
from game.ui.keys import Key
from game.ui.kit.buttons import BARE, FLAT, Button, Clickable
from game.ui.kit.fields import stepper
from game.ui.kit.labels import Image, Label, heading
from game.ui.kit.layout import Box, Column, Flow, Row
from game.ui.kit.widget import Tip, Widget
from game.ui.paint import sprites
from game.ui.paint.plates import ring
from game.ui.paint.sprites import art_picture
from game.ui.screens.dialog import Entry, open_popup
from game.ui.table.camera import Camera
from game.ui.table.cursor import Cursor
from game.ui.table.editables import Counter, Editables, KeyPath, Piece, Pile, value_at
from game.ui.table.house import free_hand as house
from game.ui.table.tool import Explanation

if TYPE_CHECKING:
    from game.ui.table.screen import TableScreen

Change = Callable[[Json], object]
GHOST = 0.6
RING = 1.15
LARGEST_HELD = 120
SUPPLY, SMALL = 40, 28
MOST_SET_DICE = 30
MOST_SHOWN = 13


def _without_cells(message: Message) -> Message:
    """A file's fault names a cell, which no board writes out. Its text `KEY-here` does without."""
    args = {
        key: _without_cells(each) if isinstance(each, Message) else each for key, each in message.args.items()
    }
    is_about_a_cell = "cell" in args and CONTEXT.texts.has(f"{message.key}-here")
    return Message(f"{message.key}-here" if is_about_a_cell else message.key, args)


class FreeHand(Cursor):
    """`held` is a piece from the board, or the kind of one from the supply."""

    table: "TableScreen"

    def __init__(self, table: "TableScreen", editables: Editables) -> None:
        super().__init__(table)
        self.editables = editables
        self.held: Piece | str | None = None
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
                table.app.notices.post_refusal(_without_cells(fault.message))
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

    def grab(self, place: Point) -> None:
        if piece := self._piece_at(place):
            self.pick_up(piece)

    def drop(self, place: Point | None) -> None:
        held = self.held
        self.cancel()
        if place is None or not self.table.board.area().collidepoint(place):
            if isinstance(held, Piece):
                self.remove(held)
            return
        landing = self.editables.snapped(place)
        if isinstance(held, str):
            self.edit(lambda position: self.editables.add(position, held, landing), verb="add", kind=held)
        elif held and landing != held.place:
            self.edit(partial(self.editables.move, piece=held, place=landing), verb="move", kind=held.kind)

    def remove(self, piece: Piece) -> None:
        self.cancel()
        self.edit(lambda position: self.editables.remove(position, piece), verb="remove", kind=piece.kind)

    def cancel(self) -> bool:
        was_holding, self.held = self.holding, None
        if was_holding:
            self.table.refresh()
        return was_holding

    def key_down(self, key: Key) -> bool:
        # A Mac deletes with Command and Backspace.
        return super().key_down(replace(key, ctrl=False))

    def origin(self) -> Point:
        return self.place or self.table.board.area().center

    def stride(self, key: Key) -> Point:
        return self.editables.key_step

    def confirm(self) -> None:
        self.place = self.origin()
        (self.drop if self.holding else self.grab)(self.editables.snapped(self.place))

    def shortcut(self, key: Key) -> bool:
        if key.name not in ("delete", "backspace"):
            return False
        if isinstance(piece := self.held or self._piece_at(self.editables.snapped(self.origin())), Piece):
            self.remove(piece)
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


def _key(path: KeyPath) -> str:
    return "free-" + "-".join(map(str, path))


class FreeHandPanel:
    """Pieces to add, the next dice, whose turn it is, hands and counters."""

    def __init__(self, hand: FreeHand) -> None:
        self.hand = hand
        self.table = hand.table
        self.editables = hand.editables

    def widget(self) -> Widget:
        fields = [
            self._counter(each) if isinstance(each, Counter) else self._pile(each)
            for each in self.editables.fields(self.hand.position)
        ]
        counters = map(self._counter, house.fields(self.table.session.setup, self.hand.position))
        return Column(
            heading(say("free-supply")),
            Flow(*map(self._supply, self.editables.supply(self.hand.position)), gap=theme.XS),
            heading(say("free-dice")),
            *self._dice(),
            heading(say("free-turn")),
            self._seats("give-turn", self.table.match.to_move, self.hand.give_turn),
            heading(say("free-fields")),
            *fields,
            *counters,
        )

    def _supply(self, kind: str) -> Widget:
        face = Image(self.editables.picture(kind), SUPPLY)
        handle = self.table.handle(face, partial(self.hand.pick_up, kind), self.hand.held == kind)
        tip = None if self.hand.holding else self.editables.name(kind)
        return handle.named(f"supply-{kind}").explained(tip)

    def _dice(self) -> list[Widget]:
        chosen = self.table.match.set_dice()
        faces = []
        for face in range(1, DIE_FACES + 1):
            add = partial(self.hand.set_dice, [*chosen, face]) if len(chosen) < MOST_SET_DICE else None
            die = Image(art_picture(f"dice/die-{face}"), SMALL)
            faces.append(Clickable(die, add, BARE, theme.XS).named(f"set-die-{face}"))
        text = say("free-dice-set", faces=tuple(map(str, chosen))) if chosen else say("free-dice-help")
        clear = Button(None, partial(self.hand.set_dice, []), "cross", FLAT, SMALL).named("clear-dice")
        clear.explained(say("free-dice-clear"))
        note = Row(Label(text, theme.NOTE).growing(), clear if chosen else None)
        return [Flow(*faces, gap=0), Box(note, padding=(theme.S, 0))]

    def _seats(self, key: str, chosen: int | None, choose: Callable[[int], object]) -> Widget:
        def button(seat: int) -> Widget:
            face = Image(self.table.board.avatar(seat), SMALL)
            plate = theme.CHOSEN_PLATE if seat == chosen else BARE
            name = Label(self.table.session.setup.seat_name(seat), theme.SMALL, lines=1)
            return Clickable(Row(face, name, gap=theme.XS), partial(choose, seat), plate, theme.XS).named(
                f"{key}-{seat}"
            )

        return Flow(*map(button, range(len(self.table.session.setup.seats))), gap=theme.XS)

    def _counter(self, counter: Counter) -> Widget:
        value = value_at(self.hand.position, counter.path)
        change = partial(self.hand.set_counter, counter.path)
        name = house.label(self.table.board, self.editables, counter.path, self.table.session.view)
        label = Label(name, theme.NOTE, lines=2)
        if counter.path in self.editables.seat_fields:
            return Box(
                Column(label, self._seats(_key(counter.path), value, change), gap=theme.XS),
                padding=(theme.S, 0, 0, 0),
            )
        control = stepper(_key(counter.path), value, counter.limits, change)
        return Box(Row(label.growing(), control), padding=(theme.S, 0, 0, 0))

    def _pile(self, pile: Pile) -> Widget:
        key, editables, kinds = _key(pile.path), self.editables, value_at(self.hand.position, pile.path)
        items: list[Widget] = []
        for index, kind in enumerate(kinds[:MOST_SHOWN]):
            take = partial(self.hand.take_from_pile, pile.path, index)
            item = Clickable(Image(editables.picture(kind), SMALL), take, BARE, 2).named(f"{key}-{index}")
            items.append(item.explained(say("free-take-out", piece=editables.name(kind))))
        if len(kinds) > MOST_SHOWN:
            items.append(Label(f"+{len(kinds) - MOST_SHOWN}", theme.NOTE).sized(height=SMALL + theme.XS))
        put = partial(self.hand.put_on_pile, pile.path)
        entries = [
            Entry(f"offer-{kind}", editables.name(kind), partial(put, kind), picture=editables.picture(kind))
            for kind in pile.offers
        ]
        add = Button(None, partial(open_popup, self.table.app, key, entries), "plus", height=SMALL).named(key)
        label = Label(editables.label(pile.path), theme.NOTE, lines=2)
        title = Row(label.growing(), add.explained(say("free-put-in")))
        return Box(Column(title, Flow(*items, gap=0) if items else None, gap=2), padding=(theme.S, 0, 0, 0))
