"""The working copy of a battle, while one action and all that it sets off is carried out."""

from typing import Any

from msgspec.structs import replace

from game.core import engine, tasks
from game.core.chance import Chance
from game.core.geometry import Point
from game.rules.skirmish import events
from game.rules.skirmish.dice import Test
from game.rules.skirmish.field import Field
from game.rules.skirmish.scenario import AnyScenario
from game.rules.skirmish.state import LARGEST_TALLY, Ending, Model, State, Unit


class Draft(engine.Draft[State]):
    thrown: list[Test] | None = None
    """The tests that were rolled, if the step is only played to explain them."""

    def __init__(self, rules: engine.AnyEngine, scenario: AnyScenario, field: Field, chance: Chance) -> None:
        super().__init__(rules, field.state, chance)
        self.scenario = scenario
        self.book = field.book
        self.options = field.book.options
        self.leaders: dict[str, Point] = {}
        self._field = field

    @property
    def field(self) -> Field:
        if self._field.state is not self.state:
            self._field = self._field.after(self.state)
        return self._field

    @property
    def scene(self) -> Field:
        return self.field

    def then_once(self, task: tasks.Task) -> None:
        if task not in self.following:
            self.then(task)

    def change_unit(self, unit: str, **changes: Any) -> None:
        units = (replace(each, **changes) if each.id == unit else each for each in self.state.units)
        self.change(units=tuple(units))

    def put(self, *changed: Model) -> None:
        """Replace the models of the same ids."""
        by_id = {model.id: model for model in changed}
        self.change(models=tuple(by_id.get(model.id, model) for model in self.state.models))

    def remove(self, *gone: Model) -> None:
        ids = {model.id for model in gone}
        self.change(models=tuple(model for model in self.state.models if model.id not in ids))

    def destroy(self, unit: str, why: events.Loss) -> None:
        before = self.field
        self.emit(events.Destroyed(self.side_of(unit), unit, why, self.take_off(unit)))
        self.scenario.unit_lost(self, before, unit, self._killer(before.units[unit], why))

    def _killer(self, unit: Unit, why: events.Loss) -> int | None:
        """S10: whoever dealt the last wound. One that flees unhurt is the other side's, of two."""
        others = [side for side in self.book.sides if unit.side not in side]
        return others[0][0] if why == "fled" and unit.hurt_by is None and len(others) == 1 else unit.hurt_by

    def change_building(self, structure: str, **changes: Any) -> None:
        built = (replace(each, **changes) if each.id == structure else each for each in self.state.structures)
        self.change(structures=tuple(built))

    def take_off(self, unit: str) -> tuple[str, ...]:
        """It leaves what it carries behind. Returns its models' ids."""
        models = self.field.models_of(unit)
        self.scenario.let_go(self, unit, self.spot_of(unit), "destroyed")
        self.remove(*models)
        self.change_unit(unit, power=0)
        return tuple(model.id for model in models)

    def add(self, key: str, seat: int, amount: int) -> int:
        """Add to one of a seat's tallies, such as `vp`, which stop at 0. Returns the change made."""
        counts: list[int] = list(getattr(self.state, key))
        before = counts[seat]
        counts[seat] = min(max(before + amount, 0), LARGEST_TALLY)
        self.change(**{key: tuple(counts)})
        return counts[seat] - before

    def score(self, seat: int, points: int, why: str, source: str = "") -> None:
        """A side pools its points. `source` is their key in `awards`, if `why` does not say enough."""
        before = self.state.vp[seat]
        for each in self.book.side_of(seat):
            self.add("vp", each, points)
        gained = self.state.vp[seat] - before
        if gained and self.book.has_scenario:
            self.tally("awards", source or why, seat, gained)
        self.emit(events.Points(seat, gained, self.state.vp[seat], why))

    def tally(self, table: str, key: str, seat: int, amount: int) -> None:
        """Add to an entry of `awards` or `deeds`, for a whole side."""
        tallies, side = getattr(self.state, table), self.book.side_of(seat)
        before = enumerate(tallies.get(key, (0,) * self.book.seat_count))
        self.change(
            **{table: tallies | {key: tuple(value + amount * (each in side) for each, value in before)}}
        )

    def finish(self, ending: Ending) -> None:
        self.change(ending=ending, active=None)
        self.is_over = True
        self.emit(events.GameOver(ending.winner, ending.reason, self.state.vp))

    def side_of(self, unit: str) -> int:
        return self.field.units[unit].side

    def spot_of(self, unit: str) -> Point:
        """Where a unit's leader stood before this attack or flight, which is where it drops things."""
        if unit not in self.leaders:
            self.leaders[unit] = self.field.models_of(unit)[0].at
        return self.leaders[unit]

    def purpose(self, what: str, who: object) -> str:
        return f"{what}/{self.state.turn}/{who}"

    def test(self, test: Test, dice: int, purpose: str, /, **about: Any) -> int:
        """Roll a test (B3), and tell of it. Returns the number of successes."""
        rolls, successes = test.roll(dice, self.chance, purpose)
        if self.thrown is not None:
            self.thrown.append(test)
            test = Test(int(test.value), int(test.difficulty))
        about |= {"value": test.value, "difficulty": test.difficulty, "need": test.need}
        self.emit(events.Test(**about, dice=dice, rolls=tuple(rolls), successes=successes))
        return successes
