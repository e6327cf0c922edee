"""A sheet of 2,000 rows, against one of 200. Run with `python -m benchmarks.long_sheet`.

Each is opened as a sandbox's box, from the file's bytes to the first state, with nothing kept between runs.
"""

import statistics
import tempfile
from functools import partial
from pathlib import Path

from benchmarks.figures import milliseconds, print_row
from game.catalogue import game_class
from game.core.match import Match
from game.files.kinds import identify
from game.files.setups import make_setup, open_game
from game.files.spreadsheets.export import Listing, write_sheet
from game.files.spreadsheets.tables import parsed_tables

FEW, MANY = 200, 2000
SEED, RUNS = 1, 15


def write_deck(path: Path, count: int) -> Path:
    rows = [
        {
            "name": f"Card {number}",
            "count": 1 + number % 3,
            "text": f"Récolte {number}: take a coin, then pass.",
            "fields": [{"heading": each, "value": str(number % 7)} for each in ("Price", "Season", "Yield")],
        }
        for number in range(count)
    ]
    write_sheet(path, [Listing("deck", rows)], game_class("sandbox").box, "en", {})
    return path


def open_sheet(path: Path) -> None:
    parsed_tables.cache_clear()
    Match.start(open_game(make_setup(identify(path).game, rules=path)), SEED)


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        for suffix in (".csv", ".xlsx"):
            paths = [write_deck(Path(name, f"{count}{suffix}"), count) for count in (FEW, MANY)]
            runs = [[milliseconds(partial(open_sheet, path)) for path in paths] for _ in range(RUNS)]
            few, many = map(statistics.median, zip(*runs, strict=True))
            print_row(f"{MANY} rows over {FEW}, as {suffix}", many, few, MANY / FEW)


if __name__ == "__main__":
    main()
