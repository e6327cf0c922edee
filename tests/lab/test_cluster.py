"""Batches on a Dask cluster that these tests start themselves, on loopback."""

import logging
import os
import socket
import sys
from unittest import mock

import psutil
import pytest

from game.lab import pools
from game.lab.batch import Batch
from game.lab.running import Progress, run_batch
from tests.lab.benches import played, quick_flags, variant

distributed = pytest.importorskip("distributed")
LOOPBACK = "127.0.0.1"


@pytest.fixture(autouse=True)
def environment_restored():
    """A nanny sets its workers' variables, such as the hash seed, in this process too."""
    with mock.patch.dict(os.environ):
        yield


class Saboteur(Progress):
    """Does something once, when a few games are in."""

    def __init__(self, deed):
        super().__init__()
        self.deed = deed

    def stopping(self):
        if self.done >= 10 and self.deed:
            deed, self.deed = self.deed, None
            deed()
        return super().stopping()


def local_cluster(workers, **others):
    return distributed.LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        host=LOOPBACK,
        protocol="tcp://",
        dashboard_address=None,
        scheduler_kwargs={"dashboard_address": f"{LOOPBACK}:0"},
        silence_logs=logging.CRITICAL,
        **others,
    )


def test_a_cluster_gives_the_same_results_though_a_worker_is_lost(tablee):
    batch = Batch((variant(), variant(name="other", lead=2)), 48)
    with local_cluster(2) as ours:
        victim = ours.workers[0]
        process = psutil.Process(victim.pid)
        # Its nanny must not start another: the cluster's closing would wait for that one, with no limit.
        victim.close_gracefully()
        with pools.Cluster(ours.scheduler_address) as pool:
            results = run_batch(batch, pool, Saboteur(process.kill))
        assert victim.pid in (None, process.pid)
        assert not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
        assert results.rows.as_bytes() == played(*batch.variants, games=48).rows.as_bytes()
        command = ("playtest", "get", "--seats", "random,random", "--games", 6, "--json", *quick_flags("get"))
        assert tablee(*command, "--cluster", ours.scheduler_address).out == tablee(*command, "--jobs", 1).out


def test_losing_the_scheduler_keeps_the_games_so_far(monkeypatch):
    monkeypatch.setattr(pools, "CONNECT_SECONDS", 2)
    with local_cluster(1, processes=False) as ours, pools.Cluster(ours.scheduler_address) as pool:
        progress = Saboteur(ours.close)
        results = run_batch(Batch((variant(),), 100_000), pool, progress)
    assert progress.failure.message.key == "lab-cluster-failed"
    assert results.stopped and results.base.tally.games >= 10


def test_games_lost_with_the_last_worker_do_not_hold_up_a_stop(monkeypatch):
    with local_cluster(0, processes=False) as ours:
        monkeypatch.setattr(distributed.Client, "wait_for_workers", lambda *_, **__: None)
        with pools.Cluster(ours.scheduler_address) as pool:
            monkeypatch.setattr(pools, "CONNECT_SECONDS", 0.05)
            pool.hand(Batch((variant(),), 1), range(1))
            # So it stands between a worker's death and the scheduler's word of it.
            monkeypatch.setattr(distributed.Future, "done", lambda _: True)
            assert pool.collect() == []


def test_a_cluster_with_no_worker_is_a_plain_error(tablee, monkeypatch):
    monkeypatch.setattr(pools, "WORKER_SECONDS", 0.1)
    with local_cluster(0) as ours:
        assert "has no worker" in tablee("playtest", "get", "--cluster", ours.scheduler_address).err


def test_an_address_where_nobody_listens_is_a_plain_error(tablee, monkeypatch):
    monkeypatch.setattr(pools, "CONNECT_SECONDS", 0.3)
    with socket.socket() as ours:
        ours.bind((LOOPBACK, 0))
        done = tablee("playtest", "get", "--cluster", f"tcp://{LOOPBACK}:{ours.getsockname()[1]}")
    assert done.code == 2 and done.err.startswith("No Dask scheduler answers") and done.err.count("\n") == 1


def test_without_dask_the_extra_is_named(tablee, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with socket.socket() as ours:
        ours.bind((LOOPBACK, 0))
        done = tablee("playtest", "get", "--cluster", f"tcp://{LOOPBACK}:{ours.getsockname()[1]}")
    assert ".[cluster]" in done.err
