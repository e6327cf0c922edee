"""The warnings about deployment ground. A crowded level is surveyed in another process."""

from functools import partial

from game.core.messages import Fault, Message
from game.core.setup import Setup
from game.files.errand import Errand
from game.rules.antigemme import AntiGemme
from game.ui.context import CONTEXT
from game.ui.editor.battlefield.plan import Plan

QUICK_CORNERS = 200
"""Terrain with up to so many corners is surveyed at once, in less time than a process takes to start."""
PAUSE = 0.4
"""Seconds without a change before a process is started, so that a run of nudges starts only one."""


def warnings_of(setup: Setup) -> list[Message]:
    return AntiGemme(setup).warnings()


class Survey:
    """`warnings` keeps its last answer until the next one comes."""

    def __init__(self, plan: Plan) -> None:
        self.editor = plan.editor
        self.warnings: list[Message] = []
        self._setup: Setup | None = None
        self._due: float | None = None
        self._errand: Errand | None = None
        self.follow(plan.game)

    def follow(self, game: AntiGemme) -> None:
        if game.setup is self._setup:
            return
        if self._errand:
            self._errand.cancel()
        self._setup, self._due, self._errand = game.setup, None, None
        corners = sum(len(piece.outline) for piece in game.book.layout.terrain if piece.kind != "cover")
        if corners <= QUICK_CORNERS:
            self.warnings = game.warnings()
        else:
            self._due = CONTEXT.now + PAUSE

    def update(self) -> None:
        if self._setup and self._due is not None and CONTEXT.now >= self._due:
            self._due, self._errand = None, Errand(partial(warnings_of, self._setup))
        elif self._errand and (outcome := self._errand.outcome) is not None:
            self._errand = None
            if isinstance(outcome, Fault):
                self.editor.app.report(outcome)
            elif outcome != self.warnings:
                self.warnings = outcome
                self.editor.refresh()
