"""Batches of bot games, played through the lab just as `playtest` plays them."""

from collections.abc import Sequence
from pathlib import Path

from game.core.setup import Seat
from game.files.setups import make_setup
from game.lab.batch import Batch, Variant, never
from game.lab.pools import InProcess, WorkerPool
from game.lab.running import Progress, run_batch
from game.lab.tally import Tally


def batch_of(game: str, levels: Sequence[str], games: int, seed: int, rules: Path | None = None) -> Batch:
    """The default level and options, unless the house rules set some."""
    setup = make_setup(game, [Seat(level) for level in levels], rules=rules)
    return Batch((Variant(game, setup),), games, seed)


def played(batch: Batch, jobs: int = 1) -> Tally:
    with InProcess(never) if jobs == 1 else WorkerPool(jobs) as pool:
        return run_batch(batch, pool, Progress()).base.tally
