"""What a run has found: a tally for each variant, a row for each game, and which differences are clear."""

import csv
import io
import math
import zlib
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, Literal

from msgspec import Struct

from game.catalogue import game_class
from game.core.messages import Message, Wording
from game.core.setup import Seat, Setup
from game.core.survey import Remedy, Subject, Survey
from game.core.teams import teams_in
from game.lab import statistics
from game.lab.batch import Batch, Record, Records, Variant, survey_class, survey_of
from game.lab.house import DECLINED, counter_cells, counter_labels, house_headings, house_uses
from game.lab.scoring import POINTS, SCORED, TIMES, goal_metrics, sheet_cells
from game.lab.sittings import Sitting, sitting_headings
from game.lab.statistics import ALPHA, FEWEST_TO_TELL, Estimate
from game.lab.strength import Strengths
from game.lab.tally import TEAM, Tally, family, member

FORMULA_SIGNS = ("=", "+", "-", "@", "\t", "\r")
COLUMNS = ("variant", "game", "seed", "result", "reason", "winner", "winner_seat", "first_seat", "seats")
FIGURES = ("turns", "actions", "lead_changes")
PACKED_TOGETHER = 100_000
"""In bytes."""

HEADLINE, FAIRNESS, DETAIL = 4, 2, 1
"""Shares of the risk, as in a weighted Bonferroni test: most goes to length and to who wins."""


def as_text(cell: str) -> str:
    """A spreadsheet would take some names for formulas."""
    is_formula = cell.startswith(FORMULA_SIGNS) or cell.lstrip().startswith(FORMULA_SIGNS)
    return f"'{cell}" if is_formula else cell


def _own_headings(setup: Setup) -> list[str]:
    goals = survey_of(setup).goals if game_class(setup.game).box.declared else {}
    return [*house_headings(setup), *goal_metrics(goals, TIMES, POINTS)]


class Rows:
    """The CSV, compressed as it is written: some 20 bytes a game."""

    def __init__(self, game: str, variants: Sequence[Variant] = ()) -> None:
        with_teams = any(teams_in(each.setup.options) for each in variants)
        headings = {each.name: _own_headings(each.setup) for each in variants}
        self._own = {name: set(each) for name, each in headings.items()}
        self._house = list(dict.fromkeys(each for own in headings.values() for each in own))
        self._kinds = (*survey_class(game).kinds, *[TEAM] * with_teams)
        self._packed: list[bytes] = []
        self._latest = bytearray()
        self._played_by = {each.name: each.played_by for each in variants if each.played_by}
        self._saved = (
            sitting_headings(max(len(each.setup.seats) for each in variants)) if self._played_by else []
        )
        self._write(*COLUMNS, *FIGURES, *self._kinds, "error", "file", *self._house, *self._saved)

    def add(
        self, variant: str, players: Sequence[Seat], record: Record, saved: Mapping[str, object] = {}
    ) -> None:
        winner = record.winner
        seats = [players[player] for player in record.chairs]
        self._write(
            variant,
            record.index,
            record.seed,
            record.result,
            record.reason,
            None if winner is None else record.chairs[winner],
            winner,
            record.order[0] if record.order else None,
            ",".join(f"{seat.name}:{seat.kind}" if seat.name else seat.kind for seat in seats),
            *(getattr(record, figure) for figure in FIGURES),
            *(",".join(_entrants(record, kind)) for kind in self._kinds),
            record.error,
            record.file,
            *self._house_cells(variant, record),
            *map({"played_by": self._played_by.get(variant), **saved}.get, self._saved),
        )

    def _house_cells(self, variant: str, record: Record) -> list[int | None]:
        """Blank where the variant lacks the rule, or the game crashed."""
        if not self._house:
            return []
        own = self._own[variant] if record.result != "crashed" else ()
        found = counter_cells(record.counters) | {f"use.{name}": count for name, count in record.uses.items()}
        found |= sheet_cells(record.sheet) if record.sheet else {}
        return [found.get(each, 0) if each in own else None for each in self._house]

    def _write(self, *cells: object) -> None:
        line = io.StringIO()
        csv.writer(line).writerow([as_text(each) if isinstance(each, str) else each for each in cells])
        self._latest += line.getvalue().encode(errors="replace")
        if len(self._latest) > PACKED_TOGETHER:
            self._packed.append(zlib.compress(self._latest))
            self._latest.clear()

    def as_bytes(self) -> bytes:
        return b"".join([*map(zlib.decompress, self._packed), self._latest])


def _entrants(record: Record, kind: str) -> Sequence[str]:
    """Each chair's trait, or else the winner of each contest of that kind."""
    if kind == TEAM:
        return [str(team) for team in record.teams]
    return record.traits.get(kind) or [each.winner for each in record.contests if each.kind == kind]


class Column:
    """A variant and its figures. `skill` has, by the opponents' level, the share that a better bot wins."""

    def __init__(self, variant: Variant) -> None:
        self.variant = variant
        self.tally = Tally()
        self.strengths = Strengths()
        self.skill: dict[str, Estimate] = {}
        # For a folder of saves:
        self.sittings: list[Sitting] = []
        self.batches: list[Batch] = []
        self.compared_with: Column | None = None

    def __getstate__(self) -> dict[str, Any]:
        """The survey holds a game's rules and their caches, which another process makes afresh."""
        return {name: value for name, value in vars(self).items() if name != "survey"}

    @cached_property
    def survey(self) -> Survey[Any]:
        survey = survey_of(self.variant.setup)
        if self.variant.position:
            survey.repeats = (*survey.kinds, "order", "seat")
        return survey

    @cached_property
    def components(self) -> dict[str, Wording]:
        """All that could be used, house rules included."""
        return self.survey.components() | self.house_uses

    @cached_property
    def subjects(self) -> dict[str, Subject]:
        return self.survey.subjects()

    @cached_property
    def house_uses(self) -> dict[str, Wording]:
        return house_uses(self.variant.setup)

    @cached_property
    def counters(self) -> dict[str, Wording]:
        return counter_labels(self.variant.setup)

    def has(self, metric: str) -> bool:
        """Whether it has a figure for the metric, if only a zero."""
        if family(metric) == "use" and not self.tally.total(metric):
            return bool(self.tally.games) and member(metric) in self.components
        return bool(self.tally.sums(metric).n)

    def is_unused(self, name: str) -> bool:
        """An offer that is never turned down is nothing amiss."""
        return bool(self.tally.games) and not (self.tally.total(f"use.{name}") or name.startswith(DECLINED))

    def never_used(self) -> list[str]:
        return list(filter(self.is_unused, self.components))

    def never_scored(self) -> list[str]:
        sums = {name: self.tally.sums(f"{SCORED}.{name}") for name in self.survey.goals}
        return [name for name, each in sums.items() if each.games and not each.x]

    @property
    def players(self) -> tuple[Seat, ...]:
        return self.variant.setup.seats


class Tuning(Struct):
    """A search for the value of `key` at which `metric` is `target`. `best` is None until it has ended.

    `label` is the option's name for people, and `games` counts those of all the trials.
    """

    key: str
    label: Wording
    metric: str
    target: float
    trials: dict[float, Estimate] = {}
    games: int = 0
    best: float | None = None

    @property
    def in_reach(self) -> bool:
        """Whether the trials lay on both sides of the target."""
        values = [each.value for each in self.trials.values()]
        return bool(values) and min(values) <= self.target <= max(values)


Verdict = Literal["stopped", "undecided", "fair", "nothing_to_try", "no_help", "better", "made_fair"]


class Trial(Struct):
    """A change in the race. Of its `games`, some were `decided`, and the side that was behind `won` some."""

    remedy: Remedy
    games: int = 0
    decided: int = 0
    won: int = 0

    @property
    def share(self) -> Estimate:
        return statistics.rate_of(self.won, self.decided)


class Balance(Struct):
    """A search for a change that makes a scenario fair. `measured` counts its first games, as it stands.

    Once it has a `best`, the results are those of the fresh seeds: the base, then the base with that change.
    """

    behind: str
    measured: int
    verdict: Verdict = "stopped"
    trials: list[Trial] = []
    best: Remedy | None = None

    @property
    def offer(self) -> Remedy | None:
        return self.best if self.verdict in ("better", "made_fair") else None


class Results:
    """The first column is the base. `batch` is None for saved games, which are not paired.

    `expert` is the bot whose shares `Column.skill` holds, from `skill_games` games in all.
    A run is `settled` if it ended because it had its answer, and `stopped` if it was cut short.
    """

    def __init__(self, variants: Sequence[Variant], batch: Batch | None = None) -> None:
        self.game = variants[0].setup.game
        self.batch = batch
        self.columns = [Column(each) for each in variants]
        self.rows = Rows(self.game, variants)
        self.stopped = False
        self.settled = False
        self.expert = ""
        self.skill_games = 0
        self.tuning: Tuning | None = None
        self.balance: Balance | None = None
        self.warnings: list[Message] = []

    def add(self, records: Records) -> None:
        for column, record in zip(self.columns, records, strict=True):
            column.tally.add(record, None if column is self.base else records[0])
            column.strengths.add(record)
            self.rows.add(column.variant.name, column.players, record)

    def metrics(self, of_family: str) -> list[str]:
        """Those that any variant has."""
        return sorted({metric for column in self.columns for metric in column.tally.metrics(of_family)})

    def house_metrics(self) -> tuple[list[str], list[str]]:
        """The uses of any variant's house rules, and its counters, in the order of their files."""
        uses = {f"use.{name}": None for column in self.columns for name in column.house_uses}
        return list(uses), list({f"counter.{name}": None for each in self.columns for name in each.counters})

    def goal_metrics(self, *families: str) -> list[str]:
        """Those of any variant's objectives, by side."""
        listed = (goal_metrics(column.survey.goals, *families) for column in self.columns)
        return list(dict.fromkeys(metric for each in listed for metric in each))

    def added_in(self, column: Column) -> list[str]:
        """The components and house rules that a variant has, and the base lacks."""
        return [name for name in column.components if name not in self.base.components]

    @property
    def base(self) -> Column:
        return self.columns[0]

    def base_of(self, column: Column) -> Column:
        """Games against bots are compared with others against bots, where there are any."""
        return column.compared_with or self.base


class Change(Struct, frozen=True):
    """A variant's figure less the base's, with its plain 95% interval."""

    estimate: Estimate
    clear: bool


def contest_kinds(column: Column) -> list[str]:
    """Teams, the game's own kinds, then those of all games."""
    kinds = (TEAM, *column.survey.kinds, "order", "seat", "player")
    return [kind for kind in kinds if kind in column.tally.entrants]


def telling_kinds(column: Column) -> list[str]:
    """Without those that repeat another."""
    return [kind for kind in contest_kinds(column) if kind not in column.survey.repeats]


def has_unlike_players(results: Results) -> bool:
    """Between like bots that change chairs, who wins says nothing."""
    return results.batch is not None and len({seat.kind for seat in results.base.players}) > 1


class Significance:
    """Which of a report's many differences are clear, with one risk shared among them all."""

    def __init__(self, results: Results) -> None:
        self._results = results
        self._changes = {column: dict(self._compared(column)) for column in results.columns[1:]}
        self._shares = {
            (column, metric): FAIRNESS * self._part(column, metric)
            for column in results.columns
            for kind in contest_kinds(column)
            for metric in column.tally.metrics(kind)
        }
        weights = [weight for each in self._changes.values() for weight in each.values()]
        weights += self._shares.values()
        self._weight = math.fsum(weights)
        self.comparisons = len(weights)

    def _compared(self, column: Column) -> Iterator[tuple[str, float]]:
        base = self._results.base_of(column)
        for metric in sorted({*column.tally.metrics(), *base.tally.metrics()}):
            kind = family(metric)
            if kind == "wins" and not has_unlike_players(self._results):
                continue
            if kind == "use" and not all(member(metric) in each.components for each in (column, base)):
                continue
            # An even share is not the same at tables of different sizes.
            alike = column.tally.entrants.get(kind) == base.tally.entrants.get(kind)
            if kind == "wins" or kind in column.tally.entrants:
                alike = alike and column.tally.sides == base.tally.sides
            if alike and column.tally.sums(metric).n and base.tally.sums(metric).n:
                headline = kind in ("turns", "wins") or kind in column.tally.entrants
                yield metric, (HEADLINE if headline else DETAIL) * self._part(column, metric)

    def _part(self, column: Column, metric: str) -> float:
        """Of two entrants, one's gain is the other's loss, so the two make one comparison."""
        return 0.5 if column.tally.entrants.get(family(metric)) == 2 else 1.0

    def _alpha(self, weight: float, column: Column, metric: str) -> float:
        alpha, batch = ALPHA * weight / self._part(column, metric) / self._weight, self._results.batch
        if batch and batch.until:
            return statistics.any_time_alpha(alpha, column.tally.sums(metric).games)
        return alpha

    def changes(self, column: Column) -> dict[str, Change]:
        found, base = {}, self._results.base_of(column).tally
        for metric, weight in self._changes.get(column, {}).items():
            strict = column.tally.change(metric, base, self._alpha(weight, column, metric))
            is_clear = strict.games >= FEWEST_TO_TELL and not strict.holds(0)
            found[metric] = Change(column.tally.change(metric, base), is_clear)
        return found

    def marked(self, column: Column) -> set[str]:
        """The metrics that clearly differ from the base, or from an even share."""
        changed = {metric for metric, change in self.changes(column).items() if change.clear}
        return changed | {metric for metric in column.tally.metrics() if self.is_uneven(column, metric)}

    def is_uneven(self, column: Column, metric: str) -> bool:
        """Whether an entrant clearly wins more, or less, than an even share."""
        weight = self._shares.get((column, metric))
        if weight is None:
            return False
        strict = statistics.rate(column.tally.sums(metric), self._alpha(weight, column, metric))
        return strict.games >= FEWEST_TO_TELL and not strict.holds(column.tally.even_share(metric))
