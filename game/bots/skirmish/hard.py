"""A bot that plans several destinations for each unit, and weighs each against the other side's reply.

In the race for a structure only the last point scores, so a blow that falls short may be a gift.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice, zip_longest
from math import fsum

from msgspec import Struct

from game.bots.skirmish.attacks import attack_worth, volley_worth
from game.bots.skirmish.estimates import Estimates
from game.bots.skirmish.house import or_act
from game.bots.skirmish.lines import Line, Lines, dead, neutrals_killed
from game.bots.skirmish.moves import (
    approach,
    approach_quietly,
    gatherings,
    legal,
    may_travel,
    plan_for,
    retreat,
    wakes,
)
from game.bots.skirmish.odds import MOST_WOUNDS, Odds, odds, volley_odds
from game.bots.skirmish.prompts import answer, closing
from game.bots.skirmish.pursuit import hopes_of, is_exposed, plans_for
from game.bots.skirmish.values import RaceOdds, Values
from game.core.chance import Chance
from game.rules.skirmish.actions import Action, Attack
from game.rules.skirmish.attacks import fought_by, volleys
from game.rules.skirmish.field import Field, Target
from game.rules.skirmish.moving import allowance
from game.rules.skirmish.planning import Plan, Planner
from game.rules.skirmish.state import Unit

RUNNERS = 2
"""How many of each side's units are reckoned with, in each turn."""
NEXT_BLOWS = 0.7
"""New neutrals crowd a structure, and units get caught: next turn's blows count this much."""

Blows = tuple[float, ...]
"""The mean wounds of attacks in the order that they come: ours above zero, and theirs below."""

MOST_BASES = 320
"""The budget of one decision: the bases that are given a route, over all the destinations of all units."""
MOST_OPPORTUNITIES = 4
MOST_GOALS = 2
MOST_ERRANDS = 3
TOKEN_TRIES = 3
RACE, PLACE, DANGER = 1.3, 0.6, 0.6
"""The weights of what a line leads to, beside what it gains at once."""
PATIENCE = 0.5
"""A better place can be taken later in the turn as well, so it counts this much in choosing who acts."""
NEXT_TURN = 0.6
"""The weight of a foe that has already acted."""
OTHER_CHOICE = 0.6
"""A foe that turns on our unit gives up this much of the best that it had elsewhere."""
FURTHER_FOES = 0.5
PINNED, AMONG_NEUTRALS = 0.6, 0.9
"""The share of its goals that an engaged unit can still hope for. Neutrals are fought where the goals are."""


class Threat(Struct, frozen=True):
    """The mean wounds that a unit can do to a structure, in this turn and in the next."""

    side: int
    now: float
    later: float


@lru_cache(maxsize=16384)
def outcome(health: int, blows: Blows) -> float:
    """Our chance of taking the last point, less theirs. Either side holds a blow back if that is better."""
    if not blows:
        return 0.0
    mean, rest = blows[0], blows[1:]
    *short, fells = odds(abs(mean), health)
    struck = fsum(chance * outcome(health - wounds, rest) for wounds, chance in enumerate(short))
    if mean > 0:
        return max(struck + fells, outcome(health, rest))
    return min(struck - fells, outcome(health, rest))


def _in_turn(first: Sequence[float], second: Sequence[float]) -> Blows:
    return tuple(mean for pair in zip_longest(first, second) for mean in pair if mean)


def _is_raced_for(estimates: Estimates, target: Target) -> bool:
    return target.kind == "structure" and estimates.values.is_raced_for(target.structure)


class Race:
    """As `seat` sees it, once one of its units has acted and the other side is to play."""

    def __init__(self, estimates: Estimates, seat: int) -> None:
        self.estimates = estimates
        self.seat = seat
        field = estimates.field
        self.structures = [target for target in estimates.targets if _is_raced_for(estimates, target)]
        self.threats = {
            unit.id: self.threats_of(field, unit.id, ready=not unit.acted)
            for unit in field.state.units
            if field.models_of(unit.id) and not unit.routed
        }

    def threats_of(self, field: Field, unit: str, ready: bool, alive: float = 1.0) -> list[Threat]:
        """For each standing structure. `alive` is the share of the unit that is expected to be alive."""
        estimates, models, engaged = self.estimates, field.models_of(unit), field.engaged(unit)
        found = []
        for structure in self.structures:
            shots = 0.0 if engaged else estimates.shots(models, structure)
            now = later = max(estimates.blows(models, structure, engaged), shots)
            if ready and not engaged and not now:
                later = NEXT_BLOWS * estimates.blows(
                    models, structure, engaged, allowance(field, unit, "run")
                )
            later *= NEXT_BLOWS * bool(estimates.values.turns_left)
            found.append(Threat(field.units[unit].side, alive * now * ready, alive * later))
        return found

    def worth(
        self, changed: Mapping[str, list[Threat]], struck: int | None, wounds: Odds, kills: float
    ) -> float:
        """With some threats changed, wounds at those odds on one structure, and so many neutrals killed."""
        field, threats = self.estimates.field, {**self.threats, **changed}
        orders = [
            self._orders([each[place] for each in threats.values()]) for place in range(len(self.structures))
        ]
        left = [min(field.structures[each.structure].health, MOST_WOUNDS) for each in self.structures]
        if struck is None:
            return self._standing(left, orders, kills)
        place = next(place for place, each in enumerate(self.structures) if each.structure == struck)
        health, total = left[place], 0.0
        most = health - min(self.estimates.values.least_health(struck), health)
        for lost, chance in enumerate([*wounds[:most], fsum(wounds[most:])]):
            left[place] = health - lost
            points = 0 if left[place] else self.estimates.values.structure_points(struck)
            total += chance * (points + self._standing(left, orders, kills))
        return total

    def _orders(self, threats: list[Threat]) -> tuple[Blows, Blows, Blows]:
        """The blows at one structure in this turn, then in the next if we start it, and if they do."""

        def best(ours: bool, means: list[float]) -> list[float]:
            own = (
                mean for mean, each in zip(means, threats, strict=True) if (each.side == self.seat) == ours
            )
            return [round(mean if ours else -mean, 1) for mean in sorted(own, reverse=True)[:RUNNERS]]

        now, later = [each.now for each in threats], [each.later for each in threats]
        ours, theirs = best(True, later), best(False, later)
        return _in_turn(best(False, now), best(True, now)), _in_turn(ours, theirs), _in_turn(theirs, ours)

    def _standing(self, left: list[int], orders: list[tuple[Blows, Blows, Blows]], kills: float) -> float:
        races = []
        for structure, health, (now, *later) in zip(self.structures, left, orders, strict=True):
            if health:
                from_now = fsum(outcome(health, now + each) for each in later) / len(later)
                delayed = fsum(outcome(health, each) for each in later) / len(later)
                races.append(RaceOdds(structure.structure, from_now, delayed))
        return self.estimates.values.races_worth(races, kills)


def hard(values: Values, chance: Chance) -> Action:
    task = values.field.state.agenda[0]
    if task.kind != "activate":
        # A fight is where looking ahead pays.
        return answer(values, chance, contest=True)
    if action := closing(values):
        return action
    estimates = Estimates(values)
    race = Race(estimates, task.seat)
    budget, best = MOST_BASES, []
    for unit in estimates.units_by_worth(chance):
        search = Search(estimates, race, unit)
        best.append((*search.run(budget), search))
        budget -= search.spent
        if budget <= 0:
            break
    _, line, search = max(best, key=lambda found: found[0])
    return or_act(values, search.lines.first_action(line), line.worth)


class Search:
    """Weighs one unit's lines."""

    def __init__(self, estimates: Estimates, race: Race, unit: str) -> None:
        self.estimates = estimates
        self.field = estimates.field
        self.race = race
        self.unit = unit
        self.spent = 0
        self.lines = Lines(estimates.values, unit, self._attack_worth)

    def run(self, budget: int) -> tuple[float, Line]:
        """The best line, and how urgent it is."""
        planner, bases = Planner(self.field, self.unit), len(self.field.models_of(self.unit))
        lines = [self.lines.line()]
        for plan in islice(self._destinations(planner), max(budget // bases, 1)):
            self.spent += bases
            if plan and all(plan.action != each.plan.action for each in lines if each.plan):
                lines += map(self.lines.line, gatherings(self.estimates.values, planner, plan, TOKEN_TRIES))
        scores = [self._score(line) for line in lines]
        (gain, place), line = max(zip(scores, lines, strict=True), key=lambda each: fsum(each[0]))
        return gain + PATIENCE * (place - scores[0][1]), line

    def _destinations(self, planner: Planner[Field]) -> Iterator[Plan | None]:
        if not planner.kinds:
            return
        estimates, engaged = self.estimates, self.field.engaged(self.unit)
        found = estimates.opportunities(self.unit)
        for goal in found[:MOST_OPPORTUNITIES]:
            yield plan_for(estimates, planner, goal)
        if "close" in planner.kinds:
            yield legal(planner.close_in())
        for structure in self.race.structures:
            if estimates.blows(planner.models, structure, engaged) and {"assault", "close"} & {
                *planner.kinds
            }:
                yield legal(planner.charge(structure.id))
        for hope in hopes_of(estimates.values, self.unit)[:MOST_ERRANDS]:
            yield from plans_for(estimates.values, planner, hope)
        if may_travel(planner):
            yield from self._journeys(planner)

    def _journeys(self, planner: Planner[Field]) -> Iterator[Plan | None]:
        estimates = self.estimates
        if not self.field.engaged(self.unit) and estimates.values.turns_left:
            goals = [goal for _, goal in estimates.best_goals(planner.models, MOST_GOALS)]
            for goal in goals:
                yield (plan := approach(planner, goal))
                if plan and wakes(estimates.values, planner, plan):
                    yield approach_quietly(estimates.values, planner, goal)
            if goals and "run" in planner.kinds:
                yield approach(planner, goals[0], run=False)
        if estimates.values.carried(self.unit) or is_exposed(estimates.values, self.unit):
            yield retreat(estimates.values, planner)

    def _attack_worth(self, field: Field, attack: Attack) -> float:
        """Blows at a structure are worth what they change in the race."""
        if attack.kind == "cast":
            return attack_worth(self.estimates.values, field, attack)
        worth = 0.0
        for volley in volleys(field, attack):
            if _is_raced_for(self.estimates, volley.target):
                acted = {self.unit: self.race.threats_of(field, self.unit, ready=False)}
                struck = self.race.worth(acted, volley.target.structure, volley_odds(volley), 0.0)
                worth += RACE * (struck - self.race.worth(acted, None, (), 0.0))
            else:
                worth += volley_worth(self.estimates.values, volley, attack.kind == "strike")
        return worth

    def _score(self, line: Line) -> tuple[float, float]:
        """What a line gains, the race included, and what its place is worth."""
        estimates, race = self.estimates, self.race
        thrown = [volley for blow in line.blows for volley in volleys(blow.field, blow.attack)]
        alive = {
            each.target.unit: 1 - dead(each) / len(self.field.models_of(each.target.unit))
            for each in thrown
            if each.target.kind == "unit"
        }
        touched = [foe.unit for foe in line.field.touched_by(line.field.models_of(self.unit))]
        changed = {
            foe: race.threats_of(line.field, foe, not self.field.units[foe].acted, alive.get(foe, 1.0))
            for foe in [*alive, *touched]
            if foe in race.threats
        }
        if self.unit in race.threats:
            changed[self.unit] = race.threats_of(line.field, self.unit, ready=False)
        gain = line.worth + RACE * race.worth(changed, None, (), neutrals_killed(line.blows))
        feared = DANGER * estimates.values.wariness * danger(estimates, line, alive)
        return gain, PLACE * next_turn_worth(estimates, line) - feared


def danger(estimates: Estimates, line: Line, alive: dict[str, float]) -> float:
    """What the line adds to the other side's best answers. `alive` is the share of a foe that survives."""
    side = estimates.field.units[line.unit].side
    models = line.field.models_of(line.unit)
    us = Target(models[0].id, "unit", tuple(models), line.unit)
    fought = {foe.unit for foe in line.field.touched_by(models)}
    foes = [foe for foe in estimates.values.foes(side) if not foe.routed]
    answers = sorted((_answer(estimates, foe, us, fought, alive.get(foe.id, 1.0)) for foe in foes), key=abs)
    return fsum(answers[-1:]) + FURTHER_FOES * fsum(answers[:-1])


def _answer(estimates: Estimates, foe: Unit, us: Target, fought: set[str], alive: float) -> float:
    field = estimates.field
    weight = NEXT_TURN * bool(estimates.values.turns_left) if foe.acted else 1.0
    if not weight:
        return 0.0
    models, was_engaged = field.models_of(foe.id), field.engaged(foe.id)
    engaged = was_engaged or foe.id in fought
    on_us = estimates.worth(foe.id, us, alive * estimates.blows(models, us, engaged))
    if not engaged and not fought:
        on_us = max(on_us, estimates.worth(foe.id, us, alive * estimates.shots(models, us), in_melee=False))
    others = (each for each in estimates.likely_attacks(foe.id) if each.target.kind != "structure")
    elsewhere = OTHER_CHOICE * next((each.worth for each in others if each.target.unit != us.unit), 0.0)
    pinned = engaged and not was_engaged
    return weight * (on_us - elsewhere if pinned else max(on_us - elsewhere, 0.0))


def next_turn_worth(estimates: Estimates, line: Line) -> float:
    """The best that the unit could go after next turn, from where the line leaves it."""
    if not estimates.values.turns_left:
        return 0.0
    unit, models = line.unit, line.field.models_of(line.unit)
    best = max((worth for worth, _ in estimates.best_goals(models)), default=0.0)
    if not line.field.engaged(unit):
        return best
    fought = [target for target in fought_by(line.field, unit) if target.kind != "structure"]
    share = PINNED if any(target.kind == "unit" for target in fought) else AMONG_NEUTRALS
    return max(share * best, *(estimates.goal(unit, target).worth for target in fought))
