"""Bots think in one spawned process, so that the table stays smooth."""

import multiprocessing
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, NamedTuple

from game.bots.process import serve
from game.core.match import AnyMatch
from game.core.messages import Message

SHUTDOWN_SECONDS = 1


class Thought(NamedTuple):
    action: str
    reason: Message | None


class ThinkerDied(Exception):
    """The process ended without an answer. The next question starts another."""


class Thinker:
    def __init__(self, match: AnyMatch) -> None:
        self.match = match
        self._process: BaseProcess | None = None
        self._pipe: Connection[Any, Any] | None = None
        self._ticket = 0
        self._asked: tuple[object, str] | None = None
        self._answer: Thought | None = None

    def answer(self, level: str, explain: bool = False) -> Thought | None:
        """A bot's action for the present step, or None while it thinks. Stale answers are dropped."""
        try:
            pipe = self._pipe or self._start()
            step = self.match.steps[self.match.cursor]
            if self._asked is None or self._asked[0] is not step or self._asked[1] != level:
                self._ticket, self._asked, self._answer = self._ticket + 1, (step, level), None
                pipe.send(
                    (self._ticket, self.match.view(self.match.to_move), level, self.match.bot_seed(), explain)
                )
            while pipe.poll():
                ticket, action, reason = pipe.recv()
                self._answer = Thought(action, reason) if ticket == self._ticket else None
        except (EOFError, OSError) as error:
            self.stop()
            raise ThinkerDied from error
        return self._answer

    def _start(self) -> "Connection[Any, Any]":
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        process = context.Process(target=serve, args=(theirs, self.match.game.setup), daemon=True)
        process.start()
        theirs.close()
        self._process, self._pipe = process, ours
        return ours

    def stop(self) -> None:
        if self._pipe:
            self._pipe.close()
        if self._process:
            self._process.terminate()
            self._process.join(SHUTDOWN_SECONDS)
        self._process = self._pipe = self._asked = None
