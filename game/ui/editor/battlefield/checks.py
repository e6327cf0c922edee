"""The level's problems as they would be if a drag ended now."""

from game.rules.skirmish.problems import ROOM_CODES, setup_problems
from game.ui.context import CONTEXT
from game.ui.editor.battlefield.plan import Figures, Plan

PAUSE = 0.15
"""Once a drag has rested this long, the armies are deployed again to see whether they have room."""
PANEL_EVERY = 0.5
"""The marks on the level follow a drag in each frame, but the side panel costs too much for that."""


class LiveChecks:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.problems = plan.editor.work.verdict.problems
        self._full_check_due: float | None = None
        self._panel_due = 0.0

    def follow(self, preview: Figures) -> None:
        """All but the search for room is checked at once. That keeps its last answer until the hand rests."""
        room = [each for each in self.problems if each.code in ROOM_CODES]
        self.problems = setup_problems(self.plan.book_with(preview).bare_field(), room=False) + room
        self._full_check_due = CONTEXT.now + PAUSE
        if CONTEXT.now >= self._panel_due:
            self._panel_due = CONTEXT.now + PANEL_EVERY
            self.plan.editor.refresh()

    def update(self, preview: Figures) -> None:
        if self._full_check_due is not None and CONTEXT.now >= self._full_check_due:
            self.problems, self._full_check_due = (
                setup_problems(self.plan.book_with(preview).bare_field()),
                None,
            )
            self.plan.editor.refresh()
