"""The skirmish's book, field and draft, with the scenario's pieces on them."""

from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Any, ClassVar, Self

from msgspec.structs import asdict, replace

from game.core.geometry import Area, Point, disc, near, rectangle
from game.core.messages import Refusal, Wording, refuse, say
from game.core.setup import Setup
from game.rules.antigemme.layout import Layout
from game.rules.antigemme.options import Options
from game.rules.antigemme.state import (
    COLUMN_IDS,
    PUPPET,
    PUPPET_UNITS,
    TERMS,
    Column,
    GemKind,
    Puppet,
    State,
    Unit,
    pairs_in,
)
from game.rules.skirmish import book, draft, field
from game.rules.skirmish.actions import Order
from game.rules.skirmish.activation import so_far, unit_refusal
from game.rules.skirmish.armies import Profile, Spell
from game.rules.skirmish.field import Structure, Target, mark_of
from game.rules.skirmish.ground import Landmark
from game.rules.skirmish.state import Activation, Model, Script

ELIXIR = "elixir"
GEM = "gem"
GEM_NAMES = (GEM, "light", "dark")


@lru_cache(maxsize=16)
def _puppet_profile(options: Options) -> Profile:
    return Profile(
        name=PUPPET,
        base=options.puppet_base,
        size=options.puppet_size,
        move=options.puppet_move,
        dice=options.puppet_dice,
        attack=options.puppet_attack,
        strength=options.puppet_strength,
        defence=options.puppet_defence,
        resilience=options.puppet_resilience,
        health=options.puppet_health,
        cost=0,
    )


class Book(book.Book):
    options: Options
    layout: Layout
    unit_type = Unit

    def __init__(self, setup: Setup) -> None:
        options = setup.options_as(Options)
        super().__init__(setup, Layout(setup.level, options))
        self.puppet = _puppet_profile(options)

    def names_of(self, unit: str) -> set[str]:
        return {unit, TERMS.neutrals} if unit in PUPPET_UNITS else super().names_of(unit)

    def names(self, kind: str) -> dict[str, Wording]:
        own = {
            "units": (TERMS.neutrals, *PUPPET_UNITS),
            "objects": (TERMS.structure, *COLUMN_IDS, *GEM_NAMES),
            "tokens": GEM_NAMES,
        }
        return super().names(kind) | self.titled(*own.get(kind, ()))

    def bare_table(self) -> State:
        columns = tuple(Column(column.at, self.options.column_ps) for column in self.layout.columns)
        return State(**asdict(super().bare_table()), columns=columns)

    def bare_field(self) -> "Field":
        return Field(self, self.bare_table())

    def column_size(self, index: int) -> int:
        drawn = self.layout.columns
        return drawn[index].size if index < len(drawn) else self.options.column_size


class Field(field.Field):
    book: Book
    options: Options
    state: State
    units: Mapping[str, Unit]

    lasting: ClassVar = {part: kept for part, kept in field.Field.lasting.items() if part != "structures"}

    def after(self, state: State) -> Self:  # type: ignore[override]
        later = super().after(state)
        if state.columns is self.state.columns and state.structures is self.state.structures:
            vars(later).update(
                {key: vars(self)[key] for key in ("structures", "standing") if key in vars(self)}
            )
        return later

    @property
    def orders(self) -> tuple[str, ...]:
        return (ELIXIR, *super().orders)

    @property
    def standing_columns(self) -> list[int]:
        return [index for index, column in enumerate(self.state.columns) if column.ps]

    @property
    def kept_clear(self) -> list[Area]:
        """A4."""
        return list(map(self.column_base, self.standing_columns))

    def room(self, unit: str) -> int:
        return super().room(unit) - len(self.units[unit].gems)

    @cached_property
    def structures(self) -> list[Structure]:
        """The columns come first."""
        columns = [self._structure(index, column) for index, column in enumerate(self.state.columns)]
        return columns + list(map(self._built, self.state.structures))

    def _structure(self, index: int, column: Column) -> Structure:
        (x, y), half = column.at, self.options.column_base / 2
        return Structure(
            id=f"column{index}",
            name=say("antigemme-thing-column", column=index),
            at=column.at,
            base=rectangle(x - half, y - half, x + half, y + half),
            size=self.book.column_size(index),
            resilience=self.options.column_resilience,
            health=column.ps,
            word=TERMS.structure,
        )

    def resilience_of(self, structure: int) -> int:
        is_column = structure < len(self.state.columns)
        return self.options.column_resilience if is_column else super().resilience_of(structure)

    def profile(self, model: Model) -> Profile:
        if not isinstance(model, Puppet):
            return self.book.profile(model.unit)
        options = self.for_unit(model.unit).options
        return self.book.puppet if options is self.book.options else _puppet_profile(options)

    def bonus(self, unit: str) -> int:
        """B13."""
        active = self.state.active
        has_drunk = active and active.unit == unit and ELIXIR in active.orders
        return self.for_unit(unit).options.elixir_bonus if has_drunk else 0

    def band_of(self, neutral: Model, attacker: str) -> Sequence[Model]:
        """A17: the puppets that fight one unit are a unit, and so are a column's free ones."""
        if not isinstance(neutral, Puppet):
            return super().band_of(neutral, attacker)
        if fought := [fighter.unit for fighter in self.touching(neutral)]:
            foes = self.touched_by(self.models_of(attacker if attacker in fought else fought[0]))
            return [foe for foe in foes if isinstance(foe, Puppet)]
        return [puppet for puppet in self.puppets_of(neutral.post or 0) if not self.touching(puppet)]

    @property
    def deployment_gap(self) -> float:
        """A4."""
        return self.options.deploy_distance

    def front_distance(self) -> float:
        return self.options.deploy_distance + self.options.column_base

    def check_order(self, order: Order) -> Refusal | None:
        """B13."""
        unit = order.unit
        if order.kind != ELIXIR:
            return super().check_order(order)
        if so_far(self, unit) != Activation(unit):
            return unit_refusal(self, unit, "B13", "elixir_too_late")
        held, cost = self.state.elixir[self.units[unit].side], self.for_unit(unit).options.elixir_cost
        return refuse("B13", "no_elixir", held=held, cost=cost) if held < cost else None

    def check_spell(self, spell: Spell, target: Target) -> Refusal | None:
        if target.models and isinstance(target.models[0], Puppet) and spell.kind == "spell":
            return refuse("A17", "puppets_immune", tuple(map(mark_of, self.shapes_of(target))))
        return None

    def model_name(self, model: Model) -> Wording:
        return (
            say("antigemme-thing-puppet", id=model.id)
            if isinstance(model, Puppet)
            else super().model_name(model)
        )

    def objects(self) -> list[Landmark]:
        radius = self.options.gem_marker / 2
        gems = (Landmark(f"{GEM}@{gem.at}", (GEM, gem.kind), disc(gem.at, radius)) for gem in self.state.gems)
        return [*super().objects(), *gems]

    def carried_by(self, unit: str) -> list[tuple[str, ...]]:
        return [*((GEM, kind) for kind in self.units[unit].gems), *super().carried_by(unit)]

    def suits(self, script: Script, unit: str) -> bool:
        return script.effect.effect != "give_gems" or self.gems_to_give(script.unit, unit) > 0

    def gems_to_give(self, giver: str, receiver: str) -> int:
        """How many the one has that the other could hold (A12)."""
        if giver == receiver or not (self.models_of(giver) and self.models_of(receiver)):
            return 0
        taker = self.units[receiver]
        return 0 if taker.routed else max(min(len(self.units[giver].gems), self.room(receiver)), 0)

    def column_base(self, index: int) -> Area:
        return self.structures[index].base

    @cached_property
    def _puppets(self) -> list[Puppet]:
        return [model for model in self.state.models if type(model) is Puppet]

    def puppets_of(self, column: int) -> list[Puppet]:
        return [puppet for puppet in self._puppets if puppet.column == column]

    def gems_held(self, seat: int) -> tuple[GemKind, ...]:
        return tuple(gem for unit in self.state.units if unit.side == seat for gem in unit.gems)

    def pairs_held(self, seat: int) -> int:
        return pairs_in(self.gems_held(seat))

    def in_zone(self, index: int, at: Point, radius: float) -> bool:
        return self.structures[index].is_nearer_than(self.options.zone, at, radius)

    def fighters_in_zone(self, index: int) -> list[Model]:
        base = self.column_base(index)
        close = (self.bases[each] for each in near(self.bases, base.centre, base.reach + self.options.zone))
        return [each for each in close if not each.is_neutral and self.in_zone(index, each.at, each.radius)]

    def pairs_to_unlock(self) -> int:
        """How many more pairs must be released before a column can fall (A13)."""
        one_fell = len(self.standing_columns) < len(self.state.columns)
        needed = self.options.second_lock if one_fell else self.options.first_lock
        return max(needed - min(self.state.released), 0)


class Draft(draft.Draft):
    options: Options
    state: State
    field: Field
    bred: Sequence[int] = ()
    """The columns at which puppets appeared as this turn started."""

    def change_column(self, index: int, **changes: Any) -> None:
        columns = list(self.state.columns)
        columns[index] = replace(columns[index], **changes)
        self.change(columns=tuple(columns))
