"""What a scenario's objectives will pay a side for one thing, in each of the turns that are left."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from math import fsum

from msgspec import Struct

from game.bots.arithmetic import power
from game.bots.benefits import Benefits, weight
from game.bots.prizes import GAMES_REMEMBERED, WIN, reading_of
from game.core.conditions import ANYTHING, Conditions, all_conditions
from game.core.names import plain
from game.core.rulebook import Context
from game.rules.skirmish import objectives
from game.rules.skirmish.declarations import AT_ONCE, Objective
from game.rules.skirmish.field import Field

Stream = tuple[float, ...]
"""Points, for this turn and for each that is left."""

KINDS = {"held": "hold", "carried": "carry", "standing": "keep", "models_in": "fill"}
"""What is done for each family of counts."""
FUTURE = 0.92
"""What is left of a point for each turn that it is away."""
OUTLASTS = 0.3
"""The chance that the battle goes on after the turn in which a side should reach `points_to_win`."""
NOT_YET = 0.4
"""An objective whose `if` does not hold counts this much."""
ON_THE_WAY = 0.4
"""The share of a prize that goes to one of the things which its conditions count."""
SPARE = 0.15
"""What is over an objective's `max` counts this much."""
DECIDING = 0.7
"""The share of a `most` that goes to the one thing which would break a tie."""
A_WIN = 6.0
"""In points, when a house rule gives it."""
NO_INDEX = -1


class Aim(Struct, frozen=True):
    """Something that pays `points` for each thing of those `names`.

    Its kind is an objective's, or `keep` for a structure that stands, or `fill` for a model in a place.
    With no `index` among the objectives, it is only a condition of one, or of a house rule.
    """

    kind: str
    names: frozenset[str]
    points: float
    objective: Objective
    index: int = NO_INDEX

    def covers(self, names: Sequence[str]) -> bool:
        return not self.names or not self.names.isdisjoint(map(plain, names))


EACH_TURN = Objective(kind="hold", when="each_turn")


def _counted(count: str, points: float, objective: Objective, index: int = NO_INDEX) -> Aim:
    family, _, name = count.partition(".")
    if name and family in KINDS:
        return Aim(KINDS[family], frozenset({name} - {ANYTHING}), points, objective, index)
    return Aim("count", frozenset([count]), points, objective, index)


def _asked_for(conditions: Conditions, points: float, objective: Objective) -> Iterator[Aim]:
    for each in all_conditions(conditions):
        if each.count.partition(".")[0] in KINDS and each.sign != "!=":
            wants_more = each.sign in (">", ">=") or (each.sign == "==" and bool(each.number or each.other))
            yield _counted(each.count, ON_THE_WAY * (points if wants_more else -points), objective)


@lru_cache(GAMES_REMEMBERED)
def aims_of(benefits: Benefits) -> dict[str, list[Aim]]:
    """By kind."""
    game, aims = benefits.prices.game, []
    for index, each in enumerate(game.book.objectives):
        names = frozenset(map(plain, each.names))
        if each.kind == "count":
            aims.append(_counted(min(names), each.points, each, index))
        else:
            kind = "bank" if each.kind == "exit" and names else each.kind
            aims.append(Aim(kind, names, each.points, each, index))
        unconditional = Objective(kind="hold", when=each.when, from_turn=each.from_turn, seat=each.seat)
        aims += _asked_for(each.conditions, each.points, unconditional)
    for parts in reading_of(game).parts.values():
        for part in parts:
            worth = A_WIN * weight(part) if part.effect.effect == WIN else benefits.of(part)
            aims += _asked_for(part.conditions, worth, EACH_TURN)
            if part.effect.count_of.partition(".")[0] in KINDS:
                aims.append(_counted(part.effect.count_of, worth, EACH_TURN))
    by_kind: dict[str, list[Aim]] = {}
    for aim in aims:
        if aim.points:
            by_kind.setdefault(aim.kind, []).append(aim)
    return by_kind


class Score:
    """For one decision."""

    def __init__(self, field: Field, turns_left: int, aims: dict[str, list[Aim]]) -> None:
        self.field = field
        self.aims = aims
        self.nothing: Stream = (0.0,) * (turns_left + 1)
        self._lasts = self._chances_of_lasting(turns_left)
        self._timings: dict[int, Stream] = {}
        self._streams: dict[tuple[object, ...], Stream] = {}

    def _chances_of_lasting(self, turns_left: int) -> list[float]:
        """That each turn is played, and last of all the one that never is."""
        field, chances = self.field, [1.0]
        options, sides = field.for_seat(None).options, [side[0] for side in objectives.sides_left(field)]
        limit = options.break_percent
        is_broken = limit and any(objectives.lost_percent(field, seat) >= limit for seat in sides)
        paces = list(zip(sides, self._paces(sides), strict=True)) if options.points_to_win else []
        for turns in range(1, turns_left + 1):
            is_won = any(field.state.vp[seat] + turns * pace >= options.points_to_win for seat, pace in paces)
            chances.append(0.0 if is_broken else chances[-1] * (OUTLASTS if is_won else 1.0))
        return [*chances, 0.0]

    def _paces(self, sides: list[int]) -> list[int]:
        now = objectives.as_if_controlled(self.field)
        due = [index for index, each in enumerate(now.book.objectives) if each.when == "each_turn"]
        return [sum(objectives.pays(now, index, seat) for index in due) for seat in sides]

    def timing(self, objective: Objective) -> Stream:
        """What one of its points counts for in each turn. For a deed, it is the turn when it is done."""
        if id(objective) not in self._timings:
            turn, weights = self.field.state.turn, []
            for ahead, (lasts, goes_on) in enumerate(pairwise(self._lasts)):
                is_due = objective.kind in AT_ONCE or objective.when == "each_turn"
                chance = (lasts if is_due else lasts - goes_on) * (turn + ahead >= objective.from_turn)
                weights.append(chance * power(FUTURE, ahead))
            self._timings[id(objective)] = tuple(weights)
        return self._timings[id(objective)]

    def stream(
        self, kind: str, seat: int, names: Sequence[str] = (), unit: str = "", has: bool = False
    ) -> Stream:
        """For the thing of those names, or that unit. The side's progress `has` it already, or not."""
        if kind not in self.aims:
            return self.nothing
        key = kind, self.field.book.side_of(seat), tuple(names), unit, has
        if key not in self._streams:
            total = self.nothing
            for aim in self.aims[kind]:
                if self._counts(aim, seat, names, unit):
                    points = self.slope(aim, seat, has) * self.openness(aim, seat, unit)
                    total = added(total, scaled(self.timing(aim.objective), points))
            self._streams[key] = total
        return self._streams[key]

    def of_rivals(self, seat: int, stream: Callable[[int], Stream]) -> Stream:
        """The mean of the other sides'."""
        rivals = rivals_of(self.field, seat)
        return scaled(added(*map(stream, rivals)), 1 / len(rivals))

    def _counts(self, aim: Aim, seat: int, names: Sequence[str], unit: str) -> bool:
        if aim.kind in ("kill", "survive", "exit"):
            return objectives.counts_unit(self.field, aim.objective, seat, unit)
        return aim.covers(names)

    def openness(self, aim: Aim, seat: int, unit: str = "", field: Field | None = None) -> float:
        field, objective = field or self.field, aim.objective
        if not objectives.is_for(field, objective, seat):
            return 0.0
        owner, rules = seat if objective.seat is None else objective.seat, field.book.rules
        assert rules
        holds = not objective.conditions or rules.holds(field, objective.conditions, Context(owner, unit))
        return 1.0 if holds else NOT_YET

    def slope(self, aim: Aim, seat: int, has: bool = False) -> float:
        """What one more thing adds, given `max` and `most`."""
        objective = aim.objective
        if not objective.most and objective.max is None:
            return aim.points
        if objective.pays_at_once:
            return _capped(aim, 1)
        others = max(objectives.progress(self.field, aim.index, seat) - has, 0)
        if objective.most:
            return DECIDING * _capped(aim, 1) / (1 + abs(others - _best_rival(self.field, aim, seat)))
        return _capped(aim, others + 1) - _capped(aim, others) or SPARE * aim.points

    def in_store(self, field: Field, seat: int) -> float:
        """What a side would be paid from now on, if all stayed as it is in that field."""
        worths = []
        for aim in (aim for aims in self.aims.values() for aim in aims if aim.index != NO_INDEX):
            objective = aim.objective
            if not objective.pays_at_once and (share := self.openness(aim, seat, field=field)):
                things: float = objectives.progress(field, aim.index, seat)
                if objective.most:
                    lead = things - _best_rival(field, aim, seat) - 1 / 2
                    things = (1 + lead / (abs(lead) + 1 / 2)) / 2
                timing = self.timing(objective)
                times = max(timing) if objective.kind in AT_ONCE else fsum(timing)
                worths.append(share * times * _capped(aim, things))
        return fsum(worths)


def _capped(aim: Aim, things: float) -> float:
    most = aim.objective.max
    return aim.points * things if most is None else max(-most, min(aim.points * things, most))


def _best_rival(field: Field, aim: Aim, seat: int) -> int:
    return max(objectives.progress(field, aim.index, each) for each in rivals_of(field, seat))


def from_then_on(stream: Stream) -> Stream:
    return tuple(fsum(stream[ahead:]) for ahead in range(len(stream)))


def added(*streams: Stream) -> Stream:
    return tuple(map(fsum, zip(*streams, strict=True)))


def scaled(stream: Stream, by: float) -> Stream:
    return tuple(by * each for each in stream)


def rivals_of(field: Field, seat: int) -> list[int]:
    """One seat of each other side."""
    return [side[0] for side in objectives.sides_left(field) if side[0] not in field.book.side_of(seat)]
