"""The house rules in force, and all that can be asked of them without changing the game.

A *scene* is what a game shows the whole room: a view, or a state's public part. So no answer is a secret.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from msgspec import Struct, field
from msgspec.structs import replace

from game.core.conditions import ANY, EVENT, NOT, OPPONENT, SOME, TESTS, Condition, Filter
from game.core.house_rules import LARGEST_MODIFIER, Rule
from game.core.memory import AnyMemory, first_memory
from game.core.messages import Refusal, refuse
from game.core.names import plain
from game.core.setup import Setup

_plain = lru_cache(maxsize=4096)(plain)


class Remembers(Protocol):
    @property
    def memory(self) -> AnyMemory: ...


Scene = TypeVar("Scene", bound=Remembers)


class Context(Struct, frozen=True):
    """What a condition is judged for: a seat, the unit in hand if any, and the arguments of an event."""

    seat: int
    unit: str = ""
    event: Mapping[str, Any] = field(default_factory=dict)


class Rulebook(ABC, Generic[Scene]):
    """A game gives its `counts`, each of which takes a scene and a seat, and says who is ahead."""

    counts: ClassVar[Mapping[str, Callable[..., int]]]
    turn_rule: ClassVar[str]
    """The id of the game's own rule on what a seat may do in its turn."""

    def __init__(self, setup: Setup, units: Sequence[str] = ()) -> None:
        self.seats = len(setup.seats)
        self.teams = setup.teams
        self.usual_options: Any = setup.options
        self.counters = {each.name: each for each in setup.counters}
        self.first_memory = first_memory(setup.counters, self.seats, units)
        self.by_name = {each.name: each for each in setup.rules}
        self.listening: dict[str, list[Rule]] = {}
        """The triggers and reminders for each type of event, in the file's order."""
        for rule in setup.rules:
            if rule.on:
                self.listening.setdefault(rule.on, []).append(rule)
        self.actions = {each.name: each for each in setup.rules if each.is_action}
        self.banning = [each for each in setup.rules if each.forbid]
        self.setting = [each for each in setup.rules if each.settings]
        self.modifying = [each for each in setup.rules if each.modify]
        self._options: dict[tuple[str, ...], Any] = {}

    @abstractmethod
    def progress(self, scene: Scene, seat: int) -> int:
        """A seat is ahead of those that have less."""

    @abstractmethod
    def may_act(self, scene: Scene, seat: int) -> bool:
        """Whether the seat, which is to move, is at a point of its own turn that takes an `act`."""

    def own_count(self, scene: Scene, name: str, seat: int) -> int:
        return self.counts[name](scene, seat)

    def matches(self, scene: Scene, wanted: Filter, unit: str, context: Context) -> bool:
        return False

    def units_of(self, scene: Scene, seat: int) -> Sequence[str]:
        """Lost ones included."""
        return ()

    def on_table(self, scene: Scene) -> Sequence[str]:
        """The units of every side."""
        return ()

    def actors(self, scene: Scene, seat: int) -> Sequence[str]:
        """The units that could take an action now."""
        return ()

    def objects_for(self, scene: Scene, rule: Rule, context: Context) -> Sequence[str]:
        """The ids of the objects, any one of which a rule with `once = "object"` could be spent on."""
        return ()

    def opponents(self, seat: int) -> list[int]:
        return [other for other, team in enumerate(self.teams) if team != self.teams[seat]]

    def teammates(self, seat: int) -> list[int]:
        return [other for other, team in enumerate(self.teams) if team == self.teams[seat] and other != seat]

    def count(self, scene: Scene, name: str, context: Context) -> Any:
        """A number, but for an event's argument, which may be anything."""
        seat = context.seat
        if name in self.counts:
            return self.own_count(scene, name, seat)
        if name in self.counters:
            return self._counter(scene, name, context)
        if name.startswith(EVENT):
            return context.event.get(name.removeprefix(EVENT))
        if name.startswith(OPPONENT):
            name = name.removeprefix(OPPONENT)
            return max((self.count(scene, name, Context(each)) for each in self.opponents(seat)), default=0)
        if name == "seat":
            return seat
        own, opponents = self.progress(scene, seat), self.opponents(seat)
        ahead = sum(self.progress(scene, each) > own for each in opponents)
        return 1 + ahead if name == "rank" else int(0 < ahead == len(opponents))

    def _counter(self, scene: Scene, name: str, context: Context) -> int:
        """With no unit in hand, a counter of units gives the total of the seat's."""
        values = scene.memory.counters[name]
        if isinstance(values, dict):
            units = [context.unit] if context.unit else self.units_of(scene, context.seat)
            return sum(values.get(unit, self.counters[name].start) for unit in units)
        return values[context.seat] if isinstance(values, tuple) else values

    def holds(self, scene: Scene, conditions: Iterable[Condition], context: Context) -> bool:
        return self.failing(scene, conditions, context) is None

    def failing(self, scene: Scene, conditions: Iterable[Condition], context: Context) -> Condition | None:
        """The first that does not hold."""
        for each in conditions:
            if not self._holds(scene, each, context):
                return each
        return None

    def _holds(self, scene: Scene, condition: Condition, context: Context) -> bool:
        name = condition.count
        if name in (ANY, NOT):
            return any(self.holds(scene, part, context) for part in condition.parts) == (name == ANY)
        if condition.unit is not None:
            units = self.on_table(scene) if name == SOME else filter(None, [context.unit])
            return any(self.matches(scene, condition.unit, unit, context) for unit in units)
        found = self.count(scene, name, context)
        wanted = self.count(scene, condition.other, context) if condition.other else condition.number
        if type(found) is int and type(wanted) is int and not condition.values:
            return TESTS[condition.sign](found, wanted)
        return any(_agrees(each, condition, wanted) for each in (found if type(found) is list else [found]))

    def applies(self, scene: Scene, rule: Rule, context: Context) -> bool:
        """Whether a standing rule or an action holds for a seat, and for the unit in hand."""
        if rule.units and not (context.unit and self.matches(scene, rule.units, context.unit, context)):
            return False
        return self.holds(scene, rule.conditions, context)

    def ban(self, scene: Scene, seat: int, notation: str, unit: str = "") -> Refusal | None:
        """The standing rule that forbids an action. Its first word will do, where the rest is not known."""
        if not self.banning:
            return None
        verb, *rest = notation.split(maxsplit=2)
        starts = {verb, f"{verb} {_plain(rest[0])}"} if rest else {verb}
        for rule in self.banning:
            if not starts.isdisjoint(rule.forbid) and self.applies(scene, rule, Context(seat, unit)):
                return refuse(rule.name, "forbidden", name=rule.title)
        return None

    def options(self, scene: Scene, seat: int) -> Any:
        """The game's options, as the standing rules have them for that seat. The last rule prevails."""
        if not self.setting:
            return self.usual_options
        context = Context(seat)
        return self.with_settings(rule for rule in self.setting if self.applies(scene, rule, context))

    def with_settings(self, rules: Iterable[Rule]) -> Any:
        names = tuple(rule.name for rule in rules)
        if names not in self._options:
            changes = {key: value for name in names for key, value in self.by_name[name].settings.items()}
            self._options[names] = replace(self.usual_options, **changes) if names else self.usual_options
        return self._options[names]

    def modifier(self, scene: Scene, by: int | str, context: Context) -> int:
        """A value of `modify`, worked out."""
        if isinstance(by, int):
            return by
        value: int = self.count(scene, by.removeprefix("-"), context)
        return max(-LARGEST_MODIFIER, min(-value if by.startswith("-") else value, LARGEST_MODIFIER))

    def once_key(self, rule: Rule, owner: object) -> str:
        return f"{rule.once}/{owner}/{rule.name}"

    def once_keys(self, scene: Scene, rule: Rule, context: Context) -> list[str]:
        """What the memory notes when the rule is spent. It may be used for as long as one is not there."""
        owners: Sequence[object]
        match rule.once:
            case "seat" | "turn":
                owners = [context.seat]
            case "unit":
                owners = [context.unit]
            case "object":
                owners = self.objects_for(scene, rule, context)
            case _:
                owners = [""]
        return [self.once_key(rule, owner) for owner in owners]


def _agrees(found: Any, condition: Condition, wanted: Any) -> bool:
    if condition.values:
        return found is not None and _plain(str(found)) in map(_plain, condition.values)
    are_numbers = isinstance(found, int | float) and isinstance(wanted, int | float)
    return are_numbers and TESTS[condition.sign](found, wanted)


AnyRulebook = Rulebook[Any]
