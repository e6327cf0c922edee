"""The state of a game. All is public but the faces of the tiles on the board."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Any

from msgspec import Struct, field
from msgspec.structs import replace

from game.core import tasks
from game.core.effects import Effect
from game.core.hexes import Hex, format_hex
from game.core.memory import NO_MEMORY, AnyMemory

MOST_OWED = 999
"""Owed turns, steps and walls stop adding up here."""

MOST_IN_BAG = 1_000_000

SEVERAL = ("opponents", "teammates", "everyone")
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
    CHOOSE_TILE = "choose_tile"
    PICK = "pick"


ASKS = {
    "jump": Kind.JUMP,
    "extra_wall": Kind.WALL,
    "step_back": Kind.STEP_BACK,
    "remove_wall": Kind.CHOOSE_CELL,
    "move_wall": Kind.CHOOSE_CELL,
    "take_tile": Kind.CHOOSE_CELL,
    "peek": Kind.CHOOSE_CELL,
    "give_tile": Kind.CHOOSE_TILE,
    "steal_tile": Kind.CHOOSE_TILE,
}
"""The effects that wait for a cell, or for a tile in a hand."""
ON_WALLS = ("remove_wall", "move_wall")
TAKE_THAT_CELL = ("jump", "extra_wall", "remove_wall", "take_tile", "peek")


class Player(Struct, frozen=True):
    """`extra_steps` wait for the next move (N13), and `extra_walls` for the next turn (N14).

    `peeked` is the mask of the face-down tiles that the player has seen. Everyone knows which they are.
    """

    character: str
    at: Hex
    terminus: Hex
    hand: tuple[str, ...] = ()
    skips: int = 0
    extra_steps: int = 0
    extra_walls: int = 0
    abilities_used: int = 0
    extra_turns: int = 0
    peeked: int = 0


class Recent(Struct, frozen=True):
    """It is kept only under house rules that look at it.

    `steps` counts those of this turn's move, which `is_over` once nothing can lengthen it. `walls` is the
    mask of those built or moved in this turn, and `last_walls` in the turn before, if that was another's.
    """

    steps: int = 0
    is_over: bool = False
    walls: int = 0
    last_walls: int = 0


NOTHING_RECENT = Recent()


class Script(tasks.Script, frozen=True):
    """One `target` serves all its effects. A wall that was put off has no cause.

    `cell` and `tile` are answers, and `lifted` the wall picked for moving. `wall` is where the event's own
    wall stands now: it follows that wall, and is None once it has gone. A pawn that `is_reached` goes
    on stepping back, though that takes it out of `within`.
    """

    target: int | None = None
    cell: Hex | None = None
    tile: str | None = None
    lifted: Hex | None = None
    wall: Hex | None = None
    is_reached: bool = False

    @property
    def origin(self) -> Hex | None:
        """The cell of the wall that the next effect moves, once that is settled."""
        return self.wall if self.effect.which and self.effect.effect == "move_wall" else self.lifted

    @property
    def holder(self) -> int:
        """The seat whose hand the next effect takes a tile from."""
        return self.subject if self.effect.effect == "steal_tile" else self.seat

    @property
    def gives_from_box(self) -> bool:
        effect = self.effect
        is_own = effect.who == "self" and not effect.which
        return effect.effect == "give_tile" and (is_own or bool(effect.details["tile"]))

    @property
    def takes_that_cell(self) -> bool:
        """Whether the event's cell is the whole answer, and not a wall to move or the middle of a reach."""
        effect = self.effect
        if effect.effect == "step_back":
            return bool(effect.which) and "within" not in effect.details
        return bool(effect.which) and effect.effect in TAKE_THAT_CELL

    def that_for(self, effect: Effect, arguments: Iterable[str]) -> Any:
        if effect.effect not in ON_WALLS:
            return self.that(arguments)
        return self.wall and format_hex(self.wall)

    def aimed_at(self, seat: int) -> "Script":
        """Its next effect alone, for one of the several seats that it happens to."""
        if seat == self.seat:
            return replace(self, effects=(replace(self.effect, who="self"),))
        return replace(self, effects=(replace(self.effect, who="opponent"),), target=seat)

    def spares(self, view: "View", bit: int) -> bool:
        """Whether the wall on that bit is too new for `move_wall`."""
        return bool(self.effect.details["spare_new"] and view.recent.last_walls >> bit & 1)

    @property
    def subject(self) -> int:
        """The seat that the next effect happens to."""
        return self.target if self.effect.who == "opponent" and self.target is not None else self.seat

    @property
    def asks(self) -> Kind | None:
        """What the next effect must be told, if anything."""
        effect = self.effects[0]
        if effect.who == "opponent" and self.target is None:
            return Kind.CHOOSE_SEAT
        kind = ASKS.get(effect.effect)
        if kind is None or effect.who in SEVERAL:
            return Kind.PICK if self.is_pick else None
        if kind is Kind.CHOOSE_TILE:
            return None if effect.which or self.gives_from_box else kind
        if effect.which and (self.takes_that_cell or (kind is Kind.CHOOSE_CELL and not self.origin)):
            return None
        return Kind.CHOOSE_CELL if kind is Kind.STEP_BACK and self.subject != self.seat else kind


class View(Struct, frozen=True, kw_only=True):
    """What lies open on the table, and in a seat's own view, the faces that are `known` to it.

    `walls` and `face_down` are masks of the board. `order` has the seats clockwise from the first player,
    and `turn` is the seat whose turn it is. `steps_left` is None until that seat has moved or built.
    The first script of `agenda` comes before all else. `plays_left` goes by the usual `tiles_per_turn`:
    ask `Kit.plays_left` for the player's own. `added` has the tiles that house rules took from the box.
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
    recent: Recent = NOTHING_RECENT
    added: tuple[str, ...] = ()
    known: dict[Hex, str] = field(default_factory=dict)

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
    """`faces` says which tile lies face down on each cell. It is replaced, never changed.

    Its `view` is the whole room's.
    """

    view: View
    faces: dict[Hex, str]
