"""A skirmish's measures: what each side has, set against the time and the points that are left to undo it."""

from math import fsum, sqrt

from game.bots.chances import Forecast, Measures, Prospects, crossed
from game.bots.skirmish.declared import ScenarioValues
from game.bots.skirmish.values import ROUT, Values
from game.rules.skirmish import objectives
from game.rules.skirmish.game import AnySkirmish
from game.rules.skirmish.state import State, Unit

LAST_MOMENT = 0.1
"""In turns. So much is always left, or a lead would count without limit."""
USUAL_POT = 4.0
"""With so many points still to be won, points and troops matter about as much."""


class SkirmishForecast(Forecast[AnySkirmish]):
    lucky_verbs = ("strike", "shoot", "cast")

    def prospects(self, state: State) -> Prospects:
        values = self.values(self.game.view(state, None))
        house = self.house_stakes(values.field, values.prices, values.turns_left + 1)
        time = values.turns_left + _share_to_act(values) + LAST_MOMENT
        by_time = {"always": 1.0, "later": 1 / sqrt(time), "last": 1 / time}
        for_points, for_troops = self.scales(values, time, by_time)
        due, leader = self.standing(values)
        measures = {}
        for side in self.sides(state):
            points = self.points(values, side)
            points |= {
                "points": state.vp[side] + house.leads.get(side, 0.0),
                "due": due[side] - state.vp[side],
            }
            measures[side] = crossed(points, for_points) | crossed(_troops(values, side), for_troops)
            measures[side]["leads"] = (leader in values.field.book.side_of(side)) / time
        return Prospects(measures, house.wins)

    def values(self, view: State) -> Values:
        return ScenarioValues(self.game, self.game.field(view))

    def scales(self, values: Values, time: float, by_time: Measures) -> tuple[Measures, Measures]:
        """What the measures in points are multiplied by, and what the others are."""
        assert isinstance(values, ScenarioValues)
        pot = values.outlook.pot
        settled = USUAL_POT / (USUAL_POT + pot)
        return {"later": by_time["later"], "settled": settled}, by_time | {"settled": settled}

    def standing(self, values: Values) -> tuple[list[int], int | None]:
        """Each seat's points if the battle ended now, and who would win it."""
        points = objectives.projected_points(values.field)
        return points, objectives.leader(values.field, points)

    def points(self, values: Values, side: int) -> Measures:
        """What a side has besides its score. Half an army on the table says nothing of the whole."""
        return {"holdings": values.holdings(side)} if values.field.state.turn else {}


def _share_to_act(values: Values) -> float:
    state = values.field.state
    units = [unit for unit in state.units if values.field.models_of(unit.id)]
    if not state.turn or not units:
        return 1.0
    return (sum(not unit.acted for unit in units) + bool(state.active) / 2) / len(units)


def _troops(values: Values, side: int) -> Measures:
    """As shares of all that the armies cost: what a side has left, and what of it has yet to act."""
    field = values.field
    whole = sum(values.cost_of(unit.id) * len(unit.bases) for unit in field.state.units) or 1
    own = [unit for unit in field.state.units if unit.side in field.book.side_of(side)]
    shares = [(unit, _models_left(values, unit) * values.cost_of(unit.id) / whole) for unit in own]
    return {
        "troops": fsum(share for _, share in shares),
        "ready": fsum(share for unit, share in shares if not unit.acted),
    }


def _models_left(values: Values, unit: Unit) -> float:
    field = values.field
    if unit.arrives or not field.state.turn:
        return len(unit.bases)
    health = sum(model.health for model in field.models_of(unit.id))
    return (1 - ROUT * unit.routed) * health / field.book.profile(unit.id).health
