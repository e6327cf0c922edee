"""The game `skirmish`: the B rules and whatever a scenario declares, for two to four seats."""

from typing import Annotated

from game.core.box import Box, ComponentKind, SeatFiles
from game.core.chance import Chance
from game.core.memory import AnyMemory
from game.core.messages import Message, Refusal
from game.core.options import option
from game.core.protocol import Json
from game.core.setup import Setup
from game.core.teams import Teams
from game.rules.skirmish import book, documents, layout, map_objects
from game.rules.skirmish.armies import ARMY_SHEET, Army, Spell
from game.rules.skirmish.declarations import DECLARED
from game.rules.skirmish.declared import DeclaredScenario
from game.rules.skirmish.draft import Draft
from game.rules.skirmish.engine import SkirmishEngine
from game.rules.skirmish.events import EVENTS
from game.rules.skirmish.field import Field
from game.rules.skirmish.game import Skirmish
from game.rules.skirmish.object_documents import object_keys
from game.rules.skirmish.problems import setup_problems, setup_warnings
from game.rules.skirmish.rulebook import NAMED_COUNTS, VERBS, SkirmishRulebook
from game.rules.skirmish.state import MOST_SEATS, NEUTRAL, State, Terms

TERMS = Terms(
    neutral=NEUTRAL,
    neutrals="neutrals",
    structure="structure",
    scores=("effect",),
    endings=("points", "draw", "effect"),
    bases_rule="S1",
    battle_rule="S2",
    table_rule="S1",
    deployment_rule="S3",
    structure_rule="S6",
    ending_rule="S11",
    neutrals_rule="S7",
)


class Options(book.Options, frozen=True):
    armies: Annotated[tuple[str, ...], option("S2", leading=True)] = ("azure-patrol", "ember-patrol")
    turns: Annotated[int, option("S2", 1, 99, leading=True, in_play=True)] = 5
    teams: Annotated[Teams, option("S2", leading=True)] = ()
    deploy_distance: Annotated[float, option("S3", 0, 200, cm=True)] = 15.0


class Book(book.Book):
    scores_kills = True

    def __init__(self, setup: Setup) -> None:
        gap = setup.options_as(Options).deploy_distance
        super().__init__(setup, layout.Layout(setup.level, TERMS, is_scenario=True, middle_gap=gap))


class SkirmishGame(Skirmish[State, Field]):
    box = Box(
        name="skirmish",
        fewest_seats=2,
        most_seats=MOST_SEATS,
        options=Options,
        object_classes=(*layout.OBJECT_CLASSES, *layout.SCENARIO_CLASSES),
        point_classes=map_objects.POINT_CLASSES,
        line_classes=map_objects.LINE_CLASSES,
        components=(ComponentKind("spells", Spell),),
        declared=DECLARED,
        shipped=("spells/spells.toml",),
        also_reads=("antigemme",),
        effects=SkirmishEngine.effects,
        event_types=EVENTS,
        own_counts=(*SkirmishRulebook.counts, *SkirmishRulebook.unit_counts),
        named_counts=NAMED_COUNTS,
        own_verbs=VERBS,
        has_units=True,
        seat_files=SeatFiles("armies", Army, "units", "armies"),
        sheet=ARMY_SHEET,
    )

    def __init__(self, setup: Setup) -> None:
        setup = self.completed(setup)
        own = Book(setup)
        engine = SkirmishEngine(SkirmishRulebook(own))
        super().__init__(setup, engine, DeclaredScenario[Draft](), Field(own, own.bare_table()))
        # A third or a fourth seat needs ground, and no ground may be left over (S3).
        grounds = (seat + 1 for seat in range(MOST_SEATS) if own.layout.deployment_areas(seat))
        self.seats_needed = max(grounds)

    def draft(self, field: Field, chance: Chance) -> Draft:
        return Draft(self.engine, self.scenario, field, chance)

    def problems(self) -> list[Refusal]:
        return setup_problems(self.opening)

    def warnings(self) -> list[Message]:
        return setup_warnings(self.opening)

    def describe_level(self) -> Json:
        return documents.level_keys(self.opening.state) | object_keys(self.opening.state)

    def own_encode(self, state: State) -> Json:
        return documents.encode(state)

    def own_encode_view(self, view: State) -> Json:
        return documents.encode_view(view)

    def own_decode(self, document: Json, memory: AnyMemory) -> State:
        return documents.decode(self.engine, self.opening, document, memory)

    def check_position(self, state: State) -> Refusal | None:
        return documents.check_position(self.field(state))
