"""GET for the playtest lab. A place is a cell of the table, and the leader has more trophies."""

from collections.abc import Sequence
from typing import get_args

from game.core.events import Event
from game.core.match import Step
from game.core.messages import Wording
from game.core.survey import Contest, Notes, Shape, Survey, sole_best
from game.rules.get import events
from game.rules.get.game import Get
from game.rules.get.options import SEATS
from game.rules.get.state import State
from game.rules.get.table import format_cell

ROLES = ("monster", "u")


class GetSurvey(Survey[Get]):
    kinds = ("role", "first_role")
    layers = ("path", "starts", "catches")
    endings = get_args(events.GameEnding)
    fairness = "role"

    def read(self, steps: Sequence[Step[State]]) -> Notes:
        notes = Notes()
        opening = before = steps[0].state
        notes.order = (opening.mr_u, opening.monster)
        notes.traits["first_role"] = [opening.role_of(seat) for seat in SEATS]
        for step in steps:
            for event in step.events:
                self._note(event, before, step.state, notes)
            before = step.state
        return notes

    def _note(self, event: Event, before: State, after: State, notes: Notes) -> None:
        match event:
            case events.TurnStart():
                notes.turns += 1
            case events.Play(card=card):
                notes.uses[card] += 1
            case events.Lay(card=card, role=role, at=at):
                notes.uses[card] += 1
                if role == "u":
                    notes.places["path"].append(at)
            case events.Start(at=at):
                notes.places["starts"].append(at)
            case events.Trophy():
                notes.leaders.append(sole_best(after.trophies))
            case events.ChaseEnd() if event.winner is not None:
                role = "monster" if event.winner == event.monster else "u"
                notes.contests.append(Contest("role", ROLES, role))
                if event.reason == "catch" and before.path:
                    notes.places["catches"].append(format_cell(before.path[-1].at))

    def entrants(self, kind: str) -> Sequence[str]:
        return ROLES

    def components(self) -> dict[str, Wording]:
        return {name: self.game.card_name(name) for name in self.game.kit.deck_list}

    def plan(self) -> list[Shape]:
        table = self.game.table
        cells = [(x, y) for y in range(table.rows) for x in range(table.cols)]
        return [Shape("obstacle" if at in table.blocked else "ground", self.outline(at)) for at in cells]
