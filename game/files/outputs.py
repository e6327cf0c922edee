"""What the makers of packs and PDF files share: whose level it is, and what they may write over."""

import contextlib
from pathlib import Path

from game.core.messages import Fault, Message
from game.files.house_rules import declared_game
from game.files.setups import read_level_file
from game.files.toml.reader import read_toml


def game_of_level(level: Path, rules: Path | None) -> str:
    """The house rules speak for a map that names no game."""
    try:
        return read_level_file(level, None)[0].game
    except Fault as error:
        game = declared_game(read_toml(rules)) if rules and error.message.key == "level-no-game" else None
        if game is None:
            raise
        return game


def spare_other_files(path: Path, mark: bytes, refusal: Message) -> None:
    """Only a file that starts with `mark` may be replaced, so a slip in a name cannot destroy a level."""
    head = b""
    with contextlib.suppress(OSError, ValueError):
        if path.is_file():
            with path.open("rb") as file:
                head = file.read(len(mark))
    if head not in (b"", mark):
        raise Fault(refusal, str(path))
