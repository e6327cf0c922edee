"""The terminal: results on standard output and complaints on standard error, in UTF-8, and its signals."""

import contextlib
import io
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator

from game.core.messages import Message, say
from game.files.texts import Texts

OK = 0
FAULTY = 1
WRONG_USAGE = 2
STOPS = [each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")]
SIGNALLED = 128
"""Shells add the signal's number to this, for the exit code."""


def speak_utf8() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")


def complain(text: str) -> None:
    if sys.stderr:
        with contextlib.suppress(OSError):
            print(" ".join(text.splitlines()), file=sys.stderr)


def warn(warnings: Iterable[Message], texts: Texts) -> None:
    for warning in warnings:
        complain(texts.plain(say("cli-check-warning", message=warning)))


def drop_output() -> None:
    """Python flushes both streams as it exits, and would report the same failure again."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


class Stop:
    """The first signal that came, if any: Ctrl+C, `kill`, or the closing of the terminal."""

    number: int | None = None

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
