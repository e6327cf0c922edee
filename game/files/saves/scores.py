"""Who has beaten whom, worked out from the saves: the running score, and each name's record."""

import contextlib
import time
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from game.core.messages import Fault
from game.core.setup import HUMAN, Seat
from game.files.saves.folder import SaveSummary, summaries
from game.files.saves.reading import load_match
from game.files.saves.records import SUFFIX, saves_folder

Verdict = Literal["won", "drawn", "lost"]


class Player(NamedTuple):
    """A person is known by name, in any case, or else by their chair. A bot is known by its level."""

    kind: str
    name: str | int = ""


def players_of(seats: Sequence[Seat]) -> tuple[Player, ...]:
    return tuple(
        Player(HUMAN, seat.name.strip().casefold() or index) if seat.is_human else Player(seat.kind)
        for index, seat in enumerate(seats)
    )


def _people(players: Iterable[Player]) -> set[Player]:
    return {each for each in players if each.kind == HUMAN}


class Result(NamedTuple):
    """A finished game. `sides` has a number for each seat, which teammates share."""

    game: str
    seed: int
    seats: tuple[Seat, ...]
    players: tuple[Player, ...]
    sides: Sequence[int]
    winners: tuple[int, ...]
    time: float
    is_copy: bool

    def is_between(self, players: Collection[Player]) -> bool:
        """Whether two of those people played in it, or else the only one did, alone with one of the bots."""
        people = _people(players)
        if len(people) > 1:
            return len(people.intersection(self.players)) > 1
        return _people(self.players) == people and any(each in players for each in {*self.players} - people)


def _mostly_played_by(save: SaveSummary) -> tuple[Seat, ...]:
    """Only the rules can tell whose a step was, so this rare save is loaded."""
    match, _ = load_match(save.path)
    kinds = [Counter({seat.kind: 0}) for seat in save.seats]
    for index in range(match.last + 1):
        if (seat := match.player_at(index)) is not None and (kind := match.kind_at(index)):
            kinds[seat][kind] += 1
    return tuple(
        Seat(each.most_common()[0][0], seat.name) for each, seat in zip(kinds, save.seats, strict=True)
    )


def _result_in(path: Path) -> Result | None:
    save = next(summaries([path]), None)
    if save is None or not save.over or save.line != "played" or len(set(save.sides)) == 1:
        return None
    try:
        seats = _mostly_played_by(save) if save.handed_over else save.seats
    except Fault:
        return None
    when, is_copy = save.time.timestamp(), bool(save.given_name)
    return Result(save.game, save.seed, seats, players_of(seats), save.sides, save.winners, when, is_copy)


class Ledger:
    """The results in the user's folder, read a little at a time. A file is read again only if it changes."""

    def __init__(self) -> None:
        self.results: list[Result] | None = None
        """Those of games with a person in them, newest first. None until the folder has been read."""
        self._known: dict[tuple[Path, int, int], Result | None] = {}
        self._reading: Iterator[None] = iter(())

    def look_again(self) -> None:
        self._reading = self._read()

    def work(self, seconds: float) -> bool:
        """Read on for so much CPU time. Returns whether the results have changed."""
        before, deadline = self.results, time.thread_time() + seconds
        for _ in self._reading:
            if time.thread_time() > deadline:
                break
        return self.results is not before

    def _read(self) -> Iterator[None]:
        found = {}
        for path in saves_folder().glob(f"*{SUFFIX}"):
            with contextlib.suppress(OSError):
                status = path.stat()
                key = path, status.st_mtime_ns, status.st_size
                if key not in self._known:
                    self._known[key] = _result_in(path)
                found[key] = self._known[key]
            yield
        self._known = found
        # All the copies of a game have its seed. Its autosave speaks for them, or else the first to end.
        ranked = sorted(filter(None, found.values()), key=lambda each: (each.is_copy, each.time))
        games = {(each.game, each.seed): each for each in reversed(ranked)}.values()
        results = sorted((each for each in games if _people(each.players)), key=lambda each: -each.time)
        if results != self.results:
            self.results = results


class RunningScore(NamedTuple):
    """`wins` has a seat for each player, the leader first. `seeds` are those of the games that count."""

    seats: Sequence[Seat]
    wins: dict[int, int]
    draws: int
    seeds: list[int]


def running_score(results: Iterable[Result], seats: Sequence[Seat], left_out: Iterable[int]) -> RunningScore:
    """The score between those seats, but for the games whose seeds a reset has left out."""
    players, seeds = players_of(seats), set(left_out)
    games = [each for each in results if each.seed not in seeds and each.is_between(players)]
    won = Counter(player for each in games for player in {each.players[seat] for seat in each.winners})
    wins = {players.index(each): won[each] for each in sorted(players, key=won.__getitem__, reverse=True)}
    return RunningScore(seats, wins, sum(not each.winners for each in games), [each.seed for each in games])


def people_in(results: Iterable[Result]) -> dict[Player, tuple[Seat, int]]:
    """Each with the seat that they had in the first of those games, and its index."""
    people: dict[Player, tuple[Seat, int]] = {}
    for result in results:
        for index, seat in enumerate(result.seats):
            if seat.is_human:
                people.setdefault(result.players[index], (seat, index))
    return people


def record_of(person: Player, results: Iterable[Result]) -> dict[tuple[str, str], Counter[Verdict]]:
    """By game and kind of opponent. A game counts once against each kind that was on another side."""
    record: dict[tuple[str, str], Counter[Verdict]] = defaultdict(Counter)
    for result in (each for each in results if person in each.players):
        seat = result.players.index(person)
        verdict: Verdict = "won" if seat in result.winners else "lost" if result.winners else "drawn"
        others = zip(result.players, result.sides, strict=True)
        for kind in {other.kind for other, side in others if side != result.sides[seat]}:
            record[result.game, kind][verdict] += 1
    return dict(record)
