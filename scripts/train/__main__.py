"""Learn the bots' weights from nothing, and write them as JSON.

Run: python -m scripts.train [--only GAME/NAME ...] [--seed N] [--jobs N] [--scale FRACTION] [--out FOLDER]

With no arguments it writes the shipped files again, byte for byte. The number of jobs changes nothing.
"""

import argparse
import json
import re
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import Any

from game.core.chance import hashed
from game.files.learnt import LEARNT, learnt_for
from game.files.processes import cores
from scripts.train.parts import PARTS
from scripts.train.training import Training

SEED = 1
INDENT = 2
INNERMOST_LIST = re.compile(r"\[[^\[\]{}\"]*\]")


def as_text(data: Any) -> str:
    """A list of numbers stays on one line."""
    text = json.dumps(data, indent=INDENT, allow_nan=False)
    return INNERMOST_LIST.sub(lambda found: json.dumps(json.loads(found[0])), text) + "\n"


def train(asked: argparse.Namespace, over_jobs: Any) -> None:
    """A part that is not asked for serves the later ones as it is shipped."""
    learnt: dict[str, dict[str, Any]] = {part.game: {} for part in PARTS}
    for part in PARTS:
        earlier = learnt[part.game]
        if part.title in asked.only:
            training = Training(hashed(asked.seed, part.title), asked.scale, over_jobs, dict(earlier))
            text, path = as_text(part.learn(training)), asked.out / f"{part.title}.json"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8", newline="\n")
            print(f"Wrote {path}", flush=True)
            earlier[part.name] = json.loads(text)
        elif part.name in learnt_for(part.game):
            earlier[part.name] = learnt_for(part.game)[part.name]


def main(arguments: list[str] | None = None) -> None:
    titles = [part.title for part in PARTS]
    parser = argparse.ArgumentParser(prog="python -m scripts.train", description="Learn the bots' weights.")
    parser.add_argument("--only", nargs="+", choices=titles, default=titles)
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--jobs", type=int, default=cores())
    parser.add_argument("--scale", type=float, default=1.0, help="a multiple of the usual numbers of games")
    parser.add_argument("--out", type=Path, default=LEARNT)
    asked = parser.parse_args(arguments)
    if asked.jobs < 1 or not asked.scale > 0:
        parser.error("--jobs and --scale must be above 0")
    if asked.jobs == 1:
        train(asked, map)
    else:
        with ProcessPoolExecutor(asked.jobs, get_context("spawn")) as pool:
            train(asked, pool.map)


if __name__ == "__main__":
    main()
