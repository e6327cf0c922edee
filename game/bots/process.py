"""What runs in the bots' own process. It imports no pygame, and ends when the window's pipe closes."""

import contextlib
import signal
from multiprocessing.connection import Connection
from typing import Any

from game.bots import choose, reason_for
from game.catalogue import game_class
from game.core.setup import Setup


def serve(pipe: "Connection[Any, Any]", setup: Setup) -> None:
    """Answer each (ticket, view, level, seed, explain) with (ticket, action in notation, reason or None)."""
    # Ctrl+C in a terminal reaches this process too, and is the window's to deal with.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    game = game_class(setup.game)(setup)
    with contextlib.suppress(EOFError, OSError):
        while True:
            request = pipe.recv()
            while pipe.poll():
                request = pipe.recv()
            ticket, view, level, seed, explain = request
            action = choose(game, view, level, seed)
            pipe.send((ticket, game.format(action), reason_for(game, view, action) if explain else None))
