"""The protocol that every game's rules follow."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, ClassVar, Final, Generic, Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from game.core.box import Box
from game.core.chance import Chance
from game.core.documents import as_json, read_as
from game.core.events import Event
from game.core.messages import Message, Refusal, Wording, fault
from game.core.setup import Seat, Setup
from game.core.words import Words

State = TypeVar("State")
View = TypeVar("View")
Action = TypeVar("Action")

Json = dict[str, Any]

RESIGNED: Final = "resigned"
"""The reason of an outcome, when all the other sides have resigned."""


class Prompt(Struct, frozen=True):
    """Which seat must decide, and what kind of decision it is, in the game's own words."""

    seat: int
    kind: str


class Outcome(Struct, frozen=True):
    """How the game ended. The reason is worded by the text `GAME-outcome-REASON`. A draw has no winner."""

    winner: int | None
    reason: str


class Told(Struct, frozen=True):
    """One of a scenario's terms, in words. `subject` is what a picture beside it would show."""

    title: Wording
    detail: Wording
    subject: Any = None


class Game(ABC, Generic[State, View, Action]):
    """The rules under one set-up. States and views are immutable values.

    The constructor accepts any level and options, so that `problems` can say what is wrong with them.
    """

    box: ClassVar[Box]
    time_limit = 0
    """In seconds of play, or 0 for no clock."""
    seats_needed: int | None = None
    """The one number of seats that the level's scenario can be played by, if it has such a number."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup

    def reseat(self, seats: tuple[Seat, ...]) -> None:
        """The same seats, under other names or with other players. No rule depends on either."""
        self.setup = replace(self.setup, seats=seats)

    @classmethod
    def completed(cls, setup: Setup) -> Setup:
        """With whatever the seats' files add to the rules. Asking twice changes nothing."""
        return setup

    def units_brought_by(self, seat: int) -> list[str]:
        return []

    def abilities_in_words(self) -> list[Told]:
        """What the seats' files add to the rules. Each subject is the rule, if it is one."""
        return []

    def problems(self) -> list[Refusal]:
        """Why this set-up cannot be played; empty if it can."""
        return []

    def warnings(self) -> list[Message]:
        """What would spoil a game with this set-up, though it can be played."""
        return []

    def names(self, kind: str) -> Mapping[str, Wording]:
        """The things of a kind that a house rule may name under this set-up, each with its title."""
        setup = self.setup
        if kind == "counters":
            return {each.name: each.title for each in setup.counters}
        if kind in ("rules", "actions"):
            return {each.name: each.title for each in setup.rules if each.is_action or kind == "rules"}
        return {each.name: setup.component_name(each) for each in setup.components.get(kind, ())}

    @cached_property
    def words(self) -> Words:
        return Words(self.setup.game, self.setup.options, self.setup.counters, self.names)

    def winners(self, outcome: Outcome) -> list[int]:
        """A team wins together."""
        teams = self.setup.teams
        if outcome.winner is None:
            return []
        return [seat for seat, team in enumerate(teams) if team == teams[outcome.winner]]

    def describe_level(self) -> Json:
        """The level under the game's state keys, as far as it can be understood."""
        return {}

    def scenario_in_words(self) -> dict[str, list[Told]]:
        """What the level's scenario declares, part by part. The text `GAME-briefing-PART` heads each."""
        return {}

    def setup_at(self, state: State) -> Setup:
        """That of the pieces in a position, for a game whose box may change in play."""
        return self.setup

    @abstractmethod
    def start(self, chance: Chance) -> tuple[State, list[Event]]: ...

    @abstractmethod
    def prompt(self, state: State) -> Prompt | Outcome: ...

    @abstractmethod
    def view(self, state: State, seat: int | None) -> View:
        """What a seat may know. None is what the whole room may see."""

    @abstractmethod
    def choices(self, view: View) -> Sequence[Action]:
        """Every legal action in the prompted seat's view, or a sample where moves are continuous."""

    @abstractmethod
    def check(self, view: View, action: Action) -> Refusal | None: ...

    @abstractmethod
    def apply(self, state: State, action: Action, chance: Chance) -> tuple[State, list[Event]]:
        """The state after an action that `check` accepts, and its events."""

    @abstractmethod
    def imagine(self, view: View, chance: Chance) -> State:
        """A whole state that agrees with the view."""

    def redeal(self, state: State, chance: Chance) -> State:
        """The same position, with all that no seat has seen dealt afresh."""
        return self.imagine(self.view(state, None), chance)

    def adopt(self, document: Json, before: Self) -> State:
        """A position that was reached under other rules, with what these add to it. Raises Fault."""
        return self.decode(document)

    @abstractmethod
    def parse(self, text: str) -> Action:
        """Raises Fault for text that is not in the game's notation."""

    @abstractmethod
    def format(self, action: Action) -> str: ...

    @abstractmethod
    def encode(self, state: State) -> Json:
        """The game's state keys and `internal`, as JSON values. The match adds the keys of all games."""

    @abstractmethod
    def encode_view(self, view: View) -> Json: ...

    @abstractmethod
    def decode(self, document: Json) -> State:
        """The state that a document holds, `to_move` and the other keys of all games included.

        It checks shapes and references, and raises Fault. It applies no rule, so that old saves always open.
        The public keys outrank `internal`, which may be absent.
        """

    def check_position(self, state: State) -> Refusal | None:
        """Whether a state that someone edited makes sense."""
        return None

    def check_saved(self, state: State) -> Refusal | None:
        """The part of `check_position` that no rule fix could change, and that drawing relies on.

        It is asked of every step of a save, so it must be cheap, and pass whatever play could reach.
        """
        return None

    def random_action(self, view: View, chance: Chance) -> Action:
        """Any legal action. A game may override this with a way that does not list them all."""
        return chance.pick(self.choices(view), "random")

    def time_up(self, view: View) -> Action | None:
        """What to play when the time limit is reached. None if there is no clock, or it has had its say."""
        return None

    def forced_action(self, view: View) -> Action | None:
        """An action that is a mere formality, so that a table plays it for a person."""
        return None

    def follows_on(self, first: str, second: str) -> bool:
        """Whether two actions, in notation, are one decision to a person, who undoes them together."""
        return False

    def measure(self, state: State, first: str, second: str) -> float:
        """The gap in centimetres between two things on the table, in a game that has centimetres."""
        raise fault("core-nothing-to-measure")


class OpenGame(Game[State, State, str]):
    """A game with no secrets, whose state is a Struct and whose actions are their own notation."""

    state_type: type[State]

    def view(self, state: State, seat: int | None) -> State:
        return state

    def imagine(self, view: State, chance: Chance) -> State:
        return view

    def parse(self, text: str) -> str:
        return " ".join(text.split())

    def format(self, action: str) -> str:
        return action

    def encode(self, state: State) -> Json:
        return read_as(as_json(state), Json)

    def encode_view(self, view: State) -> Json:
        return self.encode(view)

    def decode(self, document: Json) -> State:
        return read_as(document, self.state_type)


AnyGame = Game[Any, Any, Any]
