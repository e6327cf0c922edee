"""All that stays the same through a battle: options, layout, profiles and spells."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated, ClassVar, Literal, get_args

from msgspec import Struct

from game.core.conditions import ANYTHING, NOTHING, UNIT
from game.core.effects import THAT, EffectKind
from game.core.geometry import cm
from game.core.memory import first_memory
from game.core.messages import Wording, say
from game.core.names import plain
from game.core.options import option
from game.core.setup import Setup
from game.core.words import Words
from game.rules.skirmish.armies import INFANTRY, Army, Profile, Role, Spell, unit_id
from game.rules.skirmish.layout import TERRAIN_SIZES, Layout, place_name
from game.rules.skirmish.state import SEATS, Stat, State, Unit

if TYPE_CHECKING:
    from game.rules.skirmish.rulebook import SkirmishRulebook

CENTRE = "centre"


class Options(Struct, frozen=True):
    """A scenario adds its own, and may give these other defaults and rules."""

    armies: Annotated[tuple[str, ...], option("B2", leading=True)] = ()
    turns: Annotated[int, option("B4", 1, 99, leading=True, in_play=True)] = 6
    clock_minutes: Annotated[int, option("B4", 0, 1440, leading=True)] = 0
    min_pa: Annotated[int, option("B2", 0, 100_000, leading=True)] = 0
    max_pa: Annotated[int, option("B2", 0, 100_000, leading=True)] = 100_000
    combat: Annotated[Literal["auto", "manual"], option("B14", leading=True)] = "auto"

    scout_distance: Annotated[float, option("B2", 0, 200, in_play=True)] = 15.0
    edge_depth: Annotated[float, option("B2", 1, 200, in_play=True)] = 10.0
    run_factor: Annotated[float, option("B5", 1, 10, in_play=True)] = 2.0
    assault_factor: Annotated[float, option("B5", 0, 10, in_play=True)] = 2.0
    difficult_factor: Annotated[float, option("B6", 1, 10, in_play=True)] = 2.0
    cohesion: Annotated[float, option("B7", 0.5, 50, in_play=True)] = 2.5
    sight: Annotated[float, option("B8", 0, 1000, in_play=True)] = 0.0
    cover_penalty: Annotated[int, option("B8", 0, 12, in_play=True)] = 1
    range_band: Annotated[float, option("B9", 1, 200, in_play=True)] = 10.0
    morale_percent: Annotated[int, option("B11", 0, 99, in_play=True)] = 50
    morale_difficulty: Annotated[int, option("B11", 0, 20, in_play=True)] = 3
    flee_factor: Annotated[float, option("B11", 0, 10, in_play=True)] = 2.0


def _stat_name(stat: str) -> Wording:
    """In full, where a unit's card has to shorten it."""
    return say(f"skirmish-stat-{stat}-in-full", fallback=say(f"skirmish-stat-{stat}"))


class Book:
    unit_type: ClassVar[type[Unit]] = Unit
    reserved_ids: ClassVar[tuple[str, ...]] = ()
    """The ids of the scenario's pieces, which no unit may take."""

    def __init__(self, setup: Setup, layout: Layout) -> None:
        self.setup = setup
        self.options = setup.options_as(Options)
        self.layout = layout
        self.terms = layout.terms
        self.effects: Mapping[str, EffectKind] = {}
        """The game sets these, since their functions need a book."""
        self.words = Words(setup.game)
        """And these, which know all its names."""
        self.rules: SkirmishRulebook | None = None
        """And these. A book that only measures a level has none."""
        self.spells = {plain(name): spell for name, spell in setup.components_as("spells", Spell).items()}
        # One army alone is played by both seats.
        self.armies = [setup.seat_file_as(seat, Army) or setup.seat_file_as(0, Army) for seat in SEATS]
        self.profiles: dict[str, Profile] = {}
        self.units = tuple(
            self._enlist(seat, profile)
            for seat, army in enumerate(self.armies)
            for profile in (army.units if army else ())
        )

    def _enlist(self, seat: int, profile: Profile) -> Unit:
        name = unit_id(profile.name, {*self.profiles, *self.reserved_ids})
        self.profiles[name] = profile
        bases = (cm(profile.base / 2),) * profile.models
        return self.unit_type(name, seat, bases, profile.move, profile.power * profile.models)

    def bare_table(self) -> State:
        """The battlefield before anyone deploys."""
        memory = first_memory(self.setup.counters, len(SEATS), [unit.id for unit in self.units])
        return State(table=self.layout.table, terrain=self.layout.terrain, units=self.units, memory=memory)

    def profile(self, unit: str) -> Profile:
        return self.profiles.get(unit, INFANTRY)

    def unit_name(self, unit: str) -> Wording:
        return self.profiles[unit].label if unit in self.profiles else unit

    def names_of(self, unit: str) -> set[str]:
        """What a filter may call a unit. Units of one name have different ids."""
        return {unit, plain(self.profiles[unit].name)} if unit in self.profiles else {unit}

    def names(self, kind: str) -> dict[str, Wording]:
        """What house rules may name, each with its title. A scenario adds its own."""
        match kind:
            case "units":
                labels = {plain(each.name): each.label for each in self.profiles.values()}
                return labels | {unit: self.unit_name(unit) for unit in self.profiles} | self.titled(UNIT)
            case "roles":
                return {role: say(f"skirmish-role-{role}") for role in get_args(Role)}
            case "tags":
                return {plain(tag): tag for each in self.profiles.values() for tag in each.tags}
            case "places":
                pieces = {plain(piece.name): place_name(piece.name) for piece in self.layout.terrain}
                return pieces | self.titled(*TERRAIN_SIZES)
            case "objects":
                return self.titled(UNIT, THAT, CENTRE) | self.names("places") | self.names("units")
            case "tokens":
                return self.titled(ANYTHING, NOTHING)
            case "stats":
                return {stat: _stat_name(stat) for stat in get_args(Stat)}
        return {}

    def titled(self, *names: str) -> dict[str, Wording]:
        return {name: say(f"{self.setup.game}-filter-{name}") for name in names}

    def spells_of(self, unit: str) -> dict[str, Spell]:
        """What a unit can cast, by the name that the notation uses."""
        profile = self.profile(unit)
        if profile.spells:
            return {name: self.spells[name] for name in map(plain, profile.spells) if name in self.spells}
        return {name: spell for name, spell in self.spells.items() if spell.kind == profile.casts}

    @property
    def manual(self) -> bool:
        return self.options.combat == "manual"
