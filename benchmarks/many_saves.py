"""The menu among 5,000 saves, against 500. Run with `python -m benchmarks.many_saves`.

Every game is finished, which is the worst case: the search for one to continue goes through them all.
"""

import os
import statistics
import tempfile
from collections.abc import Callable
from pathlib import Path

from benchmarks.figures import milliseconds, print_row
from game.bots import suggest
from game.core.match import Match
from game.files.saves import save_match, saves_folder
from game.files.saves.folder import save_files, summaries
from game.files.saves.scores import Ledger
from game.files.setups import make_setup, open_game
from game.ui.app import App
from game.ui.launch import make_app
from game.ui.screens import routes
from game.ui.screens.saved_games import SavedGames

FEW, MANY = 500, 5000
SEED, RUNS = 1, 9
SIZE = (1920, 1080)
NO_GROWTH = 1.5


def finished_save(folder: Path) -> bytes:
    match = Match.start(open_game(make_setup("norms")), SEED)
    while match.to_move is not None:
        match.play(suggest(match, "easy"))
    save_match(match, folder / "game.tablee")
    return (folder / "game.tablee").read_bytes()


def use_shelf(folder: Path, count: int) -> None:
    os.environ["TABLEE_HOME"] = str(folder / str(count))


def fill_shelf(count: int, save: bytes) -> None:
    saves_folder().mkdir(parents=True)
    for number in range(count):
        path = saves_folder() / f"{number}.tablee"
        path.write_bytes(save.replace(b'"seed":%d' % SEED, b'"seed":%d' % number, 1))
        os.utime(path, (number, number))


def frame_after(app: App, change: Callable[[], object]) -> float:
    return milliseconds(change) + milliseconds(app.draw)


def visit(app: App) -> tuple[float, float, float]:
    first = frame_after(app, lambda: routes.show_menu(app))
    click = frame_after(app, app.top.refresh)
    return first, click, frame_after(app, lambda: app.open(SavedGames(app)))


def scores_read(app: App) -> list[float]:
    """The ticks of a menu that has read no save yet, until it has its score."""
    app.ledger = Ledger()
    menu = routes.show_menu(app)
    ticks = []
    while app.ledger.results is None:
        ticks.append(milliseconds(menu.update))
    return ticks


def main() -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    times: dict[int, list[tuple[float, float, float]]] = {FEW: [], MANY: []}
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        save = finished_save(folder)
        for count in times:
            use_shelf(folder, count)
            fill_shelf(count, save)
        app = make_app(size=SIZE)
        ledgers, ticks = {}, {}
        for count in times:
            use_shelf(folder, count)
            ticks[count], ledgers[count] = scores_read(app), app.ledger
        for count in list(times) * RUNS:
            use_shelf(folder, count)
            app.ledger = ledgers[count]
            times[count].append(visit(app))
        reading_all = milliseconds(lambda: list(summaries(save_files())))
        app.shut()
    few, many = ([statistics.median(each) for each in zip(*runs, strict=True)] for runs in times.values())
    print(f"{MANY} saves of {len(save)} bytes, over {FEW}")
    print_row("The menu's first frame", many[0], few[0], MANY / FEW)
    print_row("A click in the menu", many[1], few[1], NO_GROWTH)
    print_row("Opening the list of saves", many[2], few[2], MANY / FEW)
    print_row("Reading the scores, once", sum(ticks[MANY]), sum(ticks[FEW]), MANY / FEW)
    print_row("A tick meanwhile", statistics.median(ticks[MANY]), statistics.median(ticks[FEW]), NO_GROWTH)
    print_row("The longest of those ticks", max(ticks[MANY]), max(ticks[FEW]), MANY / FEW)
    print_row("The first frame, over reading every save", many[0], reading_all, 1)


if __name__ == "__main__":
    main()
