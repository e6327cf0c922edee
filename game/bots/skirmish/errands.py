"""What a side may send its units to do. An errand knows its worth, given the units that are sent."""

from collections.abc import Callable, Sequence
from math import fsum
from typing import Literal

from msgspec import Struct

from game.bots.skirmish.score import Stream
from game.bots.skirmish.ways import Way, all_along, at_best
from game.core.geometry import CONTACT, Area, Shape
from game.core.messages import Wording
from game.rules.skirmish.field import Field
from game.rules.skirmish.state import Model

Verb = Literal["hold", "fetch", "catch", "wreck", "hunt", "guard", "leave", "visit"]
AFTER_A_MOVE = ("leave", "visit", "guard")
"""These can still be done in the turn in which a unit has walked or run there."""
SECOND_UNIT = 0.1
"""Where one unit is enough, another is worth this share."""
SOON = 0.8
"""The share of a structure's points that is earned by all the wounds short of its fall."""


class Trip(Struct, frozen=True, cache_hash=True):
    """A unit on its way. It has `turns` to go after this one, and so those `chances` of being there.

    `alive` is the share of it that is left.
    """

    unit: str
    way: Way
    turns: float
    chances: Stream
    alive: float = 1.0


class Errand:
    """A unit is there once it is `within` so many centimetres of the shape. `id` is that of its object."""

    def __init__(self, verb: Verb, id: str, name: Wording, shape: Shape, within: float = 0.0) -> None:
        self.verb = verb
        self.id = id
        self.name = name
        self.shape = shape
        self.within = within

    def suits(self, unit: str) -> bool:
        return True

    def is_ground(self, field: Field) -> bool:
        """Whether a base must be partly in it, and not just beside it."""
        return isinstance(self.shape, Area) and not self.within and self.shape not in field.walls

    def is_reached(self, field: Field, model: Model) -> bool:
        gap = self.shape.gap(model.at, model.radius)
        return gap < 0 if self.is_ground(field) else gap <= max(self.within, CONTACT)

    def worth(self, crew: Sequence[Trip]) -> float:
        return 0.0

    def presence(self, field: Field, unit: str) -> float:
        """What a unit counts for, where it stands, in this turn's control phase."""
        return 0.0

    def worth_now(self, crew: Sequence[Trip], present: float) -> float:
        """Of that phase, with so much more `present`."""
        return 0.0

    def models_in(self, field: Field, unit: str) -> int:
        models = () if field.units[unit].routed else field.models_of(unit)
        return sum(self.shape.gap(each.at, each.radius) < 0 for each in models)


class Task(Errand):
    """One unit is enough. `pays` gives what it earns by its trip, for those that it `suits`."""

    def __init__(
        self,
        verb: Verb,
        id: str,
        name: Wording,
        shape: Shape,
        pays: Callable[[Trip], float],
        units: Sequence[str],
        within: float = 0.0,
    ) -> None:
        super().__init__(verb, id, name, shape, within)
        self.pays = pays
        self.units = units

    def suits(self, unit: str) -> bool:
        return unit in self.units

    def worth(self, crew: Sequence[Trip]) -> float:
        worths = sorted([trip.alive * self.pays(trip) for trip in crew], reverse=True)
        return fsum([*worths[:1], *(SECOND_UNIT * each for each in worths[1:2])])


class Assault(Errand):
    """On a structure or a unit, which has that `health`, and pays the `prize` of the turn in which it falls.

    `wounds` gives what a unit deals it in a turn, and `turns` for how many it can hope to.
    """

    def __init__(
        self,
        verb: Verb,
        id: str,
        name: Wording,
        shape: Shape,
        prize: Stream,
        health: int,
        wounds: Callable[[str], float],
        turns: float,
    ) -> None:
        super().__init__(verb, id, name, shape)
        self.prize = prize
        self.health = health
        self.wounds = wounds
        self.turns = turns

    def worth(self, crew: Sequence[Trip]) -> float:
        """The first to come does the most, and no more than its health can be taken."""
        left, worths = 1.0, []
        for trip in sorted(crew, key=lambda each: each.turns):
            wounds = trip.alive * self.wounds(trip.unit) * min(fsum(trip.chances), self.turns)
            share = left * wounds / (wounds + self.health / 2)
            worths.append(share * at_best(self.prize, trip.chances))
            left -= share
        return SOON * fsum(worths)


class Fill(Errand):
    """Each model there is paid the `stream`."""

    def __init__(self, id: str, name: Wording, shape: Shape, stream: Stream, models: dict[str, int]) -> None:
        super().__init__("hold", id, name, shape)
        self.stream = stream
        self.models = models

    def worth(self, crew: Sequence[Trip]) -> float:
        return fsum(
            each.alive * self.models[each.unit] * all_along(self.stream, each.chances) for each in crew
        )

    def presence(self, field: Field, unit: str) -> float:
        return self.models_in(field, unit)

    def worth_now(self, crew: Sequence[Trip], present: float) -> float:
        return self.stream[0] * present
