"""What a run has found: a tally for each variant, and a row for each game."""

import csv
import io
import zlib
from collections.abc import Sequence
from functools import cached_property
from typing import Any

from msgspec import Struct

from game.core.messages import Message, Wording, say
from game.core.setup import Seat
from game.core.survey import Survey
from game.lab.batch import Batch, Variant, survey_class, survey_of
from game.lab.records import Deal, Record, rule_key
from game.lab.statistics import Estimate
from game.lab.tally import Tally

FORMULA_SIGNS = ("=", "+", "-", "@", "\t", "\r")
COLUMNS = ("variant", "game", "seed", "result", "reason", "winner", "winner_seat", "first_seat", "seats")
FIGURES = ("turns", "actions", "lead_changes")
PACKED_TOGETHER = 100_000
"""In bytes."""


def as_text(cell: str) -> str:
    """A spreadsheet would take some names for formulas."""
    is_formula = cell.startswith(FORMULA_SIGNS) or cell.lstrip().startswith(FORMULA_SIGNS)
    return f"'{cell}" if is_formula else cell


class Rows:
    """The CSV, compressed as it is written: some 20 bytes a game."""

    def __init__(self, game: str) -> None:
        self._kinds = survey_class(game).kinds
        self._packed: list[bytes] = []
        self._latest = bytearray()
        self._write([*COLUMNS, *FIGURES, *self._kinds, "error", "file"])

    def add(self, variant: str, players: Sequence[Seat], record: Record) -> None:
        winner = record.winner
        seats = [players[player] for player in record.chairs]
        self._write(
            [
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
            ]
        )

    def _write(self, cells: Sequence[object]) -> None:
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
    return record.traits.get(kind) or [each.winner for each in record.contests if each.kind == kind]


class Column:
    """A variant and its figures. `skill` has, by the opponents' level, the share that a better bot wins."""

    def __init__(self, variant: Variant) -> None:
        self.variant = variant
        self.tally = Tally()
        self.skill: dict[str, Estimate] = {}

    def __getstate__(self) -> dict[str, Any]:
        """The survey holds a game's rules and their caches, which another process makes afresh."""
        return {name: value for name, value in vars(self).items() if name != "survey"}

    @cached_property
    def survey(self) -> Survey[Any]:
        return survey_of(self.variant.setup)

    @cached_property
    def components(self) -> dict[str, Wording]:
        """All that could be used, house rules included."""
        rules = {
            rule_key(each.name): say("lab-house-rule", name=each.name) for each in self.variant.setup.triggers
        }
        return self.survey.components() | rules

    def never_used(self) -> list[str]:
        return [name for name in self.components if self.tally.games and not self.tally.total(f"use.{name}")]

    @property
    def players(self) -> tuple[Seat, ...]:
        return self.variant.setup.seats


class Tuning(Struct, kw_only=True):
    """A search for the value of `key` at which `metric` is `target`. `best` is None until it has ended.

    `label` is the option's name for people, and `games` counts those of all the trials.
    """

    key: str
    label: Wording
    metric: str
    target: float
    trials: dict[float, Estimate]
    games: int = 0
    best: float | None = None

    @property
    def in_reach(self) -> bool:
        """Whether the trials lay on both sides of the target."""
        values = [each.value for each in self.trials.values()]
        return bool(values) and min(values) <= self.target <= max(values)


class Results:
    """The first column is the base. `batch` is None for saved games, which are not paired.

    `expert` is the bot whose shares `Column.skill` holds, from `skill_games` games in all.
    """

    def __init__(self, variants: Sequence[Variant], batch: Batch | None = None) -> None:
        self.game = variants[0].setup.game
        self.batch = batch
        self.columns = [Column(each) for each in variants]
        self.rows = Rows(self.game)
        self.stopped = False
        self.expert = ""
        self.skill_games = 0
        self.tuning: Tuning | None = None
        self.warnings: list[Message] = []

    def add(self, deal: Deal) -> None:
        for column, record in zip(self.columns, deal, strict=True):
            column.tally.add(record, None if column is self.base else deal[0])
            self.rows.add(column.variant.name, column.players, record)

    def added_in(self, column: Column) -> list[str]:
        """The components and house rules that a variant has, and the base lacks."""
        return [name for name in column.components if name not in self.base.components]

    @property
    def base(self) -> Column:
        return self.columns[0]
