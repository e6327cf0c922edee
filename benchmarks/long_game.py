"""Saving, loading and scrubbing a game of ten times the usual length, against its own first tenth."""

import gc
import statistics
import sys
import tempfile
import tracemalloc
from collections.abc import Callable
from functools import partial
from pathlib import Path

from benchmarks import harness
from benchmarks.figures import milliseconds, print_row
from benchmarks.harness import button, motion, send
from game.bots import suggest
from game.core.match import AnyMatch, Match
from game.core.messages import say
from game.core.setup import Seat
from game.files.saves import Autosave, load_match, save_match, saves_folder
from game.files.setups import make_setup, open_game
from game.files.texts import Texts
from game.ui.launch import make_app
from game.ui.screens import routes
from game.ui.table.screen import TableScreen

TIMES_LONGER = 10
TARGET = 12
"""Ten times, and a fifth for noise and for later steps being unlike the first."""
ENDLESS: dict[str, dict[str, object]] = {
    "get": {"trophies": 50},
    "norms": {},
    "antigemme": {"turns": 99, "appear_dice": 0},
}
REPEATS = 5
SCRUB_FRAMES = 30
WINDOW = (1280, 800)
KILOBYTE = 1000

Work = Callable[[], object]


def new_match(name: str, options: dict[str, object] | None = None) -> AnyMatch:
    return Match.start(open_game(make_setup(name, (Seat(), Seat()), options=options)), seed=1)


def usual_length(name: str) -> int:
    """The actions in one game between easy bots."""
    match = new_match(name)
    while match.to_move is not None:
        match.play(suggest(match, "easy"))
    return match.last


def shortens(match: AnyMatch) -> bool:
    """Whether the last action ended the game, or killed a model."""
    before, after = (getattr(step.state, "models", ()) for step in match.steps[-2:])
    return match.to_move is None or len(after) < len(before)


def long_match(name: str, length: int) -> AnyMatch:
    """Random play, in which an action that shortens the game gives way to any that does not."""
    match = new_match(name, ENDLESS[name])
    while match.last < length and match.to_move is not None:
        match.play(suggest(match, "random"))
        if shortens(match):
            place = match.cursor - 1
            match.go_to(place)
            for action in reversed(match.legal()):
                match.go_to(place)
                match.play(action)
                if not shortens(match):
                    break
    return match


def settled_ms(work: Work, runs: int = 1) -> float:
    """Collect first, so that the work does not pay for the garbage of what ran before."""
    gc.collect()
    return milliseconds(work, runs)


def side_by_side(long: Work, short: Work) -> tuple[float, float]:
    """Median times. The two take turns, for about as long each, since a shared machine's speed swings."""
    pairs = [(settled_ms(long), settled_ms(short, TIMES_LONGER)) for _ in range(REPEATS)]
    longs, shorts = zip(*pairs, strict=True)
    return statistics.median(longs), statistics.median(shorts)


def peak_kilobytes(work: Work) -> float:
    gc.collect()
    tracemalloc.start()
    work()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / KILOBYTE


def autosave_each_step(match: AnyMatch, folder: Path) -> None:
    growing: AnyMatch = Match(match.game, match.seed, match.steps[:1])
    autosave = Autosave(growing, folder / "autosave.tablee")
    for step in match.steps[1:]:
        growing.steps.append(step)
        growing.go_to(growing.last)
        autosave.sync()


def scrub(table: TableScreen) -> None:
    """Drag the timeline's knob from the end to the start. Each frame moves the cursor, and saves it."""
    line, last = table.timeline, table.match.last
    steps = [last * frame // SCRUB_FRAMES for frame in reversed(range(SCRUB_FRAMES + 1))]
    pixels = [(line.rect.left + line.x_of(step), line.rect.centery) for step in steps]
    send(table.app, motion(pixels[0]), button(pixels[0], down=True))
    for pixel in pixels[1:]:
        send(table.app, motion(pixel))
    send(table.app, button(pixels[-1], down=False))
    assert table.match.cursor == 0, "the drag did not reach the start"


def file_work(match: AnyMatch, folder: Path) -> dict[str, Work]:
    path = folder / f"{match.last}.tablee"
    return {
        "save": partial(save_match, match, path),
        "autosave after every action": partial(autosave_each_step, match, folder),
        "load": partial(load_match, path),
    }


def other_costs(match: AnyMatch) -> dict[tuple[str, str], float]:
    """By what was measured, and its unit."""
    path = saves_folder() / "long.tablee"
    save, load = partial(save_match, match, path), partial(load_match, path)
    app = make_app(size=WINDOW, language="en")

    def open_table() -> None:
        routes.show_table(app, match, path)
        send(app, seconds=10)

    def scrub_table() -> None:
        assert isinstance(app.top, TableScreen)
        scrub(app.top)

    measured = {
        ("save, peak memory", "kB"): peak_kilobytes(save),
        ("file", "kB"): path.stat().st_size / KILOBYTE,
        ("load, peak memory", "kB"): peak_kilobytes(load),
        ("open the table", "ms"): settled_ms(open_table, REPEATS),
        ("open the table, peak memory", "kB"): peak_kilobytes(open_table),
        (f"scrub it all in {SCRUB_FRAMES} frames", "ms"): settled_ms(scrub_table, REPEATS),
        ("scrub, peak memory", "kB"): peak_kilobytes(scrub_table),
    }
    app.shut()
    return measured


def compare(long: AnyMatch, folder: Path) -> None:
    short: AnyMatch = Match(long.game, long.seed, long.steps[: long.last // TIMES_LONGER + 1])
    title = Texts().plain(say(f"{long.game.box.name}-title"))
    print(f"\n{title}: {long.last:,} actions against {short.last:,}")
    short_work = file_work(short, folder)
    for what, work in file_work(long, folder).items():
        print_row(what, *side_by_side(work, short_work[what]), TARGET, "ms")
    short_costs = other_costs(short)
    for (what, unit), value in other_costs(long).items():
        print_row(what, value, short_costs[what, unit], TARGET, unit)


def main() -> None:
    print("A long game against its first tenth, in CPU time and in memory that Python allocates")
    with harness.x_server(), tempfile.TemporaryDirectory() as folder:
        for name in sys.argv[1:] or ENDLESS:
            compare(long_match(name, TIMES_LONGER * usual_length(name)), Path(folder))


if __name__ == "__main__":
    main()
