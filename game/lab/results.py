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


def as_text(cell: str) -> str:
    """A spreadsheet would take some names for formulas."""
    return f"'{cell}" if cell.startswith(FORMULA_SIGNS) or cell.lstrip().startswith(FORMULA_SIGNS) else cell


class Rows:
    """The CSV, compressed as it is written: some 20 bytes a game."""

    def __init__(self, game: str) -> None:
        self._kinds = survey_class(game).kinds
        self._packer = zlib.compressobj()
        self._packed = bytearray()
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
        self._packed += self._packer.compress(line.getvalue().encode(errors="replace"))

    def as_bytes(self) -> bytes:
        return zlib.decompress(self._packed + self._packer.copy().flush())


def _entrants(record: Record, kind: str) -> Sequence[str]:
    """Each chair's trait, or else the winner of each contest of that kind."""
    return record.traits.get(kind) or [each.winner for each in record.contests if each.kind == kind]


class Column:
    """A variant and its figures. `skill` has, by the opponents' level, the share that a better bot wins."""

    def __init__(self, variant: Variant) -> None:
        self.variant = variant
        self.tally = Tally()
        self.skill: dict[str, Estimate] = {}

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
    """A search for the value of `key` at which `metric` is `target`. `best` is None until it has ended."""

    key: str
    metric: str
    target: float
    trials: dict[float, Estimate]
    best: float | None = None

    @property
    def in_reach(self) -> bool:
        """Whether the trials lay on both sides of the target."""
        values = [each.value for each in self.trials.values()]
        return bool(values) and min(values) <= self.target <= max(values)


class Results:
    """The first column is the base. `batch` is None for saved games, which are not paired.

    `expert` is the bot whose shares `Column.skill` holds.
    """

    def __init__(self, variants: Sequence[Variant], batch: Batch | None = None) -> None:
        self.game = variants[0].setup.game
        self.batch = batch
        self.columns = [Column(each) for each in variants]
        self.rows = Rows(self.game)
        self.stopped = False
        self.expert = ""
        self.tuning: Tuning | None = None
        self.warnings: list[Message] = []

    def add(self, deal: Deal) -> None:
        for column, record in zip(self.columns, deal, strict=True):
            column.tally.add(record, None if column is self.base else deal[0])
            self.rows.add(column.variant.name, column.players, record)

    @property
    def base(self) -> Column:
        return self.columns[0]
