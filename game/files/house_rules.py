"""House-rules files: options, counters, rules, and components that join or replace the shipped ones."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import TypeVar

from msgspec import Struct, field
from msgspec.structs import replace

from game.catalogue import game_class, game_name
from game.core.box import Box, ComponentKind, Declared
from game.core.conditions import OPPONENT, counts_in
from game.core.effects import Component
from game.core.house_rules import Counter, Rule, counts_read_by
from game.core.messages import Fault, Message, say
from game.core.names import find_name, plain
from game.files.folders import ASSETS
from game.files.language.effects import Mention
from game.files.language.rules import LONGEST_NAME, SAFE_NAME, RuleReader, read_counters
from game.files.language.writing import as_written
from game.files.named_pictures import NamedPictures
from game.files.spreadsheets import is_spreadsheet
from game.files.spreadsheets.documents import sheet_document, warnings_of
from game.files.spreadsheets.linked import Links
from game.files.spreadsheets.tables import Table, read_tables
from game.files.toml.converter import as_text, fields_of
from game.files.toml.reader import Entry, read_toml, shortened

MOST_COMPONENTS = 200
LOOKS = {"picture", "text", "text_fr"}
COUNTERS, RULES, ACTIONS = RULE_TABLES = ("counters", "rules", "actions")

Named = TypeVar("Named", bound=Struct)
Components = dict[str, dict[str, Component]]
"""By table, then by name."""


class HouseRules(Struct, frozen=True):
    """`components` holds all that are in force, the shipped ones included. `document` is the file.

    `sources` are the spreadsheets and the folders of pictures that it names.
    """

    components: Components
    name: str = ""
    options: list[Entry] = field(default_factory=list)
    counters: tuple[Counter, ...] = ()
    rules: tuple[Rule, ...] = ()
    name_fr: str = ""
    mentions: list[Mention] = field(default_factory=list)
    pictures: NamedPictures = field(default_factory=dict)
    document: Entry = Entry({})
    declared: dict[str, tuple[Struct, ...]] = field(default_factory=dict)
    sources: tuple[Path, ...] = ()
    warnings: tuple[Message, ...] = ()


def read_document(path: Path, box: Box) -> Entry:
    """A TOML file, or a spreadsheet as the TOML file that it stands for in that game."""
    return document_of_tables(read_tables(path), path, box) if is_spreadsheet(path) else read_toml(path)


def document_of_tables(tables: Sequence[Table], path: Path, box: Box) -> Entry:
    def shipped(name: str) -> Component | None:
        kind = next(each for each in box.components if box.sheet and each.table == box.sheet.table)
        return find_component(name, kind, _shipped_rules(box.name).components[kind.table])

    return sheet_document(tables, path, box, shipped)


def files_read(path: Path, box: Box) -> list[Path]:
    """The house rules, and every sheet, folder and picture that they name, there or not. Raises Fault."""
    rules = read_house_rules(path, box)
    return list(dict.fromkeys([path, *rules.sources, *filter(None, rules.pictures.values())]))


def read_house_rules(path: Path | None, box: Box, base: HouseRules | None = None) -> HouseRules:
    """The shipped rules, or else a scenario's as `base`, with a file's on top."""
    return house_rules_in(read_document(path, box), box, base) if path else base or _shipped_rules(box.name)


def house_rules_in(document: Entry, box: Box, base: HouseRules | None = None) -> HouseRules:
    rules = _applied(document, box, base or _shipped_rules(box.name), own_spelling=False)
    return replace(rules, document=document)


def declared_game(document: Entry) -> str | None:
    """The game that a file says it is for."""
    entry = document.find("game")
    if entry is None:
        return None
    spelling = as_text(entry)
    try:
        return game_name(shortened(spelling))
    except Fault as error:
        raise entry.located(error.message) from error


def check_game(document: Entry, box: Box, is_scenario: bool = False) -> None:
    """Games that read each other's armies and spells still keep their scenarios apart."""
    found = declared_game(document)
    is_scenario |= any(document.find(kind.table) for kind in box.declared)
    if found not in (None, box.name, *(() if is_scenario else box.also_reads)):
        entry = document.find("game") or document
        raise entry.located(say("file-of-other-game", found=found, wanted=box.name))


def seat_file_marker(document: Entry, box: Box) -> Entry | None:
    """The key that tells a seat's file, such as an army, from house rules."""
    return document.find(box.seat_files.marker) if box.seat_files else None


def find_component(spelling: str, kind: ComponentKind, known: Mapping[str, Component]) -> Component | None:
    """A known one, or else one that its name alone describes, in whichever case it is typed."""
    if name := find_name(spelling, known):
        return known[name]
    word = "".join(spelling.split())
    described = kind.from_name and (kind.from_name(word.upper()) or kind.from_name(word.lower()))
    return known.get(described.name, described) if described else None


@cache
def _shipped_rules(game: str) -> HouseRules:
    box = game_class(game).box
    rules = HouseRules({kind.table: {} for kind in box.components})
    for name in box.shipped:
        rules = _applied(read_toml(ASSETS / name), box, rules, own_spelling=True)
    return replace(rules, name="")


def _applied(document: Entry, box: Box, base: HouseRules, own_spelling: bool) -> HouseRules:
    check_game(document, box)
    if box.seat_files and (marker := document.find(box.seat_files.marker)):
        raise marker.fault("rules-is-seat-file", option=box.seat_files.option)
    keys = ["game", "name", "name_fr", "options", *RULE_TABLES, *(kind.table for kind in box.components)]
    keys += [kind.table for kind in box.declared]
    for key, entry in document.pairs():
        # A table may share its name with an option that lists names, as `characters` does.
        is_table = find_name(key, keys) and not (entry.value and _holds_only_text(entry))
        if not is_table and find_name(key, fields_of(box.options)):
            raise entry.fault("rules-option-outside-table")
    written = document.table(keys)
    tables = {key: written.get(key, Entry([])) for key in RULE_TABLES}
    counters = _on_top(base.counters, read_counters(tables[COUNTERS], box, _counts_in_use(base)))
    reader = RuleReader(box, counters)
    components = {table: dict(known) for table, known in base.components.items()}
    for kind in box.components:
        if kind.table in written:
            _add_components(written[kind.table], kind, reader, components[kind.table], own_spelling)
    options = [entry for _, entry in written["options"].pairs()] if "options" in written else []
    name, name_fr = (as_text(written.get(key, Entry(""))) for key in ("name", "name_fr"))
    rules = reader.rules(tables[RULES], tables[ACTIONS], name, base.rules)
    links, declared = Links(box, reader), dict(base.declared)
    for listed in (each for each in box.declared if each.table in written):
        table = written[listed.table]
        entries = links.completed(table, listed, read_declared(table, listed, reader))
        declared[listed.table] = _on_top(declared.get(listed.table, ()), entries)
    return HouseRules(
        components=components,
        name=name,
        name_fr=name_fr,
        options=base.options + options,
        counters=counters,
        rules=_on_top(base.rules, rules),
        mentions=base.mentions + reader.mentions,
        pictures=base.pictures | reader.pictures,
        declared=declared,
        sources=(*base.sources, *links.sources),
        warnings=(*base.warnings, *warnings_of(document), *links.warnings),
    )


def _counts_in_use(rules: HouseRules) -> set[str]:
    """The game's own counts that they read."""
    read = [name for rule in rules.rules for name in rule.counts_read()]
    for components in rules.components.values():
        read += (name for each in components.values() for name in counts_read_by(each.do))
    for entries in rules.declared.values():
        read += (name for each in entries for name in counts_in(getattr(each, "conditions", ())))
    return {name.removeprefix(OPPONENT) for name in read} - {each.name for each in rules.counters}


def _on_top(below: Sequence[Named], above: Sequence[Named]) -> tuple[Named, ...]:
    """One that has a name takes the place of those of that name below it."""
    replaced = {plain(each.name) for each in above if each.name}  # type: ignore[attr-defined]
    return (*(each for each in below if plain(each.name) not in replaced), *above)  # type: ignore[attr-defined]


def read_declared(table: Entry, kind: Declared, reader: RuleReader) -> tuple[Struct, ...]:
    entries, seen = [], set()
    for entry in table.items(most=kind.most):
        entries.append(reader.struct(entry, kind.type))
        if kind.is_named and plain(entries[-1].name) in seen:
            raise (entry.find("name") or entry).fault("rules-name-twice", name=entries[-1].name)
        seen.add(plain(entries[-1].name))
    return tuple(entries)


def _holds_only_text(entry: Entry) -> bool:
    return all(isinstance(each.value, str) for each in entry.items())


def _add_components(
    table: Entry, kind: ComponentKind, reader: RuleReader, known: dict[str, Component], own_spelling: bool
) -> None:
    seen = set()
    for entry in table.items():
        named = entry.find("name")
        if named is not None:
            name = as_text(named) if own_spelling else _settled_name(named, kind, known)
            if name in seen:
                raise named.fault("rules-name-twice", name=name)
            seen.add(name)
            entry = entry.holding(entry.value | {named.path[-1]: name})
        component = _read_component(entry, kind, reader, known.get(name) if named else None)
        known[component.name] = component
        table.check_count(len(known), MOST_COMPONENTS)


def _read_component(
    entry: Entry, kind: ComponentKind, reader: RuleReader, old: Component | None
) -> Component:
    """One that only gives a known component a picture or a text leaves it the rest."""
    given = {plain(key) for key, _ in entry.pairs()} if old else set()
    if old and given & LOOKS and given <= {"name", "count", *LOOKS}:
        rest = {key: each for key, each in as_written(old, reader.box).items() if key not in given}
        entry = entry.holding(rest | entry.value)
    component: Component = reader.struct(entry, kind.type)
    return component


def _settled_name(entry: Entry, kind: ComponentKind, known: Mapping[str, Component]) -> str:
    """The one spelling by which the notation calls a component."""
    text = as_text(entry)
    if found := find_component(text, kind, known):
        return found.name
    if not SAFE_NAME.fullmatch(plain(text)):
        raise entry.mismatch("rules-unsafe-name", most=LONGEST_NAME)
    return plain(text)
