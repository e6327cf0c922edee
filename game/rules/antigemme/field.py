"""A state, measured: who stands where, who touches whom, and who sees what (A1, B8)."""

from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise
from math import dist, fsum
from typing import Literal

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
from game.core.messages import Wording, say
from game.rules.antigemme.armies import Profile
from game.rules.antigemme.book import Book
from game.rules.antigemme.place_names import place_name
from game.rules.antigemme.spells import Stat
from game.rules.antigemme.state import COLUMN_IDS, GemKind, Mark, Model, Piece, State, Unit, pairs_in

TOO_DEEP = -cm(OVERLAP + 0.01)
"""The least overlap that is refused, as a gap."""
LASTING = {
    "models": ("models", "bases", "_base_by_id", "_rosters", "_touching"),
    "units": ("units",),
    "columns": ("_column_bases", "standing"),
    "terrain": ("ground",),
}
"""The answers of a Field that depend on one part of the state alone."""


class Target(Struct, frozen=True):
    """A unit, a unit of puppets (A17) or a column. `id` names it in an action."""

    id: str
    kind: Literal["unit", "puppets", "column"]
    models: tuple[Model, ...] = ()
    unit: str = ""
    column: int = 0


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
    """Each answer is worked out when it is first wanted, and kept."""

    def __init__(self, book: Book, state: State) -> None:
        self.book = book
        self.options = book.options
        self.state = state
        self._touching: dict[str, list[Model]] = {}

    def after(self, state: State) -> "Field":
        """The field of a later state. What is known of the parts that have not changed still holds."""
        field = Field(self.book, state)
        known, kept = vars(self), vars(field)
        for part, answers in LASTING.items():
            if getattr(state, part) is getattr(self.state, part):
                kept.update({key: known[key] for key in answers if key in known})
        return field

    @cached_property
    def ground(self) -> Ground:
        return ground_of(self.state.terrain)

    @cached_property
    def units(self) -> dict[str, Unit]:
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
    def _column_bases(self) -> list[Area]:
        half = self.options.column_base / 2
        centres = (column.at for column in self.state.columns)
        return [rectangle(x - half, y - half, x + half, y + half) for x, y in centres]

    @cached_property
    def _rosters(self) -> dict[str, list[Model]]:
        rosters: dict[str, list[Model]] = {}
        for model in self.state.models:
            if model.column is None:
                rosters.setdefault(model.unit, []).append(model)
        return rosters

    @cached_property
    def standing(self) -> dict[Area, int]:
        """The columns that have not fallen, with their indices."""
        return {self.column_base(index): index for index, each in enumerate(self.state.columns) if each.ps}

    @cached_property
    def walls(self) -> list[Shape]:
        """What nobody may enter."""
        return [*self.standing, *self.ground.impassable]

    def models_of(self, unit: str) -> list[Model]:
        """A unit's living models. The first leads."""
        return self._rosters.get(unit, [])

    def puppets_of(self, column: int) -> list[Model]:
        return [model for model in self.state.models if model.column == column]

    def units_of(self, seat: int) -> list[Unit]:
        """A seat's units that are on the table."""
        return [unit for unit in self.state.units if unit.side == seat and unit.id in self._rosters]

    def yet_to_act(self, seat: int) -> list[Unit]:
        return [unit for unit in self.units_of(seat) if not unit.acted]

    def gems_held(self, seat: int) -> tuple[GemKind, ...]:
        return tuple(gem for unit in self.state.units if unit.side == seat for gem in unit.gems)

    def pairs_held(self, seat: int) -> int:
        return pairs_in(self.gems_held(seat))

    def profile(self, model: Model) -> Profile:
        return self.book.puppet if model.is_puppet else self.book.profile(model.unit)

    def modifier(self, unit: str, stat: Stat) -> int:
        modifiers = self.units[unit].modifiers
        return sum(each.by for each in modifiers if each.stat == stat) if modifiers else 0

    def stat(self, model: Model, stat: Stat) -> int:
        """A profile's value, with any spell on the unit."""
        value: int = getattr(self.profile(model), stat)
        return value if model.is_puppet else max(value + self.modifier(model.unit, stat), 0)

    def move_of(self, unit: str) -> float:
        return max(self.units[unit].move + self.modifier(unit, "move"), 0.0)

    def bonus(self, unit: str) -> int:
        """What elixir adds to a unit's tests just now (B13)."""
        active = self.state.active
        return self.options.elixir_bonus if active and active.unit == unit and active.elixir else 0

    def column_base(self, index: int) -> Area:
        return self._column_bases[index]

    def in_zone(self, index: int, at: Point, radius: float) -> bool:
        base, zone = self.column_base(index), self.options.zone
        return bool(near([base], at, radius + zone)) and base.gap(at, radius) < zone

    def fighters_in_zone(self, index: int) -> list[Model]:
        base = self.column_base(index)
        close = (self.bases[each] for each in near(self.bases, base.centre, base.reach + self.options.zone))
        return [each for each in close if not each.is_puppet and self.in_zone(index, each.at, each.radius)]

    def pairs_to_unlock(self) -> int:
        """How many more pairs must be released before a column can fall (A13)."""
        one_fell = len(self.standing) < len(self.state.columns)
        needed = self.options.second_lock if one_fell else self.options.first_lock
        return max(needed - min(self.state.released), 0)

    def over_edge(self, at: Point, radius: float) -> float:
        """How far a base sticks out from the table; 0 if it does not."""
        width, height = self.state.table
        if radius <= at[0] <= width - radius and radius <= at[1] <= height - radius:
            return 0.0
        return -rectangle(0, 0, width, height).margin(at, radius)

    def foes_at(self, side: int | str, at: Point, radius: float) -> list[Model]:
        """The models of other sides that a base would touch there."""
        return [model for model in self._touched(self.bases, at, radius) if model.side != side]

    def columns_at(self, at: Point, radius: float) -> list[int]:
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

    def sees_column(self, model: Model, index: int) -> bool:
        others = [base for base, each in self.standing.items() if each != index]
        return self._sees(model, self.state.columns[index].at, self.book.column_size(index), others)

    def _sees(self, model: Model, at: Point, size: int, columns: list[Area]) -> bool:
        tallest = max(size, self.profile(model).size)
        screens = [
            area
            for area, piece in self.ground.pieces.items()
            if piece.size > tallest and not area.holds(model.at) and not area.holds(at)
        ]
        return in_sight([*columns, *screens], model.at, at)

    def in_cover(self, models: Sequence[Model]) -> bool:
        sheltered = sum(any(area.holds(model.at) for area in self.ground.cover) for model in models)
        return 2 * sheltered > len(models)

    def target(self, name: str, unit: str = "") -> Target | None:
        """What a model's, a column's or a unit's id stands for, when `unit` attacks it."""
        if name in COLUMN_IDS:
            index = COLUMN_IDS.index(name)
            return Target(name, "column", column=index) if index in self.standing.values() else None
        model = self.models.get(name) or next(iter(self.models_of(name)), None)
        if model is None:
            return None
        if model.column is None:
            return Target(model.id, "unit", tuple(self.models_of(model.unit)), model.unit)
        if fought := [fighter.unit for fighter in self.touching(model)]:
            foes = self.touched_by(self.models_of(unit if unit in fought else fought[0]))
            band = [foe for foe in foes if foe.is_puppet]
        else:
            band = [puppet for puppet in self.puppets_of(model.column) if not self.touching(puppet)]
        return Target(model.id, "puppets", tuple(band), column=model.column)

    def targets(self, unit: str) -> list[Target]:
        """Every unit, unit of puppets and column on the table, once each."""
        found: list[Target] = []
        covered: set[str] = set()
        for name in [*self.models, *COLUMN_IDS]:
            if name not in covered and (target := self.target(name, unit)):
                found.append(target)
                covered.update(model.id for model in target.models)
        return found

    def shapes_of(self, target: Target) -> list[Shape]:
        if target.kind == "column":
            return [self.column_base(target.column)]
        return [self._base_by_id[model.id] for model in target.models]

    def gap_to(self, model: Model, target: Target) -> float:
        return min(shape.gap(model.at, model.radius) for shape in self.shapes_of(target))

    def name_of(self, shape: Shape) -> Wording:
        """What a message calls a base, a column or a piece of terrain."""
        if isinstance(shape, Disc):
            return self.model_name(self.bases[shape])
        assert isinstance(shape, Area)
        if shape in self.standing:
            return say("antigemme-thing-column", column=self.standing[shape])
        return say("antigemme-thing-terrain", name=place_name(self.ground.pieces[shape].name))

    def model_name(self, model: Model) -> Wording:
        return say("antigemme-thing-puppet" if model.is_puppet else "antigemme-thing-base", id=model.id)
