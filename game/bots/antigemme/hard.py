"""A bot that plans several destinations for each unit, and weighs each against the other side's reply."""

from collections.abc import Iterator
from itertools import islice
from math import dist, fsum

from game.bots.antigemme.attacks import attack_worth, volley_worth
from game.bots.antigemme.goals import by_promise, goals, plan_for
from game.bots.antigemme.lines import Line, Lines, dead, puppets_killed
from game.bots.antigemme.moves import approach, approach_quietly, gather, head_for, legal, wakes
from game.bots.antigemme.odds import volley_odds
from game.bots.antigemme.outlook import Outlook
from game.bots.antigemme.prompts import answer
from game.bots.antigemme.race import Race
from game.bots.antigemme.reply import danger, promise
from game.bots.antigemme.won import closing
from game.core.chance import Chance
from game.core.geometry import towards
from game.rules.antigemme import AntiGemme, Field, Plan, Planner, volleys
from game.rules.antigemme.state import State
from game.rules.skirmish.actions import Action, Attack

MOST_BASES = 320
"""The budget of one decision: the bases that are given a route, over all the destinations of all units."""
MOST_GOALS = 4
MOST_LURES = 2
GEM_TRIES = 3
RACE, PROMISE, DANGER = 1.3, 0.6, 0.6
"""The weights of what a line leads to, beside what it gains at once."""
PATIENCE = 0.5
"""A better place can be taken later in the turn as well, so it counts this much in choosing who acts."""


def hard(game: AntiGemme, view: State, chance: Chance) -> Action:
    field = game.field(view)
    if view.agenda[0].kind != "activate":
        # A fight is where looking ahead pays.
        return answer(field, chance, contest=True)
    if action := closing(field):
        return action
    outlook = Outlook(field)
    race = Race(outlook, view.agenda[0].seat)
    budget, best = MOST_BASES, []
    for unit in by_promise(outlook, chance):
        search = Search(outlook, race, unit)
        best.append((*search.run(budget), search))
        budget -= search.spent
        if budget <= 0:
            break
    _, line, search = max(best, key=lambda found: found[0])
    return search.lines.first_action(line)


class Search:
    """Weighs one unit's lines."""

    def __init__(self, outlook: Outlook, race: Race, unit: str) -> None:
        self.outlook = outlook
        self.field = outlook.field
        self.race = race
        self.unit = unit
        self.spent = 0
        self.lines = Lines(outlook.stakes, unit, self._attack_worth)

    def run(self, budget: int) -> tuple[float, Line]:
        """The best line, and how urgent it is."""
        planner, bases = Planner(self.field, self.unit), len(self.field.models_of(self.unit))
        lines = [self.lines.line()]
        for plan in islice(self._destinations(planner), max(budget // bases, 1)):
            self.spent += bases
            if plan and all(plan.action != each.plan.action for each in lines if each.plan):
                lines.append(self.lines.line(gather(self.outlook.stakes, planner, plan, GEM_TRIES)))
        scores = [self._score(line) for line in lines]
        (gain, place), line = max(zip(scores, lines, strict=True), key=lambda each: fsum(each[0]))
        return gain + PATIENCE * (place - scores[0][1]), line

    def _destinations(self, planner: Planner[Field]) -> Iterator[Plan | None]:
        if not planner.kinds:
            return
        outlook, engaged = self.outlook, self.field.engaged(self.unit)
        found = goals(outlook, self.unit)
        for goal in found[:MOST_GOALS]:
            yield plan_for(outlook, planner, goal)
        if "close" in planner.kinds:
            yield legal(planner.close_in())
        for column in self.race.columns:
            if outlook.blows(planner.models, column, engaged) and {"assault", "close"} & {*planner.kinds}:
                yield legal(planner.charge(column.id))
        if "walk" not in planner.kinds:
            return
        if not engaged and outlook.stakes.turns_left:
            lures = [lure for _, lure in outlook.best_lures(planner.models, MOST_LURES)]
            for lure in lures:
                yield (plan := approach(planner, lure))
                if plan and wakes(planner, plan):
                    yield approach_quietly(planner, lure)
            if lures and "run" in planner.kinds:
                yield approach(planner, lures[0], run=False)
        if self.field.units[self.unit].gems:
            yield self._retreat(planner)

    def _retreat(self, planner: Planner[Field]) -> Plan | None:
        """Straight away from the nearest foe."""
        here = planner.models[0].at
        foes = [model.at for model in self.field.state.models if model.side != planner.side]
        if not foes:
            return None
        nearest = min(foes, key=lambda at: dist(at, here))
        return head_for(planner, towards(here, nearest, -planner.limits["run"]))

    def _attack_worth(self, field: Field, attack: Attack) -> float:
        """Blows at a column are worth what they change in the race."""
        if attack.kind == "cast":
            return attack_worth(self.outlook.stakes, field, attack)
        worth = 0.0
        for volley in volleys(field, attack):
            if volley.target.kind == "structure":
                acted = {self.unit: self.race.threats_of(field, self.unit, ready=False)}
                struck = self.race.worth(acted, volley.target.structure, volley_odds(volley), 0.0)
                worth += RACE * (struck - self.race.worth(acted, None, (), 0.0))
            else:
                worth += volley_worth(self.outlook.stakes, volley, attack.kind == "strike")
        return worth

    def _score(self, line: Line) -> tuple[float, float]:
        """What a line gains, the race included, and what its place is worth."""
        outlook, race = self.outlook, self.race
        thrown = [volley for blow in line.blows for volley in volleys(blow.field, blow.attack)]
        vigour = {
            each.target.unit: 1 - dead(each) / len(self.field.models_of(each.target.unit))
            for each in thrown
            if each.target.kind == "unit"
        }
        touched = [foe.unit for foe in line.field.touched_by(line.field.models_of(self.unit))]
        changed = {
            foe: race.threats_of(line.field, foe, not self.field.units[foe].acted, vigour.get(foe, 1.0))
            for foe in [*vigour, *touched]
            if foe in race.threats
        }
        if self.unit in race.threats:
            changed[self.unit] = race.threats_of(line.field, self.unit, ready=False)
        gain = line.worth + RACE * race.worth(changed, None, (), puppets_killed(line.blows))
        return gain, PROMISE * promise(outlook, line) - DANGER * danger(outlook, line, vigour)
