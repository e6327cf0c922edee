"""The phases of a battle, each beside the actions that answer it: deployment, then turns (B4, B5)."""

from msgspec.structs import replace

from game.core.chance import Chance
from game.core.engine import Task
from game.core.messages import Fault, Refusal, refuse
from game.rules.skirmish import acting, choices, events
from game.rules.skirmish.actions import (
    Action,
    Attack,
    Call,
    Deploy,
    First,
    Move,
    Order,
    format_action,
    verb_of,
)
from game.rules.skirmish.activation import check_may_act
from game.rules.skirmish.attacks import check_attack
from game.rules.skirmish.deployment import check_deploy, check_may_deploy, may_deploy
from game.rules.skirmish.draft import Draft
from game.rules.skirmish.field import Field
from game.rules.skirmish.judge import DEPLOYING, Decision
from game.rules.skirmish.moving import check_move
from game.rules.skirmish.placing import check_no_room, with_deployed
from game.rules.skirmish.state import SEATS, other

UnitAction = Move | Attack | Order


def begin(draft: Draft) -> None:
    """The loser of a tactical roll deploys first."""
    scores = _tactical_roll(draft, list(SEATS))
    draft.then(Next(max(scores, key=scores.__getitem__)))


class Deployment(Decision, frozen=True, tag="deploy"):
    verbs = DEPLOYING

    def rule(self, field: Field) -> str:
        return field.terms.deployment_rule

    def needs_player(self, field: Field) -> bool:
        return bool(may_deploy(field, self.seat))

    def check(self, field: Field, action: Deploy | Order) -> Refusal | None:
        if isinstance(action, Deploy):
            return check_deploy(field, action)
        return check_may_deploy(field, action.unit) or check_no_room(field, action.unit)

    def choices(self, field: Field) -> list[Action]:
        return [choices.deployment(field, unit) for unit in choices.ready_units(field)]

    def random_action(self, field: Field, chance: Chance) -> Action:
        return choices.random_deployment(field, chance)

    def play(self, draft: Draft, action: Deploy | Order) -> None:
        if isinstance(action, Deploy):
            draft.state = with_deployed(draft.field, action)
            ids = tuple(model.id for model in draft.field.models_of(action.unit))
            draft.emit(events.Deploy(self.seat, action.unit, ids, action.points))
        else:
            draft.change_unit(action.unit, withdrawn=True, power=0)
            draft.emit(events.Withdraw(self.seat, action.unit))
        self.run(draft)

    def run(self, draft: Draft) -> None:
        draft.then(Next(self.seat))


def start_turn(draft: Draft) -> None:
    units = tuple(replace(unit, acted=False) for unit in draft.state.units)
    draft.change(turn=draft.state.turn + 1, activations=0, units=units)
    for seat in SEATS:
        draft.emit(events.TurnStart(seat, draft.state.turn))
    draft.scenario.start_turn(draft)
    present = [seat for seat in SEATS if draft.field.units_of(seat)]
    scores = _tactical_roll(draft, present) if present else {}
    draft.scenario.after_tactical_roll(draft, list(scores.values()))
    if len(present) == len(SEATS):
        draft.then(ChooseFirst(max(scores, key=scores.__getitem__)))
    else:
        _hand_over(draft, last=0)


class ChooseFirst(Decision, frozen=True, tag="first"):
    """The winner of the tactical roll says who activates first."""

    verbs = ("first",)

    def check(self, field: Field, action: First) -> Refusal | None:
        return None if action.seat in SEATS else refuse("B4", "no_such_seat", seat=action.seat)

    def choices(self, field: Field) -> list[Action]:
        return [First(seat) for seat in SEATS]

    def play(self, draft: Draft, action: First) -> None:
        draft.emit(events.First(self.seat, action.seat))
        _hand_over(draft, last=other(action.seat))


class Activate(Decision, frozen=True):
    """A seat picks a unit by giving it its first order, and is asked again until that unit ends."""

    verbs = ("walk", "run", "assault", "close", "shoot", "strike", "cast", "end")

    def takes(self, field: Field, verb: str) -> bool:
        return verb in self.verbs or verb in field.orders

    def needs_player(self, field: Field) -> bool:
        if active := field.state.active:
            return bool(field.models_of(active.unit)) and field.units[active.unit].side == self.seat
        return field.state.turn > 0 and bool(field.yet_to_act(self.seat))

    def check(self, field: Field, action: UnitAction) -> Refusal | None:
        if isinstance(action, Move):
            return check_move(field, action)
        if isinstance(action, Attack):
            return check_attack(field, action)
        return check_may_act(field, action.unit) if action.kind == "end" else field.check_order(action)

    def choices(self, field: Field) -> list[Action]:
        return [action for unit in choices.ready_units(field) for action in choices.of_unit(field, unit)]

    def random_action(self, field: Field, chance: Chance) -> Action:
        return choices.random_activation(field, chance)

    def play(self, draft: Draft, action: UnitAction) -> None:
        if draft.state.active:
            _perform(draft, self.seat, action)
            return
        rallies = draft.field.units[action.unit].routed
        acting.activate(draft, self.seat, action.unit)
        if events.Activate.type in draft.engine.triggers.listening:
            draft.then(Begin(self.seat, action.unit, format_action(action), rallies))
        else:
            acting.begin(draft, self.seat, action.unit, rallies)
            _perform(draft, self.seat, action)

    def run(self, draft: Draft) -> None:
        Close(self.seat).run(draft)


class Begin(Task, frozen=True):
    """A unit's first action, in notation. It waits for the house rules on `activate`, and is judged again."""

    unit: str = ""
    action: str = ""
    rallies: bool = False

    def run(self, draft: Draft) -> None:
        prompt = Activate(self.seat)
        asked = draft.field.after(replace(draft.state, agenda=(prompt,)))
        action = self._read(draft)
        if action and prompt.takes(asked, verb_of(action)) and prompt.check(asked, action) is None:
            acting.begin(draft, self.seat, action.unit, self.rallies)
            _perform(draft, self.seat, action)
            return
        if draft.field.models_of(self.unit):
            acting.begin(draft, self.seat, self.unit, rallies=False)
            draft.emit(events.ChooseAgain(self.seat, self.unit))
        draft.then(prompt)

    def _read(self, draft: Draft) -> UnitAction | None:
        """An edited position may hold any text."""
        try:
            action = draft.scenario.notation.parse(self.action)
        except Fault:
            return None
        return action if isinstance(action, UnitAction) else None


def _perform(draft: Draft, seat: int, action: UnitAction) -> None:
    if verb_of(action) == "end":
        draft.then(Close(seat))
    else:
        acting.perform(draft, seat, action)
        draft.then(Activate(seat))


class Close(Task, frozen=True):
    def run(self, draft: Draft) -> None:
        if active := draft.state.active:
            acting.end(draft, self.seat, active.unit)
            draft.scenario.after_activation(draft, self.seat, active.unit)
        _hand_over(draft, last=self.seat)


class Pass(Decision, frozen=True):
    """Only an edited position can leave a seat with nothing to do."""

    verbs = ("pass",)

    def choices(self, field: Field) -> list[Action]:
        return [Call("pass")]

    def play(self, draft: Draft, action: Call) -> None:
        draft.then(Next(self.seat))


def _hand_over(draft: Draft, last: int) -> None:
    draft.scenario.between_activations(draft)
    draft.then(Next(last))


class Next(Task, frozen=True):
    """The seats take it in turns after `seat`, for as long as either has a unit to deploy or to activate."""

    def run(self, draft: Draft) -> None:
        in_order = (other(self.seat), self.seat)
        if draft.state.turn == 0:
            if seats := [seat for seat in in_order if may_deploy(draft.field, seat)]:
                draft.then(Deployment(seats[0]))
            else:
                start_turn(draft)
            return
        _skip_units(draft)
        seats = [seat for seat in in_order if draft.field.yet_to_act(seat)]
        if len(seats) > 1 and draft.state.misses[seats[0]]:
            draft.add("misses", seats[0], -1)
            draft.emit(events.MissTurn(seats[0], None))
            draft.then(Activate(seats[1]))
        elif seats:
            draft.then(Activate(seats[0]))
        elif draft.scenario.prolongs_turn(draft):
            _hand_over(draft, last=self.seat)
        else:
            control_phase(draft)


def _skip_units(draft: Draft) -> None:
    for unit in draft.state.units:
        if unit.misses and not unit.acted and draft.field.models_of(unit.id):
            draft.change_unit(unit.id, acted=True, misses=unit.misses - 1)
            draft.emit(events.MissTurn(unit.side, unit.id))


def control_phase(draft: Draft) -> None:
    draft.scenario.control(draft)
    for seat in SEATS:
        draft.emit(events.TurnEnd(seat, draft.state.turn))
    draft.then(TurnOver())


class TurnOver(Task, frozen=True):
    def run(self, draft: Draft) -> None:
        if draft.state.time_up or draft.state.turn >= draft.options.turns:
            draft.finish(draft.scenario.final_count(draft))
        else:
            start_turn(draft)


def _best_authority(field: Field, seat: int) -> int:
    """Before deployment the whole army counts, and after it only the units on the table."""
    army = field.units_of(seat) if field.state.turn else field.state.units
    return max((field.book.profile(unit.id).authority for unit in army if unit.side == seat), default=0)


def _tactical_roll(draft: Draft, seats: list[int]) -> dict[int, int]:
    """Each seat's score, thrown again until there is no tie."""
    authority = tuple(_best_authority(draft.field, seat) for seat in seats)
    while True:
        rolls = tuple(draft.chance.die(draft.purpose("tactical", seat)) for seat in seats)
        scores = tuple(roll + best for roll, best in zip(rolls, authority, strict=True))
        winner = seats[scores.index(max(scores))] if len(set(scores)) == len(scores) else None
        draft.emit(events.Tactical(draft.state.turn, tuple(seats), rolls, authority, scores, winner))
        if winner is not None:
            return dict(zip(seats, scores, strict=True))
