"""The editor of a filter: "a unit that is yours and is in the marsh"."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from msgspec import inspect
from msgspec.structs import replace

from game.core.conditions import FILTER_NAMES, UNIT, Filter
from game.core.effects import THAT
from game.core.messages import Wording, say
from game.core.names import find_name
from game.files.toml.converter import fields_of
from game.ui.context import CONTEXT
from game.ui.kit.widget import Widget
from game.ui.screens.dialog import Entry
from game.ui.workshop.form import bare, limits_of, tool
from game.ui.workshop.popups import Number, Section
from game.ui.workshop.scope import Change, Scope, editing, entries, removal
from game.ui.workshop.sentence import Phrase, joined, part, phrase

NEAR, WITHIN = "near", "within"
USUAL_DISTANCE = 5.0
DEEPEST = 2


class FilterEditor:
    """Its traits are the fields of `Filter`, each worded by the text `core-filter-KEY`."""

    def __init__(self, scope: Scope, depth: int = 0) -> None:
        self.scope = scope
        self.depth = depth

    def phrase(self, key: str, wanted: Filter, change: Change[Filter], every: bool = False) -> Phrase:
        """It starts with "a unit" or "every unit", and ends with a button that adds a trait."""
        given = (name for name, field in _traits().items() if _has(wanted, field))
        traits = joined(
            (self._trait(f"{key}-{each}", each, wanted, change) for each in given), "workshop-and"
        )
        offered = list(self._new_traits(f"{key}-add", wanted, change))
        offer = partial(self.scope.pick, f"{key}-add", Section(offered, say("workshop-a-unit-that")))
        add = [tool(f"{key}-add", "plus", say("workshop-add-trait"), offer)] if offered else []
        text = "core-units-every" if every else "core-units"
        return [*(phrase(text, traits=traits) if traits else phrase(f"{text}-any")), *add]

    def _values(self, name: str, given: tuple[str, ...] = ()) -> Mapping[str, Wording] | None:
        """What a trait that takes a list may hold. None is any text."""
        shape = bare(fields_of(Filter)[name].type)
        if isinstance(shape, inspect.VarTupleType) and isinstance(shape.item_type, inspect.LiteralType):
            return {
                str(each): say(f"core-filter-{name}-{each}", fallback=say(f"workshop-{name}-{each}"))
                for each in shape.item_type.values
            }
        if name not in FILTER_NAMES:
            return None
        absent = [UNIT] * (not self.scope.has_unit) + [THAT] * (not self.scope.event and self.scope.in_rule)
        names = self.scope.names(FILTER_NAMES[name]).items()
        return {each: title for each, title in names if each not in absent or find_name(each, given)}

    def _new_traits(self, key: str, wanted: Filter, change: Change[Filter]) -> Iterator[Entry]:
        for name, field in _traits().items():
            if _has(wanted, field):
                continue
            shape, edit = bare(field.type), _editing(wanted, name, change)
            if isinstance(shape, inspect.BoolType):
                yield from entries(_statements(name), None, edit, f"trait-{name}")
            elif isinstance(shape, inspect.StructType):
                if self.depth < DEEPEST:
                    yield Entry(f"trait-{name}", say("workshop-trait-not"), partial(edit, Filter()))
            elif not isinstance(shape, inspect.VarTupleType):
                label = say(f"core-filter-{name}", **{name: "…"})
                yield Entry(f"trait-{name}", label, partial(edit, limits_of(shape)[0]))
            elif isinstance(shape.item_type, inspect.LiteralType):
                yield from entries(self._values(name) or {}, None, _as_list(edit), f"trait-{name}")
            elif (values := self._values(name)) != {}:
                ask = partial(self.scope.ask_name, key, values, "", _as_list(edit))
                label = say(f"workshop-trait-{name}", fallback=say(f"core-filter-{name}", names="…", only=""))
                yield Entry(f"trait-{name}", label, ask)

    def _trait(self, key: str, name: str, wanted: Filter, change: Change[Filter]) -> Phrase:
        scope, field = self.scope, fields_of(Filter)[name]
        value, edit, shape = getattr(wanted, field.name), _editing(wanted, name, change), bare(field.type)
        remove = Section([removal(partial(edit, field.default))])
        if isinstance(value, bool):
            listed = Section(entries(_statements(name), value, edit))
            return [part(key, _statements(name)[value], partial(scope.pick, key, listed, remove))]
        if isinstance(value, Filter):
            denial = part(key, say("workshop-is-not"), partial(scope.pick, key, remove))
            units = FilterEditor(scope, self.depth + 1).phrase(key, value, edit)
            return phrase("workshop-filter-not", denial=denial, units=units)
        if not isinstance(shape, inspect.VarTupleType):
            number = scope.number(key, Number(say("workshop-number"), value, limits_of(shape)), edit, remove)
            return phrase(f"core-filter-{name}", **{name: number})
        names = scope.alternatives(key, self._values(name, value), value, edit)
        if isinstance(shape.item_type, inspect.LiteralType):
            return names
        if name == NEAR:
            return phrase("workshop-filter-near", names=names, within=self._distance(key, wanted, change))
        return phrase(f"core-filter-{name}", names=names, only="")

    def _distance(self, key: str, wanted: Filter, change: Change[Filter]) -> Widget:
        limits = limits_of(bare(fields_of(Filter)[WITHIN].type))
        number = Number(say("workshop-distance"), float(wanted.within or 0), limits, is_length=True)
        own, shown = f"{key}-{WITHIN}", say("ui-number", number=CONTEXT.texts.shown(number.value))
        # The sentence has the unit after it.
        return self.scope.part(
            own, shown, partial(self.scope.ask_number, own, number, editing(wanted, change, WITHIN))
        )


def _traits() -> dict[str, inspect.Field]:
    """In the order of a filter's sentence. A distance is told with what it is from."""
    fields = fields_of(Filter)
    return {name: fields[name] for name in ("side", *fields) if name != WITHIN}


def _has(wanted: Filter, field: inspect.Field) -> bool:
    return bool(getattr(wanted, field.name) != field.default)


def _statements(name: str) -> dict[bool, Wording]:
    return {holds: say(f"core-filter-{name}", holds=holds) for holds in (True, False)}


def _as_list(change: Change[Any]) -> Change[str]:
    return lambda value: change((value,))


def _editing(wanted: Filter, name: str, change: Change[Filter]) -> Change[Any]:
    if name != NEAR:
        return editing(wanted, change, fields_of(Filter)[name].name)
    within = wanted.within if wanted.near else USUAL_DISTANCE
    return lambda near: change(replace(wanted, near=near, within=within if near else None))
