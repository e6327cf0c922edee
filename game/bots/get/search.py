"""`normal` plans its own turn. `hard` plans it more widely, and plays close calls out on imagined deals."""

from game.bots.get.easy import easy
from game.bots.get.planning import Effort, Plan, Planner
from game.core.chance import Chance
from game.rules.get import Action, Get, State, View

QUICK = Effort(width=1, discards=2)
THOROUGH = Effort(width=16, discards=10)
REPLY = Effort(width=2, discards=1)

NODES = 1200
MOST_DEALS = 16
FEWEST_DEALS = 4
"""Fewer than this tell less than the plan itself."""

RIVALS = 3
CLOSE_CALL = 0.1
TURNS_PLAYED_OUT = 3
MOST_ACTIONS = 30
PLAY_OUT_WEIGHT = 0.5
"""Beside the plan's own worth, which is free of the luck of a few deals."""

SEEDS = 2**32


def normal(game: Get, view: View, chance: Chance) -> Action:
    if action := _plain_answer(game, view, chance):
        return action
    return Planner(game, game.imagine(view, chance), chance, QUICK).plans()[0].action


def hard(game: Get, view: View, chance: Chance) -> Action:
    if action := _plain_answer(game, view, chance):
        return action
    planner = Planner(game, game.imagine(view, chance), chance, THOROUGH)
    plans = planner.plans()
    rivals = [plan for plan in plans[:RIVALS] if plan.worth > plans[0].worth - CLOSE_CALL]
    # A play-out would finish a head start less well than the plan does, and could only put off a win.
    if len(rivals) == 1 or view.stage == "head_start" or plans[0].line.state.outcome:
        return plans[0].action
    return PlayOuts(game, view, chance, planner.nodes).best(rivals).action


def _plain_answer(game: Get, view: View, chance: Chance) -> Action | None:
    if view.decision == "start":
        return easy(game, view, chance)
    actions = game.choices(view)
    return actions[0] if len(actions) == 1 else None


class PlayOuts:
    """Tries rival plans on the same imagined deals: the rest of the turn, the reply, and the turn after."""

    def __init__(self, game: Get, view: View, chance: Chance, nodes: int) -> None:
        self.game = game
        self.view = view
        self.chance = chance
        self.nodes = nodes

    def best(self, plans: list[Plan]) -> Plan:
        totals, deals = [0.0] * len(plans), 0
        while deals < MOST_DEALS and self.nodes < NODES:
            deal, seed = self.game.imagine(self.view, self.chance), self.chance.below(SEEDS, "dice")
            for index, plan in enumerate(plans):
                totals[index] += self._worth(deal, plan.action, Chance(seed))
            deals += 1
        if deals < FEWEST_DEALS:
            return plans[0]
        worths = [
            plan.worth + PLAY_OUT_WEIGHT * total / deals for plan, total in zip(plans, totals, strict=True)
        ]
        return plans[worths.index(max(worths))]

    def _worth(self, deal: State, action: Action, dice: Chance) -> float:
        """Each player chooses as it would from its own view, and the last to move judges the result."""
        game, seat = self.game, deal.asked[0]
        turns, worth = 0, 0.0
        planner = Planner(game, deal, dice, REPLY)
        line = planner.first_line(action)
        for _ in range(MOST_ACTIONS):
            worth = line.worth if planner.seat == seat else -line.worth
            turns += not line.goes_on
            is_decided = line.state.outcome or line.state.chase != deal.chase
            # To play on from one face of a roll would forget the others.
            if turns == TURNS_PLAYED_OUT or is_decided or line.has_rolled:
                break
            self.nodes += planner.nodes
            planner = Planner(game, line.state, dice, REPLY)
            line = planner.plans()[0].line
        self.nodes += planner.nodes
        return worth
