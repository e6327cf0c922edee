"""Gems: their release, and taking and dropping them (A11, A12)."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, Literal

from game.core.geometry import CONTACT, Point, cm, within
from game.core.messages import Refusal
from game.core.tasks import Task
from game.rules.antigemme import events
from game.rules.antigemme.field import ELIXIR, Draft, Field
from game.rules.antigemme.scoring import score_pairs_once
from game.rules.antigemme.state import Gem, GemKind, Puppet
from game.rules.skirmish.actions import Action, Order, ScenarioAction
from game.rules.skirmish.activation import check_own_unit, unit_refusal
from game.rules.skirmish.events import Letting
from game.rules.skirmish.field import base_of
from game.rules.skirmish.judge import Decision
from game.rules.skirmish.state import Spot, Tally

KINDS: dict[str, GemKind] = {"light": "light", "dark": "dark"}


class Gems(ScenarioAction, frozen=True):
    """It is a `take`, a `drop` or a `give`."""

    unit: str
    gems: tuple[GemKind, ...]

    def words(self) -> list[str]:
        return [self.unit, *self.gems]


def read_action(words: list[str]) -> Action | None:
    match words:
        case ["take" | "drop" | "give" as way, unit, *gems] if gems and all(
            gem.lower() in KINDS for gem in gems
        ):
            return Gems(way, unit, tuple(sorted((KINDS[gem.lower()] for gem in gems), reverse=True)))
        case [verb, unit] if verb == ELIXIR:
            return Order(verb, unit)
    return None


def release_gem(draft: Draft, puppet: Puppet, seat: int | None) -> None:
    roll = draft.chance.die(draft.purpose("gem", puppet.column))
    field = draft.field.for_seat(seat, puppet.unit)
    kind: GemKind = "light" if roll <= field.options.light_up_to else "dark"
    light, dark = draft.state.released
    released = (light + 1, dark) if kind == "light" else (light, dark + 1)
    was_locked = draft.field.for_seat(seat).pairs_to_unlock()
    draft.change(gems=(*draft.state.gems, Gem(kind, puppet.at)), released=released)
    draft.emit(events.Gem(seat, roll, kind, puppet.at, puppet.id))
    if was_locked and not draft.field.for_seat(seat).pairs_to_unlock() and draft.field.standing_columns:
        draft.emit(events.Unlock(seat, min(released)))


def gems_touched(field: Field, unit: str) -> list[Gem]:
    bases, radius = [base_of(model) for model in field.models_of(unit)], cm(field.options.gem_marker / 2)
    return [gem for gem in field.state.gems if within(bases, gem.at, radius, CONTACT)]


class GemChoice(Decision, frozen=True):
    """A unit must take or drop some gems. Its owner is asked only if there are several ways."""

    unit: str = ""

    def offer(self, field: Field) -> tuple[list[GemKind], int]:
        """The gems to choose among, and how many of them must be chosen."""
        raise NotImplementedError

    def counts(self, most: int) -> Sequence[int]:
        """How many may be chosen."""
        return [most]

    def rule(self, field: Any) -> str:
        return "A12"

    def needs_player(self, field: Any) -> bool:
        return len(selections(field, self)) > 1 and field.units[self.unit].side == self.seat

    def choices(self, field: Field) -> list[Action]:
        return list(selections(field, self))

    def check(self, field: Field, action: Gems) -> Refusal | None:
        if refusal := check_own_unit(field, action.unit, "A12"):
            return refusal
        if action.unit != self.unit or not isinstance(action, Gems):
            return unit_refusal(field, self.unit, "A12", "other_unit_chooses")
        kinds, count = offer(field, self)
        if len(action.gems) not in self.counts(count):
            return unit_refusal(field, self.unit, "A12", f"{action.kind}_count", count=count)
        if Counter(action.gems) - Counter(kinds):
            light, dark = kinds.count("light"), kinds.count("dark")
            return unit_refusal(field, self.unit, "A12", "no_such_gems", light=light, dark=dark)
        return None

    def run(self, draft: Draft) -> None:
        self.play(draft, selections(draft.field, self)[0])


class Take(GemChoice, frozen=True):
    """As its activation ends, a unit takes what it touches and has the Power for."""

    verbs = ("take",)

    def offer(self, field: Field) -> tuple[list[GemKind], int]:
        unit = field.units[self.unit]
        may_take = not (unit.routed or field.ban(unit.id, "take"))
        kinds = [gem.kind for gem in gems_touched(field, unit.id)] if may_take else []
        return kinds, min(max(field.room(unit.id), 0), len(kinds))

    def play(self, draft: Draft, action: Gems) -> None:
        take(draft, action.unit, action.gems)


class Drop(GemChoice, frozen=True):
    """`at` is where the gems fall, and `count` how many must fall whatever the unit's Power."""

    at: Spot = (0.0, 0.0)
    count: Tally = 0

    verbs = ("drop",)
    before_rules = True

    def offer(self, field: Field) -> tuple[list[GemKind], int]:
        unit = field.units[self.unit]
        return list(unit.gems), min(max(len(unit.gems) - unit.power, self.count), len(unit.gems))

    def play(self, draft: Draft, action: Gems) -> None:
        drop(draft, action.unit, action.gems, self.at, "effect" if self.count else "power")


class Give(GemChoice, frozen=True):
    """A unit hands the `receiver` as many of its gems as its owner likes, from one to `count`."""

    receiver: str = ""
    count: Tally = 0

    verbs = ("give",)
    before_rules = True

    def offer(self, field: Field) -> tuple[list[GemKind], int]:
        return list(field.units[self.unit].gems), min(
            field.gems_to_give(self.unit, self.receiver), self.count
        )

    def counts(self, most: int) -> Sequence[int]:
        return range(most, 0, -1) or [0]

    def play(self, draft: Draft, action: Gems) -> None:
        if not action.gems:
            return
        giver, receiver = draft.field.units[self.unit], draft.field.units[self.receiver]
        draft.change_unit(giver.id, gems=_without(giver.gems, action.gems))
        draft.change_unit(receiver.id, gems=(*receiver.gems, *action.gems))
        draft.emit(events.Give(giver.side, giver.id, action.gems, receiver.id))
        score_pairs_once(draft, receiver.side)


def _without(gems: Sequence[GemKind], gone: Sequence[GemKind]) -> tuple[GemKind, ...]:
    left = list(gems)
    for kind in gone:
        left.remove(kind)
    return tuple(left)


def offer(field: Field, task: Task) -> tuple[list[GemKind], int]:
    """For a `take` or a `drop`: the gems to choose among, and how many of them must be chosen."""
    return task.offer(field) if isinstance(task, GemChoice) and task.unit in field.units else ([], 0)


def selections(field: Field, task: Task) -> list[Gems]:
    """Each different way to answer a `take`, a `drop` or a `give`."""
    assert isinstance(task, GemChoice)
    kinds, most = offer(field, task)
    light: tuple[GemKind, ...] = ("light",)
    dark: tuple[GemKind, ...] = ("dark",)
    found = []
    for count in task.counts(most):
        lights = range(max(count - kinds.count("dark"), 0), min(count, kinds.count("light")) + 1)
        found += [Gems(task.kind, task.unit, light * each + dark * (count - each)) for each in lights]
    return found


def take(draft: Draft, unit: str, kinds: Sequence[GemKind]) -> None:
    if not kinds:
        return
    touched, ground = gems_touched(draft.field, unit), list(draft.state.gems)
    taken = []
    for kind in kinds:
        taken.append(next(gem for gem in touched if gem.kind == kind))
        touched.remove(taken[-1])
        ground.remove(taken[-1])
    holder = draft.field.units[unit]
    draft.change(gems=tuple(ground))
    draft.change_unit(unit, gems=(*holder.gems, *kinds))
    draft.emit(events.Take(holder.side, unit, tuple(kinds), tuple(gem.at for gem in taken)))
    score_pairs_once(draft, holder.side)


def drop(
    draft: Draft, unit: str, kinds: Sequence[GemKind], at: Point, why: Literal["power", "effect", Letting]
) -> None:
    if not kinds:
        return
    holder = draft.field.units[unit]
    draft.change(gems=(*draft.state.gems, *(Gem(kind, at) for kind in kinds)))
    draft.change_unit(unit, gems=_without(holder.gems, kinds))
    draft.emit(events.Drop(holder.side, unit, tuple(kinds), at, why))
