"""Being asked to stop: by Ctrl+C, by `kill`, or by the closing of the terminal. All are treated alike."""

import contextlib
import signal
import threading
from collections.abc import Callable, Iterator

STOPS = [
    getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)
]
SIGNALLED = 128
"""Shells add the signal's number to this, for the exit code."""


class Stop:
    """The first signal that came, if any."""

    def __init__(self) -> None:
        self.number: int | None = None

    @property
    def exit_code(self) -> int:
        return SIGNALLED + (self.number or signal.SIGINT)


def interrupt() -> None:
    raise KeyboardInterrupt


@contextlib.contextmanager
def on_stop(action: Callable[[], None], *even_if_ignored: int) -> Iterator[Stop]:
    """The first signal calls `action`. After it only Ctrl+C counts, since the others often come twice."""
    stop = Stop()

    def handle(number: int, _: object) -> None:
        if stop.number is None:
            stop.number = number
            action()
        elif number == signal.SIGINT:
            interrupt()

    is_main = threading.current_thread() is threading.main_thread()
    # What was ignored, as a hang-up is under `nohup`, stays so.
    heard = [each for each in STOPS if each in even_if_ignored or signal.getsignal(each) != signal.SIG_IGN]
    before = {each: signal.signal(each, handle) for each in heard if is_main}
    try:
        yield stop
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
