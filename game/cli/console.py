"""Standard output carries results, and standard error plain complaints, both in UTF-8."""

import contextlib
import io
import os
import sys
from collections.abc import Iterable

from game.core.messages import Message, say
from game.files.texts import Texts

OK = 0
FAULTY = 1
WRONG_USAGE = 2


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
