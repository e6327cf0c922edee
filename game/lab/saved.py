"""A folder of people's saved games, as results."""

from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, replace

from game.catalogue import game_class
from game.core.chance import hashed
from game.core.match import FREE_HAND, AnyMatch
from game.core.messages import Fault, Message, Wording, error_text, say
from game.core.setup import Seat, Setup
from game.files.disk import disk_fault
from game.files.saves import SUFFIX, load_match
from game.files.saves.folder import Label
from game.files.saves.records import SaveFile
from game.files.texts import located
from game.lab.batch import Record, Variant, record_of, survey_class
from game.lab.findings import level_title
from game.lab.pools import Pool
from game.lab.results import Results
from game.lab.running import Progress
from game.lab.studies import BASE, told_apart


class SavedGroup(Struct):
    setup: Setup
    games: list[tuple[Record, tuple[Seat, ...]]]
    free_handed: list[str] = []
    """The names of the files whose games have a step made outside the rules."""


def _rules_of(setup: Setup) -> bytes:
    """What makes two games comparable. Who brought which army or character is no part of it."""
    own = game_class(setup.game).box.seat_files
    options = {key: value for key, value in asdict(setup.options).items() if not own or key != own.option}
    board = setup.level.grid, setup.level.tiles, setup.level.things
    parts = len(setup.seats), options, setup.components, setup.counters, setup.rules, setup.declared, *board
    return msgspec.json.encode(parts, order="deterministic")


def _saved_variant(setup: Setup, among_others: bool) -> Variant:
    name = setup.rules_name or BASE
    label: Wording = setup.rules_name or say("lab-saved-games")
    if among_others:
        name = f"{name}, {setup.level.name}, {len(setup.seats)}"
        label = say("lab-group", name=label, level=level_title(setup.level), seats=len(setup.seats))
    return Variant(name, setup, label)


def _saved_record(match: AnyMatch, index: int, path: Path) -> Record:
    seats = match.game.setup.seats
    match.go_to(match.last)
    record = record_of(match, survey_class(match.game.box.name)(match.game), index, tuple(range(len(seats))))
    record.traits["player"] = tuple(seat.name or seat.kind for seat in seats)
    record.file = str(path)
    return record


class SavedFolder(Struct, frozen=True):
    """Saved games as results. Those under the same rules, level and seat count make one variant.

    With no `game`, the folder must hold only one. Copies and abandoned branches are left out.
    """

    folder: Path
    game: str | None = None

    def __call__(self, _pool: Pool, progress: Progress) -> Results:
        warnings: list[Message] = []
        groups = sorted(self._groups(progress, warnings), key=lambda each: -len(each.games))
        if not groups:
            cause = warnings[0] if warnings else ""
            raise Fault(say("lab-no-saves", cause=cause), str(self.folder))
        if len(games := sorted({each.setup.game for each in groups})) > 1:
            raise Fault(say("lab-mixed-saves", games=games), str(self.folder))
        groups.sort(key=lambda each: bool(each.setup.rules_name))
        results = Results(told_apart([_saved_variant(each.setup, len(groups) > 1) for each in groups]))
        for column, group in zip(results.columns, groups, strict=True):
            for record, seats in group.games:
                column.tally.add(record)
                results.rows.add(column.variant.name, seats, record)
        if edited := sorted(name for each in groups for name in each.free_handed):
            warnings.insert(0, say("lab-free-handed", count=len(edited), name=edited[0]))
        results.warnings, results.stopped = warnings, progress.done < progress.total
        return results

    def _groups(self, progress: Progress, warnings: list[Message]) -> list[SavedGroup]:
        groups: dict[bytes, SavedGroup] = {}
        seen: set[int] = set()
        try:
            next(self.folder.iterdir(), None)
            paths = sorted(each for each in self.folder.rglob("*") if each.suffix.lower() == SUFFIX)
        except (OSError, ValueError) as error:
            raise disk_fault(error, self.folder) from error
        progress.total = len(paths)
        for path in paths:
            if progress.stopping():
                break
            progress.done += 1
            if found := self._read(path, len(seen), warnings):
                setup, record = found
                rules = _rules_of(setup)
                if (mark := hashed(rules, record.seed, record.moves)) not in seen:
                    seen.add(mark)
                    group = groups.setdefault(rules, SavedGroup(setup, []))
                    group.games.append((replace(record, moves=""), setup.seats))
                    if FREE_HAND in record.moves.splitlines():
                        group.free_handed.append(path.name)
        return list(groups.values())

    def _read(self, path: Path, index: int, warnings: list[Message]) -> tuple[Setup, Record] | None:
        try:
            label = SaveFile(path).header(Label)
            if label.branch or self.game not in (None, label.game):
                return None
            match, _ = load_match(path)
            return match.game.setup, _saved_record(match, index, path)
        except Fault as error:
            cause: Wording = located(error.in_file(path))
        except (LookupError, TypeError, ValueError) as error:  # Events that were edited by hand.
            cause = located(Fault(say("save-unreadable", detail=error_text(error)), str(path)))
        warnings.append(say("lab-save-left-out", cause=cause))
        return None
