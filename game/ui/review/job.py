"""A review that is worked out in another process, and kept for as long as its match."""

import threading
from functools import partial
from typing import Any
from weakref import WeakKeyDictionary

from game.core.match import AnyMatch
from game.core.messages import Fault
from game.files.processes import PATIENCE, Worker
from game.lab.review import Review, reviewer_for

NICENESS = 5
"""The bots of a variation come first."""


class ReviewJob:
    """Starts at once. `review` is replaced by a fuller one from time to time."""

    def __init__(self, match: AnyMatch) -> None:
        self.review = Review()
        self.fault: Fault | None = None
        self.is_cancelled = False
        self.last_step = match.steps[-1]
        prepare = partial(reviewer_for, match.game.setup, match.seed, list(match.steps), match.remarks)
        threading.Thread(target=self._attend, args=(prepare,), daemon=True).start()

    def cancel(self) -> None:
        self.is_cancelled = not self.review.is_done

    def _attend(self, prepare: Any) -> None:
        worker = Worker(NICENESS)
        try:
            worker.ask(prepare=prepare)
            while not (self.is_cancelled or self.fault or self.review.is_done):
                answer = worker.answer(PATIENCE)
                if isinstance(answer, Fault):
                    self.fault = answer
                elif answer is not None:
                    self.review = answer
                    worker.ask()
        finally:
            worker.end()


_JOBS: WeakKeyDictionary[AnyMatch, ReviewJob] = WeakKeyDictionary()


def job_for(match: AnyMatch) -> ReviewJob:
    job = _JOBS.get(match)
    if job is None or job.is_cancelled or job.fault or job.last_step is not match.steps[-1]:
        job = _JOBS[match] = ReviewJob(match)
    return job
