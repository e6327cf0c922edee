"""A state, measured: the rules in force, the stats, the structures, the targets, and who sees what (B8)."""

from collections.abc import Iterable, Sequence
from copy import copy
from functools import cached_property, lru_cache
from itertools import pairwise
from math import ceil, dist, fsum
from typing import ClassVar, Literal, Self, TypeVar

from msgspec import Struct

from game.core.geometry import (
    CONTACT,
    OVERLAP,
    Area,
    Disc,
    Point,
    Shape,
    cm,
    disc,
    in_sight,
    kept,
    near,
    rectangle,
    travel_in,
)
from game.core.geometry.queries import along_line
from game.core.house_rules import Rule
from game.core.memory import AnyMemory
from game.core.messages import Refusal, Wording, refuse, say
from game.core.names import plain
from game.rules.skirmish.actions import Order
from game.rules.skirmish.armies import Profile, Spell
from game.rules.skirmish.book import CENTRE, Book, Options
from game.rules.skirmish.ground import Ground, Landmark, ground_of
from game.rules.skirmish.positions import Positions
from game.rules.skirmish.state import (
    Building,
    Mark,
    Model,
    Modifier,
    Neutral,
    Script,
    Stat,
    State,
    Token,
)

TOO_DEEP = -cm(OVERLAP + 0.01)
"""The least overlap that is refused, as a gap."""
BAND_SLACK = 1e-9
"""Keeps a gap of exactly three bands from dividing to 2.999…"""


class Structure(Struct, frozen=True):
    """A solid thing of the scenario's that can be struck. It stands for as long as it has `health`."""

    id: str
    name: Wording
    at: Point
    base: Area
    size: int
    resilience: int
    health: int
    seat: int | None = None
    word: str = "structure"
    """What the rules call its kind, in events and refusals."""

    def hides(self, tallest: int) -> bool:
        """A map's structure hides as terrain does (S6). A game's own, such as a column, always does."""
        return self.word != "structure" or self.size > tallest

    def is_nearer_than(self, gap: float, at: Point, radius: float) -> bool:
        base = self.base
        if dist(at, base.centre) - base.reach - radius > gap:
            return False
        return dist(at, base.outline[0]) - radius < gap - CONTACT or base.gap(at, radius) < gap


class Target(Struct, frozen=True):
    """A unit, a band of neutrals or a structure. `id` names it in an action.

    `structure` is the index of the structure, or of the one that the neutrals keep to.
    """

    id: str
    kind: Literal["unit", "neutrals", "structure"]
    models: tuple[Model, ...] = ()
    unit: str = ""
    structure: int = 0


class Change(Struct, frozen=True):
    """What a standing rule does to one of a unit's stats just now."""

    rule: Rule
    stat: str
    by: float


area_of = lru_cache(maxsize=256)(Area)


def base_of(model: Model) -> Disc:
    return disc(model.at, model.radius)


def gap_between(first: Model, second: Model) -> float:
    return base_of(first).gap(second.at, second.radius)


@lru_cache(maxsize=1024)
def _is_seen(structures: tuple[Area, ...], terrain: tuple[Area, ...], eye: Point, at: Point) -> bool:
    """Terrain hides nothing from those in it, and does not hide them."""
    screens = [area for area in along_line(terrain, eye, at, 0.0) if not (area.holds(eye) or area.holds(at))]
    return in_sight([*structures, *screens], eye, at)


def _token_names(token: Token) -> tuple[str, ...]:
    return ("token",) if token.hidden else (plain(token.name), "token")


def mark_of(shape: Shape) -> Mark:
    if isinstance(shape, Area):
        return Mark("area", shape.outline)
    return Mark("base", (shape.centre,), shape.reach)


class Field(Positions):
    """Each answer is worked out when it is first wanted, and kept.

    A scenario's subclass adds its pieces, by the methods from `structures` to `suits`.
    `options` are the usual ones: `for_unit` and `for_seat` give a field with those that standing rules set.
    """

    lasting: ClassVar = Positions.lasting | {"terrain": ("ground",), "structures": ("structures", "standing")}

    def __init__(self, book: Book, state: State) -> None:
        super().__init__(book, state)
        self.options = book.options
        self.terms = book.terms
        self._screens: dict[tuple[int, int | None], tuple[tuple[Area, ...], tuple[Area, ...]]] = {}
        self._changes: dict[str, list[Change]] = {}
        self._in_play: dict[tuple[int | None, str], Options] = {}

    @property
    def memory(self) -> AnyMemory:
        return self.state.memory

    @property
    def orders(self) -> tuple[str, ...]:
        """What an active unit may be told, besides moves and attacks."""
        return ("leave",) if self.book.layout.objects.gates else ()

    def for_unit(self, unit: str) -> Self:
        rules = self.book.rules
        if rules is None or not rules.setting:
            return self
        return self.for_seat(self.units[unit].side if unit in self.units else None, unit)

    def for_seat(self, seat: int | None, unit: str = "") -> Self:
        """With no seat, as for what the table itself does, a rule need only hold for one of them."""
        rules = self.book.rules
        if rules is None or not rules.setting:
            return self
        if (seat, unit) not in self._in_play:
            self._in_play[seat, unit] = rules.options_for(self, seat, unit)
        if self._in_play[seat, unit] is self.options:
            return self
        field = copy(self)
        field.options = self._in_play[seat, unit]
        return field

    def ban(self, unit: str, notation: str) -> Refusal | None:
        """The standing rule that forbids a player's unit the actions that start so."""
        rules = self.book.rules
        return rules.ban(self, self.units[unit].side, notation, unit) if rules and rules.banning else None

    def changes(self, unit: str) -> Sequence[Change]:
        rules = self.book.rules
        if rules is None or not rules.modifying:
            return ()
        if unit not in self._changes:
            self._changes[unit] = rules.changes(self, unit)
        return self._changes[unit]

    @cached_property
    def structures(self) -> list[Structure]:
        return list(map(self._built, self.state.structures))

    def _built(self, built: Building) -> Structure:
        name, base = self.book.object_name(built.name), area_of(built.outline)
        return Structure(
            built.id, name, kept(*base.centre), base, built.size, built.resilience, built.health, built.seat
        )

    def building(self, structure: str) -> Building:
        return next(each for each in self.state.structures if each.id == structure)

    def is_own(self, structure: int, seat: int) -> bool:
        return self.structures[structure].seat in self.book.side_of(seat)

    @property
    def kept_clear(self) -> Iterable[Area]:
        """The structures that a base must deploy the `deployment_gap` away from."""
        return self.standing

    def tokens_of(self, unit: str) -> list[Token]:
        return [each for each in self.state.tokens if each.carrier == unit]

    def followers_of(self, unit: str) -> list[Neutral]:
        return [each for each in self.state.neutrals if each.leader == unit and self.members(each.id)]

    def room(self, unit: str) -> int:
        """How many more things a unit has the Power to carry. A follower takes none."""
        return self.units[unit].power - len(self.tokens_of(unit))

    def exits_of(self, seat: int) -> list[Area]:
        gates = (each for each in self.book.layout.objects.gates if each.kind == "exit")
        return [area_of(each.outline) for each in gates if each.seat in (None, *self.book.side_of(seat))]

    def resilience_of(self, structure: int) -> int:
        return self.structures[structure].resilience

    def profile(self, model: Model) -> Profile:
        return self.book.profile(model.unit)

    def bonus(self, unit: str) -> int:
        """What the scenario adds to a unit's tests just now."""
        return 0

    def band_of(self, neutral: Model, attacker: str) -> Sequence[Model]:
        """The neutrals that count as one unit with this one."""
        return [model for model in self.state.models if model.unit == neutral.unit]

    @property
    def deployment_gap(self) -> float:
        """How far from any structure a base must deploy."""
        return 0.0

    def front_distance(self) -> float:
        """How far behind the middle line an army stands, unless its player says otherwise."""
        return self.book.layout.middle_gap

    def check_order(self, order: Order) -> Refusal | None:
        """S9. The unit is known to be fit to act."""
        exits, models = self.exits_of(self.units[order.unit].side), self.models_of(order.unit)
        if any(area.gap(model.at, model.radius) < 0 for area in exits for model in models):
            return None
        return refuse("S9", "not_at_exit", tuple(map(mark_of, exits)), unit=self.book.unit_name(order.unit))

    def check_spell(self, spell: Spell, target: Target) -> Refusal | None:
        return None

    def model_name(self, model: Model) -> Wording:
        return say("skirmish-thing-base", id=model.id)

    def places(self) -> list[Landmark]:
        """What a unit can be `in`."""
        zones = (
            Landmark(each.id, (plain(each.name), "zone"), area_of(each.outline)) for each in self.state.zones
        )
        gates = self.book.layout.objects.gates
        ways = (Landmark(each.id, (plain(each.name), each.kind), area_of(each.outline)) for each in gates)
        return [*self.ground.landmarks, *zones, *ways]

    def objects(self) -> list[Landmark]:
        """What a unit can be `near`, besides other units. Face down, a token is only a token."""
        (width, height), radius = self.state.table, self.options.token_marker / 2
        built = {each.id: (plain(each.name),) for each in self.state.structures}
        standing = (self.structures[index] for index in self.standing.values())
        return [
            *self.places(),
            *(
                Landmark(each.id, (each.id, each.word, *built.get(each.id, ())), each.base)
                for each in standing
            ),
            *(
                Landmark(each.id, _token_names(each), disc(each.at, radius))
                for each in self.state.tokens
                if each.at
            ),
            Landmark(CENTRE, (CENTRE,), disc((width / 2, height / 2), 0)),
        ]

    def carried_by(self, unit: str) -> Sequence[tuple[str, ...]]:
        """The names of each thing that a player's unit carries."""
        followers = (tuple(sorted(self.names_of(each.id))) for each in self.followers_of(unit))
        return [*map(_token_names, self.tokens_of(unit)), *followers]

    def names_of(self, unit: str) -> set[str]:
        """What a filter may call a unit."""
        on_map = {plain(self.neutrals[unit].name)} if unit in self.neutrals else set()
        return self.book.names_of(unit) | on_map

    def suits(self, script: Script, unit: str) -> bool:
        """Whether the script's next effect, if it is the scenario's own, may fall on that unit."""
        return True

    @cached_property
    def ground(self) -> Ground:
        return ground_of(self.state.terrain)

    @cached_property
    def standing(self) -> dict[Area, int]:
        """The structures that have not fallen, with their indices."""
        return {each.base: index for index, each in enumerate(self.structures) if each.health}

    @cached_property
    def walls(self) -> list[Shape]:
        """What nobody may enter."""
        return [*self.standing, *self.ground.impassable]

    def modifier(self, unit: str, stat: Stat) -> int:
        """What effects and standing rules add to a stat of a player's unit."""
        return ceil(self._added(unit, stat, self.units[unit].modifiers if unit in self.units else ()))

    def _added(self, unit: str, stat: Stat, modifiers: Sequence[Modifier]) -> float:
        by_effects = sum(each.by for each in modifiers if each.stat == stat) if modifiers else 0
        changes = self.changes(unit)
        return by_effects + sum(each.by for each in changes if each.stat == stat) if changes else by_effects

    def stat(self, model: Model, stat: Stat) -> int:
        """A profile's value, with any spell or standing rule on the unit."""
        value: int = getattr(self.profile(model), stat)
        modifiers = () if type(model.side) is str else self.units[model.unit].modifiers
        if modifiers or self.changes(model.unit):
            value += ceil(self._added(model.unit, stat, modifiers))
        return max(value, 0)

    def usual(self, unit: str, stat: str) -> float:
        """A stat with nothing added. Accuracy is that of the unit's weapon."""
        if stat == "move" and unit in self.units:
            return self.units[unit].move
        members = self.members(unit)
        profile = self.profile(members[0]) if members else self.book.profile(unit)
        return getattr(profile.weapon if stat == "accuracy" else profile, stat, 0)

    def move_of(self, unit: str) -> float:
        if (own := self.units.get(unit)) is None:
            return max(self.usual(unit, "move") + self._added(unit, "move", ()), 0.0)
        return max(own.move + self._added(unit, "move", own.modifiers), 0.0)

    def over_edge(self, at: Point, radius: float) -> float:
        """How far a base sticks out from the table; 0 if it does not."""
        width, height = self.state.table
        if radius <= at[0] <= width - radius and radius <= at[1] <= height - radius:
            return 0.0
        return -rectangle(0, 0, width, height).margin(at, radius)

    def structures_at(self, at: Point, radius: float) -> list[int]:
        close = near(self.standing, at, radius + CONTACT)
        return [self.standing[base] for base in close if base.gap(at, radius) <= CONTACT]

    def leg_cost(self, start: Point, end: Point) -> float:
        """A leg's length, with the surcharge for difficult terrain (B6). It is not rounded."""
        slowed = travel_in(self.ground.difficult, start, end)
        return dist(start, end) + slowed * (self.options.difficult_factor - 1)

    def route_cost(self, start: Point, route: Sequence[Point]) -> float:
        return cm(fsum(self.leg_cost(*leg) for leg in pairwise([start, *route])))

    def sight_of(self, unit: str) -> float:
        """How far its models see, or 0 if there is no limit."""
        return self.for_unit(unit).options.sight

    def sees(self, model: Model, seen: Model) -> bool:
        if (sight := self.sight_of(model.unit)) and gap_between(model, seen) > sight:
            return False
        return self._sees(model, seen.at, self.profile(seen).size)

    def sees_structure(self, model: Model, index: int) -> bool:
        sight = self.sight_of(model.unit)
        if sight and self.structures[index].base.gap(model.at, model.radius) > sight:
            return False
        return self._sees(model, self.structures[index].at, self.structures[index].size, but=index)

    def _sees(self, model: Model, at: Point, size: int, but: int | None = None) -> bool:
        return _is_seen(*self.screens(max(size, self.profile(model).size), but), model.at, at)

    def screens(self, tallest: int, but: int | None = None) -> tuple[tuple[Area, ...], tuple[Area, ...]]:
        """The structures and the terrain that hide models of that Size from each other."""
        if (tallest, but) not in self._screens:
            built = (base for base, index in self.standing.items() if index != but)
            self._screens[tallest, but] = (
                tuple(base for base in built if self.structures[self.standing[base]].hides(tallest)),
                tuple(area for area, piece in self.ground.pieces.items() if piece.size > tallest),
            )
        return self._screens[tallest, but]

    def shot_difficulty(self, gap: float, cover: bool) -> int:
        """B9."""
        return int(max(gap, 0) / self.options.range_band + BAND_SLACK) + cover * self.options.cover_penalty

    def in_cover(self, models: Sequence[Model]) -> bool:
        sheltered = sum(any(area.holds(model.at) for area in self.ground.cover) for model in models)
        return 2 * sheltered > len(models)

    def target(self, name: str, unit: str = "") -> Target | None:
        """What a model's, a structure's or a unit's id stands for, when `unit` attacks it."""
        model = self.models.get(name)
        if model is None:
            for index, structure in enumerate(self.structures):
                if structure.id == name:
                    return Target(name, "structure", structure=index) if structure.health else None
            model = next(iter(self.members(name) if name in self.neutrals else self.models_of(name)), None)
        if model is None:
            return None
        if model.is_neutral:
            return Target(model.id, "neutrals", tuple(self.band_of(model, unit)), structure=model.post or 0)
        return Target(model.id, "unit", tuple(self.models_of(model.unit)), model.unit)

    def targets(self, unit: str) -> list[Target]:
        """Every unit, band of neutrals and structure on the table, once each."""
        found: list[Target] = []
        covered: set[str] = set()
        for name in [*self.models, *(each.id for each in self.structures)]:
            if name not in covered and (target := self.target(name, unit)):
                found.append(target)
                covered.update(model.id for model in target.models)
        return found

    def shapes_of(self, target: Target) -> list[Shape]:
        if target.kind == "structure":
            return [self.structures[target.structure].base]
        return [self._base_by_id[model.id] for model in target.models]

    def gap_to(self, model: Model, target: Target) -> float:
        if target.kind == "structure":
            return self.structures[target.structure].base.gap(model.at, model.radius)
        gaps = [dist(model.at, each.at) - each.radius for each in target.models]
        return base_of(target.models[gaps.index(min(gaps))]).gap(model.at, model.radius)

    def name_of(self, shape: Shape) -> Wording:
        """What a message calls a base, a structure or a piece of terrain."""
        if isinstance(shape, Disc):
            return self.model_name(self.bases[shape])
        assert isinstance(shape, Area)
        if shape in self.standing:
            return self.structures[self.standing[shape]].name
        return say(
            "skirmish-thing-terrain", name=self.book.layout.terrain_name(self.ground.pieces[shape].name)
        )


F = TypeVar("F", bound=Field)
"""A scenario's own field."""
