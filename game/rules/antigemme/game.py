"""L'Anti Gemme, as the protocol sees it."""

from game.core.box import Box, ComponentKind, SeatFiles
from game.core.chance import Chance
from game.core.events import Event
from game.core.messages import Message, Refusal, fault
from game.core.names import suggestion
from game.core.protocol import Game, Json, Outcome, Prompt
from game.core.setup import Setup
from game.rules.antigemme import choices, documents, judge, position, triggers, turn
from game.rules.antigemme.actions import Action, format_action, parse_action
from game.rules.antigemme.armies import Army
from game.rules.antigemme.book import Book
from game.rules.antigemme.events import EVENTS
from game.rules.antigemme.field import Field, base_of
from game.rules.antigemme.layout import OBJECT_CLASSES
from game.rules.antigemme.options import Options
from game.rules.antigemme.problems import setup_problems, setup_warnings
from game.rules.antigemme.spells import EFFECTS, Spell
from game.rules.antigemme.state import COLUMN_IDS, State
from game.rules.antigemme.step import Step

SAVED_OVERHANG = 0.1
"""In centimetres. A saved base may stick out a little further than any rule has ever let it."""


class AntiGemme(Game[State, State, Action]):
    box = Box(
        name="antigemme",
        fewest_seats=2,
        most_seats=2,
        options=Options,
        default_level="old-shrine",
        object_classes=OBJECT_CLASSES,
        components=(ComponentKind("spells", Spell),),
        shipped=("spells/spells.toml",),
        effects=EFFECTS,
        event_shapes=EVENTS,
        counts=triggers.COUNTS,
        seat_files=SeatFiles("armies", Army, "units", "armies"),
    )

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.book = Book(setup)
        self._field = Field(self.book, self.book.bare_table())

    def field(self, view: State) -> Field:
        """A view, measured. The latest is kept, since one view is asked many questions."""
        field = self._field
        if field.state is not view:
            field = self._field = field.after(view)
        return field

    def problems(self) -> list[Refusal]:
        return setup_problems(self.book)

    def warnings(self) -> list[Message]:
        return setup_warnings(self.book)

    def describe_level(self) -> Json:
        return documents.level_keys(self.book.bare_table())

    def start(self, chance: Chance) -> tuple[State, list[Event]]:
        step = Step(self.field(self.book.bare_table()), chance)
        turn.begin(step)
        return step.state, step.events

    def prompt(self, state: State) -> Prompt | Outcome:
        if state.ending:
            return Outcome(state.ending.winner, state.ending.reason)
        return Prompt(state.agenda[0].seat, state.agenda[0].kind)

    def view(self, state: State, seat: int | None) -> State:
        """Everything is on the table, and the dice to come are in no state."""
        return state

    def imagine(self, view: State, chance: Chance) -> State:
        return view

    def choices(self, view: State) -> list[Action]:
        return choices.choices(self.field(view))

    def random_action(self, view: State, chance: Chance) -> Action:
        return choices.random_action(self.field(view), chance)

    def check(self, view: State, action: Action) -> Refusal | None:
        return judge.check(self.field(view), action)

    def apply(self, state: State, action: Action, chance: Chance) -> tuple[State, list[Event]]:
        step = Step(self.field(state), chance)
        turn.play(step, action)
        return step.state, step.events

    def parse(self, text: str) -> Action:
        return parse_action(text)

    def format(self, action: Action) -> str:
        return format_action(action)

    def encode(self, state: State) -> Json:
        return documents.encode(state)

    def encode_view(self, view: State) -> Json:
        return documents.encode_view(view)

    def decode(self, document: Json) -> State:
        return documents.decode(self.book, document)

    def check_position(self, state: State) -> Refusal | None:
        return position.check_position(self.field(state))

    def check_saved(self, state: State) -> Refusal | None:
        """Plain arithmetic finds what is off the table or stacked. Only then does the full check word it."""
        width, height = state.table
        insets = [(model.at, model.radius - SAVED_OVERHANG) for model in state.models]
        insets += [(column.at, 0) for column in state.columns] + [(gem.at, 0) for gem in state.gems]
        on_table = all(
            inset <= x <= width - inset and inset <= y <= height - inset for (x, y), inset in insets
        )
        apart = len({model.at for model in state.models}) == len(state.models)
        return None if on_table and apart else self.check_position(state)

    def measure(self, state: State, first: str, second: str) -> float:
        """A fallen column is measured to where it stood."""
        field = self.field(state)
        columns = {COLUMN_IDS[index]: field.column_base(index) for index in range(len(state.columns))}
        for name in (first, second):
            if name not in field.models and name not in columns:
                hint = suggestion(name, [*field.models, *columns])
                raise fault("antigemme-unknown-id", id=name, hint=hint)
        if first == second:
            return 0.0
        if first in columns and second in columns:
            return columns[first].gap_to(columns[second])
        if first in columns:
            first, second = second, first
        model = field.models[first]
        shape = columns[second] if second in columns else base_of(field.models[second])
        return shape.gap(model.at, model.radius)
