"""What house rules remember between actions, and who has resigned. Every state has it, all public."""

from collections.abc import Sequence
from typing import Annotated, Any, Generic, TypeVar

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from game.core.documents import as_json, read_as
from game.core.house_rules import Counter, Tally
from game.core.messages import fault
from game.core.names import suggestion

MOST_COMING = 500
"""Past this many, a `later` lapses."""

S = TypeVar("S")
Values = tuple[Tally, ...] | Tally | dict[str, Tally]
"""One counter's: by seat, or the table's, or by unit."""
Few = Annotated[int, Meta(ge=0, le=100_000)]


class Coming(Struct, Generic[S], frozen=True):
    """The effects of a `later`. They run once this many of their seat's turns have started."""

    turns: Few
    script: S


class Memory(Struct, Generic[S], frozen=True, omit_defaults=True):
    """`spent` has a key for each use of a rule with `once`. `acts` counts this turn's free actions.

    `resigned` has the seats that have, in the order in which they did.
    """

    counters: dict[str, Values] = field(default_factory=dict)
    spent: tuple[str, ...] = ()
    coming: Annotated[tuple[Coming[S], ...], Meta(max_length=MOST_COMING)] = ()
    acts: Few = 0
    resigned: tuple[int, ...] = ()

    def with_value(self, name: str, seat: int, unit: str, value: int) -> "Memory[S]":
        values = self.counters[name]
        if isinstance(values, tuple):
            values = (*values[:seat], value, *values[seat + 1 :])
        else:
            values = values | {unit: value} if isinstance(values, dict) else value
        return replace(self, counters=self.counters | {name: values})

    def forgetting(self, prefix: str) -> "Memory[S]":
        return replace(self, spent=tuple(key for key in self.spent if not key.startswith(prefix)))


AnyMemory = Memory[Any]
NO_MEMORY: AnyMemory = Memory()


def first_memory(counters: Sequence[Counter], seats: int, units: Sequence[str]) -> AnyMemory:
    def values(counter: Counter) -> Values:
        if counter.per == "unit":
            return dict.fromkeys(units, counter.start)
        return (counter.start,) * seats if counter.per == "seat" else counter.start

    return Memory({each.name: values(each) for each in counters}) if counters else NO_MEMORY


def moved(values: Any, was: Counter, counter: Counter) -> Any:
    """A counter's values in a document, as if it had had another start and other limits."""
    if isinstance(values, dict):
        return {unit: moved(each, was, counter) for unit, each in values.items()}
    if isinstance(values, int):
        return counter.bounded(values + counter.start - was.start)
    return [moved(each, was, counter) for each in values]


def with_memory(document: dict[str, Any], memory: AnyMemory) -> dict[str, Any]:
    """A state's or a view's keys, with `counters`, and the rest under `internal` if it has that key."""
    if memory == NO_MEMORY:
        document["counters"] = {}
        return document
    rest = as_json(memory)
    document["counters"] = rest.pop("counters", {})
    if memory.resigned:
        document["resigned"] = rest.pop("resigned")
    if memory.coming:
        document["coming"] = [
            {"seat": each.script.seat, "turns": each.turns, "source": each.script.name}
            for each in memory.coming
        ]
    if rest and "internal" in document:
        document["internal"]["memory"] = rest
    return document


def read_memory(document: dict[str, Any], first: AnyMemory, script_type: type) -> AnyMemory:
    """A counter that the document leaves out has its first value. Raises Fault."""
    internal = document.get("internal")
    stored = internal.get("memory") if isinstance(internal, dict) else None
    written = document.get("counters")
    if stored is None and not written and "resigned" not in document:
        return first
    memory: AnyMemory = read_as(stored or {}, Memory[script_type])  # type: ignore[valid-type]
    counters = dict(first.counters)
    for name, values in read_as(written or {}, dict[str, Values]).items():
        if name not in counters:
            raise fault("core-position-counter", name=name, hint=suggestion(name, counters))
        counters[name] = _fitted(name, values, counters[name])
    return replace(memory, counters=counters, resigned=read_as(document.get("resigned", ()), tuple[int, ...]))


def _fitted(name: str, values: Values, first: Values) -> Values:
    if isinstance(first, dict) and isinstance(values, dict):
        return first | values
    is_misfit = isinstance(first, tuple) and isinstance(values, tuple) and len(values) != len(first)
    if is_misfit or type(values) is not type(first):
        raise fault("core-position-counter-shape", name=name, example=str(as_json(first)).replace("'", '"'))
    return values
