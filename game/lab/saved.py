"""A folder of people's saved games as results, and perhaps games by bots under the same rules."""

from collections import Counter
from collections.abc import Iterator
from itertools import accumulate, cycle, islice
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from game.bots import bots_of, usual_level
from game.catalogue import CATALOGUE, FOR_THE_LAB, game_class
from game.core.chance import hashed
from game.core.match import FREE_HAND, AnyMatch
from game.core.messages import Fault, Message, Wording, error_text, fault, say
from game.core.names import suggestion
from game.core.setup import Seat, Setup
from game.files.differences import differences
from game.files.disk import disk_fault
from game.files.saves import SUFFIX, load_match
from game.files.saves.folder import Label
from game.files.saves.records import SaveFile
from game.files.texts import Texts, located
from game.lab.batch import DEFAULT_SEED, MAX_ACTIONS, Batch, Record, Variant, record_of, survey_class
from game.lab.pools import Pool
from game.lab.recipes import BASE
from game.lab.results import Column, Results
from game.lab.running import Progress, run_batch
from game.lab.sittings import PLAYED_BY, Note, PlayedBy, Sitting, notes_in, sitting_of
from game.lab.studies import told_apart
from game.lab.versions import rules_of, version_labels

USUAL_BOT_GAMES = 100


class SavedGame(Struct):
    """`setup` is the first that the folder had with the same armies or characters."""

    setup: Setup
    record: Record
    sitting: Sitting


class Version(Struct):
    games: list[SavedGame]

    @property
    def setup(self) -> Setup:
        return self.games[0].setup

    def played_by(self, who: PlayedBy) -> list[SavedGame]:
        return [each for each in self.games if each.sitting.played_by == who]

    def rank(self) -> tuple[int, bool, int]:
        """The base is the usual game, or else the most played, among those that people played."""
        company = min(PLAYED_BY.index(each.sitting.played_by) for each in self.games)
        return company, bool(self.setup.rules_name or differences(self.setup)), -len(self.games)


class _Reading:
    """Copies of a game count once. An undone line or an experiment only lends its notes to its game."""

    def __init__(self, game: str | None) -> None:
        self.game = game
        self.versions: dict[bytes, Version] = {}
        self.warnings: list[Message] = []
        self._by_moves: dict[int, Sitting] = {}
        self._by_seed: dict[int, Sitting] = {}
        self._asides: list[tuple[int, list[Note]]] = []
        self._names: dict[str, str] = {}
        self._free_handed: list[str] = []

    def read(self, path: Path) -> None:
        try:
            file = SaveFile(path)
            label = file.header(Label)
            is_wanted = not label.branch or any(outline.note for _, _, outline in file.outlines())
            if is_wanted and self.game in (None, label.game):
                self._add(load_match(path)[0], path, label.branch)
            return
        except Fault as error:
            cause: Wording = located(error.in_file(path))
        except (LookupError, TypeError, ValueError) as error:  # Events that were edited by hand.
            cause = located(Fault(say("save-unreadable", detail=error_text(error)), str(path)))
        self.warnings.append(say("lab-save-left-out", cause=cause))

    def _add(self, match: AnyMatch, path: Path, is_branch: bool) -> None:
        setup, rules = match.game.setup, rules_of(match.game.setup)
        if is_branch:
            self._asides.append((hashed(rules, match.seed), list(notes_in(match, aside=True))))
            return
        match.go_to(match.last)
        chairs = tuple(range(len(setup.seats)))
        record = record_of(match, survey_class(setup.game)(match.game), len(self._by_moves), chairs)
        sitting = self._sitting(match, record, path)
        first = self._by_moves.setdefault(hashed(rules, match.seed, record.moves), sitting)
        if first is not sitting:
            first.add_copy(sitting)
            return
        self._by_seed.setdefault(hashed(rules, match.seed), sitting)
        if FREE_HAND in record.moves.splitlines():
            self._free_handed.append(path.name)
        record.traits["player"] = tuple(each.name for each in sitting.players)
        record.file, record.moves = str(path), ""
        games = self.versions.setdefault(rules, Version([])).games
        alike = (each.setup for each in games if _brought(each.setup) == _brought(setup))
        games.append(SavedGame(next(alike, setup), record, sitting))

    def _sitting(self, match: AnyMatch, record: Record, path: Path) -> Sitting:
        sitting = sitting_of(match, str(path))
        sitting.index, sitting.finished = record.index, record.finished
        sitting.winners = tuple(filter(record.has_won, record.chairs))
        for player in sitting.players:
            name = player.seat.name.strip()
            player.seat = Seat(player.seat.kind, self._names.setdefault(name.casefold(), name))
        return sitting

    def finish(self) -> list[Version]:
        for key, notes in self._asides:
            if sitting := self._by_seed.get(key):
                sitting.add_notes(notes)
        if edited := sorted(self._free_handed):
            self.warnings.insert(0, say("lab-free-handed", count=len(edited), name=edited[0]))
        return sorted(self.versions.values(), key=Version.rank)


def _brought(setup: Setup) -> object:
    return setup.options, setup.seat_files


class BotsBeside(Struct, frozen=True):
    """`games` for each version of the rules. The `levels` are dealt round the table."""

    games: int = USUAL_BOT_GAMES
    seed: int = DEFAULT_SEED
    levels: tuple[str, ...] = ()
    max_actions: int = MAX_ACTIONS

    def seated(self, setup: Setup) -> Setup:
        """Raises Fault."""
        CATALOGUE[setup.game].require(*FOR_THE_LAB)
        levels, known = self.levels or (usual_level(setup.game),), bots_of(setup.game)
        for unknown in (each for each in levels if each not in known):
            raise fault("cli-unknown-seat", name=unknown, hint=suggestion(unknown, known))
        seats = tuple(map(Seat, islice(cycle(levels), len(setup.seats))))
        return replace(setup, seats=seats)

    def batches(self, variant: Variant, version: Version) -> Iterator[Batch]:
        """Each choice of armies or characters gets its share, and its batch goes on from the one before."""
        setups = {id(each.setup): each.setup for each in version.games}
        counts = Counter(id(each.setup) for each in version.games)
        for key, so_far in zip(counts, accumulate(counts.values()), strict=True):
            seated = replace(variant, setup=self.seated(setups[key]))
            yield Batch((seated,), self.games * so_far // len(version.games), self.seed, self.max_actions)


class SavedFolder(Struct, frozen=True):
    """A variant is the games under one version of the rules that people played, or people and bots, or bots.

    With no `game`, the folder must hold only one.
    """

    folder: Path
    game: str | None = None
    bots: BotsBeside | None = None

    def __call__(self, pool: Pool, progress: Progress) -> Results:
        reading = self._read(progress)
        versions = reading.finish()
        if not versions:
            cause = reading.warnings[0] if reading.warnings else ""
            raise Fault(say("lab-no-saves", cause=cause), str(self.folder))
        if len(games := sorted({each.setup.game for each in versions})) > 1:
            raise Fault(say("lab-mixed-saves", games=games), str(self.folder))
        variants = list(self._variants(versions, reading.warnings))
        results = Results(told_apart(variants))
        results.warnings, results.stopped = reading.warnings, progress.done < progress.total
        progress.total += sum(self.bots.games for each in variants if self.bots and each.played_by == "lab")
        for column in results.columns:
            self._fill(column, versions[column.variant.version], results, pool, progress)
        results.stopped |= progress.stopping()
        results.columns = [each for each in results.columns if each.tally.games]
        for column in results.columns:
            alike = (each for each in results.columns if each.variant.played_by == column.variant.played_by)
            column.compared_with = first if (first := next(alike)) is not column else None
        return results

    def _read(self, progress: Progress) -> _Reading:
        try:
            next(self.folder.iterdir(), None)
            paths = sorted(each for each in self.folder.rglob("*") if each.suffix.lower() == SUFFIX)
        except (OSError, ValueError) as error:
            raise disk_fault(error, self.folder) from error
        reading, progress.total = _Reading(self.game), len(paths)
        for path in paths:
            if progress.stopping():
                break
            progress.done += 1
            reading.read(path)
        return reading

    def _variants(self, versions: list[Version], warnings: list[Message]) -> Iterator[Variant]:
        present = [who for who in PLAYED_BY if any(each.played_by(who) for each in versions)]
        labels = version_labels([each.setup for each in versions])
        for number, (version, rules) in enumerate(zip(versions, labels, strict=True)):
            setups = {who: games[0].setup for who in present if (games := version.played_by(who))}
            if self.bots:
                setups["lab"] = seated = self.bots.seated(version.setup)
                if problems := game_class(seated.game)(seated).problems():
                    cause = problems[0].citing_rule(seated.game)
                    warnings.append(say("lab-bots-cannot-play", name=rules, cause=cause))
                    del setups["lab"]
            own_name = rules if number else version.setup.rules_name or BASE
            for who, setup in setups.items():
                name, label = own_name, rules
                if [who] != present and who != "people":
                    name, label = (say("lab-played-by", name=each, who=who) for each in (name, label))
                yield Variant(Texts().plain(name), setup, label, played_by=who, version=number, rules=rules)

    def _fill(
        self, column: Column, version: Version, results: Results, pool: Pool, progress: Progress
    ) -> None:
        if self.bots and column.variant.played_by == "lab":
            column.batches = list(self.bots.batches(column.variant, version))
            part = Results((column.variant,))
            part.columns, part.rows = [column], results.rows
            for batch in column.batches:
                run_batch(batch, pool, progress, part)
        for game in version.games:
            if game.sitting.played_by == column.variant.played_by:
                game.record.measures = game.sitting.measures()
                column.tally.add(game.record)
                column.strengths.add(game.record)
                column.sittings.append(game.sitting)
                seats = [each.seat for each in game.sitting.players]
                results.rows.add(column.variant.name, seats, game.record, game.sitting.cells())
