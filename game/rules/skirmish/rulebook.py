"""What house rules may count in a skirmish, and what its standing rules do to a unit."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar

from game.core.conditions import ANYTHING, UNIT, Filter, all_conditions
from game.core.house_rules import Rule
from game.core.names import plain
from game.core.rulebook import Context, Reader, Rulebook
from game.rules.skirmish import filters
from game.rules.skirmish.activation import so_far
from game.rules.skirmish.book import Book
from game.rules.skirmish.field import Change, Field
from game.rules.skirmish.objectives import carried_by_side, lost_percent

PERCENT = 100


def _opponents(field: Field, seat: int) -> list[int]:
    assert field.book.rules
    return field.book.rules.rivals(field, seat)


def _lead(field: Field, seat: int) -> int:
    return field.state.vp[seat] - max(field.state.vp[each] for each in _opponents(field, seat))


def _named_count(field: Field, family: str, name: str, seat: int) -> int:
    side, state = field.book.side_of(seat), field.state
    if family == "held":
        return sum(zone.holder in side and plain(zone.name) == name for zone in state.zones)
    if family == "standing":
        return sum(each.health > 0 and plain(each.name) == name for each in state.structures)
    if family == "carried":
        return sum(name in (*names, ANYTHING) for names in carried_by_side(field, seat))
    own = [model for model in state.models if model.side in side and not field.units[model.unit].routed]
    return len(filters.in_reach(field, Filter(inside=(name,)), own, Context(seat)))


COUNTS: dict[str, Callable[[Field, int], int]] = {
    "turn": lambda field, seat: field.state.turn,
    "points": lambda field, seat: field.state.vp[seat],
    "lead": _lead,
    "units": lambda field, seat: len(field.units_of(seat)),
    "models": lambda field, seat: sum(model.side == seat for model in field.state.models),
    "opponent_units": lambda field, seat: sum(len(field.units_of(each)) for each in _opponents(field, seat)),
    "lost_percent": lost_percent,
}
UNIT_COUNTS: dict[str, Callable[[Field, str], int]] = {
    "unit_models": lambda field, unit: len(field.members(unit)),
    "unit_health": lambda field, unit: sum(model.health for model in field.members(unit)),
    "unit_power": lambda field, unit: field.units[unit].power if unit in field.units else 0,
    "moved": lambda field, unit: int(so_far(field, unit).move is not None),
    "assaulted": lambda field, unit: int(so_far(field, unit).move == "assault"),
}
"""Those of the unit in hand. With none, each gives the total for the seat's units."""
NAMED_COUNTS = {"held": "zones", "models_in": "places", "carried": "tokens", "standing": "structures"}
"""Each is followed by a name of that kind, and is the whole side's."""
POOLED = ("units", "models", "unit_models", "unit_health", "unit_power")
VERBS = dict.fromkeys(("walk", "run", "assault", "close", "shoot", "strike", "cast", "end", "target"), "")
VERBS |= {"take": "", "leave": ""}
VERBS["cast"] = "spells"


class SkirmishRulebook(Rulebook[Field]):
    """A round and a seat's turn are both a game turn."""

    counts: ClassVar[Mapping[str, Callable[[Any, int], int]]] = COUNTS
    unit_counts: ClassVar[Mapping[str, Callable[[Any, str], int]]] = UNIT_COUNTS
    turn_rule = "B4"

    def __init__(self, book: Book) -> None:
        super().__init__(book.setup, [unit.id for unit in book.units])

    def progress(self, scene: Field, seat: int) -> int:
        return scene.state.vp[seat]

    def reader(self, name: str) -> Reader:
        def of_units(scene: Field, context: Context) -> int:
            units = [context.unit] if context.unit else self.units_of(scene, context.seat)
            return sum(self.unit_counts[name](scene, unit) for unit in units)

        family, _, thing = name.partition(".")
        if thing and family in NAMED_COUNTS:
            return lambda scene, context: _named_count(scene, family, thing, context.seat)
        return of_units if name in self.unit_counts else super().reader(name)

    def is_pooled(self, name: str) -> bool:
        return name in POOLED or super().is_pooled(name)

    def may_act(self, scene: Field, seat: int) -> bool:
        return scene.state.agenda[0].kind == "activate"

    def matches(self, scene: Field, wanted: Filter, unit: str, context: Context) -> bool:
        return filters.matches(scene, wanted, unit, context)

    def units_of(self, scene: Field, seat: int) -> list[str]:
        return [unit.id for unit in scene.state.units if unit.side == seat]

    def on_table(self, scene: Field) -> list[str]:
        return list(dict.fromkeys(model.unit for model in scene.state.models))

    def actors(self, scene: Field, seat: int) -> list[str]:
        """As for any order, not a unit that is routed, or that has walked out of contact."""
        active = scene.state.active
        if active is None:
            return [unit.id for unit in scene.yet_to_act(seat) if not unit.routed]
        own = (unit for unit in scene.units_of(seat) if unit.id == active.unit)
        return [unit.id for unit in own if not (unit.routed or active.left)]

    def objects_for(self, scene: Field, rule: Rule, context: Context) -> Sequence[str]:
        """Those that the rule has the unit stand at, or else the event's, or else the unit. Unspent first."""
        asked = (each.unit for each in all_conditions(rule.conditions) if each.count == UNIT)
        wanted = filter(None, (rule.units, *asked))
        met = [name for each in wanted for name in filters.objects_met(scene, each, context)]
        met = met or [each.id for each in filters.that_object(scene, context.event)] or [context.unit]
        return sorted(dict.fromkeys(met), key=lambda name: self.once_key(rule, name) in scene.memory.spent)

    def still_allows(self, scene: Field, name: str, context: Context) -> bool:
        """Whether a unit may use an action, now that the rules on its activation have run."""
        rule, seat, unit = self.actions.get(name), context.seat, context.unit
        if rule is None or unit not in self.actors(scene, seat) or scene.ban(unit, f"act {name}"):
            return False
        is_spent = rule.once and set(self.once_keys(scene, rule, context)) <= set(scene.memory.spent)
        return not is_spent and self.applies(scene, rule, context)

    def applies(self, scene: Field, rule: Rule, context: Context) -> bool:
        return self._holder(scene, rule, context.seat, context.unit) is not None

    def _holder(self, scene: Field, rule: Rule, seat: int | None, unit: str) -> Context | None:
        """For whom a rule holds, as `seat` acts with `unit`.

        A standing rule is about the seat's own units, unless its filter gives a `side`, or names neutrals.
        It then counts once, however many seats it holds for.
        """
        wanted, is_neutral = rule.units, bool(unit) and unit not in scene.units
        reaches_others = wanted is not None and bool(wanted.side or (is_neutral and wanted.name))
        if wanted is not None and is_neutral and not reaches_others:
            return None
        is_for_anyone = seat is None or (reaches_others and not rule.is_action)
        for each in range(self.seats) if is_for_anyone else [seat or 0]:
            if super().applies(scene, rule, Context(each, unit)) and each not in scene.memory.resigned:
                return Context(each, unit)
        return None

    def options_for(self, scene: Field, seat: int | None, unit: str) -> Any:
        return self.with_settings(rule for rule in self.setting if self._holder(scene, rule, seat, unit))

    def changes(self, scene: Field, unit: str) -> list[Change]:
        seat = scene.units[unit].side if unit in scene.units else None
        found = []
        for rule in self.modifying:
            # With no filter, a rule is about a seat's own units, and neutrals have no seat.
            context = self._holder(scene, rule, seat, unit) if seat is not None or rule.units else None
            if context is not None:
                found += [Change(rule, stat, self._by(scene, rule, stat, context)) for stat in rule.modify]
        return [each for each in found if each.by]

    def _by(self, scene: Field, rule: Rule, stat: str, context: Context) -> float:
        by: float = self.modifier(scene, rule.modify[stat], context)
        if not rule.floor_percent:
            return by
        return max(by, scene.usual(context.unit, stat) * (rule.floor_percent - PERCENT) / PERCENT)
