"""A skirmish behind the protocol of all games. A scenario's game adds its box, its checks and its JSON."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, Generic, Self, TypeVar, cast

from msgspec.structs import replace

from game.core.chance import Chance
from game.core.events import Event
from game.core.geometry import Area, Shape
from game.core.messages import Refusal, Wording, fault
from game.core.names import suggestion
from game.core.protocol import Json, Outcome, Prompt, Told
from game.core.ruled_game import RuledGame
from game.core.setup import Seat, Setup
from game.core.tasks import Resign
from game.rules.skirmish import judge, resuming, turn, wording
from game.rules.skirmish.abilities import with_abilities
from game.rules.skirmish.actions import Action, Attack, Call, Order, format_action, verb_of
from game.rules.skirmish.choices import abilities, ready_units
from game.rules.skirmish.draft import Draft
from game.rules.skirmish.engine import SkirmishEngine
from game.rules.skirmish.events import Test
from game.rules.skirmish.field import F, base_of
from game.rules.skirmish.opening import opening
from game.rules.skirmish.rulebook import SkirmishRulebook
from game.rules.skirmish.scenario import AnyScenario
from game.rules.skirmish.state import HIDDEN, State
from game.rules.skirmish.sums import explaining
from game.rules.skirmish.tokens import with_hidden_names

SAVED_OVERHANG = 0.1
"""In centimetres. A saved base may stick out a little further than any rule has ever let it."""
MINUTE = 60

S = TypeVar("S", bound=State)


class Skirmish(RuledGame[S, S, Action], Generic[S, F]):
    def __init__(self, setup: Setup, engine: SkirmishEngine, scenario: AnyScenario, bare_table: F) -> None:
        super().__init__(setup, engine)
        self.scenario = scenario
        self.book = bare_table.book
        self.ending_rule = self.book.terms.ending_rule
        self.book.effects = engine.effects
        self.book.words = self.words
        self.book.rules = cast(SkirmishRulebook, engine.rules)
        self.time_limit = self.book.options.clock_minutes * MINUTE
        self._field = bare_table
        self._bare_table = bare_table
        self._latest_view: tuple[S, S] | None = None

    @classmethod
    def completed(cls, setup: Setup) -> Setup:
        return with_abilities(setup, cls.box)

    def reseat(self, seats: tuple[Seat, ...]) -> None:
        super().reseat(seats)
        self.book.setup = self.setup

    def units_brought_by(self, seat: int) -> list[str]:
        return [unit.id for unit in self.book.units if unit.side == seat]

    def abilities_in_words(self) -> list[Told]:
        return list(wording.abilities(self.book))

    @cached_property
    def opening(self) -> F:
        """The table before anyone deploys."""
        return opening(self._bare_table)

    @abstractmethod
    def draft(self, field: F, chance: Chance) -> Draft: ...

    def field(self, view: State) -> F:
        """A view, measured. The latest is kept, since one view is asked many questions."""
        field = self._field
        if field.state is not view:
            field = self._field = field.after(view)
        return field

    def names(self, kind: str) -> Mapping[str, Wording]:
        return self.book.names(kind) or super().names(kind)

    def scenario_in_words(self) -> dict[str, list[Told]]:
        return wording.scenario_parts(self.opening) if self.book.has_scenario else {}

    def start(self, chance: Chance) -> tuple[S, list[Event]]:
        draft = self.draft(self.opening, chance)
        turn.begin(draft)
        self.engine.settle(draft)
        return cast(S, draft.state), draft.events

    def apply(self, state: S, action: Action | Resign, chance: Chance) -> tuple[S, list[Event]]:
        draft = self.draft(self.field(state), chance)
        self.engine.play(draft, action)
        self._field = cast(F, draft.field)
        return cast(S, draft.state), draft.events

    def has_sums(self, events: Sequence[Event]) -> bool:
        return any(isinstance(each, Test) for each in events)

    def events_with_sums(self, state: S, action: Action, chance: Chance) -> list[Event]:
        draft = self.draft(explaining(self.field(state)), chance)
        draft.thrown = []
        self.engine.play(draft, action)
        sums = ({"value": each.value, "difficulty": each.difficulty} for each in draft.thrown)
        return [replace(each, **next(sums)) if isinstance(each, Test) else each for each in draft.events]

    def prompt(self, state: S) -> Prompt | Outcome:
        if state.ending:
            return Outcome(state.ending.winner, state.ending.reason)
        return Prompt(state.agenda[0].seat, state.agenda[0].kind)

    def view(self, state: S, seat: int | None) -> S:
        """All is on the table but the faces of hidden tokens. The latest is kept, for its field's sake."""
        if not state.tokens or not any(each.hidden and each.name != HIDDEN for each in state.tokens):
            return state
        if self._latest_view is None or self._latest_view[0] is not state:
            unnamed = with_hidden_names(state.tokens, [HIDDEN] * len(state.tokens))
            self._latest_view = state, replace(state, tokens=unnamed)
        return self._latest_view[1]

    def imagine(self, view: S, chance: Chance) -> S:
        if not any(each.hidden for each in view.tokens):
            return view
        names = chance.shuffled(self.unseen_tokens(view), "imagine")
        return replace(view, tokens=with_hidden_names(view.tokens, names + ["token"] * len(view.tokens)))

    def adopt(self, document: Json, before: Self) -> S:
        return resuming.adopted(super().adopt(document, before), before.opening, self.opening)

    def unseen_tokens(self, view: S) -> list[str]:
        """The names that the face-down tokens may have."""
        hidden = Counter(each.name for each in self.book.layout.objects.tokens if each.hidden)
        return list((hidden - Counter(view.turned_over)).elements())

    def scene(self, view: S) -> F:
        return self.field(view)

    def asked_seat(self, view: S) -> int | None:
        return None if view.ending else view.agenda[0].seat

    def passes(self, view: S) -> list[Action]:
        is_activating = view.agenda[0].kind == "activate"
        return [Order("end", unit) for unit in ready_units(self.field(view))] if is_activating else []

    def unit_of(self, action: Action) -> str:
        """A `target` names what it falls on, and no unit that acts."""
        return "" if verb_of(action) == "target" else getattr(action, "unit", "")

    def check(self, view: S, action: Action | Resign) -> Refusal | None:
        """The clock answers no decision."""
        if isinstance(action, Call) and action == Call("time_up"):
            return self.own_check(view, action)
        return super().check(view, action)

    def own_choices(self, view: S) -> list[Action]:
        return judge.choices(self.field(view))

    def own_random_action(self, view: S, chance: Chance) -> Action:
        decision = judge.decision_of(self.field(view))
        assert decision is not None
        return decision.random_action(self.field(view), chance)

    def own_check(self, view: S, action: Action) -> Refusal | None:
        return judge.check(self.field(view), action)

    def time_up(self, view: S) -> Action | None:
        return Call("time_up") if self.time_limit and not (view.ending or view.time_up) else None

    def forced_action(self, view: S) -> Action | None:
        """The end of an activation in which nothing else is left to do."""
        if view.ending or view.active is None or view.agenda[0].kind != "activate":
            return None
        unit = view.active.unit
        if not abilities(self.field(view), unit).spent or any(not refusal for _, refusal in self.acts(view)):
            return None
        return Order("end", unit)

    def follows_on(self, first: str, second: str) -> bool:
        return first.startswith(("assault ", "close ")) and second.startswith("strike ")

    def own_parse(self, text: str) -> Action:
        action = self.scenario.notation.parse(text)
        if isinstance(action, Attack) and action.spell:
            return replace(action, spell=self.book.spell_meant(action.unit, action.spell))
        return action

    def own_format(self, action: Action) -> str:
        return format_action(action)

    def check_saved(self, state: S) -> Refusal | None:
        """Plain arithmetic finds what is off the table or stacked. Only then does the full check word it."""
        width, height = state.table
        insets = [(model.at, model.radius - SAVED_OVERHANG) for model in state.models]
        insets += [(at, 0) for at in state.markers]
        on_table = all(
            inset <= x <= width - inset and inset <= y <= height - inset for (x, y), inset in insets
        )
        apart = len({model.at for model in state.models}) == len(state.models)
        return None if on_table and apart else self.check_position(state)

    def measure(self, state: S, first: str, second: str) -> float:
        """A fallen structure is measured to where it stood."""
        field = self.field(state)
        shapes: dict[str, Shape] = {name: base_of(model) for name, model in field.models.items()}
        shapes |= {each.id: each.base for each in field.structures}
        for name in (first, second):
            if name not in shapes:
                raise fault("skirmish-unknown-id", id=name, hint=suggestion(name, shapes))
        if first == second:
            return 0.0
        one, another = shapes[first], shapes[second]
        if isinstance(one, Area) and isinstance(another, Area):
            return one.gap_to(another)
        if isinstance(one, Area):
            one, another = another, one
        return another.gap(one.centre, one.reach)


AnySkirmish = Skirmish[Any, Any]
