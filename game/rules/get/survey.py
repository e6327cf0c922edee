"""GET for the playtest lab. A place is a cell of the table, and the leader has more trophies."""

from collections import Counter
from collections.abc import Sequence
from typing import get_args

from game.core.events import Event
from game.core.match import Step
from game.core.messages import Wording
from game.core.survey import Contest, Deals, Notes, Shape, Subject, Survey, sole_best
from game.rules.get import events
from game.rules.get.game import Get
from game.rules.get.options import SEATS
from game.rules.get.state import Pile, State
from game.rules.get.table import format_cell

ROLES = ("monster", "u")


def _note_draws(step: Step[State], deals: Deals) -> None:
    """The deck at each draw is found by going back from the step's end, and putting the cards back."""
    if events.Draw not in map(type, step.events):
        return
    deck = Counter(step.state.deck)
    received: Pile = ()
    for event in reversed(step.events):
        match event:
            case events.Receive():
                received = event.cards
            case events.Draw():
                for card in reversed(received):
                    deck[card] += 1
                    deals.add(event.seat, card, deck)
            case events.Take(where="deck"):
                deck.update(received)
            case events.Reshuffle():
                deck.clear()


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
            _note_draws(step, notes.deals)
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

    def story(self, steps: Sequence[Step[State]], notes: Notes) -> dict[str, int]:
        escapes = sum(each.winner == "u" for each in notes.contests)
        counts = {"catches": len(notes.places["catches"]), "escapes": escapes, "cards": notes.uses.total()}
        return {"turns": notes.turns, **counts}

    def entrants(self, kind: str) -> Sequence[str]:
        return ROLES

    def components(self) -> dict[str, Wording]:
        return {name: self.game.card_name(name) for name in self.game.kit.deck_list}

    def subjects(self) -> dict[str, Subject]:
        return {name: Subject("dealt", label) for name, label in self.components().items()}

    def plan(self) -> list[Shape]:
        table = self.game.table
        cells = [(x, y) for y in range(table.rows) for x in range(table.cols)]
        return [Shape("obstacle" if at in table.blocked else "ground", self.outline(at)) for at in cells]
