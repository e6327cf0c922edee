"""The two columns, what A3 asks of them, and the guides that help to place them."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from game.core.geometry import Area
from game.core.messages import Refusal
from game.core.setup import Setup
from game.files.tiled.editing.figures import Figure
from game.rules.antigemme.field import Book, Field
from game.rules.antigemme.layout import line_between, line_to_edge
from game.rules.antigemme.options import Options
from game.rules.antigemme.state import COLUMN_IDS
from game.rules.skirmish.state import Mark
from game.ui.boards.antigemme import pieces
from game.ui.editor.skirmish.editor import ROOM_CHECK, SkirmishEditor
from game.ui.editor.skirmish.plan import Lines, Ring, TablePlan
from game.ui.editor.work import Work

COLUMN = "column"
ZONE_OPACITY = 0.09
GAP_DROP = 10.0
"""The gap's measure is drawn this many centimetres below the columns, clear of the scenery between them."""


class ColumnPlan(TablePlan):
    structures: ClassVar = {COLUMN: pieces.column}
    span_drops: ClassVar = {"column_gap": GAP_DROP}

    def __init__(self, work: Work) -> None:
        super().__init__(work)
        self.options = self.game.setup.options_as(Options)
        self.structure_base, self.structure_size = self.options.column_base, self.options.column_size

    def bare_field(self, setup: Setup) -> Field:
        return Book(setup).bare_field()

    def own_rings(self) -> dict[str, Ring]:
        return {"zones": Ring(self.options.zone, pieces.ZONE_COLOUR, ZONE_OPACITY)}

    def guide_lines(self, lead: Figure, others: Sequence[Figure]) -> Lines:
        """A column is also caught at the right gap from the other, or from its own mirror image."""
        (middle, *xs), ys = super().guide_lines(lead, others)
        apart = self.options.column_gap + lead.size[0]
        gaps = [x + sign * apart for x in xs for sign in (-1, 1)] + [middle - apart / 2, middle + apart / 2]
        return [middle, *(gaps if lead.kind == COLUMN else ()), *xs], ys

    def measures(
        self, chosen: Sequence[Figure], every: Sequence[Figure]
    ) -> Iterator[tuple[str, Figure, Mark]]:
        for column in chosen:
            yield "column_near_edge", column, line_to_edge(Area(column.outline), self.table)
        if len(every) == len(COLUMN_IDS):
            yield "column_gap", chosen[0], line_between(*(Area(each.outline) for each in every))

    def culprits(self, problem: Refusal) -> list[Figure]:
        cited = self.figures.values() if problem.code == "column_count" else super().culprits(problem)
        return [each for each in cited if each.kind == COLUMN or not problem.code.startswith("column")]


class AntiGemmeEditor(SkirmishEditor):
    plan_type = ColumnPlan
    plan: ColumnPlan
    checks: ClassVar = {
        "line": ("column_count", "column_off_line"),
        "gap": ("column_count", "column_gap"),
        "margin": ("column_count", "column_near_edge"),
        "centre": ("column_count", "no_centre_scenery"),
        "room": ("column_count", *ROOM_CHECK),
    }

    def applies(self, check: str) -> bool:
        return check != "centre" or self.plan.options.centre_scenery
