"""The things that happen on the table during one action, each with its event."""

from typing import Any

from msgspec.structs import replace

from game.core.chance import Chance
from game.core.events import Event
from game.core.hexes import Hex, format_hex
from game.rules.norms.board import GOAL
from game.rules.norms.kit import Kit
from game.rules.norms.state import MOST_OWED, Cause, State, Task


class Table:
    """Carries a state through one action. The state that it starts from is never changed."""

    __slots__ = ("chain", "chance", "events", "faces", "heard", "kit", "view")

    def __init__(self, kit: Kit, state: State, chance: Chance) -> None:
        self.kit = kit
        self.view = state.view
        self.faces = state.faces
        self.chance = chance
        self.events: list[Event] = []
        self.chain = state.view.chain
        self.heard = 0
        """How many of the events the house rules have been told of."""

    def emit(self, type: str, /, **args: Any) -> None:
        self.events.append(Event(type, args))

    def change_player(self, seat: int, **changes: Any) -> None:
        players = list(self.view.players)
        players[seat] = replace(players[seat], **changes)
        self.view = replace(self.view, players=tuple(players))

    def push(self, task: Task) -> None:
        if task.effects:
            self.view = replace(self.view, agenda=(task, *self.view.agenda))

    def start_move(self) -> None:
        """N13: the first step of a move takes up the steps that were waiting for it."""
        seat = self.view.turn
        extra_steps = self.view.players[seat].extra_steps
        self.view = replace(self.view, steps_left=self.kit.options.steps - 1 + extra_steps)
        if extra_steps:
            self.change_player(seat, extra_steps=0)

    def end_move(self, seat: int) -> None:
        if seat == self.view.turn and self.view.steps_left:
            self.view = replace(self.view, steps_left=0)

    def move(self, seat: int, cell: Hex, kind: str, by: int | None = None) -> None:
        """Put a pawn on a cell. `by` is the seat that sends it there, if not its own."""
        origin, by = format_hex(self.view.players[seat].at), seat if by is None else by
        args = {"seat": seat, "from": origin, "to": format_hex(cell), "kind": kind, "by": by}
        self.events.append(Event("move", args))
        self.change_player(seat, at=cell)
        if cell == GOAL:
            self.win(seat, "goal")
        elif cell in self.faces:
            self.turn_up(seat, cell, arrived=True)

    def turn_up(self, seat: int, cell: Hex, arrived: bool) -> None:
        """N9: a tile is kept, or else acts at once on a pawn that arrived on it."""
        self.faces = dict(self.faces)
        name = self.faces.pop(cell)
        tile = self.kit.tiles[name]
        fate = "kept" if tile.when == "held" else "acts" if arrived else "discarded"
        args = {"seat": seat, "at": format_hex(cell), "tile": name, "fate": fate}
        self.events.append(Event("tile_turned" if arrived else "tile_taken", args, reveals=True))
        self.view = replace(self.view, face_down=self.view.face_down ^ 1 << self.kit.board.bit[cell])
        if fate == "kept":
            self.change_player(seat, hand=(*self.view.players[seat].hand, name))
        else:
            self.discard(name)
        if fate == "acts":
            self.push(Task(seat, Cause("tile", name), tile.do))

    def discard(self, tile: str) -> None:
        self.view = replace(self.view, played=(*self.view.played, tile))

    def build(self, seat: int, cell: Hex) -> None:
        view = self.view
        self.view = replace(view, walls=view.walls | 1 << self.kit.board.bit[cell], bag=view.bag - 1)
        self.emit("wall", seat=seat, at=format_hex(cell))

    def owe(self, seat: int, what: str, count: int) -> None:
        """Add to a player's `skips`, `extra_steps` or `extra_walls`."""
        self.change_player(seat, **{what: min(getattr(self.view.players[seat], what) + count, MOST_OWED)})

    def win(self, seat: int, reason: str) -> None:
        self.view = replace(self.view, winner=seat, agenda=(), steps_left=0, chain=0, turn_ended=False)
        self.emit("win", seat=seat, reason=reason)
