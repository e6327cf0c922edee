"""The errand of holding a zone: how much a side needs there, against what its rivals are likely to bring."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from math import fsum, prod

from game.bots.arithmetic import TRUSTED_DIGITS
from game.bots.skirmish.errands import Errand, Trip
from game.bots.skirmish.score import Stream
from game.bots.skirmish.ways import all_along
from game.rules.skirmish.field import Field, area_of
from game.rules.skirmish.state import Zone

MOST_RIVALS = 4
"""Of each side, the units that are likeliest to come are reckoned with."""
ATTRITION = 0.35
"""By a later turn, a lead of this share of what the rivals have there may have gone either way."""

Comers = Sequence[tuple[float, float]]
"""For each unit of a side, the chance that it is in the zone, and its strength."""
Strengths = Mapping[float, float]
"""The chance of each total."""


def strength_of(field: Field, zone: Zone, unit: str, models: int) -> float:
    """Of so many of a unit's models, by the zone's own measure."""
    own = field.units[unit]
    if zone.by == "power":
        return own.power * models / (len(field.models_of(unit)) or len(own.bases))
    return models * (field.book.profile(unit).cost if zone.by == "cost" else 1)


def strongest(sides: Sequence[Comers]) -> Strengths:
    """What the strongest of those sides will have."""
    totals = [_totals(each) for each in sides]
    if len(totals) == 1:
        return totals[0]
    found, below = {}, 0.0
    for total in sorted({total for each in totals for total in each}):
        at_most = prod(fsum(chance for own, chance in each.items() if own <= total) for each in totals)
        found[total], below = at_most - below, at_most
    return found


def _totals(comers: Comers) -> Strengths:
    totals = {round(fsum(strength for chance, strength in comers if chance == 1), TRUSTED_DIGITS): 1.0}
    for comes, strength in sorted((each for each in comers if 0 < each[0] < 1), reverse=True)[:MOST_RIVALS]:
        before, totals = totals, {total: chance * (1 - comes) for total, chance in totals.items()}
        for total, chance in before.items():
            totals[total + strength] = totals.get(total + strength, 0.0) + chance * comes
    return totals


class Hold(Errand):
    """It pays the side `ours`, and a rival `theirs`, for each turn that they hold it.

    `strengths` are those of the side's units, and `settled` is what it has there that will not move again in
    this turn. `now` and `later` are the rivals' comers.
    """

    def __init__(
        self,
        field: Field,
        zone: Zone,
        pays: tuple[Stream, Stream],
        strengths: Mapping[str, float],
        settled: float,
        now: Sequence[Comers],
        later: Sequence[Comers],
    ) -> None:
        super().__init__("hold", zone.id, field.book.object_name(zone.name), area_of(zone.outline))
        self.zone = zone
        self.ours, self.theirs = pays
        self.strengths = strengths
        self.settled = settled
        self._comers = now, later
        models = (strength_of(field, zone, unit, 1) for unit in strengths)
        self._one_model = min((each for each in models if each), default=1.0)
        self._later: dict[float, tuple[float, float]] = {}

    @cached_property
    def _rivals_now(self) -> Strengths:
        return strongest(self._comers[0])

    @cached_property
    def _rivals_later(self) -> Strengths:
        return strongest(self._comers[1])

    def worth(self, crew: Sequence[Trip]) -> float:
        """Each unit adds to the odds from the turn in which it comes."""
        worths, strength = [self.worth_now(crew, 0.0)], 0.0
        held, lost = self._odds_later(strength)
        for trip in sorted(crew, key=lambda each: each.turns):
            strength += trip.alive * self.strengths[trip.unit]
            holds, loses = self._odds_later(strength)
            chances = 0.0, *trip.chances[1:]
            worths.append((holds - held) * all_along(self.ours, chances))
            worths.append((lost - loses) * all_along(self.theirs, chances))
            held, lost = holds, loses
        return fsum(worths)

    def presence(self, field: Field, unit: str) -> float:
        return strength_of(field, self.zone, unit, self.models_in(field, unit))

    def worth_now(self, crew: Sequence[Trip], present: float) -> float:
        if not (self.ours[0] or self.theirs[0]):
            return 0.0
        coming = [each.chances[0] * each.alive * self.strengths[each.unit] for each in crew]
        ours = round(fsum([self.settled, present, *coming]), TRUSTED_DIGITS)
        return fsum(
            [
                chance * (self.ours[0] * (ours > theirs) - self.theirs[0] * (ours < theirs))
                for theirs, chance in self._rivals_now.items()
            ]
        )

    def _odds_later(self, ours: float) -> tuple[float, float]:
        """That the side holds it, and that a rival does."""
        if ours not in self._later:
            holds, loses = [], []
            for theirs, chance in self._rivals_later.items():
                doubt = ATTRITION * theirs + self._one_model / 2
                lead = ours - theirs
                holds.append(chance * _ahead(lead - self._one_model / 2, doubt) if ours else 0.0)
                loses.append(chance * _ahead(-lead - self._one_model / 2, doubt) if theirs else 0.0)
            self._later[ours] = fsum(holds), fsum(loses)
        return self._later[ours]


def _ahead(lead: float, doubt: float) -> float:
    return min(max((1 + lead / (2 * doubt)) / 2, 0.0), 1.0)
