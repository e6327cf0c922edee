"""The value of each option, from the layers that set it: defaults, level, house rules and flags.

One option may list what each seat brings, such as an army: a shipped one by name, or the player's own file.
"""

import os
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from msgspec import Struct, inspect
from msgspec.structs import asdict, replace

from game.catalogue import game_class
from game.core.box import Box
from game.core.house_rules import Counter
from game.core.level import Level
from game.core.messages import Fault, Message, say
from game.core.names import find_name, plain, suggestion
from game.core.options import MOST_COPIES, Option, declared_options
from game.core.setup import Setup
from game.core.teams import TEAMS
from game.files.abilities import ability_tables, as_fields, read_abilities
from game.files.disk import as_stored
from game.files.folders import ASSETS
from game.files.house_rules import Components, check_game, find_component, read_document
from game.files.language.effects import EffectReader
from game.files.named_pictures import NamedPictures, read_pictures
from game.files.spreadsheets import SUFFIXES, is_spreadsheet
from game.files.spreadsheets.documents import warnings_of
from game.files.toml.converter import Converter, as_text, as_whole, fields_of
from game.files.toml.reader import Entry, parse_toml, shortened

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
    keys = (key for key in level.properties if key.startswith(LEVEL_PREFIX))
    return given_options({key.removeprefix(LEVEL_PREFIX): level.properties[key] for key in keys}, file)


class OptionValues:
    """Gathers options. A later entry replaces an earlier one, but counts change one by one."""

    def __init__(
        self,
        box: Box,
        components: Components,
        counters: Sequence[Counter] = (),
        pictures: NamedPictures | None = None,
    ) -> None:
        self.box = box
        self._pictures_of_rules = pictures or {}
        self.reader = EffectReader(box, counters)
        """It reads the seats' files, whose effects may use the house rules' counters."""
        self.reader.pictures = dict(self._pictures_of_rules)
        self.components = {table: dict(known) for table, known in components.items()}
        self.seat_files: tuple[Struct | None, ...] = ()
        self._declared = {each.key: each for each in declared_options(box.options)}
        self._counted = {kind.counted_by: kind for kind in box.components if kind.counted_by}
        self._values: dict[str, Any] = {}
        for key, kind in self._counted.items():
            self._values[key] = {name: each.count for name, each in components[kind.table].items()}  # type: ignore[attr-defined]
        # A default that names components or files must be resolved to them as well.
        referring = (key for key in self._declared if key in self._counted or lists_seat_files(key, box))
        self.apply(Entry(self._declared[key].default, (key,)) for key in referring)

    def apply(self, entries: Iterable[Entry]) -> None:
        for entry in entries:
            key = entry.name_among(self._declared, str(entry.path[-1]), "rules-unknown-option")
            self._set(key, from_text(entry, self._declared[key]))

    def start_from(self, setup: Setup) -> None:
        """Its options replace the defaults, but a component that is new to it keeps its own count."""
        values = asdict(setup.options)
        for key, kind in self._counted.items():
            known = self.components[kind.table].values()
            new = (each.name for each in known if each not in setup.components[kind.table])
            values[key] = values[key] | {name: self._values[key][name] for name in new}
        self._values, self.seat_files = values, setup.seat_files

    def options(self) -> Struct:
        return self.box.options(**self._values)

    def _set(self, key: str, entry: Entry) -> None:
        if key in self._counted:
            self._set_counts(key, entry)
        elif lists_seat_files(key, self.box):
            self.reader.pictures = dict(self._pictures_of_rules)
            self.reader.warnings, self.reader.mentions = [], []
            names = seat_file_names(self.box.name, self.components.get(key, ()))
            entries = entry.items(most=self.box.most_seats)
            chosen = [read_seat_entry(each, self.box, self.reader, names) for each in entries]
            self._values[key] = tuple(name for name, _ in chosen)
            self.seat_files = tuple(content for _, content in chosen)
        else:
            seats = entry.items(most=self.box.most_seats) if key == TEAMS else ()
            if any(isinstance(each.value, list) for each in seats):
                raise entry.fault("rules-teams-by-seat")
            shape = fields_of(self.box.options)[key].type
            self._values[key] = Converter().convert(entry, shape)

    def _set_counts(self, key: str, table: Entry) -> None:
        kind = self._counted[key]
        known = self.components[kind.table]
        spellings: dict[str, str] = {}
        for spelling, entry in table.pairs():
            name = shortened(spelling)
            component = find_component(name, kind, known)
            if component is None:
                raise entry.fault("rules-unknown-component", name=name, hint=suggestion(name, known))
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
    if option.kind in ("per_seat", "teams"):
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


def lists_seat_files(key: str, box: Box) -> bool:
    return box.seat_files is not None and plain(key) == box.seat_files.option


def seat_file_names(game: str, added: Iterable[str] = ()) -> list[str]:
    """The names that the game's per-seat option accepts besides files.

    House rules have `added` those of the components in the table that is named as the option is.
    """
    kind = game_class(game).box.seat_files
    if kind is None:
        return []
    stems = sorted(path.stem for path in (ASSETS / kind.folder).glob("*.toml")) if kind.folder else []
    return list(dict.fromkeys([*kind.plain_names, *stems, *added]))


def added_names(setup: Setup) -> list[str]:
    """Those that the set-up's house rules add to `seat_file_names`."""
    kind = game_class(setup.game).box.seat_files
    return [each.name for each in setup.components.get(kind.option, ())] if kind else []


def with_seat_file(setup: Setup, path: Path) -> tuple[Setup, list[Message]]:
    """The same set-up, but for the first seat, which brings that file. With it come any warnings."""
    box = game_class(setup.game).box
    assert box.seat_files is not None
    key, reader = box.seat_files.option, EffectReader(box, setup.counters)
    reader.pictures = dict.fromkeys(setup.pictures)
    options = replace(setup.options, **{key: (str(path), *getattr(setup.options, key)[1:])})
    seat_files = (read_seat_file(path, box, reader), *setup.seat_files[1:])
    pictures, warnings = read_pictures(reader.pictures)
    setup = replace(setup, options=options, seat_files=seat_files, pictures=setup.pictures | pictures)
    return game_class(setup.game).completed(setup), [*reader.warnings, *warnings]


def read_seat_file(path: Path, box: Box, reader: EffectReader | None = None) -> Struct:
    if is_spreadsheet(path) and not (box.sheet and box.sheet.title):
        raise Fault(say("sheet-no-seat-file", game=say(f"{box.name}-title")), str(path))
    document, reader = read_document(path, box), reader or EffectReader(box)
    reader.warnings += [say("core-in-file", file=path.name, message=each) for each in warnings_of(document)]
    return seat_file_in(document, box, reader)


def seat_file_in(document: Entry, box: Box, reader: EffectReader | None = None) -> Struct:
    assert box.seat_files is not None
    check_game(document, box)
    reader, tables = reader or EffectReader(box), ability_tables(box)
    if any(map(document.find, tables)):
        rest = {key: each.value for key, each in document.pairs() if not find_name(key, tables)}
        content, abilities = seat_file_in(document.holding(rest), box, reader), read_abilities(document, box)
        reader.mentions += abilities.mentions
        return replace(content, **as_fields(abilities, box))
    if "game" not in fields_of(box.seat_files.type):
        others = {key: each.value for key, each in document.pairs() if plain(key) != "game"}
        document = document.holding(others)
    plain_file: Struct = reader.struct(document, box.seat_files.type)
    return plain_file


def read_seat_entry(
    entry: Entry, box: Box, reader: EffectReader, names: list[str]
) -> tuple[str, Struct | None]:
    """One item of the option, as its settled spelling and its file's content, if it has a file."""
    if isinstance(entry.value, Path):
        entry = entry.holding(str(entry.value))
    if name := find_name(as_text(entry), names):
        return name, _shipped(box.name, name)
    written = str(entry.value).strip()
    path = find_seat_file(written, entry.file.parent if entry.file else Path())
    if path is not None:
        return written, read_seat_file(path, box, reader)
    if Path(written).suffix or Path(written).name != written:
        raise entry.fault("rules-no-seat-file", name=written)
    raise entry.mismatch("rules-unknown-choice", hint=suggestion(shortened(written), names))


def find_seat_file(written: str, folder: Path) -> Path | None:
    """The file, even if its name has the slashes of Windows or lacks its suffix."""
    spellings = (written, written.replace("\\", "/"), *(written + each for each in (".toml", *SUFFIXES)))
    # Unlike Path.is_file, isfile never raises.
    return next(filter(os.path.isfile, (as_stored(folder / each) for each in spellings)), None)


@cache
def _shipped(game: str, name: str) -> Struct | None:
    box = game_class(game).box
    assert box.seat_files is not None
    if box.seat_files.folder is None or name in box.seat_files.plain_names:
        return None
    return read_seat_file(ASSETS / box.seat_files.folder / f"{name}.toml", box)
