"""What the user last chose: `settings.json`, and the menu's choices in `new_games/`, in their data folder."""

import contextlib
import json
import locale
import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct, field

from game.catalogue import FIRST_GAME
from game.core.messages import Fault, Message, say
from game.core.names import plain
from game.files.disk import MEGABYTE, check_nesting, decode_text, disk_faults, read_bytes, write_atomically
from game.files.folders import home
from game.files.texts import LANGUAGES, located

FORMAT = 1
LARGEST_SETTINGS = MEGABYTE
SMALLEST_SCALE = 0.5
FAULTY_BYTE = re.compile(r"\(byte (\d+)\)")
Side = Annotated[int, Meta(ge=1, le=16_384)]
LARGEST_OFFSET = 10
Offset = Annotated[float, Meta(ge=-LARGEST_OFFSET, le=LARGEST_OFFSET)]
HandsMode = Literal["cover", "peek", "open"]
Lengths = Literal["cm", "inches"]
Pace = Literal["slow", "steady", "fast"]


class Settings(Struct, frozen=True):
    """A `language` of "" follows the system's, and a `scale` of 0 follows the window."""

    format: int = FORMAT
    language: Literal["", "en", "fr"] = ""
    scale: Annotated[float, Meta(ge=0, le=4)] = 0
    muted: bool = False
    reduced_motion: bool = False
    hands: HandsMode = "cover"
    bot_pace: Pace = "steady"
    window: tuple[Side, Side] | None = None
    names: tuple[str, ...] = ()
    last_game: str = FIRST_GAME
    lengths: Lengths = "cm"
    low_ink: bool = False
    duplex_offset: tuple[Offset, Offset] = (0.0, 0.0)
    left_out_of_score: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        if 0 < self.scale < SMALLEST_SCALE:
            raise ValueError(self.scale)


def settings_path() -> Path:
    return home() / "settings.json"


def system_language() -> str:
    spellings = [os.environ.get(name, "") for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")]
    with contextlib.suppress(ValueError):
        spellings.append(locale.getlocale()[0] or "")
    # Windows says "French_France", whose first two letters serve as well.
    first = next((each[:2].lower() for each in spellings if each), "")
    return first if first in LANGUAGES else "en"


def _stored() -> dict[str, Any]:
    """The file's values, by their keys in plain spelling. Raises Fault."""
    path = settings_path()
    if not os.path.lexists(path):
        return {}
    data = decode_text(read_bytes(path, LARGEST_SETTINGS)).encode()
    check_nesting(data)
    try:
        document = msgspec.json.decode(data, type=dict[str, Any])
    except msgspec.DecodeError as error:
        place = FAULTY_BYTE.search(str(error))
        line = data.count(b"\n", 0, int(place[1])) + 1 if place else None
        raise Fault(say("file-bad-json"), str(path), line) from error
    return {plain(key): value for key, value in document.items()}


def _sorted_out(stored: dict[str, Any]) -> tuple[dict[str, Any], list[str]]:
    """The values that can be used, even if quoted or in capitals, and the keys of those that cannot."""
    sound, unsound = {}, []
    for key in filter(stored.__contains__, Settings.__struct_fields__):
        value = plain(stored[key]) if isinstance(stored[key], str) else stored[key]
        try:
            sound[key] = getattr(msgspec.convert({key: value}, Settings, strict=False), key)
        except msgspec.ValidationError:
            unsound.append(key)
    return sound, unsound


def load_settings() -> tuple[Settings, list[Message]]:
    """Every setting that can be read, the defaults for the others, and a warning if there were any."""
    try:
        stored = _stored()
    except Fault as error:
        return Settings(), [say("file-settings-unread", cause=located(error.in_file(settings_path())))]
    sound, unsound = _sorted_out(stored)
    warning = say("file-settings-reset", file=str(settings_path()), keys=tuple(unsound), count=len(unsound))
    return Settings(**sound), [warning] if unsound else []


def save_settings(settings: Settings, changed: Iterable[str] = Settings.__struct_fields__) -> None:
    """Only the `changed` keys are replaced, so what another window or a later version wrote is kept.

    A damaged file is set aside rather than overwritten. Raises Fault.
    """
    path, ours = settings_path(), msgspec.to_builtins(settings)
    try:
        stored = _stored()
    except Fault:
        stored = {}
        with disk_faults(path):
            path.replace(path.with_suffix(".damaged"))
    replaced = [*changed, *_sorted_out(stored)[1]]
    document = ours | stored | {key: ours[key] for key in replaced}
    write_atomically(path, msgspec.json.format(msgspec.json.encode(document)) + b"\n")


class Choices(Struct, frozen=True, kw_only=True):
    """`options` and `title` are unsaved changes to `rules`. `picks` has a seat's army or character."""

    format: Literal[1] = 1
    seats: tuple[str, ...] = ()
    level: str | None = None
    rules: str | None = None
    options: dict[str, Any] = field(default_factory=dict)
    title: str | None = None
    picks: dict[int, str] = field(default_factory=dict)


def _choices_path(game: str) -> Path:
    return home() / "new_games" / f"{game}.json"


def load_choices(game: str) -> Choices | None:
    """None if there are none that can be read."""
    try:
        data = read_bytes(_choices_path(game), MEGABYTE)
        check_nesting(data)
        return msgspec.convert(json.loads(data), Choices, str_keys=True)
    except (Fault, ValueError, msgspec.ValidationError):
        return None


def save_choices(game: str, choices: Choices) -> None:
    """Python's own JSON can write a file's name that is not Unicode. Raises Fault."""
    text = json.dumps(msgspec.to_builtins(choices), indent=2)
    write_atomically(_choices_path(game), text.encode() + b"\n")
