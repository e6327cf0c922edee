"""What runs in the bots' own process. It imports no pygame, and ends when the window's pipe closes."""

import contextlib
import signal
from multiprocessing.connection import Connection
from typing import Any

from game.bots import choose
from game.core.setup import Setup
from game.rules import game_class


def serve(pipe: "Connection[Any, Any]", setup: Setup) -> None:
    """Answer each (ticket, view, level, seed) with (ticket, action in notation)."""
    # Ctrl+C in a terminal reaches this process too, and is the window's to deal with.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    game = game_class(setup.game)(setup)
    with contextlib.suppress(EOFError, OSError):
        while True:
            request = pipe.recv()
            while pipe.poll():
                request = pipe.recv()
            ticket, view, level, seed = request
            pipe.send((ticket, game.format(choose(game, view, level, seed))))
