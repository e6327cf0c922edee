"""`open FILE`: a saved game goes on, and any other file of ours starts a game that uses it."""

from argparse import Namespace
from pathlib import Path

from game.cli.menu import show
from game.cli.subjects import Flags, setup_from
from game.core.match import AnyMatch, Match
from game.core.messages import Fault, Message
from game.files.kinds import FileKind, identify
from game.files.saves import load_match
from game.files.setups import fresh_seed, open_game
from game.files.texts import Texts


def run(arguments: Namespace, texts: Texts) -> int:
    path = arguments.file
    found = identify(path)
    match, warnings = match_in(path, found)
    return show(match, arguments, texts, path if found.kind == "save" else None, warnings)


def match_in(path: Path, found: FileKind) -> tuple[AnyMatch, list[Message]]:
    """The game that a file holds or sets up, and any warnings. A Fault names the file."""
    try:
        if found.kind == "save":
            return load_match(path)
        setup, warnings = setup_from(path, found, Flags())
        return Match.start(open_game(setup), fresh_seed()), warnings
    except Fault as error:
        raise error.in_file(path) from error
