"""`open FILE`: a saved game goes on, and any other file of ours starts a game that uses it."""

from argparse import Namespace
from pathlib import Path

from game.cli.menu import show
from game.cli.play import new_match
from game.core.match import AnyMatch, Match
from game.core.messages import Fault, Message
from game.files.kinds import FileKind, identify
from game.files.packs import opened_pack
from game.files.saves import load_match
from game.files.seat_files import with_seat_file
from game.files.setups import fresh_seed, make_setup, open_game, setup_and_warnings
from game.files.texts import Texts


def run(arguments: Namespace, texts: Texts) -> int:
    path = arguments.file
    found = identify(path)
    match, warnings = match_in(path, found)
    return show(match, arguments, texts, path if found.kind == "save" else None, warnings)


def match_in(path: Path, found: FileKind) -> tuple[AnyMatch, list[Message]]:
    """The game that a file holds or sets up, and any warnings. A Fault names the file."""
    try:
        return _match_in(path, found)
    except Fault as error:
        raise error.in_file(path) from error


def _match_in(path: Path, found: FileKind) -> tuple[AnyMatch, list[Message]]:
    match found.kind:
        case "save":
            return load_match(path)
        case "pack":
            with opened_pack(path) as pack:
                setup, warnings = setup_and_warnings(
                    pack.game, level=pack.level, rules=pack.rules, options=pack.options
                )
            return Match.start(open_game(setup), fresh_seed()), warnings
        case "level":
            return new_match(found.game, level=path)
        case "rules":
            return new_match(found.game, rules=path)
        case "seat_file":
            return Match.start(open_game(with_seat_file(make_setup(found.game), path)), fresh_seed()), []
