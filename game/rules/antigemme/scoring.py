"""Elixir, victory points and the end of the game (A15, A16)."""

from collections.abc import Sequence

from game.rules.antigemme.field import Field
from game.rules.antigemme.state import SEATS, Ending, Reason
from game.rules.antigemme.step import Step


def gain_elixir(step: Step) -> None:
    for seat in SEATS:
        pairs = step.field.pairs_held(seat)
        gained = step.add("elixir", seat, pairs * step.options.elixir_per_pair)
        step.emit("control", seat=seat, turn=step.state.turn, pairs=pairs, elixir=gained)


def score_pairs_once(step: Step, seat: int) -> None:
    if step.options.pairs_scored == "once":
        _score_pairs(step, seat)


def _has_pairs_to_score(field: Field, seat: int) -> bool:
    return not field.state.pairs_scored[seat] and field.pairs_held(seat) >= field.options.pairs_needed


def _score_pairs(step: Step, seat: int) -> None:
    scored = step.state.pairs_scored
    if _has_pairs_to_score(step.field, seat):
        step.change(pairs_scored=tuple(scored[each] or each == seat for each in SEATS))
        step.score(seat, step.options.pairs_points, "pairs")


def score_column(step: Step, seat: int) -> None:
    """Call once the column has fallen."""
    fallen = sum(column.ps == 0 for column in step.state.columns)
    if step.options.columns_scored == "each" or fallen == 1:
        step.score(seat, step.options.column_points, "column")


def end_game(step: Step) -> None:
    for seat in SEATS:
        _score_pairs(step, seat)
    step.finish(standing_of(step.field, step.state.vp))


def leader_of(field: Field) -> int | None:
    """Who would win if the game ended now."""
    points = [
        field.state.vp[seat] + (field.options.pairs_points if _has_pairs_to_score(field, seat) else 0)
        for seat in SEATS
    ]
    return standing_of(field, points).winner


def standing_of(field: Field, points: Sequence[int]) -> Ending:
    measures: list[tuple[Reason, list[int]]] = [("points", list(points))]
    if field.options.tie_break:
        measures.append(("pairs", [field.pairs_held(seat) for seat in SEATS]))
        measures.append(("gems", [len(field.gems_held(seat)) for seat in SEATS]))
    for reason, counts in measures:
        if counts[0] != counts[1]:
            return Ending(counts.index(max(counts)), reason)
    return Ending(None, "draw")
