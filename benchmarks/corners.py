"""The cost of a bot's action, and of the puppets' answer to a move, as the terrain gains corners."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from math import cos, sin, tau

from msgspec.structs import replace

from benchmarks.figures import milliseconds, verdict
from game.bots import choose
from game.core.chance import Chance
from game.core.geometry import Point, around, kept
from game.files.setups import make_setup
from game.rules.antigemme import AntiGemme, Field
from game.rules.antigemme.puppets import Wake
from game.rules.antigemme.scenario import trial_draft
from game.rules.antigemme.state import PUPPET, PUPPET_UNITS, Puppet, State
from game.rules.skirmish.state import Model, Piece, TerrainKind

CORNERS = (96, 960, 9600)
GROWTH = 10
SEEDS = (1, 2)
ACTIONS = 80
"""Of each battle: its deployment, and about two turns."""
WAKINGS = 5
PLACES: dict[Point, TerrainKind] = {
    (60, 60): "impassable",
    (37, 72.6): "impassable",
    (83, 48): "impassable",
    (20, 85): "impassable",
    (75, 82): "difficult",
    (45, 38): "difficult",
    (58, 88): "cover",
    (62, 32): "cover",
}
RADIUS = 5.0
PEBBLE_CORNERS = 6
Outlines = list[tuple[Point, ...]]


def ring(centre: Point, corners: int, radius: Callable[[int], float]) -> tuple[Point, ...]:
    drafts = [(radius(step), tau * step / corners) for step in range(corners)]
    return tuple(kept(centre[0] + far * cos(angle), centre[1] + far * sin(angle)) for far, angle in drafts)


def jagged(centre: Point, corners: int) -> Outlines:
    return [ring(centre, corners, lambda step: RADIUS - step % 2)]


def lobed(centre: Point, corners: int) -> Outlines:
    return [ring(centre, corners, lambda step: RADIUS - 1 + cos(3 * tau * step / corners))]


def pebbles(centre: Point, corners: int) -> Outlines:
    spots = ring(centre, corners // PEBBLE_CORNERS, lambda step: RADIUS - 1 - step % 3)
    return [tuple(around(at, 1.0, PEBBLE_CORNERS)) for at in spots]


def action_cost(game: AntiGemme, terrain: tuple[Piece, ...]) -> float:
    """Choosing an action and playing it, with all that is worked out once for a terrain."""

    def battle(seed: int) -> None:
        chance = Chance(seed)
        state = replace(game.start(chance)[0], terrain=terrain)
        for number in range(ACTIONS):
            state, _ = game.apply(state, choose(game, state, "normal", seed + number), chance)

    return sum(milliseconds(partial(battle, seed)) for seed in SEEDS) / len(SEEDS) / ACTIONS


def waking_cost(game: AntiGemme, terrain: tuple[Piece, ...]) -> float:
    """Six puppets go round a piece, for a fighter on its far side."""
    table = replace(game.book.bare_table(), terrain=terrain, turn=1)
    spots = around(table.columns[0].at, 6.0, 6)
    puppets = [Puppet(f"p{n}", PUPPET_UNITS[0], PUPPET, at, 1.5, 2, 0) for n, at in enumerate(spots)]
    unit = table.units[0].id

    def with_fighter(shift: int) -> State:
        return replace(table, models=(*puppets, Model("fighter", unit, 0, (35.0 + shift, 79.2), 1.5, 1)))

    drafts = iter([trial_draft(Field(game.book, with_fighter(shift))) for shift in range(WAKINGS)])
    return milliseconds(lambda: Wake().run(next(drafts)), WAKINGS)


def terrain_of(draw: Callable[[Point, int], Outlines], corners: int) -> tuple[Piece, ...]:
    each = corners // len(PLACES)
    return tuple(Piece("", kind, 3, outline) for at, kind in PLACES.items() for outline in draw(at, each))


def main() -> None:
    game = AntiGemme(make_setup("antigemme"))
    print(f"{'Corners':<24}" + "".join(f"{corners:>10}" for corners in CORNERS))
    for draw in (jagged, lobed, pebbles):
        for name, cost in (("action", action_cost), ("puppets", waking_cost)):
            costs = [cost(game, terrain_of(draw, corners)) for corners in CORNERS]
            ratios = [more / fewer for fewer, more in pairwise(costs)]
            figures = "".join(f"{each:7.1f} ms" for each in costs) + "".join(
                f"{x:7.1f} times" for x in ratios
            )
            print(f"{draw.__name__ + ', ' + name:<24}{figures}  {verdict(max(ratios) <= GROWTH)}", flush=True)


if __name__ == "__main__":
    main()
