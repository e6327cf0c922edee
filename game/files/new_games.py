"""What was last chosen for each game in the menu, in `new_games/` in the user's data folder."""

import json
from pathlib import Path
from typing import Any, Literal

import msgspec
from msgspec import Struct, field

from game.core.messages import Fault
from game.files.disk import MEGABYTE, read_bytes, write_atomically
from game.files.folders import home
from game.files.nesting import check_nesting


class Choices(Struct, frozen=True, kw_only=True):
    """`options` and `title` are unsaved changes to `rules`. `picks` has a seat's army or character."""

    format: Literal[1] = 1
    seats: tuple[str, ...] = ()
    level: str | None = None
    rules: str | None = None
    options: dict[str, Any] = field(default_factory=dict)
    title: str | None = None
    picks: dict[int, str] = field(default_factory=dict)


def _path(game: str) -> Path:
    return home() / "new_games" / f"{game}.json"


def load_choices(game: str) -> Choices | None:
    """None if there are none that can be read."""
    try:
        data = read_bytes(_path(game), MEGABYTE)
        check_nesting(data)
        return msgspec.convert(json.loads(data), Choices, str_keys=True)
    except (Fault, ValueError, msgspec.ValidationError):
        return None


def save_choices(game: str, choices: Choices) -> None:
    """Python's own JSON can write a file's name that is not Unicode. Raises Fault."""
    write_atomically(_path(game), json.dumps(msgspec.to_builtins(choices), indent=2).encode() + b"\n")
