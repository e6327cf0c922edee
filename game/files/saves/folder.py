"""The user's folder of saved games.

Large pictures are kept there once for all the autosaves, each under the SHA-256 of its bytes.
"""

import contextlib
import os
import re
import secrets
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from hashlib import sha256
from pathlib import Path

from msgspec import Struct, field, json
from msgspec.structs import asdict, replace

from game.catalogue import CATALOGUE
from game.core.level import Properties, translated
from game.core.messages import Fault, say
from game.core.setup import Seat, Setup
from game.core.teams import Teams
from game.files.disk import disk_faults, ends_of, read_bytes, write_atomically
from game.files.saves.changes import changed
from game.files.saves.records import (
    HEAD_BYTES,
    LARGEST_SAVE,
    SUFFIX,
    Digest,
    Header,
    Line,
    SaveFile,
    StepLine,
    saves_folder,
)

NAME_TOKEN_BYTES = 4
AUTOMATIC_NAME = re.compile(r"\w+-\d{8}-\d{6}-[0-9a-f]+")
UNDONE_HEAD = b'"branch":true,"game"'
EXPERIMENT_HEAD = b'"experiment":true'
TAIL_BYTES = 4096
FINISHED_TAIL = re.compile(rb',"over":true(,"seconds":[\d.]+)?}\n(\{"(cursor|note|rating)":.*\n)*\Z')

FOLDER = "pictures"
SMALLEST_SHARED, MOST_HELD = 50_000, 500_000
"""In bytes. A save holds its smaller pictures, up to so much in all, and so can often be copied anywhere."""
OF_A_COMPONENT = "/"
"""Starts the key of a shared picture that is not the level's, whose keys are bare file names."""
HOLDS_ITS_OWN = b'{"format":1,'


class _LevelLabel(Struct):
    name: str
    properties: Properties = field(default_factory=dict)


class _Teams(Struct):
    teams: Teams = ()


class _Ending(Struct):
    over: bool = False
    winner: int | None = None


class Label(Struct, frozen=True):
    """The part of a header that says what a save is, which is read without loading any game."""

    game: str
    seed: int
    seats: tuple[Seat, ...]
    level: _LevelLabel
    state: _Ending
    options: _Teams = field(default_factory=_Teams)
    rules_name: str = ""
    branch: bool = False
    experiment: bool = False

    @property
    def line(self) -> Line:
        return "experiment" if self.experiment else "undone" if self.branch else "played"

    @property
    def sides(self) -> Sequence[int]:
        """A number for each seat, which teammates share."""
        return self.options.teams if len(self.options.teams) == len(self.seats) else range(len(self.seats))


class SaveSummary(Label, frozen=True, kw_only=True):
    """`steps` and `over` describe the whole main line, wherever its cursor is. The picture may not exist.

    `winners` is empty for a draw. `handed_over` says whether a seat has been both a person's and a bot's.
    """

    path: Path
    picture_path: Path
    time: datetime
    steps: int
    over: bool
    winners: tuple[int, ...] = ()
    handed_over: bool = False

    @property
    def is_branch(self) -> bool:
        return self.line == "undone"

    @property
    def given_name(self) -> str:
        """The name that someone saved it under. An autosave has none."""
        return "" if AUTOMATIC_NAME.fullmatch(self.path.stem) else self.path.stem

    def level_title(self, language: str) -> str:
        return translated(self.level.properties, "title", language) or self.level.name


def head_of(path: Path) -> bytes:
    """Empty if it cannot be read."""
    with contextlib.suppress(Fault):
        return ends_of(path, HEAD_BYTES)[0]
    return b""


def line_of(path: Path | None) -> Line:
    """A file that cannot be read is about to be replaced by a game of its own."""
    with contextlib.suppress(Fault):
        if path:
            return SaveFile(path).header(Label).line
    return "played"


def is_autosave(path: Path) -> bool:
    """Whether it lies in the user's folder under a name that nobody chose."""
    return path.parent.resolve() == saves_folder().resolve() and bool(AUTOMATIC_NAME.fullmatch(path.stem))


def new_save_path(game: str) -> Path:
    """A name that no other game has, even one begun in the same second by another copy of the program."""
    token = secrets.token_hex(NAME_TOKEN_BYTES)
    return saves_folder() / f"{game}-{datetime.now():%Y%m%d-%H%M%S}-{token}{SUFFIX}"


def picture_of(path: Path) -> Path:
    """The picture keeps the save's whole name, so that it never replaces a picture of the user's."""
    return path.with_name(f"{path.name}.png")


def save_files() -> list[Path]:
    """The files in the user's folder, newest first, whether they can be read or not."""
    folder, times = saves_folder(), {}
    with contextlib.suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            with contextlib.suppress(OSError):
                if entry.name.endswith(SUFFIX):
                    times[entry.name] = entry.stat().st_mtime_ns
    ties = Counter(times.values())

    def recency(name: str) -> tuple[int, int, str]:
        """A disk's clock may give one time to a line and to the one that it has just left."""
        head = head_of(folder / name) if ties[times[name]] > 1 else b""
        return times[name], (EXPERIMENT_HEAD in head) - (UNDONE_HEAD in head), name

    return [folder / name for name in sorted(times, key=recency, reverse=True)]


def summaries(paths: Iterable[Path]) -> Iterator[SaveSummary]:
    """Each file is read only when its turn comes. Those that cannot be read are left out."""
    for path in paths:
        try:
            summary = _summary(path)
        except (Fault, OSError):
            continue
        if summary.game in CATALOGUE:
            yield summary


def saved_games() -> list[SaveSummary]:
    """Every save in the user's folder, newest first. This reads them all."""
    return list(summaries(save_files()))


def game_to_continue() -> SaveSummary | None:
    """The newest unfinished game, or else the newest of all. Undone lines come last."""
    paths = save_files()
    hopeful = (path for path in paths if not _looks_ended(path))
    unfinished = next((each for each in summaries(hopeful) if not (each.over or each.is_branch)), None)
    games = (path for path in paths if UNDONE_HEAD not in head_of(path))
    return unfinished or next(summaries(games), None) or next(summaries(paths), None)


def _looks_ended(path: Path) -> bool:
    """Whether its two ends show a finished game or an undone line, so that the rest need not be read."""
    with contextlib.suppress(Fault):
        head, tail = ends_of(path, TAIL_BYTES)
        return UNDONE_HEAD in head[:HEAD_BYTES] or FINISHED_TAIL.search(tail) is not None
    return True


def _summary(path: Path) -> SaveSummary:
    file = SaveFile(path)
    label = file.header(Label)
    steps = [(number, line, each) for number, line, each in file.outlines() if each.action is not None]
    steps = [(number, line, each) for number, line, each in steps if not each.variation]
    over = steps[-1][2].over if steps else label.state.over
    ending = asdict(label.state)
    for number, line, outline in steps:
        if outline.over:
            with file.blaming(number):
                changes = json.decode(line, type=StepLine).changes
                ending = changed(ending, [each for each in changes if each[1] in ([], ["winner"])])
    return SaveSummary(
        **asdict(label),
        path=path,
        picture_path=picture_of(path),
        time=datetime.fromtimestamp(path.stat().st_mtime),
        steps=len(steps),
        over=over,
        winners=_winners(label, ending.get("winner") if over else None),
        handed_over=any(outline.by for _, _, outline in steps),
    )


def _winners(label: Label, winner: object) -> tuple[int, ...]:
    seats, teams = range(len(label.seats)), label.sides
    won = [teams[seat] for seat in seats if seat == winner]
    return tuple(seat for seat in seats if teams[seat] in won)


def delete_save(path: Path) -> None:
    """Remove a save, its picture, and those of its level that no other save shares. Raises Fault."""
    shared: set[Digest] = set()
    with contextlib.suppress(Fault):
        shared = pictures_shared_by(path)
    for each in (path, picture_of(path)):
        with disk_faults(each):
            each.unlink(missing_ok=True)
    delete_unless_shared(shared, path.parent)


class _Shares(Struct):
    shared_images: dict[str, Digest] = field(default_factory=dict)


def share_pictures(setup: Setup) -> tuple[Setup, dict[str, Digest]]:
    """Store the large pictures. Returns the set-up without them, and their digests by key. Raises Fault."""
    images = setup.level.images | {OF_A_COMPONENT + key: data for key, data in setup.pictures.items()}
    is_crowded = sum(len(data) for data in images.values() if len(data) < SMALLEST_SHARED) > MOST_HELD
    large = {key: data for key, data in images.items() if is_crowded or len(data) >= SMALLEST_SHARED}
    digests = {key: _shared(data) for key, data in large.items()}
    of_level, of_components = _apart({key: data for key, data in images.items() if key not in large})
    return replace(setup, level=replace(setup.level, images=of_level), pictures=of_components), digests


_checked: dict[tuple[int, int], tuple[Digest, int]] = {}
"""By a picture's length and hash, which Python works out once: its digest, and the time of its sound copy."""


def _shared(data: bytes) -> Digest:
    """Each branch of a game writes a whole autosave, and must not read every picture again."""
    key = len(data), hash(data)
    digest, written_at = _checked.get(key) or (sha256(data).hexdigest(), None)
    path = saves_folder() / FOLDER / digest
    with contextlib.suppress(OSError):
        if (status := path.stat()).st_mtime_ns == written_at and status.st_size == len(data):
            return digest
    if _picture(digest, saves_folder()) is None:
        write_atomically(path, data)
    with disk_faults(path):
        _checked[key] = digest, path.stat().st_mtime_ns
    return digest


def _apart(images: dict[str, bytes]) -> tuple[dict[str, bytes], dict[str, bytes]]:
    """The level's, and the components'."""
    of_level = {key: data for key, data in images.items() if not key.startswith(OF_A_COMPONENT)}
    others = {key.removeprefix(OF_A_COMPONENT): data for key, data in images.items() if key not in of_level}
    return of_level, others


def restore_shared_pictures(header: Header, file: SaveFile) -> None:
    """A picture that has gone is only a warning, since no rule depends on one."""
    digests = header.shared_images or {}
    found = {
        digest: _picture(digest, file.path.parent) or _picture(digest, saves_folder())
        for digest in set(digests.values())
    }
    images = {key: data for key, digest in digests.items() if (data := found[digest])}
    if missing := len(digests) - len(images):
        folder = file.path.parent / FOLDER
        file.warnings.append(say("save-pictures-missing", count=missing, folder=str(folder)))
    of_level, of_components = _apart(images)
    header.level = replace(header.level, images=header.level.images | of_level)
    header.pictures = (header.pictures or {}) | of_components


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
