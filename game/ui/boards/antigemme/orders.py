"""Playing a person's gesture, and the steps that follow from it with no decision to make."""

from collections.abc import Sequence

from game.rules.antigemme import AntiGemme, abilities
from game.rules.antigemme.actions import Action, Order
from game.rules.antigemme.state import State
from game.ui.table.board import Table


def forced_end(game: AntiGemme, state: State) -> Action | None:
    """The end of an activation in which nothing else is left to do."""
    if state.ending or state.active is None or state.agenda[0].kind != "activate":
        return None
    unit = state.active.unit
    return Order("end", unit) if abilities(game.field(state), unit).spent else None


class Orders:
    def __init__(self, table: Table, game: AntiGemme) -> None:
        self.table = table
        self.game = game
        self.match = table.session.match
        self._then: tuple[str, Action] | None = None
        self._played_to = -1

    def play(self, actions: Sequence[Action]) -> bool:
        """One action, or a move and the strike that follows it."""
        first, *rest = actions
        self._then = (self.game.format(first), rest[0]) if rest else None
        before = self.match.cursor
        accepted = self.table.play(first)
        if self.match.cursor != before:
            self._played_to = self.match.cursor
        return accepted

    @property
    def looking_back(self) -> bool:
        """Whether the player went to this step by undo or the timeline, so that nothing may play itself."""
        if self._played_to != self.match.cursor:
            self._played_to = -1
        return self.table.session.in_the_past and self._played_to < 0

    def due(self) -> Action | None:
        then, self._then = self._then, None
        just_moved = then and then[0] == self.match.steps[self.match.cursor].action
        if then and just_moved and self.table.session.check(then[1]) is None:
            return then[1]
        return forced_end(self.game, self.match.state)

    def is_decision(self, index: int) -> bool:
        """Undo passes over forced ends, the strike that follows a charge, and the clock."""
        steps = self.match.steps
        verbs = [step.action.partition(" ")[0] for step in steps[index : index + 2]]
        if verbs[1:] == ["time_up"] or verbs in (["assault", "strike"], ["close", "strike"]):
            return False
        return forced_end(self.game, steps[index].state) is None
