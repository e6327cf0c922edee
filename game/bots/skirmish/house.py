"""The actions of the house rules, and the options and targets that their effects ask for."""

from math import dist, fsum
from typing import Any

from msgspec.structs import replace

from game.bots.dice import Dice, likely_effects
from game.bots.skirmish.attacks import aimed_worth, attack_worth, effects_worth, gain, whole
from game.bots.skirmish.estimates import Estimates
from game.bots.skirmish.values import WIN, Values
from game.bots.trials import LEAST_GAIN, Trials, usable_acts
from game.core.chance import DIE_FACES, Chance
from game.core.effects import Effect, all_effects
from game.core.tasks import Act, Pick, Task
from game.rules.skirmish.actions import Action, Attack, Move, Order
from game.rules.skirmish.activation import so_far
from game.rules.skirmish.field import Field, Structure
from game.rules.skirmish.judge import choices
from game.rules.skirmish.planning import with_moved
from game.rules.skirmish.state import WARDS, Script, State

DECISIVE = WIN / 50
"""A cast or an action that may win the battle comes before all else, if it is worth this much."""
MOST_OUTCOMES = DIE_FACES**2
"""Of one trial. They cost far more here than in the other games."""


class Halt(Task, frozen=True):
    """It stands for the rest of the turn, so that a trial stops once its own effects have run."""

    def waits(self, draft: Any) -> bool:
        return True


class HouseTrials(Trials[State]):
    """They give what an action or an option gains. For a `unit`, that includes its best attack."""

    def __init__(self, values: Values, unit: str = "") -> None:
        self.seat = seat = values.field.state.agenda[0].seat
        super().__init__(values.game, seat, Dice(Chance(0), MOST_OUTCOMES), self._gain, self._answers)
        self.values = values
        self.unit = unit

    def act_worth(self, act: Act) -> float:
        """The unit is taken to be active already: it would be, whatever it did."""
        field = self.values.field
        active = so_far(field, act.unit) if act.unit else field.state.active
        return self.worth_of(replace(field.state, active=active), act)

    def after(self, state: State, action: Any, chance: Chance) -> State:
        game = self.values.game
        if not isinstance(action, Act):
            return super().after(state, action, chance)
        draft = game.draft(self.values.field.after(state), chance)
        game.engine.act(draft, self.seat, action)
        draft.tasks = (Halt(self.seat),)
        game.engine.settle(draft)
        return draft.state

    def _answers(self, state: State) -> list[Any]:
        if isinstance(state.agenda[0], Halt):
            return []
        if state.agenda[0].kind == "target":
            return [best_target(self.values.after(self.values.field.after(state)))]
        return self.game.choices(state)

    def _gain(self, state: State) -> float:
        before, after = self.values.field, self.values.field.after(state)
        worth = gain(self.values, after, self.seat)
        if not self.unit or state.ending or not after.models_of(self.unit):
            return worth
        if self._attack_changes(before) == self._attack_changes(after):
            return worth
        return worth + self._best_attack(after) - self._best_attack(before)

    def _attack_changes(self, field: Field) -> list[tuple[str, float]]:
        return [
            (stat, by) for stat, by in self.values.after(field).stat_changes(self.unit) if stat not in WARDS
        ]

    def _best_attack(self, field: Field) -> float:
        attacks = Estimates(self.values.after(field)).likely_attacks(self.unit)
        return attacks[0].worth if attacks and so_far(field, self.unit).attack is None else 0.0


def winning_act(values: Values) -> Act | None:
    game, state = values.game, values.field.state
    names = {
        name
        for name, rule in game.rules.actions.items()
        if any(each.effect == "win" for each in all_effects(rule.do))
    }
    acts = [act for act, refusal in game.acts(state) if act.name in names and not refusal] if names else []
    worths = {act: HouseTrials(values).act_worth(act) for act in acts}
    return max((act for act in acts if worths[act] >= DECISIVE), key=worths.__getitem__, default=None)


def or_act(values: Values, action: Action, worth: float = 0.0) -> Action | Act:
    """The first action of a unit's best line, which has that worth, unless a house rule's should come first.

    A free one does if it gains. One that ends the activation waits for the line's end, unless a move would
    put it out of reach: it must then be worth more than the line.
    """
    game, state, unit = values.game, values.field.state, values.game.unit_of(action)
    if game.rules.banning and isinstance(action, Order) and game.check(state, action):
        action = _allowed_instead(values, unit)
    if not game.rules.actions:
        return action
    trials = HouseTrials(values, unit)
    gains = {act: trials.act_worth(act) for act in _acts_of(values.field, values, unit, ends_turn=False)}
    if max(gains.values(), default=0.0) < LEAST_GAIN:
        last = _last_chances(values, action, unit)
        gains = {
            act: HouseTrials(values).act_worth(act) - max(worth, 0.0) * isinstance(action, Move)
            for act in last
        }
    return max((act for act in gains if gains[act] >= LEAST_GAIN), key=gains.__getitem__, default=action)


def _acts_of(field: Field, values: Values, unit: str, ends_turn: bool) -> list[Act]:
    return [act for act in usable_acts(values.game, field.state, ends_turn) if act.unit in ("", unit)]


def _last_chances(values: Values, action: Action, unit: str) -> list[Act]:
    """The actions that end an activation, and could not follow that one."""
    if not isinstance(action, Move) and action != Order("end", unit):
        return []
    acts = _acts_of(values.field, values, unit, ends_turn=True)
    if acts and isinstance(action, Move):
        later = _acts_of(with_moved(values.field, action), values, unit, ends_turn=True)
        return [act for act in acts if act not in later]
    return acts


def _allowed_instead(values: Values, unit: str) -> Action:
    """For a unit that would rather end, and is forbidden to: its best attack, or else anything."""
    field = values.field
    own = [each for each in values.game.choices(field.state) if not isinstance(each, Act | Pick)]
    return max(own, key=lambda each: attack_worth(values, field, each) if isinstance(each, Attack) else 0.0)


def best_pick(values: Values) -> Pick:
    state = values.field.state
    picks = [each for each in values.game.choices(state) if isinstance(each, Pick)]
    return HouseTrials(values).best(replace(state, agenda=(state.script, Halt())), picks)


def best_target(values: Values) -> Order:
    orders = [each for each in choices(values.field) if isinstance(each, Order)]
    return max(orders, key=lambda order: _aim_worth(values, values.field.state.script, order.unit))


def _aim_worth(values: Values, script: Script, name: str) -> float:
    """Of aiming the house rule that waits at a unit or a structure. One choice serves all effects alike."""
    field, first = values.field, script.effect
    for structure in field.structures:
        if structure.id == name:
            return strength_at(field, script.seat, structure, field.structures)
    effects = likely_effects(script.effects)
    aimed = [(share, each) for share, each in effects if (each.who, each.among) == (first.who, first.among)]
    return fsum(share * _worth_on(values, each, script, name) for share, each in aimed)


def _worth_on(values: Values, effect: Effect, script: Script, unit: str) -> float:
    if effect.who == "self" and not effect.among:
        return effects_worth(values, [effect], script.seat, unit, whole(values.field, unit))
    return aimed_worth(values, effect, script.seat, script.unit or unit, unit)


def strength_at(field: Field, side: int, structure: Structure, among: list[Structure]) -> int:
    """The cost of a side's models that are nearer to that structure than to another."""
    return sum(
        field.profile(model).cost
        for model in field.state.models
        if model.side == side and min(among, key=lambda each: dist(each.at, model.at)).at == structure.at
    )
