"""The state of a game. All is public but the faces of the tiles on the board."""

from enum import StrEnum

from msgspec import Struct

from game.core import tasks
from game.core.hexes import Hex
from game.core.memory import NO_MEMORY, AnyMemory

MOST_OWED = 999
"""Owed turns, steps and walls stop adding up here."""

MOST_IN_BAG = 1_000_000

SEVERAL = ("opponents", "teammates")
"""An effect for these runs once for each of them, with that seat as its `target`."""


class Kind(StrEnum):
    """What a player is asked for."""

    TURN = "turn"
    STEP = "step"
    JUMP = "jump"
    WALL = "wall"
    STEP_BACK = "step_back"
    CHOOSE_CELL = "choose_cell"
    CHOOSE_SEAT = "choose_seat"
    PICK = "pick"


ASKS = {
    "jump": Kind.JUMP,
    "extra_wall": Kind.WALL,
    "step_back": Kind.STEP_BACK,
    "remove_wall": Kind.CHOOSE_CELL,
    "take_tile": Kind.CHOOSE_CELL,
}
"""The effects that wait for a cell."""


class Player(Struct, frozen=True):
    """`extra_steps` wait for the next move (N13), and `extra_walls` for the next turn (N14)."""

    character: str
    at: Hex
    terminus: Hex
    hand: tuple[str, ...] = ()
    skips: int = 0
    extra_steps: int = 0
    extra_walls: int = 0
    abilities_used: int = 0


class Script(tasks.Script, frozen=True):
    """One `target` serves all its effects. A wall that was put off has no cause."""

    target: int | None = None
    cell: Hex | None = None

    @property
    def subject(self) -> int:
        """The seat that the next effect happens to."""
        return self.target if self.effect.who == "opponent" and self.target is not None else self.seat

    @property
    def asks(self) -> Kind | None:
        """What the next effect must be told, if anything."""
        if self.effect.who == "opponent" and self.target is None:
            return Kind.CHOOSE_SEAT
        if self.effect.who in SEVERAL:
            return None
        if self.is_pick:
            return Kind.PICK
        kind = ASKS.get(self.effect.effect)
        return Kind.CHOOSE_CELL if kind is Kind.STEP_BACK and self.subject != self.seat else kind


class View(Struct, frozen=True, kw_only=True):
    """What lies open on the table, which is the same for every seat.

    `walls` and `face_down` are masks of the board. `order` has the seats clockwise from the first player,
    and `turn` is the seat whose turn it is. `steps_left` is None until that seat has moved or built.
    The first script of `agenda` comes before all else.
    """

    players: tuple[Player, ...]
    walls: int
    face_down: int
    bag: int
    order: tuple[int, ...]
    turn: int
    plays_left: int
    round: int = 1
    steps_left: int | None = None
    agenda: tuple[tasks.Task, ...] = ()
    played: tuple[str, ...] = ()
    winner: int | None = None
    chain: int = 0
    memory: AnyMemory = NO_MEMORY

    @property
    def seat(self) -> int:
        """The seat that must decide."""
        return self.agenda[0].seat if self.agenda else self.turn

    @property
    def script(self) -> Script:
        """The one that waits for a decision, if there is an agenda."""
        script = self.agenda[0]
        assert isinstance(script, Script)
        return script

    @property
    def kind(self) -> Kind:
        if self.agenda:
            return self.script.asks or Kind.TURN
        return Kind.TURN if self.steps_left is None else Kind.STEP


class State(Struct, frozen=True):
    """`faces` says which tile lies face down on each cell. It is replaced, never changed."""

    view: View
    faces: dict[Hex, str]
