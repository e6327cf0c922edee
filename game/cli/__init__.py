"""The command line. A command is run by a module's `run(arguments, texts)`, imported only when it is used."""

import os
import sys
from collections.abc import Sequence
from importlib import import_module

from game.cli.arguments import language_in, overruled, parse
from game.cli.console import (
    FAULTY,
    OK,
    WRONG_USAGE,
    complain,
    drop_output,
    interrupt,
    on_stop,
    speak_utf8,
    warn,
)
from game.core.messages import Fault, internal_error, say
from game.files.folders import version
from game.files.texts import Texts


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command, and return its exit code."""
    words = list(sys.argv[1:] if argv is None else argv)
    speak_utf8()
    texts = Texts(language_in(words))
    with on_stop(interrupt) as stop:
        try:
            return _run_and_report(words, texts)
        except KeyboardInterrupt:
            return stop.exit_code


def _run_and_report(words: list[str], texts: Texts) -> int:
    try:
        code = _run(words, texts)
        if sys.stdout:
            sys.stdout.flush()
        return code
    except Fault as error:
        complain(texts.fault(error))
        return FAULTY if error.file else WRONG_USAGE
    except BrokenPipeError:
        drop_output()
        return OK
    except Exception as error:
        if os.environ.get("TABLEE_DEBUG"):
            raise
        if isinstance(error, OSError):
            complain(texts.plain(say("file-failed", cause=str(error))))
            drop_output()
        else:
            complain(texts.plain(internal_error(error)))
        return FAULTY


def _run(words: list[str], texts: Texts) -> int:
    try:
        arguments = parse(words, texts)
    except SystemExit:  # This is how argparse ends after printing the help.
        return OK
    warn(overruled(words), texts)
    if arguments.version:
        # Here, `print` may be the module of that command.
        sys.stdout.write(f"tablee {version()}\n")
        return OK
    module = "window" if arguments.command in (None, "play", "open", "edit") else arguments.command
    code: int = import_module(f"game.cli.{module}").run(arguments, texts)
    return code
