"""A sandbox's box that is being changed. Pictures are copied beside it, and sheets and folders are linked."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from itertools import count
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from game.core.house_rules import Counter
from game.core.marks import PICTURE
from game.core.messages import Message, fault
from game.core.names import plain
from game.core.protocol import Json
from game.core.setup import Seat
from game.files.disk import MEGABYTE, fill_folder, read_bytes
from game.files.house_rules import COUNTERS, RULES, read_document
from game.files.language.writing import as_written, without_blanks
from game.files.named_pictures import kept_beside, picture_path
from game.files.own_files import HOUSE_RULES, is_shipped, place_for, write_toml
from game.files.rules_file import RulesFile
from game.files.setups import open_game, setup_and_warnings
from game.files.spreadsheets.documents import SHEET
from game.files.spreadsheets.linked import PICTURES
from game.files.toml.converter import Converter
from game.files.toml.reader import Entry
from game.rules.sandbox import Sandbox
from game.rules.sandbox.box import DECKS, DECLARED

BOX = Sandbox.box
CARDS, BACK = "cards", "back"
TYPES: dict[str, type[Struct]] = {kind.table: kind.type for kind in DECLARED} | {COUNTERS: Counter}
"""Of the entries of each table that the window has forms for."""


def _respelt(entry: Entry, shape: type[Struct]) -> Json:
    """With the keys and the values as the forms expect them, however they were typed."""
    written = {plain(key) for key, _ in entry.pairs()}
    values = as_written(Converter().struct(entry, shape), BOX)
    if BOX.sheet and (cards := entry.find(CARDS)):
        values[CARDS] = [_respelt(each, BOX.sheet.type) for each in cards.items()]
    return {key: value for key, value in values.items() if key in written}


def _links(document: Json) -> Iterator[tuple[Json, str]]:
    """Each entry that names another file, and the key that does."""
    for entry in (each for table in TYPES for each in document[table]):
        for holder in (entry, *entry.get(CARDS, ())):
            yield from ((holder, key) for key in (PICTURE, BACK, SHEET, PICTURES) if holder.get(key))


class BoxFile(RulesFile):
    """It opens even if a sheet is missing or broken, so that the deck can be mended or removed."""

    def __init__(self, source: Path | None = None) -> None:
        super().__init__(BOX, None)
        self.source = source.absolute() if source else None
        self.before = read_document(self.source, BOX) if self.source else Entry({})
        self.document |= {plain(key): deepcopy(entry.value) for key, entry in self.before.pairs()}
        for table, shape in TYPES.items():
            entries = self.before.find(table) or Entry([])
            self.document[table] = [_respelt(each, shape) for each in entries.items()]
        self.document[RULES] = [each.value for each in Entry(self.document[RULES]).items()]
        self._linked = {holder[key] for holder, key in _links(self.document)}

    def take_contents(self, other: "BoxFile") -> None:
        """Those of a box that may lie in another folder, or be this one as it was."""
        self.document = deepcopy(other.document)
        if other.source != self.source:
            for holder, key in _links(self.document):
                holder[key] = other.path_of(holder[key]).absolute().as_posix()

    def path_of(self, written: str) -> Path:
        return picture_path(written, self.source)

    def as_read(self) -> Entry:
        return Entry(self._tidied(), file=self.source)

    def _tidied(self) -> Json:
        document = deepcopy(self.document)
        for table in TYPES:
            document[table] = list(map(without_blanks, document[table]))
        for deck in (each for each in document[DECKS.table] if CARDS in each):
            deck[CARDS] = list(map(without_blanks, deck[CARDS]))
        return document

    def game(self, seats: Sequence[Seat]) -> tuple[Sandbox, list[Message]]:
        """As it would be if the box were saved, and the warnings. Raises Fault."""
        things = (each for table in TYPES for each in self.document[table])
        if not all(each.get("name", "").strip() for it in things for each in (it, *it.get(CARDS, ()))):
            raise fault("sandbox-box-nameless")
        setup, warnings = setup_and_warnings(BOX.name, seats, unsaved=self.as_read())
        name = str(self.document["name"]).strip() or (self.source.stem if self.source else "")
        game = open_game(replace(setup, rules_name=name, rules_name_fr=str(self.document.get("name_fr", ""))))
        assert isinstance(game, Sandbox)
        return game, warnings

    def free_name(self, wanted: str) -> str:
        """One that nothing in the box goes by."""
        entries = [each for table in TYPES for each in self.document[table]]
        return numbered_name(wanted, [each.get(key, "") for each in entries for key in ("name", "bag")])

    def add(self, table: str, name: str, **keys: object) -> Json:
        entry: Json = {"name": self.free_name(name), **keys}
        self.document[table].append(entry)
        return entry

    def target(self, usual_title: str) -> Path:
        """The user's own file, or else a new one in their folder."""
        return place_for(self.source, HOUSE_RULES, str(self.document["name"]).strip() or usual_title)

    def save(self, path: Path) -> None:
        """Nothing is written unless it can be played. Raises Fault."""
        self.game([Seat()])
        document, stays = self._tidied(), self.source and self.source.parent == path.parent
        for holder, key in _links(document):
            if not (stays and holder[key] in self._linked):
                keep = kept_beside if key in (PICTURE, BACK) else _linked_from
                holder[key] = keep(self.path_of(holder[key]), path)
        write_toml(path, {key: value for key, value in document.items() if value}, self.before)


def numbered_name(wanted: str, taken: Sequence[str]) -> str:
    known = set(map(plain, taken))
    names = (f"{wanted} {number}" if number > 1 else wanted for number in count(1))
    return next(each for each in names if plain(each) not in known)


def _linked_from(linked: Path, box: Path) -> str:
    """A shipped sheet is copied to a folder of the box's name, where its user may edit it."""
    if is_shipped(linked) and linked.is_file():
        linked = fill_folder(box.with_suffix(""), {linked.name: read_bytes(linked, MEGABYTE)}) / linked.name
    linked, top = linked.resolve(), box.parent.resolve()
    return (linked.relative_to(top) if linked.is_relative_to(top) else linked).as_posix()
