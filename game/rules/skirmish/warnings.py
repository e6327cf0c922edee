"""What would spoil a scenario: an objective that cannot be scored, a reserve too late, a buried bridge."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice
from math import inf
from typing import Any, NamedTuple

import shapely
from msgspec.structs import replace

from game.core.conditions import ANYTHING, NOTHING, Filter
from game.core.effects import Effect, all_effects
from game.core.geometry import Point, disc
from game.core.messages import Message, Wording, say
from game.core.words import either
from game.rules.skirmish.declarations import OF_UNITS, Objective
from game.rules.skirmish.effects import EVERY_TURN
from game.rules.skirmish.field import Field, area_of
from game.rules.skirmish.journeys import Journeys, effects_in, ground_of
from game.rules.skirmish.map_objects import centre_of
from game.rules.skirmish.objectives import counts_unit, is_for, is_named
from game.rules.skirmish.opening import reserve_of
from game.rules.skirmish.state import Piece
from game.rules.skirmish.wording import objective_title, seat_name

MOST_WARNINGS = 12
LEAST_OVERLAP = 1.0
"""In square centimetres. Pieces that share less only touch."""
CLASS_OF = {"hold": "zone", "carry": "token", "destroy": "structure", "exit": "exit"}


class Goal(NamedTuple):
    """An object of the map, and the places that a unit must get to for it, in order."""

    kind: str
    name: Wording
    at: Point
    stops: tuple[shapely.Geometry, ...]

    def warning(self, key: str, /, **args: Any) -> Message:
        return _about(key, self.kind, self.at, name=self.name, carried_off=len(self.stops) > 1, **args)


def _about(key: str, kind: str, at: Point, /, **args: Any) -> Message:
    """The class and the place tell the object from others of its name."""
    return say(f"skirmish-warning-{key}", kind=kind, x=round(at[0], 1), y=round(at[1], 1), **args)


def scenario_warnings(field: Field) -> list[Message]:
    """`field` is the opening."""
    if not field.book.has_scenario:
        return []
    journeys = Journeys(field)
    objectives = (ObjectiveCheck(journeys, each).warnings() for each in field.book.objectives)
    found = chain(_buried(field), _absent_reserves(journeys), _slips_in_rules(field), *objectives)
    return list(islice(found, MOST_WARNINGS))


def _slips_in_rules(field: Field) -> Iterator[Message]:
    for rule in field.book.setup.rules:
        spawns = (each.details for each in all_effects(rule.do) if each.effect == "spawn")
        if any(not (each["neutral"] or each["token"] or each["reserve"]) for each in spawns):
            yield say("skirmish-warning-spawns-nothing", rule=rule.title)
        is_for_each_seat = rule.on in EVERY_TURN and not (rule.once or rule.conditions)
        if is_for_each_seat and any(map(_is_alike_for_all, rule.do)):
            yield say("skirmish-warning-for-each-seat", rule=rule.title)


def _is_alike_for_all(effect: Effect) -> bool:
    """Whether it does the same, whichever seat it runs for."""
    is_for_all = effect.units is not None and {"self", "opponent"}.isdisjoint(effect.units.side)
    is_placed = effect.effect == "spawn" and effect.details["at"] and not effect.details["reserve"]
    return not effect.conditions and bool(is_for_all or is_placed)


def _buried(field: Field) -> Iterator[Message]:
    """S1: passable terrain that lifts nothing, because it lies under what it crosses."""
    terrain = field.state.terrain
    for place, piece in enumerate(terrain):
        if piece.kind != "passable":
            continue
        crossed = [each for each in terrain if each.kind != "passable" and _overlap(piece, each)]
        barring = [each for each in crossed if _bars(field, each, piece)]
        if barring and not any(each in terrain[:place] for each in crossed):
            name, above = (field.book.layout.terrain_name(each.name) for each in (piece, barring[0]))
            yield _about("buried", piece.kind, centre_of(piece.outline), name=name, above=above)


def _ground(piece: Piece) -> shapely.Geometry:
    return ground_of(area_of(piece.outline))


def _overlap(first: Piece, second: Piece) -> bool:
    return bool(shapely.intersection(_ground(first), _ground(second)).area > LEAST_OVERLAP)


def _bars(field: Field, piece: Piece, way: Piece) -> bool:
    """A road is meant to run under trees, up to a house or a barricade, and under its own bridge."""
    if piece.kind == "cover" or (way.look == "road" and piece.size and piece.look != "pond"):
        return False
    left = [ground_of(area) for area, each in field.ground.pieces.items() if each == piece]
    open_parts = shapely.get_parts(shapely.difference(_ground(way), shapely.union_all(left)))
    return sum(part.area > LEAST_OVERLAP for part in open_parts) != 1


def _absent_reserves(journeys: Journeys) -> Iterator[Message]:
    field = journeys.field
    for reserve in field.book.reserves:
        units = [unit for unit in field.state.units if reserve_of(field, unit.id) is reserve]
        barred = [unit for unit in units if reserve.entry and not journeys.ever_comes(unit.id)]
        if reserve.first_turn and barred:
            who, entry = seat_name(field.book, barred[0].side), field.book.object_name(reserve.entry)
            yield say("skirmish-warning-no-entry", who=who, name=entry)
        late = [unit for unit in units if journeys.sets_out(unit.id) > field.options.turns]
        if reserve.first_turn and late and not journeys.is_hastened:
            name = field.book.unit_name(late[0].id)
            yield say(
                "skirmish-warning-late-reserve", name=name, turn=reserve.first_turn, turns=field.options.turns
            )


def _lasting(wanted: Filter) -> Filter:
    """The part of a filter that no move can change."""
    other = wanted.excluded
    excluded = other if other and other == _lasting(other) else None
    return Filter(name=wanted.name, role=wanted.role, tag=wanted.tag, side=wanted.side, excluded=excluded)


class ObjectiveCheck:
    def __init__(self, journeys: Journeys, objective: Objective) -> None:
        self.journeys = journeys
        self.field = field = journeys.field
        self.book = field.book
        self.objective = objective
        self.title = objective_title(objective)
        self.sides = [side for side in self.book.sides if is_for(field, objective, side[0])]
        self.of_units = objective.kind in OF_UNITS and not objective.names

    def warnings(self) -> Iterator[Message]:
        objective, turns = self.objective, self.field.options.turns
        if not self.sides:
            return
        if objective.from_turn > turns and not self.journeys.is_hastened:
            first = objective.from_turn
            yield say("skirmish-warning-starts-late", objective=self.title, turn=first, turns=turns)
        elif lacking := self._lacking():
            yield say("skirmish-warning-names-nothing", objective=self.title, lacking=lacking)
        elif objective.kind in CLASS_OF and objective.points > 0:
            yield from self._out_of_reach()

    def _counts(self, seat: int, unit: str) -> bool:
        lasting = replace(self.objective, what=_lasting(self.objective.units))
        return counts_unit(self.field, lasting, seat, unit)

    def _lacking(self) -> str:
        """The kind of thing that it needs, and that the battle will never have."""
        field, kind = self.field, self.objective.kind
        spawned = (f"{stem}.0" for stem in self.book.neutral_kinds)
        units = [*field.units, *field.neutrals, *spawned, *field.terms.reserved_ids]
        if self.of_units and not any(self._counts(side[0], unit) for side in self.sides for unit in units):
            return "unit"
        if kind == "exit" and not any(field.exits_of(side[0]) for side in self.sides):
            return "exit"
        if kind in ("carry", "exit"):
            may_leave = kind == "exit" and any(
                is_named(self.objective, *field.names_of(each)) for each in field.units
            )
            return "" if may_leave or self._has_something_to_carry() else "token"
        return CLASS_OF[kind] if kind in CLASS_OF and not any(map(self._goals, self.sides)) else ""

    def _has_something_to_carry(self) -> bool:
        """A neutral is carried only while it follows."""
        book = self.book
        names = set(book.names("tokens")) - set(book.names("units")) - {ANYTHING, NOTHING}
        names |= set(book.names("markers"))
        for each in self.field.state.neutrals:
            if "follow" in (each.behaviour, each.when_touched):
                names |= self.field.names_of(each.id)
        kinds = book.neutral_kinds.values()
        names |= {each.name for each in kinds if "follow" in (each.behaviour, each.when_touched)}
        return bool(names) and is_named(self.objective, *names)

    def _goals(self, side: Sequence[int]) -> list[Goal]:
        field, objective, named = self.field, self.objective, self.book.object_name
        if objective.kind == "hold":
            zones = (each for each in field.state.zones if is_named(objective, each.name))
            return [self._goal("zone", named(each.name), each.outline) for each in zones]
        if objective.kind == "destroy":
            names = {each.id: each.name for each in field.state.structures}
            return [
                self._goal(each.word, each.name, each.base.outline)
                for index, each in enumerate(field.structures)
                if is_named(objective, names.get(each.id, each.id)) and not field.is_own(index, side[0])
            ]
        if objective.kind == "carry":
            return self._tokens()
        gates = self.book.layout.objects.gates
        exits = [each for each in gates if each.kind == "exit" and each.seat in (None, *side)]
        if not exits:
            return []
        any_exit = shapely.union_all([ground_of(area_of(each.outline)) for each in exits])
        if objective.names:
            return self._tokens(any_exit)
        return [Goal("exit", named(exits[0].name), centre_of(exits[0].outline), (any_exit,))]

    def _goal(self, kind: str, name: Wording, outline: Sequence[Point]) -> Goal:
        return Goal(kind, name, centre_of(tuple(outline)), (ground_of(area_of(tuple(outline))),))

    def _tokens(self, *onward: shapely.Geometry) -> list[Goal]:
        """A face-down one may be at the place of any other. None are listed if more can appear."""
        made = (each.details["token"] for each in effects_in(self.book) if each.effect == "spawn")
        if any(name and is_named(self.objective, name) for name in made):
            return []
        tokens, radius = self.field.state.tokens, self.field.options.token_marker / 2
        wanted = [each for each in tokens if is_named(self.objective, each.name)]
        is_shuffled = any(each.hidden for each in wanted)
        return [
            Goal(
                "token",
                self.book.object_name(each.name),
                each.at,
                (ground_of(disc(each.at, radius)), *onward),
            )
            for each in tokens
            if each.at and (each in wanted or (each.hidden and is_shuffled))
        ]

    def _first_turns(self, side: Sequence[int]) -> dict[tuple[Point, str], tuple[Goal, float]]:
        """For each goal, by its place."""
        own = (each for each in self.field.state.units if each.side in side)
        units = [each.id for each in own if self.journeys.ever_comes(each.id)]
        if self.of_units:
            units = [unit for unit in units if self._counts(side[0], unit)]
        from_afar = self.objective.kind == "destroy"
        return {
            (goal.at, goal.kind): (goal, self.journeys.first_turn(units, goal.stops, from_afar))
            for goal in (self._goals(side) if units else ())
        }

    def _out_of_reach(self) -> Iterator[Message]:
        """A side needs a way to every object, and time for one. Somebody must have time for each."""
        turns, by_side = self.field.options.turns, {side: self._first_turns(side) for side in self.sides}
        told = set()
        for place in dict.fromkeys(place for found in by_side.values() for place in found):
            arrivals = {side: found[place] for side, found in by_side.items() if place in found}
            goal, turn = min(arrivals.values(), key=lambda each: each[1])
            if turn > turns:
                told.add(place)
                yield self._warning(list(arrivals), goal, turn)
        # A condition may keep it from a side on purpose.
        for side, found in () if self.objective.conditions else by_side.items():
            left = [each for place, each in found.items() if place not in told]
            nearest = min(left, key=lambda each: each[1], default=None)
            if nearest and nearest[1] > turns:
                yield self._warning([side], *nearest)
            else:
                yield from (self._warning([side], *each) for each in left if each[1] == inf)

    def _warning(self, sides: Sequence[Sequence[int]], goal: Goal, turn: float) -> Message:
        who = either(seat_name(self.book, seat) for side in sides for seat in side)
        args = {"objective": self.title, "who": who, "everyone": len(sides) == len(self.book.sides)}
        if turn == inf:
            return goal.warning("no-way", **args)
        return goal.warning("too-far", turn=int(turn), turns=self.field.options.turns, **args)
