"""A game of a run as a match again, to watch on the table."""

import contextlib
import re
import zlib
from pathlib import Path

from game.catalogue import CATALOGUE, game_class
from game.core.match import AnyMatch, Match
from game.core.messages import Fault, error_text, fault
from game.files.disk import check_writable
from game.files.kinds import check_output
from game.files.saves import SUFFIX, load_match
from game.files.saves.writing import whole_save, write_save
from game.lab.playing import play_out
from game.lab.records import PROCESS_DIED
from game.lab.results import Results
from game.lab.tally import Kept

KEPT_STEM = re.compile(rf"({'|'.join(CATALOGUE)})-\d+-\w+-\d+")


def replay(results: Results, variant: int, kept: Kept) -> AnyMatch:
    """Wound back to its opening. A crashed game ends just before the action that failed."""
    batch = results.batch
    if batch is None:
        match = load_match(Path(kept.file))[0]
        match.go_to(0)
        return match
    match = Match.start(game_class(results.game)(batch.setup_of(variant, kept.index)), kept.seed)
    with contextlib.suppress(Exception) if kept.why == "crashed" else contextlib.nullcontext():
        if kept.moves is not None:
            for action in zlib.decompress(kept.moves).decode().splitlines():
                match.play(match.game.parse(action))
        elif kept.error != PROCESS_DIED:
            play_out(match, batch.max_actions)
    match.go_to(0)
    return match


def save_of(results: Results, variant: int, kept: Kept) -> bytes:
    """Rules that crashed a game may fail to replay or to save it too, which is then a Fault."""
    try:
        return whole_save(replay(results, variant, kept))
    except Fault:
        raise
    except Exception as error:
        raise fault("lab-cannot-open", cause=error_text(error)) from error


def file_name(results: Results, variant: int, kept: Kept) -> str:
    """A variant goes by its number, since its name could be anything."""
    return f"{results.game}-{variant}-{kept.why}-{kept.index}{SUFFIX}"


def check_saves_folder(folder: Path) -> None:
    """Which games will be kept is not known before the run, so every name that one could get is checked."""
    check_writable(folder, is_folder=True)
    for path in sorted(folder.glob(f"*{SUFFIX}")):
        if KEPT_STEM.fullmatch(path.stem):
            check_output(path, SUFFIX)


def save_kept(results: Results, variant: int, kept: Kept, folder: Path) -> Path:
    path = folder / file_name(results, variant, kept)
    write_save(path, save_of(results, variant, kept))
    return path
