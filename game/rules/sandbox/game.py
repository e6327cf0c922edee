"""The sandbox behind the protocol of all games."""

from collections import Counter as Tally
from collections.abc import Mapping

from msgspec.structs import replace

from game.core.box import Box
from game.core.chance import Chance
from game.core.events import Event
from game.core.geometry import Area, Point
from game.core.house_rules import Counter
from game.core.messages import Refusal, fault, refuse, say
from game.core.names import suggestion
from game.core.protocol import Game, Json, Outcome, Prompt, Told
from game.core.setup import Setup
from game.rules.sandbox import documents, events, judge, views
from game.rules.sandbox.actions import WORD, Action, format_action, parse_action
from game.rules.sandbox.box import DECLARED, MOST_PIECES, MOST_SEATS, Options
from game.rules.sandbox.declaring import declared
from game.rules.sandbox.handling import Draft, carry_out
from game.rules.sandbox.landing import is_on, shape_of
from game.rules.sandbox.state import HIDDEN, Look, State, View
from game.rules.sandbox.stock import Stock, laid_out


class Sandbox(Game[State, View, Action]):
    box = Box(
        name="sandbox",
        fewest_seats=1,
        most_seats=MOST_SEATS,
        options=Options,
        declared=DECLARED,
        event_types=events.EVENTS,
    )

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.stock = Stock(setup)
        self.table = self.stock.options.width, self.stock.options.depth
        self._by_name = documents.kinds_by_name(self.stock.looks)

    def looks(self, state: State) -> Mapping[str, Look]:
        return self.stock.looks | state.looks if state.looks else self.stock.looks

    def counters(self, state: State) -> dict[str, Counter]:
        declared = self.setup.counters if state.box_counters is None else state.box_counters
        return {each.name: each for each in declared}

    def table_of(self, state: State) -> Point:
        """Its width and depth. `table` has those that it began with."""
        return state.table or self.table

    def problems(self) -> list[Refusal]:
        found = [refuse("T2", "name_shared", name=name) for name in dict.fromkeys(self.stock.shared_names)]
        if HIDDEN in self._by_name:
            found.append(refuse("T3", "named_as_hidden"))
        if self.stock.counts.total() > MOST_PIECES:
            found.append(refuse("T1", "too_many_pieces", count=self.stock.counts.total(), most=MOST_PIECES))
        enforced = (each for each in self.setup.rules if each.kind != "reminder" or each.on)
        return found + [refuse("T4", "enforces_nothing", name=each.title) for each in enforced]

    def scenario_in_words(self) -> dict[str, list[Told]]:
        return {"contents": [self._contents_of(keys) for keys in self.stock.homes.values()]}

    def _contents_of(self, kinds: list[str]) -> Told:
        look, count = self.stock.looks[kinds[0]], sum(self.stock.counts[key] for key in kinds)
        detail = say(
            "sandbox-contents",
            sort="bag" if look.in_bag else look.sort,
            count=count,
            kinds=len(kinds),
            faces=len(look.faces),
            width=look.size[0],
            depth=look.size[1],
        )
        return Told(look.home_title, detail, look)

    def setup_at(self, state: State) -> Setup:
        piles = (*(each.pieces for each in state.stacks), *state.hands)
        held = Tally(piece.kind for pile in piles for piece in pile)
        kinds = ((look, held[key]) for key, look in self.looks(state).items() if held[key])
        options, counters = Options(*self.table_of(state)), tuple(self.counters(state).values())
        return replace(self.setup, declared=declared(kinds), options=options, counters=counters)

    def start(self, chance: Chance) -> tuple[State, list[Event]]:
        stacks = tuple(self.stock.first_stack(home, at, chance) for home, at in laid_out(self.stock).items())
        seats = len(self.setup.seats)
        counters = documents.first_counters(self.setup.counters, seats)
        return State(stacks=stacks, hands=((),) * seats, counters=counters), [events.TurnStart(0, 1)]

    def prompt(self, state: State) -> Prompt | Outcome:
        if state.winner is not None:
            return Outcome(state.winner, "declared")
        return Prompt(state.seat, "free" if state.searching is None else "search")

    def view(self, state: State, seat: int | None) -> View:
        return views.view_of(state, self.looks(state), seat)

    def choices(self, view: View) -> list[Action]:
        return judge.choices(self.table_of(view), view)

    def random_action(self, view: View, chance: Chance) -> Action:
        return judge.random_action(self.table_of(view), view, chance)

    def check(self, view: View, action: Action) -> Refusal | None:
        return judge.check(self.table_of(view), view, action)

    def apply(self, state: State, action: Action, chance: Chance) -> tuple[State, list[Event]]:
        draft = Draft(self.table_of(state), self.looks(state), state, chance)
        carry_out(draft, self.view(state, state.seat), self.counters(state), action)
        if draft.state.winner is not None:
            draft.change(seat=draft.state.winner)
        return draft.state, draft.events

    def follows_on(self, first: str, second: str) -> bool:
        """What is turned while it is held is moved, and then turned."""
        if not (first.startswith("move ") and second.startswith("turn ")):
            return False
        return WORD.findall(first)[1::2] == WORD.findall(second)[1:-1]

    def imagine(self, view: View, chance: Chance) -> State:
        return views.imagined(view, self.stock.looks, self.stock.counts, chance)

    def parse(self, text: str) -> Action:
        return parse_action(text)

    def format(self, action: Action) -> str:
        return format_action(action)

    def encode(self, state: State) -> Json:
        looks = self.looks(state)
        return documents.encode(
            state, looks, documents.kinds_by_name(looks) if state.looks else self._by_name
        )

    def encode_view(self, view: View) -> Json:
        return documents.public_keys(view, view.looks)

    def decode(self, document: Json) -> State:
        return documents.decode(document, self.stock.looks, self.setup.counters, len(self.setup.seats))

    def check_position(self, state: State) -> Refusal | None:
        table = self.table_of(state)
        astray = next((each.at for each in state.stacks if not is_on(table, each.at)), None)
        if astray is None:
            return None
        return refuse("T1", "off_table", x=astray[0], y=astray[1], width=table[0], depth=table[1])

    def measure(self, state: State, first: str, second: str) -> float:
        """Edge to edge. It is 0 for stacks that overlap."""
        shapes = []
        for name in (first, second):
            stack = judge.stack_called(state, name)
            if stack is None:
                hint = suggestion(name, [each.id for each in state.stacks])
                raise fault("sandbox-refusal-unknown_stack", name=name, hint=hint)
            shapes.append(shape_of(stack, self.looks(state)))
        one, another = sorted(shapes, key=lambda each: isinstance(each, Area))
        if isinstance(one, Area) and isinstance(another, Area):
            return one.gap_to(another)
        return max(another.gap(one.centre, one.reach), 0.0)
