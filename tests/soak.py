"""The long runs of random input, random games and fuzzing. The ordinary tests hold a quick part of each.

    python -m tests.soak [input|games|readers|referee] [--count N] [--first SEED] [--jobs N]

A failure is printed with the flags that repeat it, and the run goes on.
"""

import argparse
import contextlib
import math
import multiprocessing
import os
import random
import sys
import tempfile
import time
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from importlib import import_module
from pathlib import Path
from unittest import mock

USUAL_COUNTS = {"input": 100_000, "games": 10_000, "readers": 10_000, "referee": 600}
EVENTS_A_SITTING = 1000
TRIALS_A_PARCEL = 25
FAILED = "FAILED"


def sitting(seed, folder):
    """Random input in a new window, by each of the ways in, in turn. Counts the events by screen."""
    from game.catalogue import CATALOGUE
    from game.ui.launch import make_app
    from tests.ui.monkey import Monkey, sandboxed, ways_in
    from tests.ui.player import Player

    ways = list(ways_in(CATALOGUE).values())
    with mock.patch("secrets.randbits", random.Random(seed).getrandbits), sandboxed(folder):
        app = make_app(size=(1024, 700), language=("en", "fr")[seed // len(ways) % 2])
        try:
            monkey = Monkey(Player(app), seed)
            monkey.run(EVENTS_A_SITTING, ways[seed % len(ways)])
        finally:
            app.shut()
    return +monkey.screens


def attempt(part, seed):
    """One trial, in a folder of its own that is also the user's. Returns counts by what happened."""
    with tempfile.TemporaryDirectory(prefix="tablee-soak-") as name:
        os.environ["TABLEE_HOME"] = str(Path(name, "home"))
        try:
            if part == "input":
                return sitting(seed, Path(name))
            return Counter([import_module(f"tests.fuzz.{part}").trial(seed, Path(name))])
        except Exception:
            print(f"{FAILED}: {part} --first {seed} --count 1\n{traceback.format_exc()}", flush=True)
            return Counter([FAILED])


def soak(part, count, first, jobs):
    """Whether nothing failed."""
    trials, parcel = (math.ceil(count / EVENTS_A_SITTING), 1) if part == "input" else (count, TRIALS_A_PARCEL)
    started, totals = time.monotonic(), Counter()
    with ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn")) as pool:
        with contextlib.suppress(KeyboardInterrupt):
            for counts in pool.map(partial(attempt, part), range(first, first + trials), chunksize=parcel):
                totals += counts
        pool.shutdown(cancel_futures=True)
    print(f"{part}: {totals.total():,} in {time.monotonic() - started:.0f} s, {totals[FAILED]} failed")
    print("".join(f"{number:>10,}  {what}\n" for what, number in sorted(totals.items())), flush=True)
    return not totals[FAILED]


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.soak", description=__doc__.partition("\n")[0])
    parser.add_argument("part", nargs="?", choices=USUAL_COUNTS, help="by default, all of them")
    parser.add_argument("--count", type=int, help="how many events, games, files or referee sessions")
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--jobs", type=int, default=2, help="how many processes")
    arguments = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", TABLEE_DEBUG="1")
    parts = [arguments.part] if arguments.part else USUAL_COUNTS
    passed = [
        soak(part, arguments.count or USUAL_COUNTS[part], arguments.first, arguments.jobs) for part in parts
    ]
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
