"""The cost of judging an 8-model move among 70 bases and among 700, and of planning one among 70."""

from functools import partial
from statistics import median

from msgspec.structs import replace

from benchmarks.figures import milliseconds, percentile_95
from game.core.geometry import around
from game.files.setups import make_setup
from game.rules.antigemme import AntiGemme, Field, Planner
from game.rules.antigemme.state import State, Unit
from game.rules.skirmish.actions import Move
from game.rules.skirmish.moving import check_move
from game.rules.skirmish.state import Model
from game.rules.skirmish.turn import Activate

MOVERS = 8
FEW, MANY = 70, 700
RADIUS, PITCH = 1.5, 3.5
START = (50.0, 100.0)
BLOCKS_ACROSS = 14
TABLE = (260.0, 260.0)
ROUNDS = 300


def crowd(game: AntiGemme, bases: int) -> State:
    """The spearmen, with blocks of eight bases, mostly foes, on all the open ground nearest to them."""
    state = replace(game.book.bare_table(), table=TABLE, turn=1, agenda=(Activate(0),))
    walls = Field(game.book, state).walls
    grid = [(14.0 + 18 * x, 16.0 + 14 * y) for x in range(BLOCKS_ACROSS - 1) for y in range(BLOCKS_ACROSS)]
    grid.sort(key=lambda at: (at[0] - START[0]) ** 2 + (at[1] - START[1] + 10) ** 2)
    own_lane = [START, (START[0], START[1] - 14)]
    models: list[Model] = []
    units = []
    for number, (x, y) in enumerate([START, *(at for at in grid if at not in own_lane)]):
        name, side = (f"block{number}", int(number % 3 > 0)) if number else ("spearmen", 0)
        spots = [(x + PITCH * (index % 4), y + PITCH * (index // 4)) for index in range(MOVERS)]
        spots = [at for at in spots if all(wall.gap(at, RADIUS) > 0 for wall in walls)]
        spots = spots[: bases - len(models)]
        models += [Model(f"{name}-{index}", name, side, at, RADIUS, 1) for index, at in enumerate(spots)]
        if spots:
            units.append(Unit(name, side, (RADIUS,) * len(spots), 10, len(spots)))
    assert len(models) == bases
    return replace(state, models=tuple(models), units=tuple(units))


def check_cost(game: AntiGemme, bases: int) -> float:
    """Each round measures the state afresh, as the first check after an action does."""
    state = crowd(game, bases)
    spots = [model.at for model in state.models[:MOVERS]]
    move = Move("run", "spearmen", tuple(((x - 1, y - 4), (x + 1, y - 8), (x, y - 12)) for x, y in spots))
    assert check_move(Field(game.book, state), move) is None
    return median(milliseconds(lambda: check_move(Field(game.book, state), move)) for _ in range(ROUNDS))


def drag_costs(game: AntiGemme) -> tuple[float, list[float]]:
    """The pick-up, and a frame for each pointer on rings that cross friends, foes and the unit's limit."""
    planner = Planner(game.field(crowd(game, FEW)), "spearmen")
    pick_up = milliseconds(planner.prepare)
    pointers = [at for radius in range(3, 27, 3) for at in around(START, radius, 40)]
    return pick_up, [milliseconds(partial(planner.drag, 0, at)) for at in pointers]


def main() -> None:
    game = AntiGemme(make_setup("antigemme"))
    few, many = check_cost(game, FEW), check_cost(game, MANY)
    pick_up, frames = drag_costs(game)
    rows = {
        f"Check among {FEW} bases (ms)": few,
        f"Check among {MANY} bases (ms)": many,
        f"Ratio (at most {MANY // FEW})": many / few,
        f"Pick-up among {FEW} bases (ms)": pick_up,
        "Drag frame, median (ms)": median(frames),
        "Drag frame, 95th percentile (ms)": percentile_95(frames),
    }
    for name, figure in rows.items():
        print(f"{name:<36}{figure:8.2f}")


if __name__ == "__main__":
    main()
