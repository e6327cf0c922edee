"""Slow work, such as writing a large file, in another process, so that the window goes on."""

import multiprocessing
import signal
import threading
from collections.abc import Callable
from multiprocessing.connection import Connection

from game.core.messages import Fault, Message, fault, internal_error

Job = Callable[[], list[Message] | None]
"""It does the work, and returns any warnings. It must be one that can be pickled."""

PATIENCE = 0.05
"""Seconds to wait for the outcome, before looking whether the errand was called off."""


def _run(job: Job, pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        pipe.send(job() or [])
    except Fault as error:
        pipe.send(error)
    except Exception as error:
        pipe.send(Fault(internal_error(error)))


class Errand:
    """Starts at once. Its `outcome` is None until it ends, and then the job's warnings or a Fault."""

    def __init__(self, job: Job) -> None:
        self.outcome: list[Message] | Fault | None = None
        self._cancelled = False
        # Even starting the process waits, if the job is large, so a thread does it.
        self._thread = threading.Thread(target=self._attend, args=(job,), daemon=True)
        self._thread.start()

    def cancel(self) -> None:
        self._cancelled = True

    def _attend(self, job: Job) -> None:
        try:
            self.outcome = self._outcome_of(job)
        except (EOFError, OSError):
            self.outcome = fault("file-errand-died")
        except Exception as error:
            self.outcome = Fault(internal_error(error))

    def _outcome_of(self, job: Job) -> list[Message] | Fault:
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe(duplex=False)
        process = context.Process(target=_run, args=(job, theirs), daemon=True)
        with ours:
            with theirs:
                process.start()
            try:
                while not self._cancelled:
                    if ours.poll(PATIENCE):
                        outcome: list[Message] | Fault = ours.recv()
                        return outcome
                return []
            finally:
                process.kill()
                process.join()
