"""The working copy of a state while one action, and all that it sets off, is carried out."""

from typing import Any

from msgspec.structs import replace

from game.core.chance import Chance
from game.core.events import Event
from game.core.geometry import Point
from game.rules.antigemme.dice import Test
from game.rules.antigemme.field import Field
from game.rules.antigemme.state import LARGEST_TALLY, Ending, Model, Task


class Step:
    """`later` collects the tasks that the one in hand sets off; they go to the front of the agenda."""

    def __init__(self, field: Field, chance: Chance) -> None:
        self.book = field.book
        self.options = field.options
        self.state = field.state
        self.chance = chance
        self.events: list[Event] = []
        self.later: list[Task] = []
        self.leaders: dict[str, Point] = {}
        self.heard = 0
        """How many of the events the house rules have been told of."""
        self._field = field

    @property
    def field(self) -> Field:
        if self._field.state is not self.state:
            self._field = self._field.after(self.state)
        return self._field

    def emit(self, type: str, /, **args: Any) -> None:
        self.events.append(Event(type, args))

    def change(self, **changes: Any) -> None:
        self.state = replace(self.state, **changes)

    def change_unit(self, unit: str, **changes: Any) -> None:
        units = (replace(each, **changes) if each.id == unit else each for each in self.state.units)
        self.change(units=tuple(units))

    def change_column(self, index: int, **changes: Any) -> None:
        columns = list(self.state.columns)
        columns[index] = replace(columns[index], **changes)
        self.change(columns=tuple(columns))

    def put(self, *changed: Model) -> None:
        """Replace the models of the same ids."""
        by_id = {model.id: model for model in changed}
        self.change(models=tuple(by_id.get(model.id, model) for model in self.state.models))

    def remove(self, *gone: Model) -> None:
        ids = {model.id for model in gone}
        self.change(models=tuple(model for model in self.state.models if model.id not in ids))

    def add(self, key: str, seat: int, amount: int) -> int:
        """Add to a seat's `vp`, `elixir` or `misses`, which stop at 0. Returns the change made."""
        counts: list[int] = list(getattr(self.state, key))
        before = counts[seat]
        counts[seat] = min(max(before + amount, 0), LARGEST_TALLY)
        self.change(**{key: tuple(counts)})
        return counts[seat] - before

    def score(self, seat: int, points: int, why: str) -> None:
        gained = self.add("vp", seat, points)
        self.emit("points", seat=seat, points=gained, total=self.state.vp[seat], why=why)

    def finish(self, ending: Ending) -> None:
        self.change(ending=ending, active=None, firings=(), chain=0)
        self.emit("game_over", winner=ending.winner, reason=ending.reason, vp=list(self.state.vp))

    def spot_of(self, unit: str) -> Point:
        """Where a unit's leader stood before this attack or flight, which is where its gems fall (A12)."""
        if unit not in self.leaders:
            self.leaders[unit] = self.field.models_of(unit)[0].at
        return self.leaders[unit]

    def purpose(self, what: str, who: object) -> str:
        return f"{what}/{self.state.turn}/{who}"

    def test(self, test: Test, dice: int, purpose: str, /, **about: Any) -> int:
        """Roll a test (B3), and tell of it. Returns the number of successes."""
        rolls, successes = test.roll(dice, self.chance, purpose)
        self.emit(
            "test",
            **about,
            dice=dice,
            value=test.value,
            difficulty=test.difficulty,
            need=test.need,
            rolls=rolls,
            successes=successes,
        )
        return successes


def seat_of(model: Model) -> int | None:
    """The `seat` of an event about a model. A puppet has none."""
    return model.side if isinstance(model.side, int) else None
