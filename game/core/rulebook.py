"""The house rules in force, and all that can be asked of them without changing the game.

A *scene* is what a game shows the whole room: a view, or a state's public part. So no answer is a secret.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import lru_cache, partial
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from msgspec import Struct, field
from msgspec.structs import replace

from game.core.conditions import ANY, EVENT, NOT, OPPONENT, SOME, TESTS, Condition, Filter
from game.core.house_rules import LARGEST_MODIFIER, Counter, Rule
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


Reader = Callable[[Any, Context], Any]
"""Gives a count, or judges a condition, in a scene."""


class Rulebook(ABC, Generic[Scene]):
    """A game gives its `counts`, each of which takes a scene and a seat, and says who is ahead."""

    counts: ClassVar[Mapping[str, Callable[..., int]]]
    turn_rule: ClassVar[str]
    """The id of the game's own rule on what a seat may do in its turn."""

    def __init__(self, setup: Setup, units: Sequence[str] = ()) -> None:
        self.setup = setup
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
        self.owners = {
            each.name: seats for each in setup.rules if (seats := setup.seats_with("rules", each.name))
        }
        """The seats that have each rule that is an army's."""
        self.banning = [each for each in setup.rules if each.forbid]
        self.setting = [each for each in setup.rules if each.settings]
        self.modifying = [each for each in setup.rules if each.modify]
        self._options: dict[tuple[str, ...], Any] = {}
        self._latest_options: tuple[Scene | None, int, Any] = None, 0, None
        self._bans: dict[str, list[Rule]] = {}
        """By the verbs of which they forbid some use."""
        for rule in self.banning:
            for verb in {entry.partition(" ")[0] for entry in rule.forbid}:
                self._bans.setdefault(verb, []).append(rule)
        self._latest_bans: tuple[Scene | None, int, Collection[str]] = None, 0, ()
        self._has_units = bool(units)
        self._opponents = [setup.opponents(seat) for seat in range(self.seats)]
        self._readers: dict[str, Reader] = {}
        self._tests: dict[Condition, Reader] = {}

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

    def is_pooled(self, name: str) -> bool:
        """Whether a side's count is the sum of its seats', and not the same for all of them."""
        return name in self.counters and self.counters[name].per != "table"

    def opponents(self, seat: int) -> list[int]:
        return self._opponents[seat]

    def rivals(self, scene: Scene, seat: int) -> list[int]:
        """The opponents that have not resigned. Once all have, the game is over, and it is all of them."""
        opponents, resigned = self._opponents[seat], scene.memory.resigned
        if not resigned:
            return opponents
        return [each for each in opponents if each not in resigned] or opponents

    def last_side(self, memory: AnyMemory) -> list[int]:
        """The seats that have not resigned, if they are all of one side."""
        left = [seat for seat in range(self.seats) if seat not in memory.resigned]
        return left if len({self.teams[seat] for seat in left}) == 1 else []

    def gone(self, memory: AnyMemory) -> tuple[int, ...]:
        """The seats whose pieces have left. A resignation that ends the game leaves the table as it stood."""
        return memory.resigned[:-1] if memory.resigned and self.last_side(memory) else memory.resigned

    def teammates(self, seat: int) -> list[int]:
        return [other for other, team in enumerate(self.teams) if team == self.teams[seat] and other != seat]

    def count(self, scene: Scene, name: str, context: Context) -> Any:
        """A number, but for an event's argument, which may be anything."""
        if name not in self._readers:
            self._readers[name] = self._reader(name)
        return self._readers[name](scene, context)

    def _reader(self, name: str) -> Reader:
        """A counter outranks a count, so that a count which is added later breaks no file."""
        return self._counter_reader(self.counters[name]) if name in self.counters else self.reader(name)

    def reader(self, name: str) -> Reader:
        """Rules are judged at every step, so what a name means is worked out only once."""
        if name in self.counts:
            own_count = self.own_count
            return lambda scene, context: own_count(scene, name, context.seat)
        if name.startswith(EVENT):
            argument = name.removeprefix(EVENT)
            return lambda scene, context: context.event.get(argument)
        if name.startswith(OPPONENT):
            read = self._reader(name.removeprefix(OPPONENT))
            theirs, rivals = [Context(seat) for seat in range(self.seats)], self.rivals
            return lambda scene, context: max(
                [read(scene, theirs[each]) for each in rivals(scene, context.seat)] or [0]
            )
        if name == "seat":
            return lambda scene, context: context.seat
        return self._rank if name == "rank" else self._is_last

    def _rank(self, scene: Scene, context: Context) -> int:
        own = self.progress(scene, context.seat)
        return 1 + sum(self.progress(scene, each) > own for each in self.rivals(scene, context.seat))

    def _is_last(self, scene: Scene, context: Context) -> int:
        return int(0 < self._rank(scene, context) - 1 == len(self.rivals(scene, context.seat)))

    def _counter_reader(self, counter: Counter) -> Reader:
        """With no unit in hand, a counter of units gives the total of the seat's."""
        name = counter.name

        def of_units(scene: Any, context: Context) -> int:
            units = [context.unit] if context.unit else self.units_of(scene, context.seat)
            return sum(scene.memory.counters[name].get(unit, counter.start) for unit in units)

        if counter.per == "seat":
            return lambda scene, context: scene.memory.counters[name][context.seat]
        return of_units if counter.per == "unit" else lambda scene, context: scene.memory.counters[name]

    def holds(self, scene: Scene, conditions: Iterable[Condition], context: Context) -> bool:
        return self.failing(scene, conditions, context) is None

    def failing(self, scene: Scene, conditions: Iterable[Condition], context: Context) -> Condition | None:
        """The first that does not hold."""
        for each in conditions:
            test = self._tests.get(each) or self._tests.setdefault(each, self._test(each))
            if not test(scene, context):
                return each
        return None

    def _test(self, condition: Condition) -> Reader:
        name, number, compare = condition.count, condition.number, TESTS[condition.sign]
        if name in (ANY, NOT) or condition.unit is not None:
            return partial(self._group_holds, condition)
        read = self._reader(name)
        wanted: Reader = self._reader(condition.other) if condition.other else lambda scene, context: number
        if name.startswith(EVENT) or condition.other.startswith(EVENT):
            return lambda scene, context: _agrees(read(scene, context), condition, wanted(scene, context))
        if condition.other:
            return lambda scene, context: compare(read(scene, context), wanted(scene, context))
        return lambda scene, context: compare(read(scene, context), number)

    def _group_holds(self, condition: Condition, scene: Scene, context: Context) -> bool:
        if condition.unit is None:
            return any(self.holds(scene, part, context) for part in condition.parts) == (
                condition.count == ANY
            )
        units = self.on_table(scene) if condition.count == SOME else filter(None, [context.unit])
        return any(self.matches(scene, condition.unit, unit, context) for unit in units)

    def applies(self, scene: Scene, rule: Rule, context: Context) -> bool:
        """Whether a standing rule or an action holds for a seat, and for the unit in hand."""
        if rule.units and not (context.unit and self.matches(scene, rule.units, context.unit, context)):
            return False
        is_for_own_units = context.unit and not rule.units and rule.name in self.owners
        if is_for_own_units and context.unit not in self.units_of(scene, context.seat):
            return False
        return self.failing(scene, rule.conditions, context) is None

    def actions_of(self, seat: int) -> list[Rule]:
        return [each for each in self.actions.values() if seat in self.owners.get(each.name, (seat,))]

    def action_for(self, seat: int, name: str) -> Rule | None:
        """An army's action also answers to the name that its file gives it, where that is not another's."""
        if not self.owners:
            return self.actions.get(name)
        own = {each.name: each for each in self.actions_of(seat)}
        return own.get(name) or own.get(self.setup.name_for(seat, "rules", name))

    def banned_verbs(self, scene: Scene, seat: int) -> Collection[str]:
        """Those of which some use may be forbidden now. One decision asks many times."""
        if self._has_units:
            return self._bans
        known_scene, known_seat, verbs = self._latest_bans
        if known_scene is not scene or known_seat != seat:
            context = Context(seat)
            bans = [rule for rule in self.banning if self.failing(scene, rule.conditions, context) is None]
            verbs = {entry.partition(" ")[0] for rule in bans for entry in rule.forbid} if bans else ()
            self._latest_bans = scene, seat, verbs
        return verbs

    def ban(self, scene: Scene, seat: int, notation: str, unit: str = "") -> Refusal | None:
        """The standing rule that forbids an action. Its first word will do, where the rest is not known."""
        verb = notation.partition(" ")[0]
        if verb not in self._bans or verb not in self.banned_verbs(scene, seat):
            return None
        rest = notation.split(maxsplit=2)[1:]
        starts = {verb, f"{verb} {_plain(rest[0])}"} if rest else {verb}
        for rule in self._bans[verb]:
            if not starts.isdisjoint(rule.forbid) and self.applies(scene, rule, Context(seat, unit)):
                return refuse(rule.name, "forbidden", name=rule.title)
        return None

    def options(self, scene: Scene, seat: int) -> Any:
        """The game's options, as the standing rules have them for that seat. The last rule prevails."""
        if not self.setting:
            return self.usual_options
        known_scene, known_seat, options = self._latest_options
        if known_scene is not scene or known_seat != seat:
            context = Context(seat)
            rules = [rule for rule in self.setting if self.applies(scene, rule, context)]
            options = self.with_settings(rules) if rules else self.usual_options
            self._latest_options = scene, seat, options
        return options

    def with_settings(self, rules: Iterable[Rule]) -> Any:
        names = tuple([rule.name for rule in rules])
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
        if rule.name in self.owners and rule.once in ("game", "round", "object"):
            owners = [f"{owner}/{context.seat}" for owner in owners]
        return [self.once_key(rule, owner) for owner in owners]


def _agrees(found: Any, condition: Condition, wanted: Any) -> bool:
    """For an event's argument, which may be anything. Of a list, any one item will do."""
    if type(found) is list:
        return any(_agrees(each, condition, wanted) for each in found if type(each) is not list)
    if condition.values:
        return found is not None and _plain(str(found)) in map(_plain, condition.values)
    are_numbers = isinstance(found, int | float) and isinstance(wanted, int | float)
    return are_numbers and TESTS[condition.sign](found, wanted)


AnyRulebook = Rulebook[Any]
