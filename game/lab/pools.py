"""Who plays the games: this process, several others, or a cluster. A pool is handed ranges of indices."""

import os
import pickle
import threading
import time
from abc import abstractmethod
from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import partial
from multiprocessing.connection import wait
from typing import Any

from game.core.messages import Fault, error_text, fault
from game.files.processes import PATIENCE, Worker
from game.lab.batch import Batch, BatchPlayer, Records, Stopped
from game.lab.stored import StoredGames

Done = tuple[range, list[Records] | None]
"""A range and its games, or None if the process that had it died."""

MOST_JOBS_ON_WINDOWS = 61
"""It can wait on only so many pipes at once."""

CONNECT_SECONDS = 10
WORKER_SECONDS = 30
POLL_SECONDS = 0.02
KEY_BYTES = 32
RANGES_A_THREAD = 2
"""One is played while the next is on its way."""

_on_this_thread = threading.local()


class Pool(AbstractContextManager["Pool"]):
    size = 1
    """How many ranges it can work on at once."""
    stored: StoredGames | None = None
    """Games that need not be played again."""

    @abstractmethod
    def hand(self, batch: Batch, indices: range) -> None:
        """Give it a range, while it has fewer than `size`."""

    @abstractmethod
    def collect(self) -> list[Done]:
        """What has been done since the last call, after a short wait if nothing has."""

    def __exit__(self, *error: object) -> None:
        """Drop whatever is under way."""


class InProcess(Pool):
    """Plays in this process."""

    def __init__(self, stopping: Callable[[], bool]) -> None:
        self._stopping = stopping
        self._player: BatchPlayer | None = None
        self._indices = range(0)

    def hand(self, batch: Batch, indices: range) -> None:
        if self._player is None or self._player.batch is not batch:
            self._player = BatchPlayer(batch, self._stopping)
        self._indices = indices

    def collect(self) -> list[Done]:
        assert self._player is not None
        try:
            return [(self._indices, self._player.play(self._indices))]
        except Stopped:
            return []


def _prepare_worker(batch: Batch) -> Callable[[range], list[Records]]:
    return BatchPlayer(batch).play


class WorkerPool(Pool):
    """Plays in spawned processes."""

    def __init__(self, jobs: int, niceness: int = 0) -> None:
        self.size = min(jobs, MOST_JOBS_ON_WINDOWS) if os.name == "nt" else jobs
        self._niceness = niceness
        self.workers: dict[Worker, Batch | None] = {}
        """Each with the batch that it has been given."""
        self._handed: dict[Worker, range] = {}

    def hand(self, batch: Batch, indices: range) -> None:
        while len(self.workers) < min(self.size, batch.games):
            self.workers[Worker(self._niceness)] = None
        worker = next(each for each in self.workers if each not in self._handed)
        worker.ask(
            indices, prepare=None if self.workers[worker] is batch else partial(_prepare_worker, batch)
        )
        self.workers[worker], self._handed[worker] = batch, indices

    def collect(self) -> list[Done]:
        wait([each.pipe for each in self._handed], PATIENCE)
        return [self._result(each) for each in list(self._handed) if each.answer() is not None]

    def _result(self, worker: Worker) -> Done:
        indices, played = self._handed.pop(worker), worker.answer()
        if not isinstance(played, Fault):
            return indices, played
        worker.end()
        del self.workers[worker]
        return indices, None

    def __exit__(self, *error: object) -> None:
        self._handed.clear()
        while self.workers:
            self.workers.popitem()[0].end()


def _batch_task(pickled: bytes) -> bytes:
    """The batch is the result of a task, and not scattered, so that Dask remakes it if its worker is lost."""
    return pickled


def _play(pickled: bytes, start: int, stop: int) -> list[Records]:
    if getattr(_on_this_thread, "pickled", None) != pickled:
        _on_this_thread.player = BatchPlayer(pickle.loads(pickled))
        _on_this_thread.pickled = pickled
    played: list[Records] = _on_this_thread.player.play(range(start, stop))
    return played


class Cluster(Pool):
    """Dask, an optional extra. Every worker needs the same version of Tablée.

    The scheduler gives the ranges of a lost worker to the others.
    """

    def __init__(self, address: str) -> None:
        import logging  # The other pools' processes should not wait for it.

        try:
            import distributed
        except ImportError as error:
            raise fault("lab-needs-dask") from error
        self._dask: Any = distributed
        self._address = address
        self._handed: dict[Any, range] = {}
        self._batch: Batch | None = None
        self._sent: Any = None
        logging.getLogger("distributed.client").setLevel(logging.CRITICAL)
        try:
            self._client = self._dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError, RuntimeError) as error:
            raise fault("lab-cluster-unreachable", address=address, cause=error_text(error)) from error
        try:
            self._client.wait_for_workers(1, timeout=WORKER_SECONDS)
            self.size = max(sum(self._client.nthreads().values()), 1) * RANGES_A_THREAD
        except OSError as error:
            self._client.close()
            raise fault("lab-cluster-idle", address=address) from error

    def hand(self, batch: Batch, indices: range) -> None:
        key = os.urandom(KEY_BYTES).hex()
        try:
            if batch is not self._batch:
                self._batch = batch
                self._sent = self._client.submit(_batch_task, pickle.dumps(batch), key=f"batch-{key}")
            future = self._client.submit(_play, self._sent, indices.start, indices.stop, key=f"games-{key}")
        except Exception as error:  # Dask has several ways to say that the scheduler has gone.
            raise fault("lab-cluster-failed", address=self._address, cause=error_text(error)) from error
        self._handed[future] = indices

    def collect(self) -> list[Done]:
        if not any(future.done() for future in self._handed):
            time.sleep(POLL_SECONDS)
        return [done for future in list(self._handed) if future.done() and (done := self._result(future))]

    def _result(self, future: Any) -> Done | None:
        """None if its worker was lost before the games were fetched. They wait for another worker."""
        try:
            played = future.result(timeout=CONNECT_SECONDS)
        except self._dask.TimeoutError:
            return None
        except self._dask.KilledWorker:
            played = None
        except Exception as error:
            raise fault("lab-cluster-failed", address=self._address, cause=error_text(error)) from error
        return self._handed.pop(future), played

    def __exit__(self, *error: object) -> None:
        self._handed.clear()
        self._client.close()
