"""Follows a change of name into the rules and components that use it."""

from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import asdict, replace

from game.core.box import Box
from game.core.conditions import EVENT, FILTER_NAMES, OPPONENT, Condition, Filter
from game.core.effects import NAMED_DETAILS, Component, Effect
from game.core.events import Acted, arguments_of
from game.core.house_rules import Rule
from game.core.marks import NAMES, fields_of, marks_of
from game.core.names import plain

S = TypeVar("S", bound=Struct)

COUNTERS = "counters"
KINDS_OF_DETAILS = {"counter": COUNTERS, **NAMED_DETAILS}


class Renaming(Struct, frozen=True):
    """`kind` is a table of a house-rules file, or another kind of name that `Game.names` lists."""

    box: Box
    kind: str
    old: str
    new: str

    def applied_to(self, thing: S) -> S:
        """The thing keeps its own name."""
        event = (Acted.type if thing.is_action else thing.on) if isinstance(thing, Rule) else ""
        renamed: S = self._in(thing, event)
        return renamed

    def _in(self, value: Any, event: str) -> Any:
        if isinstance(value, tuple):
            return tuple(self._in(each, event) for each in value)
        if not isinstance(value, Struct):
            return value
        inner = {name: self._in(each, event) for name, each in asdict(value).items()}
        return replace(value, **inner | self._own(value, event))

    def _own(self, thing: Struct, event: str) -> dict[str, Any]:
        if isinstance(thing, Rule):
            modify = {
                stat: self._count(by) if isinstance(by, str) else by for stat, by in thing.modify.items()
            }
            return {"forbid": tuple(map(self._ban, thing.forbid)), "modify": modify}
        if kinds := FILTER_NAMES if isinstance(thing, Filter) else getattr(thing, "name_kinds", None):
            fields = {fields_of(type(thing))[key].name: kind for key, kind in kinds.items()}
            return {name: self._names(kind, getattr(thing, name)) for name, kind in fields.items()}
        if isinstance(thing, Effect):
            details = {
                key: self._name(KINDS_OF_DETAILS.get(key), each) for key, each in thing.details.items()
            }
            return {"details": details, "count_of": self._count(thing.count_of)}
        if isinstance(thing, Component):
            kinds = {each.name: marks_of(each.type).get(NAMES) for each in fields_of(type(thing)).values()}
            return {
                key: self._named(kind, getattr(thing, key))
                for key, kind in kinds.items()
                if kind == self.kind
            }
        if not isinstance(thing, Condition):
            return {}
        arguments = arguments_of(self.box.event_type(event)) if event else {}
        argument = arguments.get(thing.count.removeprefix(EVENT))
        values = tuple(self._name(argument and argument.names, each) for each in thing.values)
        return {"count": self._count(thing.count), "other": self._count(thing.other), "values": values}

    def _names(self, kind: str, value: str | tuple[str, ...] | Filter) -> Any:
        if isinstance(value, Filter):
            return self._in(value, "")
        if isinstance(value, tuple):
            return tuple(self._names(kind, each) for each in value)
        return self._count(value) if kind == "counts" else self._name(kind, value)

    def _named(self, kind: str, value: str | Component | None) -> Any:
        """A component that has no effects stands for the one of its name."""
        if isinstance(value, Component):
            return self._in(value, "") if value.do else replace(value, name=self._name(kind, value.name))
        return value and self._name(kind, value)

    def _name(self, kind: object, name: Any) -> Any:
        is_of_kind = kind == self.kind or (kind, self.kind) == ("rules", "actions")
        return self.new if is_of_kind and plain(name) == plain(self.old) else name

    def _count(self, count: str) -> str:
        name = count.removeprefix("-").removeprefix(OPPONENT)
        family, _, thing = name.partition(".")
        if thing and self.box.named_counts.get(family) == self.kind:
            return count.removesuffix(thing) + plain(self._name(self.kind, thing))
        return count.removesuffix(name) + str(self._name(COUNTERS, name))

    def _ban(self, ban: str) -> str:
        verb, _, name = ban.partition(" ")
        return f"{verb} {self._name(self.box.verbs[verb], name)}" if name else ban
