"""Who plays the games: this process, or several others. A crew is handed ranges of a batch's indices."""

import contextlib
import multiprocessing
import os
import signal
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from multiprocessing.connection import Connection, wait
from types import TracebackType
from typing import Self

from game.lab.batch import Batch
from game.lab.playing import Dealer, Stopped
from game.lab.records import Deal

Done = tuple[range, list[Deal] | None]
"""A range and its games, or None if the process that had it died."""

PATIENCE = 0.1
"""Seconds to wait for a result, before looking whether the run was stopped."""
MOST_JOBS_ON_WINDOWS = 61
"""It can wait on only so many pipes at once."""


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Crew(ABC):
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

    def __exit__(self, kind: object, error: object, trace: TracebackType | None) -> None:
        self.close()


class Alone(Crew):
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


def _serve(pipe: Connection, niceness: int) -> None:
    """A worker's life. It ends with its parent, even in the middle of a game."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if niceness and hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with contextlib.suppress(EOFError, OSError):
        while True:
            batch, indices = pipe.recv()
            if batch is not None:
                dealer = Dealer(batch)
            pipe.send(dealer.deals(indices))


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


@contextlib.contextmanager
def _deaf_to_interrupts() -> Iterator[None]:
    """A process started meanwhile inherits this, so a Ctrl+C during its imports prints no traceback."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


class _Worker:
    def __init__(self, niceness: int) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, far_end = context.Pipe()
        self.process = context.Process(target=_serve, args=(far_end, niceness), daemon=True)
        with _deaf_to_interrupts():
            self.process.start()
        far_end.close()
        self.batch: Batch | None = None
        self.indices: range | None = None

    def end(self) -> None:
        self.process.kill()
        self.process.join()
        self.pipe.close()


class Processes(Crew):
    """Spawned processes. Unlike a standard pool, it outlives one of them, and stops at once."""

    def __init__(self, jobs: int, niceness: int = 0) -> None:
        self._jobs = min(jobs, MOST_JOBS_ON_WINDOWS) if os.name == "nt" else jobs
        self._niceness = niceness
        self.workers: list[_Worker] = []

    @property
    def size(self) -> int:
        return self._jobs

    def hand(self, batch: Batch, indices: range) -> None:
        while len(self.workers) < min(self._jobs, batch.games):
            self.workers.append(_Worker(self._niceness))
        worker = next(each for each in self.workers if each.indices is None)
        with contextlib.suppress(OSError):  # A dead worker is found by `collect`.
            worker.pipe.send((None if worker.batch is batch else batch, indices))
        worker.batch, worker.indices = batch, indices

    def collect(self) -> list[Done]:
        busy = [each for each in self.workers if each.indices is not None]
        ready = wait([each.pipe for each in busy], PATIENCE)
        return [self._result(each) for each in busy if each.pipe in ready]

    def _result(self, worker: _Worker) -> Done:
        indices, worker.indices = worker.indices, None
        assert indices is not None
        try:
            return indices, worker.pipe.recv()
        except (EOFError, OSError):
            worker.end()
            self.workers.remove(worker)
            return indices, None

    def close(self) -> None:
        while self.workers:
            self.workers.pop().end()
