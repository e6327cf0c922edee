"""Unsaved work, kept in the user's folder until it is saved or given up."""

import contextlib
import os
import secrets
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from game.core.messages import Fault
from game.files.disk import read_bytes, write_atomically
from game.files.folders import home
from game.files.tiled.editing.document import MapText
from game.files.tiled.limits import FILE_BYTES

NAME_BYTES = 6


class _Stored(Struct, kw_only=True):
    """Paths are bytes, since a file's name need not be text."""

    format: Literal[1]
    game: str
    title: str
    xml: bytes
    base: bytes
    file: bytes


@dataclass(frozen=True)
class Unsaved:
    """`file` is where the level was last saved, if it ever was. `kept_at` is this record's own file."""

    game: str
    title: str
    text: MapText
    file: Path | None
    kept_at: Path
    time: datetime = field(default_factory=datetime.now)

    def keep(self) -> None:
        base, file = os.fsencode(self.text.base), os.fsencode(self.file or "")
        stored = _Stored(format=1, game=self.game, title=self.title, xml=self.text.xml, base=base, file=file)
        write_atomically(self.kept_at, msgspec.json.encode(stored))


def _folder() -> Path:
    return home() / "recovery"


def new_recovery_path() -> Path:
    return _folder() / f"{secrets.token_hex(NAME_BYTES)}.json"


def forget(kept_at: Path) -> None:
    with contextlib.suppress(OSError):
        kept_at.unlink()


def has_unsaved_levels() -> bool:
    return any(_folder().glob("*.json"))


def unsaved_levels() -> list[Unsaved]:
    """Newest first. A record that cannot be read is passed over, and left where it is."""
    found = []
    for path in _folder().glob("*.json"):
        with contextlib.suppress(Fault, OSError, msgspec.MsgspecError):
            stored = msgspec.json.decode(read_bytes(path, 2 * FILE_BYTES), type=_Stored)
            text = MapText(stored.xml, Path(os.fsdecode(stored.base)))
            file = Path(os.fsdecode(stored.file)) if stored.file else None
            time = datetime.fromtimestamp(path.stat().st_mtime)
            found.append(Unsaved(stored.game, stored.title, text, file, path, time))
    return sorted(found, key=lambda each: each.time, reverse=True)
