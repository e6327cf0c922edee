"""L'Anti Gemme for the playtest lab. The leader counts the points for the pairs that it holds."""

from collections.abc import Sequence

from game.core.events import Event
from game.core.match import Step
from game.core.messages import say
from game.core.survey import Notes, Shape
from game.rules.antigemme import events
from game.rules.antigemme.field import Field
from game.rules.antigemme.game import AntiGemme
from game.rules.antigemme.scoring import leader_of
from game.rules.antigemme.state import TERMS, State
from game.rules.skirmish import state as skirmish
from game.rules.skirmish.survey import SkirmishSurvey, square_of


class AntiGemmeSurvey(SkirmishSurvey[AntiGemme]):
    layers = (*SkirmishSurvey.layers, "gems")
    endings = TERMS.endings

    def leader(self, state: State) -> int | None:
        return leader_of(Field(self.game.book, state))

    def story(self, steps: Sequence[Step[skirmish.State]], notes: Notes) -> dict[str, int]:
        story = super().story(steps, notes)
        del story["attacks"]
        return story | {"gems": len(notes.places["gems"])}

    def note(self, event: Event, state: skirmish.State, notes: Notes) -> None:
        match event:
            case events.Take():
                notes.places["gems"] += map(square_of, event.at)
            case events.Elixir() if event.unit:
                notes.uses["elixir"] += 1
            case _:
                super().note(event, state, notes)

    def plan(self) -> list[Shape]:
        columns, label = self.game.book.layout.columns, say("lab-landmark-column")
        return [*super().plan(), *(Shape("landmark", each.area.outline, label) for each in columns)]
