"""Unsaved work, kept in the user's folder until it is saved or given up."""

import contextlib
import os
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from itertools import accumulate
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from game.core.messages import Fault
from game.files.disk import check_nesting, read_bytes, write_atomically
from game.files.folders import home
from game.files.tiled.editing.document import MapText
from game.files.tiled.markup import FILE_BYTES

NAME_BYTES = 6
HISTORY_BYTES = 500_000
"""The record is written every second while the level changes, so it holds only the nearest steps."""


class _Step(Struct, array_like=True):
    xml: bytes
    base: bytes

    def text(self) -> MapText:
        return MapText(self.xml, Path(os.fsdecode(self.base)))


class _Stored(Struct, kw_only=True):
    """Paths are bytes, since a file's name need not be text."""

    format: Literal[1]
    game: str
    title: str
    xml: bytes
    base: bytes
    file: bytes
    rules: bytes = b""
    past: tuple[_Step, ...] = ()
    future: tuple[_Step, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Unsaved:
    """`file` is where the level was last saved, if it ever was. `kept_at` is this record's own file.

    `past` and `future` are what Undo and Redo would bring, the nearest last.
    """

    game: str
    title: str
    text: MapText
    file: Path | None
    rules: Path | None
    past: Sequence[MapText]
    future: Sequence[MapText]
    kept_at: Path
    time: datetime = field(default_factory=datetime.now)

    def keep(self) -> None:
        stored = _Stored(
            format=1,
            game=self.game,
            title=self.title,
            xml=self.text.xml,
            base=os.fsencode(self.text.base),
            file=os.fsencode(self.file or ""),
            rules=os.fsencode(self.rules or ""),
            past=_nearest(self.past),
            future=_nearest(self.future),
        )
        write_atomically(self.kept_at, msgspec.json.encode(stored))


def _nearest(texts: Sequence[MapText]) -> tuple[_Step, ...]:
    totals = accumulate(len(each.xml) for each in reversed(texts))
    fitting = sum(total <= HISTORY_BYTES for total in totals)
    return tuple(_Step(each.xml, os.fsencode(each.base)) for each in texts[len(texts) - fitting :])


def _folder() -> Path:
    return home() / "recovery"


def new_recovery_path() -> Path:
    return _folder() / f"{secrets.token_hex(NAME_BYTES)}.json"


def forget(kept_at: Path) -> None:
    with contextlib.suppress(OSError):
        kept_at.unlink()


def unsaved_levels() -> list[Unsaved]:
    """Newest first. A record that cannot be read is passed over, and left where it is."""
    found = []
    for path in _folder().glob("*.json"):
        with contextlib.suppress(Fault, OSError, UnicodeError, msgspec.MsgspecError):
            found.append(_read(path))
    return sorted(found, key=lambda each: each.time, reverse=True)


def _read(path: Path) -> Unsaved:
    data = read_bytes(path, 2 * FILE_BYTES)
    check_nesting(data)
    stored = msgspec.json.decode(data, type=_Stored)
    file, rules = (Path(os.fsdecode(each)) if each else None for each in (stored.file, stored.rules))
    return Unsaved(
        game=stored.game,
        title=stored.title,
        text=_Step(stored.xml, stored.base).text(),
        file=file,
        rules=rules,
        past=[step.text() for step in stored.past],
        future=[step.text() for step in stored.future],
        kept_at=path,
        time=datetime.fromtimestamp(path.stat().st_mtime),
    )
