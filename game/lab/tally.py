"""Running totals for one variant. They hardly grow with the number of games.

A metric is named `FAMILY` or `FAMILY.MEMBER`, as in `turns`, `wins.0` or `role.monster`.
"""

import math
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game.core.remarks import MOST_STARS
from game.core.survey import Contest, Sheet
from game.lab import statistics
from game.lab.batch import Record
from game.lab.house import OF_WINNER
from game.lab.scoring import POINTS, TIMES, sheet_cells
from game.lab.sittings import DECIDING, MINUTES, RATING
from game.lab.statistics import Estimate, Products, Sums

Measures = dict[str, tuple[int, int]]
Why = Literal["shortest", "longest", "unfinished", "crashed", "saved"]

NO_WINNER = {"draws": "draw", "unfinished": "unfinished", "crashed": "crashed"}
"""Metrics, and the result that each counts."""

TEAM = "team"

MEANS = ("turns", "actions", "lead_changes", "use", "counter", TIMES, POINTS, MINUTES, DECIDING, RATING)
SIGNED = ("counter", POINTS)
SPARSE = ("ending", "use")
"""Every game has a say in these, but only those that add something are noted."""

MOST_WITH_MOVES = 50
"""Past this many, an unfinished or crashed game keeps only its index, and the bots play it again."""

MOST_SHEETS = 400


def family(metric: str) -> str:
    return metric.partition(".")[0]


def member(metric: str) -> str:
    return metric.partition(".")[2]


def is_rate(metric: str) -> bool:
    return family(metric) not in MEANS


def contests_of(record: Record) -> Iterator[Contest]:
    """Only decided games count, and only between entrants that differ."""
    yield from record.contests
    if record.winner is None:
        return
    chairs = range(len(record.chairs))
    traits = {"seat": tuple(map(str, chairs)), **record.traits}
    if len(record.order) == len(chairs):
        traits["order"] = tuple(str(record.order.index(chair)) for chair in chairs)
    present = [chair for chair in chairs if chair not in record.absent or chair == record.winner]
    teammates = [chair for chair in present if record.has_won(chair) and chair != record.winner]
    for kind, values in traits.items():
        if len(set(values)) == len(chairs):
            entrants = tuple(values[each] for each in present)
            yield Contest(kind, entrants, values[record.winner], tuple(values[each] for each in teammates))
        elif record.teams and _names_teams(values, record.teams):
            yield Contest(kind, tuple(dict.fromkeys(values)), values[record.winner])
    if record.teams:
        teams = sorted({record.teams[each] for each in present})
        yield Contest(TEAM, tuple(map(str, teams)), str(record.teams[record.winner]))


def _names_teams(values: Sequence[str], teams: Sequence[int]) -> bool:
    """Whether teammates, and only they, have the same value."""
    return len(set(values)) == len(set(teams)) == len(set(zip(values, teams, strict=False)))


def measures_of(record: Record) -> Measures:
    measures = {metric: (int(record.result == result), 1) for metric, result in NO_WINNER.items()}
    for chair, player in enumerate(record.chairs):
        measures[f"wins.{player}"] = int(record.has_won(chair)), 1
    for contest in contests_of(record):
        for entrant in contest.entrants:
            won, played = measures.get(metric := f"{contest.kind}.{entrant}", (0, 0))
            measures[metric] = won + (entrant in (contest.winner, *contest.teammates)), played + 1
    if record.finished:
        measures[f"ending.{record.reason}"] = 1, 1
        measures["turns"] = record.turns, 1
        measures["actions"] = record.actions, 1
        measures["lead_changes"] = record.lead_changes, 1
    if record.comeback is not None:
        measures["comebacks"] = int(record.comeback), 1
    for name, values in record.counters.items():
        measures[f"counter.{name}"] = sum(values), len(values)
        if record.winner is not None and len(values) > 1:
            measures[f"counter.{name}.{OF_WINNER}"] = values[record.winner], 1
    if record.sheet:
        measures |= {metric: (value, 1) for metric, value in sheet_cells(record.sheet).items()}
    return measures | record.measures | {f"use.{name}": (count, 1) for name, count in record.uses.items()}


class Kept(Struct, frozen=True):
    """A game worth a look. `moves` is compressed, or None if it was not kept."""

    why: Why
    index: int
    seed: int
    turns: int
    actions: int
    error: str
    file: str
    moves: bytes | None
    opens_at: int = 0

    @classmethod
    def of(cls, why: Why, record: Record, with_moves: bool = True) -> "Kept":
        moves = zlib.compress(record.moves.encode()) if with_moves else None
        return cls(
            why, record.index, record.seed, record.turns, record.actions, record.error, record.file, moves
        )


class Tally:
    """`entrants` gives the number that vie in each kind of contest, and `sides` the teams or lone seats.

    `sheets` has the scores of the first games, to forecast what a change in scoring would do.
    """

    def __init__(self) -> None:
        self.games = 0
        self.actions = 0
        self.entrants: dict[str, int] = {}
        self.sides = 1
        self._entries: Counter[str] = Counter()
        self._wins: Counter[str] = Counter()
        self.lengths: Counter[int] = Counter()
        self.lead_changes: Counter[int] = Counter()
        self.places: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self.sheets: list[Sheet] = []
        self._sums: defaultdict[str, Sums] = defaultdict(Sums)
        self._products: defaultdict[str, Products] = defaultdict(Products)
        self._paired = False
        self._extremes: list[Kept] = []
        self._troubled: list[Kept] = []

    def add(self, record: Record, twin: Record | None = None) -> None:
        """`twin` is the base's game on the same seed."""
        self.games += 1
        self.actions += record.actions
        measures = measures_of(record)
        for metric, (x, n) in measures.items():
            self._sums[metric].add(x, n)
        if twin is not None:
            self._paired = True
            for metric, theirs in measures_of(twin).items():
                if metric in measures:
                    self._products[metric].add(*measures[metric], *theirs)
        for contest in contests_of(record):
            self.entrants[contest.kind] = len(contest.entrants)
            self._entries[contest.kind] += len(contest.entrants)
            self._wins[contest.kind] += 1 + len(contest.teammates)
        self.sides = max(len(set(record.teams or record.chairs)), 1)
        for layer, places in record.places.items():
            self.places[layer].update(places)
        if record.finished:
            self.lengths[record.turns] += 1
            self.lead_changes[record.lead_changes] += 1
        if record.sheet and len(self.sheets) < MOST_SHEETS:
            self.sheets.append(record.sheet)
        self._keep(record)

    def _keep(self, record: Record) -> None:
        if record.result in ("unfinished", "crashed"):
            self._troubled.append(Kept.of(record.result, record, len(self._troubled) < MOST_WITH_MOVES))
        elif not self._extremes:
            self._extremes = [Kept.of("shortest", record), Kept.of("longest", record)]
        elif (record.turns, record.actions) < (self._extremes[0].turns, self._extremes[0].actions):
            self._extremes[0] = Kept.of("shortest", record)
        elif (record.turns, record.actions) > (self._extremes[1].turns, self._extremes[1].actions):
            self._extremes[1] = Kept.of("longest", record)

    @property
    def kept(self) -> list[Kept]:
        """The shortest and longest games, then the crashed ones, then the unfinished."""
        return [*self._extremes, *sorted(self._troubled, key=lambda each: each.why)]

    def metrics(self, of_family: str | None = None) -> list[str]:
        return sorted(each for each in self._sums if of_family in (None, family(each)))

    def sums(self, metric: str) -> Sums:
        noted = self._sums.get(metric, Sums())
        if family(metric) in SPARSE:
            return Sums(self.games, noted.x, self.games, noted.xx, noted.x, self.games)
        return noted

    def total(self, metric: str) -> int:
        return self.sums(metric).x

    def estimate(self, metric: str) -> Estimate:
        if is_rate(metric):
            return statistics.rate(self.sums(metric))
        if metric == RATING:
            found = statistics.mean(self.sums(metric), 1)
            return replace(found, high=min(found.high, MOST_STARS))
        return statistics.mean(self.sums(metric), -math.inf if family(metric) in SIGNED else 0.0)

    def even_share(self, metric: str) -> float:
        """What each would win if none had an edge. In teams, a game has several winners."""
        return self._wins[family(metric)] / self._entries[family(metric)]

    @property
    def even_wins(self) -> float:
        """The same, for a player."""
        return self.even_share("seat") if "seat" in self.entrants else 1 / self.sides

    def score(self, player: int) -> Estimate:
        """A player's share of the games, where a draw or an unfinished game is shared by all."""
        sides = self.sides
        won, shared = self.total(f"wins.{player}"), self.total("draws") + self.total("unfinished")
        games = self.games - self.total("crashed")
        points, squares = won * sides + shared, won * sides**2 + shared
        sums = Sums(games, points, games * sides, squares, points * sides, games * sides**2)
        return statistics.rate(sums)

    def covariance(self, metric: str, base: "Tally") -> float:
        """That of this variant's figure with the base's, which comes of their shared seeds."""
        if not self._paired:
            return 0.0
        ours, theirs = self.sums(metric), base.sums(metric)
        products = self._products.get(metric, Products())
        if family(metric) in SPARSE:
            products = Products(products.xx, ours.x, theirs.x, self.games)
        return statistics.paired_covariance(ours, theirs, products)

    def change(self, metric: str, base: "Tally", alpha: float = statistics.ALPHA) -> Estimate:
        """This variant less the base. Both must have the metric."""
        ours, theirs = self.sums(metric), base.sums(metric)
        errors = statistics.student_quantile(alpha, min(ours.games, theirs.games) - 1)
        return statistics.difference(ours, theirs, self.covariance(metric, base), errors)
