"""The numbers of the skirmish rules. A scenario adds its own, and may give these other defaults and rules."""

from typing import Annotated, Literal

from msgspec import Struct

from game.core.options import option


class Options(Struct, frozen=True):
    armies: Annotated[tuple[str, ...], option("B2", leading=True)] = ()
    turns: Annotated[int, option("B4", 1, 99, leading=True)] = 6
    clock_minutes: Annotated[int, option("B4", 0, 1440, leading=True)] = 0
    min_pa: Annotated[int, option("B2", 0, 100_000, leading=True)] = 0
    max_pa: Annotated[int, option("B2", 0, 100_000, leading=True)] = 100_000
    combat: Annotated[Literal["auto", "manual"], option("B14", leading=True)] = "auto"

    scout_distance: Annotated[float, option("B2", 0, 200)] = 15.0
    run_factor: Annotated[float, option("B5", 1, 10)] = 2.0
    assault_factor: Annotated[float, option("B5", 0, 10)] = 2.0
    difficult_factor: Annotated[float, option("B6", 1, 10)] = 2.0
    cohesion: Annotated[float, option("B7", 0.5, 50)] = 2.5
    cover_penalty: Annotated[int, option("B8", 0, 12)] = 1
    range_band: Annotated[float, option("B9", 1, 200)] = 10.0
    morale_percent: Annotated[int, option("B11", 0, 99)] = 50
    morale_difficulty: Annotated[int, option("B11", 0, 20)] = 3
    flee_factor: Annotated[float, option("B11", 0, 10)] = 2.0
