"""`playtest GAME`: bots play each other, without a window."""

import contextlib
import os
import signal
import sys
from argparse import Namespace
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.cli.console import FAULTY, OK, complain, drop_output, warn
from game.cli.playtest_flags import MOST_JOBS, count_in, study_of
from game.cli.signals import on_stop
from game.core.messages import Fault, Message, fault, internal_error
from game.files.processes import cores
from game.files.texts import Texts
from game.lab.exports import export
from game.lab.figures import json_text
from game.lab.pools import InProcess, Pool, WorkerPool
from game.lab.replay import save_kept
from game.lab.results import Results
from game.lab.running import Progress


def run(arguments: Namespace, texts: Texts) -> int:
    warnings: list[Message] = []
    study, progress = study_of(arguments, warnings), Progress()
    warn(warnings, texts)
    pool = _pool(arguments, progress)
    # A script that starts a run in the background has it ignore SIGINT, and may still send one.
    with on_stop(progress.stop, signal.SIGINT) as stop:
        with pool, _shown(progress, texts):
            results = study(pool, progress)
        # The files come first, so that a closed pipe or terminal cannot cost them.
        failures = _write(results, arguments, texts)
    if progress.failure:
        failures.append(progress.failure)
    for failure in failures:
        complain(texts.fault(failure))
    try:
        _print(results, arguments, texts)
    except OSError:
        # The failure or the stop is the news, and not that nobody is left to read.
        if not (failures or progress.stopping()):
            raise
        drop_output()
    if failures:
        return FAULTY
    return stop.exit_code if progress.stopping() else OK


def _pool(arguments: Namespace, progress: Progress) -> Pool:
    jobs = count_in(arguments, "jobs", cores(), MOST_JOBS)
    if arguments.cluster is None:
        return InProcess(progress.stopping) if jobs == 1 else WorkerPool(jobs)
    if not arguments.cluster.strip():
        raise fault("cli-missing-value", flag="--cluster")
    from game.lab.cluster import Cluster

    return Cluster(arguments.cluster.strip())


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


def _write(results: Results, arguments: Namespace, texts: Texts) -> list[Fault]:
    """Each output is tried, whatever became of the others. Returns what went wrong."""
    outputs: list[tuple[Path | None, Callable[[Path], None]]] = [
        (arguments.csv, partial(export, results, "csv", texts=texts)),
        (arguments.report, partial(export, results, "html", texts=texts)),
        (arguments.saves, partial(_save_games, results, texts=texts)),
    ]
    failures = []
    for path, write in outputs:
        try:
            if path:
                write(path)
        except Fault as error:
            failures.append(error)
        except Exception as error:
            if os.environ.get("TABLEE_DEBUG"):
                raise
            failures.append(Fault(internal_error(error), str(path)))
    return failures


def _save_games(results: Results, folder: Path, texts: Texts) -> None:
    """A game that cannot be replayed is only complained of, but a disk that refuses ends the saving."""
    for variant, column in enumerate(results.columns):
        for kept in column.tally.kept:
            try:
                save_kept(results, variant, kept, folder)
            except Fault as error:
                if error.file:
                    raise
                complain(texts.fault(error))
