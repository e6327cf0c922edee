"""The level's problems during a drag, and its warnings about ways that are too long."""

from functools import partial
from typing import Any

from game.core.messages import Fault, Message
from game.core.protocol import AnyGame
from game.core.setup import Setup
from game.files.processes import BackgroundJob
from game.rules.skirmish.game import Skirmish
from game.rules.skirmish.problems import ROOM_CODES, setup_problems
from game.ui.context import CONTEXT
from game.ui.editor.base import Host
from game.ui.editor.skirmish.plan import Figures, TablePlan

DRAG_PAUSE = 0.15
"""Once a drag has rested this long, the armies are deployed again to see whether they have room."""
PANEL_EVERY = 0.5
"""The marks on the level follow a drag in each frame, but the side panel costs too much for that."""
QUICK_CORNERS = 200
"""Terrain with up to so many corners is surveyed at once, in less time than a process takes to start."""
QUICK_GOALS = 10
"""With more objects to find ways to, the terrain must be simpler in proportion."""
EDIT_PAUSE = 0.4
"""Seconds without a change before a process is started, so that a run of nudges starts only one."""


class LiveChecks:
    """The problems as they would be if the drag ended now."""

    def __init__(self, screen: Host, plan: TablePlan) -> None:
        self.screen = screen
        self.plan = plan
        self.problems = plan.problems
        self._full_check_due: float | None = None
        self._panel_due = 0.0

    def follow(self, preview: Figures) -> None:
        """All but the search for room is checked at once. That keeps its last answer until the drag rests."""
        room = [each for each in self.problems if each.code in ROOM_CODES]
        self.problems = setup_problems(self.plan.field_with(preview), room=False) + room
        self._full_check_due = CONTEXT.now + DRAG_PAUSE
        if CONTEXT.now >= self._panel_due:
            self._panel_due = CONTEXT.now + PANEL_EVERY
            self.screen.refresh()

    def update(self, preview: Figures) -> None:
        if self._full_check_due is not None and CONTEXT.now >= self._full_check_due:
            self.problems, self._full_check_due = setup_problems(self.plan.field_with(preview)), None
            self.screen.refresh()


def warnings_of(game: type[AnyGame], setup: Setup) -> list[Message]:
    return game(setup).warnings()


class GroundSurvey:
    """A crowded level is surveyed in another process. `warnings` keeps its last answer meanwhile."""

    def __init__(self, screen: Host, plan: TablePlan) -> None:
        self.screen = screen
        self.warnings: list[Message] = []
        self._game: AnyGame | None = None
        self._due: float | None = None
        self._job: BackgroundJob | None = None
        self.follow(plan.game)

    def follow(self, game: Skirmish[Any, Any]) -> None:
        if game is self._game:
            return
        if self._job:
            self._job.cancel()
        self._game, self._due, self._job = game, None, None
        corners = sum(len(piece.outline) for piece in game.book.layout.terrain if piece.kind != "cover")
        drawn = game.book.layout.objects
        goals = len(drawn.zones) + len(drawn.tokens) + len(drawn.structures)
        if corners * max(1, goals / QUICK_GOALS) <= QUICK_CORNERS:
            self.warnings = game.warnings()
        else:
            self._due = CONTEXT.now + EDIT_PAUSE

    def update(self) -> None:
        if self._game and self._due is not None and CONTEXT.now >= self._due:
            self._job = BackgroundJob(partial(warnings_of, type(self._game), self._game.setup))
            self._due = None
        elif self._job and (outcome := self._job.outcome) is not None:
            self._job = None
            if isinstance(outcome, Fault):
                self.screen.app.report(outcome)
            elif outcome != self.warnings:
                self.warnings = outcome
                self.screen.refresh()
