"""All that stays the same through a battle: options, layout, profiles and spells."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from itertools import chain
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal, get_args

from msgspec import Struct

from game.core.conditions import ANYTHING, NOTHING, UNIT
from game.core.effects import THAT, EffectKind, all_effects
from game.core.geometry import cm
from game.core.memory import first_memory
from game.core.messages import Wording, in_both_languages, say
from game.core.names import plain
from game.core.options import option
from game.core.setup import Setup
from game.core.words import Words
from game.rules.skirmish.armies import INFANTRY, Army, Profile, Role, Spell, unit_id
from game.rules.skirmish.colours import Colours, colours_of
from game.rules.skirmish.declarations import (
    KILL_EACH,
    NEUTRALS,
    OBJECTIVES,
    RESERVES,
    TOKENS,
    NeutralKind,
    Objective,
    Reserve,
    TokenKind,
)
from game.rules.skirmish.layout import OBJECT_CLASSES, TERRAIN_SIZES, Layout
from game.rules.skirmish.map_objects import CLASSES
from game.rules.skirmish.state import HIDDEN, MOST_SEATS, Stat, State, Unit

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

    points_to_win: Annotated[int, option("S11", 0, 999, in_play=True)] = 0
    break_percent: Annotated[int, option("S11", 0, 100, in_play=True)] = 0
    handicap: Annotated[int, option("S11", 0, 99)] = 0
    handicap_seat: Annotated[int, option("S11", 0, MOST_SEATS - 1, seat=True)] = 0
    token_marker: Annotated[float, option("S5", 0.5, 20, cm=True)] = 3.0

    scout_distance: Annotated[float, option("B2", 0, 200, in_play=True, cm=True)] = 15.0
    edge_depth: Annotated[float, option("B2", 1, 200, in_play=True, cm=True)] = 10.0
    run_factor: Annotated[float, option("B5", 1, 10, in_play=True)] = 2.0
    assault_factor: Annotated[float, option("B5", 0, 10, in_play=True)] = 2.0
    difficult_factor: Annotated[float, option("B6", 1, 10, in_play=True)] = 2.0
    cohesion: Annotated[float, option("B7", 0.5, 50, in_play=True, cm=True)] = 2.5
    sight: Annotated[float, option("B8", 0, 1000, in_play=True, cm=True)] = 0.0
    cover_penalty: Annotated[int, option("B8", 0, 12, in_play=True)] = 1
    range_band: Annotated[float, option("B9", 1, 200, in_play=True, cm=True)] = 10.0
    morale_percent: Annotated[int, option("B11", 0, 99, in_play=True)] = 50
    morale_difficulty: Annotated[int, option("B11", 0, 20, in_play=True)] = 3
    flee_factor: Annotated[float, option("B11", 0, 10, in_play=True)] = 2.0


def _stat_name(stat: str) -> Wording:
    """In full, where a unit's card has to shorten it."""
    return say(f"skirmish-stat-{stat}-in-full", fallback=say(f"skirmish-stat-{stat}"))


class Book:
    unit_type: ClassVar[type[Unit]] = Unit
    scores_kills: ClassVar[bool] = False
    """Whether a battle with no objectives is fought for the enemy's units."""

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
        self.seat_count = len(setup.seats)
        self.seats = range(self.seat_count)
        self._sides = [
            tuple(each for each in self.seats if setup.teams[each] == team) for team in setup.teams
        ]
        self.sides = list(dict.fromkeys(self._sides))
        """The seats of each team, or each seat alone."""
        self.objectives = setup.declared_as(OBJECTIVES.table, Objective) or (KILL_EACH,) * self.scores_kills
        self.reserves = setup.declared_as(RESERVES.table, Reserve)
        self.neutral_kinds: dict[str, NeutralKind] = {}
        for kind in setup.declared_as(NEUTRALS.table, NeutralKind):
            self.neutral_kinds[unit_id(kind.name, set(self.neutral_kinds))] = kind
        self._spawned = self._spawned_tokens()
        self._french = {plain(name): each for name, each in self._spawned if each} | layout.objects.french
        self.has_scenario = layout.is_scenario or any(setup.declared.values()) or bool(self._spawned)
        # Seats that outnumber the armies take them again, in order.
        listed = max(len(setup.seat_files), 1)
        self.armies = [setup.seat_file_as(seat % listed, Army) for seat in self.seats]
        self.profiles: dict[str, Profile] = {}
        self.units = tuple(
            self._enlist(seat, profile)
            for seat, army in enumerate(self.armies)
            for profile in (army.units if army else ())
        )
        self._seats_of_units = {unit.id: unit.side for unit in self.units}
        self._spells_by_seat = [self._spells_for(seat) for seat in self.seats]

    def _enlist(self, seat: int, profile: Profile) -> Unit:
        structures = (each.id for each in self.layout.objects.structures)
        name = unit_id(profile.name, {*self.profiles, *self.terms.reserved_ids, *structures})
        self.profiles[name] = profile
        bases = (cm(profile.base / 2),) * profile.models
        return self.unit_type(name, seat, bases, profile.move, profile.power * profile.models)

    @cached_property
    def colours(self) -> dict[int | None, Colours]:
        """By seat."""
        return colours_of([army.colour if army else "" for army in self.armies])

    def banner(self, seat: int) -> bytes | None:
        army = self.armies[seat] if seat in self.seats else None
        return self.setup.pictures.get(army.picture) if army else None

    def portrait(self, profile: Profile) -> bytes | None:
        return self.setup.pictures.get(profile.picture)

    def token_photo(self, name: str) -> bytes | None:
        kinds = self.setup.declared_as(TOKENS.table, TokenKind)
        named = (each for each in kinds if name != HIDDEN and plain(each.name) == plain(name))
        declared = next((self.setup.pictures.get(each.picture) for each in named), None)
        return self.layout.token_pictures.get(plain(name)) or declared

    def side_of(self, seat: int) -> tuple[int, ...]:
        """The seat and its teammates."""
        return self._sides[seat]

    def seats_after(self, seat: int) -> list[int]:
        """All of them in order, ending with that one."""
        return [*self.seats[seat + 1 :], *self.seats[: seat + 1]]

    def bare_table(self) -> State:
        """The battlefield before anything is put on it."""
        objects = self.layout.objects
        return State(
            table=self.layout.table,
            terrain=self.layout.terrain,
            units=self.units,
            vp=(0,) * self.seat_count,
            misses=(0,) * self.seat_count,
            memory=first_memory(self.setup.counters, self.seat_count, [unit.id for unit in self.units]),
            zones=objects.zones,
            tokens=objects.tokens,
            structures=objects.structures,
        )

    def profile(self, unit: str) -> Profile:
        return self.known_profile(unit) or INFANTRY

    def known_profile(self, unit: str) -> Profile | None:
        return self.profiles.get(unit) or self.neutral_kinds.get(
            unit.partition(".")[0] if "." in unit else ""
        )

    def neutral_stem(self, spelling: str) -> str | None:
        """The key in `neutral_kinds` of the entry that is called so."""
        return next(
            (
                stem
                for stem, kind in self.neutral_kinds.items()
                if plain(spelling) in (stem, plain(kind.name))
            ),
            None,
        )

    def unit_name(self, unit: str) -> Wording:
        profile = self.known_profile(unit)
        return profile.label if profile else unit

    def object_name(self, name: str) -> Wording:
        """That of a zone, a token, a structure, an entry or an exit."""
        if name in CLASSES:
            return say(f"skirmish-filter-{name}")
        return in_both_languages(name, self._french.get(plain(name), ""))

    def names_of(self, unit: str) -> set[str]:
        """What a filter may call a unit. Units of one name have different ids."""
        profile = self.known_profile(unit)
        return {unit, plain(profile.name)} if profile else {unit}

    def _spawns(self) -> list[Mapping[str, Any]]:
        lists = (*(each.do for each in self.setup.all_components()), *(each.do for each in self.setup.rules))
        return [each.details for each in all_effects(chain(*lists)) if each.effect == "spawn"]

    def spawned(self, key: str) -> list[str]:
        """The name of each `neutral` or `token` that an effect may bring on."""
        return [each[key] for each in self._spawns() if each[key]]

    def _spawned_tokens(self) -> list[tuple[str, str]]:
        """Their names, in English and in French."""
        return [(each["token"], each.get("token_fr", "")) for each in self._spawns() if each["token"]]

    def _named(self, names: Iterable[str]) -> dict[str, Wording]:
        return {plain(name): self.object_name(name) for name in names}

    def _scenario_names(self, kind: str) -> dict[str, Wording]:
        objects = self.layout.objects
        match kind:
            case "zones" | "structures":
                return self._named(each.name for each in getattr(objects, kind))
            case "markers":
                return self._named([*(each.name for each in objects.tokens), *dict(self._spawned)])
            case "entries":
                gates = (each.name for each in objects.gates if each.kind == "entry")
                return self._named(gates) | self._scenario_names("zones")
            case "routes":
                return self._named(objects.routes)
            case "neutrals":
                return {plain(each.name): each.label for each in self.neutral_kinds.values()}
            case "reserves":
                return {plain(each.name): each.title for each in self.reserves if each.name}
            case "carried":
                return self._scenario_names("markers") | self._neutral_names()
            case "leavers":
                units = {plain(each.name): each.label for each in self.profiles.values()}
                return self._scenario_names("carried") | units
        return {}

    def _neutral_names(self) -> dict[str, Wording]:
        posts = (each.name for each in self.layout.objects.posts)
        return self._named(posts) | self._scenario_names("neutrals")

    def names(self, kind: str) -> dict[str, Wording]:
        """What house rules may name, each with its title. A scenario adds its own."""
        match kind:
            case "units":
                labels = {plain(each.name): each.label for each in self.profiles.values()}
                return (
                    labels
                    | {unit: self.unit_name(unit) for unit in self.profiles}
                    | self._neutral_names()
                    | self.titled(UNIT)
                )
            case "roles":
                return {role: say(f"skirmish-role-{role}") for role in get_args(Role)}
            case "tags":
                return {
                    plain(tag): tag
                    for each in (*self.profiles.values(), *self.neutral_kinds.values())
                    for tag in each.tags
                }
            case "places":
                pieces = {
                    plain(each.name): self.layout.terrain_name(each.name) for each in self.layout.terrain
                }
                kinds = [kind for kind in TERRAIN_SIZES if kind in OBJECT_CLASSES or self.layout.is_scenario]
                drawn = [*self.layout.objects.zones, *self.layout.objects.gates]
                classes = ["zone"] * bool(self.layout.objects.zones) + [
                    each.kind for each in self.layout.objects.gates
                ]
                return pieces | self._named(each.name for each in drawn) | self.titled(*kinds, *classes)  # type: ignore[attr-defined]
            case "objects":
                return (
                    self.titled(UNIT, THAT, CENTRE)
                    | self.names("places")
                    | self.names("units")
                    | self._things()
                )
            case "tokens":
                return self.titled(ANYTHING, NOTHING) | self.names("carried")
            case "stats":
                return {stat: _stat_name(stat) for stat in get_args(Stat)}
        return self._scenario_names(kind)

    def _things(self) -> dict[str, Wording]:
        tokens, structures = self._scenario_names("markers"), self._scenario_names("structures")
        return tokens | structures | self.titled(*["token"] * bool(tokens), *["structure"] * bool(structures))

    def titled(self, *names: str) -> dict[str, Wording]:
        return {name: say(f"{self.setup.game}-filter-{name}") for name in names}

    def spells_of(self, unit: str) -> dict[str, Spell]:
        """What a unit can cast, by the name that the notation uses."""
        profile = self.profile(unit)
        known = self._spells_by_seat[self._seats_of_units.get(unit, 0)]
        if profile.spells:
            chosen = [known[name] for name in map(plain, profile.spells) if name in known]
        else:
            chosen = [spell for spell in known.values() if spell.kind == profile.casts]
        return {plain(spell.name): spell for spell in chosen}

    def _spells_for(self, seat: int) -> dict[str, Spell]:
        """By the names that its army's file knows. An army's own takes the place of another of that name."""
        brought, known = self.setup.brought, {}
        for name, spell in self.spells.items():
            own = brought.get(f"spells.{spell.name}")
            if own is None or seat in own.seats:
                known[plain(own.written) if own else name] = spell
        return known

    def spell_meant(self, unit: str, spelling: str) -> str:
        """An army's spell also answers to the name that its file gives it."""
        seat = self._seats_of_units.get(unit, 0)
        return self.setup.name_for(seat, "spells", plain(spelling)) if self.setup.brought else spelling

    @property
    def manual(self) -> bool:
        return self.options.combat == "manual"
