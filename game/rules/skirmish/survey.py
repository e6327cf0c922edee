"""A skirmish for the playtest lab. A place is the top left corner of a square, in centimetres."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, ClassVar, TypeVar

from msgspec.structs import replace

from game.core.events import Event
from game.core.geometry import Point
from game.core.match import AnyMatch, Match, Step
from game.core.messages import Wording, say
from game.core.names import plain
from game.core.protocol import AnyGame
from game.core.setup import Setup
from game.core.survey import (
    Goal,
    Notes,
    Outline,
    Place,
    Remedy,
    Score,
    Shape,
    Sheet,
    Subject,
    Survey,
    box_outline,
)
from game.core.teams import team_name
from game.rules.skirmish import events, objectives
from game.rules.skirmish.book import Book, Options
from game.rules.skirmish.declarations import OBJECTIVES, RESERVES, Objective, Reserve
from game.rules.skirmish.game import Skirmish
from game.rules.skirmish.holdings import holdings_of, setup_without, unit_key
from game.rules.skirmish.layout import EDGES
from game.rules.skirmish.remedies import Remedies
from game.rules.skirmish.state import State
from game.rules.skirmish.wording import objective_title

SQUARE = 5
COMPASS = dict(zip(EDGES, ("south", "north", "east", "west"), strict=True))
TERRAIN_SHAPES: dict[str, Any] = {"impassable": "obstacle", "passable": "road"}
MARKER_RADIUS = 2.0

G = TypeVar("G", bound=Skirmish[Any, Any])


def square_of(point: Sequence[float]) -> str:
    return f"{int(point[0] // SQUARE) * SQUARE},{int(point[1] // SQUARE) * SQUARE}"


def _edges(book: Book) -> list[str]:
    """Each seat's own. Empty if two seats share one, which then names neither."""
    edges = [COMPASS[book.layout.edges[seat]] for seat in book.seats]
    return edges if len(set(edges)) == len(edges) else []


def side_names(book: Book) -> list[str]:
    """For each seat, that of its side: `south`, `north+east`, or by the seats' numbers, `1+2`."""
    names = _edges(book) or [str(seat) for seat in book.seats]
    return ["+".join(names[each] for each in book.side_of(seat)) for seat in book.seats]


def ties_armies_to_seats(setup: Setup) -> bool:
    """Whether the armies are the scenario's own choice, or the seats have different tasks or reserves."""
    entries = (*setup.declared_as(OBJECTIVES.table, Objective), *setup.declared_as(RESERVES.table, Reserve))
    if any(each.seat is not None for each in entries):  # type: ignore[attr-defined]
        return True
    part = setup.scenario
    if part is None or not (part.has("options", "armies") or "option.armies" in setup.level.properties):
        return False
    return isinstance(part.options, Options) and part.options.armies == setup.options_as(Options).armies


def _marker(at: Point) -> Outline:
    x, y = at
    return (x, y - MARKER_RADIUS), (x + MARKER_RADIUS, y), (x, y + MARKER_RADIUS), (x - MARKER_RADIUS, y)


class SkirmishSurvey(Survey[G]):
    kinds = ("army", "side")
    layers: tuple[str, ...] = ("moves", "losses")
    endings: ClassVar[tuple[str, ...]] = ("points", "draw", "effect")
    fairness = "side"

    def __init__(self, game: G) -> None:
        super().__init__(game)
        self.book: Book = game.book
        self.sides = side_names(self.book)
        self.has_remedies = self.book.has_scenario
        if self.book.layout.objects.tokens:
            self.layers = (*self.layers, "tokens")
        if self.book.layout.is_scenario:
            self.repeats = ("team", "seat", *["army"] * ties_armies_to_seats(game.setup))

    @classmethod
    def arrangements(cls, setup: Setup) -> list[Setup]:
        if ties_armies_to_seats(setup):
            return [setup]
        options, seats = setup.options_as(Options), len(setup.seats)
        armies, files, arranged = options.armies[:seats], setup.seat_files[:seats], [setup]
        for first in range(1, max(len(armies), 2)):
            moved = replace(options, armies=armies[first:] + armies[:first])
            arranged.append(replace(setup, options=moved, seat_files=files[first:] + files[:first]))
        return arranged

    def read(self, steps: Sequence[Step[State]]) -> Notes:
        notes, armies = Notes(), self.book.options.armies
        notes.turns = steps[-1].state.turn
        fielded = [armies[seat % len(armies)] for seat in self.book.seats] if armies else []
        notes.traits = {"army": fielded, "side": self.sides}
        for step in steps:
            for event in step.events:
                self.note(event, step.state, notes)
        notes.sheet = self._sheet(steps) if self.book.has_scenario else None
        return notes

    def story(self, steps: Sequence[Step[State]], notes: Notes) -> dict[str, int]:
        attacks = [each for step in steps for each in step.events if isinstance(each, events.Attack)]
        counts = {"attacks": len(attacks), "spells": sum(bool(each.spell) for each in attacks)}
        return {"turns": notes.turns, **counts, "fallen": len(notes.places["losses"])}

    def leader(self, state: Any) -> int | None:
        """Whoever would win if the game ended there."""
        field = self.game.field(state)
        return objectives.leader(field, objectives.projected_points(field))

    def note(self, event: Event, state: State, notes: Notes) -> None:
        book = self.book
        match event:
            case events.Activate() if not notes.order:
                notes.order = book.seats_after((event.seat - 1) % book.seat_count)
            case events.End():
                notes.leaders.append(self.leader(state))
            case events.Move():
                notes.places["moves"] += [square_of(path[-1]) for path in event.paths]
            case events.Wound(killed=True) if isinstance(event.side, int):
                notes.places["losses"].append(square_of(event.at))
            case events.TokenTaken():
                notes.places["tokens"].append(square_of(event.at))
            case events.Leave():
                notes.uses["leave"] += 1
            case events.Attack() if event.spell:
                notes.uses[plain(event.spell)] += 1
            case events.Attack() if event.unit in book.profiles:
                notes.uses[unit_key(book.profile(event.unit))] += 1

    def _sheet(self, steps: Sequence[Step[State]]) -> Sheet | None:
        state, seats = steps[-1].state, {side: self.sides.index(side) for side in self.sides}
        if state.ending is None:
            return None
        scorings = (event for step in steps for event in step.events if isinstance(event, events.Scored))
        times = Counter((each.objective, self.sides[each.seat]) for each in scorings)
        scores = {}
        for index, (name, goal) in enumerate(self.goals.items()):
            awards = state.awards.get(objectives.award_key(index), (0,) * self.book.seat_count)
            scores[name] = {side: Score(times[index, side], awards[seats[side]]) for side in goal.sides}
        winner = None if state.ending.winner is None else self.sides[state.ending.winner]
        return Sheet(winner, {side: state.vp[seat] for side, seat in seats.items()}, scores)

    @cached_property
    def goals(self) -> dict[str, Goal]:
        """In the order of the book's objectives. Those that share a name are numbered."""
        goals: dict[str, Goal] = {}
        for each in self.book.objectives:
            name = stem = plain(each.name).replace(".", "_") or each.kind
            label, copy = objective_title(each), 1
            while name in goals:
                copy += 1
                name, label = f"{stem}_{copy}", say("lab-numbered", name=objective_title(each), number=copy)
            sides = (side for seat, side in enumerate(self.sides) if each.seat in (None, seat))
            goals[name] = Goal(label, tuple(dict.fromkeys(sides)))
        return goals

    def remedies(self, behind: str) -> list[Remedy]:
        labels = [self.label("side", each) for each in self.sides]
        return Remedies(self.book, self.sides, labels, self.goals).to_help(self.sides.index(behind))

    def entrants(self, kind: str) -> Sequence[str]:
        return self.book.options.armies if kind == "army" else list(dict.fromkeys(self.sides))

    def components(self) -> dict[str, Wording]:
        book, known = self.book, set(self.book.spells)
        if book.layout.is_scenario:
            # A spell that nobody at this table can cast is not one that goes unused.
            known = {name for unit in book.profiles for name in book.spells_of(unit)}
        spells = {
            name: book.setup.component_name(each) for name, each in book.spells.items() if name in known
        }
        fighters: dict[str, Wording] = {
            unit_key(profile): say("lab-unit-attacks", unit=profile.label)
            for profile in book.profiles.values()
        }
        has_exit = any(each.kind == "exit" for each in book.layout.objects.gates)
        orders = (each for each in self.game.field(book.bare_table()).orders if each != "leave" or has_exit)
        return {**spells, **{order: say(f"lab-{order}") for order in orders}, **fighters}

    def subjects(self) -> dict[str, Subject]:
        return dict(each for seat in self.book.seats for each in holdings_of(self.book, seat))

    def holdings(self, opening: State) -> list[dict[str, Subject]]:
        return [dict(holdings_of(self.book, seat)) for seat in self.book.seats]

    def without(self, name: str, seat: int, seed: int) -> AnyMatch:
        rules: type[AnyGame] = type(self.game)
        return Match.start(rules(setup_without(self.book, name, seat)), seed)

    def plan(self) -> list[Shape]:
        layout = self.book.layout
        # A bridge lies over the terrain that it lifts.
        pieces = sorted(layout.terrain, key=lambda piece: piece.kind == "passable")
        terrain = [Shape(TERRAIN_SHAPES.get(piece.kind, "rough"), piece.outline) for piece in pieces]
        return [Shape("ground", box_outline(0, 0, *layout.table)), *terrain, *self._objects()]

    def _objects(self) -> Iterator[Shape]:
        objects, called = self.book.layout.objects, self.book.object_name
        yield from (Shape("landmark", each.outline, called(each.name)) for each in objects.gates)
        yield from (Shape("zone", each.outline, called(each.name)) for each in objects.zones)
        yield from (Shape("structure", each.outline) for each in objects.structures)
        yield from (Shape("token", _marker(each.at)) for each in objects.tokens if each.at)

    def outline(self, place: Place) -> Outline:
        width, height = self.book.layout.table
        x, y = place
        return box_outline(x, y, min(SQUARE, width - x), min(SQUARE, height - y))

    def label(self, kind: str, entrant: str) -> Wording:
        book = self.book
        if kind == "side" and book.layout.is_scenario and entrant in self.sides:
            return self._side_label(book.side_of(self.sides.index(entrant)))
        armies = dict(zip(book.options.armies, book.armies, strict=False))
        army = armies.get(entrant) if kind == "army" else None
        return army.label if army else super().label(kind, entrant)

    def _side_label(self, seats: Sequence[int]) -> Wording:
        team, edges = self.book.setup.team_of(seats[0]), _edges(self.book)
        name = say("core-player", number=seats[0] + 1) if team is None else team_name(team)
        if not edges:
            return name
        return say("lab-side", name=name, edges=[say(f"lab-edge-{edges[seat]}") for seat in seats])
