"""The value of each option, from the layers that set it: defaults, level, house rules and flags."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from msgspec import Struct, inspect

from game.core.box import Box
from game.core.level import Level
from game.core.messages import Fault
from game.core.names import find_name, suggestion
from game.core.options import MOST_COPIES, Option, declared_options
from game.files.house_rules import Components, counted_component
from game.files.seat_files import read_seat_entry
from game.files.toml.converter import Converter, fields_of
from game.files.toml.reader import Entry, parse_toml, shortened
from game.files.toml.scalars import as_whole

LEVEL_PREFIX = "option."
QUOTES = "\"'"
PADDING = f"{QUOTES} _"
"""A stray space has become `_` in a key that is already in `plain` form."""
COUNT = inspect.IntType(ge=0, le=MOST_COPIES)


def given_options(options: Mapping[str, object], file: Path | None = None) -> list[Entry]:
    """Options from flags, a request or a level, where `deck.stop` is one count of `deck`."""
    entries = []
    for key, value in Entry(dict(options), file=file).pairs():
        name, dot, inner = (part.strip(PADDING) for part in key.partition("."))
        written = {inner: value.value} if dot else value.value
        entries.append(Entry(written, (name,), file))
    return entries


def level_options(level: Level, file: Path) -> list[Entry]:
    options = {
        key.removeprefix(LEVEL_PREFIX): value
        for key, value in level.properties.items()
        if key.startswith(LEVEL_PREFIX)
    }
    return given_options(options, file)


class OptionValues:
    """Gathers options. A later entry replaces an earlier one, but counts change one by one."""

    def __init__(self, box: Box, components: Components) -> None:
        self.box = box
        self.components = {table: dict(known) for table, known in components.items()}
        self.seat_files: tuple[Struct | None, ...] = ()
        self._declared = {each.key: each for each in declared_options(box.options)}
        self._counted = {kind.counted_by: kind for kind in box.components if kind.counted_by}
        self._values: dict[str, Any] = {}
        for key, kind in self._counted.items():
            self._values[key] = {name: each.count for name, each in components[kind.table].items()}  # type: ignore[attr-defined]
        self.apply(Entry(each.default, (key,)) for key, each in self._declared.items() if self._refers(key))

    def apply(self, entries: Iterable[Entry]) -> None:
        for entry in entries:
            spelling = shortened(str(entry.path[-1]))
            key = find_name(spelling, self._declared)
            if key is None:
                raise entry.fault(
                    "rules-unknown-option", name=spelling, hint=suggestion(spelling, self._declared)
                )
            self._set(key, from_text(entry, self._declared[key]))

    def options(self) -> Struct:
        return self.box.options(**self._values)

    def _refers(self, key: str) -> bool:
        """Whether the option names components or files, which its default must be resolved to as well."""
        return key in self._counted or self._lists_seat_files(key)

    def _lists_seat_files(self, key: str) -> bool:
        return self.box.seat_files is not None and key == self.box.seat_files.option

    def _set(self, key: str, entry: Entry) -> None:
        if key in self._counted:
            self._set_counts(key, entry)
        elif self._lists_seat_files(key):
            items = entry.items()
            if len(items) > self.box.most_seats:
                raise entry.fault("rules-too-many", most=self.box.most_seats)
            chosen = [read_seat_entry(each, self.box) for each in items]
            self._values[key] = tuple(name for name, _ in chosen)
            self.seat_files = tuple(content for _, content in chosen)
        else:
            shape = fields_of(self.box.options)[key].type
            self._values[key] = Converter(self.box.effects).convert(entry, shape)

    def _set_counts(self, key: str, table: Entry) -> None:
        kind = self._counted[key]
        known = self.components[kind.table]
        spellings: dict[str, str] = {}
        for spelling, entry in table.pairs():
            component = counted_component(entry, kind, known)
            if (first := spellings.setdefault(component.name, spelling)) != spelling:
                raise entry.fault("rules-key-twice", first=first)
            known[component.name] = component
            self._values[key][component.name] = as_whole(entry, COUNT)


def from_text(entry: Entry, option: Option) -> Entry:
    """Read a table or a list that is typed as text, either in TOML or with bare commas."""
    if not isinstance(entry.value, str):
        return entry
    text = entry.value.strip()
    if option.kind == "counts":
        return entry.holding(_counts_in(text, entry))
    if option.kind == "per_seat":
        return entry.holding(names_in(text))
    return entry.holding(text.strip(QUOTES))


def _counts_in(text: str, entry: Entry) -> dict[str, str]:
    counts = {}
    for part in filter(str.strip, text.removeprefix("{").removesuffix("}").split(",")):
        name, equals, count = (word.strip().strip(QUOTES) for word in part.partition("="))
        if not equals:
            raise entry.mismatch("rules-not-counts")
        if name in counts:
            raise entry.holding(count, name).fault("rules-key-twice", first=shortened(name))
        counts[name] = count
    return counts


def names_in(text: str) -> Any:
    try:
        return parse_toml(f"names = {text}")["names"]
    except Fault:
        names = text.removeprefix("[").removesuffix("]").split(",")
        return [name.strip().strip(QUOTES) for name in names if name.strip()]
