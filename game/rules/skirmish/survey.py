"""A skirmish for the playtest lab. A place is the top left corner of a square, in centimetres."""

from collections.abc import Sequence
from typing import Any, ClassVar, TypeVar

from msgspec.structs import replace

from game.core.events import Event
from game.core.match import Step
from game.core.messages import Wording, say
from game.core.names import plain
from game.core.setup import Setup
from game.core.survey import Notes, Outline, Place, Shape, Survey, box_outline
from game.rules.skirmish import events, objectives
from game.rules.skirmish.book import Options
from game.rules.skirmish.game import Skirmish
from game.rules.skirmish.state import State

SQUARE = 5
SIDES = ("south", "north")

G = TypeVar("G", bound=Skirmish[Any, Any])


def square_of(point: Sequence[float]) -> str:
    return f"{int(point[0] // SQUARE) * SQUARE},{int(point[1] // SQUARE) * SQUARE}"


class SkirmishSurvey(Survey[G]):
    kinds = ("army", "side")
    layers: ClassVar[tuple[str, ...]] = ("moves", "losses")
    endings: ClassVar[tuple[str, ...]] = ("points", "draw", "effect")
    fairness = "side"

    @classmethod
    def arrangements(cls, setup: Setup) -> list[Setup]:
        options = setup.options_as(Options)
        if setup.scenario:
            return [setup]
        swapped = replace(options, armies=options.armies[::-1])
        return [setup, replace(setup, options=swapped, seat_files=setup.seat_files[::-1])]

    def read(self, steps: Sequence[Step[State]]) -> Notes:
        notes = Notes()
        notes.turns = steps[-1].state.turn
        notes.traits = {
            "army": self.game.book.options.armies,
            "side": [*SIDES, "2", "3"][: self.game.book.seat_count],
        }
        for step in steps:
            for event in step.events:
                self.note(event, step.state, notes)
        return notes

    def leader(self, state: Any) -> int | None:
        """Whoever would win if the game ended there."""
        field = self.game.field(state)
        return objectives.leader(field, objectives.projected_points(field))

    def note(self, event: Event, state: State, notes: Notes) -> None:
        book = self.game.book
        match event:
            case events.Activate() if not notes.order:
                notes.order = book.seats_after((event.seat - 1) % book.seat_count)
            case events.End():
                notes.leaders.append(self.leader(state))
            case events.Move():
                notes.places["moves"] += [square_of(path[-1]) for path in event.paths]
            case events.Wound(killed=True) if isinstance(event.side, int):
                notes.places["losses"].append(square_of(event.at))
            case events.Attack() if event.spell:
                notes.uses[plain(event.spell)] += 1
            case events.Attack() if event.unit in book.profiles:
                notes.uses[f"unit_{plain(book.profile(event.unit).name)}"] += 1

    def entrants(self, kind: str) -> Sequence[str]:
        return self.game.book.options.armies if kind == "army" else SIDES

    def components(self) -> dict[str, Wording]:
        book = self.game.book
        spells = {name: book.setup.component_name(spell) for name, spell in book.spells.items()}
        fighters: dict[str, Wording] = {
            f"unit_{plain(profile.name)}": say("lab-unit-attacks", unit=profile.label)
            for profile in book.profiles.values()
        }
        orders = {order: say(f"lab-{order}") for order in self.game.field(book.bare_table()).orders}
        return {**spells, **orders, **fighters}

    def plan(self) -> list[Shape]:
        layout = self.game.book.layout
        terrain = [
            Shape("obstacle" if piece.kind == "impassable" else "rough", piece.outline)
            for piece in layout.terrain
        ]
        return [Shape("ground", box_outline(0, 0, *layout.table)), *terrain]

    def outline(self, place: Place) -> Outline:
        width, height = self.game.book.layout.table
        x, y = place
        return box_outline(x, y, min(SQUARE, width - x), min(SQUARE, height - y))

    def label(self, kind: str, entrant: str) -> Wording:
        book = self.game.book
        armies = dict(zip(book.options.armies, book.armies, strict=False))
        army = armies.get(entrant) if kind == "army" else None
        return army.label if army else super().label(kind, entrant)
