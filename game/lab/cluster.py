"""A pool on a Dask cluster. Every worker needs the same version of Tablée. Dask is an optional extra."""

import logging
import pickle
import secrets
import threading
import time
from typing import Any

from game.core.messages import error_text, fault
from game.lab.batch import Batch
from game.lab.playing import Dealer
from game.lab.pools import Done, Pool
from game.lab.records import Deal

CONNECT_SECONDS = 10
WORKER_SECONDS = 30
POLL_SECONDS = 0.02
RANGES_A_THREAD = 2
"""One is played while the next is on its way."""

_on_this_thread = threading.local()


def _parcel(pickled: bytes) -> bytes:
    """The batch is the result of a task, and not scattered, so that Dask remakes it if its worker is lost."""
    return pickled


def _play(pickled: bytes, start: int, stop: int) -> list[Deal]:
    if getattr(_on_this_thread, "pickled", None) != pickled:
        _on_this_thread.dealer = Dealer(pickle.loads(pickled))
        _on_this_thread.pickled = pickled
    deals: list[Deal] = _on_this_thread.dealer.deals(range(start, stop))
    return deals


class Cluster(Pool):
    """The scheduler gives the ranges of a lost worker to the others."""

    def __init__(self, address: str) -> None:
        try:
            import distributed
        except ImportError as error:
            raise fault("lab-needs-dask") from error
        self._dask: Any = distributed
        self._address = address
        self._handed: dict[Any, range] = {}
        self._batch: Batch | None = None
        self._parcel: Any = None
        logging.getLogger("distributed.client").setLevel(logging.CRITICAL)
        try:
            self._client = self._dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError, RuntimeError) as error:
            raise fault("lab-cluster-unreachable", address=address, cause=error_text(error)) from error
        try:
            self._client.wait_for_workers(1, timeout=WORKER_SECONDS)
            self._threads: int = sum(self._client.nthreads().values())
        except OSError as error:
            self.close()
            raise fault("lab-cluster-idle", address=address) from error

    @property
    def size(self) -> int:
        return max(self._threads, 1) * RANGES_A_THREAD

    def hand(self, batch: Batch, indices: range) -> None:
        key = secrets.token_hex()
        try:
            if batch is not self._batch:
                self._batch = batch
                self._parcel = self._client.submit(_parcel, pickle.dumps(batch), key=f"batch-{key}")
            future = self._client.submit(_play, self._parcel, indices.start, indices.stop, key=f"games-{key}")
        except Exception as error:  # Dask has several ways to say that the scheduler has gone.
            raise fault("lab-cluster-failed", address=self._address, cause=error_text(error)) from error
        self._handed[future] = indices

    def collect(self) -> list[Done]:
        if not any(future.done() for future in self._handed):
            time.sleep(POLL_SECONDS)
        return [self._result(future) for future in list(self._handed) if future.done()]

    def _result(self, future: Any) -> Done:
        indices = self._handed.pop(future)
        try:
            return indices, future.result()
        except self._dask.KilledWorker:
            return indices, None
        except Exception as error:
            raise fault("lab-cluster-failed", address=self._address, cause=error_text(error)) from error

    def close(self) -> None:
        self._handed.clear()
        self._client.close()
