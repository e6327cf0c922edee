"""What a sandbox of 500 pieces and 100 pictures costs in time and memory. `--cpu` suits a busy machine."""

import random
import resource
import statistics
import sys
import tempfile
import time
from pathlib import Path

import tomli_w
from msgspec.structs import replace
from PIL import Image

from benchmarks import harness
from benchmarks.figures import print_row, verdict
from benchmarks.frames import spiral
from benchmarks.harness import button, frames_against_baseline, motion, send, wheel
from game.core.geometry import kept
from game.core.match import AnyMatch, Match, Step
from game.files.setups import make_setup, open_game
from game.rules.sandbox.state import Piece, Stack
from game.ui.app import App
from game.ui.boards.sandbox.board import SandboxBoard
from game.ui.launch import make_app
from game.ui.table.screen import TableScreen

SEED = 1
PICTURES, CARD_PIXELS, BOARD_PIXELS = 100, (750, 1050), (3000, 2000)
COPIES, TOKENS, SELECTED = 3, 202, 20
DRAG_TARGET, MEMORY_TARGET = 5, 300
DROPS, ZOOM_STOPS = 20, 12
KILOBYTES_IN_A_MEGABYTE = 1000


def write_picture(path: Path, size: tuple[int, int], chance: random.Random) -> str:
    coarse = Image.frombytes("RGB", (30, 42), chance.randbytes(30 * 42 * 3))
    coarse.resize(size, Image.Resampling.BICUBIC).save(path)
    return path.name


def crowded_table(folder: Path) -> AnyMatch:
    """A board, 297 cards and 202 round tokens. Each is a stack of its own, face up, at any angle."""
    chance = random.Random(SEED)
    pictures = [write_picture(folder / f"{each}.jpg", CARD_PIXELS, chance) for each in range(PICTURES - 1)]
    mat = write_picture(folder / "board.jpg", BOARD_PIXELS, chance)
    box = {
        "game": "sandbox",
        "boards": [{"name": "board", "picture": mat, "width": 90, "grid": "hex"}],
        "decks": [
            {"name": "deck", "cards": [{"name": each, "picture": each, "count": COPIES} for each in pictures]}
        ],
        "tokens": [{"name": "token", "count": TOKENS}],
    }
    (folder / "box.toml").write_text(tomli_w.dumps(box), encoding="utf-8")
    match = Match.start(open_game(make_setup("sandbox", 3, rules=folder / "box.toml")), SEED)
    board, *others = match.state.stacks
    kinds = [piece.kind for stack in others for piece in stack.pieces]
    stacks = [
        Stack(
            f"stack{number}",
            kept(chance.uniform(5, 115), chance.uniform(5, 75)),
            (Piece(kind),),
            chance.randrange(360),
        )
        for number, kind in enumerate(kinds)
    ]
    return Match(match.game, SEED, [Step("", replace(match.state, stacks=(board, *stacks)), (), {})])


def pick_up(app: App, table: TableScreen, stack: Stack) -> None:
    spot = table.camera.to_screen(stack.at)
    send(app, motion(spot), button(spot, down=True))
    assert table.stage.cursor.holding, "the piece was not picked up"


def drags(app: App, table: TableScreen, clock: harness.Clock) -> None:
    board, cloth, stacks = table.board, table.stage.clear_box, table.match.state.stacks
    assert isinstance(board, SandboxBoard)
    card = next(
        each
        for each in reversed(stacks[:-TOKENS])
        if board.scene.thing_at(each.at) is board.scene.things[each.id]
    )
    for name, held in (
        ("a card", [card]),
        ("a round token", stacks[-1:]),
        (f"{SELECTED} tokens", stacks[-SELECTED:]),
    ):
        board.scene.selected = {each.id for each in held}
        pick_up(app, table, held[-1])
        frame, baseline = frames_against_baseline(app, spiral(cloth.center, cloth.height * 0.4), clock)
        print_row(f"Dragging {name}", frame, baseline, DRAG_TARGET)
        table.stage.cursor.cancel()
        send(app, button(app.pointer, down=False), seconds=10)


def drops(app: App, table: TableScreen, clock: harness.Clock) -> None:
    """The action, its save, the new view and the first frame."""
    chance, costs = random.Random(SEED), []
    table.stage.cursor.cancel()
    for _ in range(DROPS):
        pick_up(app, table, table.match.state.stacks[-1])
        spot = table.camera.to_screen((chance.uniform(5, 115), chance.uniform(5, 75)))
        send(app, motion(spot))
        start = clock()
        send(app, button(spot, down=False))
        costs.append(clock() - start)
        send(app, seconds=1)
    print(f"A drop takes {statistics.median(costs) * 1000:.0f} ms (the median of {DROPS})")


def zooms(app: App, table: TableScreen, clock: harness.Clock) -> None:
    """In and out again, with a stop at each notch, where all is drawn sharp."""
    costs = []
    for notches in [1] * ZOOM_STOPS + [-1] * ZOOM_STOPS:
        send(app, motion(table.stage.clear_box.center), wheel(notches))
        start = clock()
        send(app, seconds=1)
        costs.append(clock() - start)
    print(f"Sharpening after a zoom takes {statistics.median(costs):.2f} s, and {max(costs):.2f} s at worst")


def main() -> None:
    print("The 95th percentile of a frame, against one full-window blit and flip at 1920 by 1080")
    with harness.x_server() as server, tempfile.TemporaryDirectory() as folder:
        clock = harness.cpu_clock(server) if "--cpu" in sys.argv else time.perf_counter
        app = make_app(crowded_table(Path(folder)), size=harness.SIZE, language="en")
        table = app.screens[0]
        assert isinstance(table, TableScreen)
        send(app, seconds=10)
        for measure in (drags, drops, zooms):
            measure(app, table, clock)
        app.shut()
    memory = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / KILOBYTES_IN_A_MEGABYTE
    print(f"Most memory: {memory:.0f} MB (under {MEMORY_TARGET}: {verdict(memory < MEMORY_TARGET)})")


if __name__ == "__main__":
    main()
