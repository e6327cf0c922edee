"""With no command, the window opens at the menu."""

import gc
import os
from argparse import Namespace
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli.console import FAULTY, OK, complain
from game.core.match import AnyMatch
from game.core.messages import Fault, Message
from game.files.texts import Texts

if TYPE_CHECKING:
    from game.ui.app import App

OBJECTS_BETWEEN_COLLECTIONS = 50_000


def run(arguments: Namespace, texts: Texts) -> int:
    return show(None, arguments, texts)


def show(
    match: AnyMatch | None,
    arguments: Namespace,
    texts: Texts,
    source: Path | None = None,
    warnings: Sequence[Message] = (),
    then: Callable[["App"], object] = lambda _: None,
) -> int:
    """Open the window, once every file and flag is known to be good."""
    # Both would only slow the launch: we do no linear algebra, and imports make little garbage.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    from game.ui.launch import open_window

    try:
        open_window(match, language=arguments.lang, source=source, warnings=warnings, then=then)
    except Fault as error:
        complain(texts.fault(error))
        return FAULTY
    return OK
