"""A study that runs while the window goes on. A thread adds up what other processes play."""

import threading

from game.core.messages import Fault
from game.files.processes import cores, outcome_of
from game.lab.pools import WorkerPool
from game.lab.results import Results
from game.lab.running import Progress
from game.lab.studies import Study

NICENESS = 3
"""The bots give way to the window."""


class Background:
    """Starts at once. When it is `done` it has `results`, a `fault`, or both if it failed part of the way."""

    def __init__(self, study: Study, jobs: int | None = None) -> None:
        self.progress = Progress()
        self.results: Results | None = None
        self.fault: Fault | None = None
        self._thread = threading.Thread(target=self._run, args=(study, jobs or cores()), daemon=True)
        self._thread.start()

    def _run(self, study: Study, jobs: int) -> None:
        self.fault = outcome_of(self._study, study, jobs)

    def _study(self, study: Study, jobs: int) -> Fault | None:
        with WorkerPool(jobs, NICENESS) as pool:
            self.results = study(pool, self.progress)
        return self.progress.failure

    @property
    def done(self) -> bool:
        return not self._thread.is_alive()

    def stop(self) -> None:
        """It is done a moment later, with the games played so far."""
        self.progress.stop()

    def wait(self) -> None:
        self._thread.join()
