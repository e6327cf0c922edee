"""A moment of a game: what the room sees, what one seat sees, and the whole of it."""

from operator import attrgetter
from typing import Literal, cast

from msgspec import Struct

from game.core.memory import NO_MEMORY, AnyMemory
from game.core.protocol import Outcome
from game.core.tasks import Script, Task
from game.rules.get.actions import Lay, Play
from game.rules.get.options import Role
from game.rules.get.table import Cell, Direction, Table

Pile = tuple[str, ...]
Stage = Literal["start", "head_start", "turn", "bonus", "turn_over", "rescue"]
Decision = Literal[
    "start",
    "head_start",
    "turn",
    "bonus_play",
    "bonus_discard",
    "forced_discard",
    "target",
    "rescue",
    "answer",
    "pick",
    "steal",
    "search",
]
NOTHING_SEEN: tuple[Pile, ...] = ((), ())


class Link(Struct, frozen=True):
    """A card of the path, the heading on which it is entered (None for the start), and the card on top."""

    at: Cell
    card: str
    heading: Direction | None = None
    cover: str | None = None


class Public(Struct, frozen=True):
    """What the whole room sees.

    `active` is the seat whose `stage` it is. The `agenda` interrupts that stage: with a forced discard, a
    target, or an answer to the `pending` card, which stays in its player's hand until it resolves.
    """

    table: Table
    monster: int
    trophies: tuple[int, ...]
    path: tuple[Link, ...]
    discard: Pile
    active: int
    stage: Stage
    chase: int = 1
    turn: int = 0
    plays_left: int = 0
    discards_left: int = 0
    turns_to_miss: tuple[int, ...] = (0, 0)
    agenda: tuple[Task, ...] = ()
    pending: Lay | Play | None = None
    old_start: Cell | None = None
    trophies_seen: tuple[int, ...] = ()
    outcome: Outcome | None = None
    chain: int = 0
    memory: AnyMemory = NO_MEMORY

    @property
    def mr_u(self) -> int:
        return 1 - self.monster

    def role_of(self, seat: int) -> Role:
        return "monster" if seat == self.monster else "u"

    def seat_of(self, role: Role) -> int:
        return self.monster if role == "monster" else self.mr_u

    @property
    def monster_index(self) -> int:
        """Where in the path the Monster stands: on her last cover, or on the start card."""
        path = self.path
        index = len(path) - 1
        while index > 0 and path[index].cover is None:
            index -= 1
        return index

    @property
    def lead(self) -> int:
        return len(self.path) - 1 - self.monster_index

    def cell_of(self, role: Role) -> Cell | None:
        """Where a role stands; None until the start card is placed."""
        if not self.path:
            return None
        return self.path[self.monster_index if role == "monster" else -1].at

    @property
    def asked(self) -> tuple[int, Decision]:
        """Who decides, and what, unless the game is over."""
        if self.agenda:
            return self.agenda[0].seat, cast(Decision, self.agenda[0].kind)
        if self.stage == "bonus":
            return self.active, "bonus_play" if self.plays_left else "bonus_discard"
        return self.active, cast(Decision, self.stage)

    @property
    def asked_by(self) -> str:
        """The name of the card or the house rule that waits for a target."""
        return next((task.name for task in self.agenda if isinstance(task, Script)), "")

    @property
    def to_move(self) -> int | None:
        return None if self.outcome else self.asked[0]

    @property
    def decision(self) -> Decision | None:
        return None if self.outcome else self.asked[1]


public_fields = attrgetter(*Public.__struct_fields__)


class State(Public, frozen=True, kw_only=True):
    """The deck's top card is its first. `seen` has the cards of each hand that the other is sure of."""

    hands: tuple[Pile, ...]
    deck: Pile
    seen: tuple[Pile, ...] = NOTHING_SEEN

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        return len(self.hands[0]), len(self.hands[1])

    @property
    def deck_size(self) -> int:
        return len(self.deck)


class View(Public, frozen=True, kw_only=True):
    """`hand` is that of `seat`, in the order drawn. The room has no seat, and an empty hand.

    A seat has all of `seen`, since it knows what it has shown. The room has only the hands that are open.
    `searched` are the cards that the seat is going through.
    """

    seat: int | None
    hand: Pile
    hand_sizes: tuple[int, ...]
    deck_size: int
    seen: tuple[Pile, ...] = NOTHING_SEEN
    searched: Pile = ()


def cards_in(path: tuple[Link, ...]) -> Pile:
    """The deck's cards that a path holds, covers included."""
    return tuple([card for link in path[1:] for card in (link.card, link.cover) if card is not None])
