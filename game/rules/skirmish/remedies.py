"""The small changes that could help a side: a handicap, an objective's points, a reserve's turn."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct

from game.core.messages import Wording, say
from game.core.survey import Edit, Goal, Remedy
from game.rules.skirmish.book import Book
from game.rules.skirmish.declarations import OBJECTIVES, RESERVES, Objective

MOST_POINTS = 99
LARGEST_HANDICAP_STEP = 30
STEPS = (1, 2)
"""By how many points or turns an entry may change."""
LARGE_PRIZE = 5
"""An objective's steps grow by one for each time that it is worth this much."""


class Remedies(Struct, frozen=True):
    """`sides` and `labels` name each seat's side."""

    book: Book
    sides: Sequence[str]
    labels: Sequence[Wording]
    goals: Mapping[str, Goal]

    def to_help(self, seat: int) -> list[Remedy]:
        return [*self._handicaps(seat), *self._points(seat), *self._reserves(seat)]

    def _handicaps(self, seat: int) -> Iterator[Remedy]:
        """Only one seat can have it, so another side's must shrink to nothing first."""
        options = self.book.options
        holder = options.handicap_seat if options.handicap else seat
        now = options.handicap if self.sides[holder] == self.sides[seat] else -options.handicap
        most = options.points_to_win - 1 if options.points_to_win else MOST_POINTS
        for lead in range(now + 1, min(now + LARGEST_HANDICAP_STEP, most, MOST_POINTS) + 1):
            owner, points = (seat if lead > 0 > now else holder), abs(lead)
            bonus = Counter({self.sides[owner]: points})
            bonus[self.sides[holder]] -= options.handicap
            label = say("lab-remedy-handicap", who=self.labels[owner], points=points)
            if options.handicap:
                label = say(
                    "lab-remedy-in-place", change=label, who=self.labels[holder], before=options.handicap
                )
            yield Remedy(
                name=f"handicap={points} handicap_seat={owner}",
                label=label,
                family="handicap",
                size=lead - now,
                options={"handicap": points, "handicap_seat": owner},
                bonus=dict(bonus),
            )

    def _points(self, seat: int) -> Iterator[Remedy]:
        """Which way a shared objective should go depends on who scores it, so both are proposed."""
        declared = self.book.setup.declared_as(OBJECTIVES.table, Objective)
        for index, (objective, (name, goal)) in enumerate(zip(declared, self.goals.items(), strict=False)):
            before, unit = objective.points, max(abs(objective.points) // LARGE_PRIZE, 1)
            ways = (1, -1) if objective.seat is None else (1,) if self.sides[seat] in goal.sides else (-1,)
            for points in (before + way * step * unit for step in STEPS for way in ways):
                if points * before > 0 and abs(points) <= MOST_POINTS:
                    yield Remedy(
                        name=f"objectives.{name}.points={points}",
                        label=say("lab-remedy-points", name=goal.label, before=before, points=points),
                        family=f"objective {index}",
                        size=abs(points - before) // unit,
                        edit=Edit(OBJECTIVES.table, index, "points", points),
                        rescaled=(name, points / before),
                    )

    def _reserves(self, seat: int) -> Iterator[Remedy]:
        """Its own come sooner, and its opponents' later."""
        for index, reserve in enumerate(self.book.reserves):
            if reserve.seat is None or (before := reserve.first_turn) is None:
                continue
            way = -1 if self.sides[reserve.seat] == self.sides[seat] else 1
            name = reserve.title or say("lab-remedy-reserve-of", who=self.labels[reserve.seat])
            for turn in (before + way * step for step in STEPS):
                if 1 <= turn <= self.book.options.turns:
                    yield Remedy(
                        name=f"reserves.{index}.turn={turn}",
                        label=say("lab-remedy-reserve", name=name, before=before, turn=turn),
                        family=f"reserve {index}",
                        size=abs(turn - before),
                        edit=Edit(RESERVES.table, index, "turn", turn),
                    )
