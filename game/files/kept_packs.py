"""Packs that were opened in the window. Each lies in a folder, with a note of what goes with its level."""

from collections.abc import Mapping
from pathlib import Path

import msgspec
from msgspec import Struct, field

from game.core.messages import Fault
from game.files.disk import MEGABYTE, fill_folder, read_bytes
from game.files.file_names import portable
from game.files.folders import packs_folder
from game.files.nesting import check_nesting

MANIFEST = "pack.json"


class Pack(Struct, frozen=True):
    """An unpacked pack, as the arguments of `make_setup`. `options` seats the armies that nothing names."""

    game: str
    level: Path
    rules: Path | None = None
    options: dict[str, list[str]] = field(default_factory=dict)


class Manifest(Struct, frozen=True):
    """A `Pack` whose files are named from its own folder."""

    game: str
    level: str
    rules: str | None
    options: dict[str, list[str]]

    def lying_in(self, folder: Path) -> Pack:
        options = {key: [str(folder / name) for name in names] for key, names in self.options.items()}
        return Pack(self.game, folder / self.level, folder / self.rules if self.rules else None, options)


def keep_files(name: str, manifest: Manifest, files: Mapping[str, bytes]) -> Pack:
    """The level is written last, so that the menu never lists half of a pack. Raises Fault."""
    others = {each: data for each, data in files.items() if each != manifest.level}
    ordered = {MANIFEST: msgspec.json.encode(manifest), **others, manifest.level: files[manifest.level]}
    return manifest.lying_in(fill_folder(packs_folder() / portable(name), ordered))


def pack_of(level: Path | None) -> Pack | None:
    """The kept pack that a level came in, if any."""
    if level is None or (folder := level.absolute().parent).parent != packs_folder():
        return None
    try:
        data = read_bytes(folder / MANIFEST, MEGABYTE)
        check_nesting(data)
        manifest = msgspec.json.decode(data, type=Manifest)
    except (Fault, msgspec.DecodeError, UnicodeError):
        return None
    return manifest.lying_in(folder) if manifest.level == level.name else None


def rules_of(level: Path | None) -> Path | None:
    """The house rules that a level came with."""
    pack = pack_of(level)
    return pack.rules if pack else None
