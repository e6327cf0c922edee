"""The files that `picture` keys name, on their way from a TOML file into `Setup.pictures`."""

import os
import time
from collections.abc import Iterator, Mapping
from hashlib import sha256
from itertools import chain, count
from pathlib import Path
from typing import Any

from game.core.marks import PICTURE
from game.core.messages import Fault, Message, say
from game.core.names import find_name
from game.files.disk import MEGABYTE, as_stored, read_bytes, write_atomically
from game.files.folders import portable, unsaved_pictures_folder
from game.files.toml.reader import shortened

LARGEST_PICTURE, MOST_MEGABYTES = 20 * MEGABYTE, 50
SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".svg")
FOLDER = "pictures"

NamedPictures = dict[str, Path | None]
"""Files by their keys. None only holds a key that is taken."""

_sound: set[bytes] = set()
"""The digests of those that have been decoded, since the menu reads its files again at every click."""
_read: dict[tuple[Path, int, int, int], bytes] = {}
COARSEST_CLOCK = 2
"""In seconds. A file that was changed so lately could change again, and keep its time."""


def picture_path(written: str, user: Path | None) -> Path:
    """It is found from the file that names it, even if it has the slashes of Windows."""
    return as_stored((user.parent if user else Path()) / written.replace("\\", "/"))


def note_picture(named: NamedPictures, written: str, user: Path | None) -> str:
    """Returns its key. That is what was written, unless a file in another folder has written the same."""
    key, path = written, picture_path(written, user)
    while named.setdefault(key, path) != path:
        key = f"{len(named)}-{key}"
    return key


def picture_keys(document: dict[str, Any]) -> Iterator[tuple[dict[str, Any], str]]:
    """Each table that names a picture, and its key: the document itself, or an entry of one of its lists."""
    listed = (value if isinstance(value, list) else [value] for value in document.values())
    for table in (document, *(each for entries in listed for each in entries if isinstance(each, dict))):
        key = find_name(PICTURE, table)
        if key and isinstance(table[key], str) and table[key].strip():
            yield table, key


def kept_beside(picture: Path, user: Path) -> str:
    """What the file `user` should write for a picture, which is copied if it lies elsewhere. Raises Fault."""
    picture, top = picture.resolve(), user.parent.resolve()
    if picture.is_relative_to(top) and not picture.is_relative_to(unsaved_pictures_folder().resolve()):
        return picture.relative_to(top).as_posix()
    try:
        data = read_picture(picture)
    except Fault:
        return picture.as_posix()
    wanted = top / FOLDER / portable(picture.name)
    places = chain([wanted], (wanted.with_stem(f"{wanted.stem}-{number}") for number in count(2)))
    place = next(each for each in places if not os.path.lexists(each) or _holds(each, data))
    write_atomically(place, data)
    return place.relative_to(top).as_posix()


def _holds(path: Path, data: bytes) -> bool:
    try:
        return read_bytes(path, LARGEST_PICTURE) == data
    except Fault:
        return False


def read_pictures(named: Mapping[str, Path | None]) -> tuple[dict[str, bytes], list[Message]]:
    """One that cannot be shown is left out, with a warning. So no other kind of file reaches a save."""
    pictures, warnings, room = {}, [], MOST_MEGABYTES * MEGABYTE
    for key, path in named.items():
        if path is None:
            continue
        try:
            data = read_picture(path)
            if len(data) > room:
                raise Fault(say("file-too-many-pictures", megabytes=MOST_MEGABYTES))
        except Fault as error:
            warnings.append(say("file-picture-left-out", name=shortened(key), cause=error.message))
        else:
            pictures[key], room = data, room - len(data)
    return pictures, warnings


def picture_at(written: str, user: Path | None) -> bytes | None:
    """None if it cannot be shown."""
    try:
        return read_picture(picture_path(written.strip(), user)) if written.strip() else None
    except Fault:
        return None


def read_picture(path: Path) -> bytes:
    """Raises Fault unless it can be shown. A file that has not changed gives the very same bytes."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return _read_picture(path)
    key = path.absolute(), status.st_ctime_ns, status.st_mtime_ns, status.st_size
    data = _read.pop(key, None) or _read_picture(path)
    if time.time() - status.st_mtime > COARSEST_CLOCK:
        _read[key] = data
        while sum(map(len, _read.values())) > MOST_MEGABYTES * MEGABYTE:
            del _read[next(iter(_read))]
    return data


def _read_picture(path: Path) -> bytes:
    # Most set-ups have no picture, and should not wait for Pillow.
    from game.files.pictures import IMAGE_SIDE, decoded, image_size

    data = read_bytes(path, LARGEST_PICTURE)
    if max(image_size(data) or [0]) > IMAGE_SIDE:
        raise Fault(say("file-picture-too-large", limit=IMAGE_SIDE), str(path))
    if (digest := sha256(data).digest()) not in _sound:
        if not (image_size(data) and decoded(data, side=1)):
            raise Fault(say("file-picture-damaged"), str(path))
        _sound.add(digest)
    return data
