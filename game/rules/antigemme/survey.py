"""L'Anti Gemme for the playtest lab. A place is the top left corner of a square, in centimetres.

The leader is whoever would win if the game ended there, with the points for the pairs held.
"""

from collections.abc import Sequence
from typing import get_args

from msgspec.structs import replace

from game.core.events import Event
from game.core.match import Step
from game.core.messages import Wording, say
from game.core.names import plain
from game.core.setup import Setup
from game.core.survey import Notes, Outline, Place, Shape, Survey, box_outline
from game.rules.antigemme.field import Field
from game.rules.antigemme.game import AntiGemme
from game.rules.antigemme.options import Options
from game.rules.antigemme.scoring import leader_of
from game.rules.antigemme.state import SEATS, Reason, State

SQUARE = 5
SIDES = ("south", "north")
ELIXIR = "elixir"


def _square(point: Sequence[float]) -> str:
    return f"{int(point[0] // SQUARE) * SQUARE},{int(point[1] // SQUARE) * SQUARE}"


class AntiGemmeSurvey(Survey[AntiGemme]):
    kinds = ("army", "side")
    layers = ("moves", "losses", "gems")
    endings = get_args(Reason)
    fairness = "side"

    @classmethod
    def arrangements(cls, setup: Setup) -> list[Setup]:
        options = setup.options_as(Options)
        swapped = replace(options, armies=options.armies[::-1])
        return [setup, replace(setup, options=swapped, seat_files=setup.seat_files[::-1])]

    def read(self, steps: Sequence[Step[State]]) -> Notes:
        notes = Notes()
        notes.turns = steps[-1].state.turn
        notes.traits = {"army": self.game.book.options.armies, "side": SIDES}
        for step in steps:
            for event in step.events:
                self._note(event, step.state, notes)
        return notes

    def _note(self, event: Event, state: State, notes: Notes) -> None:
        if event.type == "activate" and not notes.order:
            notes.order = (event["seat"], 1 - event["seat"])
        elif event.type == "end":
            notes.leaders.append(leader_of(Field(self.game.book, state)))
        elif event.type == "move":
            notes.places["moves"] += [_square(path[-1]) for path in event["paths"]]
        elif event.type == "wound" and event["killed"] and event["side"] in SEATS:
            notes.places["losses"].append(_square(event["at"]))
        elif event.type == "take":
            notes.places["gems"] += map(_square, event["at"])
        elif event.type == "elixir" and event["unit"]:
            notes.uses[ELIXIR] += 1
        elif event.type == "attack" and event["spell"]:
            notes.uses[plain(event["spell"])] += 1
        elif event.type == "attack" and event["unit"] in self.game.book.profiles:
            notes.uses[f"unit_{plain(self.game.book.profile(event['unit']).name)}"] += 1

    def entrants(self, kind: str) -> Sequence[str]:
        return self.game.book.options.armies if kind == "army" else SIDES

    def components(self) -> dict[str, Wording]:
        book = self.game.book
        spells = {name: book.setup.component_name(spell) for name, spell in book.spells.items()}
        fighters: dict[str, Wording] = {
            f"unit_{plain(profile.name)}": say("lab-unit-attacks", unit=profile.label)
            for profile in book.profiles.values()
        }
        return {**spells, ELIXIR: say("lab-elixir"), **fighters}

    def plan(self) -> list[Shape]:
        layout = self.game.book.layout
        terrain = [
            Shape("obstacle" if piece.kind == "impassable" else "rough", piece.outline)
            for piece in layout.terrain
        ]
        columns = [
            Shape("landmark", each.area.outline, say("lab-landmark-column")) for each in layout.columns
        ]
        return [Shape("ground", box_outline(0, 0, *layout.table)), *terrain, *columns]

    def outline(self, place: Place) -> Outline:
        width, height = self.game.book.layout.table
        x, y = place
        return box_outline(x, y, min(SQUARE, width - x), min(SQUARE, height - y))

    def label(self, kind: str, entrant: str) -> Wording:
        book = self.game.book
        armies = dict(zip(book.options.armies, book.armies, strict=False))
        army = armies.get(entrant) if kind == "army" else None
        return army.label if army else super().label(kind, entrant)


SURVEY = AntiGemmeSurvey
