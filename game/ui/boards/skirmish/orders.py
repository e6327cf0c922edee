"""Playing a person's gesture, and the steps that follow from it with no decision to make."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.rules.skirmish.actions import Action, Order
from game.rules.skirmish.choices import abilities
from game.rules.skirmish.game import AnySkirmish
from game.rules.skirmish.state import Activation, State
from game.ui.table.board import Table


def forced_end(game: AnySkirmish, state: State) -> Action | None:
    """The end of an activation in which nothing else is left to do."""
    if state.ending or state.active is None or state.agenda[0].kind != "activate":
        return None
    unit = state.active.unit
    return Order("end", unit) if abilities(game.field(state), unit).spent else None


@dataclass(frozen=True)
class Sequel:
    """The second action of a gesture. It is due once the step at `index` is the first, in notation."""

    index: int
    first: str
    action: Action


class Orders:
    def __init__(self, table: Table, game: AnySkirmish) -> None:
        self.table = table
        self.game = game
        self.match = table.session.match
        self._sequel: Sequel | None = None
        self._played_to = -1

    @property
    def _interrupted(self) -> bool:
        """Whether a question stands in the way of the activation, such as a house rule's target."""
        return any(task.kind != "activate" for task in self.match.state.agenda[:1])

    def play(self, actions: Sequence[Action]) -> None:
        """One action, or two: a move and its strike, or a shot and the end."""
        first, *rest = actions
        before = self.match.cursor
        if not self._interrupted:
            self._sequel = Sequel(before + 1, self.game.format(first), rest[0]) if rest else None
        self.table.play(first)
        if self.match.cursor != before:
            self._played_to = self.match.cursor

    @property
    def looking_back(self) -> bool:
        """Whether the player went to this step by undo or the timeline, so that nothing may play itself."""
        if self._played_to != self.match.cursor:
            self._played_to = -1
        return self.table.session.in_the_past and self._played_to < 0

    def _has_begun(self, sequel: Sequel) -> bool:
        match = self.match
        played = sequel.index <= match.cursor and match.steps[sequel.index].action == sequel.first
        active = match.state.active
        # A house rule may have stopped the first action, and then its seat chooses afresh.
        return played and active is not None and active != Activation(active.unit)

    def due(self) -> Action | None:
        if self._interrupted:
            return None
        sequel, self._sequel = self._sequel, None
        if sequel and self._has_begun(sequel) and self.table.session.check(sequel.action) is None:
            return sequel.action
        return forced_end(self.game, self.match.state)

    def is_decision(self, index: int) -> bool:
        """Undo passes over forced ends, the strike that follows a charge, and the clock."""
        steps = self.match.steps
        verbs = [step.action.partition(" ")[0] for step in steps[index : index + 2]]
        if verbs[1:] == ["time_up"] or verbs in (["assault", "strike"], ["close", "strike"]):
            return False
        return forced_end(self.game, steps[index].state) is None
