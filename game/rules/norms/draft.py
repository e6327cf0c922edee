"""The things that happen on the board during one action, each with its event."""

from typing import Any

from msgspec.structs import replace

from game.core import engine
from game.core.chance import Chance
from game.core.hexes import Hex, format_hex
from game.core.tasks import Cause, Task
from game.rules.norms import events
from game.rules.norms.board import GOAL
from game.rules.norms.kit import Kit
from game.rules.norms.state import MOST_IN_BAG, MOST_OWED, Script, State, View


class Draft(engine.Draft[View]):
    """Its `state` is what lies open on the table, and `faces` the rest."""

    def __init__(self, rules: engine.AnyEngine, kit: Kit, state: State, chance: Chance) -> None:
        engine.Draft.__init__(self, rules, state.view, chance)
        self.kit = kit
        self.faces = state.faces

    def change_player(self, seat: int, **changes: Any) -> None:
        players = list(self.state.players)
        players[seat] = replace(players[seat], **changes)
        self.state = replace(self.state, players=tuple(players))

    def set_off(self, script: Script) -> None:
        if script.effects:
            self.first(script)

    def start_move(self) -> None:
        """N13: the first step of a move takes up the steps that were waiting for it."""
        seat = self.state.turn
        extra_steps = self.state.players[seat].extra_steps
        options = self.kit.fixed_options or self.options_of(seat)
        self.state = replace(self.state, steps_left=options.steps - 1 + extra_steps)
        if extra_steps:
            self.change_player(seat, extra_steps=0)

    def end_move(self, seat: int) -> None:
        if seat == self.state.turn and self.state.steps_left is not None:
            self.end_turn()

    def end_turn(self) -> None:
        """The effects that wait still run."""
        if self.state.steps_left != 0:
            self.change(steps_left=0)
        if self.kit.keeps_recent:
            self._note(is_over=True)

    def _note(self, **changes: Any) -> None:
        self.change(recent=replace(self.state.recent, **changes))

    def move(self, seat: int, cell: Hex, kind: events.MoveKind, by: int | None = None) -> None:
        """Put a pawn on a cell. `by` is the seat that sends it there, if not its own."""
        origin = format_hex(self.state.players[seat].at)
        self.emit(events.Move(seat, origin, format_hex(cell), kind, seat if by is None else by))
        self.change_player(seat, at=cell)
        view = self.state
        if self.kit.keeps_recent and kind in ("step", "jump") and seat == view.turn:
            self._note(steps=min(view.recent.steps + (view.steps_left is not None), MOST_OWED))
        if cell == GOAL:
            self.win(seat, "goal")
        elif cell in self.faces:
            self.turn_up(seat, cell, arrived=True)

    def turn_up(self, seat: int, cell: Hex, arrived: bool) -> None:
        """N9: a tile is kept, or else acts at once on a pawn that arrived on it."""
        self.faces = dict(self.faces)
        name = self.faces.pop(cell)
        tile = self.kit.tiles[name]
        fate: events.Fate = "kept" if tile.when == "held" else "acts" if arrived else "discarded"
        shown = events.TileTurned if arrived else events.TileTaken
        self.emit(shown(seat, format_hex(cell), name, fate))
        spot = 1 << self.kit.board.bit[cell]
        self.change(face_down=self.state.face_down ^ spot)
        for other, player in enumerate(self.state.players):
            if player.peeked & spot:
                self.change_player(other, peeked=player.peeked ^ spot)
        if fate == "kept":
            self.keep(seat, name)
        else:
            self.discard(name)
        if fate == "acts":
            self.set_off(Script(seat, Cause("tile", name), tile.do))

    def keep(self, seat: int, tile: str) -> None:
        self.change_player(seat, hand=(*self.state.players[seat].hand, tile))

    def give_up(self, seat: int, tile: str) -> None:
        hand = list(self.state.players[seat].hand)
        hand.remove(tile)
        self.change_player(seat, hand=tuple(hand))

    def hand_over(self, tile: str, giver: int, taker: int) -> None:
        self.give_up(giver, tile)
        self.keep(taker, tile)

    def discard(self, tile: str) -> None:
        self.change(played=(*self.state.played, tile))

    def build(self, seat: int, cell: Hex) -> None:
        view = self.state
        self.state = replace(view, walls=view.walls | 1 << self.kit.board.bit[cell], bag=view.bag - 1)
        if self.kit.keeps_recent:
            self._note(walls=view.recent.walls | 1 << self.kit.board.bit[cell])
        self.emit(events.Wall(seat, format_hex(cell)))

    def move_wall(self, origin: Hex, cell: Hex | None) -> None:
        """To another cell, or with none, back into the bag."""
        view, board = self.state, self.kit.board
        others, placed = ~(1 << board.bit[origin]), 0 if cell is None else 1 << board.bit[cell]
        self.change(walls=view.walls & others | placed, bag=min(view.bag + (cell is None), MOST_IN_BAG))
        if self.kit.keeps_recent:
            self._note(walls=view.recent.walls & others | placed, last_walls=view.recent.last_walls & others)
        self._follow_wall(origin, cell)

    def _follow_wall(self, origin: Hex, cell: Hex | None) -> None:
        """So that an effect which waits for this wall does not fall on another, built in its place."""

        def followed(task: Task) -> Task:
            return replace(task, wall=cell) if isinstance(task, Script) and task.wall == origin else task

        self.tasks, self.fired = tuple(map(followed, self.tasks)), tuple(map(followed, self.fired))
        if (memory := self.state.memory).coming:
            coming = tuple(replace(each, script=followed(each.script)) for each in memory.coming)
            self.change(memory=replace(memory, coming=coming))

    def owe(self, seat: int, what: str, count: int) -> None:
        """Add to a player's `skips`, `extra_steps`, `extra_walls` or `extra_turns`."""
        self.change_player(seat, **{what: min(getattr(self.state.players[seat], what) + count, MOST_OWED)})

    def win(self, seat: int, reason: events.Ending) -> None:
        self.change(winner=seat, steps_left=0)
        self.is_over = True
        self.emit(events.Win(seat, reason))
