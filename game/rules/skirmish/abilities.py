"""An army's own rules, actions, spells and counters join those in force, for the seats that bring it."""

from collections.abc import Iterator
from itertools import count
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import asdict, replace

from game.core.box import Box
from game.core.conditions import OWN, SOME, UNIT, Condition, Filter, Guard
from game.core.effects import Effect
from game.core.house_rules import Counter, Rule
from game.core.names import plain
from game.core.renaming import Renaming
from game.core.setup import Brought, Setup
from game.rules.skirmish.armies import Army, Profile, Spell
from game.rules.skirmish.state import MOST_SEATS

Ability = TypeVar("Ability", Rule, Counter, Spell)


def with_abilities(setup: Setup, box: Box) -> Setup:
    """Any that it had are worked out again, since its armies may have changed seats."""
    setup = setup.without_abilities()
    armies = [
        setup.seat_files[seat % len(setup.seat_files)] for seat in range(MOST_SEATS) if setup.seat_files
    ]
    for place, army in enumerate(armies):
        if isinstance(army, Army) and army.has_abilities and army not in armies[:place]:
            seats = tuple(seat for seat, each in enumerate(armies) if each == army)
            setup = Joining(setup, box, army, seats).joined()
    return setup


class Joining:
    """A name that is already taken gains a number, as a unit's id does."""

    def __init__(self, setup: Setup, box: Box, army: Army, seats: tuple[int, ...]) -> None:
        self.setup = setup
        self.army = army
        self.seats = seats
        self.own_names = {plain(each.name) for each in army.units}
        self.own_tags = {plain(tag) for each in army.units for tag in each.tags}
        self.brought: dict[str, Brought] = {}
        self.names: dict[tuple[str, str], str] = {}
        self._find_names("counters", army.counters, setup.counters)
        self._find_names("rules", (*army.rules, *army.actions), setup.rules)
        self._find_names("spells", army.spells, setup.components["spells"])
        actions = {each.name for each in army.actions}
        self.renamings = [
            Renaming(box, "actions" if table == "rules" and old in actions else table, old, new)
            for (table, old), new in self.names.items()
            if old != new
        ]

    def _find_names(self, table: str, own: tuple[Any, ...], others: tuple[Any, ...]) -> None:
        taken, written = ({plain(each.name) for each in things} for things in (others, own))
        for each in own:
            link = " " if isinstance(each, Rule) and not each.is_action else "_"
            numbered = (f"{each.name}{link}{number}" for number in count(2))
            name = each.name
            if plain(name) in taken:
                name = next(new for new in numbered if plain(new) not in taken | written)
            taken.add(plain(name))
            self.names[table, each.name] = name
            self.brought[f"{table}.{name}"] = Brought(self.seats, each.name)

    def joined(self) -> Setup:
        setup, army = self.setup, self.army
        guards = tuple(Guard("seat", "!=", seat) for seat in range(MOST_SEATS) if seat not in self.seats)
        rules = (self._own("rules", each) for each in (*army.rules, *army.actions))
        # Two seats that bring one army must not share a number.
        counters = (replace(each, per="seat") if each.per == "table" else each for each in army.counters)
        spells = (*setup.components["spells"], *(self._own("spells", each) for each in army.spells))
        return replace(
            setup,
            rules=(*setup.rules, *(replace(each, conditions=guards + each.conditions) for each in rules)),
            counters=(*setup.counters, *(self._own("counters", each) for each in counters)),
            components=setup.components | {"spells": spells},
            brought=setup.brought | self.brought,
        )

    def _own(self, table: str, ability: Ability) -> Ability:
        """What players read stays as it was written, wherever a label can say it."""
        for each in self.renamings:
            ability = each.applied_to(ability)
        name = self.names[table, ability.name]
        if name != ability.name and (not isinstance(ability, Rule) or ability.is_action):
            ability = replace(ability, label=ability.label or ability.name.replace("_", " "))
        narrowed: Ability = self._narrowed(replace(ability, name=name))
        return narrowed

    def _narrowed(self, value: Any) -> Any:
        """The army's own names and tags mean the seat's units, and not their twins across the table."""
        if isinstance(value, tuple):
            return tuple(map(self._narrowed, value))
        if not isinstance(value, Struct):
            return value
        value = replace(value, **{key: self._narrowed(each) for key, each in asdict(value).items()})
        if isinstance(value, Filter):
            return replace(
                value,
                near=tuple(OWN + each if plain(each) in self.own_names else each for each in value.near),
            )
        if isinstance(value, Effect):
            return replace(value, units=self._sided(value.units), among=self._sided(value.among))
        is_search = isinstance(value, Condition) and value.count == SOME
        return replace(value, unit=self._sided(value.unit)) if is_search else value

    def _sided(self, wanted: Filter | None) -> Filter | None:
        if wanted is None or wanted.side or not (wanted.name or wanted.tag):
            return wanted
        is_own = (
            set(map(plain, wanted.name)) <= self.own_names and set(map(plain, wanted.tag)) <= self.own_tags
        )
        return replace(wanted, side=("self",)) if is_own else wanted


def abilities_of(setup: Setup, seat: int, profile: Profile) -> list[Rule]:
    """The rules and actions of a seat's army that belong on that unit's card."""
    own = (each for each in setup.rules if seat in (setup.seats_with("rules", each.name) or ()))
    return [each for each in own if all(_may_be(profile, wanted) for wanted in _bearers(each))]


def _bearers(rule: Rule) -> Iterator[Filter]:
    """Who has a rule: the unit that it is centred on, or else those that it is about."""
    for wanted in filter(None, (rule.units, *(each.unit for each in rule.conditions if each.count == UNIT))):
        if centres := tuple(each.removeprefix(OWN) for each in wanted.near if each.startswith(OWN)):
            yield Filter(name=centres)
        elif not wanted.side or {"self", "any"}.intersection(wanted.side):
            yield wanted


def _may_be(profile: Profile, wanted: Filter) -> bool:
    """By what never changes in a battle."""
    traits = ((wanted.name, (profile.name, UNIT)), (wanted.role, (profile.role,)), (wanted.tag, profile.tags))
    if any(asked and set(map(plain, asked)).isdisjoint(map(plain, own)) for asked, own in traits):
        return False
    other = wanted.excluded
    is_certain = other is not None and other == Filter(name=other.name, role=other.role, tag=other.tag)
    return not (other and is_certain and UNIT not in other.name and _may_be(profile, other))
