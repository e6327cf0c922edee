"""The house rules, armies and opened packs that can be picked from a list, and where new ones are kept."""

import contextlib
import os
import re
from collections.abc import Mapping
from pathlib import Path

import msgspec
from msgspec import Struct

from game.catalogue import game_class
from game.core.messages import Fault
from game.core.names import plain
from game.core.protocol import Json
from game.files.browsing import contents
from game.files.disk import MEGABYTE, check_nesting, fill_folder, read_bytes, write_atomically
from game.files.folders import ASSETS, LEVELS, WINDOWS_DEVICE, home, numbered, packs_folder, portable
from game.files.house_rules import declared_game, read_document, seat_file_marker
from game.files.kinds import identify
from game.files.spreadsheets import SUFFIXES, is_spreadsheet
from game.files.toml.reader import Entry, shortened
from game.files.toml.writer import toml_text

SUFFIX = ".toml"
HOUSE_RULES, ARMIES = "house_rules", "armies"
LONGEST_STEM = 40
MANIFEST = "pack.json"

Stamp = tuple[int, int] | None


class Offered(Struct, frozen=True):
    path: Path
    name: str

    @property
    def key(self) -> str:
        """A spreadsheet may lie beside a TOML file of the same name."""
        return self.path.name if is_spreadsheet(self.path) else self.path.stem


def examples(game: str, language: str) -> list[Offered]:
    """They are files to read and copy, so a language may have its own, comments and all."""
    shipped = ASSETS / HOUSE_RULES
    return _offered(shipped / language / game, game) or _offered(shipped / game, game)


def own_files(folder: str, game: str) -> list[Offered]:
    """The user's files for a game. One that cannot be read is listed too, so that picking it says why."""
    return _offered(home() / folder, game)


def _offered(folder: Path, game: str) -> list[Offered]:
    try:
        paths = [each.path for each in contents(folder, (SUFFIX, *SUFFIXES)) if not each.is_folder]
    except Fault:
        return []
    found = []
    for path in paths:
        name, is_offered = path.stem, True
        with contextlib.suppress(Fault):
            owner = identify(path).game if is_spreadsheet(path) else None
            is_offered = owner in (None, game, *game_class(game).box.also_reads)
            document = read_document(path, game_class(owner or game).box)
            named = document.find("name")
            name = shortened(named.value) if named and isinstance(named.value, str) else name
            is_offered = _serves(document, declared_game(document) or identify(path).game, game)
        if is_offered:
            found.append(Offered(path, name or path.stem))
    return found


def _serves(document: Entry, owner: str, game: str) -> bool:
    """Of a kindred game's files, only armies and sets of spells are sure to suit."""
    box = game_class(game).box
    if owner not in box.also_reads:
        return owner == game
    shared = {"game", "name", "name_fr", *(kind.table for kind in box.components)}
    return bool(seat_file_marker(document, box)) or all(plain(key) in shared for key, _ in document.pairs())


def is_shipped(path: Path) -> bool:
    return any(path.resolve().is_relative_to(each.resolve()) for each in (ASSETS, LEVELS))


def place_for(source: Path | None, folder: str, name: str) -> Path:
    """Where changes go: into the user's own file, or else into a new one that is named after them.

    A spreadsheet is never written to.
    """
    if source and not (is_shipped(source) or is_spreadsheet(source)):
        return source
    stem = "-".join(re.findall(r"[^\W_]+", name.casefold()))[:LONGEST_STEM] or folder
    paths = (each.with_suffix(SUFFIX) for each in numbered(home() / folder / stem))
    return next(path for path in paths if not (os.path.lexists(path) or WINDOWS_DEVICE.match(path.name)))


def write_toml(path: Path, document: Json, before: Entry | None) -> None:
    """The comments of one of our own files are about that file, and do not follow a copy."""
    kept = before if before and before.file and not is_shipped(before.file) else None
    write_atomically(path, toml_text(document, kept).encode(errors="replace"))


def stamp(path: Path) -> Stamp:
    """Changes whenever the file does, and costs no reading."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size


class Pack(Struct, frozen=True):
    """An unpacked pack, as the arguments of `make_setup`. `options` seats the armies that nothing names."""

    game: str
    level: Path | None
    rules: Path | None
    options: dict[str, list[str]]

    def lying_in(self, folder: Path) -> "Pack":
        """Of a manifest, whose files are named from its own folder."""
        options = {key: [str(folder / name) for name in names] for key, names in self.options.items()}
        level, rules = (folder / each if each else None for each in (self.level, self.rules))
        return Pack(self.game, level, rules, options)


def keep_files(name: str, manifest: Pack, files: Mapping[str, bytes]) -> Pack:
    """What the menu lists is written last, so that it never lists half of a pack. Raises Fault."""
    ordered = {MANIFEST: msgspec.json.encode(manifest, enc_hook=str), **files}
    last = str(manifest.level or manifest.rules)
    ordered[last] = ordered.pop(last)
    return manifest.lying_in(fill_folder(packs_folder() / portable(name), ordered))


def pack_of(level: Path | None) -> Pack | None:
    """The kept pack that a level came in, if any."""
    if level is None or (folder := level.absolute().parent).parent != packs_folder():
        return None
    pack = _kept_in(folder)
    return pack if pack and pack.level == folder / level.name else None


def _kept_in(folder: Path) -> Pack | None:
    try:
        data = read_bytes(folder / MANIFEST, MEGABYTE)
        check_nesting(data)
        return msgspec.json.decode(data, type=Pack, dec_hook=lambda _, name: Path(name)).lying_in(folder)
    except (Fault, msgspec.DecodeError, UnicodeError):
        return None


def packed_rules(game: str) -> list[Offered]:
    """The house rules of a game's opened packs."""
    packs = (_kept_in(each.parent) for each in sorted(packs_folder().glob(f"*/{MANIFEST}")))
    files = [pack.rules for pack in packs if pack and pack.game == game and pack.rules]
    return [each for rules in files for each in _offered(rules.parent, game) if each.path == rules]


def rules_of(level: Path | None) -> Path | None:
    """The house rules that a level came with."""
    pack = pack_of(level)
    return pack.rules if pack else None
