"""What the lab counts of objectives: `scored.NAME`, and `scored`, `times` and `points` by side."""

from collections.abc import Iterator, Mapping

from game.core.survey import Goal, Sheet

SCORED, TIMES, POINTS = OF_OBJECTIVES = ("scored", "times", "points")


def sheet_cells(sheet: Sheet) -> dict[str, int]:
    """One game's part in each metric."""
    cells = {}
    for name, by_side in sheet.scores.items():
        cells[f"{SCORED}.{name}"] = int(any(each.times for each in by_side.values()))
        for side, score in by_side.items():
            cells[f"{SCORED}.{name}.{side}"] = int(score.times > 0)
            cells[f"{TIMES}.{name}.{side}"] = score.times
            cells[f"{POINTS}.{name}.{side}"] = score.points
    return cells


def goal_metrics(goals: Mapping[str, Goal], *families: str) -> Iterator[str]:
    """By side, objective after objective."""
    for name, goal in goals.items():
        yield from (f"{family}.{name}.{side}" for family in families for side in goal.sides)
