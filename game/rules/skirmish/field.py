"""A state, measured: who stands where, who touches whom, and who sees what (B8)."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise
from math import dist, fsum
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
    near,
    rectangle,
    travel_in,
)
from game.core.memory import AnyMemory
from game.core.messages import Refusal, Wording, say
from game.rules.skirmish.actions import Order
from game.rules.skirmish.armies import Profile, Spell
from game.rules.skirmish.book import Book
from game.rules.skirmish.layout import place_name
from game.rules.skirmish.state import Mark, Model, Piece, Stat, State, Unit

TOO_DEEP = -cm(OVERLAP + 0.01)
"""The least overlap that is refused, as a gap."""


class Structure(Struct, frozen=True):
    """A solid thing of the scenario's that can be struck. It stands for as long as it has `health`."""

    id: str
    name: Wording
    at: Point
    base: Area
    size: int
    resilience: int
    health: int

    def is_nearer_than(self, gap: float, at: Point, radius: float) -> bool:
        return bool(near([self.base], at, radius + gap)) and self.base.gap(at, radius) < gap


class Target(Struct, frozen=True):
    """A unit, a band of neutrals or a structure. `id` names it in an action.

    `structure` is the index of the structure, or of the one that the neutrals keep to.
    """

    id: str
    kind: Literal["unit", "neutrals", "structure"]
    models: tuple[Model, ...] = ()
    unit: str = ""
    structure: int = 0


class Ground:
    """The terrain's shapes, which outlive any one state."""

    def __init__(self, terrain: tuple[Piece, ...]) -> None:
        self.pieces = {Area(piece.outline): piece for piece in terrain}
        self.impassable = self._of_kind("impassable")
        self.difficult = self._of_kind("difficult")
        self.cover = self._of_kind("cover")

    def _of_kind(self, kind: str) -> list[Area]:
        return [area for area, piece in self.pieces.items() if piece.kind == kind]


ground_of = lru_cache(maxsize=8)(Ground)


def base_of(model: Model) -> Disc:
    return disc(model.at, model.radius)


def gap_between(first: Model, second: Model) -> float:
    return base_of(first).gap(second.at, second.radius)


def mark_of(shape: Shape) -> Mark:
    if isinstance(shape, Area):
        return Mark("area", shape.outline)
    return Mark("base", (shape.centre,), shape.reach)


class Field:
    """Each answer is worked out when it is first wanted, and kept.

    A scenario's subclass adds its pieces, by the methods from `structures` to `model_name`.
    """

    lasting: ClassVar[dict[str, tuple[str, ...]]] = {
        "models": ("models", "bases", "_base_by_id", "_rosters", "_touching"),
        "units": ("units",),
        "terrain": ("ground",),
    }
    """The answers that depend on one part of the state alone."""
    orders: ClassVar[tuple[str, ...]] = ()
    """The scenario's own orders to an active unit."""

    def __init__(self, book: Book, state: State) -> None:
        self.book = book
        self.options = book.options
        self.terms = book.terms
        self.state = state
        self._touching: dict[str, list[Model]] = {}

    @property
    def memory(self) -> AnyMemory:
        return self.state.memory

    def after(self, state: State) -> Self:
        """The field of a later state. What is known of the parts that have not changed still holds."""
        field = type(self)(self.book, state)
        known, kept = vars(self), vars(field)
        for part, answers in self.lasting.items():
            if getattr(state, part) is getattr(self.state, part):
                kept.update({key: known[key] for key in answers if key in known})
        return field

    @cached_property
    def structures(self) -> list[Structure]:
        return []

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
        return 0.0

    def check_order(self, order: Order) -> Refusal | None:
        return None

    def check_spell(self, spell: Spell, target: Target) -> Refusal | None:
        return None

    def model_name(self, model: Model) -> Wording:
        return say("skirmish-thing-base", id=model.id)

    @cached_property
    def ground(self) -> Ground:
        return ground_of(self.state.terrain)

    @cached_property
    def units(self) -> Mapping[str, Unit]:
        return {unit.id: unit for unit in self.state.units}

    @cached_property
    def models(self) -> dict[str, Model]:
        return {model.id: model for model in self.state.models}

    @cached_property
    def bases(self) -> dict[Disc, Model]:
        return {disc(model.at, model.radius): model for model in self.state.models}

    @cached_property
    def _base_by_id(self) -> dict[str, Disc]:
        """Shapes are compared by identity, so a target's must be the very ones that `bases` holds."""
        return {model.id: base for base, model in self.bases.items()}

    @cached_property
    def _rosters(self) -> dict[str, list[Model]]:
        rosters: dict[str, list[Model]] = {}
        for model in self.state.models:
            if type(model.side) is int:
                rosters.setdefault(model.unit, []).append(model)
        return rosters

    @cached_property
    def standing(self) -> dict[Area, int]:
        """The structures that have not fallen, with their indices."""
        return {each.base: index for index, each in enumerate(self.structures) if each.health}

    @cached_property
    def walls(self) -> list[Shape]:
        """What nobody may enter."""
        return [*self.standing, *self.ground.impassable]

    def models_of(self, unit: str) -> list[Model]:
        """A unit's living models. The first leads."""
        return self._rosters.get(unit, [])

    def units_of(self, seat: int) -> list[Unit]:
        """A seat's units that are on the table."""
        return [unit for unit in self.state.units if unit.side == seat and unit.id in self._rosters]

    def yet_to_act(self, seat: int) -> list[Unit]:
        return [unit for unit in self.units_of(seat) if not unit.acted]

    def modifier(self, unit: str, stat: Stat) -> int:
        modifiers = self.units[unit].modifiers
        return sum(each.by for each in modifiers if each.stat == stat) if modifiers else 0

    def stat(self, model: Model, stat: Stat) -> int:
        """A profile's value, with any spell on the unit."""
        value: int = getattr(self.profile(model), stat)
        return value if model.is_neutral else max(value + self.modifier(model.unit, stat), 0)

    def move_of(self, unit: str) -> float:
        return max(self.units[unit].move + self.modifier(unit, "move"), 0.0)

    def over_edge(self, at: Point, radius: float) -> float:
        """How far a base sticks out from the table; 0 if it does not."""
        width, height = self.state.table
        if radius <= at[0] <= width - radius and radius <= at[1] <= height - radius:
            return 0.0
        return -rectangle(0, 0, width, height).margin(at, radius)

    def foes_at(self, side: int | str, at: Point, radius: float) -> list[Model]:
        """The models of other sides that a base would touch there."""
        return [model for model in self._touched(self.bases, at, radius) if model.side != side]

    def structures_at(self, at: Point, radius: float) -> list[int]:
        close = near(self.standing, at, radius + CONTACT)
        return [self.standing[base] for base in close if base.gap(at, radius) <= CONTACT]

    def touching(self, model: Model) -> list[Model]:
        if model.id not in self._touching:
            comrades = self.models_of(model.unit)
            self._find_contacts(comrades if model in comrades else [model])
        return self._touching[model.id]

    def _find_contacts(self, comrades: Sequence[Model]) -> None:
        """The table is sifted once for a whole unit."""
        first = comrades[0]
        spread = max(dist(first.at, each.at) + each.radius for each in comrades) + CONTACT
        foes = [base for base in near(self.bases, first.at, spread) if self.bases[base].side != first.side]
        for each in comrades:
            self._touching[each.id] = self._touched(foes, each.at, each.radius) if foes else []

    def _touched(self, bases: Iterable[Disc], at: Point, radius: float) -> list[Model]:
        close = near(bases, at, radius + CONTACT)
        return [self.bases[base] for base in close if base.gap(at, radius) <= CONTACT]

    def touched_by(self, models: Iterable[Model]) -> list[Model]:
        return list({foe.id: foe for model in models for foe in self.touching(model)}.values())

    def engaged(self, unit: str) -> bool:
        return any(self.touching(model) for model in self.models_of(unit))

    def leg_cost(self, start: Point, end: Point) -> float:
        """A leg's length, with the surcharge for difficult terrain (B6). It is not rounded."""
        slowed = travel_in(self.ground.difficult, start, end)
        return dist(start, end) + slowed * (self.options.difficult_factor - 1)

    def route_cost(self, start: Point, route: Sequence[Point]) -> float:
        return cm(fsum(self.leg_cost(*leg) for leg in pairwise([start, *route])))

    def sees(self, model: Model, seen: Model) -> bool:
        return self._sees(model, seen.at, self.profile(seen).size, list(self.standing))

    def sees_structure(self, model: Model, index: int) -> bool:
        others = [base for base, each in self.standing.items() if each != index]
        return self._sees(model, self.structures[index].at, self.structures[index].size, others)

    def _sees(self, model: Model, at: Point, size: int, structures: list[Area]) -> bool:
        tallest = max(size, self.profile(model).size)
        screens = [
            area
            for area, piece in self.ground.pieces.items()
            if piece.size > tallest and not area.holds(model.at) and not area.holds(at)
        ]
        return in_sight([*structures, *screens], model.at, at)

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
            model = next(iter(self.models_of(name)), None)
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
        return min(shape.gap(model.at, model.radius) for shape in self.shapes_of(target))

    def name_of(self, shape: Shape) -> Wording:
        """What a message calls a base, a structure or a piece of terrain."""
        if isinstance(shape, Disc):
            return self.model_name(self.bases[shape])
        assert isinstance(shape, Area)
        if shape in self.standing:
            return self.structures[self.standing[shape]].name
        return say("skirmish-thing-terrain", name=place_name(self.ground.pieces[shape].name))


F = TypeVar("F", bound=Field)
"""A scenario's own field."""
