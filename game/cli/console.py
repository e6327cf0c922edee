"""Standard output carries results, and standard error plain complaints, both in UTF-8."""

import contextlib
import io
import sys
from collections.abc import Iterable

from game.core.messages import Message, say
from game.files.texts import Texts

OK = 0
FAULTY = 1
WRONG_USAGE = 2
INTERRUPTED = 130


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
