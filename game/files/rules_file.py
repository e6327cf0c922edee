"""A house-rules file that is being changed. Whatever is not changed stays as it was written."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from game.core.box import Box
from game.core.effects import Component
from game.core.house_rules import Counter, Rule
from game.core.names import find_name, plain
from game.core.options import declared_options
from game.core.protocol import Json
from game.core.renaming import Renaming, S
from game.files.house_rules import (
    ACTIONS,
    COUNTERS,
    RULE_TABLES,
    RULES,
    HouseRules,
    find_component,
    house_rules_in,
    read_document,
)
from game.files.language.writing import as_declared, as_written
from game.files.named_pictures import kept_beside, picture_keys, picture_path
from game.files.option_values import OptionValues, find_seat_file, from_text, seat_file_names
from game.files.own_files import write_toml
from game.files.spreadsheets.documents import SHEET
from game.files.spreadsheets.linked import PICTURES
from game.files.toml.converter import as_text
from game.files.toml.reader import Entry

LONGEST_TITLE = 60
Invention = Component | Rule | Counter


class Put(Struct, frozen=True):
    """An entry to add, or to put in the place of `old`. One that `is_unchanged` keeps its spelling."""

    table: str
    entry: Json
    old: Invention | None = None
    is_unchanged: bool = False


def uses(thing: Invention, box: Box, table: str, name: str) -> bool:
    """Whether it names that entry of a table."""
    return Renaming(box, table, name, "").applied_to(thing) != thing


class RulesFile:
    """With no `source`, it starts empty. `written` stands for the file. Every method may raise Fault."""

    def __init__(self, box: Box, source: Path | None, written: Entry | None = None) -> None:
        self.box = box
        self.source = source
        self.before = written or (read_document(source, box) if source else Entry({}))
        house_rules_in(self.before, box)
        self._understood: tuple[str, HouseRules] | None = None
        self.document: Json = {"game": box.name, "name": "", "options": {}}
        self.document |= {plain(key): deepcopy(entry.value) for key, entry in self.before.pairs()}
        listed = [kind.table for kind in box.declared if kind.table in self.document]
        for table in (*RULE_TABLES, *(kind.table for kind in box.components), *listed):
            self.document[table] = [each.value for each in Entry(self.document.get(table, [])).items()]

    def understood(self) -> HouseRules:
        """What the file would mean if it were saved now. It is read again only once it has changed."""
        contents = repr((self.source, self.document))
        if self._understood is None or self._understood[0] != contents:
            rules = house_rules_in(self.as_read(), self.box)
            options = (replace(each, file=self.source) for each in rules.options)
            OptionValues(self.box, rules.components, rules.counters).apply(options)
            self._understood = contents, rules
        return self._understood[1]

    def as_read(self) -> Entry:
        """As the readers would be given it if it were saved now."""
        return Entry(self.document, file=self.source)

    def entries(self, table: str) -> list[Invention]:
        """The file's own components or rules, in its order. A rule that it does not name has no name here."""
        rules = self.understood()
        if table == COUNTERS:
            return list(rules.counters)
        if table in (RULES, ACTIONS):
            listed = (each for each in rules.rules if each.is_action == (table == ACTIONS))
            pairs = zip(listed, self.document[table], strict=True)
            return [rule if Entry(raw).find("name") else replace(rule, name="") for rule, raw in pairs]
        kind = next(each for each in self.box.components if each.table == table)
        names = (Entry(raw).find("name") for raw in self.document[table])
        found = (find_component(as_text(name), kind, rules.components[table]) for name in names if name)
        return [each for each in found if each]

    def put(self, table: str, entry: Json, old: Invention | None) -> int:
        """Returns its index."""
        return self.put_all([Put(table, entry, old)])[0]

    def put_all(self, puts: Sequence[Put]) -> list[int]:
        """They need only make sense together. What uses one of them follows a change of its name."""
        places = [self._index_of(each.table, each.old) if each.old else None for each in puts]
        sizes = {each.table: len(self.document[each.table]) for each in puts}
        self._follow_names(puts)
        indexes = []
        for put, place in zip(puts, places, strict=True):
            entries = self.document[put.table]
            index = len(entries) if place is None or place == sizes[put.table] else place
            self._forget_count(put.table, put.entry.get("name", ""))
            if put.old and index < len(entries):
                self._forget_count(put.table, put.old.name)
            if not put.is_unchanged or index == len(entries):
                entries[index : index + 1] = [put.entry]
            indexes.append(index)
        return indexes

    def _follow_names(self, puts: Sequence[Put]) -> None:
        names = ((each.table, each.old.name, each.entry.get("name", "")) for each in puts if each.old)
        renamings = [
            Renaming(self.box, table, old, new) for table, old, new in names if old and new and old != new
        ]
        if renamings:
            self.rename(renamings)

    def rename(self, renamings: Sequence[Renaming]) -> None:
        """Wherever the old names are used."""

        def renamed(thing: S) -> S:
            for each in renamings:
                thing = each.applied_to(thing)
            return thing

        tables = (RULES, ACTIONS, *(kind.table for kind in self.box.components))
        inventions = {table: self.entries(table) for table in tables}
        for table, declared in self.understood().declared.items():
            for index, entry in enumerate(declared):
                if renamed(entry) != entry:
                    entries = self.document[table]
                    entries[index] = as_declared(renamed(entry), self.box, entries[index])
        for table, things in inventions.items():
            for index, thing in enumerate(things):
                if renamed(thing) != thing:
                    self.document[table][index] = as_written(renamed(thing), self.box)

    def remove(self, table: str, old: Invention) -> int:
        """Returns the index that it had."""
        index = self._index_of(table, old)
        del self.document[table][index : index + 1]
        self._forget_count(table, old.name)
        return index

    def set_options(self, changes: Mapping[str, Any], usual: Mapping[str, Any]) -> None:
        """An option that is back at its `usual` value leaves the file."""
        options = self.document["options"]
        for key, value in changes.items():
            if isinstance(value, dict):
                counts = self._counts(key)
                counts.update({find_name(name, counts) or name: count for name, count in value.items()})
            elif key in usual and value == usual[key]:
                options.pop(find_name(key, options), None)
            else:
                options[find_name(key, options) or key] = value

    def lists_seat_files(self) -> bool:
        return bool(self.box.seat_files and find_name(self.box.seat_files.option, self.document["options"]))

    def save(self, path: Path) -> None:
        """Nothing is written unless it can be read again."""
        self.understood()
        if self.source and self.source.parent != path.parent and self.lists_seat_files():
            self._anchor_seat_files(self.source.parent)
        options = {key: value for key, value in self.document["options"].items() if value != {}}
        document = deepcopy(self.document) | {"options": options}
        self._bring_pictures(document, path)
        self._anchor_sheets(document, path)
        write_toml(path, {key: value for key, value in document.items() if value}, self.before)

    def _bring_pictures(self, document: Json, path: Path) -> None:
        """Those that are new, or all of them if the file goes to another folder."""
        stays = self.source and self.source.parent == path.parent
        known = {table[key] for table, key in picture_keys(self.before.value)} if stays else set()
        for table, key in picture_keys(document):
            if table[key] not in known:
                table[key] = kept_beside(picture_path(table[key].strip(), self.source), path)

    def _anchor_sheets(self, document: Json, path: Path) -> None:
        """A copy in another folder must still find the sheets and folders of its decks."""
        if self.box.sheet and self.source and self.source.parent != path.parent:
            for deck in document.get(self.box.sheet.within, ()):
                for key in (each for each in deck if plain(each) in (SHEET, PICTURES) and deck[each]):
                    deck[key] = picture_path(str(deck[key]).strip(), self.source).absolute().as_posix()

    def _index_of(self, table: str, old: Invention | None) -> int:
        """The file may have been edited since `old` was read from it. Past the end if it has gone."""
        entries = self.entries(table)
        if old in entries:
            return entries.index(old)
        names = [each.name for each in entries]
        return names.index(old.name) if old and old.name and old.name in names else len(entries)

    def _option(self, key: str) -> tuple[str, Entry]:
        """An option's key as the file spells it, and its value as a table or a list even if it is text."""
        options = self.document["options"]
        spelling = find_name(key, options) or key
        declared = next(each for each in declared_options(self.box.options) if each.key == key)
        return spelling, from_text(Entry(options.get(spelling, {})), declared)

    def _counts(self, key: str) -> Json:
        spelling, entry = self._option(key)
        counts: Json = entry.value
        self.document["options"][spelling] = counts
        return counts

    def _forget_count(self, table: str, name: str) -> None:
        """A count among the options would outrank the component's own, or name one that has gone."""
        for kind in self.box.components:
            if kind.table == table and kind.counted_by:
                counts = self._counts(kind.counted_by)
                counts.pop(find_name(name, counts) or "", None)

    def _anchor_seat_files(self, folder: Path) -> None:
        """A copy in another folder must still find the armies that lie beside the original."""
        assert self.box.seat_files is not None
        spelling, entry = self._option(self.box.seat_files.option)
        names = seat_file_names(
            self.box.name, self.understood().components.get(self.box.seat_files.option, ())
        )
        written = [str(each.value).strip() for each in entry.items()]
        paths = (None if find_name(each, names) else find_seat_file(each, folder) for each in written)
        anchored = [str(path.resolve()) if path else each for each, path in zip(written, paths, strict=True)]
        self.document["options"][spelling] = anchored
