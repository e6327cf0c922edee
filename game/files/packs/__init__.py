"""Scenario packs: one zip file, ours or one zipped by hand, with a level and all that it needs.

For a game that has no levels, the house rules take the level's place.

Writing one and opening one both gather its files in a `Bundle`, under names of our own and with every
path rewritten to those names. So a path that a stranger wrote is never followed.
"""

import re
import tempfile
from collections.abc import Container, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path, PurePosixPath

from game.catalogue import CATALOGUE, game_class, game_name, games_with
from game.core.box import Box
from game.core.level import SCENARIO, scenario_of
from game.core.messages import Fault, Message, fault, say
from game.core.names import find_name
from game.files.disk import MEGABYTE, disk_faults, naming_file, write_atomically
from game.files.folders import portable
from game.files.house_rules import declared_game, document_of_tables, house_rules_in, seat_file_marker
from game.files.kinds import check_output, game_of_document, identify, syntax_of
from game.files.language.effects import EffectReader
from game.files.named_pictures import picture_keys
from game.files.option_values import LEVEL_PREFIX, given_options, lists_seat_files, names_in, seat_file_names
from game.files.own_files import Pack, keep_files
from game.files.packs.archive import Archive, Disk, Source, check_totals, zipped
from game.files.packs.decks import written_out
from game.files.pictures import image_size
from game.files.setups import level_and_rules, level_of_scenario, make_setup, read_level_file
from game.files.spreadsheets import SUFFIXES as SHEET_SUFFIXES
from game.files.spreadsheets import is_spreadsheet
from game.files.spreadsheets.documents import game_of_tables, suits, warnings_of
from game.files.spreadsheets.tables import LARGEST_WORKBOOK, Table, tables_in
from game.files.texts import located
from game.files.tiled.markup import FILE_BYTES, Budget, Node, as_xml, descendants, parse_tree, quoted
from game.files.tiled.properties import picture_property, read_properties, set_property
from game.files.toml.reader import LARGEST_FILE, Entry, read_toml, toml_in
from game.files.toml.writer import toml_text

ART = "art"
LINKS = {"tileset": ("source", "tileset"), "object": ("template", "template"), "image": ("source", "image")}
"""For a tag, the attribute in which it names a file, and what that file is."""

SVG_LINK = re.compile(rb"""<(?:\w+:)?(?:image|use|feImage)\b[^<>]*?href\s*=\s*["'](?!#|data:)""")

SUFFIX = ".zip"

MOST_NAMED = 5


def read_document(source: Source, path: Path) -> Entry:
    return toml_in(source.read(path, LARGEST_FILE), path)


def tables_of(source: Source, path: Path) -> tuple[Table, ...]:
    return tables_in(source.read(path, LARGEST_WORKBOOK), path)


class Bundle:
    """The level, its scenario and the rules lie at the top, above `art/` and the seats' files."""

    def __init__(self, source: Source, box: Box) -> None:
        self.source = source
        self.box = box
        self.files: dict[str, bytes] = {}
        self.origins: dict[str, Path] = {}
        self.warnings: list[Message] = []
        self.names_seat_files = False
        """Whether the level or the rules say what each seat brings."""
        self.scenario: Path | None = None
        """The file that the level has for its scenario."""
        self._added_names: list[str] = []
        self._names: dict[tuple[Path, str], str] = {}
        self._taken: set[str] = set()
        self._numbers = count(2)
        self._size = 0
        self._budget = Budget()
        self._waiting: list[tuple[Path, str, str]] = []

    def add_level(self, path: Path) -> str:
        level = self._new_name("", path.stem + ".tmx")
        self._waiting.append((path, "map", level))
        while self._waiting:
            self._add_tiled_file(*self._waiting.pop(0))
        return level

    def add_rules(self, path: Path) -> str:
        document = self._document(path)
        is_changed = self._follow_pictures(document, path, "") or is_spreadsheet(path)
        is_changed |= self._write_out_decks(document, path)
        seat_table = document.find(self.box.seat_files.option) if self.box.seat_files else None
        added = (each.find("name") for each in (seat_table.items() if seat_table else ()))
        self._added_names = [str(each.value) for each in added if each]
        options = document.find("options")
        for key, entry in options.pairs() if options else ():
            if options and lists_seat_files(key, self.box) and (renamed := self._seat_files(entry, path)):
                options.value[key] = renamed
                is_changed = True
        text = toml_text(document.value, document) if is_changed else document.text
        if is_changed and len(text.encode()) > LARGEST_FILE:
            raise Fault(say("pack-box-too-long", megabytes=LARGEST_FILE // MEGABYTE), str(path))
        name = self._new_name("", path.stem + ".toml")
        self._store(name, text.encode(), path)
        return name

    def add_seat_file(self, path: Path) -> str:
        assert self.box.seat_files is not None
        folder = self.box.seat_files.option
        if (path, folder) not in self._names:
            name = self._names[path, folder] = self._new_name(folder, path.stem + ".toml")
            document = self._document(path)
            if self._follow_pictures(document, path, "../") or is_spreadsheet(path):
                data = toml_text(document.value, document).encode()
            else:
                data = self.source.read(path, LARGEST_FILE)
            self._store(name, data, path)
        return self._names[path, folder]

    def _document(self, path: Path) -> Entry:
        """A spreadsheet goes on as TOML, so its faults are looked for while their cells are known."""
        if not is_spreadsheet(path):
            return read_document(self.source, path)
        document = document_of_tables(tables_of(self.source, path), path, self.box)
        if self.box.sheet and self.box.sheet.within:
            return document  # It only names the sheet, which is read with the decks.
        if self.box.seat_files and seat_file_marker(document, self.box):
            EffectReader(self.box).struct(document, self.box.seat_files.type)
        else:
            house_rules_in(document, self.box)
        self.warnings += [located(Fault(each, path.name)) for each in warnings_of(document)]
        return document

    def _follow_pictures(self, document: Entry, user: Path, to_the_top: str) -> bool:
        """Returns whether the document names any, and so has been changed."""
        named = list(picture_keys(document.value))
        for table, key in named:
            written = table[key].strip()
            table[key] = to_the_top + self._add_linked(
                self.source.seat_file(written, user), written, user, "image"
            )
        return bool(named)

    def _write_out_decks(self, document: Entry, user: Path) -> bool:
        """Returns whether the document has any, and so has been changed."""

        def packed(written: str) -> str:
            return self._add_linked(self.source.seat_file(written, user), written, user, "image")

        tables = [
            (kind, table) for kind in self.box.declared if kind.sheet and (table := document.find(kind.table))
        ]
        for kind, table in tables:
            document.value[table.path[-1]], warnings = written_out(table, kind, self.box, self.source, packed)
            self.warnings += warnings
        return bool(tables)

    def _add_tiled_file(self, path: Path, root_tag: str, name: str) -> None:
        root = parse_tree(self.source.read(path, FILE_BYTES), path, root_tag, self._budget)
        pictures = dict.fromkeys(filter(None, map(picture_property, descendants(root, "object"))))
        for node in (*descendants(root, *LINKS), *pictures):
            attribute, kind = LINKS.get(node.tag, ("value", "image"))
            if node.word(attribute):
                target = self._follow(node, attribute, kind)
                node.set(attribute, target if root_tag == "map" else PurePosixPath(target).name)
        if root_tag == "map":
            self._follow_scenario(root)
            self._follow_options(root)
            if not str(read_properties(root).get("game", "")).strip():
                set_property(root, "game", self.box.name)
        _forget_places(root, pictures)
        self._store(name, as_xml(root), path)

    def _follow(self, node: Node, attribute: str, kind: str) -> str:
        return self._add_linked(self.source.linked(node, attribute), node.word(attribute), node.file, kind)

    def _add_linked(self, found: Path | None, written: str, user: Path, kind: str) -> str:
        """A file that is not there gets a name too, which then leads to nothing."""
        key = (found, kind) if found else (user, f"{kind} {written}")
        if key not in self._names:
            name = self._names[key] = self._new_name(ART, found.name if found else _last_part(written))
            if kind == "image":
                self._add_image(found, name, written)
            elif found:
                self._waiting.append((found, kind, name))
        return self._names[key]

    def _add_image(self, path: Path | None, name: str, written: str) -> None:
        """What is no image stays out, or a map from a stranger could have a private file sent on."""
        data = self.source.read(path, FILE_BYTES) if path else b""
        if path is None or image_size(data) is None:
            self.warnings.append(say("pack-image-left-out", image=quoted(written)))
        elif SVG_LINK.search(data):
            raise Fault(say("pack-image-has-links"), str(path))
        else:
            self._store(name, data, path)

    def _follow_scenario(self, root: Node) -> None:
        written = scenario_of(read_properties(root)) if self.box.declared else ""
        if written:
            self.scenario = self.source.seat_file(written, root.file)
            if self.scenario is None:
                raise Fault(say("rules-no-scenario-file", name=quoted(written)), str(root.file))
            set_property(root, SCENARIO, self.add_rules(self.scenario))

    def _follow_options(self, root: Node) -> None:
        for key, value in read_properties(root).items():
            if not key.startswith(LEVEL_PREFIX):
                continue
            (entry,) = given_options({key.removeprefix(LEVEL_PREFIX): value})
            if lists_seat_files(str(entry.path[-1]), self.box) and isinstance(entry.value, str):
                set_property(root, key, ",".join(self._seat_files(entry, root.file)) or str(value))

    def _seat_files(self, entry: Entry, user: Path) -> list[str]:
        """The option's items as the pack spells them, or none if it changes none."""
        written = names_in(entry.value.strip()) if isinstance(entry.value, str) else entry.value
        before = [str(each.value) for each in entry.holding(written).items()]
        after = [self._seat_file(each, user) for each in before]
        return after if after != before else []

    def _seat_file(self, written: str, user: Path) -> str:
        """One item of the option, as the pack spells it. A shipped name needs no file."""
        self.names_seat_files = True
        if find_name(written, seat_file_names(self.box.name, self._added_names)):
            return written
        found = self.source.seat_file(written.strip(), user)
        if found is None:
            raise Fault(say("pack-no-seat-file", name=quoted(written)), str(user))
        return self.add_seat_file(found)

    def _new_name(self, folder: str, wanted: str) -> str:
        """One that every system can store, and that no other file has in any case."""
        file = PurePosixPath(portable(wanted))
        stem = file.stem.replace(",", "_") if folder not in ("", ART) else file.stem
        name = str(PurePosixPath(folder, stem + file.suffix))
        while name.casefold() in self._taken:
            name = str(PurePosixPath(folder, f"{stem}-{next(self._numbers)}{file.suffix}"))
        self._taken.add(name.casefold())
        return name

    def _store(self, name: str, data: bytes, origin: Path) -> None:
        self._size += len(data)
        check_totals(len(self.files) + 1, self._size)
        self.files[name], self.origins[name] = data, origin


def _last_part(written: str) -> str:
    return written.replace("\\", "/").rpartition("/")[2]


def _forget_places(root: Node, followed: Container[Node]) -> None:
    """We follow neither Tiled's export target nor the other `file` properties, but Tiled would."""
    for settings in descendants(root, "editorsettings"):
        for export in settings.children("export"):
            settings.remove(export)
    for node in descendants(root, "property", "item"):
        if node.word("type") == "file" and node not in followed:
            node.set("value", _last_part(node.word("value")))


def write_pack(path: Path, level: Path, rules: Path | None = None) -> list[Message]:
    """Returns warnings, and raises Fault. The files must be readable, but the level need not be legal yet.

    For a game that has no levels, `level` is the house rules, or a spreadsheet.
    """
    check_output(path, ".zip")
    if game := _game_without_levels(level):
        if rules:
            raise fault("cli-idle-flag", flag="--rules")
        return _write_rules_alone(path, level, game_class(game).box)
    found, rules = level_and_rules(level, rules)
    level = found or level
    box = game_class(_game_of_level(level, rules)).box
    make_setup(box.name, box.fewest_seats, level=level, rules=rules)
    bundle = Bundle(Disk(), box)
    with naming_file(level):
        bundle.add_level(level)
        if rules:
            bundle.add_rules(rules)
    write_atomically(path, zipped(bundle.files))
    return bundle.warnings


def _game_without_levels(file: Path) -> str | None:
    """That of a file of house rules, if its game has none."""
    if not (is_spreadsheet(file) or (syntax_of(file) == "toml" and not level_of_scenario(file))):
        return None
    game = identify(file).game
    return None if CATALOGUE[game].levels else game


def _write_rules_alone(path: Path, rules: Path, box: Box) -> list[Message]:
    make_setup(box.name, box.fewest_seats, rules=rules)
    bundle = Bundle(Disk(), box)
    with naming_file(rules):
        bundle.add_rules(rules)
    write_atomically(path, zipped(bundle.files))
    return bundle.warnings


def _game_of_level(level: Path, rules: Path | None) -> str:
    """The house rules speak for a map that names no game."""
    try:
        return read_level_file(level, None)[0].game
    except Fault as error:
        if rules is None or error.message.key != "level-no-game":
            raise
        game = identify(rules).game if is_spreadsheet(rules) else declared_game(read_toml(rules))
        if game is None:
            raise
        return game


def game_of_pack(path: Path, game: str | None = None) -> str:
    """`game` serves for a pack that names none. Raises Fault."""
    with naming_file(path):
        archive = Archive(path)
        level = _the_level(archive)
        return _whose(archive, level, game) if level else _rules_alone(archive, game)[1]


@contextmanager
def opened_pack(path: Path, game: str | None = None) -> Iterator[Pack]:
    """The pack, in a folder that lasts as long as the block. A fault in its files names them in the zip."""
    with _unpacked(path, *_contents(path, game)) as pack:
        yield pack


def keep_pack(path: Path) -> Pack:
    """The pack, unpacked for good in the user's folder once it is known to be sound. Raises Fault."""
    bundle, manifest = _contents(path, None)
    with _unpacked(path, bundle, manifest) as pack:
        seats = bundle.box.fewest_seats
        make_setup(pack.game, seats, level=pack.level, rules=pack.rules, options=pack.options)
    return keep_files(path.stem, manifest, bundle.files)


def _contents(path: Path, game: str | None) -> tuple[Bundle, Pack]:
    """A pack's files in memory, each known to name nothing but the others, and which it plays with."""
    with naming_file(path):
        archive = Archive(path)
        level = _the_level(archive)
        if level is None:
            alone, name = _rules_alone(archive, game)
            bundle = Bundle(archive, game_class(name).box)
            return bundle, Pack(name, None, Path(bundle.add_rules(alone)), {})
        box = game_class(_whose(archive, level, game)).box
        bundle = Bundle(archive, box)
        level_name = Path(bundle.add_level(level))
        documents = [each for each in archive.members(".toml") if each != bundle.scenario]
        candidates = documents if box.seat_files else []
        seat_files = [each for each in candidates if seat_file_marker(read_document(archive, each), box)]
        rules = _topmost(archive, sorted(set(documents) - set(seat_files)), "pack-several-rules")
        sheets = _loose_sheets(archive, box)
        if box.sheet and box.sheet.title:
            seat_files += sheets
        else:
            rules = rules or _topmost(archive, sheets, "pack-several-rules")
        rules_name = Path(bundle.add_rules(rules)) if rules else None
        loose = [] if bundle.names_seat_files else seat_files
        if len(loose) > box.most_seats:
            raise fault("pack-several-seat-files", names=_listed(archive, loose), most=box.most_seats)
        seated = [bundle.add_seat_file(each) for each in loose]
    options = {box.seat_files.option: seated} if box.seat_files and seated else {}
    return bundle, Pack(box.name, level_name, rules_name, options)


def _loose_sheets(archive: Archive, box: Box) -> list[Path]:
    """Those that are the game's decks or armies. Any other holds notes, or is what a TOML file came from."""
    written, found = {each.with_suffix("") for each in archive.members(".toml")}, []
    for path in archive.members(*SHEET_SUFFIXES):
        with suppress(Fault):
            if path.with_suffix("") not in written and suits(tables_of(archive, path), box):
                found.append(path)
    return found


@contextmanager
def _unpacked(path: Path, bundle: Bundle, manifest: Pack) -> Iterator[Pack]:
    with disk_faults(path):
        scratch = tempfile.TemporaryDirectory(prefix="tablee-pack-", ignore_cleanup_errors=True)
    with scratch:
        folder = Path(scratch.name).resolve()
        with disk_faults(path):
            for name, data in bundle.files.items():
                (folder / name).parent.mkdir(exist_ok=True)
                (folder / name).write_bytes(data)
        try:
            yield manifest.lying_in(folder)
        except Fault as error:
            if error.file is None or not error.file.startswith(str(folder)):
                raise
            origins = {str(folder / name): origin for name, origin in bundle.origins.items()}
            raise Fault(error.message, str(origins.get(error.file, path)), error.line) from None


def _the_level(archive: Archive) -> Path | None:
    return _topmost(archive, archive.members(".tmx"), "pack-several-levels")


def _rules_alone(archive: Archive, wanted: str | None) -> tuple[Path, str]:
    """In a zip with no level: the house rules, or else the spreadsheet, of a game that needs none."""
    documents = archive.members(".toml")
    if documents:
        games = {each: game_of_document(read_document(archive, each)) for each in documents}
    else:
        games = {each: game_of_tables(tables_of(archive, each)) for each in archive.members(*SHEET_SUFFIXES)}
    whole = {file: game for file, game in games.items() if game and not CATALOGUE[game].levels}
    rules = _topmost(archive, list(whole), "pack-several-rules")
    if rules is None:
        raise fault("pack-no-level")
    if wanted not in (None, whole[rules]):
        raise fault("file-of-other-game", found=whole[rules], wanted=wanted)
    return rules, whole[rules]


def _topmost(archive: Archive, members: list[Path], tie: str) -> Path | None:
    """Files in deeper folders are taken for drafts and spares."""
    depth = min((len(each.parts) for each in members), default=0)
    top = [each for each in members if len(each.parts) == depth]
    if len(top) > 1:
        raise fault(tie, names=_listed(archive, top))
    return top[0] if top else None


def _listed(archive: Archive, members: list[Path]) -> str:
    names = [quoted(archive.name_of(each)) for each in members[:MOST_NAMED]]
    return ", ".join(names + ["…"] * (len(members) > MOST_NAMED))


def _whose(archive: Archive, level: Path, wanted: str | None) -> str:
    root = parse_tree(archive.read(level, FILE_BYTES), level, "map", Budget(), header_only=True)
    written = quoted(str(read_properties(root).get("game", "")).strip())
    # An army, which lies deeper, may name the other game that it serves.
    documents = sorted(archive.members(".toml"), key=lambda each: len(each.parts))
    declared = (declared_game(read_document(archive, each)) for each in documents)
    found = written or next(filter(None, declared), wanted)
    if found is None:
        raise Fault(say("level-no-game", games=", ".join(games_with("levels"))), str(level))
    if wanted not in (None, game_name(found)):
        raise fault("file-of-other-game", found=game_name(found), wanted=wanted)
    return game_name(found)
