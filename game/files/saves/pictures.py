"""A level's large pictures, kept once for all the autosaves, each under the SHA-256 of its bytes."""

import contextlib
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

from msgspec import Struct, field
from msgspec.structs import replace

from game.core.level import Level
from game.core.messages import Fault, say
from game.files.disk import read_bytes, write_atomically
from game.files.saves.records import LARGEST_SAVE, SUFFIX, Digest, SaveFile, head_of, saves_folder

FOLDER = "pictures"
SMALLEST_SHARED = 50_000
"""In bytes. A save with only smaller pictures holds them, and so can be copied anywhere."""
HOLDS_ITS_OWN = b'{"format":1,'


class _Shares(Struct):
    shared_images: dict[str, Digest] = field(default_factory=dict)


def share_pictures(level: Level) -> tuple[Level, dict[str, Digest]]:
    """Store the large pictures. Returns the level without them, and their digests by key. Raises Fault."""
    large = {key: data for key, data in level.images.items() if len(data) >= SMALLEST_SHARED}
    digests = {key: sha256(data).hexdigest() for key, data in large.items()}
    for key, digest in digests.items():
        if _picture(digest, saves_folder()) is None:
            write_atomically(saves_folder() / FOLDER / digest, large[key])
    small = {key: data for key, data in level.images.items() if key not in large}
    return replace(level, images=small), digests


def with_shared_pictures(level: Level, digests: dict[str, Digest], file: SaveFile) -> Level:
    """A picture that has gone is only a warning, since no rule depends on one."""
    found = {
        digest: _picture(digest, file.path.parent) or _picture(digest, saves_folder())
        for digest in set(digests.values())
    }
    images = {key: data for key, digest in digests.items() if (data := found[digest])}
    if missing := len(digests) - len(images):
        file.warnings.append(
            say("save-pictures-missing", count=missing, folder=str(file.path.parent / FOLDER))
        )
    return replace(level, images=level.images | images)


def _picture(digest: Digest, saves: Path) -> bytes | None:
    try:
        data = read_bytes(saves / FOLDER / digest, LARGEST_SAVE)
    except Fault:
        return None
    return data if sha256(data).hexdigest() == digest else None


def pictures_shared_by(save: Path) -> set[Digest]:
    """Raises Fault."""
    if head_of(save).startswith(HOLDS_ITS_OWN):
        return set()
    return set(SaveFile(save).header(_Shares).shared_images.values())


def delete_unless_shared(digests: Iterable[Digest], saves: Path) -> None:
    """While any save cannot be read they all stay, since it may be a newer version's, or be mended."""
    unused = set(digests)
    with contextlib.suppress(Fault, OSError):
        for save in saves.glob(f"*{SUFFIX}"):
            if not unused:
                return
            unused -= pictures_shared_by(save)
        for digest in unused:
            (saves / FOLDER / digest).unlink(missing_ok=True)
