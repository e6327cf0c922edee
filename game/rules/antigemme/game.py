"""L'Anti Gemme, as the protocol sees it."""

from game.core.box import Box, ComponentKind, SeatFiles
from game.core.chance import Chance
from game.core.memory import AnyMemory
from game.core.messages import Message, Refusal
from game.core.protocol import Json
from game.core.setup import Setup
from game.rules.antigemme import documents
from game.rules.antigemme.events import EVENTS
from game.rules.antigemme.field import Book, Draft, Field
from game.rules.antigemme.layout import OBJECT_CLASSES
from game.rules.antigemme.options import Options
from game.rules.antigemme.scenario import VERBS, AntiGemmeEngine, AntiGemmeRulebook, AntiGemmeScenario
from game.rules.antigemme.state import State
from game.rules.skirmish.armies import ARMY_SHEET, Army, Spell
from game.rules.skirmish.declarations import DECLARED
from game.rules.skirmish.game import Skirmish
from game.rules.skirmish.layout import SCENARIO_CLASSES
from game.rules.skirmish.map_objects import LINE_CLASSES, POINT_CLASSES
from game.rules.skirmish.object_documents import object_keys
from game.rules.skirmish.problems import setup_problems, setup_warnings
from game.rules.skirmish.rulebook import NAMED_COUNTS


class AntiGemme(Skirmish[State, Field]):
    box = Box(
        name="antigemme",
        fewest_seats=2,
        most_seats=2,
        options=Options,
        object_classes=OBJECT_CLASSES,
        scenario_classes=SCENARIO_CLASSES,
        point_classes=POINT_CLASSES,
        line_classes=LINE_CLASSES,
        declared=DECLARED,
        also_reads=("skirmish",),
        named_counts=NAMED_COUNTS,
        components=(ComponentKind("spells", Spell),),
        shipped=("spells/spells.toml",),
        effects=AntiGemmeEngine.effects,
        event_types=EVENTS,
        own_counts=(*AntiGemmeRulebook.counts, *AntiGemmeRulebook.unit_counts),
        own_verbs=VERBS,
        has_units=True,
        seat_files=SeatFiles("armies", Army, "units", "armies"),
        sheet=ARMY_SHEET,
    )
    book: Book

    def __init__(self, setup: Setup) -> None:
        setup = self.completed(setup)
        book = Book(setup)
        super().__init__(
            setup, AntiGemmeEngine(AntiGemmeRulebook(book)), AntiGemmeScenario(), book.bare_field()
        )

    def draft(self, field: Field, chance: Chance) -> Draft:
        return Draft(self.engine, self.scenario, field, chance)

    def problems(self) -> list[Refusal]:
        return setup_problems(self.opening)

    def warnings(self) -> list[Message]:
        return setup_warnings(self.opening)

    def describe_level(self) -> Json:
        return documents.level_keys(self.opening.state) | self._object_keys(self.opening.state)

    def own_encode(self, state: State) -> Json:
        return documents.encode(state) | self._object_keys(state)

    def own_encode_view(self, view: State) -> Json:
        return documents.encode_view(view) | self._object_keys(view)

    def _object_keys(self, state: State) -> Json:
        return object_keys(state) if self.book.has_scenario else {}

    def own_decode(self, document: Json, memory: AnyMemory) -> State:
        return documents.decode(self.engine, self.opening, document, memory)

    def check_position(self, state: State) -> Refusal | None:
        return documents.check_position(self.field(state))
