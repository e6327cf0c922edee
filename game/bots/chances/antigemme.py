"""L'Anti Gemme's measures: a skirmish's, with the gems that score and that break a tie."""

from math import dist

from msgspec.structs import replace

from game.bots.antigemme import AntiGemmeScenarioValues, AntiGemmeValues
from game.bots.chances import Measures
from game.bots.chances.skirmish import SkirmishForecast
from game.bots.skirmish.values import Values
from game.rules.antigemme import Field
from game.rules.antigemme.gems import Take, gems_touched
from game.rules.antigemme.scoring import projected_with_pairs, standing_of
from game.rules.skirmish.state import State


class AntiGemmeForecast(SkirmishForecast):
    def values(self, view: State) -> Values:
        kind = AntiGemmeScenarioValues if self.game.book.has_scenario else AntiGemmeValues
        return kind(self.game, _with_gems_settled(self.game.field(view)))

    def scales(self, values: Values, time: float, by_time: Measures) -> tuple[Measures, Measures]:
        return by_time, by_time

    def standing(self, values: Values) -> tuple[list[int], int | None]:
        assert isinstance(values, AntiGemmeValues)
        points = projected_with_pairs(values.field)
        return points, standing_of(values.field, points).winner

    def points(self, values: Values, side: int) -> Measures:
        assert isinstance(values, AntiGemmeValues)
        field, points = values.field, super().points(values, side)
        if not field.state.turn:
            return points
        return points | {
            "army": values.assets(side) - points["holdings"] - field.state.vp[side],
            "pairs": field.pairs_held(side),
            "gems": len(field.gems_held(side)),
            "gems_near": _gems_near(values, side),
        }


def _with_gems_settled(field: Field) -> Field:
    """Gems that must be taken or dropped count at once, so that the blow is credited and not what follows."""
    state, task = field.state, field.state.agenda[0]
    taker = task.unit if isinstance(task, Take) else state.active and state.active.unit
    units, lying = list(state.units), list(state.gems)
    for place, unit in enumerate(units):
        room = field.room(unit.id) if unit.gems or unit.id == taker else 0
        gems, held = list(unit.gems), list(field.gems_held(unit.side) if room else ())
        touched = gems_touched(field, unit.id) if room > 0 and unit.id == taker and not unit.routed else []
        for _ in range(min(room, len(touched))):
            scarcer = min(touched, key=lambda gem: held.count(gem.kind))
            touched.remove(scarcer)
            lying.remove(scarcer)
            gems.append(scarcer.kind)
            held.append(scarcer.kind)
        for _ in range(min(-room, len(gems))):
            spare = max(gems, key=held.count)
            gems.remove(spare)
            held.remove(spare)
        if len(gems) != len(unit.gems):
            units[place] = replace(unit, gems=tuple(gems))
    if tuple(units) == state.units:
        return field
    return field.after(replace(state, units=tuple(units), gems=tuple(lying)))


def _gems_near(values: AntiGemmeValues, side: int) -> float:
    """What the side's units could make of the gems on the ground to which they are the nearest with room."""
    field = values.field
    takers = {each.id for each in field.state.units if values.room(each.id)}
    models = [each for each in field.state.models if each.unit in takers]
    heaps: dict[str, list[str]] = {}
    for gem in field.state.gems if models else ():
        nearest = min(models, key=lambda each: dist(each.at, gem.at))
        if nearest.side == side:
            heaps.setdefault(nearest.unit, []).append(gem.kind)
    return max((values.pickup_worth(unit, kinds) for unit, kinds in heaps.items()), default=0.0)
