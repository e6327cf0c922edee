"""`playtest GAME`: bots play each other, without a window."""

import contextlib
import signal
import sys
import threading
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from game.cli.console import FAULTY, INTERRUPTED, OK, complain, warn
from game.cli.playtest_flags import MOST_JOBS, count_in, study_of
from game.core.messages import Fault, Message, fault
from game.files.texts import Texts
from game.lab.crews import Alone, Crew, Processes, cores
from game.lab.exports import export
from game.lab.figures import json_text
from game.lab.replay import save_kept
from game.lab.results import Results
from game.lab.running import Progress


def run(arguments: Namespace, texts: Texts) -> int:
    warnings: list[Message] = []
    study, progress = study_of(arguments, warnings), Progress()
    warn(warnings, texts)
    with _crew(arguments, progress) as crew, _stopped_by_interrupt(progress), _shown(progress, texts):
        results = study(crew, progress)
    try:
        _print(results, arguments, texts)
    finally:  # A closed pipe must not cost the files.
        _write(results, arguments, texts)
    if progress.failure:
        complain(texts.fault(progress.failure))
        return FAULTY
    return INTERRUPTED if progress.stopping() else OK


def _crew(arguments: Namespace, progress: Progress) -> Crew:
    jobs = count_in(arguments, "jobs", cores(), MOST_JOBS)
    if arguments.cluster is None:
        return Alone(progress.stopping) if jobs == 1 else Processes(jobs)
    if not arguments.cluster.strip():
        raise fault("cli-missing-value", flag="--cluster")
    from game.lab.cluster import Cluster

    return Cluster(arguments.cluster.strip())


@contextlib.contextmanager
def _stopped_by_interrupt(progress: Progress) -> Iterator[None]:
    """Ctrl+C ends the run with its games so far. A second one ends the program."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return

    def interrupted(*_: object) -> None:
        if progress.stopping():
            raise KeyboardInterrupt
        progress.stop()

    before = signal.signal(signal.SIGINT, interrupted)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


def _shown(progress: Progress, texts: Texts) -> contextlib.AbstractContextManager[object]:
    if not (sys.stderr and sys.stderr.isatty()):
        return contextlib.nullcontext()
    from game.cli.playtest_screen import progress_bar

    return progress_bar(progress, texts)


def _print(results: Results, arguments: Namespace, texts: Texts) -> None:
    if arguments.json:
        print(json_text(results, texts))
    else:
        from game.cli.playtest_screen import print_results

        print_results(results, texts)


def _write(results: Results, arguments: Namespace, texts: Texts) -> None:
    if arguments.csv:
        export(results, "csv", arguments.csv, texts)
    if arguments.report:
        export(results, "html", arguments.report, texts)
    if arguments.saves:
        _save_games(results, arguments.saves, texts)


def _save_games(results: Results, folder: Path, texts: Texts) -> None:
    """A game that cannot be replayed is only complained of, but a disk that refuses ends the command."""
    for variant, column in enumerate(results.columns):
        for kept in column.tally.kept:
            try:
                save_kept(results, variant, kept, folder)
            except Fault as error:
                if error.file:
                    raise
                complain(texts.fault(error))
