"""Slow work in other processes, so that the window goes on and the lab uses every core.

The standard pools will not do: none outlives one of its processes, nor stops in the middle of a task.
"""

import contextlib
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from multiprocessing.connection import Connection
from typing import Any

from game.core.messages import Fault, Message, fault, internal_error

Job = Callable[[], list[Message] | None]
"""It does the work, and returns any warnings. It must be one that can be pickled."""

PATIENCE = 0.05
"""Seconds to wait for an answer, before looking whether the work was called off."""


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def outcome_of(work: Callable[..., Any], *arguments: Any) -> Any:
    """What it returns, or else a Fault."""
    try:
        return work(*arguments)
    except Fault as error:
        return error
    except Exception as error:
        return Fault(internal_error(error))


def _serve(pipe: Connection, niceness: int) -> None:
    """A worker's life. It ends with its parent, even in the middle of a task."""
    # Ctrl+C in a terminal reaches this process too, and is the parent's to deal with.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if niceness and hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with contextlib.suppress(EOFError, OSError):
        while True:
            ticket, prepare, arguments = pipe.recv()
            if prepare:
                work = prepare()
            if not pipe.poll():
                pipe.send((ticket, outcome_of(work, *arguments)))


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


class Worker:
    """A spawned process, which answers only the latest question put to it."""

    def __init__(self, niceness: int = 0) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, far_end = context.Pipe()
        self.process = context.Process(target=_serve, args=(far_end, niceness), daemon=True)
        with _deaf_to_interrupts(), far_end:
            self.process.start()
        self._ticket = 0
        self._answer: Any = None

    def ask(self, *arguments: Any, prepare: Callable[[], Callable[..., Any]] | None = None) -> None:
        """`prepare` makes the function that answers this question, and those after it that come with none."""
        self._ticket, self._answer = self._ticket + 1, None
        with contextlib.suppress(OSError):  # A dead process is found by `answer`.
            self.pipe.send((self._ticket, prepare, arguments))

    def answer(self, seconds: float = 0.0) -> Any:
        """None until it comes. It is a Fault if the work failed, or if the process has died."""
        try:
            while self._answer is None and self.pipe.poll(seconds):
                ticket, answer = self.pipe.recv()
                self._answer = answer if ticket == self._ticket else None
        except (EOFError, OSError):
            self._answer = fault("file-job-died")
        return self._answer

    def end(self) -> None:
        self.process.kill()
        self.process.join()
        self.pipe.close()


def _job_runner() -> Callable[[Job], list[Message]]:
    return lambda job: job() or []


class BackgroundJob:
    """Starts at once. Its `outcome` is None until it ends, and then the job's warnings or a Fault."""

    def __init__(self, job: Job) -> None:
        self.outcome: list[Message] | Fault | None = None
        self._cancelled = False
        # Even handing over a large job takes time, so a thread does it.
        threading.Thread(target=self._attend, args=(job,), daemon=True).start()

    def cancel(self) -> None:
        self._cancelled = True

    def _attend(self, job: Job) -> None:
        self.outcome = outcome_of(self._wait_for, job)

    def _wait_for(self, job: Job) -> Any:
        worker = Worker()
        try:
            worker.ask(job, prepare=_job_runner)
            while not self._cancelled:
                if (answer := worker.answer(PATIENCE)) is not None:
                    return answer
            return []
        finally:
            worker.end()
