"""What the table plays with no gesture: a board's plans, formalities, and the end of the time allowed."""

from typing import TYPE_CHECKING

from game.ui.context import CONTEXT

if TYPE_CHECKING:
    from game.ui.table.screen import TableScreen

LONGEST_TICK = 5.0
"""A longer gap is a dialog or a sleeping computer, and no playing time."""


class Autoplay:
    def __init__(self, table: "TableScreen") -> None:
        self.table = table
        self.has_looked = False
        """Each position is looked at once, so that an action that is turned down is not tried again."""
        self._last_tick = CONTEXT.now

    def update(self) -> None:
        table, session, board = self.table, self.table.session, self.table.board
        if session.looking_back:
            board.forget_plans()
        elif session.can_act and not self.has_looked:
            self.has_looked = True
            planned = board.planned_action()
            action = board.game.forced_action(session.view) if planned is None else planned
            if action is not None:
                table.play(action)
                return
        self._run_clock()

    def _run_clock(self) -> None:
        table, session, board = self.table, self.table.session, self.table.board
        passed, self._last_tick = CONTEXT.now - self._last_tick, CONTEXT.now
        if session.in_the_past or session.paused or session.is_review or table.match.to_move is None:
            return
        reading = session.clock_reading
        table.match.seconds_played += passed if passed <= LONGEST_TICK else 0
        time_up = board.game.time_up(session.view) if reading else None
        if time_up is not None and not session.seconds_left and not board.is_mid_gesture:
            table.play(time_up)
        elif session.clock_reading != reading:
            table.refresh()
