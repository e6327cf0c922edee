"""Tells what one of our files is from what it holds, whatever its name, and so what may replace it."""

import contextlib
import os
import re
from pathlib import Path
from typing import Literal

from msgspec import Struct

from game.catalogue import CATALOGUE, game_class, game_name
from game.core.box import Box
from game.core.messages import Fault, say
from game.core.names import find_name
from game.core.options import declared_options
from game.files.disk import MEGABYTE, check_writable, ends_of
from game.files.foreign import ZIP_MARKS, naming_foreign, plain_start
from game.files.house_rules import RULE_TABLES, check_game, declared_game, house_rules_in, seat_file_marker
from game.files.saves.folder import Label
from game.files.saves.records import SUFFIX, SaveFile
from game.files.setups import read_level_file, read_level_header
from game.files.spreadsheets import is_spreadsheet
from game.files.spreadsheets.documents import game_of_tables
from game.files.spreadsheets.tables import read_tables
from game.files.toml.reader import RICH_TEXT, Entry, read_toml

Kind = Literal["level", "rules", "seat_file", "save", "pack"]
Syntax = Literal["tiled", "save", "toml", "zip"]

HEAD_BYTES = 4096
TILED_SUFFIXES = (".tmx", ".tmj", ".tsx", ".tsj", ".tx")
TILED_JSON_KEYS = ('"tiledversion"', '"compressionlevel"', '"infinite"', '"layers"')

KINDS = {
    ".csv": "table",
    ".html": "report",
    ".json": "figures",
    ".pdf": "kit",
    ".tablee": "save",
    ".tmx": "level",
    ".toml": "rules",
    ".xlsx": "sheet",
    ".zip": "pack",
}
"""What is written under each suffix. A file that is already there is judged by its content alone."""

OPENINGS = {
    "table": re.compile(rb"(\xef\xbb\xbf)?variant,game,seed,result,.*,error,file(,.*)?\r?\n"),
    "report": re.compile(rb"\s*<!DOCTYPE html>(.*\n){1,12}:root { --ink: .* --felt: "),
    "figures": re.compile(rb'{\s*"game": "\w+",\s*"seed": [^,]+,\s*"stopped": '),
}
KIT_CREATOR = b"/Creator <feff" + "Tablée".encode("utf-16-be").hex().encode()
"""It comes just before the index that ends a PDF."""


class FileKind(Struct, frozen=True):
    kind: Kind
    game: str


def identify(path: Path, game: str | None = None) -> FileKind:
    """`game` serves for a file that names none, and a file of another game is then refused. Raises Fault."""
    game = game and game_name(game)
    if is_spreadsheet(path):
        box = game_class(game or game_of_tables(read_tables(path))).box
        return FileKind("seat_file" if box.sheet and box.sheet.title else "rules", box.name)
    with naming_foreign(path, "map", "toml", "zip"):
        match syntax_of(path):
            case "tiled":
                return FileKind("level", read_level_file(path, game)[0].game)
            case "save":
                return FileKind("save", _game_of_save(path, game))
            case "zip":
                # Most files are no packs, and need not wait for this import.
                from game.files.packs import game_of_pack

                return FileKind("pack", game_of_pack(path, game))
            case "toml":
                document = read_toml(path)
                box = game_class(game or declared_game(document) or _guessed_game(document)).box
                check_game(document, box)
                return FileKind("seat_file" if seat_file_marker(document, box) else "rules", box.name)


def syntax_of(path: Path) -> Syntax:
    head = ends_of(path, HEAD_BYTES)[0]
    if head.startswith(ZIP_MARKS):
        return "zip"
    text = plain_start(head).decode("ascii", errors="replace")
    if not text and len(head) < HEAD_BYTES:
        raise Fault(say("file-empty"), str(path))
    if text.startswith("{") and not text.startswith(RICH_TEXT):
        is_map = '"format"' not in text and any(key in text for key in TILED_JSON_KEYS)
        return "tiled" if is_map else "save"
    if text.startswith("<") or path.suffix.lower() in TILED_SUFFIXES:
        return "tiled"
    if path.suffix.lower() == ".zip":
        return "zip"
    return "save" if path.suffix.lower() == SUFFIX else "toml"


def _game_of_save(path: Path, wanted: str | None) -> str:
    file = SaveFile(path)
    label = file.header(Label)
    with file.blaming(file.header_number):
        found = game_name(label.game)
    if wanted not in (None, found):
        raise Fault(say("file-of-other-game", found=found, wanted=wanted), str(path))
    return found


def game_of_document(document: Entry) -> str | None:
    """The game that a TOML file names or suits, if there is just one."""
    with contextlib.suppress(Fault):
        return declared_game(document) or _guessed_game(document)
    return None


def _guessed_game(document: Entry) -> str:
    """The one game to which the file's tables, options or words belong."""
    games = _eldest([name for name in CATALOGUE if _speaks_of(document, game_class(name).box)])
    if len(games) != 1 and _has_rule_tables(document):
        games = _eldest(_games_that_read(document))
    if len(games) != 1:
        raise document.located(say("file-no-game"))
    return games[0]


def _eldest(games: list[str]) -> list[str]:
    """Of games that read each other's files, a file that names none is for the first in the catalogue."""
    return [
        name
        for place, name in enumerate(games)
        if not set(games[:place]) & set(game_class(name).box.also_reads)
    ]


def _has_rule_tables(document: Entry) -> bool:
    return any(document.find(table) for table in RULE_TABLES)


def _games_that_read(document: Entry) -> list[str]:
    games = []
    for name in CATALOGUE:
        with contextlib.suppress(Fault):
            house_rules_in(document, game_class(name).box)
            games.append(name)
    return games


def _listens_to(rules: Entry, box: Box) -> bool:
    """Whether a rule's event is one that no other game has."""
    others = (name for name in CATALOGUE if name not in (box.name, *box.also_reads))
    elsewhere = {event for name in others for event in game_class(name).box.events}
    events = (rule.find("on") for rule in rules.items())
    return any(find_name(str(on.value), set(box.events) - elsewhere) for on in events if on)


def _speaks_of(document: Entry, box: Box) -> bool:
    tables = [*(kind.table for kind in box.components), *(kind.table for kind in box.declared)]
    if any(map(document.find, tables)) or seat_file_marker(document, box):
        return True
    if (rules := document.find("rules")) and _listens_to(rules, box):
        return True
    options = document.find("options")
    known = [each.key for each in declared_options(box.options)]
    return options is not None and any(find_name(key, known) for key, _ in options.pairs())


def check_output(path: Path, suffix: str) -> None:
    """Raises Fault unless the kind of file that usually has `suffix` may be written there. Call it first."""
    check_writable(path)
    # As in writing, `..` may lead out of a folder that does not exist.
    target = Path(os.path.realpath(path))
    if target.exists() and not _is_empty_or(KINDS[suffix], target):
        raise Fault(say("file-would-replace", kind=KINDS[suffix]), str(path))


def _is_empty_or(kind: str, path: Path) -> bool:
    head, tail = ends_of(path, MEGABYTE)
    if not (head + tail).strip():
        return True
    if kind in OPENINGS:
        return OPENINGS[kind].match(head) is not None
    if kind == "kit":
        return head.startswith(b"%PDF") and KIT_CREATOR in tail
    if is_spreadsheet(path):
        return False  # It holds a person's work, which an export would not.
    try:
        if kind == "level":
            read_level_header(path)  # The editor also saves levels that cannot be played yet.
        return kind == "level" or identify(path).kind == kind
    except Fault as error:
        return kind == "rules" and error.message.key == "file-no-game" and _suits_several_games(path)


def _suits_several_games(path: Path) -> bool:
    """Counters alone, say, are house rules for any game."""
    document = read_toml(path)
    return _has_rule_tables(document) and bool(_games_that_read(document))
