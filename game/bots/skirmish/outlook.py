"""All that one decision knows of a scenario: the score, the worth of its things, and each side's duties."""

from functools import cached_property
from math import fsum

from game.bots.benefits import PricesOf, benefits_of
from game.bots.skirmish.duties import Duties
from game.bots.skirmish.errands import Assault, Errand
from game.bots.skirmish.estimates import Estimates
from game.bots.skirmish.finding import Finder
from game.bots.skirmish.score import Score, aims_of
from game.bots.skirmish.things import Things
from game.bots.skirmish.travel import Travel
from game.bots.skirmish.values import Values
from game.bots.skirmish.visits import Visits
from game.rules.skirmish.actions import Order
from game.rules.skirmish.field import Field, Target
from game.rules.skirmish.tokens import tokens_touched

CAUTION = 0.4
"""The share of the blows within reach of a unit that it expects, if it is one that must not be lost."""
PINNING = 0.2
"""The share of its errand that a rival loses by being engaged on its way."""


class Outlook:
    """Each part is worked out when it is first wanted."""

    def __init__(self, values: Values) -> None:
        self.values = values
        self.field = field = values.field
        prices: PricesOf = values.prices
        self.benefits = benefits_of(values.game, prices)
        self.score = Score(field, values.turns_left, aims_of(self.benefits))
        self.travel = Travel(field, values.turns_left)
        self.things = Things(values.game, self.score, self.travel)
        self._duties: dict[tuple[int, ...], Duties] = {}
        self._here: dict[str, float] = {}

    @cached_property
    def pot(self) -> float:
        return self.things.pot()

    @cached_property
    def _estimates(self) -> Estimates:
        return Estimates(self.values)

    def duties(self, seat: int) -> Duties:
        """Teammates share theirs."""
        side = self.field.book.side_of(seat)
        if side not in self._duties:
            self._duties[side] = self.new_duties(seat)
        return self._duties[side]

    def new_duties(self, seat: int, newcomer: str = "") -> Duties:
        """The errands also suit a `newcomer`, which is about to come on."""
        field = self.field
        units = [
            unit.id for each in field.book.side_of(seat) for unit in field.units_of(each) if not unit.routed
        ]
        suited = [*units, newcomer] if newcomer else units
        finder = Finder(self.things, seat, suited)
        errands = finder.errands()
        errands += Visits(self.things, self.benefits, seat, suited).errands()
        return Duties(self.things, [*errands, *finder.breaches(errands)], units)

    def fall(self, structure: str, seat: int) -> float:
        """What a side gains by felling it now: by the score, or by the way that it opens."""
        wrecks = (
            each for each in self.duties(seat).errands if isinstance(each, Assault) and each.id == structure
        )
        return max([self.things.fall(structure, seat)[0], *(each.prize[0] for each in wrecks)])

    def duties_of(self, unit: str) -> Duties:
        return self.duties(self.field.units[unit].side)

    def worth_here(self, unit: str) -> float:
        """Of a unit's place, if it does not move in this turn."""
        if unit not in self._here:
            self._here[unit] = self.worth_at(unit, self.field)
        return self._here[unit]

    def worth_at(self, unit: str, after: Field) -> float:
        """A unit that can leave from there has nothing more to fear."""
        staying, active = self._worth_staying(unit, after), after.state.active
        if "leave" not in after.orders or (active and active.left) or after.check_order(Order("leave", unit)):
            return staying
        return max(staying, self.things.own_haul(unit).by_leaving[0])

    def _worth_staying(self, unit: str, after: Field) -> float:
        """Of where it ends this turn: zones, followers and rivals held, its best errand, and its safety."""
        duties, field, later = self.duties_of(unit), self.field, self.values.after(after)
        friends, at = field.friends_of(field.units[unit].side), after.models_of(unit)[0].at
        caught = [each.id for each in after.followers_of(unit) if field.neutrals[each.id].leader != unit]
        mauled = self._mauled(unit, later)
        taken = mauled and later.pickup_worth(unit, [each.id for each in tokens_touched(after, unit)])
        return fsum(
            [
                duties.present_worth(unit, after, 1 - mauled),
                duties.later_worth(unit, after, self._done(unit, after, caught)),
                *(self.things.taken(unit, each, at) for each in caught if each not in friends),
                self._pinned(unit, after),
                -mauled * taken,
                -self.exposure(unit, after),
            ]
        )

    def _mauled(self, unit: str, later: Values) -> float:
        neutrals = [each for each in later.assailants(unit) if each.unit in later.field.neutrals]
        return self.travel.mauled(later.field.models_of(unit)[0], neutrals)

    def _done(self, unit: str, after: Field, caught: list[str]) -> list[Errand]:
        """The errands that are over for it, once it has taken what it touches."""
        taken = [each.id for each in tokens_touched(after, unit)]
        is_full = len(taken) >= after.room(unit)
        errands = self.duties_of(unit).errands
        return [
            each for each in errands if each.id in (*taken, *caught) or (is_full and each.verb == "fetch")
        ]

    def _pinned(self, unit: str, after: Field) -> float:
        field, worths = self.field, []
        for foe in dict.fromkeys(each.unit for each in after.touched_by(after.models_of(unit))):
            duty = self.duties_of(foe).duty(foe) if foe in field.units and not field.engaged(foe) else None
            if duty and (duty.trip.way.length or duty.errand.verb == "wreck") and duty.errand.id != unit:
                worths.append(PINNING * duty.worth)
        return fsum(worths)

    def at_risk(self, unit: str) -> float:
        """What a unit's loss would cost the score, if more than any other's."""
        seat, things = self.field.units[unit].side, self.things
        is_precious = things.is_singled_out(unit, seat) or any(things.own_haul(unit).income)
        return max(things.cargo(unit) - is_precious * things.death(unit, seat)[0], 0.0)

    def exposure(self, unit: str, after: Field) -> float:
        """What the rivals within reach are likely to cost, of what is `at_risk`."""
        if not (at_risk := self.at_risk(unit)):
            return 0.0
        field, estimates, models = self.field, self._estimates, after.models_of(unit)
        us, wounds = Target(models[0].id, "unit", tuple(models), unit), []
        for foe in self.values.foes(field.units[unit].side):
            if not foe.routed and (self.values.turns_left or not foe.acted):
                own, is_engaged = field.models_of(foe.id), after.engaged(foe.id)
                wounds.append(
                    max(estimates.blows(own, us, is_engaged), 0 if is_engaged else estimates.shots(own, us))
                )
        expected = CAUTION * fsum(wounds)
        return at_risk * expected / (expected + self.travel.health(unit))
