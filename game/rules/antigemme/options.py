"""Every count, range, score and ruling of the scenario that a house rule can change."""

from typing import Annotated, Literal

from game.core.options import option
from game.rules.skirmish import book


class Options(book.Options, frozen=True):
    armies: Annotated[tuple[str, ...], option("B2", leading=True)] = ("azure", "ember")
    turns: Annotated[int, option("A2", 1, 99, leading=True, in_play=True)] = 6
    clock_minutes: Annotated[int, option("A2", 0, 1440, leading=True)] = 0
    min_pa: Annotated[int, option("A2", 0, 100_000, leading=True)] = 2500
    max_pa: Annotated[int, option("A2", 0, 100_000, leading=True)] = 3500

    zone: Annotated[float, option("A1", 1, 100, cm=True)] = 15.0
    column_gap: Annotated[float, option("A3", 1, 500, cm=True)] = 40.0
    column_margin: Annotated[float, option("A3", 0, 100, cm=True)] = 15.0
    column_base: Annotated[float, option("A3", 1, 30, cm=True)] = 6.0
    column_size: Annotated[int, option("A3", 0, 20)] = 4
    layout_tolerance: Annotated[float, option("A3", 0, 500, cm=True)] = 0.5
    centre_scenery: Annotated[bool, option("A3")] = True
    deploy_distance: Annotated[float, option("A4", 0, 200, in_play=True, cm=True)] = 30.0
    column_ps: Annotated[int, option("A5", 1, 99)] = 4
    column_resilience: Annotated[int, option("A5", 0, 20, in_play=True)] = 6
    appear_dice: Annotated[int, option("A6", 0, 4, in_play=True)] = 1
    places_per_side: Annotated[int, option("A6", 1, 4)] = 2
    puppet_reach: Annotated[float, option("A7", 0, 10, in_play=True)] = 2.0
    column_authority: Annotated[int, option("A8", 0, 20, in_play=True)] = 5
    column_sixes: Annotated[Literal["add", "replace"], option("A8", in_play=True)] = "add"
    light_up_to: Annotated[int, option("A11", 0, 6, in_play=True)] = 3
    gem_marker: Annotated[float, option("A11", 0.5, 20, cm=True)] = 3.0
    first_lock: Annotated[int, option("A13", 0, 99, in_play=True)] = 2
    second_lock: Annotated[int, option("A13", 0, 99, in_play=True)] = 4
    locked_takes_damage: Annotated[bool, option("A13", in_play=True)] = True
    elixir_per_pair: Annotated[int, option("A15", 0, 20, in_play=True)] = 1
    pairs_needed: Annotated[int, option("A16", 1, 99, in_play=True)] = 2
    pairs_points: Annotated[int, option("A16", 0, 99, in_play=True)] = 4
    column_points: Annotated[int, option("A16", 0, 99, in_play=True)] = 2
    pairs_scored: Annotated[Literal["end", "once"], option("A16", in_play=True)] = "end"
    columns_scored: Annotated[Literal["each", "first"], option("A16", in_play=True)] = "each"
    tie_break: Annotated[bool, option("A16", in_play=True)] = True

    puppet_base: Annotated[float, option("A17", 1, 10, cm=True)] = 3.0
    puppet_size: Annotated[int, option("A17", 0, 20)] = 2
    puppet_move: Annotated[float, option("A17", 0, 100, in_play=True, cm=True)] = 10.0
    puppet_dice: Annotated[int, option("A17", 0, 20, in_play=True)] = 1
    puppet_attack: Annotated[int, option("A17", 0, 20, in_play=True)] = 3
    puppet_strength: Annotated[int, option("A17", 0, 20, in_play=True)] = 3
    puppet_defence: Annotated[int, option("A17", 0, 20, in_play=True)] = 4
    puppet_resilience: Annotated[int, option("A17", 0, 20, in_play=True)] = 6
    puppet_health: Annotated[int, option("A17", 1, 20)] = 2

    elixir_cost: Annotated[int, option("B13", 1, 20, in_play=True)] = 1
    elixir_bonus: Annotated[int, option("B13", 0, 12, in_play=True)] = 1
