"""Every number in a set-up's components, rules, objectives and seats' files, by its path in a file.

A changed entry is written out and read again, so that it is held to all that a file would be.
"""

import re
from collections import Counter as Tally
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from functools import reduce
from pathlib import Path
from typing import Any

from msgspec import Struct, inspect
from msgspec.structs import replace

from game.catalogue import game_class
from game.core.conditions import ANY, SIGN_NAMES, Condition, Filter
from game.core.effects import Choice, Component, Effect
from game.core.house_rules import Rule
from game.core.marks import LENGTH, fields_of, marks_of
from game.core.messages import Wording, fault, length, say
from game.core.names import plain
from game.core.options import declared_options
from game.core.setup import Setup
from game.core.words import either
from game.files.amending import amended
from game.files.house_rules import ACTIONS, COUNTERS, RULES
from game.files.language.rules import RuleReader, read_counters
from game.files.language.writing import as_written
from game.files.option_values import seat_file_in
from game.files.toml.reader import Entry

SIMPLE_NAME = re.compile(r"[\w+-]*[^\W\d][\w+-]*")
"""One that needs no quotes on a command line, and is not taken for a number."""
MOST_OFFERED = 3
HUGE = 10**12
WHOLE = inspect.IntType()


class Place(Struct, frozen=True):
    """The way to a value: the spellings of each step of its key, the usual one first, and the same in words.

    `path` has the attributes, keys and indices that lead there from the set-up.
    """

    steps: tuple[tuple[str, ...], ...] = ()
    words: tuple[Wording, ...] = ()
    path: tuple[str | int, ...] = ()

    def then(self, spellings: Sequence[str], word: Wording, *path: str | int) -> "Place":
        steps = (*self.steps, tuple(spellings)) if spellings else self.steps
        return Place(steps, (*self.words, word) if word else self.words, (*self.path, *path))


class Number(Struct, frozen=True):
    """`value` is None if it was left out and has no default. `option` is the one that holds it, if any."""

    place: Place
    value: float | None
    is_whole: bool = True
    is_length: bool = False
    low: float | None = None
    high: float | None = None
    option: str = ""

    @property
    def key(self) -> str:
        return ".".join(spellings[0] for spellings in self.place.steps)

    @property
    def label(self) -> Wording:
        """Its first word is its table's, which the rest makes plain."""
        return trail(self.place.words[1:])

    @property
    def shown(self) -> Wording:
        if self.value is None:
            return say("lab-key-unset")
        return length(self.value) if self.is_length else say("lab-number", value=self.value)


def trail(words: Sequence[Wording]) -> Wording:
    return reduce(lambda first, then: say("lab-key-trail", first=first, then=then), words)


def _number(place: Place, value: Any, shape: inspect.Type = WHOLE) -> Iterator[Number]:
    """Nothing, unless the shape is a number's."""
    is_length = False
    while isinstance(shape, inspect.Metadata | inspect.UnionType):
        is_length |= LENGTH in marks_of(shape)
        shape = shape.type if isinstance(shape, inspect.Metadata) else shape.types[0]
    if isinstance(shape, inspect.IntType | inspect.FloatType) and not isinstance(value, bool | str):
        yield Number(place, value, isinstance(shape, inspect.IntType), is_length, shape.ge, shape.le)


def _spellings(names: Sequence[str]) -> list[list[str]]:
    """An entry goes by its name, if that is simple and no other has it. Its number always serves."""
    names = list(map(plain, names))
    uses = Tally(names)
    return [
        [name, str(at)]
        if uses[name] == 1 and SIMPLE_NAME.fullmatch(name)
        else [str(at), *filter(None, [name])]
        for at, name in enumerate(names)
    ]


def _word(key: str) -> Wording:
    return say(f"lab-key-{key}", fallback=say(f"workshop-field-{key}", fallback=key))


class _Finder:
    def __init__(self, setup: Setup) -> None:
        self.game = game_class(setup.game)(setup)
        self.setup, self.box = setup.without_abilities(), self.game.box

    def numbers(self) -> Iterator[Number]:
        setup, top = self.setup, Place()
        for kind in self.box.components:
            table = top.then([kind.table], _word(kind.table), "components", kind.table)
            for number in self._entries(setup.components[kind.table], table):
                _, _, index, *rest = number.place.path
                if kind.counted_by and rest == ["count"]:
                    name = setup.components[kind.table][int(index)].name
                    count = getattr(setup.options, kind.counted_by).get(name, number.value)
                    yield replace(number, value=count, option=f"{kind.counted_by}.{name}")
                else:
                    yield number
        yield from self._entries(setup.counters, top.then([COUNTERS], _word(COUNTERS), COUNTERS))
        for table_name in (RULES, ACTIONS):
            own = [at for at, each in enumerate(setup.rules) if each.is_action == (table_name == ACTIONS)]
            yield from self._entries(setup.rules, top.then([table_name], _word(table_name), RULES), own)
        for key, entries in setup.declared.items():
            yield from self._entries(entries, top.then([key], _word(key), "declared", key))
        if files := self.box.seat_files:
            table = top.then([files.option], _word(files.option), "seat_files")
            stems = [Path(each).stem for each in getattr(setup.options, files.option)]
            for number in self._entries(setup.seat_files[: len(setup.seats)], table):
                first, names, *inner = number.place.steps
                names += tuple(map(plain, stems[int(number.place.path[1]) :][:1]))
                yield replace(number, place=replace(number.place, steps=(first, names, *inner)))

    def _entries(
        self, entries: Sequence[Any], place: Place, own: Sequence[int] | None = None
    ) -> Iterator[Number]:
        own = range(len(entries)) if own is None else own
        names = [_name_of(entries[at]) for at in own]
        for number, (at, spellings) in enumerate(zip(own, _spellings(names), strict=True)):
            title = self._title(entries[at]) or say("lab-key-entry", number=number + 1)
            if names[number] and names.count(names[number]) > 1:
                title = say("lab-numbered", name=title, number=names[: number + 1].count(names[number]))
            yield from self._inside(entries[at], place.then(spellings, title, at))

    def _title(self, entry: Any) -> Wording:
        if isinstance(entry, Effect):
            return say(f"workshop-effect-{entry.effect}", fallback=entry.effect)
        if isinstance(entry, Condition):
            return self._condition_title(entry)
        if hasattr(entry, "title"):
            title: Wording = entry.title() if callable(entry.title) else entry.title
            return title
        if isinstance(entry, Component):
            return self.setup.component_name(entry)
        return getattr(entry, "label", "") or _name_of(entry)

    def _condition_title(self, condition: Condition) -> Wording:
        sign = say(f"core-sign-{SIGN_NAMES[condition.sign]}")
        return say("lab-key-condition", count=self.game.words.count(condition.count), sign=sign)

    def _inside(self, thing: Any, place: Place) -> Iterator[Number]:
        if isinstance(thing, tuple):
            yield from self._entries(thing, place)
        elif isinstance(thing, Struct):
            for key, field in fields_of(type(thing)).items():
                value = getattr(thing, field.name)
                if key == "if":
                    yield from self._conditions(value, place.then([key], "", field.name))
                elif isinstance(thing, Effect) and key in ("count", "details"):
                    yield from self._of_effect(thing, key, place)
                elif isinstance(value, dict):
                    yield from self._of_standing_rule(key, value, place.then([key], "", field.name))
                elif isinstance(value, tuple | Struct):
                    word = _word(key) if key in ("weapon", "outcomes", "not") else ""
                    yield from self._inside(value, place.then([key], word, field.name))
                elif _has_a_say(thing, key):
                    word = _word(f"filter-{key}" if isinstance(thing, Filter) else key)
                    for each in _number(place.then([key], word, field.name), value, field.type):
                        yield replace(each, is_length=True) if isinstance(thing, Filter) else each

    def _of_effect(self, effect: Effect, key: str, place: Place) -> Iterator[Number]:
        kind = self.box.effects[effect.effect]
        if key == "count" and kind.counts and not effect.count_of:
            shape = inspect.IntType(ge=kind.counts[0], le=kind.counts[1])
            yield from _number(place.then([key], _word("amount"), key), effect.count, shape)
        elif key == "details" and kind.details:
            for name, field in fields_of(kind.details).items():
                yield from _number(
                    place.then([name], _word(name), key, name), effect.details.get(name), field.type
                )

    def _of_standing_rule(self, key: str, values: dict[str, Any], place: Place) -> Iterator[Number]:
        options = {each.key: each for each in declared_options(self.box.options)}
        for name, value in values.items():
            if key == "set":
                inner = place.then([name], options[name].label(self.box.name), name)
                for each in _number(inner, value, fields_of(self.box.options)[name].type):
                    yield replace(each, is_length=options[name].is_length)
            else:
                yield from _number(place.then([name], self.game.words.name("stats", name), name), value)

    def _conditions(self, conditions: Sequence[Condition], place: Place) -> Iterator[Number]:
        """Several on one count are a list."""
        counts = [each.count for each in conditions]
        for at, each in enumerate(conditions):
            inner = place.then([each.count], "", at)
            if counts.count(each.count) > 1:
                inner = inner.then([str(counts[:at].count(each.count))], "")
            if each.unit:
                yield from self._inside(each.unit, inner.then([], "", "unit"))
            elif each.parts:
                for part, tests in enumerate(each.parts):
                    spellings = [str(part)] if each.count == ANY else []
                    yield from self._conditions(tests, inner.then(spellings, "", "parts", part))
            elif not (each.values or each.other):
                shape = WHOLE if isinstance(each.number, int) else inspect.FloatType()
                yield from _number(inner.then([], self._title(each), "number"), each.number, shape)


def _name_of(entry: Any) -> str:
    name = entry.effect if isinstance(entry, Effect) else getattr(entry, "name", "")
    return entry.label if isinstance(entry, Choice) else name or getattr(entry, "kind", "")


def _has_a_say(thing: Struct, key: str) -> bool:
    """Some keys may only be written beside another."""
    if isinstance(thing, Filter):
        return bool(thing.near)
    return bool(thing.modify) if isinstance(thing, Rule) and key == "floor_percent" else True


def numbers_of(setup: Setup) -> list[Number]:
    return list(_Finder(setup).numbers())


def _spells(key: str, steps: Sequence[Sequence[str]]) -> bool:
    """`key` ends with a dot."""
    if not steps:
        return not key
    return any(key.startswith(f"{each}.") and _spells(key[len(each) + 1 :], steps[1:]) for each in steps[0])


def find_numbers(setup: Setup, key: str, options: Sequence[str] = ()) -> list[Number]:
    """All that the key names, which is several if entries share a name. A seat's file need not be named.

    Raises a Fault that offers the nearest keys, `options` among them.
    """
    numbers = numbers_of(setup)
    wanted = "".join(plain(part.strip("\"' ")) + "." for part in key.split("."))
    of_seats = [each for each in numbers if each.place.path[0] == "seat_files"]
    found = [each for each in numbers if _spells(wanted, each.place.steps)]
    if found := found or [each for each in of_seats if _spells(wanted, each.place.steps[2:])]:
        return found
    known = [*options, *(each.key for each in numbers)]
    below = [each for each in known if f".{wanted}" in f".{each}"][:MOST_OFFERED]
    nearest = below or get_close_matches(wanted[:-1], known, MOST_OFFERED, cutoff=0.5)
    offered = either(say("rules-quoted", text=each) for each in nearest) if nearest else ""
    raise fault("lab-unknown-key", name=key, nearest=offered, count=len(nearest))


def with_numbers(setup: Setup, values: Sequence[tuple[Number, float]]) -> Setup:
    """All are set before any is judged, since a counter's `start` may need its new `max`. Raises Fault."""
    changed: Any = setup.without_abilities()
    owners: dict[tuple[str | int, ...], None] = {}
    values = [(each, int(value) if value % 1 == 0 and abs(value) < HUGE else value) for each, value in values]
    for number, value in values:
        if not number.option:
            path = number.place.path
            changed = _with(changed, path, value)
            owners[path[: 2 if path[0] in (COUNTERS, RULES, "seat_files") else 3]] = None
    for owner in owners:
        changed = _with(changed, owner, _read_again(changed, owner))
    return amended(changed, None, {number.option: value for number, value in values if number.option})


def _at(holder: Any, step: str | int) -> Any:
    return getattr(holder, str(step)) if isinstance(holder, Struct) else holder[step]


def _with(holder: Any, path: Sequence[str | int], value: Any) -> Any:
    step, *rest = path
    value = _with(_at(holder, step), rest, value) if rest else value
    if isinstance(holder, Struct):
        return replace(holder, **{str(step): value})
    if isinstance(step, int):
        return (*holder[:step], value, *holder[step + 1 :])
    return holder | {step: value}


def _read_again(setup: Setup, owner: Sequence[str | int]) -> Struct:
    box, thing = game_class(setup.game).box, setup
    for step in owner:
        thing = _at(thing, step)
    reader, entry = RuleReader(box, setup.counters), Entry(as_written(thing, box))
    if isinstance(thing, Rule):
        return reader.action(entry) if thing.is_action else reader.rule(entry)
    if owner[0] == COUNTERS:
        return read_counters(entry, box)[0]
    if owner[0] == "seat_files":
        return seat_file_in(entry, box, reader)
    read: Struct = reader.struct(entry, type(thing))
    return read
