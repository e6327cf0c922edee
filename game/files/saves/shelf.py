"""The user's folder of saved games."""

import contextlib
import re
import secrets
from datetime import datetime
from functools import lru_cache
from pathlib import Path

from msgspec import Struct, field

from game.core.level import Properties, translated
from game.core.messages import Fault
from game.core.setup import Seat
from game.files.disk import disk_fault
from game.files.folders import home
from game.files.saves.records import SUFFIX, SaveFile
from game.rules import CATALOGUE

REMEMBERED_SUMMARIES = 2000
NAME_TOKEN_BYTES = 4
AUTOMATIC_NAME = re.compile(r"\w+-\d{8}-\d{6}-[0-9a-f]+")


class SaveSummary(Struct, frozen=True, kw_only=True):
    """`steps` and `over` describe the whole line, wherever its cursor is. The picture may not exist."""

    path: Path
    picture_path: Path
    game: str
    seats: tuple[Seat, ...]
    rules_name: str
    level_name: str
    level_properties: Properties
    time: datetime
    steps: int
    over: bool
    is_branch: bool

    @property
    def given_name(self) -> str:
        """The name that someone saved it under. An autosave has none."""
        return "" if AUTOMATIC_NAME.fullmatch(self.path.stem) else self.path.stem

    def level_title(self, language: str) -> str:
        return translated(self.level_properties, "title", language) or self.level_name


class _LevelLabel(Struct):
    name: str
    properties: Properties = field(default_factory=dict)


class _Ending(Struct):
    over: bool = False


class Label(Struct):
    """The part of a header that says what a save is, which is read without loading any game."""

    game: str
    seats: tuple[Seat, ...]
    level: _LevelLabel
    state: _Ending
    rules_name: str = ""
    branch: bool = False


def saves_folder() -> Path:
    return home() / "saves"


def new_save_path(game: str) -> Path:
    """A name that no other game has, even one begun in the same second by another copy of the program."""
    return (
        saves_folder()
        / f"{game}-{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(NAME_TOKEN_BYTES)}{SUFFIX}"
    )


def picture_of(path: Path) -> Path:
    """The picture keeps the save's whole name, so that it never replaces a picture of the user's."""
    return path.with_name(f"{path.name}.png")


def saved_games() -> list[SaveSummary]:
    """The saves in the user's folder, newest first. Those that cannot be read are left out."""
    summaries = []
    for path in saves_folder().glob(f"*{SUFFIX}"):
        with contextlib.suppress(Fault, OSError):
            status = path.stat()
            summaries.append(_summary(path, status.st_mtime, status.st_size))
    playable = [each for each in summaries if each.game in CATALOGUE]
    return sorted(
        playable, key=lambda each: (each.time.timestamp(), not each.is_branch, each.path), reverse=True
    )


@lru_cache(REMEMBERED_SUMMARIES)
def _summary(path: Path, modified: float, _size: int) -> SaveSummary:
    """The time and the size are arguments so that a file is read again once it changes."""
    file = SaveFile(path)
    label = file.header(Label)
    steps = [outline for _, _, outline in file.outlines() if outline.action is not None]
    return SaveSummary(
        path=path,
        picture_path=picture_of(path),
        game=label.game,
        seats=label.seats,
        rules_name=label.rules_name,
        level_name=label.level.name,
        level_properties=label.level.properties,
        time=datetime.fromtimestamp(modified),
        steps=len(steps),
        over=steps[-1].over if steps else label.state.over,
        is_branch=label.branch,
    )


def delete_save(path: Path) -> None:
    """Remove a save and its picture. Raises Fault."""
    for each in (path, picture_of(path)):
        try:
            each.unlink(missing_ok=True)
        except (OSError, ValueError) as error:
            raise disk_fault(error, each) from error
