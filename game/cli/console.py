"""Standard output carries results, and standard error plain complaints, both in UTF-8."""

import contextlib
import io
import sys

from game.core.messages import Message, say

OK = 0
FAULTY = 1
WRONG_USAGE = 2
INTERRUPTED = 130

LONGEST_CAUSE = 200


def speak_utf8() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")


def complain(text: str) -> None:
    if sys.stderr:
        with contextlib.suppress(OSError):
            print(" ".join(text.splitlines()), file=sys.stderr)


def internal_error(error: Exception) -> Message:
    return say("cli-internal-error", cause=f"{type(error).__name__}: {error}"[:LONGEST_CAUSE])
