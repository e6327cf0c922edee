"""Elixir, victory points and the end of the game (A15, A16)."""

from collections.abc import Sequence

from game.core.protocol import RESIGNED
from game.rules.antigemme import events
from game.rules.antigemme.field import Draft, Field
from game.rules.skirmish.objectives import projected_points
from game.rules.skirmish.state import SEATS, Ending, other


def gain_elixir(draft: Draft) -> None:
    for seat in SEATS:
        pairs = draft.field.pairs_held(seat)
        gained = draft.add("elixir", seat, pairs * draft.field.for_seat(seat).options.elixir_per_pair)
        draft.emit(events.Control(seat, draft.state.turn, pairs, gained))


def change_elixir(draft: Draft, seat: int, by: int, drinker: str | None = None) -> None:
    change = draft.add("elixir", seat, by)
    draft.emit(events.Elixir(seat, change, draft.state.elixir[seat], drinker))


def score_pairs_once(draft: Draft, seat: int) -> None:
    if draft.field.for_seat(seat).options.pairs_scored == "once":
        _score_pairs(draft, seat)


def _has_pairs_to_score(field: Field, seat: int) -> bool:
    needed = field.for_seat(seat).options.pairs_needed
    return not field.state.pairs_scored[seat] and field.pairs_held(seat) >= needed


def _score_pairs(draft: Draft, seat: int) -> None:
    scored = draft.state.pairs_scored
    if _has_pairs_to_score(draft.field, seat):
        draft.change(pairs_scored=tuple(scored[each] or each == seat for each in SEATS))
        draft.score(seat, draft.field.for_seat(seat).options.pairs_points, "pairs")


def score_column(draft: Draft, seat: int) -> None:
    """Call once the column has fallen."""
    fallen = sum(column.ps == 0 for column in draft.state.columns)
    options = draft.options_of(seat)
    if options.columns_scored == "each" or fallen == 1:
        draft.score(seat, options.column_points, "column")


def final_count(draft: Draft) -> Ending:
    for seat in SEATS:
        _score_pairs(draft, seat)
    return standing_of(draft.field, draft.state.vp)


def projected_with_pairs(field: Field) -> list[int]:
    """Each seat's points, if the game ended now."""
    return [
        projected + field.for_seat(seat).options.pairs_points * _has_pairs_to_score(field, seat)
        for seat, projected in enumerate(projected_points(field))
    ]


def leader_of(field: Field) -> int | None:
    """Who would win if the game ended now."""
    return standing_of(field, projected_with_pairs(field)).winner


def standing_of(field: Field, points: Sequence[int]) -> Ending:
    if resigned := field.memory.resigned:
        return Ending(other(resigned[0]), RESIGNED)
    measures: list[tuple[str, list[int]]] = [("points", list(points))]
    if field.for_seat(None).options.tie_break:
        measures.append(("pairs", [field.pairs_held(seat) for seat in SEATS]))
        measures.append(("gems", [len(field.gems_held(seat)) for seat in SEATS]))
    for reason, counts in measures:
        if counts[0] != counts[1]:
            return Ending(counts.index(max(counts)), reason)
    return Ending(None, "draw")
