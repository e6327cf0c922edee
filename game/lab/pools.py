"""Who plays the games: this process, or several others. A pool is handed ranges of a batch's indices."""

import os
from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from multiprocessing.connection import wait
from typing import Self

from game.core.messages import Fault
from game.files.processes import PATIENCE, Worker
from game.lab.batch import Batch
from game.lab.playing import Dealer, Stopped
from game.lab.records import Deal

Done = tuple[range, list[Deal] | None]
"""A range and its games, or None if the process that had it died."""

MOST_JOBS_ON_WINDOWS = 61
"""It can wait on only so many pipes at once."""


class Pool(ABC):
    @property
    @abstractmethod
    def size(self) -> int:
        """How many ranges it can work on at once."""

    @abstractmethod
    def hand(self, batch: Batch, indices: range) -> None:
        """Give it a range, while it has fewer than `size`."""

    @abstractmethod
    def collect(self) -> list[Done]:
        """What has been done since the last call, after a short wait if nothing has."""

    @abstractmethod
    def close(self) -> None:
        """Drop whatever is under way."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()


class InProcess(Pool):
    """Plays in this process."""

    def __init__(self, stopping: Callable[[], bool]) -> None:
        self._stopping = stopping
        self._dealer: Dealer | None = None
        self._indices = range(0)

    @property
    def size(self) -> int:
        return 1

    def hand(self, batch: Batch, indices: range) -> None:
        if self._dealer is None or self._dealer.batch is not batch:
            self._dealer = Dealer(batch, self._stopping)
        self._indices = indices

    def collect(self) -> list[Done]:
        assert self._dealer is not None
        try:
            return [(self._indices, self._dealer.deals(self._indices))]
        except Stopped:
            return []

    def close(self) -> None:
        self._dealer = None


def _dealing(batch: Batch) -> Callable[[range], list[Deal]]:
    return Dealer(batch).deals


class WorkerPool(Pool):
    """Plays in spawned processes."""

    def __init__(self, jobs: int, niceness: int = 0) -> None:
        self._jobs = min(jobs, MOST_JOBS_ON_WINDOWS) if os.name == "nt" else jobs
        self._niceness = niceness
        self.workers: dict[Worker, Batch | None] = {}
        """Each with the batch that it has been given."""
        self._handed: dict[Worker, range] = {}

    @property
    def size(self) -> int:
        return self._jobs

    def hand(self, batch: Batch, indices: range) -> None:
        while len(self.workers) < min(self._jobs, batch.games):
            self.workers[Worker(self._niceness)] = None
        worker = next(each for each in self.workers if each not in self._handed)
        worker.ask(indices, prepare=None if self.workers[worker] is batch else partial(_dealing, batch))
        self.workers[worker], self._handed[worker] = batch, indices

    def collect(self) -> list[Done]:
        wait([each.pipe for each in self._handed], PATIENCE)
        return [self._result(each) for each in list(self._handed) if each.answer() is not None]

    def _result(self, worker: Worker) -> Done:
        indices, deals = self._handed.pop(worker), worker.answer()
        if not isinstance(deals, Fault):
            return indices, deals
        worker.end()
        del self.workers[worker]
        return indices, None

    def close(self) -> None:
        self._handed.clear()
        while self.workers:
            self.workers.popitem()[0].end()
