"""The user's settings, in `settings.json` in their data folder."""

import locale
import os
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from game.core.messages import Fault, Message, say
from game.files.disk import MEGABYTE, decode_text, read_bytes, write_atomically
from game.files.folders import home
from game.files.texts import LANGUAGES

FORMAT = 1
Side = Annotated[int, Meta(ge=1, le=16_384)]
HandsMode = Literal["cover", "peek", "open"]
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
    last_game: str = "norms"


def settings_path() -> Path:
    return home() / "settings.json"


def system_language() -> str:
    spellings = [os.environ.get(name, "") for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")]
    try:
        spellings.append(locale.getlocale()[0] or "")
    except ValueError:
        spellings.append("")
    # Windows says "French_France", whose first two letters serve as well.
    first = next((each[:2].lower() for each in spellings if each), "")
    return first if first in LANGUAGES else "en"


def _stored() -> dict[str, Any]:
    path = settings_path()
    if not os.path.lexists(path):
        return {}
    try:
        return msgspec.json.decode(decode_text(read_bytes(path, MEGABYTE)), type=dict[str, Any])
    except (msgspec.DecodeError, RecursionError) as error:
        raise Fault(say("ui-settings-damaged"), str(path)) from error


def load_settings() -> tuple[Settings, list[Message]]:
    """Every setting that can be read, the defaults for the others, and a warning if there were any."""
    damaged = [say("ui-settings-reset", file=str(settings_path()))]
    try:
        stored = _stored()
    except Fault:
        return Settings(), damaged
    sound = {key: value for key, value in stored.items() if _is_sound(key, value)}
    return msgspec.convert(sound, Settings), damaged if len(sound) < len(stored) else []


def _is_sound(key: str, value: Any) -> bool:
    try:
        msgspec.convert({key: value}, Settings)
    except msgspec.ValidationError:
        return False
    return True


def save_settings(settings: Settings) -> None:
    """Keys that a later version wrote are kept, and a damaged file is set aside rather than overwritten."""
    path = settings_path()
    try:
        stored = _stored()
    except Fault:
        stored = {}
        write_atomically(path.with_suffix(".damaged"), read_bytes(path, MEGABYTE))
    document = stored | msgspec.to_builtins(settings)
    write_atomically(path, msgspec.json.format(msgspec.json.encode(document)) + b"\n")
